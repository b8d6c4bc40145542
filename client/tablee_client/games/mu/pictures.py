"""Mū's cards and cities as pictures, drawn from their data."""

from collections.abc import Sequence
from zlib import crc32

import msgspec
from pygame import FRect

from tablee.games.mu.cards import BuildingType, Symbol
from tablee.games.mu.city_geometry import LINES, SLOTS, Line, Side, SlotName
from tablee.games.mu.json_types import BuildingJson, CardsView, MuPlayerView, ProjectJson, RimJson, Timing
from tablee.games.mu.setup import PICKS
from tablee_client import language
from tablee_client.games.mu import texts
from tablee_client.games.mu.layout import PROJECT, SIDE_STEPS, Island, socket
from tablee_client.language import _
from tablee_client.stage import photos, sprites
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas, Picture, painted, sprite
from tablee_client.stage.palette import GOLD, INK, MIST, NIGHT, PAPER, WHITE, mix

COLOURS: dict[Symbol, str] = {"force": "#d9483b", "faith": "#7d68e0", "food": "#5fae45"}
_SKIES: dict[BuildingType, str] = {
    "military": "#f6c1b4",
    "religious": "#d3c8f7",
    "farm": "#d5edb6",
    "political": "#b9dcf5",
    "market": "#fbe0a2",
}
_USUAL_ART: dict[BuildingType, tuple[str, str, str]] = {
    "military": ("citadel", "watchtower", "forge"),
    "religious": ("temple", "shrine", "obelisk"),
    "farm": ("windmill", "granary", "orchard"),
    "political": ("palace", "senate", "embassy"),
    "market": ("bazaar", "balloon", "caravanserai"),
}
_WHEN_COLOURS: dict[Timing, str] = {"now": "#b8402f", "anytime": "#1f6fa8", "end": "#6a4fc2"}
_OUTER_LINES: dict[Side, Line] = {"north": "1", "east": "c", "south": "3", "west": "a"}
_CLASH_RED = "#7d2635"
KEEP = "#8fd0ff"


def back(projects: bool) -> Picture:
    return sprite("mu/back-project" if projects else "mu/back-building")


def token(symbol: Symbol) -> Picture:
    return sprite(f"mu/token-{symbol}")


def tag(played: bool, pick: int) -> tuple[str, str]:
    """The word and the colour on a card that is chosen, to be played or else kept."""
    if played:
        return _("Play it"), GOLD
    return (_("Discard"), MIST) if pick == PICKS - 1 else (_("Keep"), KEEP)


def face(cards: CardsView, id: str) -> Picture:
    return building(cards["buildings"][id]) if id in cards["buildings"] else project(cards["projects"][id])


def building(card: BuildingJson, ruin: bool = False) -> Picture:
    def paint(canvas: Canvas) -> None:
        sky = _SKIES[card["type"]]
        canvas.panel((1, 1, 198, 198), sky, 16, PAPER, 5)
        if own := photos.photo(card.get("art", ""), (176, 176), 8):
            canvas.show(own, (12, 12, 176, 176))
        else:
            canvas.disc((100, 92), 132, mix(sky, WHITE, 0.45))
            usual = _USUAL_ART[card["type"]]
            canvas.sprite(_art("buildings", card, usual[crc32(repr(card["edges"]).encode()) % 3]), (24, 16, 152, 152))
        if ruin:
            canvas.sprite("mu/ruin", (1, 1, 198, 198), alpha=0.86)
        else:
            canvas.sprite(f"mu/type-{card['type']}", (9, 9, 42, 42))
            _paint_symbols(canvas, card)
        paint_halves(canvas, card["edges"])

    return painted(("building", _card_key(card), ruin), (200, 200), paint)


def paint_halves(canvas: Canvas, edges: dict[Side, Symbol]) -> None:
    for side, symbol in edges.items():
        east, south = SIDE_STEPS[side]
        canvas.sprite(f"mu/source-{symbol}", around((100 + 100 * east, 100 + 100 * south), 64))


def _paint_symbols(canvas: Canvas, card: BuildingJson) -> None:
    if card.get("token"):
        canvas.show(token(card["token"]), (140, 140, 52, 52))
    counts = {symbol: count for symbol, count in card["symbols"].items() if count}
    printed = [symbol for symbol, count in counts.items() for _ in range(min(count, 7))]
    corners = [(29, 171), (171, 171), (171, 29)]
    if len(printed) <= 4 - 2 * bool(card.get("token")):
        for symbol, centre in zip(printed, [(26, 174), (56, 174), (174, 174), (144, 174)], strict=False):
            canvas.disc(centre, 38, WHITE, COLOURS[symbol])
            canvas.sprite(f"mu/{symbol}", around(centre, 30))
        return
    for (symbol, count), centre in zip(counts.items(), corners[:: 2 if card.get("token") else 1], strict=False):
        canvas.disc(centre, 50, WHITE, COLOURS[symbol])
        canvas.sprite(f"mu/{symbol}", around(centre, 40), alpha=0.4)
        canvas.text(str(count), around(centre, 48), 32, INK, True)


