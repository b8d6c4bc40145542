"""What everyone sees: Fondations has no secrets. docs/formats/fondations.md describes it."""

from itertools import compress
from typing import TYPE_CHECKING

from tablee.engine.game import Json, check_viewer
from tablee.engine.json_types import View
from tablee.games.fondations.ending import QUIET_TURNS, REPEATS, TURNS
from tablee.games.fondations.position import CAPITAL, CITADEL, CITY, Position

if TYPE_CHECKING:
    from tablee.games.fondations.state import FondationsState


def build_view(state: "FondationsState", seat: int | None) -> View:
    check_viewer(seat, 2)
    position, ending = state.position, state.ending
    sites, corners, units, armies = position.board.sites, position.board.corners, position.units, position.armies
    return {
        "game": "fondations",
        "seat": seat,
        "phase": state.phase,
        "to_act": state.to_act(),
        "player": state.player,
        "turn": state.turn,
        "sites": list(sites),
        "cities": {
            sites[site]: {"seat": owner, "tier": position.tiers[owner][site]}
            for owner in (0, 1)
            for site in position.cities(owner)
        },
        "corners": {
            corners[corner]: [[units[0][corner], armies[0][corner]], [units[1][corner], armies[1][corner]]]
            for corner in compress(range(len(corners)), position.crowd)
        },
        "players": [_clan(position, 0), _clan(position, 1)],
        "steps": state.steps,
        "points": state.points,
        "to_bear": [sites[site] for site in state.to_bear],
        "opening": state.opening,
        "progress": state.progress,
        "quiet_turns": state.quiet_turns,
        "repeats": state.repeats,
        "limits": {"quiet_turns": QUIET_TURNS, "turns": TURNS, "repeats": REPEATS},
        "ending": ending and {"reason": ending.reason, "winners": ending.winners[:]},
    }


def _clan(position: Position, seat: int) -> Json:
    founder = position.founders[seat]
    return {
        "founder": None if founder is None else position.board.sites[founder],
        "war": position.war[seat],
        "stock": {
            "unit": position.unit_stock(seat),
            "army": position.army_stock(seat),
            "city": position.tier_stock(seat, CITY),
            "citadel": position.tier_stock(seat, CITADEL),
            "capital": position.tier_stock(seat, CAPITAL),
        },
        "score": position.score(seat),
    }
