"""Drawing the map, with its tiles, markers and owners."""

from functools import partial
from math import sin

from pygame import FRect, Vector2

from tablee.games.lotus.json_types import ProvinceView
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.animation_state import AnimationState
from tablee_client.games.lotus.deal_panel import LotusDealPanel
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.games.lotus.selection import Selection
from tablee_client.language import _, listed
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, INK, NIGHT, RED, WHITE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem

LEGAL = "#c98a00"
_CUT_EDGE = "#8a6a3a"


class MapDrawing:
    def __init__(
        self,
        scene: SceneBase,
        geometry: MapGeometry,
        selection: Selection,
        animation: AnimationState,
        deals: LotusDealPanel,
    ) -> None:
        self._deals = deals
        self._animation = animation
        self._scene = scene
        self._geometry = geometry
        self._selection = selection

    def draw(self, ui: Ui, frame: FRect) -> None:
        """What has slid out of the frame is not drawn, and cannot be clicked."""
        canvas, geometry, provinces = ui.canvas, self._geometry, self._scene.view["provinces"]
        shown = [id for id in provinces if frame.colliderect(geometry.bounds(id))]
        canvas.shadow(frame, 6, 6, covered=geometry.box == frame)
        with canvas.clipped(frame):
            canvas.show(geometry.picture(), geometry.box)
            for id in shown:
                if (owner := provinces[id]["owner"]) is not None:
                    canvas.show(geometry.tint(id, owner), geometry.bounds(id))
            if self._scene.turn and self._selection.phase == "offer":
                self._draw_prospects(canvas, self._scene.turn.seat)
            for id in shown:
                self._draw_spot(ui, id, frame)
            geometry.draw_roads(canvas)
            for id in shown:
                draw = partial(self.draw_pieces, ui.canvas, id, provinces[id])
                self._scene.part(ui, ("pieces", id), draw, provinces[id], geometry.box)
        if geometry.box != frame:
            cut = frame.top if geometry.box.y < frame.y else frame.bottom
            canvas.panel(around((frame.centerx, cut), frame.w + 8, 7), _CUT_EDGE, 3)

    def draw_promises(self, ui: Ui, frame: FRect) -> None:
        """A scroll on each province that an open promise is about, with the emblems of those who gave one."""
        geometry, lines = self._geometry, self._deals.book.lines() if self._deals.book.open else []
        for id in dict.fromkeys(promise.term.province for promise in self._deals.book.open):
            if id and frame.collidepoint(geometry.centre(id)):
                here = [
                    (promise.seat, words)
                    for promise, judged, words in lines
                    if promise.term.province == id and not judged
                ]
                seats = sorted({seat for seat, _words in here})
                box = around(geometry.centre(id) + Vector2(0, 40 * geometry.piece), 30 + 20 * len(seats), 26)
                ui.canvas.panel(box, NIGHT, 13, GOLD)
                ui.canvas.sprite("lotus/deal", (box.x + 5, box.y + 3, 20, 20))
                for number, seat in enumerate(seats):
                    emblem(ui.canvas, seat, (box.x + 26 + 20 * number, box.y + 4, 18, 18))

    def middle_of_lands(self, seat: int) -> float:
        """Their mean height."""
        lands = [id for id, province in self._scene.view["provinces"].items() if province["owner"] == seat]
        return sum(self._geometry.centre(id).y for id in lands) / max(1, len(lands))

    def _draw_prospects(self, canvas: Canvas, seat: int) -> None:
        """What the seat could seize: surely from the Emperor, and from others if they stay loyal."""
        view, geometry = self._scene.view, self._geometry
        for id in texts.seizable(view, seat, range(len(view["players"]))):
            sure = view["provinces"][id]["owner"] == view["emperor"]
            canvas.show(geometry.overlay(id, WHITE, 0.3 * sure, RED, 7 if sure else 3), geometry.bounds(id))

    def _draw_spot(self, ui: Ui, id: str, frame: FRect) -> None:
        canvas, geometry, selection = ui.canvas, self._geometry, self._selection
        press, pointed = selection.on_province(id), ui.focus.key == f"province:{id}"
        if self._deals.takes_presses:
            press = self._deals.draft.on_province(id)
        spot = Spot(
            f"province:{id}", around(geometry.centre(id), 66 * geometry.piece, 56 * geometry.piece), press, rank=1
        )
        spot.reach, spot.contains = geometry.bounds(id).clip(frame), partial(geometry.contains, id)
        spot.tip, spot.why = self.tip(id) if pointed else "", self._why_not(id)
        spot.early = selection.phase == "claim" and not self._deals.takes_presses
        if frame.collidepoint(geometry.centre(id)):
            ui.spot(spot)
        if id == self._animation.conflict(self._scene.view):
            canvas.show(geometry.overlay(id, RED, 0.35, RED, 5), geometry.bounds(id))
        elif press:
            canvas.show(
                geometry.overlay(id, WHITE, 0.2 if selection.phase == "seize" else 0.6, LEGAL, 5),
                geometry.bounds(id),
                0.85 + 0.15 * sin(4 * canvas.time),
            )
        if pointed:
            canvas.show(geometry.overlay(id, GLOW, 0.55 if press else 0.15, INK, 3), geometry.bounds(id))
        if pointed and press and (drawn := self._animation.drawn(self._scene.view)):
            canvas.sprite(f"lotus/tile-{drawn}", geometry.tile(id), alpha=0.8)

    def _why_not(self, id: str) -> str:
        turn = self._scene.turn
        if self._deals.takes_presses:
            return _("That province cannot be part of this deal. Close the drawer to play on the map.")
        return texts.why_not(turn, id, self._selection.target is not None) if turn else self._scene.why_no_turn()

    def draw_pieces(self, canvas: Canvas, id: str, province: ProvinceView) -> None:
        geometry, view = self._geometry, self._scene.view
        centre, unit, tile = geometry.centre(id), geometry.piece, geometry.tile(id)
        name = around((centre.x, centre.y - 18 * unit), max(90 * unit, 88), max(20 * unit, 18))
        canvas.text(
            geometry.name(id),
            name,
            14 * max(1, unit) ** 0.7,
            INK,
            bool(province["tile"]),
            alpha=1 if province["tile"] else 0.75,
            may_cut=not geometry.art.painted,
        )
        if province["tile"]:
            canvas.sprite(f"lotus/tile-{province['tile']}", tile)
        if id in view["dragons"]:
            canvas.sprite("lotus/dragon", around((tile.x - 6 * unit, tile.centery + 6 * unit), 22 * unit))
        seats = province["markers"] if province["owner"] is None else [province["owner"]]
        for index, seat in enumerate(seats):
            place = geometry.marker(id, index, len(seats))
            canvas.disc(place.center, place.w + 3, INK if province["owner"] is not None else WHITE)
            emblem(canvas, seat, place)

    def tip(self, id: str) -> str:
        view, names, geometry = self._scene.view, self._scene.names, self._geometry
        province, parts = view["provinces"][id], [f"{geometry.name(id)}."]
        if province["tile"]:
            parts.append(texts.worth(view, id, province["tile"]))
        else:
            parts += [_("No tile yet."), *[_("A Dragon province is worth 2 more points.")] * (id in view["dragons"])]
        if province["owner"] is not None:
            parts.append(_("It belongs to {name}.", name=names[province["owner"]]))
        elif province["markers"]:
            parts.append(_("Claimed by {names}.", names=listed([names[seat] for seat in province["markers"]])))
        parts += [
            words for promise, judged, words in self._deals.book.lines() if promise.term.province == id and not judged
        ]
        if not geometry.art.painted:
            parts.append(
                _("It borders {names}.", names=listed([geometry.name(other) for other in view["neighbours"][id]]))
            )
        return " ".join(parts)
