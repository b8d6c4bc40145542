"""Builds the `update` message, for a server and for the games that a window plays by itself."""

from collections.abc import Sequence

from tablee.engine.game import Game, Result, State
from tablee.engine.json_types import Event
from tablee.protocol.server_messages import GameResult, Update, UpdateFields


def build_update(
    game: Game,
    state: State,
    seat: int | None,
    *,
    step: int,
    result: Result | None,
    events: Sequence[Event] = (),
    ask: int | None = None,
    table: str = "",
) -> Update:
    """All that the seat may know, and no more. Without an `ask`, its recipient only watches."""
    fields = update_fields(state, seat, table, step, result, game.visible(events, seat), ask)
    return {**fields, "view": state.view(seat)}


def update_fields(
    state: State,
    seat: int | None,
    table: str,
    step: int,
    result: Result | None,
    visible_events: Sequence[Event],
    ask: int | None,
) -> UpdateFields:
    actor = seat if ask is not None and result is None else None
    return {
        "type": "update",
        "table": table,
        "seat": seat,
        "step": step,
        "ask": ask,
        "secret": actor is not None and state.secret(actor),
        "can_undo": actor is not None and state.can_undo(actor),
        "events": visible_events,
        "legal": [] if actor is None else state.legal(actor),
        "result": None if result is None else _as_json(result),
    }


def _as_json(result: Result) -> GameResult:
    return {"scores": result.scores, "winners": result.winners, "reason": result.reason}
