"""A pack for Mū: Buildings, Projects, boards and pictures."""

from collections.abc import Iterator, Sequence
from pathlib import PureWindowsPath
from random import Random
from typing import Annotated, Self

from msgspec import Meta, field
from msgspec.structs import replace

from tablee import games
from tablee.engine.errors import CodedError, Problem
from tablee.engine.json_types import Options, Setup
from tablee.games.mu.city_geometry import SIDES
from tablee.games.mu.setup import BUILDING_ROUNDS, HAND, deal
from tablee.packs import limits, problems
from tablee.packs.cells import folded, unknown_word
from tablee.packs.faults import Fault
from tablee.packs.files import PackFiles
from tablee.packs.mu_cards import (
    VERBS_WITH_AMOUNT,
    Row,
    boards_of,
    box_of,
    building_rows,
    face_rows,
    our_pictures,
    project_rows,
)
from tablee.packs.mu_sheets import BOARDS, BUILDINGS, PROJECTS, BuildingRow, FaceRow, ProjectRow
from tablee.packs.pack import Pack
from tablee.packs.pictures import SUFFIXES, is_picture_id, picture_id, reduced
from tablee.packs.sheet import Sheet

_ROWS = Meta(max_length=limits.ROWS)
_FEWEST_PLAYERS = 2


