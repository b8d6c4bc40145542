"""People who have only a keyboard, or only a gamepad. They find their way by looking at where the focus goes."""

from collections import deque
from copy import copy

import pygame

from tablee_client.stage.gamepads import BUTTONS
from tests.support.simulated_user import User

_CODES = {name: code for code, name in BUTTONS.items()}
_TRIGGERS = {"lt": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "rt": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
_HEADINGS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def push(user, pad, *buttons):
    """Press buttons on the pad with that instance id."""
    user.take_in()
    for button in buttons:
        if button in _TRIGGERS:
            for value in (32767, 0):
                user.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=_TRIGGERS[button], value=value)
        else:
            user.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=_CODES[button])
            user.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=_CODES[button])
        user.frame(0.01)


def way_to(focus, key):
    """The fewest directions that bring the focus to a spot, or None."""
    seen, queue = set(), deque([(focus, [])])
    while queue:
        here, way = queue.popleft()
        if here.key == key:
            return way
        for name, heading in _HEADINGS.items():
            trial = copy(here)
            trial.step(heading)
            if (trial.key, name) not in seen:
                seen.add((trial.key, name))
                queue.append((trial, [*way, name]))
    return None


class KeyboardUser(User):
    """Its `click` walks the focus to the spot with the arrows, and presses Enter."""

    def button(self, name):
        self.press(pygame.K_RETURN if name == "a" else getattr(pygame, f"K_{name.upper()}"))

    def click(self, *keys):
        focus = self.app.ui.focus
        for key in keys:
            self.until(lambda key=key: key in self.spots)
            for _ in range(20):
                if focus.key == key and not focus.by_mouse:
                    self.button("a")
                    break
                if key not in self.spots:
                    # The table has moved on, as it may under a mouse too.
                    break
                way = ["up"] if focus.by_mouse or focus.spot is None else way_to(focus, key)
                assert way, f"no arrows lead from {focus.key} to {key}"
                for direction in way:
                    self.button(direction)
            else:
                raise AssertionError(f"the focus never reached {key}")

    def click_at(self, place):
        raise AssertionError("there is no mouse")


class PadUser(KeyboardUser):
    pad = 100

    def button(self, name):
        push(self, self.pad, name)

    def press(self, *keys, mod=0):
        raise AssertionError("there is no keyboard")
