"""Drawing a map of The White Lotus, and changing its tiles."""

from collections.abc import Hashable
from functools import partial
from itertools import count, product
from typing import Literal

import pygame
from msgspec.structs import replace
from pygame import FRect, Vector2

from tablee.packs import limits
from tablee.packs.cells import folded, trimmed
from tablee.packs.faults import FIRST_ROW, Fault
from tablee.packs.lotus import PROVINCES, LotusPack, ProvinceRow, TileRow, borders
from tablee_client import language
from tablee_client.games.lotus.map_art import drawn_art
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.own_map.placing import FIELD, within_field
from tablee_client.language import _, _n, listed
from tablee_client.screens.workshop import lotus_edits as edits
from tablee_client.screens.workshop.editor_screen import EditorScreen
from tablee_client.screens.workshop.lotus_tiles import draw_tiles
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, GREEN, INK, MIST, NIGHT, PAPER, RED, ROSE, WHITE
from tablee_client.stage.ui import Ui
from tablee_client.storage.pack_library import PackFile

Tool = Literal["place", "join", "move"]
_PANEL = 400
# No province is placed nearer than this to another.
_CLEAR = 56
# The columns and rows of the free places that keys and pads step through.
_GRID = (9, 7)


class LotusEditor(EditorScreen[LotusPack]):
    def __init__(self, nav: Navigator, file: PackFile[LotusPack]) -> None:
        super().__init__(nav, file)
        self.chosen: int | None = None
        self._tab = "map"
        self._tool: Tool = "place"
        self._province_name = Field("", limits.NAME_LENGTH)
        self._ours = LotusPack.built_in("", language.current())
        self._dragged: int | None = None
        self._follow_pack()

    def fault_place(self, fault: Fault) -> str:
        return self.rows[fault.row - FIRST_ROW].name if fault.file == PROVINCES.file and fault.row else ""

    def show_fault(self, fault: Fault) -> None:
        self._tab = "map" if fault.file == PROVINCES.file else "tiles"
        if self._tab == "map" and fault.row:
            self._choose(fault.row - FIRST_ROW)
            self._tool = "join" if fault.column == "neighbours" else "place"

    def restored(self) -> None:
        self._follow_pack()
        self._choose(self.chosen if self.chosen in range(len(self.rows)) else None)

    def back(self) -> None:
        if self._tool != "place" and self._tab == "map":
            self._tool = "place"
        else:
            super().back()

    def take_key(self, event: pygame.Event) -> bool:
        if event.key == pygame.K_DELETE and self.chosen is not None and self._tab == "map":
            self._delete(self.chosen)
            return True
        return super().take_key(event)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        name = trimmed(self._province_name.text)[: limits.NAME_LENGTH]
        if self.chosen is not None and name and name != self.rows[self.chosen].name and not self._why_not_named(name):
            self._change(edits.renamed(self.rows, self.chosen, name), ("name", self.chosen))
        if not self.app.ui.focus.dragged:
            self._dragged = None

    def draw_editor(self, ui: Ui, bounds: FRect) -> None:
        on_map = self._tab == "map"
        panel = card(ui, FRect(bounds.x, bounds.y, _PANEL if on_map else bounds.w, bounds.h))
        tabs = [("map", _("Map")), ("tiles", _("Tiles"))]
        ui.choice("tab", (panel.x, panel.y, _PANEL - 40, 44), tabs, self._tab, partial(setattr, self, "_tab"))
        if not on_map:
            tiles = self.pack.tiles_for(len(self.rows))
            draw_tiles(ui, panel, tiles, len(self.rows), self._change_tiles)
            return
        self._draw_panel(ui, FRect(panel.x, panel.y + 58, panel.w, panel.h - 58))
        side = FRect(bounds.x + _PANEL + 12, bounds.y, bounds.w - _PANEL - 12, bounds.h)
        self._geometry.box = self._geometry.picture().within(side)
        self._draw_map(ui)

    def _draw_panel(self, ui: Ui, box: FRect) -> None:
        canvas, index = ui.canvas, self.chosen
        starts = sum(row.start for row in self.rows)
        counts = (
            _n("{n} province", "{n} provinces", len(self.rows)),
            _n("{n} starts with a tile", "{n} start with a tile", starts),
        )
        canvas.text(" · ".join(counts), (box.x, box.bottom - 26, box.w, 26), 15, MIST)
        advice = {
            "place": _("Press a free spot to add a province, and a province to choose it. Drag one to move it."),
            "join": _("Press a province to join it to this one, or to part them."),
            "move": _("Press where it should go."),
        }
        canvas.text(
            advice[self._tool],
            (box.x, box.y, box.w, 62),
            16,
            PAPER if self._tool == "place" else GOLD,
            align=LEFT,
            top=True,
        )
        if index is None:
            canvas.sprite("lotus/province", around(box.center, 96), alpha=0.5)
            return
        row, half = self.rows[index], FRect(box.x, box.y + 138, box.w / 2 - 4, 46)
        ui.entry("province-name", (box.x, box.y + 68, box.w, 44), self._province_name, row.name)
        why_not = self._why_not_named(trimmed(self._province_name.text))
        canvas.text(why_not, (box.x, box.y + 113, box.w, 22), 14, ROSE, align=LEFT)
        other = half.move(half.w + 8, 0)
        tip = _("A Dragon province is worth 2 more points.")
        ui.button(
            "dragon",
            half,
            _("Dragon"),
            partial(self._edit, index, dragon=not row.dragon),
            "star",
            chosen=row.dragon,
            tip=tip,
            size=16,
        )
        tip = _("It has a tile from the first year.")
        ui.button(
            "start",
            other,
            _("Starts"),
            partial(self._edit, index, start=not row.start),
            "flag",
            chosen=row.start,
            tip=tip,
            size=16,
        )
        tools: tuple[tuple[Tool, FRect, str, str], ...] = (
            ("join", half, _("Borders"), "link"),
            ("move", other, _("Move"), "arrow"),
        )
        for tool, place, words, icon in tools:
            press = partial(setattr, self, "_tool", "place" if self._tool == tool else tool)
            ui.button(f"tool:{tool}", place.move(0, 54), words, press, icon, chosen=self._tool == tool, size=16)
        rejoin = partial(self._rejoin, index)
        ui.button("rejoin", (box.x, half.y + 108, box.w - 56, 46), _("Join it to those it touches"), rejoin, size=16)
        place = FRect(box.right - 48, half.y + 108, 48, 46)
        ui.button("delete", place, "", partial(self._delete, index), "trash", tip=_("Delete this province"))
        words = _("It borders {names}.", names=listed(row.neighbours)) if row.neighbours else _("It has no neighbour.")
        canvas.text(
            words,
            (box.x, place.bottom + 12, box.w, box.bottom - place.bottom - 44),
            16,
            align=LEFT,
            top=True,
            may_cut=True,
        )

    def _draw_map(self, ui: Ui) -> None:
        canvas, geometry, focus = ui.canvas, self._geometry, ui.focus
        canvas.shadow(geometry.box, 6, 6)
        canvas.show(geometry.picture(), geometry.box)
        geometry.draw_roads(canvas)
        placing = self._tool == "move" or self._dragged is not None
        if focus.by_mouse and self._tool != "join":
            pointed = self._pointed_place()
            free = placing or self._is_free(pointed)
            spot = Spot("ground", geometry.box, lambda: self._put(self._pointed_place()), drop=True, sound="place")
            if ui.spot(spot) and free:
                self._draw_free_place(ui, pointed, True)
        neighbours = set() if self.chosen is None else edits.neighbours_of(self.rows, self.chosen)
        for index in range(len(self.rows)):
            self._draw_province(ui, index, index in neighbours, reachable=not placing)
        if not focus.by_mouse and self._tool != "join":
            for column, line in product(*map(range, _GRID)):
                # Odd rows are shifted, so that provinces meet in threes.
                share = Vector2((column + line % 2 / 2) / (_GRID[0] - 0.5), line / (_GRID[1] - 1))
                if self._is_free(place := FIELD.topleft + share.elementwise() * Vector2(FIELD.size)):
                    box = around(self._on_screen(place), 40)
                    pointed_at = ui.spot(
                        Spot(f"free:{column},{line}", box, partial(self._put, place), rank=1, sound="place")
                    )
                    self._draw_free_place(ui, place, pointed_at)

    def _draw_free_place(self, ui: Ui, place: Vector2, pointed: bool) -> None:
        centre, adds = self._on_screen(place), self._tool == "place" and self._dragged is None
        ui.canvas.disc(centre, 34 if pointed else 22, NIGHT, alpha=0.8 if pointed else 0.35)
        ui.canvas.sprite("common/plus" if adds else "common/pin", around(centre, 20 if pointed else 12), PAPER)

    def _draw_province(self, ui: Ui, index: int, neighbour: bool, reachable: bool) -> None:
        canvas, geometry, id, row = ui.canvas, self._geometry, f"p{index}", self.rows[index]
        centre, unit = geometry.centre(id), geometry.piece
        spot = Spot(f"province:{index}", around(centre, 56 * unit, 48 * unit), partial(self._press, index), rank=1)
        spot.grab = partial(self._grab, index)
        if self._tool == "join":
            spot.reach, spot.contains = geometry.bounds(id), partial(geometry.contains, id)
        # A drag goes on only while its spot is declared.
        spot.box = spot.box if reachable else FRect()
        spot.press = spot.press if reachable else None
        pointed = ui.spot(spot)
        faulty = any(fault.file == PROVINCES.file and fault.row == index + FIRST_ROW for fault in self.file.faults)
        if index == self.chosen:
            canvas.show(geometry.overlay(id, GLOW, 0.7, INK, 4), geometry.bounds(id))
        elif neighbour or pointed:
            canvas.show(
                geometry.overlay(id, GREEN if neighbour else WHITE, 0.4, INK, 3 if pointed else 0), geometry.bounds(id)
            )
        name = around(centre + Vector2(0, -16 * unit), max(90 * unit, 88), 20)
        canvas.text(row.name, name, 14, INK, True, may_cut=True)
        marks = ["lotus/tile-back"] * row.start + ["lotus/dragon"] * row.dragon + ["common/warning"] * faulty
        for number, mark in enumerate(marks):
            canvas.sprite(mark, around(centre + Vector2(26 * number - 13 * (len(marks) - 1), 9) * unit, 25 * unit), RED)

    def _on_screen(self, place: Vector2) -> Vector2:
        return self._geometry.box.topleft + place * self._geometry.unit

    def _pointed_place(self) -> Vector2:
        return within_field((self.app.ui.focus.pointer - self._geometry.box.topleft) / self._geometry.unit)

    def _is_free(self, place: Vector2, but: int | None = None) -> bool:
        return all(place.distance_to((row.x, row.y)) >= _CLEAR for index, row in enumerate(self.rows) if index != but)

    def _why_not_named(self, name: str) -> str:
        if "/" in name:
            return _("A name cannot hold a slash.")
        taken = any(folded(row.name) == folded(name) for index, row in enumerate(self.rows) if index != self.chosen)
        return _("Another province has this name.") if taken else ""

    def _follow_pack(self) -> None:
        given = self._ours.provinces if self.pack.provinces is None else self.pack.provinces
        self.rows = edits.on_the_picture(given or [])
        dragons = [f"p{index}" for index, row in enumerate(self.rows) if row.dragon]
        self._geometry = MapGeometry(drawn_art(edits.places_of(self.rows), borders(self.rows), dragons, {}))

    def _change(self, rows: list[ProvinceRow], editing: Hashable = None) -> None:
        self.file.change(replace(self.pack, provinces=rows), editing)
        self._follow_pack()

    def _change_tiles(self, tiles: list[TileRow], editing: Hashable) -> None:
        self.file.change(replace(self.pack, tiles=tiles), editing)

    def _edit(self, index: int, **fields: object) -> None:
        self._change([replace(row, **fields) if other == index else row for other, row in enumerate(self.rows)])

    def _choose(self, index: int | None) -> None:
        self.chosen, self._tool = index, "place"
        self._province_name = Field("" if index is None else self.rows[index].name, limits.NAME_LENGTH)

    def _grab(self, index: int) -> None:
        self._choose(index)
        self._dragged = index

    def _press(self, index: int) -> None:
        if self._tool == "join" and self.chosen is not None and index != self.chosen:
            others = edits.neighbours_of(self.rows, self.chosen) ^ {index}
            self._change(edits.with_neighbours(self.rows, self.chosen, others))
        else:
            self._choose(index)

    def _put(self, place: Vector2) -> None:
        ui, moves = self.app.ui, self._tool == "move" or self._dragged is not None
        if moves and self.chosen is not None:
            self._move(self.chosen, place)
        elif not self._is_free(place):
            self._choose(
                min(
                    range(len(self.rows)), key=lambda index: place.distance_to((self.rows[index].x, self.rows[index].y))
                )
            )
        elif len(self.rows) >= limits.PROVINCES:
            ui.tell(_("A map has at most {n} provinces.", n=limits.PROVINCES))
        else:
            taken = {folded(row.name) for row in self.rows}
            name = next(name for n in count(len(self.rows) + 1) if folded(name := _("Province {n}", n=n)) not in taken)
            self._change(edits.with_new(self.rows, name, place))
            self._choose(len(self.rows) - 1)
            # Its name can be typed at once.
            self._province_name.text, ui.typing, ui.submit = "", None if ui.by_pad else self._province_name, None

    def _move(self, index: int, place: Vector2) -> None:
        if self._is_free(place, but=index):
            self._change([edits.moved(row, place) if other == index else row for other, row in enumerate(self.rows)])
            self._tool = "place"
        else:
            self.app.ui.tell(_("That is too near another province."))

    def _rejoin(self, index: int) -> None:
        self._change(edits.joined_to_those_it_touches(self.rows, index))

    def _delete(self, index: int) -> None:
        self._change(edits.without(self.rows, index))
        self._choose(None)
