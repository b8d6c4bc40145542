"""The search for a turn that besieges a site, slays the founder on it, or both.

Pieces are only ever sent to the site's corners. So it misses a turn that first moves some other piece out of a full
corner to open a route, and it gives up after `MAX_ARRANGEMENTS`. Every plan that it returns is legal.
"""

from collections.abc import Iterator
from itertools import compress

from tablee.games.fondations import legal
from tablee.games.fondations.actions import Attack, Slay, parse_action, place_of
from tablee.games.fondations.board import distances
from tablee.games.fondations.json_types import Troop
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.state_data import CORNER_CAPACITY, STRENGTH, TROOP_STRENGTH, Troops, fight
from tablee.games.fondations.turn_plan import Trip, TurnPlan

MAX_ARRANGEMENTS = 1500

# The trips that one piece could make, shortest first.
PossibleTrips = list[Trip]


def plan_slaying(state: FondationsState) -> TurnPlan | None:
    """How the player can slay the enemy founder in this turn, through its city if need be."""
    site, tiers = state.position.founders[1 - state.player], state.position.tiers[1 - state.player]
    # The fall of the last city ends the game first.
    if site is None or tiers[site] == sum(tiers):
        return None
    return plan_sieges(state, site, tiers[site], slay=True)


def plan_sieges(state: FondationsState, site: int, sieges: int, slay: bool = False) -> TurnPlan | None:
    """How the player can take this many tiers off a site with what is left of the turn, and then slay."""
    if not state.position.war[state.player] or sieges + slay > state.points:
        return None
    return _SiegeSearch(state, site, sieges, slay).find()


class _SiegeSearch:
    def __init__(self, state: FondationsState, site: int, sieges: int, slay: bool) -> None:
        self.state, self.site, self.sieges, self.slay = state, site, sieges, slay
        self.position, self.seat = state.position, state.player
        self.corners = self.position.board.corners_of[site]
        self.need = STRENGTH * sieges + slay
        self.spare_points = state.points - sieges - slay
        self.defenders = [self.position.troops(1 - self.seat, corner) for corner in self.corners]
        occupancy, sides = self.position.occupancy, self.position.board.sides
        # A piece may leave a full corner, so the route is measured to its neighbours.
        self.steps_to = {
            corner: distances(sides, corner, state.steps, lambda through: occupancy[through] < CORNER_CAPACITY)
            for corner, defenders in zip(self.corners, self.defenders, strict=True)
            if sum(defenders) < CORNER_CAPACITY
        }

    def find(self) -> TurnPlan | None:
        position, seat, state = self.position, self.seat, self.state
        armies = self._standing("army", position.mobile_armies(seat))
        units = self._standing("unit", position.units[seat])
        supplies = [[self._newborn("unit", [city]) for city in state.to_bear]]
        may_muster = state.opening and position.may_muster(seat)
        if may_muster and (muster := self._newborn("army", position.muster_sites(seat))):
            supplies.insert(0, [muster])
        for supply in supplies:
            for trips in self._arrangements([possible for possible in supply + armies + units if possible]):
                if plan := self._carry_out(trips):
                    return plan
        return None

    def _trips(self, piece: Troop, start: int, city: int | None = None) -> PossibleTrips:
        sides, found = self.position.board.sides[start], []
        rests = piece == "army" and city is not None and self.position.house_rules.army_rests
        most = 0 if rests else self.state.steps
        for to, away in self.steps_to.items():
            steps = 0 if to == start else 1 + min(map(away.__getitem__, sides))
            if steps <= most and (steps or city is not None):
                found.append(Trip(steps, piece, start, to, city))
        return sorted(found)

    def _standing(self, piece: Troop, counts: bytearray) -> list[PossibleTrips]:
        near, steps = self.position.board.steps_to_site[self.site], self.state.steps
        starts = sorted((at for at in compress(range(len(counts)), counts) if near[at] <= steps), key=near.__getitem__)
        return [possible for start in starts for possible in [self._trips(piece, start)] * counts[start]]

    def _newborn(self, piece: Troop, cities: list[int]) -> PossibleTrips:
        position, shortest = self.position, dict[int, Trip]()
        starts = [
            (city, at)
            for city in cities
            for at in position.board.corners_of[city]
            if position.occupancy[at] < CORNER_CAPACITY
        ]
        for trip in sorted(trip for city, start in starts for trip in self._trips(piece, start, city)):
            shortest.setdefault(trip.to, trip)
        return list(shortest.values())

    def _arrangements(self, pieces: list[PossibleTrips]) -> Iterator[tuple[Trip, ...]]:
        """The sets of trips after which the site's corners hold enough."""
        index = {corner: i for i, corner in enumerate(self.corners)}
        # The most strength that the pieces from each one on can add, for each number of steps.
        most = [[0] * (self.state.steps + 1)]
        for steps, piece, start, _, city in (possible[0] for possible in reversed(pieces)):
            strength, rest = 0 if start in index and city is None else TROOP_STRENGTH[piece], most[0]
            most.insert(
                0, [max(best, rest[n - steps] + strength) if n >= steps else best for n, best in enumerate(rest)]
            )
        seen: set[tuple[object, ...]] = set()

        def send(first: int, left: int, held: list[Troops], trips: tuple[Trip, ...]) -> Iterator[tuple[Trip, ...]]:
            strength = sum(units + STRENGTH * armies for units, armies in held)
            if strength >= self.need and self._attacks(held) is not None:
                yield trips
            for number in range(first, len(pieces)):
                if strength + most[number][left] < self.need or len(seen) > MAX_ARRANGEMENTS:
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
                    if key not in seen and sum(after[to]) + sum(self.defenders[to]) <= CORNER_CAPACITY:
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

    def _carry_out(self, trips: tuple[Trip, ...]) -> TurnPlan | None:
        plan, board = TurnPlan(self.state), self.position.board
        if not plan.bear(trips):
            return None
        plan.bear_remaining(trips)
        if not plan.travel(trips):
            return None
        position = plan.state.position
        for corner in self._attacks([position.troops(self.seat, corner) for corner in self.corners]) or ():
            plan.play(Attack(board.corners[corner]).text)
        name = board.sites[self.site]
        for _ in range(self.sieges):
            # Units are listed last, and go first: an army is the better piece to have left.
            sieges = reversed(legal.sieges(position, self.seat))
            plan.play(next(text for text in sieges if place_of(parse_action(text)) == name))
        if self.slay:
            plan.play(Slay(name).text)
        return plan
