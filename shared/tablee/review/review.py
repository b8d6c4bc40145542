"""Reviewing a record."""

from collections.abc import Iterator
from itertools import groupby
from math import ceil
from random import Random

from msgspec import Struct, structs

from tablee import Record, bots
from tablee.bots.judging import Choice, Judge, Reason, Verdict
from tablee.bots.registry import bots_of
from tablee.engine.json_types import View
from tablee.system.background_job import ReportProgress

# A loss from this size is a mistake, and from the second a blunder.
MISTAKE, BLUNDER = 0.05, 0.15
# A game with few mistakes still shows this many turning points, if they each lost at least `_SLIP`.
_FEWEST, _MOST, _SLIP = 3, 5, 0.006
_GRAPH_POINTS = 120


class NoJudge(LookupError):
    """The game cannot be reviewed."""


class StoredReason(Struct):
    code: str
    fields: dict[str, int | str]

    @property
    def sentence(self) -> str:
        """Empty for a code of another version."""
        return next((each.sentence for each in Reason.__subclasses__() if each.__name__ == self.code), "")


class JudgedMove(Struct):
    # The action's index in the record.
    step: int
    seat: int
    # The action, followed by the rest of the seat's turn.
    played: list[str]
    best: list[str]
    loss: float
    reason: StoredReason | None


class Review(Struct):
    # Every decision that had a choice.
    moves: list[JudgedMove]
    # At some of the steps, each seat's chance to win as a spectator would judge it.
    chances: dict[int, list[float]]

    def turning_points(self, seat: int) -> list[JudgedMove]:
        """The seat's worst moves, in the order played."""
        own = sorted((move for move in self.moves if move.seat == seat), key=lambda move: -move.loss)
        worst = [move for rank, move in enumerate(own[:_MOST]) if move.loss >= (_SLIP if rank < _FEWEST else MISTAKE)]
        return sorted(worst, key=lambda move: move.step)


def judge_of(game: str) -> type[Judge[View]] | None:
    return bots_of(game).judge


def review(record: Record, report: ReportProgress = lambda share: None) -> Review:
    """May raise InvalidSetup, IllegalAction, or NoJudge."""
    result = Review(judged_moves(record, report), {})
    marked = {move.step for seat in range(len(record.players)) for move in result.turning_points(seat)}
    result.chances = dict(_chances(record, marked))
    return result


def judged_moves(record: Record, report: ReportProgress = lambda share: None, since: int = 0) -> list[JudgedMove]:
    """From the turn that holds the step `since`."""
    if (judge := judge_of(record.game)) is None:
        raise NoJudge(f"{record.game} cannot be reviewed")
    # An illegal move is reported before the slow part.
    record.replay()
    moves: list[JudgedMove] = []
    for first, seat, choices in _turns(record):
        if first + len(choices) > since and any(len(choice.legal) > 1 for choice in choices):
            # Seeded by the step, so that a verdict does not depend on the rest of the record.
            verdicts = judge(Random(first)).judge(choices)
            moves += _judged(first, seat, choices, verdicts)
        report((first + len(choices)) / len(record.actions))
    return moves


def _turns(record: Record) -> Iterator[tuple[int, int, list[Choice[View]]]]:
    """Each run of one seat's actions, with its first step and its seat."""
    state, step = record.start(), 0
    for seat, actions in groupby(record.actions, lambda each: each[0]):
        choices = []
        for _seat, action in actions:
            choices.append(Choice(state.view(seat), list(state.legal(seat)), action))
            state.apply(seat, action)
        yield step, seat, choices
        step += len(choices)


def _judged(first: int, seat: int, choices: list[Choice[View]], verdicts: list[Verdict]) -> Iterator[JudgedMove]:
    for number, (choice, (best, loss, reason)) in enumerate(zip(choices, verdicts, strict=True)):
        if len(choice.legal) > 1:
            played = [each.action for each in choices[number:]]
            stored = StoredReason(type(reason).__name__, structs.asdict(reason)) if reason else None
            yield JudgedMove(first + number, seat, played, list(best), round(float(loss), 4), stored)


def _chances(record: Record, marked: set[int]) -> Iterator[tuple[int, list[float]]]:
    state, last = record.start(), len(record.actions)
    gap = ceil((last + 1) / _GRAPH_POINTS)
    for step, (seat, action) in enumerate(record.actions):
        if step % gap == 0 or step in marked:
            yield step, [round(chance, 3) for chance in bots.estimate(state.view(None))]
        state.apply(seat, action)
    if (result := record.result(state)) and result.winners:
        yield last, [(seat in result.winners) / len(result.winners) for seat in range(len(record.players))]
    else:
        yield last, bots.estimate(state.view(None))
