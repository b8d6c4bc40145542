"""The rest of a draft round, played quickly on sketches."""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

from tablee.bots.mu.clashes import Strength, outcome
from tablee.bots.mu.judgement import Judge, Sketch
from tablee.games.mu.board import SLOTS
from tablee.games.mu.harvest import VICTORY_POINTS
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import direction
from tablee.games.mu.state import MuState

SLOTS_TRIED = 3
Hand = tuple[str, ...]


class Move(NamedTuple):
    """An action, the position that it is meant to reach, the card that it keeps and those that it passes."""

    action: str
    sketch: Sketch
    keep: Hand
    sent: Hand


class Draft:
    """Plays one seat's moves out. Every later pick, its own too, is the one that `normal` would make."""

    def __init__(self, state: MuState, seat: int) -> None:
        self._seat = seat
        self._towards = direction(state.round)
        self._judges = [Judge(state, player.seat) for player in state.players]
        self._starts = [judge.present() for judge in self._judges]
        self._picks: dict[tuple[Sketch, Hand], Move] = {}
        self._strengths: dict[Sketch, list[Strength]] = {}
        self._leads: dict[tuple[Sketch, ...], float] = {}

    def moves(self, player: Player, legal: Sequence[str]) -> list[Move]:
        """A pick comes with each of its best slots, since the card to keep depends on the slot."""
        judge, start, hand = self._judges[self._seat], self._starts[self._seat], player.hand
        kept = (player.keep,) if player.keep else ()
        sent = tuple(card for card in hand if card not in kept)
        if player.tokens:
            # The same tokens placed in another order are the same move.
            moves = [Move(action, judge.with_token(action), kept, sent) for action in legal]
            return list({(move.sketch.sites, move.sketch.tally): move for move in moves}.values())
        if player.building:
            options = judge.options(start, player.building.id)
            return [Move(f"place {SLOTS[each.slot]}", each, kept, sent) for each in options]
        return [
            Move(f"pick {play} {keep}", each, (keep,), tuple(card for card in hand if card not in (play, keep)))
            for play, keep in permutations(hand, 2)
            for each in judge.options(start, play)[:SLOTS_TRIED]
        ]

    def first_moves(self, state: MuState) -> list[Move]:
        """What each seat does in the present pick, with the hands of an imagined state."""
        moves = []
        for player, judge, start in zip(state.players, self._judges, self._starts, strict=True):
            if state.phase == "pick":
                moves.append(self._pick(player.seat, start, player.hand))
                continue
            sketch = judge.options(start, player.building.id)[0] if player.building else start
            ranked = _ranked(judge, start, player.hand)
            moves.append(Move("", sketch, ranked[:1], ranked[1:]))
        return moves

    def play(self, first: list[Move], own: Move) -> float:
        """The seat's lead at the end of the round, if it makes this move while the others make theirs."""
        moves = first[:]
        moves[self._seat] = own
        while moves[0].sent:
            moves = [
                self._pick(seat, move.sketch, move.keep + moves[(seat - self._towards) % len(moves)].sent)
                for seat, move in enumerate(moves)
            ]
        sketches = tuple([move.sketch for move in moves])
        if sketches not in self._leads:
            self._leads[sketches] = self._lead(sketches)
        return self._leads[sketches]

    def _pick(self, seat: int, start: Sketch, hand: Hand) -> Move:
        if known := self._picks.get((start, hand)):
            return known
        judge = self._judges[seat]
        ranked = _ranked(judge, start, hand)
        known = self._picks[start, hand] = Move("", judge.options(start, ranked[0])[0], ranked[1:2], ranked[2:])
        return known

    def _lead(self, sketches: tuple[Sketch, ...]) -> float:
        """Over the average rival, with the Clashes judged between these very cities."""
        for judge, sketch in zip(self._judges, sketches, strict=True):
            if sketch not in self._strengths:
                self._strengths[sketch] = judge.strengths(sketch)
        by_front = list(zip(*[self._strengths[sketch] for sketch in sketches], strict=True))
        worths = []
        for seat, judge in enumerate(self._judges):
            worth = sketches[seat].peace
            for front, loss, strengths in zip(judge.fronts, judge.losses, by_front, strict=True):
                win, lose = outcome(strengths[seat], strengths[:seat] + strengths[seat + 1 :])
                worth += front.odds * (VICTORY_POINTS * win - loss * lose)
            worths.append(worth)
        own = worths.pop(self._seat)
        return own - sum(worths) / len(worths)


def _ranked(judge: Judge, start: Sketch, hand: Hand) -> Hand:
    return tuple(sorted(hand, key=lambda card: -judge.options(start, card)[0].worth))
