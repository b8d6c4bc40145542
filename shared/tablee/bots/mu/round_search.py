"""One decision, with each move played to the end of the round in imagined states, and judged by the estimate."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from tablee.bots.mu.estimate import best_option, features, network, option_values, stage_of, total_points
from tablee.bots.mu.forecast import Forecast, Outlook
from tablee.bots.mu.moves import Hand, Move
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuView
from tablee.games.mu.read_view import own_seat
from tablee.games.mu.schedule import direction

# In later picks, only slots that fit within this many Sources of the best are tried.
_LEEWAY = 0.9


class Turn(NamedTuple):
    """What a seat did with a hand."""

    outlook: Outlook
    keep: Hand
    sent: Hand


class Ending(NamedTuple):
    chance: float
    # In points, over the average rival.
    lead: float
    table: tuple[Outlook, ...]


class RoundSearch:
    def __init__(self, view: MuView, rng: Random) -> None:
        self._view, self._rng, self.seat = view, rng, own_seat(view)
        self.state = imagine(view, rng)
        self.forecast = Forecast(self.state, network().parts)
        self._before = [*map(self.forecast.outlook, self.state.players)]
        # Every city as it stands, with the rivals' revealed Buildings on their best slots.
        self.table = self._before[:]
        for seat, player in enumerate(self.state.players):
            if player.building and seat != self.seat:
                options = self.forecast.options(self._before[seat], player.building.id)
                self.table[seat] = best_option(self.forecast, options, self._before, seat)
        self._endings: dict[tuple[Outlook, ...], Ending] = {}
        self._pick, self._best_slot = cache(self._choose_pick), cache(self._choose_slot)

    def imagine_turns(self) -> list[Turn | None]:
        """What each rival does in the present pick, with newly imagined hands. No rival sees this seat's choice."""
        players = imagine(self._view, self._rng, self.state.cards).players
        return [None if player.seat == self.seat else self._first_turn(player.seat, player.hand) for player in players]

    def play(self, first: Sequence[Turn | None], move: Move) -> Ending:
        turns = [turn or Turn(move.outlook, move.keep, move.sent) for turn in first]
        towards = direction(self.state.round)
        while turns[0].sent:
            turns = [
                self._pick(turn.outlook, seat, turn.keep + turns[(seat - towards) % len(turns)].sent)
                for seat, turn in enumerate(turns)
            ]
        return self.ending(tuple([turn.outlook for turn in turns]))

    def ending(self, table: tuple[Outlook, ...]) -> Ending:
        if known := self._endings.get(table):
            return known
        rows = features(self.forecast, table)
        totals = [total_points(row, stage_of(table)) for row in rows]
        lead = totals.pop(self.seat) - sum(totals) / len(totals)
        known = self._endings[table] = Ending(network().chances(rows)[self.seat], lead, table)
        return known

    def _first_turn(self, seat: int, hand: Hand) -> Turn:
        if self.state.phase == "pick":
            return self._pick(self.table[seat], seat, hand)
        ranked = self._ranked(self.table[seat], seat, hand)
        return Turn(self.table[seat], ranked[:1], ranked[1:])

    def _choose_pick(self, start: Outlook, seat: int, hand: Hand) -> Turn:
        """The best card is played and the next best kept."""
        ranked = self._ranked(start, seat, hand)
        outlook, rest = self._best_slot(start, seat, ranked[0])[1], ranked[1:]
        if seat == self.seat and len(rest) > 1:
            rest = self._ranked(outlook, seat, rest)
        return Turn(outlook, rest[:1], rest[1:])

    def _ranked(self, start: Outlook, seat: int, hand: Hand) -> Hand:
        return tuple(sorted(hand, key=lambda card: -self._best_slot(start, seat, card)[0]))

    def _choose_slot(self, start: Outlook, seat: int, card: str) -> tuple[float, Outlook]:
        """It is chosen against the other cities as they stand now, so that it can be remembered."""
        options = self.forecast.options(start, card, _LEEWAY)
        values = option_values(self.forecast, options, self.table, seat)
        return max(values), options[values.index(max(values))]
