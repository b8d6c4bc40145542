"""Changes to a map of The White Lotus. Each gives new rows, in which every border is listed from both sides."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from pygame import Vector2

from tablee.packs.cells import folded
from tablee.packs.lotus import ProvinceRow
from tablee_client.games.lotus.own_map.outlines import touching
from tablee_client.games.lotus.own_map.placing import FIELD, Places, fitted

Rows = Sequence[ProvinceRow]


def places_of(rows: Rows) -> Places:
    return {f"p{index}": Vector2(row.x, row.y) for index, row in enumerate(rows)}


def on_the_picture(rows: Rows) -> list[ProvinceRow]:
    """A map from a spreadsheet may be on any scale."""
    if all(FIELD.inflate(40, 40).collidepoint(row.x, row.y) for row in rows):
        return list(rows)
    return [moved(row, place) for row, place in zip(rows, fitted(places_of(rows)).values(), strict=True)]


def moved(row: ProvinceRow, place: Vector2) -> ProvinceRow:
    return replace(row, x=float(round(place.x)), y=float(round(place.y)))


def neighbours_of(rows: Rows, index: int) -> set[int]:
    names = {*map(folded, rows[index].neighbours)}
    return {other for other, row in enumerate(rows) if folded(row.name) in names}


def with_neighbours(rows: Rows, index: int, others: Collection[int]) -> list[ProvinceRow]:
    name = rows[index].name
    changed = []
    for other, row in enumerate(rows):
        kept = [each for each in row.neighbours if folded(each) != folded(name)]
        changed.append(replace(row, neighbours=(*kept, *[name] * (other in others))))
    changed[index] = replace(rows[index], neighbours=tuple(rows[other].name for other in sorted(others)))
    return changed


def joined_to_those_it_touches(rows: Rows, index: int) -> list[ProvinceRow]:
    return with_neighbours(rows, index, [int(id[1:]) for id in touching(places_of(rows), f"p{index}")])


def with_new(rows: Rows, name: str, place: Vector2) -> list[ProvinceRow]:
    """It borders those that it touches. Two that it has come between are no longer neighbours."""
    before = places_of(rows)
    grown = joined_to_those_it_touches([*rows, moved(ProvinceRow(name, start=not rows), place)], len(rows))
    for index in neighbours_of(grown, len(rows)):
        parted = {*touching(before, f"p{index}")} - {*touching(places_of(grown), f"p{index}")}
        grown = with_neighbours(grown, index, neighbours_of(grown, index) - {int(id[1:]) for id in parted})
    return grown


def renamed(rows: Rows, index: int, name: str) -> list[ProvinceRow]:
    others, apart = neighbours_of(rows, index), with_neighbours(rows, index, ())
    apart[index] = replace(apart[index], name=name)
    return with_neighbours(apart, index, others)


def without(rows: Rows, index: int) -> list[ProvinceRow]:
    return [row for other, row in enumerate(with_neighbours(rows, index, ())) if other != index]
