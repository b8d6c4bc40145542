"""The search for a turn that besieges a site, slays the founder on it, or both.

Pieces are only ever sent to the site's corners. So it misses a line that first moves some other piece out of a full
corner to open the way, and it gives up after `EFFORT` arrangements. Every line that it returns is legal.
"""

from collections.abc import Iterator
from itertools import compress

from tablee.games.fondations import legal
from tablee.games.fondations.board import Piece, distances
from tablee.games.fondations.line import Line, Trip
from tablee.games.fondations.position import CITADEL, ROOM, STRENGTH, Troops, fight
from tablee.games.fondations.state import FondationsState

EFFORT = 1500
WORTH = {"unit": 1, "army": STRENGTH}

# The trips that one piece could make, shortest first.
Choices = list[Trip]


def slaying(state: FondationsState) -> Line | None:
    """How the player can slay the enemy founder in this turn, through its city if need be."""
    site, tiers = state.position.founders[1 - state.player], state.position.tiers[1 - state.player]
    # The fall of the last city ends the game first.
    if site is None or tiers[site] == sum(tiers):
        return None
    return assault(state, site, tiers[site], slay=True)


def assault(state: FondationsState, site: int, sieges: int, slay: bool = False) -> Line | None:
    """How the player can take this many tiers off a site with what is left of the turn, and then slay."""
    if not state.position.war[state.player] or sieges + slay > state.points:
        return None
    return _Assault(state, site, sieges, slay).find()


class _Assault:
    def __init__(self, state: FondationsState, site: int, sieges: int, slay: bool) -> None:
        self.state, self.site, self.sieges, self.slay = state, site, sieges, slay
        self.position, self.seat = state.position, state.player
        self.corners = self.position.board.corners_of[site]
        self.need = STRENGTH * sieges + slay
        self.spare_points = state.points - sieges - slay
        self.defenders = [self.position.troops(1 - self.seat, corner) for corner in self.corners]
        crowd, sides = self.position.crowd, self.position.board.sides
        # A piece may leave a full corner, so the way is measured to its neighbours.
        self.steps_to = {
            corner: distances(sides, corner, state.steps, lambda through: crowd[through] < ROOM)
            for corner, defenders in zip(self.corners, self.defenders, strict=True)
            if sum(defenders) < ROOM
        }

    def find(self) -> Line | None:
        position, seat, state = self.position, self.seat, self.state
        armies, units = self._standing("army", position.armies[seat]), self._standing("unit", position.units[seat])
        supplies = [[self._newborn("unit", [city]) for city in state.to_bear]]
        if state.opening and position.army_stock(seat):
            bases = [city for city in position.cities(seat) if position.tiers[seat][city] >= CITADEL]
            if muster := self._newborn("army", bases):
                supplies.insert(0, [muster])
        for supply in supplies:
            for trips in self._arrangements([choices for choices in supply + armies + units if choices]):
                if line := self._carry_out(trips):
                    return line
        return None

    def _trips(self, piece: Piece, start: int, city: int | None = None) -> Choices:
        sides, found = self.position.board.sides[start], []
        for to, away in self.steps_to.items():
            steps = 0 if to == start else 1 + min(map(away.__getitem__, sides))
            if steps <= self.state.steps and (steps or city is not None):
                found.append(Trip(steps, piece, start, to, city))
        return sorted(found)

    def _standing(self, piece: Piece, counts: bytearray) -> list[Choices]:
        near, steps = self.position.board.approach[self.site], self.state.steps
        starts = sorted((at for at in compress(range(len(counts)), counts) if near[at] <= steps), key=near.__getitem__)
        return [choices for start in starts for choices in [self._trips(piece, start)] * counts[start]]

    def _newborn(self, piece: Piece, cities: list[int]) -> Choices:
        position, shortest = self.position, dict[int, Trip]()
        starts = [(city, at) for city in cities for at in position.board.corners_of[city] if position.crowd[at] < ROOM]
        for trip in sorted(trip for city, start in starts for trip in self._trips(piece, start, city)):
            shortest.setdefault(trip.to, trip)
        return list(shortest.values())

    def _arrangements(self, pieces: list[Choices]) -> Iterator[tuple[Trip, ...]]:
        """The sets of trips after which the site's corners hold enough."""
        index = {corner: i for i, corner in enumerate(self.corners)}
        # The most strength that the pieces from each one on can add, for each number of steps.
        most = [[0] * (self.state.steps + 1)]
        for steps, piece, start, _, city in (choices[0] for choices in reversed(pieces)):
            worth, rest = 0 if start in index and city is None else WORTH[piece], most[0]
            most.insert(0, [max(best, rest[n - steps] + worth) if n >= steps else best for n, best in enumerate(rest)])
        seen: set[tuple[object, ...]] = set()

        def send(first: int, left: int, held: list[Troops], trips: tuple[Trip, ...]) -> Iterator[tuple[Trip, ...]]:
            strength = sum(units + STRENGTH * armies for units, armies in held)
            if strength >= self.need and self._attacks(held) is not None:
                yield trips
            for number in range(first, len(pieces)):
                if strength + most[number][left] < self.need or len(seen) > EFFORT:
                    return
                if number > first and pieces[number] is pieces[number - 1]:
                    continue
                for trip in pieces[number]:
                    if trip.steps > left:
                        break
                    after, to = held[:], index[trip.to]
                    units, armies = (1, 0) if trip.piece == "unit" else (0, 1)
                    after[to] = (after[to][0] + units, after[to][1] + armies)
                    if trip.city is None and (start := index.get(trip.start)) is not None:
                        after[start] = (after[start][0] - units, after[start][1] - armies)
                    key = (number, left - trip.steps, *after)
                    if key not in seen and sum(after[to]) + sum(self.defenders[to]) <= ROOM:
                        seen.add(key)
                        yield from send(number + 1, left - trip.steps, after, (*trips, trip))

        return send(0, self.state.steps, [self.position.troops(self.seat, corner) for corner in self.corners], ())

    def _attacks(self, held: list[Troops]) -> list[int] | None:
        """The corners to clear so that enough strength stands free, or None if it cannot."""
        free, gains = 0, []
        for corner, troops, defenders in zip(self.corners, held, self.defenders, strict=True):
            if defenders == (0, 0):
                free += troops[0] + STRENGTH * troops[1]
            elif troops != (0, 0):
                units, armies = fight(troops, defenders)[0]
                gains.append((units + STRENGTH * armies, corner))
        cleared = []
        for gain, corner in sorted(gains, reverse=True)[: self.spare_points]:
            if free < self.need:
                free += gain
                cleared.append(corner)
        return cleared if free >= self.need else None

    def _carry_out(self, trips: tuple[Trip, ...]) -> Line | None:
        line, board = Line(self.state), self.position.board
        if not line.bear(trips):
            return None
        line.bear_aside(trips)
        if not line.travel(trips):
            return None
        position = line.state.position
        for corner in self._attacks([position.troops(self.seat, corner) for corner in self.corners]) or ():
            line.play(f"attack {board.corners[corner]}")
        prefix = f"siege {board.sites[self.site]} "
        for _ in range(self.sieges):
            # Units are listed last, and go first: an army is the better piece to have left.
            line.play([action for action in legal.sieges(position, self.seat) if action.startswith(prefix)][-1])
        if self.slay:
            line.play(f"slay {board.sites[self.site]}")
        return line
