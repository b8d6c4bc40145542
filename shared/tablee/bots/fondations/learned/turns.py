"""The turns of the model."""

from functools import lru_cache

from tablee.bots.fondations.learned.gathering import bring_four, steps_to, surround, walk_units
from tablee.bots.fondations.learned.model import Clan, Node, layout, shelters
from tablee.bots.fondations.war_model import PEACE, Corners, Territory
from tablee.games.fondations.state import POINTS, STEPS
from tablee.games.fondations.state_data import ARMIES, CORNER_CAPACITY, STRENGTH, fight

# Stands for the corner of an army that is yet to be mustered.
_UNMUSTERED = -1


def next_nodes(node: Node) -> list[Node]:
    """What the clan to play can reach in a whole turn, short of a slaying. An enemy with no city has lost."""
    return _Turns(node).all()


class _Turns:
    def __init__(self, node: Node) -> None:
        (self.armies, self.units, self.own, self.founder, self.saved, self.wait), self.enemy = node
        self.board, self.layout = self.own.board, layout(self.own, self.enemy[2])
        pieces = sorted(self.armies + self.units + self.enemy[0] + self.enemy[1])
        self.full = {at for at, later in zip(pieces, pieces[CORNER_CAPACITY - 1 :], strict=False) if at == later}
        self.found: dict[Node, None] = {}

    def all(self) -> list[Node]:
        own, armies = self.own, self.armies
        born = self.layout.bear(self.units, range(len(own.sites)))
        if own.stance == PEACE:
            self._build()
            self._recruit(muster=False)
            self._finish(armies, born, self.enemy, STEPS, muster=False, quiet=True)
            return list(self.found)
        if own.may_muster and len(armies) < ARMIES and not self.full.issuperset(self.layout.muster_corners):
            self._strike(armies, self.units, self.enemy, STEPS, POINTS, True, 0)
            if len(self.units) >= STRENGTH:
                self._besiege_with_units(armies, self.units, (), self.enemy, STEPS, POINTS, True)
                self._recruit(muster=True)
        self._strike(armies, born, self.enemy, STEPS, POINTS, False, 0)
        if len(born) >= STRENGTH:
            self._besiege_with_units(armies, self.units, own.sites, self.enemy, STEPS, POINTS, False)
            self._recruit(muster=False)
        if not armies:
            for goals in ((self.layout.rally,), _city_corners(self.enemy[2])):
                self._finish(armies, walk_units(self.board, born, goals, STEPS), self.enemy, 0, False, False)
        return list(self.found)

    def _build(self) -> None:
        own, board = self.own, self.board
        if self.wait or len(self.units) + len(own.sites) < STRENGTH:
            return
        for site, built in self.layout.buildings:
            work, founds = surround(board, site, self.units, own.sites), site not in own.sites
            left = STEPS + self.saved - work.steps - founds * board.site_steps[self.founder][site]
            if left < 0 or site == self.enemy[3]:
                continue
            if self.full and any(at in self.full and at not in self.units for at in board.corners_of[site]):
                continue
            left, founder = min(left, STEPS), site if founds else self.founder
            if built.stance != PEACE or self.enemy[2].stance != PEACE:
                founder, left = shelters(built, self.enemy[2], founder)[left], 0
            self.found[
                self.enemy, (self.armies, self.layout.bear(work.units, work.cities), built, founder, left, 0)
            ] = None

    def _recruit(self, muster: bool) -> None:
        units, cities = self.units, () if muster else self.own.sites
        if len(self.armies) + muster >= ARMIES or len(units) + len(cities) < STRENGTH:
            return
        for corner in {self.layout.rally, max(units, key=units.count, default=self.layout.rally)}:
            work = bring_four(self.board, (corner,), units, cities)
            if work.steps <= STEPS and not (
                corner in self.enemy[0] or corner in self.enemy[1] or corner in self.armies
            ):
                left = self.layout.bear(work.units, work.cities)
                self._finish(self.armies, left, self.enemy, STEPS - work.steps, muster, False, (corner,))

    def _besiege_with_units(
        self,
        armies: Corners,
        units: Corners,
        cities: tuple[int, ...],
        enemy: Clan,
        steps: int,
        points: int,
        muster: bool,
    ) -> None:
        guards, victims, land, founder, saved, wait = enemy
        for site in land.sites:
            free = tuple([at for at in self.board.corners_of[site] if at not in guards and at not in victims])
            work = bring_four(self.board, free, units, cities)
            if work.steps <= steps:
                left = self.layout.bear(work.units, work.cities)
                after = guards, victims, land.besieged[site], founder, saved, wait
                self._strike(armies, left, after, steps - work.steps, points - 1, muster, 0)
                if points == POINTS and len(left) >= STRENGTH:
                    self._besiege_with_units(armies, left, (), after, steps - work.steps, points - 1, muster)

    def _strike(
        self, armies: Corners, units: Corners, enemy: Clan, steps: int, points: int, muster: bool, first: int
    ) -> None:
        """What armies can do. Fights come before sieges, in order of place from `first` on, so none is tried twice."""
        guards, victims, land, founder, saved, wait = enemy
        if not land.stacks:
            self.found[enemy, (armies, units, self.own, self.founder, 0, 0)] = None
            return
        self._finish(armies, units, enemy, steps, muster, points == POINTS)
        if not points or not (armies or muster):
            return
        board, full = self.board, self.full
        targets = set(guards)
        if victims and points == POINTS:
            # A raid on the largest group of units.
            corner = max(victims, key=lambda at: victims.count(at) % CORNER_CAPACITY)
            if victims.count(corner) > 1 or land.stance == PEACE:
                targets.add(corner)
        for corner in targets:
            if corner < first or (corner in full and corner not in armies):
                continue
            for cost, at, _ in self._nearest(armies, muster, (corner,), steps):
                rest, pending = _without(armies, at), muster and at != _UNMUSTERED
                if corner not in guards:
                    raided = guards, _leaving(victims, corner, 0), land, founder, saved, wait
                    self._finish(rest, units, raided, steps - cost, pending, False, (corner,))
                    continue
                own_left, enemy_left = units, victims
                if corner in units:
                    ours, theirs = fight((units.count(corner), 1), (victims.count(corner), guards.count(corner)))
                    own_left, enemy_left = _leaving(units, corner, ours[0]), _leaving(victims, corner, theirs[0])
                after = _without(guards, corner), enemy_left, land, founder, saved, wait
                self._strike(rest, own_left, after, steps - cost, points - 1, pending, corner)
        for site in land.sites:
            place = len(board.corners) + site
            if place < first:
                continue
            free = board.corners_of[site]
            if guards or full:
                free = tuple([at for at in free if at not in guards and (at not in full or at in armies)])
            for cost, at, to in self._nearest(armies, muster, free, steps):
                spent = 1 + (to in victims)
                if spent <= points:
                    after = guards, _leaving(victims, to, 0), land.besieged[site], founder, saved, wait
                    pending = muster and at != _UNMUSTERED
                    self._strike(_without(armies, at), units, after, steps - cost, points - spent, pending, place)

    def _nearest(self, armies: Corners, muster: bool, goals: Corners, steps: int) -> list[tuple[int, int, int]]:
        """The nearest army to any of these corners, and the one to muster: steps, start and goal."""
        trips = []
        if armies:
            away = steps_to(self.board, goals)[0]
            at = min(armies, key=away.__getitem__)
            if away[at] <= steps:
                trips.append((away[at], at, min(goals, key=self.board.corner_steps[at].__getitem__)))
        if muster and goals:
            away = self.own.near_base
            to = min(goals, key=away.__getitem__)
            if away[to] <= (0 if self.own.house_rules.army_rests else steps) and to not in self.full:
                trips.append((away[to], _UNMUSTERED, to))
        return trips

    def _finish(
        self, armies: Corners, units: Corners, enemy: Clan, steps: int, muster: bool, quiet: bool, placed: Corners = ()
    ) -> None:
        """The armies with no order may march, and the founder takes the steps that are left. `placed` armies stay."""
        own, land, founder = self.own.after_turn, enemy[2], self.founder
        stands = [placed]
        if muster:
            corners = self.layout.muster_corners
            if self.full:
                corners = [at for at in corners if at not in self.full]
            if not own.house_rules.army_rests:
                armies = (*armies, corners[0])
            else:
                choices = {corners[0], min(corners, key=land.near_base.__getitem__), corners[-quiet]}
                stands = [(*placed, at) for at in choices]
        before_war, wait = own.stance == land.stance == PEACE, max(0, self.wait - 1)
        refuges = (founder,) * (STEPS + 1) if before_war else shelters(own, land, founder)
        for ends, left in _marches(armies, land, steps, quiet) if armies and steps else ((armies, steps),):
            saved = left if own.stance == PEACE and refuges[left] == founder else 0
            for stand in stands:
                self.found[enemy, (tuple(sorted(ends + stand)), units, own, refuges[left], saved, wait)] = None