class MuPack(Pack, tag="mu"):
    game = "mu"
    buildings: Annotated[list[BuildingRow], _ROWS] | None = None
    projects: Annotated[list[ProjectRow], _ROWS] | None = None
    boards: Annotated[list[FaceRow], _ROWS] | None = None
    # By id. A card whose picture is not here gets one of ours.
    pictures: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def built_in(cls, name: str, language: str = "en") -> Self:
        return cls(name, building_rows(language), project_rows(language), face_rows())

    @classmethod
    def read(cls, name: str, files: PackFiles) -> Self:
        art = _ArtReader(files)
        buildings, projects = art.found(BUILDINGS), art.found(PROJECTS)
        return cls(name, buildings, projects, BOARDS.read(files), art.pictures)

    def picture_ids(self) -> set[str]:
        arts = [row.art for row in self.buildings or ()] + [row.art for row in self.projects or ()]
        return set(filter(is_picture_id, arts))

    def files(self) -> dict[str, bytes]:
        paths = {id: f"pictures/{id}.jpg" for id in sorted(self.picture_ids()) if id in self.pictures}

        def with_paths(rows: list[Row]) -> list[Row]:
            return [replace(row, art=paths.get(row.art, "")) if is_picture_id(row.art) else row for row in rows]

        files = {path: self.pictures[id] for id, path in paths.items()}
        if self.buildings is not None:
            files[BUILDINGS.file] = BUILDINGS.write(with_paths(self.buildings))
        if self.projects is not None:
            files[PROJECTS.file] = PROJECTS.write(with_paths(self.projects))
        if self.boards is not None:
            files[BOARDS.file] = BOARDS.write(self.boards)
        return files

    def players(self) -> list[int]:
        buildings, projects, _starting, boards = self.counts()
        most = min(buildings // (HAND * BUILDING_ROUNDS), projects // HAND, boards)
        return [players for players in games.get(self.game).players if players <= most]

    def counts(self) -> tuple[int, int, int, int]:
        """Its Buildings, its Projects to draft, its starting Projects and its boards."""
        buildings, projects, faces = self._rows()
        drafted, starting = (sum(row.count for row in projects if row.starting == each) for each in (False, True))
        return sum(row.count for row in buildings), drafted, starting, len(boards_of(faces))

    def faults(self) -> Iterator[Fault]:
        for index, building in enumerate(self.buildings or ()):
            yield from (BUILDINGS.fault(problem, index, column) for problem, column in _of_building(building))
        for index, project in enumerate(self.projects or ()):
            yield from (PROJECTS.fault(problem, index, column) for problem, column in _of_project(project))
        for index, face in enumerate(self.boards or ()):
            if not face.board:
                yield BOARDS.fault(problems.MissingValue(), index, "board")
            for side in SIDES:
                if (found := len(getattr(face, side))) != 3:
                    yield BOARDS.fault(problems.WrongSideLength(found), index, side)
        buildings, projects, starting, boards = self.counts()
        if not (least := HAND * BUILDING_ROUNDS * _FEWEST_PLAYERS) <= buildings <= limits.BUILDINGS:
            yield BUILDINGS.fault(problems.BuildingCount(least, limits.BUILDINGS, buildings), None, "", "count")
        if not (least := HAND * _FEWEST_PLAYERS) <= projects <= limits.PROJECTS:
            yield PROJECTS.fault(problems.ProjectCount(least, limits.PROJECTS, projects), None, "", "count", "starting")
        if starting > limits.STARTING_PROJECTS:
            yield PROJECTS.fault(problems.StartingProjectCount(limits.STARTING_PROJECTS, starting), None, "starting")
        if boards < _FEWEST_PLAYERS:
            yield BOARDS.fault(problems.BoardCount(_FEWEST_PLAYERS, boards), None, "board")
        if len(self.picture_ids()) > limits.PICTURES:
            yield Fault(problems.TooManyPictures(limits.PICTURES))

    def _deal(self, players: int, rng: Random, options: Options) -> Setup:
        return deal(players, rng, box_of(*self._rows()))

    def _rows(self) -> tuple[Sequence[BuildingRow], Sequence[ProjectRow], Sequence[FaceRow]]:
        return (
            building_rows() if self.buildings is None else self.buildings,
            project_rows() if self.projects is None else self.projects,
            face_rows() if self.boards is None else self.boards,
        )


def _of_building(row: BuildingRow) -> Iterator[tuple[Problem, str]]:
    """Each problem, with its column."""
    for column in ("type", *SIDES):
        if getattr(row, column) is None:
            yield problems.MissingValue(), column
    if row.type and (row.type == "market") != bool(row.token):
        yield problems.TokenWithoutMarket() if row.token else problems.MarketWithoutToken(), "token"


def _of_project(row: ProjectRow) -> Iterator[tuple[Problem, str]]:
    if not 1 <= len(row.slots) <= limits.SLOTS:
        yield problems.WrongSlotCount(limits.SLOTS, len(row.slots)), "slots"
    if not row.verb:
        if row.when or row.amount or row.symbol or row.per:
            yield problems.MissingValue(), "verb"
        return
    if not row.when:
        yield problems.MissingValue(), "when"
    elif (row.when == "end") != (row.verb in ("food", "score")):
        yield problems.NeverAtTheEnd() if row.when == "end" else problems.OnlyAtTheEnd(), "when"
    needed = {"amount": row.verb in VERBS_WITH_AMOUNT, "symbol": row.verb == "token", "per": row.verb == "score"}
    for column, is_needed in needed.items():
        value = getattr(row, column)
        if is_needed and not value:
            yield problems.MissingValue(), column
        # The other effects happen once, so an amount of 1 is true of them.
        elif not is_needed and value and value != 1:
            yield problems.NotForThisEffect(), column


class _ArtReader:
    """Turns each `art` cell into the name of one of our pictures, or the id of one of the pack's."""

    def __init__(self, files: PackFiles) -> None:
        self.pictures: dict[str, bytes] = {}
        self._files = files
        self._names = [name for name in files.names if name.lower().endswith(SUFFIXES)]
        self._paths = {folded(name): name for name in self._names}
        self._ids: dict[str, str] = {}

    def found(self, sheet: Sheet[Row]) -> list[Row] | None:
        rows = sheet.read(self._files)
        for index, row in enumerate(rows or ()):
            assert rows is not None
            art, origin = self._art(row.art, our_pictures(type(row))), self._files.origins[sheet.file]
            if isinstance(art, Problem):
                self._files.faults.append(Fault(art, origin.file, origin.rows[index], "art"))
            rows[index] = replace(row, art=art if isinstance(art, str) else "")
        return rows

    def _art(self, cell: str, ours: list[str]) -> str | Problem:
        wanted = PureWindowsPath(cell)
        if not cell or folded(cell) in ours:
            return folded(cell)
        if wanted.anchor or ".." in wanted.parts:
            return problems.OutsideThePack()
        if path := self._paths.get(folded(wanted.as_posix())):
            return self._id(path)
        # Explorer hides the ends of names, and people leave out the folder.
        paths = [name for name in self._names if folded(cell) in map(folded, _short_names(name))]
        return self._id(paths[0]) if len(paths) == 1 else unknown_word(cell, paths or [*self._names, *ours])

    def _id(self, path: str) -> str:
        if path not in self._ids:
            self._ids[path] = ""
            try:
                # One too many is read, so that the limit is reported.
                fits = len(self.pictures) <= limits.PICTURES
                if fits and (content := self._files.content(path, limits.PICTURE_BYTES)) is not None:
                    self._ids[path] = picture_id(kept := reduced(content))
                    self.pictures[self._ids[path]] = kept
            except CodedError as error:
                self._files.faults.append(Fault(error.as_problem(), path))
        return self._ids[path]


def _short_names(path: str) -> tuple[str, str]:
    return PureWindowsPath(path).name, PureWindowsPath(path).stem
