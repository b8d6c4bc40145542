"""The events of a frame, handed to the window and to the screen on top."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from tablee_client.language import _
from tablee_client.screens import opening, ways
from tablee_client.stage import gamepads, input_events

if TYPE_CHECKING:
    from tablee_client.app import App

_INPUT = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_STIRRING = (*_INPUT, pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.WINDOWEXPOSED)


def take_input(app: "App", seconds: float) -> None:
    stale = closing = False
    for press in app.ui.pads.repeats(seconds):
        stale = _take_pad(app, press, stale)
    for event in pygame.event.get():
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            # One click on the window's cross can bring both.
            closing = True
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
            app.change("full_screen", not app.settings.full_screen)
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            app.in_front = event.type == pygame.WINDOWFOCUSGAINED
        elif event.type == pygame.DROPFILE:
            app.idle = 0.0
            opening.open_file(app, Path(event.file))
        elif event.type in gamepads.EVENTS:
            before = app.ui.pads.plugged
            if pressed := app.ui.pads.take(event):
                stale = _take_pad(app, pressed, stale)
            else:
                _tell_of_pads(app, before)
        elif event.type in (*_STIRRING, pygame.KEYUP):
            if stale and event.type in _INPUT:
                # A second press in one frame must meet the screen as the first has left it.
                app.redraw()
            if hasattr(event, "pos"):
                event.pos = (event.pos[0] * app.stretch, event.pos[1] * app.stretch)
            input_events.handle(event, app.ui, app.top)
            stale |= event.type in _INPUT
            _touched(app)
    if closing:
        ways.quit(app)


def _take_pad(app: "App", press: gamepads.PadPress, stale: bool) -> bool:
    if stale:
        app.redraw()
    input_events.handle_pad(press, app.ui, app.top)
    _touched(app)
    return True


def _tell_of_pads(app: "App", before: list[int]) -> None:
    now = app.ui.pads.plugged
    for pad in set(before) ^ set(now):
        app.stir()
        if pad in now:
            app.ui.notice = ""
            app.ui.sound.play("join")
        else:
            app.ui.tell(_("Pad {n} is unplugged. Plug it in again, or go on with another.", n=pad))


def _touched(app: "App") -> None:
    app.idle = 0.0
    app.stir()
