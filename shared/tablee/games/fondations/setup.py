"""The set-up: the sites that are laid before the players begin."""

from typing import Annotated

from msgspec import Meta, Struct

from tablee.engine.errors import InvalidSetup
from tablee.engine.parsing import check_distinct, parse_setup
from tablee.games.fondations import setup_problems
from tablee.games.fondations.board import SITES, SPAN, UNREACHABLE, Board, board_of, fits

# One spelling for each place, since actions are compared as text.
Place = Annotated[str, Meta(pattern=r"\A(0|-?[1-9][0-9]{0,17}),(0|-?[1-9][0-9]{0,17})\Z")]


class _SetupShape(Struct, frozen=True):
    sites: Annotated[tuple[Place, ...], Meta(min_length=1, max_length=SITES)]


def read_setup(data: object) -> Board:
    sites = parse_setup(data, _SetupShape).sites
    check_distinct("site", sites, "setup.sites")
    board = board_of(sites)
    if not fits(board.points):
        raise InvalidSetup(setup_problems.MapTooWide(SPAN), "setup.sites")
    if UNREACHABLE in board.site_steps[0]:
        raise InvalidSetup(setup_problems.MapNotConnected(), "setup.sites")
    return board
