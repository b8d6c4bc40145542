"""Drawing maps of Fondations."""

from collections.abc import Hashable
from functools import partial
from itertools import count, product

from msgspec.structs import replace
from pygame import FRect, Vector2

from tablee.games.fondations.board import SITES, SPAN, fits, place, point
from tablee.games.fondations.continent import is_compact
from tablee.games.fondations.house_rules import BALANCED_VARIANT
from tablee.games.fondations.maps import sites_of
from tablee.packs import limits
from tablee.packs.cells import trimmed
from tablee.packs.faults import FIRST_ROW, Fault
from tablee.packs.fondations import FondationsPack, MapRow, drawing_of, map_problem, with_map
from tablee_client.components.pager import Pager
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.land.drawing import draw_land, draw_sea, land_picture
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH
from tablee_client.language import _, _n
from tablee_client.screens.workshop.editor_screen import EditorScreen
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, RIGHT
from tablee_client.stage.field import Field
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, GREEN, MIST, NIGHT, PAPER, ROSE, ROW, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.pack_library import PackFile

Site = tuple[int, int]
_LIST = 300
_GRASS = "#86ad58"
_DEPTH = SITE_DEPTH / SITE_WIDTH
# The least of the grid, in sites. It grows with a longer map.
_GRID = (11, 7)


