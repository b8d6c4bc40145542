"""Gamepads: which are plugged in, and what is pressed on them."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

EVENTS = (
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
)
DIRECTIONS = ("left", "up", "right", "down")
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
}
# What each axis stands for at its negative and its positive end.
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: ("left", "right"),
    pygame.CONTROLLER_AXIS_LEFTY: ("up", "down"),
    pygame.CONTROLLER_AXIS_TRIGGERLEFT: ("lt", "lt"),
    pygame.CONTROLLER_AXIS_TRIGGERRIGHT: ("rt", "rt"),
}
# Far apart, so that a worn stick which trembles presses only once.
_PUSHED, _RELEASED = 20_000, 11_000
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.12
_SHAPED = ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense")


class PadPress(NamedTuple):
    # Pads are numbered from 1.
    pad: int
    button: str
    repeated: bool = False


@dataclass
class _Pad:
    number: int
    model: str = ""
    # SDL sends events only while this is open.
    device: controller.Controller | None = None
    pushed: dict[int, str] = field(default_factory=dict)
    held: str | None = None
    repeat_in: float = 0


class Pads:
    def __init__(self) -> None:
        # For each pad's number, the name of the player who holds it. It outlasts an unplugging.
        self.holders: dict[int, str] = {}
        # The pad that was used last.
        self.latest: int | None = None
        self._plugged: dict[int, _Pad] = {}
        self._models: dict[int, str] = {}
        with suppress(pygame.error):
            controller.init()

    @property
    def plugged(self) -> list[int]:
        return sorted(pad.number for pad in self._plugged.values())

    def has_shapes(self, number: int | None) -> bool:
        """Whether its buttons bear a cross and a circle instead of letters."""
        model = self._models.get(number or self.latest or 0, "").lower()
        return any(word in model for word in _SHAPED)

    def take(self, event: pygame.Event) -> PadPress | None:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._open(event.device_index)
        elif event.type == pygame.CONTROLLERDEVICEREMOVED:
            if (gone := self._plugged.pop(event.instance_id, None)) and gone.device:
                gone.device.quit()
        elif event.type == pygame.CONTROLLERAXISMOTION:
            return self._tilt(event)
        elif event.type == pygame.CONTROLLERBUTTONUP:
            self._release(event.instance_id, BUTTONS.get(event.button))
        elif event.button in BUTTONS:
            return self._press(self._pad(event.instance_id), BUTTONS[event.button])
        return None

    def repeats(self, seconds: float) -> list[PadPress]:
        """The directions that have been held for long enough to count again."""
        due = []
        for pad in self._plugged.values():
            pad.repeat_in -= seconds
            if pad.held and pad.repeat_in <= 0:
                pad.repeat_in = _REPEAT_EVERY
                due.append(PadPress(pad.number, pad.held, repeated=True))
        return due

    def _open(self, index: int) -> None:
        # It may be gone again already.
        with suppress(pygame.error):
            device = controller.Controller(index)
            self._pad(device.as_joystick().get_instance_id(), device.name or "").device = device

    def _pad(self, instance: int, model: str = "") -> _Pad:
        """A pad that comes back has a new instance. It takes the number that its model left, and so its seat."""
        if instance not in self._plugged:
            free = [number for number in self._models if number not in self.plugged]
            free.sort(key=lambda number: self._models[number] != model)
            number = free[0] if free else next(number for number in count(1) if number not in self._models)
            self._plugged[instance], self._models[number] = _Pad(number, model), model
        return self._plugged[instance]

    def _tilt(self, event: pygame.Event) -> PadPress | None:
        if event.axis not in _AXES:
            return None
        if abs(event.value) < _RELEASED:
            if pad := self._plugged.get(event.instance_id):
                self._release(event.instance_id, pad.pushed.pop(event.axis, None))
            return None
        pad, button = self._pad(event.instance_id), _AXES[event.axis][event.value > 0]
        # A slanted push is one direction, not two.
        slanted = button in DIRECTIONS and any(
            axis != event.axis and other in DIRECTIONS for axis, other in pad.pushed.items()
        )
        if abs(event.value) < _PUSHED or slanted or pad.pushed.get(event.axis) == button:
            return None
        pad.pushed[event.axis] = button
        return self._press(pad, button)

    def _press(self, pad: _Pad, button: str) -> PadPress:
        self.latest = pad.number
        pad.held, pad.repeat_in = button if button in (*DIRECTIONS, "lt", "rt") else None, _REPEAT_AFTER
        return PadPress(pad.number, button)

    def _release(self, instance: int, button: str | None) -> None:
        if (pad := self._plugged.get(instance)) and pad.held == button:
            pad.held = None
