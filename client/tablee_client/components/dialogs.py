"""General dialogs: a message, a question, and a wait for a server."""

from collections.abc import Callable

from pygame import FRect, Vector2

from tablee.protocol.limits import PASSWORD_LENGTH
from tablee_client.components.fingerprint import draw_encryption
from tablee_client.language import _
from tablee_client.network.errors import NetworkError
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.field import Field
from tablee_client.stage.palette import COLOURS, GOLD, MIST
from tablee_client.stage.ui import Ui

Answer = tuple[str, Callable[[], object]]
# A wait shorter than this is not worth a flash of dialog.
_QUIET_SECONDS = 0.2


class Message(Screen):
    """With no answers it has OK; with some, Cancel as well. The last answer is the main one."""

    def __init__(self, nav: Navigator, words: str, *answers: Answer, icon: str = "warning") -> None:
        super().__init__(nav)
        self.words = words
        self._answers = answers
        self._icon = icon

    def draw(self, ui: Ui) -> None:
        answers = [(_("Cancel") if self._answers else _("OK"), lambda: None), *self._answers]
        bounds = self.dialog(ui, max(640, 250 * len(answers) + 40), 310)
        ui.canvas.sprite(f"common/{self._icon}", (bounds.centerx - 26, bounds.y, 52, 52), GOLD)
        ui.canvas.text(self.words, (bounds.x, bounds.y + 62, bounds.w, 130), 20, may_cut=True)
        places = row((bounds.centerx, bounds.bottom - 25), len(answers), 230, 50, 16)
        for number, ((words, then), place) in enumerate(zip(answers, places, strict=True)):

            def answer(then: Callable[[], object] = then) -> None:
                self.nav.close(self)
                then()

            ui.button(
                f"answer:{number}",
                place,
                words,
                answer,
                primary=number == len(answers) - 1,
                key_label=None if number else key_labels.BACK,
            )


class TextPrompt(Screen):
    """Asks for one line of text."""

    extra_height = 0

    def __init__(self, nav: Navigator, title: str, why: str, field: Field, then: Callable[[str], object]) -> None:
        super().__init__(nav)
        self.words = why
        self._title = title
        self._field = field
        self._then = then

    def opened(self) -> None:
        self.app.ui.typing = self._field

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 600, 310 + self.extra_height, self._title)
        ui.canvas.text(self.words, (bounds.x, bounds.y, bounds.w, 60), 18)
        ui.entry("text", (bounds.x, bounds.y + 76, bounds.w, 48), self._field, submit=self._submit)
        self.draw_extra(ui, FRect(bounds.x, bounds.y + 136, bounds.w, self.extra_height - 12))
        cancel, go = row((bounds.centerx, bounds.bottom - 25), 2, 230, 50, 16)
        ui.button("cancel", cancel, _("Cancel"), self.back, key_label=key_labels.BACK)
        ui.button("enter", go, _("OK"), self._submit, primary=True)

    def draw_extra(self, ui: Ui, box: FRect) -> None:
        return

    def _submit(self) -> None:
        self.nav.close(self)
        self._then(self._field.text)


class PasswordPrompt(TextPrompt):
    """It shows to whom the password will go."""

    extra_height = 128

    def __init__(self, nav: Navigator, why: str, link: ServerLink, then: Callable[[str], object]) -> None:
        super().__init__(nav, _("Password"), why, password_field(), then)
        self._certificate = link.certificate

    def draw_extra(self, ui: Ui, box: FRect) -> None:
        draw_encryption(ui, FRect(box.x, box.y, box.w, box.h - 44), self._certificate)
        if self._certificate:
            words = _("If the host’s screen shows the same pictures, nobody can listen in.")
            ui.canvas.text(words, (box.x, box.bottom - 40, box.w, 40), 15, MIST)


def password_field() -> Field:
    return Field(most=PASSWORD_LENGTH, hidden=True)


class WaitDialog(Screen):
    """Waits on a link until something is so. It ends by that, by the link's failure, or by Cancel."""

    transient = True

    def __init__(
        self,
        nav: Navigator,
        words: str,
        link: ServerLink,
        until: Callable[[], object],
        then: Callable[[], object],
        failed: Callable[[NetworkError], object] | None = None,
        cancelled: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(nav)
        self._words = words
        self._link = link
        self._until = until
        self._then = then
        self._failed = failed or (lambda problem: self.nav.open(Message(self.nav, str(problem))))
        self._cancelled = cancelled

    @property
    def busy(self) -> bool:
        return True

    def fail(self, problem: NetworkError) -> None:
        if self.nav.is_open(self):
            self.nav.close(self)
            self._failed(problem)

    def update(self, seconds: float) -> None:
        if self._link.failure:
            self.fail(self._link.failure)
        elif self._until():
            self.nav.close(self)
            self._then()

    def back(self) -> None:
        self.nav.close(self)
        self._cancelled()

    def draw(self, ui: Ui) -> None:
        if self.age > _QUIET_SECONDS:
            bounds = self.dialog(ui, 560, 270)
            spinner(ui.canvas, FRect(bounds.x, bounds.y, bounds.w, 70), self.age)
            ui.canvas.text(self._words, (bounds.x, bounds.y + 84, bounds.w, 64), 20, may_cut=True)
            ui.button(
                "cancel",
                (bounds.centerx - 110, bounds.bottom - 50, 220, 50),
                _("Cancel"),
                self.back,
                key_label=key_labels.BACK,
            )


def spinner(canvas: Canvas, box: FRect, time: float) -> None:
    for number, colour in enumerate(COLOURS):
        offset = Vector2(box.h * 0.36, 0).rotate(60 * number + (0 if canvas.reduced_motion else 160 * time))
        canvas.disc(box.center + offset, box.h * 0.24, colour)
