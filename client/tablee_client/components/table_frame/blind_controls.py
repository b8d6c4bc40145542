"""The keys and buttons of blind entry."""

import pygame
from pygame import FRect

from tablee_client.language import _
from tablee_client.stage import key_labels
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.ui import Ui
from tablee_client.table.blind_entry import PAD_BUTTONS
from tablee_client.table.controller import TableController

# By place on the keyboard too, since AZERTY's digits need Shift.
_BY_PLACE = {pygame.KSCAN_1 + n: n + 1 for n in range(6)}
_BY_KEY = {first + n: n + 1 for first in (pygame.K_1, pygame.K_KP_1) for n in range(6)}
_PRACTISE, _CURTAIN, _CLOSER = KeyLabel("", "lb"), KeyLabel("", "rt"), KeyLabel("", "rb")


def take_key(event: pygame.Event, controller: TableController, ui: Ui) -> bool:
    entry, seat = controller.scene.entry, controller.seat
    if entry is None or seat is None:
        return False
    if number := _BY_KEY.get(event.key) or _BY_PLACE.get(getattr(event, "scancode", 0)):
        _enter(number, seat, controller, ui)
    elif event.key == pygame.K_BACKSPACE:
        _start_again(seat, controller, ui)
    elif event.key in (pygame.K_RETURN, pygame.K_KP_ENTER) and (entry.action() or ui.focus.by_mouse):
        _seal(seat, controller, ui)
    else:
        return False
    return True


def take_pad(press: PadPress, seat: int | None, controller: TableController, ui: Ui) -> None:
    """The directions are digits here, so a pad has a button for all else."""
    if press.repeated or seat is None:
        return
    if press.button in PAD_BUTTONS:
        _enter(PAD_BUTTONS.index(press.button) + 1, seat, controller, ui)
    elif press.button == key_labels.AGAIN.button:
        _start_again(seat, controller, ui)
    elif press.button == key_labels.CONFIRM.button:
        _seal(seat, controller, ui)
    elif press.button == _PRACTISE.button:
        controller.practise(seat)
    elif press.button == _CLOSER.button:
        controller.toggle_close_up(seat)
    elif press.button == _CURTAIN.button:
        controller.request_curtain(seat)


def draw_buttons(ui: Ui, controller: TableController, bounds: FRect) -> None:
    scene = controller.scene
    if entry := scene.entry:
        lower = FRect(bounds.x, bounds.bottom - 42, bounds.w, 42)
        tip = _("Try the keys in the open. Nothing is sent.")
        ui.button(
            "practise",
            lower.move(0, -48),
            _("Practise"),
            controller.practise,
            chosen=entry.practice,
            tip=tip,
            size=16,
            key_label=_PRACTISE,
        )
        ui.button("use-curtain", lower, _("Use the curtain"), controller.request_curtain, size=16, key_label=_CURTAIN)
        if len(scene.entries) > 1 and scene.OPEN_HANDS:
            words = _("All hands") if scene.close_up else _("My hand")
            ui.button("closer", lower.move(0, -96), words, controller.toggle_close_up, size=16, key_label=_CLOSER)


def _enter(number: int, seat: int, controller: TableController, ui: Ui) -> None:
    if controller.scene.entries[seat].press(number):
        ui.sound.play("select")


def _start_again(seat: int, controller: TableController, ui: Ui) -> None:
    controller.scene.entries[seat].start_again()
    ui.sound.play("undo")


def _seal(seat: int, controller: TableController, ui: Ui) -> None:
    ui.sound.play("click" if controller.scene.entries[seat].action() else "refuse")
    controller.seal_blind(seat)
