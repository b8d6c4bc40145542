"""Drawing the map, with its tiles, markers and owners."""

from functools import partial
from math import sin

from pygame import FRect

from tablee.engine.game import Json
from tablee_client.games.lotus import words
from tablee_client.games.lotus.atlas import Atlas
from tablee_client.games.lotus.choices import Choices
from tablee_client.language import _, listed
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, INK, RED, WHITE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem
from tablee_client.table.scene import Scene

_LEGAL = "#c98a00"
_BATTEN = "#8a6a3a"


class Realm:
    def __init__(self, scene: Scene, atlas: Atlas, choices: Choices) -> None:
        self._scene = scene
        self._atlas = atlas
        self._choices = choices

    def draw(self, ui: Ui, frame: FRect) -> None:
        """What has slid out of the frame is neither seen nor reached."""
        canvas, atlas, provinces = ui.canvas, self._atlas, self._scene.view["provinces"]
        shown = [id for id in provinces if frame.colliderect(atlas.bounds(id))]
        canvas.shadow(frame, 6, 6, covered=atlas.box == frame)
        with canvas.clipped(frame):
            canvas.show(atlas.picture(), atlas.box)
            for id in shown:
                if (owner := provinces[id]["owner"]) is not None:
                    canvas.show(atlas.tint(id, owner), atlas.bounds(id))
            for id in shown:
                self._mark(ui, id, frame)
            for id in shown:
                draw = partial(self._draw_pieces, ui.canvas, id, provinces[id])
                self._scene.part(ui, ("pieces", id), draw, provinces[id], atlas.box)
        if atlas.box != frame:
            cut = frame.top if atlas.box.y < frame.y else frame.bottom
            canvas.panel(around((frame.centerx, cut), frame.w + 8, 7), _BATTEN, 3)

    def _mark(self, ui: Ui, id: str, frame: FRect) -> None:
        canvas, atlas, choices = ui.canvas, self._atlas, self._choices
        press, pointed = choices.on_province(id), ui.focus.key == f"province:{id}"
        spot = Spot(f"province:{id}", around(atlas.centre(id), 66 * atlas.piece, 56 * atlas.piece), press, rank=1)
        spot.reach, spot.contains = atlas.bounds(id).clip(frame), partial(atlas.contains, id)
        spot.tip, spot.why = self._tip(id) if pointed else "", choices.why_not(id)
        spot.early = choices.verb == "claim"
        if frame.collidepoint(atlas.centre(id)):
            ui.spot(spot)
        if id == self._scene.view["conflict"]:
            canvas.show(atlas.wash(id, RED, 0.35, RED, 5), atlas.bounds(id))
        elif press:
            canvas.show(
                atlas.wash(id, WHITE, 0.2 if choices.verb == "seize" else 0.6, _LEGAL, 5),
                atlas.bounds(id),
                0.85 + 0.15 * sin(4 * canvas.time),
            )
        if pointed:
            canvas.show(atlas.wash(id, GLOW, 0.55 if press else 0.15, INK, 3), atlas.bounds(id))
        if pointed and press and (drawn := self._scene.view["drawn"]):
            canvas.sprite(f"lotus/tile-{drawn}", atlas.tile(id), alpha=0.8)

    def _draw_pieces(self, canvas: Canvas, id: str, province: Json) -> None:
        atlas, view = self._atlas, self._scene.view
        centre, unit, tile = atlas.centre(id), atlas.piece, atlas.tile(id)
        name = around((centre.x, centre.y - 18 * unit), 90 * unit, 20 * unit)
        canvas.text(
            atlas.name(id),
            name,
            14 * max(1, unit) ** 0.7,
            INK,
            bool(province["tile"]),
            alpha=1 if province["tile"] else 0.75,
        )
        if province["tile"]:
            canvas.sprite(f"lotus/tile-{province['tile']}", tile)
        if id in view["dragons"]:
            canvas.sprite("lotus/dragon", around((tile.x - 6 * unit, tile.centery + 6 * unit), 22 * unit))
        seats = province["markers"] if province["owner"] is None else [province["owner"]]
        for index, seat in enumerate(seats):
            place = atlas.marker(id, index, len(seats))
            canvas.disc(place.center, place.w + 3, INK if province["owner"] is not None else WHITE)
            emblem(canvas, seat, place)

    def _tip(self, id: str) -> str:
        view, names, atlas = self._scene.view, self._scene.names, self._atlas
        province, parts = view["provinces"][id], [f"{atlas.name(id)}."]
        if province["tile"]:
            parts.append(words.worth(view, id))
        else:
            parts += [_("No tile yet."), *[_("A Dragon province is worth 2 more points.")] * (id in view["dragons"])]
        if province["owner"] is not None:
            parts.append(_("It belongs to {name}.", name=names[province["owner"]]))
        elif province["markers"]:
            parts.append(_("Claimed by {names}.", names=listed([names[seat] for seat in province["markers"]])))
        if not atlas.is_drawn:
            parts.append(
                _("It borders {names}.", names=listed([atlas.name(other) for other in view["neighbours"][id]]))
            )
        return " ".join(parts)
