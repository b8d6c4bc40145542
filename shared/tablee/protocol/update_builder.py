"""Builds the `update` message, for a server and for the games that a window plays by itself."""

from collections.abc import Sequence

from tablee.engine.game import Game, Result, State
from tablee.engine.json_types import Event, View
from tablee.protocol.server_messages import GameResult, Update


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
    view: View | None = None,
    undo_expired: bool = False,
    time_left: dict[str, float] | None = None,
    reset: bool = False,
) -> Update:
    """All that the seat may know, and no more. Without an `ask`, its recipient only watches.

    `view` is the seat's view, if the caller has already built it. `undo_expired` says that the turn timer
    forbids an undo that the rules would allow.
    """
    actor = seat if ask is not None and result is None else None
    update: Update = {
        "type": "update",
        "table": table,
        "seat": seat,
        "step": step,
        "ask": ask,
        "secret": actor is not None and state.secret(actor),
        "can_undo": actor is not None and not undo_expired and state.can_undo(actor),
        "view": view or state.view(seat),
        "events": game.visible(events, seat),
        "legal": [] if actor is None else state.legal(actor),
        "result": None if result is None else _as_json(result),
    }
    if time_left:
        update["time_left"] = time_left
    if reset:
        update["reset"] = True
    return update


def _as_json(result: Result) -> GameResult:
    return {"scores": result.scores, "winners": result.winners, "reason": result.reason}
