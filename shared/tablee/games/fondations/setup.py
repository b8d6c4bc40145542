"""The set-up: the sites that are laid before the players begin, and any house rules."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from tablee.engine.data_problems import NotBoolean
from tablee.engine.errors import InvalidSetup, quoted
from tablee.engine.parsing import check_distinct, parse_setup
from tablee.games.fondations import setup_problems
from tablee.games.fondations.board import SITES, SPAN, UNREACHABLE, Board, board_of, fits
from tablee.games.fondations.house_rules import HouseRules

# One spelling for each place, since actions are compared as text.
Place = Annotated[str, Meta(pattern=r"\A(0|-?[1-9][0-9]{0,17}),(0|-?[1-9][0-9]{0,17})\Z")]


class _SetupShape(Struct, frozen=True):
    sites: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=SITES)]
    house_rules: dict[str, object] = field(default_factory=dict)


class ParsedSetup(NamedTuple):
    board: Board
    house_rules: HouseRules


def read_setup(data: object) -> ParsedSetup:
    shape = parse_setup(data, _SetupShape)
    return ParsedSetup(_read_board(shape.sites), _read_house_rules(shape.house_rules))


def _read_house_rules(given: dict[str, object]) -> HouseRules:
    for name, value in given.items():
        if name not in HouseRules._fields:
            known = ", ".join(HouseRules._fields)
            raise InvalidSetup(setup_problems.UnknownHouseRule(quoted(name), known), "setup.house_rules")
        if not isinstance(value, bool):
            raise InvalidSetup(NotBoolean(quoted(value)), f"setup.house_rules.{name}")
    return HouseRules(**{name: bool(value) for name, value in given.items()})


def _read_board(sites: tuple[str, ...]) -> Board:
    check_distinct("site", sites, "setup.sites")
    board = board_of(sites)
    if not fits(board.points):
        raise InvalidSetup(setup_problems.MapTooWide(SPAN), "setup.sites")
    if UNREACHABLE in board.site_steps[0]:
        raise InvalidSetup(setup_problems.MapNotConnected(), "setup.sites")
    return board
