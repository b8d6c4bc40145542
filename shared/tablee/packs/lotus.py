"""A pack for The White Lotus: its tiles and a map."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablee import games
from tablee.engine.errors import quoted
from tablee.engine.json_types import Options
from tablee.games.lotus.board import Board, Coordinate
from tablee.games.lotus.json_types import LotusSetup, PlaceJson
from tablee.games.lotus.maps import FULL_MAP_PROVINCES, SHORT_BOX, Map, deal_tiles, maps, names_for
from tablee.games.lotus.tiles import AID, BOX, KINDS, Kind, Worth
from tablee.packs import cells, limits, problems
from tablee.packs.cells import Words, folded, unknown_word
from tablee.packs.faults import Fault
from tablee.packs.files import PackFiles
from tablee.packs.pack import Name, Pack
from tablee.packs.sheet import Column, Sheet
from tablee.protocol.limits import LEGAL_ACTIONS

Income = Annotated[int, Meta(ge=0, le=limits.INCOME)]
_FEWEST_PROVINCES = 2


class TileRow(Struct, frozen=True, omit_defaults=True):
    tile: Kind | None = None
    count: Annotated[int, Meta(ge=0, le=limits.TILES_OF_A_KIND)] = 0
    points: Annotated[int, Meta(ge=0, le=limits.POINTS)] = 0
    influence: Income = 0
    combat: Income = 0


class ProvinceRow(Struct, frozen=True, omit_defaults=True):
    name: Name = ""
    # On any scale. `y` grows southwards.
    x: Coordinate = 0.0
    y: Coordinate = 0.0
    dragon: bool = False
    start: bool = False
    neighbours: Annotated[tuple[Name, ...], Meta(max_length=limits.PROVINCES)] = ()


def _names(cell: str) -> tuple[str, ...]:
    names = (cells.name(each.strip()) for each in cell.split("/") if each.strip())
    return tuple(names)[: limits.PROVINCES]


TILE = Words[Kind](
    {
        "palace": "palace, Palais",
        "temple": "temple",
        "fortress": "fortress, Forteresse",
        "paddy": "paddy, Rizière",
        "village": "village",
    }
)
TILES = Sheet(
    "tiles.csv",
    "jetons",
    TileRow,
    Column("tile", "Jeton, Tuile", TILE.one),
    Column("count", "Nombre, Quantité, Exemplaires", cells.whole(limits.TILES_OF_A_KIND)),
    Column("points", "", cells.whole(limits.POINTS)),
    Column("influence", "Influence a year, Influence par an", cells.whole(limits.INCOME)),
    Column("combat", "Combat a year, Combat par an", cells.whole(limits.INCOME)),
)
PROVINCES = Sheet(
    "provinces.csv",
    "provinces",
    ProvinceRow,
    Column("name", "Nom", cells.name),
    Column("x", "", cells.coordinate),
    Column("y", "", cells.coordinate),
    Column("dragon", "Dragon province, Province Dragon", cells.yes),
    Column("start", "starting, Départ, de départ, Province de départ", cells.yes),
    Column("neighbours", "neighbors, Voisines, Voisins", _names, joiner="/"),
)


class LotusPack(Pack, tag="lotus"):
    game = "lotus"
    tiles: Annotated[list[TileRow], Meta(max_length=limits.ROWS)] | None = None
    provinces: Annotated[list[ProvinceRow], Meta(max_length=limits.ROWS)] | None = None

    @classmethod
    def built_in(cls, name: str, language: str = "en") -> Self:
        return cls(name, _tile_rows(BOX), province_rows(maps()["china"], language))

    @classmethod
    def read(cls, name: str, files: PackFiles) -> Self:
        return cls(name, TILES.read(files), PROVINCES.read(files))

    def files(self) -> dict[str, bytes]:
        tiles = {} if self.tiles is None else {TILES.file: TILES.write(self.tiles)}
        return tiles | ({} if self.provinces is None else {PROVINCES.file: PROVINCES.write(self.provinces)})

    def players(self) -> list[int]:
        if next(self._content_faults(), None):
            return []
        return [players for players in games.get(self.game).players if self._maps_for(players)]

    def options(self, players: int) -> dict[str, list[str]]:
        return {"map": self._maps_for(players)} if self.provinces is None else {}

    def faults(self) -> Iterator[Fault]:
        yield from self._content_faults()
        if not next(self._content_faults(), None) and not self.players():
            yield TILES.fault(problems.IncomeTooHigh(), None, "influence", "combat")

    def _content_faults(self) -> Iterator[Fault]:
        kinds = [row.tile for row in self.tiles or ()]
        for index, kind in enumerate(kinds):
            if kind is None or kind in kinds[:index]:
                yield TILES.fault(problems.GivenTwice(quoted(kind)) if kind else problems.MissingValue(), index, "tile")
        needed = min(len(each.provinces) for each in maps().values()) if self.provinces is None else len(self.provinces)
        if (found := sum(row.count for row in self.tiles_for(needed))) < needed:
            yield TILES.fault(problems.FewerTilesThanProvinces(needed, found), None, "count")
        if self.provinces is not None:
            yield from _map_faults(self.provinces)

    def tiles_for(self, provinces: int) -> list[TileRow]:
        if self.tiles is not None:
            return self.tiles
        short = provinces < FULL_MAP_PROVINCES and provinces <= sum(SHORT_BOX.values())
        return _tile_rows(SHORT_BOX if short else BOX)

    def _maps_for(self, players: int) -> list[str]:
        """Those that can be played to their end within a server's limits. The pack's own is called ""."""
        game, playable = games.get(self.game), []
        for name in names_for(players) if self.provinces is None else [""]:
            size = len(self.provinces or maps()[name].provinces)
            if size <= sum(row.count for row in self.tiles_for(size)):
                state = game.start(players, self._deal(players, Random(0), {"map": name}))
                playable += [name] * (game.most_legal(state, to_the_end=True) <= LEGAL_ACTIONS)
        return playable

    def _deal(self, players: int, rng: Random, options: Options) -> LotusSetup:
        name = str(options.get("map") or self._maps_for(players)[0]) if self.provinces is None else self._our_map()
        provinces = self.provinces or []
        ours = maps().get(name)
        rows = {row.tile: row for row in self.tiles_for(len(ours.provinces if ours else provinces))}
        box = {kind: rows[kind].count for kind in KINDS if kind in rows}
        aid = {
            kind: Worth(row.points, row.influence, row.combat) for kind in KINDS for row in [rows.get(kind, TileRow())]
        }
        if ours:
            return {"map": name, **deal_tiles(ours.neighbours, ours.dragons, ours.starts, box, aid, players, rng)}
        by_id = {f"p{index}": row for index, row in enumerate(provinces)}
        dragons, starts = ([id for id, row in by_id.items() if getattr(row, each)] for each in ("dragon", "start"))
        places = {id: PlaceJson(name=row.name, x=row.x, y=row.y) for id, row in by_id.items()}
        return {"places": places, **deal_tiles(borders(provinces), dragons, starts, box, aid, players, rng)}

    def _our_map(self) -> str:
        """The built-in map that the provinces are a copy of, which then keeps its painting."""
        own = _comparable(self.provinces or [])
        copies = (
            name
            for name, each in maps().items()
            if len(each.provinces) == len(own)
            for language in ("en", "fr")
            if _comparable(province_rows(each, language)) == own
        )
        return next(copies, "")


def borders(provinces: Sequence[ProvinceRow]) -> dict[str, list[str]]:
    """By id, which is `p` and the row's index. A name that is unknown is left out."""
    indexes = {folded(row.name): index for index, row in reversed(list(enumerate(provinces)))}
    found = ({indexes[name] for name in map(folded, row.neighbours) if name in indexes} for row in provinces)
    return {f"p{index}": [f"p{other}" for other in sorted(others)] for index, others in enumerate(found)}


