"""The rest of a draft round, played quickly on summaries of the cities."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

from tablee.bots.mu.clash_odds import Strength, clash_odds
from tablee.bots.mu.evaluator import Evaluator, Summary
from tablee.games.mu.actions import Action, Pick, Place, Token
from tablee.games.mu.city_geometry import SLOTS
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import direction
from tablee.games.mu.state import MuState

SLOTS_TRIED = 3
Hand = tuple[str, ...]


class Candidate(Struct, frozen=True):
    """An action, the position that it is meant to reach, the card that it keeps and those that it passes.

    Only the candidates for the present decision need their action.
    """

    action: Action | None
    summary: Summary
    keep: Hand
    sent: Hand


class RoundPlayout:
    """Plays one seat's moves out. Every later pick, its own too, is the one that `normal` would make."""

    def __init__(self, state: MuState, seat: int) -> None:
        self._seat = seat
        self._towards = direction(state.round)
        self._evaluators = [Evaluator(state, player.seat) for player in state.players]
        self._starts = [evaluator.current() for evaluator in self._evaluators]
        self._picks: dict[tuple[Summary, Hand], Candidate] = {}
        self._strengths: dict[Summary, list[Strength]] = {}
        self._leads: dict[tuple[Summary, ...], float] = {}

    def candidates(self, player: Player, legal: Sequence[Action]) -> list[Candidate]:
        """A pick comes with each of its best slots, since the card to keep depends on the slot."""
        evaluator, start, hand = self._evaluators[self._seat], self._starts[self._seat], player.hand
        kept = (player.keep,) if player.keep else ()
        sent = tuple(card for card in hand if card not in kept)
        if player.tokens:
            # The same tokens placed in another order are the same move.
            candidates = [
                Candidate(action, evaluator.with_token(action), kept, sent)
                for action in legal
                if isinstance(action, Token)
            ]
            return list(
                {(candidate.summary.projects, candidate.summary.counts): candidate for candidate in candidates}.values()
            )
        if player.building:
            options = evaluator.options(start, player.building.id)
            return [Candidate(Place(SLOTS[each.slot]), each, kept, sent) for each in options]
        return [
            Candidate(Pick(play, keep), each, (keep,), tuple(card for card in hand if card not in (play, keep)))
            for play, keep in permutations(hand, 2)
            for each in evaluator.options(start, play)[:SLOTS_TRIED]
        ]

    def first_candidates(self, state: MuState) -> list[Candidate]:
        """What each seat does in the present pick, with the hands of an imagined state."""
        candidates = []
        for player, evaluator, start in zip(state.players, self._evaluators, self._starts, strict=True):
            if state.phase == "pick":
                candidates.append(self._pick(player.seat, start, player.hand))
                continue
            summary = evaluator.options(start, player.building.id)[0] if player.building else start
            ranked = _ranked(evaluator, start, player.hand)
            candidates.append(Candidate(None, summary, ranked[:1], ranked[1:]))
        return candidates

    def play(self, first: list[Candidate], own: Candidate) -> float:
        """The seat's lead at the end of the round, if it makes this move while the others make theirs."""
        candidates = first[:]
        candidates[self._seat] = own
        while candidates[0].sent:
            candidates = [
                self._pick(
                    seat, candidate.summary, candidate.keep + candidates[(seat - self._towards) % len(candidates)].sent
                )
                for seat, candidate in enumerate(candidates)
            ]
        summaries = tuple([candidate.summary for candidate in candidates])
        if summaries not in self._leads:
            self._leads[summaries] = self._lead(summaries)
        return self._leads[summaries]

    def _pick(self, seat: int, start: Summary, hand: Hand) -> Candidate:
        if known := self._picks.get((start, hand)):
            return known
        evaluator = self._evaluators[seat]
        ranked = _ranked(evaluator, start, hand)
        known = self._picks[start, hand] = Candidate(
            None, evaluator.options(start, ranked[0])[0], ranked[1:2], ranked[2:]
        )
        return known

    def _lead(self, summaries: tuple[Summary, ...]) -> float:
        """Over the average rival, with the Clashes fought between these cities."""
        for evaluator, summary in zip(self._evaluators, summaries, strict=True):
            if summary not in self._strengths:
                self._strengths[summary] = evaluator.strengths(summary)
        by_clash = list(zip(*[self._strengths[summary] for summary in summaries], strict=True))
        values = []
        for seat, evaluator in enumerate(self._evaluators):
            value = summaries[seat].value_without_clashes
            for clash, marker_cost, strengths in zip(evaluator.clashes, evaluator.marker_costs, by_clash, strict=True):
                win, lose = clash_odds(strengths[seat], strengths[:seat] + strengths[seat + 1 :])
                value += clash.odds * (VICTORY_POINTS * win - marker_cost * lose)
            values.append(value)
        own = values.pop(self._seat)
        return own - sum(values) / len(values)


def _ranked(evaluator: Evaluator, start: Summary, hand: Hand) -> Hand:
    return tuple(sorted(hand, key=lambda card: -evaluator.options(start, card)[0].value))
