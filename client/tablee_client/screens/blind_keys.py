"""The keys and buttons of blind entry."""

import pygame
from pygame import FRect

from tablee_client.language import _
from tablee_client.stage.ui import Ui
from tablee_client.table.director import Director

# By place on the keyboard too, since AZERTY's digits need Shift.
_BY_PLACE = {pygame.KSCAN_1 + n: n + 1 for n in range(6)}
_BY_KEY = {first + n: n + 1 for first in (pygame.K_1, pygame.K_KP_1) for n in range(6)}


def take_key(event: pygame.Event, director: Director, ui: Ui) -> bool:
    entry = director.scene.entry
    if entry is None:
        return False
    if number := _BY_KEY.get(event.key) or _BY_PLACE.get(getattr(event, "scancode", 0)):
        if entry.press(number):
            ui.sound.play("select")
    elif event.key == pygame.K_BACKSPACE:
        entry.start_again()
        ui.sound.play("undo")
    elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and (entry.action() or ui.focus.by_mouse):
        ui.sound.play("click" if entry.action() else "refuse")
        director.seal_blind()
    else:
        return False
    return True


def draw_buttons(ui: Ui, director: Director, room: FRect) -> None:
    if entry := director.scene.entry:
        lower = FRect(room.x, room.bottom - 42, room.w, 42)
        tip = _("Try the keys in the open. Nothing is sent.")
        ui.button(
            "practise", lower.move(0, -48), _("Practise"), director.practise, chosen=entry.practice, tip=tip, size=16
        )
        ui.button("use-curtain", lower, _("Use the curtain"), director.ask_for_curtain, size=16)