def province_rows(ours: Map, language: str) -> list[ProvinceRow]:
    names = {id: each.name[language] for id, each in ours.provinces.items()}
    return [
        ProvinceRow(
            names[id],
            each.x,
            each.y,
            id in ours.dragons,
            id in ours.starts,
            tuple(map(names.__getitem__, each.neighbours)),
        )
        for id, each in ours.provinces.items()
    ]


def _comparable(provinces: Sequence[ProvinceRow]) -> list[ProvinceRow]:
    return [
        replace(row, name=row.name.casefold(), neighbours=tuple(sorted({*map(folded, row.neighbours)})))
        for row in provinces
    ]


def _tile_rows(box: dict[Kind, int]) -> list[TileRow]:
    return [TileRow(kind, box[kind], worth.points, worth.influence, worth.combat) for kind, worth in AID.items()]


def _map_faults(provinces: Sequence[ProvinceRow]) -> Iterator[Fault]:
    if not _FEWEST_PROVINCES <= len(provinces) <= limits.PROVINCES:
        yield PROVINCES.fault(problems.ProvinceCount(_FEWEST_PROVINCES, limits.PROVINCES, len(provinces)))
        return
    names, places = [folded(row.name) for row in provinces], [(row.x, row.y) for row in provinces]
    for index, row in enumerate(provinces):
        if not names[index]:
            yield PROVINCES.fault(problems.MissingValue(), index, "name")
        elif "/" in row.name:
            yield PROVINCES.fault(problems.SlashInName(), index, "name")
        elif names.index(names[index]) < index:
            yield PROVINCES.fault(problems.GivenTwice(quoted(row.name)), index, "name")
        if (other := places.index(places[index])) < index:
            yield PROVINCES.fault(problems.SamePlace(quoted(provinces[other].name)), index, "x", "x", "y")
    yield from _border_faults(provinces)
    if not any(row.start for row in provinces):
        yield PROVINCES.fault(problems.NoStart(), None, "start")


def _border_faults(provinces: Sequence[ProvinceRow]) -> Iterator[Fault]:
    names, listed = {folded(row.name) for row in provinces}, borders(provinces)
    misspelt = set()
    for index, row in enumerate(provinces):
        if unknown := [name for name in row.neighbours if folded(name) not in names]:
            misspelt.add(f"p{index}")
            # Each suggestion compares every name, and a row may be all wrong.
            for name in unknown[:3]:
                yield PROVINCES.fault(
                    unknown_word(name, (each.name for each in provinces)), index, "neighbours", "name"
                )
    for index, (id, others) in enumerate(listed.items()):
        for other in others:
            if other == id:
                yield PROVINCES.fault(problems.OwnNeighbour(), index, "neighbours", "name")
            elif id not in listed[other] and other not in misspelt:
                both = quoted(provinces[int(other[1:])].name), quoted(provinces[index].name)
                yield PROVINCES.fault(problems.NotMutual(*both), index, "neighbours", "name")
    either_way = {id: [other for other in listed if other in listed[id] or id in listed[other]] for id in listed}
    board = Board(None, either_way, (), {})
    for id in board.members(board.whole ^ board.largest_group(board.whole)):
        if id not in misspelt:
            yield PROVINCES.fault(
                problems.CutOff(quoted(provinces[int(id[1:])].name)), int(id[1:]), "neighbours", "name"
            )
