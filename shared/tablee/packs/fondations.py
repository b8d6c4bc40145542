"""A pack for Fondations: its maps."""

import re
import textwrap
from collections.abc import Iterable, Iterator
from itertools import count
from random import Random
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from tablee import games
from tablee.engine.errors import CodedError, InvalidSetup, Problem, quoted
from tablee.engine.json_types import Options, Setup
from tablee.games.fondations.board import SITES, point
from tablee.games.fondations.game import deal_on
from tablee.games.fondations.maps import CLASSIC_MAP, maps, sites_of
from tablee.games.fondations.setup import read_setup
from tablee.packs import cells, limits, problems
from tablee.packs.faults import FIRST_ROW, Fault, Origin
from tablee.packs.files import PackFiles
from tablee.packs.pack import Name, Pack
from tablee.packs.toml_file import TomlFile, read_toml, toml_text, value_of

MAPS = "maps.toml"
_DRAWING_LENGTH = 4000


class MapRow(Struct, frozen=True):
    # The name of its table, and its value for the option `map`.
    key: Name
    name: Name = ""
    # Rows from north to south, with `#` for a site.
    drawing: Annotated[str, Meta(pattern=r"\A[#.\n]*\Z", max_length=_DRAWING_LENGTH)] = ""


def drawing_of(sites: Iterable[str]) -> str:
    points = {point(site) for site in sites}
    if not points:
        return ""
    columns, rows = (range(min(each), max(each) + 1) for each in zip(*points, strict=True))
    return "".join("".join("#" if (x, y) in points else "." for x in columns) + "\n" for y in rows)


class FondationsPack(Pack, tag="fondations"):
    game = "fondations"
    maps: Annotated[list[MapRow], Meta(max_length=limits.ROWS)] | None = None

    @classmethod
    def built_in(cls, name: str, language: str = "en") -> Self:
        return cls(name, [MapRow(key, each.name[language], each.drawing) for key, each in maps().items()])

    @classmethod
    def read(cls, name: str, files: PackFiles) -> Self:
        if (found := files.find(MAPS, "cartes")) is None:
            return cls(name)
        origin = files.origins[MAPS] = Origin(found, [], set())
        if (file := read_toml(files, found)) is None:
            origin.unread.add((0, ""))
            return cls(name, [])
        # One too many is read, so that the limit is reported.
        tables = list(file.values.items())[: limits.MAPS + 1]
        return cls(name, [_read_map(file, key, table, origin, files.faults) for key, table in tables])

    def files(self) -> dict[str, bytes]:
        tables = (
            f'[{_toml_key(row.key)}]\nname = {toml_text(row.name)}\ndrawing = """\n{row.drawing}"""\n'
            for row in self.maps or ()
        )
        return {} if self.maps is None else {MAPS: "\n".join(tables).encode()}

    def options(self, players: int) -> dict[str, list[str]]:
        usual = games.get(self.game).options(players)
        return usual if self.maps is None else usual | {"map": [row.key for row in self.maps]}

    def faults(self) -> Iterator[Fault]:
        if self.maps is not None and not 1 <= len(self.maps) <= limits.MAPS:
            yield Fault(problems.MapCount(limits.MAPS, len(self.maps)), MAPS)
        keys = [row.key for row in self.maps or ()]
        for index, row in enumerate(self.maps or ()):
            if row.key in keys[:index]:
                yield Fault(problems.GivenTwice(quoted(row.key)), MAPS, index + FIRST_ROW)
            if problem := map_problem(row):
                yield Fault(problem, MAPS, index + FIRST_ROW, "drawing")

    def _deal(self, players: int, rng: Random, options: Options) -> Setup:
        if self.maps is None:
            return deal_on(None, rng, options)
        rows = {row.key: row for row in self.maps}
        chosen = rows[str(options["map"])] if "map" in options else rows.get(CLASSIC_MAP, self.maps[0])
        return deal_on(sites_of(drawing_of(sites_of(chosen.drawing))), rng, options)


def with_map(pack: FondationsPack, name: str, sites: Iterable[str]) -> FondationsPack:
    """The pack with one more map, at its end."""
    rows = pack.maps or []
    key = next(key for number in count(1) if (key := f"map-{number}") not in {row.key for row in rows})
    return replace(pack, maps=[*rows, MapRow(key, name, drawing_of(sites))])


def map_problem(row: MapRow) -> Problem | None:
    if len(sites := sites_of(row.drawing)) != SITES:
        return problems.SiteCount(SITES, len(sites))
    try:
        read_setup({"sites": sites})
    except InvalidSetup as error:
        return error.as_problem()
    return None


def _toml_key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else toml_text(key)


def _read_map(file: TomlFile, key: str, table: object, origin: Origin, faults: list[Fault]) -> MapRow:
    first = file.line_of(key)
    origin.rows.append(line := file.line_of("drawing", first))
    column = ""
    try:
        if not isinstance(table, dict):
            raise CodedError(problems.NotAMap())
        name, drawing, column = value_of(table, "name", "nom"), value_of(table, "drawing", "dessin"), "name"
        if isinstance(name, dict):
            name = name.get("en", next(iter(name.values()), None))
        names = cells.name(key), cells.name(cells.trimmed(key if name is None else str(name)))
        column = "drawing"
        return MapRow(*names, _read_drawing(drawing))
    except CodedError as error:
        faults.append(Fault(error.as_problem(), file.name, file.line_of(column, first) if column else first, column))
        origin.unread.add((line, ""))
        return MapRow("")


def _read_drawing(drawing: object) -> str:
    text = "\n".join(map(str, drawing)) if isinstance(drawing, list) else drawing
    if not isinstance(text, str):
        raise CodedError(problems.MissingValue())
    if len(text) > _DRAWING_LENGTH:
        raise CodedError(problems.SiteCount(SITES, text.count("#")))
    # Any space that is left could stand for the sea, or for nothing.
    rows = [row.rstrip() for row in textwrap.dedent(text.expandtabs(4)).replace("…", "...").splitlines() if row.strip()]
    if mark := re.search(r"[^#.]", "".join(rows)):
        raise CodedError(problems.BadMark(quoted(mark[0])))
    return "".join(f"{row}\n" for row in rows)
