"""Prompts: which key or button does a thing, drawn as it looks on the device in use."""

from typing import NamedTuple

from pygame.typing import Point

from tablee_client.language import N_, _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import GOLD, GREEN, INK, NIGHT, PAPER, ROSE, SEATS


class Binding(NamedTuple):
    # Either may be empty. A key's name is translated when shown.
    key: str
    button: str


CONFIRM = Binding(N_("Enter"), "a")
BACK = Binding(N_("Esc"), "b")
AGAIN = Binding(N_("Backspace"), "b")
SKIP = Binding(N_("Space"), "b")
MENU = Binding(N_("Esc"), "start")
RULES = Binding("F1", "")
UNDO = Binding("Z", "x")
HINT = Binding("H", "y")
LOG = Binding("L", "select")

_LETTERS = {"a": GREEN, "b": ROSE, "x": SEATS[1], "y": GOLD}
_SHAPES = {"a": "cross", "b": "circle", "x": "square", "y": "triangle"}
_SHAPE_NAMES = {"a": N_("Cross"), "b": N_("Circle"), "x": N_("Square"), "y": N_("Triangle")}
_SHAPED_NAMES = {"lb": "L1", "rb": "R1", "lt": "L2", "rt": "R2"}
_ICONS = {"start": "menu", "select": "pad-select"}
_ANGLES = {"right": 0, "up": 90, "left": 180, "down": 270}


class Device(NamedTuple):
    """What a prompt is drawn for."""

    pad: bool = False
    shapes: bool = False

    def name(self, binding: Binding) -> str:
        if not self.pad:
            return _(binding.key)
        if self.shapes and binding.button in _SHAPE_NAMES:
            return _(_SHAPE_NAMES[binding.button])
        return _SHAPED_NAMES.get(binding.button, "") * self.shapes or binding.button.upper()

    def draw(self, canvas: Canvas, binding: Binding, centre: Point, size: float = 24) -> None:
        button, box = binding.button, around(centre, size)
        if not (button if self.pad else binding.key):
            return
        if not self.pad or button in _SHAPED_NAMES:
            words, height = self.name(binding), max(14, size * 0.62)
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
