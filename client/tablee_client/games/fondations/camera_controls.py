"""What moves the camera: the wheel, the zoom buttons, a drag, the focus of the keys or the pad, and events."""

from dataclasses import replace
from functools import partial

from pygame import FRect, Vector2

from tablee.games.fondations.json_types import FondationsEvent
from tablee_client.games.fondations.board_layout import xy
from tablee_client.games.fondations.camera import Camera
from tablee_client.language import _
from tablee_client.stage.focus import Focus, Spot
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.ui import Ui


class CameraControls:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._pointer: Vector2 | None = None
        self._panning = False

    def scroll(self, by: int) -> None:
        self._camera.zoom(-by, self._pointer)

    def follow(self, focus: Focus, choosing: bool) -> None:
        self._pointer = focus.pointer if focus.by_mouse else None
        self._panning &= focus.dragged is not None
        self._camera.drag(focus.pointer if self._panning else None)
        kind, _colon, place = (focus.key or "").partition(":")
        if choosing and not focus.by_mouse and kind in ("site", "corner"):
            self._show(place, is_site=kind == "site")

    def show_event(self, event: FondationsEvent) -> None:
        match event["type"]:
            case "moved":
                self._show(event["to"], is_site=event["piece"] == "founder")
            case "born" | "recruited" | "attacked":
                self._show(event["corner"], is_site=False)
            case "laid" | "settled" | "founded" | "upgraded" | "besieged" | "slain":
                self._show(event["site"], is_site=True)

    def pannable(self, focus: Focus, spots: dict[str, Spot], area: FRect) -> dict[str, Spot]:
        """The board's spots. When zoomed, a drag that picks up no piece moves the land, and drops nothing."""
        if not self._camera.is_zoomed:
            return spots
        sea, pan = {"sea": Spot("sea", area)} if focus.by_mouse else {}, partial(setattr, self, "_panning", True)
        return {
            key: replace(spot, grab=spot.grab or pan, drop=spot.drop and not self._panning, contains=area.collidepoint)
            for key, spot in (sea | spots).items()
        }

    def draw_buttons(self, ui: Ui, box: FRect) -> None:
        camera = self._camera
        if camera.is_zoomed or camera.can_zoom_in:
            half = FRect(box.topleft, (box.w / 2 - 3, box.h))
            out = partial(camera.zoom, -1) if camera.is_zoomed else None
            ui.button("zoom-out", half, "", out, "minus", tip=_("Zoom out"), key_label=KeyLabel("", "rt"))
            closer = partial(camera.zoom, 1) if camera.can_zoom_in else None
            tip = _("Zoom in, then drag the land to look around")
            ui.button("zoom-in", half.move(half.w + 6, 0), "", closer, "plus", tip=tip, key_label=KeyLabel("", "lt"))

    def _show(self, place: str, is_site: bool) -> None:
        self._camera.show(*Vector2(xy(place)) + Vector2(0.5 * is_site))
