"""What is drawn over a finished frame: the focus, a tip and a notice."""

from collections.abc import Iterable

from pygame import FRect

from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.key_labels import CONFIRM, Device
from tablee_client.stage.palette import GLOW, GOLD, INK, NIGHT, PAPER, WHITE


def draw_focus(
    canvas: Canvas, device: Device, spots: Iterable[Spot], focused: Spot | None, with_key_labels: bool
) -> None:
    if focused:
        canvas.panel(focused.box.inflate(14, 14), None, 16, NIGHT, 7)
        canvas.panel(focused.box.inflate(10, 10), None, 14, WHITE, 3)
    for spot in spots:
        if spot is focused and spot.press and device.pad:
            device.draw(canvas, CONFIRM, (spot.box.right + 2, spot.box.bottom + 2))
        elif spot.key_label and spot.press and with_key_labels:
            device.draw(canvas, spot.key_label, (spot.box.right - 4, spot.box.bottom - 2), 22)


def draw_tip(canvas: Canvas, spot: Spot, keep_clear: FRect, alpha: float) -> None:
    size = canvas.measure(spot.tip, 15, width=340)
    box = around(spot.box.center, size.x + 24, size.y + 16)
    box.bottom = spot.box.top - 10
    if box.colliderect(keep_clear):
        box.bottom = keep_clear.top - 4
    if box.top < 50:
        box.top = spot.box.bottom + 10
    box.clamp_ip(canvas.box.inflate(-12, -12))
    canvas.panel(box, NIGHT, 10, GOLD, 1, alpha * 0.96)
    canvas.text(spot.tip, box.inflate(-20, -8), 15, alpha=alpha, may_cut=True)


def draw_notice(canvas: Canvas, notice: str, icon: str, alpha: float) -> None:
    size = canvas.measure(notice, 18, True, 640)
    box = around((canvas.box.centerx, 84 + size.y / 2), size.x + 80, size.y + 26)
    canvas.shadow(box, alpha=0.5 * alpha)
    canvas.panel(box, PAPER, 14, GOLD, 2, alpha)
    canvas.sprite(f"common/{icon}", (box.x + 16, box.centery - 13, 26, 26), INK, alpha)
    canvas.text(notice, (box.x + 52, box.y, box.w - 66, box.h), 18, INK, True, alpha=alpha, may_cut=True)


def draw_announcement(canvas: Canvas, words: str, alpha: float) -> None:
    size = canvas.measure(words, 22, True, 820)
    box = around((canvas.box.centerx, 0), size.x + 104, min(size.y, 170) + 30)
    box.top = 4
    canvas.shadow(box, alpha=0.6 * alpha)
    canvas.panel(box, GOLD, 16, NIGHT, 3, alpha)
    canvas.sprite("common/megaphone", (box.x + 18, box.centery - 19, 38, 38), NIGHT, alpha)
    canvas.text(words, (box.x + 68, box.y + 8, box.w - 82, box.h - 16), 22, NIGHT, True, alpha=alpha, may_cut=True)


def draw_composition(canvas: Canvas, text: str, field: FRect, caret: float) -> None:
    """What an input method is composing: underlined, at the caret."""
    width = min(field.w, canvas.measure(text, 18).x + 6)
    box = FRect(field.x + caret, field.y + 2, width, field.h - 4).clamp(field)
    canvas.panel(box, GLOW, 3)
    canvas.text(text, box, 18, INK, may_cut=True)
    canvas.panel((box.x, box.bottom - 4, box.w, 2), INK, 1)
