"""The one sentence that says what to do now, or whom the table waits for."""

from pygame import FRect

from tablee_client.components.table_frame.hints import Hints
from tablee_client.language import _, listed
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.key_labels import Device
from tablee_client.stage.palette import GOLD, INK, NIGHT, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem
from tablee_client.table.controller import TableController


def sentence(controller: TableController, hints: Hints | None, device: Device) -> str:
    scene, turn = controller.scene, controller.scene.turn
    entries = scene.entries
    if len(entries) > 1:
        prompts = {entry.prompt(device) for entry in entries.values()}
        keys = {"seal": device.name(key_labels.CONFIRM), "again": device.name(key_labels.AGAIN)}
        if len(prompts) == 1:
            return _("All at once. {words}", words=prompts.pop())
        return _("Answer the question under your name. {seal} seals, {again} starts again.", **keys)
    if turn:
        prompt = scene.entry.prompt(device) if scene.entry else scene.prompt(turn)
        prompt = (hints and hints.sentence()) or prompt
        return _("{name}: {words}", name=scene.names[turn.seat], words=prompt) if controller.shared else prompt
    if controller.awaits_done:
        return _("Press Done, or Undo to place again.")
    if (
        controller.forced is not None
        and controller.timeline.blocks(controller.forced)
        and not controller.timeline.in_major
    ):
        return _(
            "{name} had only one choice. {words}",
            name=scene.names[controller.forced],
            words=controller.playback.caption,
        )
    if controller.timeline.blocks(controller.seat) or not controller.to_act:
        return controller.playback.caption or _("{key} skips the animation.", key=device.name(key_labels.SKIP))
    # A seat here that cannot move has only the server to wait for.
    here = set(controller.feed.info["yours"]) - controller.seats.on_phones
    others = [scene.names[seat] for seat in controller.to_act if seat not in here]
    return _("Waiting for {names}…", names=listed(others)) if others else _("One moment…")


def draw(ui: Ui, bounds: FRect, controller: TableController, words: str, cramped: bool = False) -> None:
    canvas, scene, turn = ui.canvas, controller.scene, controller.scene.turn
    seat = controller.seat if (turn or controller.awaits_done) and len(scene.entries) < 2 else None
    asks = seat is not None
    width = min(bounds.w, canvas.measure(words, 17, True).x + (76 if asks else 40))
    box = ui.keep_clear = around(bounds.center, width, bounds.h)
    canvas.shadow(box, bounds.h / 2, 3)
    canvas.panel(box, PAPER if asks else NIGHT, bounds.h / 2, GOLD if asks else None)
    if seat is not None:
        emblem(canvas, seat, (box.x + 6, box.centery - 13, 26, 26))
    text = FRect(box.x + 38, box.y, box.w - 52, box.h) if asks else box.inflate(-28, 0)
    canvas.text(words, text, 17, INK if asks else PAPER, True, may_cut=cramped or turn is None or controller.shared)
