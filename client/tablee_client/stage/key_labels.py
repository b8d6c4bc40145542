"""Prompts: which key or button does a thing, drawn as it looks on the device in use."""

from typing import NamedTuple

from pygame.typing import Point

from tablee_client.language import N_, _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import GOLD, GREEN, INK, NIGHT, PAPER, ROSE
from tablee_client.stage.seat_colours import seat_colour


class KeyLabel(NamedTuple):
    # Either may be empty. A key's name is translated when shown.
    key: str
    button: str


CONFIRM = KeyLabel(N_("Enter"), "a")
BACK = KeyLabel(N_("Esc"), "b")
AGAIN = KeyLabel(N_("Backspace"), "b")
SKIP = KeyLabel(N_("Space"), "b")
MENU = KeyLabel(N_("Esc"), "start")
RULES = KeyLabel("F1", "")
UNDO = KeyLabel("Z", "x")
HINT = KeyLabel("H", "y")
LOG = KeyLabel("L", "select")

_LETTERS = {"a": GREEN, "b": ROSE, "x": seat_colour(1), "y": GOLD}
_SHAPES = {"a": "cross", "b": "circle", "x": "square", "y": "triangle"}
_SHAPE_NAMES = {"a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle")}
_SHAPED_NAMES = {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2"}
_ICONS = {"start": "menu", "select": "pad-select"}
_ANGLES = {"right": 0, "up": 90, "left": 180, "down": 270}


class Device(NamedTuple):
    """What a prompt is drawn for."""

    pad: bool = False
    shapes: bool = False

    def name(self, key_label: KeyLabel) -> str:
        if not self.pad:
            return _(key_label.key)
        if self.shapes and key_label.button in _SHAPE_NAMES:
            return _(_SHAPE_NAMES[key_label.button])
        return _SHAPED_NAMES.get(key_label.button, "") * self.shapes or key_label.button.upper()

    def draw(self, canvas: Canvas, key_label: KeyLabel, centre: Point, size: float = 24) -> None:
        button, box = key_label.button, around(centre, size)
        if not (button if self.pad else key_label.key):
            return
        if not self.pad or button in _SHAPED_NAMES:
            words, height = self.name(key_label), max(14, size * 0.62)
            box = around(centre, max(size, canvas.measure(words, height, True).x + 10), size)
            box.clamp_ip(canvas.box)
            canvas.panel(box, PAPER, 7, INK)
            canvas.text(words, box.inflate(0, 8), height, INK, True)
            return
        box.clamp_ip(canvas.box)
        canvas.panel(box, NIGHT, size, PAPER)
        inner = box.inflate(-size * 0.42, -size * 0.42)
        if button in _ANGLES:
            canvas.sprite("common/pad-arrow", inner, PAPER, angle=_ANGLES[button])
        elif button in _ICONS:
            canvas.sprite(f"common/{_ICONS[button]}", inner, PAPER)
        elif self.shapes:
            canvas.sprite(f"common/pad-{_SHAPES[button]}", inner, PAPER)
        else:
            canvas.text(button.upper(), box.inflate(0, 8), max(14, size * 0.6), _LETTERS[button], True)
