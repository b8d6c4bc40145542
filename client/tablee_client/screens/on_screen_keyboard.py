"""The on-screen keyboard."""

from functools import partial

import pygame

from tablee_client import language
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.palette import GOLD, INK, PAPER
from tablee_client.stage.ui import Press, Ui

_LETTERS = {
    "en": ("qwertyuiop-/", "asdfghjkl'.:", "zxcvbnm,?!@_"),
    "fr": ("azertyuiop-/", "qsdfghjklm.:", "wxcvbn',?!@_"),
}
_DIGITS, _ACCENTS = "1234567890()", "éèêëàâçîïôùû"
# With these, any password that is made of ASCII can be typed.
_SHIFTED = dict(zip("1234567890()-/'.:,?!@_", '#$%&*+=<>~[]^\\"`;|{}üñ', strict=True))
_SHOWN = 36


class KeyboardDialog(Screen):
    def __init__(self, nav: Navigator, field: Field, submit: Press) -> None:
        super().__init__(nav)
        self._field = field
        self._submit = submit
        self._shift = False
        self._capitalise()

    def take_pad(self, press: PadPress) -> bool:
        shortcuts: dict[str, Press] = {
            "x": self._erase,
            "y": partial(self._write, " "),
            "lb": self._toggle,
            "start": self._finish,
        }
        if shortcut := shortcuts.get(press.button):
            self.app.ui.sound.play("click")
            shortcut()
        return shortcut is not None

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_BACKSPACE:
            self._erase()
        return bool(event.key == pygame.K_BACKSPACE)

    def draw(self, ui: Ui) -> None:
        canvas, field = ui.canvas, self._field
        bounds = self.dialog(ui, 880, 520)
        line = bounds.copy()
        line.h = 60
        canvas.panel(line, PAPER, 12, GOLD)
        shown = ("•" * len(field.text) if field.hidden else field.text)[-_SHOWN:]
        canvas.text(shown + "|", line.inflate(-32, 0), 26, INK, True, LEFT, may_cut=True)
        for number, keys in enumerate((_DIGITS, *_LETTERS[language.current()], _ACCENTS)):
            places = row((bounds.centerx, bounds.y + 110 + 64 * number), len(keys), 62, 57, 7)
            for key, place in zip(keys, places, strict=True):
                letter = _SHIFTED.get(key, key.upper()) if self._shift else key
                ui.button(f"letter:{key}", place, letter, partial(self._write, letter), size=24, rank=key == "g")
        shift, space, erase, done = row((bounds.centerx, bounds.bottom - 30), 4, 200, 56, 7)
        ui.button(
            "shift", shift, _("Capitals"), self._toggle, "shift", chosen=self._shift, key_label=KeyLabel("", "lb")
        )
        ui.button("space", space, _("Space"), partial(self._write, " "), key_label=KeyLabel("", "y"))
        ui.button("erase", erase, _("Erase"), self._erase, "erase", key_label=KeyLabel(key_labels.AGAIN.key, "x"))
        ui.button("typed", done, _("Done"), self._finish, "check", True, key_label=KeyLabel("", "start"), rank=0)

    def _write(self, letter: str) -> None:
        self._field.text = (self._field.text + letter)[: self._field.most]
        self._shift = False

    def _erase(self) -> None:
        self._field.text = self._field.text[:-1]
        self._capitalise()

    def _toggle(self) -> None:
        self._shift = not self._shift

    def _capitalise(self) -> None:
        """A name starts with a capital. An address or a password need not."""
        self._shift = self._field.is_name and not self._field.text

    def _finish(self) -> None:
        self.nav.close(self)
        if self._submit:
            self._submit()
        self.app.ui.typing = None
