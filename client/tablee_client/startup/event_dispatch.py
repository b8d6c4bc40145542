"""The events of a frame, handed to the window and to the screen on top."""

from pathlib import Path

import pygame

from tablee_client.language import _
from tablee_client.navigation import AppNavigator
from tablee_client.shell.app import App
from tablee_client.stage import gamepads, input_handling

_INPUT = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.KEYDOWN)
_WAKING = (*_INPUT, pygame.MOUSEMOTION, pygame.MOUSEWHEEL, pygame.TEXTINPUT, pygame.TEXTEDITING, pygame.WINDOWEXPOSED)


def dispatch_events(nav: AppNavigator, seconds: float) -> None:
    app = nav.app
    stale = closing = False
    for press in app.ui.pads.repeats(seconds):
        stale = _take_pad(nav, press, stale)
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
            nav.open_dropped_file(Path(event.file))
        elif event.type in gamepads.EVENTS:
            before = app.ui.pads.plugged
            if pressed := app.ui.pads.take(event):
                stale = _take_pad(nav, pressed, stale)
            else:
                _tell_of_pads(app, before)
        elif event.type in (*_WAKING, pygame.KEYUP):
            if stale and event.type in _INPUT:
                # A second press in one frame must meet the screen as the first has left it.
                _redraw(nav)
            if hasattr(event, "pos"):
                event.pos = (event.pos[0] * app.presenter.pointer_scale, event.pos[1] * app.presenter.pointer_scale)
            input_handling.handle(event, app.ui, nav.top)
            stale |= event.type in _INPUT
            _touched(app)
    if closing:
        nav.quit()


def _take_pad(nav: AppNavigator, press: gamepads.PadPress, stale: bool) -> bool:
    if stale:
        _redraw(nav)
    input_handling.handle_pad(press, nav.app.ui, nav.top)
    _touched(nav.app)
    return True


def _tell_of_pads(app: App, before: list[int]) -> None:
    now = app.ui.pads.plugged
    for pad in set(before) ^ set(now):
        app.presenter.wake()
        if pad in now:
            app.ui.notice = ""
            app.ui.sound.play("join")
        else:
            app.ui.tell(_("Pad {n} is unplugged. Plug it in again, or go on with another.", n=pad))


def _touched(app: App) -> None:
    app.idle = 0.0
    app.presenter.wake()


def _redraw(nav: AppNavigator) -> None:
    nav.app.presenter.draw(screen.draw for screen in nav.visible)
