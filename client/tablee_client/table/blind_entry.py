"""A secret choice entered by keys or by pad, on a screen that everyone sees."""

from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from tablee_client.language import _
from tablee_client.stage import key_labels
from tablee_client.stage.focus import Spot
from tablee_client.stage.key_labels import Device, KeyLabel
from tablee_client.stage.ui import Ui

_BID_KEYS = (1, 2, 3)
# What stands for each number key on a pad.
PAD_BUTTONS = ("left", "up", "right", "down", "x", "y")
_KEYBOARD = Device()


class Question(NamedTuple):
    prompt: str
    # For each number key, the word that it stands for. No word is picked twice.
    options: dict[int, str]
    # The prompt in a word, for when several seats enter at once.
    short: str = "?"


class BlindForm(NamedTuple):
    # With a field for each pick by its position, and `amount` for the bid.
    action: str
    questions: list[Question]
    # The greatest bid, if there is a bid.
    most: int | None = None


class BlindEntry:
    """Outside practice, all that it shows is which question is being asked."""

    def __init__(self, form: BlindForm, practice: bool) -> None:
        self.practice = practice
        # The pad of the seat that enters, if it has its own.
        self.pad: int | None = None
        self._form = form
        self.start_again()

    def start_again(self) -> None:
        self._picked: list[str] = []
        self._amount = 0
        self._skip_the_obvious()

    def press(self, number: int) -> bool:
        """True if that has answered a question. A bid is built in silence, and silently capped."""
        if (options := self._options()) is None:
            self._amount = min(self._amount + number * (number in _BID_KEYS), self._form.most or 0)
        elif number in options:
            self._picked.append(options[number])
            self._skip_the_obvious()
            return True
        return False

    def action(self) -> str | None:
        return self._form.action.format(*self._picked, amount=self._amount) if self._options() is None else None

    def shown(self) -> tuple[list[str], int | None]:
        return (self._picked, self._amount) if self.practice else ([], None)

    def choices(self) -> dict[int, str]:
        """All that the first question offered, whatever has been picked since."""
        return self._form.questions[0].options

    def question(self) -> str:
        if self._options() is not None:
            words = self._form.questions[len(self._picked)].short
        else:
            words = _("seal?") if self._form.most is None else _("bid?")
        return f"({words})" if self.practice else words

    def prompt(self, device: Device = _KEYBOARD) -> str:
        keys = {"seal": device.name(key_labels.CONFIRM), "again": device.name(key_labels.AGAIN)}
        if self._options() is not None:
            words = self._form.questions[len(self._picked)].prompt
        elif self._form.most is None:
            words = _("{seal} seals your choice. {again} starts again.", **keys)
        else:
            words = _("Add 1, 2 or 3 as often as you like. {seal} seals, {again} starts again.", **keys)
        return _("Practice. {words}", words=words) if self.practice else words

    def draw_key(self, ui: Ui, key: str, thing: FRect, number: int, at: Point | None = None) -> None:
        """Show which key stands for a thing: at its bottom right corner, unless told where."""
        ui.spot(Spot(key, thing, why=_("Everyone can see the pointer. Use the number keys, or the curtain.")))
        key_label = KeyLabel(str(number), PAD_BUTTONS[number - 1])
        ui.device(self.pad).draw(ui.canvas, key_label, at or (thing.right - 5, thing.bottom - 8), 28)

    def _options(self) -> dict[int, str] | None:
        if len(self._picked) == len(self._form.questions):
            return None
        options = self._form.questions[len(self._picked)].options
        return {number: word for number, word in options.items() if word not in self._picked}

    def _skip_the_obvious(self) -> None:
        while (options := self._options()) and len(options) == 1:
            self._picked += options.values()
