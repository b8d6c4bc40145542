"""Between the rows of a Mū pack and the cards of a set-up."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from string import ascii_lowercase
from typing import TypeVar

import msgspec
from msgspec.structs import replace

from tablee.games.mu.cards import SYMBOLS, Building, Edges, Effect, Project, Rim
from tablee.games.mu.content import Content, ContentJson, content
from tablee.packs.cells import folded
from tablee.packs.mu_sheets import PER, BuildingRow, FaceRow, ProjectRow

Row = TypeVar("Row", BuildingRow, ProjectRow)
Card = TypeVar("Card", Building, Project)
VERBS_WITH_AMOUNT = ("rally", "food", "score")


def building_rows(language: str = "en") -> list[BuildingRow]:
    return [_building_row(card, language) for card in content().buildings]


def project_rows(language: str = "en") -> list[ProjectRow]:
    box = content()
    return [
        _project_row(card, card in box.starting_projects, language) for card in box.starting_projects + box.projects
    ]


def face_rows() -> list[FaceRow]:
    boards = enumerate(content().boards, 1)
    return [FaceRow(str(number), *msgspec.structs.astuple(face)) for number, board in boards for face in board.faces]


@cache
def our_pictures(kind: type[BuildingRow | ProjectRow]) -> list[str]:
    rows = building_rows() if kind is BuildingRow else project_rows()
    return list(dict.fromkeys(row.art for row in rows))


def boards_of(faces: Sequence[FaceRow]) -> list[list[FaceRow]]:
    boards: dict[str, list[FaceRow]] = {}
    for face in faces:
        boards.setdefault(folded(face.board), []).append(replace(face, board=""))
    return list(boards.values())


def box_of(buildings: Sequence[BuildingRow], projects: Sequence[ProjectRow], faces: Sequence[FaceRow]) -> ContentJson:
    """The rows have no faults. Their order does not matter."""
    box: Content = content()
    ours = boards_of(face_rows())
    boards = sorted(boards_of(faces), key=lambda each: (ours.index(each) if each in ours else len(ours), repr(each)))
    numbered = _cards(projects, project_rows, box.starting_projects + box.projects, "q", project_of)
    cards = {
        "boards": [{"faces": [_rim(face) for face in board]} for board in boards],
        "starting_projects": [card for row, card in numbered if row.starting],
        "projects": [card for row, card in numbered if not row.starting],
        "buildings": [card for _row, card in _cards(buildings, building_rows, box.buildings, "c", _building)],
    }
    data: ContentJson = msgspec.json.decode(msgspec.json.encode(cards))
    return data


def _cards(
    rows: Sequence[Row],
    our_rows: Callable[[str], list[Row]],
    our_cards: Sequence[Card],
    prefix: str,
    make: Callable[[Row, str], Card],
) -> list[tuple[Row, Card]]:
    """One of our own cards keeps its id, its place and its name in both languages."""
    ours = {_any_case(row): index for language in ("en", "fr") for index, row in enumerate(our_rows(language))}
    kept: dict[int, Row] = {}
    others = []
    for row in [replace(each, count=1) for each in rows for _copy in range(each.count)]:
        if (index := ours.get(_any_case(row))) is not None and index not in kept:
            kept[index] = row
        else:
            others.append(row)
    cards: list[tuple[Row, Card]] = [(kept[index], our_cards[index]) for index in sorted(kept)]
    return cards + [(row, make(row, f"{prefix}{number}")) for number, row in enumerate(sorted(others, key=repr))]


def _any_case(row: Row) -> Row:
    return replace(row, name=row.name.casefold())


def _building_row(card: Building, language: str) -> BuildingRow:
    force, faith, food = (card.symbols.get(symbol, 0) for symbol in SYMBOLS)
    north, east, south, west = card.halves
    name = (card.name or {}).get(language, "")
    return BuildingRow(name, card.type, force, faith, food, card.token, north, east, south, west, art=card.art or "")


def _project_row(card: Project, starting: bool, language: str) -> ProjectRow:
    row = ProjectRow((card.name or {}).get(language, ""), starting, card.slots, card.points, art=card.art or "")
    if effect := card.effect:
        amount, per = effect.amount or 0, PER.one(effect.per or "")
        return replace(row, when=effect.when, verb=effect.verb, amount=amount, symbol=effect.symbol, per=per)
    return row


def _building(row: BuildingRow, id: str) -> Building:
    assert row.type and row.north and row.east and row.south and row.west
    symbols = {symbol: count for symbol in SYMBOLS if (count := getattr(row, symbol))}
    edges = Edges(row.north, row.east, row.south, row.west)
    return Building(id, row.type, symbols, edges, row.token, {"en": row.name} if row.name else None, row.art or None)


def project_of(row: ProjectRow, id: str) -> Project:
    amount = row.amount if row.verb in VERBS_WITH_AMOUNT else None
    effect = Effect(row.when, row.verb, amount, row.symbol, row.per) if row.when and row.verb else None
    return Project(id, row.slots, row.points, effect, {"en": row.name} if row.name else None, row.art or None)


def _rim(face: FaceRow) -> Rim:
    return msgspec.convert(face, Rim, from_attributes=True)


def face_name(rim: Rim) -> str:
    """As a balance report calls it. A record does not tell which of a pack's boards a face is from."""
    for number, board in enumerate(content().boards, 1):
        if rim in board.faces:
            return f"board {number}{ascii_lowercase[board.faces.index(rim)]}"
    return " / ".join(" ".join(side) for side in msgspec.structs.astuple(rim))


def board_names(faces: Sequence[FaceRow] | None) -> dict[str, str]:
    """For each `face_name`, what the pack calls it: its board, and a letter."""
    names, seen = {}, Counter[str]()
    for face in face_rows() if faces is None else faces:
        names[face_name(_rim(face))] = face.board + ascii_lowercase[seen[folded(face.board)] % len(ascii_lowercase)]
        seen[folded(face.board)] += 1
    return names
