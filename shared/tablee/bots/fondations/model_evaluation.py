"""How good a position of the simplified model looks."""

from functools import lru_cache
from typing import NamedTuple

from tablee.bots.fondations.war_model import BARRED, PEACE, Corners, Territory, WarPosition, front
from tablee.games.fondations.state import POINTS, STEPS
from tablee.games.fondations.state_data import CAPITAL, STRENGTH


class Weights(NamedTuple):
    city: float = 0
    city2: float = 0
    city3: float = 0
    city_peace: float = 0
    city_nobase: float = 0
    citadel: float = 0
    citadel_peace: float = 0
    capital: float = 0
    last_tier: float = 0
    war: float = 0
    barred: float = 0
    muster_site: float = 0
    muster_reach: float = 0
    exposed: float = 0
    spread: float = 0
    delay: float = 0
    delay_attacked: float = 0
    army: float = 0
    army_peace: float = 0
    march: float = 0
    threat: float = 0
    unit: float = 0
    unit_peace: float = 0
    unit_surplus: float = 0
    unit_march: float = 0
    lead: float = 0
    initiative: float = 0
    siege: float = 0
    siege_next: float = 0
    disarm: float = 0
    tempo: float = 0
    march_base: float = 0
    answer: float = 0
    unready: float = 0
    unready_enemy: float = 0
    city_both_peace: float = 0
    army_both_peace: float = 0
    bases2: float = 0
    tempo_build: float = 0
    tempo_peace: float = 0


CLASSIC = Weights(city=80, citadel=70, capital=90, muster_site=200, lead=15, army=36, march=2.5, threat=5, initiative=25, unit=3, war=100, delay_attacked=-40)
HOUSE = Weights(city=60, city2=40, citadel=40, capital=20, muster_site=120, lead=5, army=45, march=2.5, threat=5, initiative=20, siege=20, unit=10, war=40, barred=-30, delay_attacked=-60)
import json, os
if "W" in os.environ: HOUSE = Weights(**json.load(open(os.environ["W"])))


class Outlook:
    """What a clan's cities are worth against the enemy's, and its pieces on each corner."""

    def __init__(self, own: Territory, enemy: Territory) -> None:
        self.weights = w = HOUSE if any(own.house_rules) else CLASSIC
        peace, cities, gaps = own.stance == PEACE, len(own.sites), own.board.gaps
        worth = w.city * cities + w.city2 * (cities >= 2) + w.city3 * (cities >= 3) + w.citadel * len(own.bases) + w.capital * (own.tallest == CAPITAL)
        worth = worth + w.last_tier * (own.score == 1) + w.spread * min(own.gathering_steps.values())
        gap = min((gaps[a][b] for a in own.bases for b in enemy.sites), default=99)
        self.muster_steps = (gap,) if own.may_muster and (gap == 0 or not own.house_rules.army_rests) else ()
        worth = worth + w.exposed * sum(any(gaps[a][b] <= STEPS for a in own.bases) for b in enemy.sites)
        if peace:
            worth = worth + w.city_peace * cities + w.citadel_peace * len(own.bases) + w.city_both_peace * cities * (enemy.stance == PEACE) + w.bases2 * (len(own.bases) > 1)
        else:
            worth = worth + w.war + w.barred * (own.stance == BARRED)
            worth = worth + (w.muster_site + w.muster_reach * (gap <= STEPS) if own.bases else w.city_nobase * cities)
        self.worth = worth
        army = w.army + w.army_peace * peace + w.army_both_peace * (peace and enemy.stance == PEACE)
        by_steps = [army + w.march * (STEPS - min(steps, 10)) + w.threat * (steps <= STEPS) for steps in range(max(enemy.near) + 1)]
        self.army = [by_steps[steps] + w.march_base * (base <= STEPS and bool(enemy.bases)) for steps, base in zip(enemy.near, enemy.near_base)]
        self.unit = w.unit + w.unit_peace * peace
        self.delay = w.delay if enemy.stance == PEACE else w.delay_attacked


outlook = lru_cache(maxsize=8192)(Outlook)


def standing(node: WarPosition) -> float:
    """For the clan to play, by the cities alone."""
    own, enemy = node[2], node[5]
    return outlook(own, enemy).worth - outlook(enemy, own).worth


def evaluate_war(node: WarPosition) -> float:
    """For the clan to play. Both clans must have a city."""
    armies, units, own, enemy_armies, enemy_units, enemy = node
    mine, theirs = outlook(own, enemy), outlook(enemy, own)
    w = mine.weights
    value = _clan_value(armies, units, own, enemy, mine) - _clan_value(enemy_armies, enemy_units, enemy, own, theirs)
    if lead := own.score - enemy.score or len(units) - len(enemy_units):
        value = value + (w.lead if lead > 0 else -w.lead)
    if enemy.stance != PEACE:
        value = value - w.siege_next * _sieges(enemy_armies, enemy_units, own, theirs)
    if own.stance == PEACE:
        delay = _turns_to_war(own, len(units))
        if enemy.stance == PEACE:
            other = _turns_to_war(enemy, len(enemy_units))
            value = value + w.unready * (other == 1 and delay > 2) + w.unready_enemy * (delay == 1 and other > 1)
        elif delay == 1:
            value = value + w.answer
        return value + w.tempo_peace + w.tempo_build * (len(units) + len(own.sites) >= STRENGTH)
    if sieges := _sieges(armies, units, enemy, mine):
        value = value + w.initiative + w.siege * sieges + w.disarm * (0 < enemy.score - len(enemy.sites) <= sieges)
    return value + w.tempo


def _clan_value(armies: Corners, units: Corners, own: Territory, enemy: Territory, outlook: Outlook) -> float:
    w, count = outlook.weights, len(units)
    value = outlook.worth + sum(map(outlook.army.__getitem__, armies)) + outlook.unit * count
    value = value + w.unit_march * (STEPS * count - sum(map(enemy.near.__getitem__, units)))
    if count > 6:
        value = value + w.unit_surplus * (count - 6)
    if own.stance == PEACE:
        value = value + outlook.delay * _turns_to_war(own, count)
    return value


def _turns_to_war(own: Territory, units: int) -> int:
    upgrades = CAPITAL - own.tallest
    return max(upgrades, -((units - STRENGTH * upgrades) // len(own.sites)))


def _sieges(armies: Corners, units: Corners, enemy: Territory, outlook: Outlook) -> int:
    """About how many sieges the clan could make in a turn."""
    marches = [*map(enemy.near.__getitem__, armies), *outlook.muster_steps]
    if len(units) >= STRENGTH:
        marches.append(sum(sorted(map(enemy.near.__getitem__, units))[:STRENGTH]))
    sieges, steps = 0, STEPS
    for march in sorted(marches):
        steps -= march
        if steps < 0:
            break
        sieges += 1
    return sieges
