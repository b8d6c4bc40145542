"""Turns the mouse, the keys and the gamepads into presses on spots."""

from typing import Protocol

import pygame
from pygame import Vector2

from tablee_client.language import _
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.text import clean
from tablee_client.stage.ui import Ui

# How long it takes to notice that the screen has changed.
PAUSE_SECONDS = 0.5
_ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
_ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
_POINTER = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_KEY_OF_BUTTON = {
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "a": pygame.K_RETURN,
    "b": pygame.K_ESCAPE,
    "lb": pygame.K_TAB,
    "rb": pygame.K_TAB,
    "lt": pygame.K_PAGEUP,
    "rt": pygame.K_PAGEDOWN,
}


class Listener(Protocol):
    def take_pad(self, press: PadPress) -> bool:
        """True if the press has a meaning of its own here. Otherwise it counts as the key that it stands for."""

    def take_key(self, event: pygame.Event) -> bool:
        """A shortcut. True if it was one."""

    def pressed(self, spot: Spot) -> None: ...

    def back(self) -> None: ...

    def scroll(self, by: int) -> None: ...


def handle(event: pygame.Event, ui: Ui, listener: Listener) -> None:
    if event.type in (*_POINTER, pygame.KEYDOWN):
        ui.by_pad = False
    if ui.ignoring_presses and _is_ignored(event, ui):
        return
    if event.type in _POINTER:
        _point(event, ui, listener)
    elif event.type == pygame.MOUSEWHEEL:
        listener.scroll(-event.y)
    elif event.type == pygame.KEYDOWN and not (ui.typing and ui.composing):
        # While a word is being composed, Enter and the arrows are the input method's.
        _key(event, ui, listener)
    elif event.type == pygame.TEXTEDITING and ui.typing:
        ui.composing = clean(event.text, ui.typing.most)
    elif event.type in (pygame.TEXTINPUT, pygame.KEYUP) and ui.typing:
        ui.composing = "" if event.type == pygame.TEXTINPUT else ui.composing
        ui.widgets.type_into(ui.typing, event)


def handle_pad(press: PadPress, ui: Ui, listener: Listener) -> None:
    ui.by_pad, ui.typing = True, None
    if ui.ignoring_presses:
        return
    if listener.take_pad(press) or press.button not in _KEY_OF_BUTTON:
        if ui.focus.by_mouse:
            ui.focus.wake()
    else:
        mod = pygame.KMOD_SHIFT if press.button == "lb" else 0
        _key(pygame.Event(pygame.KEYDOWN, key=_KEY_OF_BUTTON[press.button], mod=mod), ui, listener)


def _is_ignored(event: pygame.Event, ui: Ui) -> bool:
    if event.type == pygame.KEYDOWN and not ui.typing:
        if getattr(event, "unicode", "").isalpha():
            # They are still typing for the screen that has gone, and will end with Enter.
            ui.ignoring_presses = PAUSE_SECONDS
        return True
    return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def _point(event: pygame.Event, ui: Ui, listener: Listener) -> None:
    focus = ui.focus
    focus.point(Vector2(event.pos) / ui.canvas.scale)
    if ui.typing:
        ui.widgets.type_into(ui.typing, event)
    if event.type == pygame.MOUSEMOTION or event.button != pygame.BUTTON_LEFT:
        return
    if event.type == pygame.MOUSEBUTTONDOWN:
        focus.button_down()
    elif spot := focus.button_up():
        listener.pressed(spot)


def _key(event: pygame.Event, ui: Ui, listener: Listener) -> None:
    focus = ui.focus
    if ui.typing:
        if event.key in _ENTER and ui.submit:
            ui.submit()
            return
        if event.key not in (*_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN):
            try:
                ui.widgets.type_into(ui.typing, event)
            except pygame.error:
                ui.tell(_("Another program is using the clipboard. Try again."))
            return
        ui.typing = None
        if event.key in (*_ENTER, pygame.K_ESCAPE):
            return
    if listener.take_key(event):
        return
    if event.key in _ARROWS:
        focus.step(_ARROWS[event.key])
        ui.sound.play("hover")
    elif event.key == pygame.K_TAB:
        focus.cycle(-1 if getattr(event, "mod", 0) & pygame.KMOD_SHIFT else 1)
        ui.sound.play("hover")
    elif event.key in (*_ENTER, pygame.K_SPACE):
        hidden = focus.by_mouse and focus.wake()
        # With no focus in sight, only the main button is safe to press.
        if focus.spot and (not hidden or (focus.spot.rank >= 3 and event.key in _ENTER)):
            listener.pressed(focus.spot)
    elif event.key == pygame.K_ESCAPE:
        ui.sound.play("click")
        listener.back()
    elif event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN):
        listener.scroll(4 if event.key == pygame.K_PAGEDOWN else -4)