def project(card: ProjectJson, tokens: Sequence[Symbol | None] = (), used: bool = False) -> Picture:
    tokens = tuple(tokens) or (None,) * len(card["slots"])

    text_scale = Canvas.card_text_scale

    def paint(canvas: Canvas) -> None:
        complete, canvas.text_scale = None not in tokens, text_scale
        canvas.panel(canvas.box, "#ffeaae" if complete else PAPER, 12, GOLD if complete else "#d8c8a4", 3)
        canvas.text(texts.project_name(card), (10, 3, 158, 26), 15, INK, True, LEFT, may_cut=not _is_ours(card))
        canvas.sprite("mu/points", (171, 2, 29, 29))
        canvas.text(str(card["points"]), (171, 2, 29, 28), 17, INK, True)
        effect = card.get("effect")
        # Larger text takes the picture's place.
        left = 76 if text_scale == 1 else 10
        if not effect or text_scale == 1:
            picture = FRect(8, 30, 62, 66) if effect else FRect(44, 30, 116, 66)
            canvas.panel(picture, "#f6d27a" if complete else "#cfe3ea", 10)
            _paint_project_art(canvas, card, picture.inflate(-4, -4))
        if effect:
            alpha = 0.4 if used else 1
            when = _("Used") if used else _(texts.WHEN[effect["when"]])
            canvas.text(when, (left, 28, 200 - left, 20), 14, _WHEN_COLOURS[effect["when"]], True, LEFT, alpha=alpha)
            canvas.text(texts.effect(effect), (left, 47, 200 - left, 54), 14, INK, align=LEFT, top=True, alpha=alpha)
        for index, (slot, held) in enumerate(zip(card["slots"], tokens, strict=True)):
            place = socket(FRect((0, 0), PROJECT), index, len(tokens))
            canvas.sprite(f"mu/token-{held}" if held else f"mu/socket-{slot}", place.inflate(3, 3) if held else place)

    return painted(("project", _card_key(card), tokens, used, language.current(), text_scale), PROJECT, paint)


def small_project(card: ProjectJson, tokens: Sequence[Symbol | None]) -> Picture:
    """As it lies under a rival's city: its picture, and a bar for each token."""

    def paint(canvas: Canvas) -> None:
        canvas.panel(canvas.box, "#f6d27a" if None not in tokens else PAPER, 6)
        _paint_project_art(canvas, card, FRect(2, 1, 26, 26))
        width = 26 / len(tokens)
        for index, held in enumerate(sorted(tokens, key=lambda each: each is None)):
            canvas.panel((2.5 + index * width, 28, width - 1, 6), COLOURS[held] if held else "#b9ad94", 1.5)

    return painted(("small project", _card_key(card), tuple(tokens)), (30, 37), paint)


def _paint_project_art(canvas: Canvas, card: ProjectJson, box: FRect) -> None:
    if own := photos.photo(card.get("art", ""), (box.w, box.h), box.h / 8):
        canvas.show(own, box)
    else:
        canvas.sprite(_art("projects", card, "plan"), box)


def _is_ours(card: ProjectJson) -> bool:
    """Only our own cards have a name in both languages."""
    return "fr" in card.get("name", {})


def clash(line: Line | None) -> Picture:
    def paint(canvas: Canvas) -> None:
        canvas.panel(canvas.box, _CLASH_RED, 14, PAPER, 7)
        canvas.sprite("mu/clash", (40, 14, 60, 60))
        for index, slot in enumerate(SLOTS):
            cell = (17 + 36 * (index % 3), 78 + 36 * (index // 3), 33, 33)
            canvas.panel(cell, GOLD if line and line in slot else mix(_CLASH_RED, NIGHT, 0.5), 6)

    return painted(("clash", line), (140, 200), paint) if line else sprite("mu/back-clash")


def whole_source(symbol: Symbol) -> Picture:
    def paint(canvas: Canvas) -> None:
        canvas.sprite(f"mu/source-{symbol}", canvas.box)
        canvas.show(token(symbol), around((50, 50), 58))

    return painted(("source", symbol), (100, 100), paint)


def city(player: MuPlayerView, buildings: dict[str, BuildingJson]) -> Picture:
    """An island, with all that has been built on it."""
    rim, damaged, sources = player["rim"], tuple(player["damaged"]), list(player["sources"])
    built = {slot: building(buildings[id], slot in damaged) for slot, id in player["city"].items()}

    def paint(canvas: Canvas) -> None:
        island = _paint_island(canvas, rim)
        for slot in SLOTS:
            canvas.show(built.get(slot) or sprite("mu/ruin" if slot in damaged else "mu/slot"), island.slot(slot))
        for source in sources:
            canvas.show(whole_source(source["symbol"]), island.source(source["slot"], source["side"], 0.4))

    shown = tuple((slot, picture.key) for slot, picture in built.items())
    return painted(("city", _key(rim), shown, damaged, len(sources)), (500, 600), paint)


def board(rim: RimJson) -> Picture:
    def paint(canvas: Canvas) -> None:
        island = _paint_island(canvas, rim)
        for slot in SLOTS:
            canvas.sprite("mu/slot", island.slot(slot))

    return painted(("board", _key(rim)), (500, 600), paint)


def _paint_island(canvas: Canvas, rim: RimJson) -> Island:
    island = Island(FRect(0, 0, 500, 500))
    canvas.sprite("mu/island", canvas.box)
    for side, halves in rim.items():
        for symbol, slot in zip(halves, along(side), strict=True):
            place = island.source(slot, side)
            east, south = SIDE_STEPS[side]
            with canvas.clipped(place.move(east * place.w / 2, south * place.h / 2)):
                canvas.sprite(f"mu/source-{symbol}", place)
    return island


def along(side: Side) -> list[SlotName]:
    return [SLOTS[slot] for slot in LINES[_OUTER_LINES[side]]]


def _art(folder: str, card: BuildingJson | ProjectJson, usual: str) -> str:
    name = f"mu/{folder}/{card.get('art')}"
    return name if sprites.exists(name) else f"mu/{folder}/{usual}"


def _card_key(card: BuildingJson | ProjectJson) -> tuple[bytes, bool]:
    """Its photo may come after the card has first been drawn."""
    art = card.get("art", "")
    return _key(card), art.startswith("photo-") and photos.exists(art)


def _key(data: BuildingJson | ProjectJson | RimJson) -> bytes:
    return msgspec.json.encode(data)