class FondationsEditor(EditorScreen[FondationsPack]):
    def __init__(self, nav: Navigator, file: PackFile[FondationsPack]) -> None:
        super().__init__(nav, file)
        self._pager = Pager()
        self._map_name = Field("", limits.NAME_LENGTH)
        # The map's sites in the order laid, on the grid, where they stay while the drawing's own corner moves.
        self._sites: list[Site] = []
        self._grid = _GRID
        # The grid and the sites of each drawing that was changed, so that an undo moves nothing.
        self._placed: dict[str, tuple[tuple[int, int], list[Site]]] = {}
        # While the mouse is dragged: whether it lays sites or removes them.
        self._laying = True
        self._strokes = 0
        self._pointed: Site = (0, 0)
        self._choose(0)

    @property
    def maps(self) -> list[MapRow]:
        return (self.pack if self.pack.maps is not None else FondationsPack.built_in("")).maps or []

    def fault_place(self, fault: Fault) -> str:
        return self.maps[fault.row - FIRST_ROW].name if fault.row else ""

    def show_fault(self, fault: Fault) -> None:
        self._choose(max(0, fault.row - FIRST_ROW))

    def restored(self) -> None:
        self._choose(self.chosen)
        if self.maps and (placed := self._placed.get(self.maps[self.chosen].drawing)):
            self._grid, self._sites = placed

    def trial_options(self) -> dict[str, object]:
        return {"map": self.maps[self.chosen].key, "variant": BALANCED_VARIANT}

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def update(self, seconds: float) -> None:
        super().update(seconds)
        focus = self.app.ui.focus
        if self.maps and (name := trimmed(self._map_name.text)[: limits.NAME_LENGTH]) != self.maps[self.chosen].name:
            self._change(replace(self.maps[self.chosen], name=name), ("name", self.chosen))
        if (focus.dragged or "").startswith("site:") and (focus.key or "").startswith("site:"):
            self._drag_to(point((focus.key or "").removeprefix("site:")))

    def draw_editor(self, ui: Ui, bounds: FRect) -> None:
        self._draw_list(ui, card(ui, FRect(bounds.x, bounds.y, _LIST, bounds.h)).inflate(16, 8))
        if not self.maps:
            return
        canvas, side = ui.canvas, FRect(bounds.x + _LIST + 12, bounds.y, bounds.w - _LIST - 12, bounds.h)
        ui.entry("map-name", (side.x, side.y, 300, 44), self._map_name, _("The map’s name"))
        ui.button("clear", (side.x + 310, side.y, 48, 44), "", self._clear, "erase", tip=_("Remove every site"))
        ui.button("delete", (side.x + 364, side.y, 48, 44), "", self._delete, "trash", tip=_("Delete this map"))
        whole = map_problem(self.maps[self.chosen]) is None
        words = _("{n} of {count} sites", n=len(self._sites), count=SITES)
        laid = canvas.text(words, (side.x, side.y, side.w - 4, 44), 22, GREEN if whole else GOLD, True, RIGHT)
        advice = _("Press or drag on the sea to lay sites, and on a site to remove it.")
        if self._sites and not fits(self._sites):
            advice = _("A map must fit in {span} by {span} sites.", span=SPAN)
        elif whole and not is_compact(sorted(self._sites)):
            advice = _("A long, narrow map often blocks the game.")
        canvas.text(advice, (side.x + 424, side.y, laid.x - side.x - 440, 44), 15, MIST, align=LEFT)
        self._draw_sea(ui, FRect(side.x, side.y + 52, side.w, side.h - 52))

    def _draw_list(self, ui: Ui, bounds: FRect) -> None:
        canvas, full = ui.canvas, len(self.maps) >= limits.MAPS
        why = _("A pack has at most {n} maps.", n=limits.MAPS)
        ui.button(
            "new-map", (*bounds.topleft, bounds.w, 44), _("New map"), None if full else self._add, "plus", why=why
        )
        area = FRect(bounds.x, bounds.y + 54, bounds.w, bounds.h - 50)
        for index, box in self._pager.rows(ui, "maps", area, len(self.maps), 78):
            row = self.maps[index]
            pointed = ui.spot(Spot(f"map:{index}", box, partial(self._choose, index), sound="click"))
            canvas.panel(box, SLATE if pointed else ROW, 10, GOLD if index == self.chosen else None)
            if sites := sites_of(row.drawing):
                picture = land_picture(sites)
                canvas.show(picture, picture.within((box.x + 6, box.y + 6, 92, box.h - 12)))
            words = FRect(box.x + 106, box.y + 10, box.w - 112, 26)
            canvas.text(row.name, words, 17, PAPER, True, LEFT, may_cut=True)
            colour = ROSE if map_problem(row) else MIST
            canvas.text(_n("{n} site", "{n} sites", len(sites)), words.move(0, 24), 14, colour, align=LEFT)

    def _draw_sea(self, ui: Ui, box: FRect) -> None:
        canvas, (columns, rows) = ui.canvas, self._grid
        cell = min((box.w - 24) / columns, (box.h - 24) / rows / _DEPTH)
        grid = around(box.center, cell * columns, cell * rows * _DEPTH)
        board = BoardLayout(FRect(grid.topleft, (cell, cell * _DEPTH)))
        canvas.shadow(box, 4)
        with canvas.clipped(box):
            draw_sea(canvas)
            # The land is painted in the background, and these show each new site at once.
            for site in self._sites:
                canvas.panel(board.site(place(site)).inflate(-cell / 6, -cell / 6), _GRASS, 8)
            if self._sites:
                draw_land(canvas, board, [*map(place, self._sites)])
        canvas.panel(box.inflate(2, 2), None, 4, SLATE, 2)
        for site in product(range(columns), range(rows)):
            square = board.site(place(site))
            press, grab = partial(self._toggle, site), partial(self._begin_stroke, site)
            laid = site in self._sites
            if ui.spot(Spot(f"site:{place(site)}", square, press, grab=grab, rank=1, sound="place")):
                canvas.glow(square.inflate(-8, -8), 8)
                canvas.disc(square.center, cell * 0.44, NIGHT, alpha=0.7)
                canvas.sprite("common/minus" if laid else "common/plus", around(square.center, cell * 0.26), PAPER)
            elif not laid:
                canvas.panel(square.inflate(-8, -8), None, 8, PAPER, 2, 0.4)

    def _choose(self, index: int) -> None:
        self.chosen = max(0, min(index, len(self.maps) - 1))
        row = self.maps[self.chosen] if self.maps else MapRow("")
        self._map_name.text = row.name
        self._centre([*map(point, sites_of(drawing_of(sites_of(row.drawing))))])

    def _centre(self, sites: list[Site]) -> None:
        """They have their corner at 0,0. At least one free site is left on every side."""
        width, height = (max((site[axis] + 1 for site in sites), default=0) for axis in (0, 1))
        self._grid = columns, rows = max(_GRID[0], width + 2), max(_GRID[1], height + 2)
        self._sites = [(x + (columns - width) // 2, y + (rows - height) // 2) for x, y in sites]

    def _toggle(self, site: Site) -> None:
        self._begin_stroke(site)
        # The grid makes room once a map reaches its edge, but never under a drag.
        columns, rows = self._grid
        on_edge = any(x in (0, columns - 1) or y in (0, rows - 1) for x, y in self._sites)
        if on_edge and max(self._grid) < SITES + 2:
            self._choose(self.chosen)

    def _begin_stroke(self, site: Site) -> None:
        self._laying, self._strokes = site not in self._sites, self._strokes + 1
        self._pointed = site
        self._set(site, self._laying)

    def _drag_to(self, site: Site) -> None:
        """A quick drag passes several sites between two frames."""
        start, self._pointed = Vector2(self._pointed), site
        steps = round(max(abs(start.x - site[0]), abs(start.y - site[1])))
        for step in range(1, steps + 1):
            x, y = start.lerp(site, step / steps)
            self._set((round(x), round(y)), self._laying)

    def _set(self, site: Site, laid: bool) -> None:
        if laid != (site in self._sites):
            self._placed[self.maps[self.chosen].drawing] = self._grid, self._sites
            self._sites = [*self._sites, site] if laid else [each for each in self._sites if each != site]
            self._change(replace(self.maps[self.chosen], drawing=drawing_of(map(place, self._sites))), self._strokes)

    def _clear(self) -> None:
        self._change(replace(self.maps[self.chosen], drawing=""), None)
        self._choose(self.chosen)

    def _change(self, row: MapRow, editing: Hashable) -> None:
        maps = [row if index == self.chosen else each for index, each in enumerate(self.maps)]
        self.file.change(replace(self.pack, maps=maps), editing)

    def _add(self) -> None:
        names = {row.name for row in self.maps}
        name = next(name for number in count(1) if (name := _("Map {n}", n=number)) not in names)
        self.file.change(with_map(replace(self.pack, maps=self.maps), name, ()))
        self._choose(len(self.maps) - 1)
        self._pager.first = self.chosen

    def _delete(self) -> None:
        self.file.change(replace(self.pack, maps=[row for index, row in enumerate(self.maps) if index != self.chosen]))
        self._choose(self.chosen)
