"""Whether a connection is encrypted, and the pictures by which a guest checks that it is the host's."""

from collections.abc import Callable

from pygame import FRect

from tablee.protocol.fingerprint_pictures import pictures_of
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, ROSE
from tablee_client.stage.ui import Ui

_GROUP = 5


def draw_pictures(canvas: Canvas, box: FRect, certificate: str) -> None:
    """In two groups, which are easier to read out."""
    pictures = pictures_of(certificate)
    side = min(box.h, box.w / (len(pictures) + 0.5))
    left = box.centerx - side * (len(pictures) + 0.5) / 2
    for number, picture in enumerate(pictures):
        cell = FRect(left + side * (number + number // _GROUP / 2), box.centery - side / 2, side, side)
        if number % _GROUP == 0:
            canvas.panel((cell.x, cell.y, side * _GROUP, side), NIGHT, side / 4)
        canvas.sprite(f"common/fingerprint/{picture}", around(cell.center, side * 0.76))


def draw_encryption(ui: Ui, box: FRect, certificate: str | None) -> None:
    """A line that says which it is, over the pictures."""
    canvas, line = ui.canvas, FRect(box.x + 26, box.y, box.w - 26, 22)
    colour = GREEN if certificate else ROSE
    canvas.sprite("common/lock" if certificate else "common/unlocked", (box.x, box.y + 1, 20, 20), colour)
    canvas.text(_("Encrypted") if certificate else _("Not encrypted"), line, 15, colour, True, LEFT)
    rest = FRect(box.x, box.y + 26, box.w, box.h - 26)
    if certificate:
        draw_pictures(canvas, rest, certificate)
        ui.explain("fingerprint", box, _("If the host’s screen shows the same pictures, nobody can listen in."))
    else:
        canvas.text(_("This server runs an older Tablée."), rest, 14, MIST, align=LEFT)
        ui.explain("fingerprint", box, _("Anyone on this network could read hands, chat and passwords."))


class CertificateWarning(Screen):
    """Enter, and the pad's first button, go back: trusting takes a press of its own."""

    def __init__(self, nav: Navigator, link: ServerLink, then: Callable[[], object]) -> None:
        super().__init__(nav)
        self.words = str(link.failure)
        self._server, self._certificate, self._then = link.server, link.certificate or "", then

    def draw(self, ui: Ui) -> None:
        canvas, bounds = ui.canvas, self.dialog(ui, 780, 470, _("This may not be your host"))
        x, y, width, _height = bounds
        canvas.text(self.words, (x, y, width, 76), 19, may_cut=True)
        draw_pictures(canvas, FRect(x, y + 90, width, 64), self._certificate)
        advice = _(
            "Compare these pictures with those in the host’s lobby. If any differs, someone is posing as the host."
        )
        canvas.text(advice, (x, y + 172, width, 110), 19, GOLD)
        trust, cancel = row((bounds.centerx, bounds.bottom - 25), 2, 330, 50, 16)
        ui.button("trust", trust, _("They are the same: join"), self._trust, "check")
        ui.button("cancel", cancel, _("Do not join"), self.back, primary=True, key_label=key_labels.BACK)

    def _trust(self) -> None:
        self.nav.close(self)
        self.app.profile.keep_certificate(self._server, self._certificate)
        self._then()
