"""One decision, with each move played to the end of the round in imagined states, and judged by the estimate."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tablee.bots.mu.estimate import best_option, features, network, option_values, stage_of, total_points
from tablee.bots.mu.forecast import Forecast, Outlook
from tablee.bots.mu.moves import Hand, Move, replaced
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

    def imagine_turns(self) -> list[Turn | None]:
        """What each rival does in the present pick, with newly imagined hands. No rival sees this seat's choice."""
        players = imagine(self._view, self._rng, self.state.cards).players
        return [None if player.seat == self.seat else self._first_turn(player.seat, player.hand) for player in players]

    def play(self, first: Sequence[Turn | None], move: Move) -> Ending:
        turns = [turn or Turn(move.outlook, move.keep, move.sent) for turn in first]
        towards = direction(self.state.round)
        while turns[0].sent:
            table = [turn.outlook for turn in turns]
            turns = [
                self._pick(table, seat, turn.keep + turns[(seat - towards) % len(turns)].sent)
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
            return self._pick(self.table, seat, hand)
        ranked = self._ranked(self.table, seat, hand)[0] if len(hand) > 1 else hand
        return Turn(self.table[seat], ranked[:1], ranked[1:])

    def _pick(self, table: Sequence[Outlook], seat: int, hand: Hand) -> Turn:
        """The best card is played and the next best kept."""
        ranked, outlook = self._ranked(table, seat, hand)
        rest = ranked[1:]
        if seat == self.seat and len(rest) > 1:
            rest = self._ranked(replaced(table, seat, outlook), seat, rest)[0]
        return Turn(outlook, rest[:1], rest[1:])

    def _ranked(self, table: Sequence[Outlook], seat: int, hand: Hand) -> tuple[Hand, Outlook]:
        """The cards, best first, and where the best one leads."""
        cards: list[str] = []
        options: list[Outlook] = []
        for card in hand:
            found = self.forecast.options(table[seat], card, _LEEWAY)
            options += found
            cards += [card] * len(found)
        values = option_values(self.forecast, options, table, seat)
        order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
        return tuple(dict.fromkeys([cards[index] for index in order])), options[order[0]]