@lru_cache(maxsize=16384)
def _marches(starts: Corners, enemy: Territory, steps: int, thorough: bool) -> tuple[tuple[Corners, int], ...]:
    """Where the armies may end, with the steps left: still, the leader ahead, the rear brought up, or all in reach."""
    found = {tuple(sorted(starts)): steps}

    def march(order: list[int], away: list[int], toward: list[int], reach: int, most: int) -> None:
        ends, left = list(starts), most
        for army in order:
            while left and away[ends[army]] > reach:
                ends[army], left = toward[ends[army]], left - 1
        found.setdefault(tuple(sorted(ends)), steps - most + left)

    ranked = sorted(range(len(starts)), key=lambda army: enemy.near[starts[army]])
    march(ranked, enemy.near_base, enemy.toward_base, 0, steps)
    march(ranked, enemy.near_base, enemy.toward_base, STEPS, steps)
    if thorough:
        march(ranked[::-1], enemy.near, enemy.toward_city, 0, steps)
        march(ranked, enemy.near, enemy.toward_city, STEPS, steps)
        march(ranked, enemy.near_base, enemy.toward_base, STEPS // 2, steps)
    return tuple(found.items())


def _city_corners(land: Territory) -> Corners:
    return tuple(land.gathering_steps)


def _without(armies: Corners, corner: int) -> Corners:
    if corner == _UNMUSTERED:
        return armies
    index = armies.index(corner)
    return armies[:index] + armies[index + 1 :]


def _leaving(units: Corners, corner: int, count: int) -> Corners:
    """With only this many on the corner."""
    if corner not in units:
        return units
    index = units.index(corner)
    return units[: index + count] + units[index + units.count(corner) :]
