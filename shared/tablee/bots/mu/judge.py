"""What a move of Mū gave up. It and the best move are played out in the same imagined states."""

from collections.abc import Sequence

from tablee.bots.judging import Choice, Judge, Verdict
from tablee.bots.mu.explanation import explain
from tablee.bots.mu.master import can_play_out
from tablee.bots.mu.moves import Move, after_action, lead, main_moves, replaced
from tablee.bots.mu.reasons import CARD_FIELDS
from tablee.bots.mu.round_search import RoundSearch
from tablee.games.mu.actions import Action, Pass, Use, parse_action
from tablee.games.mu.city_geometry import ROWS
from tablee.games.mu.json_types import MuView

# Of the chance to win. This much of each loss is put down to the search's noise.
MARGIN = 0.01
# How many of the likeliest moves are tried, and in how many states. The best of many noisy values is too high, so
# it is then measured again beside the move played, in more states.
TRIED, FIRST_STATES, CHECK_STATES = 6, 6, 24


class MuJudge(Judge[MuView]):
    def judge(self, choices: Sequence[Choice[MuView]]) -> list[Verdict]:
        return [self._verdict(*choice) for choice in choices]

    def term(self, view: MuView, field: str, value: int | str) -> str:
        if field == "line":
            return f"{'row' if value in ROWS else 'column'} {value}"
        if field not in CARD_FIELDS:
            return str(value)
        card = view["cards"]["buildings"].get(str(value)) or view["cards"]["projects"][str(value)]
        return card.get("name", {}).get("en", str(value))

    def _verdict(self, view: MuView, legal: Sequence[str], action: str) -> Verdict:
        if len(legal) > 1:
            search, played = RoundSearch(view, self.rng), parse_action(action)
            moves = _moves(search, played, [*map(parse_action, legal)])
            own = [move for move in moves if move.action == played]
            first = _chances(search, [*dict.fromkeys([*own, *moves[:TRIED]])], FIRST_STATES)
            made, best = max(own, key=first.__getitem__), max(first, key=first.__getitem__)
            if first[best] - first[made] > MARGIN:
                second = _chances(search, [made, best], CHECK_STATES)
                if (loss := second[best] - second[made] - MARGIN) > 0:
                    return Verdict([str(best.action)], loss, explain(search, made, best))
        return Verdict([action], 0.0, None)


def _moves(search: RoundSearch, played: Action, legal: list[Action]) -> list[Move]:
    """An effect is weighed only in a window. At other times it can still be used after the move."""
    forecast, table, seat = search.forecast, search.table, search.seat
    if Pass() not in legal and not isinstance(played, Use):
        return main_moves(forecast, table, seat, legal)
    moves = [Move(Pass(), table[seat], lead(forecast, table, seat), (), ())] if Pass() in legal else []
    for use in legal if moves else [played]:
        if isinstance(use, Use):
            value, outlook = after_action(forecast, table, search.state.players[seat], use)
            moves.append(Move(use, outlook, value, (), ()))
    return moves


def _chances(search: RoundSearch, moves: list[Move], states: int) -> dict[Move, float]:
    if not all(can_play_out(search, move) and move.keep for move in moves):
        tables = {move: tuple(replaced(search.table, search.seat, move.outlook)) for move in moves}
        return {move: search.ending(table).chance for move, table in tables.items()}
    imagined = [search.imagine_turns() for _ in range(states)]
    return {move: sum(search.play(first, move).chance for first in imagined) / states for move in moves}
