"""What a seat may know, built up field by field. docs/formats/mu.md describes it."""

from typing import TYPE_CHECKING

import msgspec

from tablee.engine.game import Json, check_viewer
from tablee.engine.json_types import View
from tablee.games.mu.board import LINES, SIDES, SLOTS
from tablee.games.mu.harvest import harvest
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import CLASH_ROUND, FACE_DOWN, direction

if TYPE_CHECKING:
    from tablee.games.mu.state import MuState


def build_view(state: "MuState", seat: int | None) -> View:
    return public_fields(state, msgspec.json.decode(state.cards.encoded)) | own_fields(state, seat)


def own_fields(state: "MuState", seat: int | None) -> Json:
    """All that differs from one seat's view to another's."""
    check_viewer(seat, len(state.players))
    return {"seat": seat, "own": None if seat is None else _own(state.players[seat]), "unseen": _unseen(state, seat)}


def public_fields(state: "MuState", cards: object) -> Json:
    return {
        "game": "mu",
        "phase": state.phase,
        "round": state.round,
        "pick": state.pick,
        "direction": direction(state.round),
        "to_act": state.to_act(),
        "clashes": [_clash(state, clash) for clash in range(len(state.clashes))],
        "players": [_open(player) for player in state.players],
        "cards": cards,
    }


def _clash(state: "MuState", clash: int) -> Json:
    fought = len(state.fought)
    face_up = clash not in FACE_DOWN or clash < fought or (clash == fought and state.phase == "window")
    return {
        "round": CLASH_ROUND[clash],
        "line": state.clashes[clash] if face_up else None,
        "forces": list(state.fought[clash]) if clash < fought else None,
    }


def _open(player: Player) -> Json:
    city, reaped = player.city, harvest(player)
    return {
        "rim": {side: list(getattr(city.rim, side)) for side in SIDES},
        "city": {SLOTS[slot]: card.id for slot, card in enumerate(city.slots) if card is not None},
        "sources": [
            {"symbol": made.symbol, "slot": SLOTS[made.slot], "side": SIDES[made.side]} for made in city.sources
        ],
        "damaged": [SLOTS[slot] for slot in city.damaged],
        "markers": list(city.markers),
        "projects": [
            {"id": id, "tokens": list(each.tokens), "used": each.used} for id, each in player.projects.items()
        ],
        "victories": player.victories,
        "rally": player.rally,
        "hand_size": len(player.hand),
        "picked": player.play is not None,
        "building": player.building.id if player.building else None,
        "tokens": list(player.tokens),
        "target": player.target,
        "window": player.window,
        "force": {line: city.force(line) for line in LINES},
        "harvest": reaped._asdict(),
        "score": reaped.score,
    }


def _own(player: Player) -> Json:
    return {
        "hand": list(player.hand),
        "play": player.play,
        "keep": player.keep,
        "passed": [{"round": round, "pick": pick, "cards": list(cards)} for round, pick, cards in player.passed],
        "discarded": list(player.discarded),
    }


def _unseen(state: "MuState", seat: int | None) -> Json:
    seen: set[str] = set()
    for player in state.players:
        seen.update(player.projects, [card.id for card in (*player.city.slots, player.building) if card is not None])
    if seat is not None:
        player = state.players[seat]
        seen.update(player.hand, player.discarded, *(passed.cards for passed in player.passed))
    return {
        "buildings": [id for id in state.cards.buildings if id not in seen],
        "projects": [id for id in state.cards.projects if id not in seen],
    }
