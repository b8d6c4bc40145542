"""Editing a Building."""

from functools import partial

from msgspec.structs import replace
from pygame import FRect

from tablee.games.mu.cards import SYMBOLS, TYPES, BuildingType, Symbol
from tablee.games.mu.city_geometry import SIDES, Side
from tablee.games.mu.json_types import BuildingJson
from tablee.packs import limits
from tablee.packs.mu_sheets import BuildingRow
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.layout import SIDE_STEPS
from tablee_client.language import N_, _
from tablee_client.screens.workshop.mu_form import Change, Form, draw_counter, draw_icons, next_symbol, symbol_digits
from tablee_client.screens.workshop.mu_gallery import GalleryItem
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas, painted
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, SLATE
from tablee_client.stage.ui import Ui

SIDE_NAMES: dict[Side, str] = {"north": N_("North"), "east": N_("East"), "south": N_("South"), "west": N_("West")}
_CARD = 250


class BuildingForm(Form[BuildingRow]):
    def blank(self, rows: list[BuildingRow]) -> BuildingRow:
        return BuildingRow()

    def item(self, row: BuildingRow) -> GalleryItem:
        edges: dict[Side, Symbol] = {side: getattr(row, side) for side in SIDES if getattr(row, side)}
        if row.type is None:

            def paint(canvas: Canvas) -> None:
                canvas.panel((1, 1, 198, 198), SLATE, 16, MIST, 5)
                canvas.sprite("common/plus", (70, 70, 60, 60), PAPER)
                pictures.paint_halves(canvas, edges)

            return GalleryItem(painted(("blank building", *edges.items()), (200, 200), paint), row.name)
        symbols = {symbol: getattr(row, symbol) for symbol in SYMBOLS}
        card = BuildingJson(id="", type=row.type, symbols=symbols, edges=edges, name={"en": row.name}, art=row.art)
        if row.token:
            card["token"] = row.token
        return GalleryItem(pictures.building(card), texts.building_tip(card), f"×{row.count}" * (row.count != 1))

    def draw(self, ui: Ui, box: FRect, row: BuildingRow, change: Change[BuildingRow]) -> None:
        def put(field: str, value: object) -> None:
            change(replace(row, **{field: value}), field)

        canvas, card, awaited = ui.canvas, FRect(box.x + 22, box.y + 30, _CARD, _CARD), self._field(row)
        canvas.shadow(card, 18)
        canvas.show(self.item(row).picture, card)
        for side, (east, south) in SIDE_STEPS.items():
            place = around((card.centerx + east * (_CARD / 2 - 12), card.centery + south * (_CARD / 2 - 12)), 68)
            press = partial(put, side, next_symbol(getattr(row, side)))
            if ui.spot(Spot(f"side:{side}", place, press, _("Press to change this half-Source"))) or side == awaited:
                canvas.glow(place, 34)
            if not getattr(row, side):
                canvas.disc(place.center, 44, NIGHT, GOLD)
                canvas.text("?", place, 24, GOLD, True)
        line = FRect(card.right + 44, box.y + 4, box.right - card.right - 44, 50)
        types = {kind: (f"mu/type-{kind}", _(texts.TYPES[kind])) for kind in TYPES}
        draw_icons(ui, "type", line, types, row.type, lambda kind: change(_with_type(row, kind), None))
        line.update(line.x, line.bottom + 14, line.w, 44)
        for symbol in SYMBOLS:
            canvas.sprite(f"mu/token-{symbol}", (line.x, line.y + 4, 36, 36))
            place, allowed = FRect(line.x + 44, line.y, line.w - 44, line.h), range(limits.SYMBOLS + 1)
            draw_counter(ui, symbol, place, texts.symbol(symbol), getattr(row, symbol), allowed, partial(put, symbol))
            line.y += 52
        if row.type == "market":
            canvas.text(_("Its token"), (*line.topleft, line.w - 170, line.h), 17, align=LEFT)
            tokens = {symbol: (f"mu/token-{symbol}", texts.symbol(symbol)) for symbol in SYMBOLS}
            draw_icons(ui, "token", FRect(line.right - 164, line.y, 164, 44), tokens, row.token, partial(put, "token"))
        copies = range(1, limits.BUILDINGS + 1)
        draw_counter(ui, "count", line.move(0, 60), _("Copies"), row.count, copies, partial(put, "count"))

    def prompt(self, row: BuildingRow) -> str:
        field = self._field(row)
        if field == "type":
            return " · ".join(f"{digit}\xa0{_(texts.TYPES[kind])}" for digit, kind in enumerate(TYPES, 1))
        for symbol in SYMBOLS:
            if field == symbol:
                return _("{symbol} printed on it: 0 to 9", symbol=texts.symbol(symbol))
        name = next((_(SIDE_NAMES[side]) for side in SIDES if side == field), _("Its token"))
        return _("{name}: {words}", name=name, words=symbol_digits()) if field else ""

    def with_digit(self, row: BuildingRow, digit: int) -> BuildingRow | None:
        field = self._field(row)
        if field == "type":
            return _with_type(row, TYPES[digit - 1]) if 1 <= digit <= len(TYPES) else None
        if field in SYMBOLS:
            return replace(row, **{field: digit})
        return replace(row, **{field: SYMBOLS[digit - 1]}) if field and 1 <= digit <= len(SYMBOLS) else None

    def _field(self, row: BuildingRow) -> str:
        fields = ("type", *SIDES, *SYMBOLS, *["token"] * (row.type == "market"))
        return fields[self.step] if self.step < len(fields) else ""


def _with_type(row: BuildingRow, kind: BuildingType) -> BuildingRow:
    return replace(row, type=kind, token=row.token if kind == "market" else None)
