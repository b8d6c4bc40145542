"""How good a position of the simplified model looks: a sum of features, each times its weight."""

from functools import lru_cache

from tablee.bots.fondations.war_model import BARRED, PEACE, Corners, Territory, WarPosition
from tablee.bots.fondations.weights import BY_VARIANT, Weights
from tablee.games.fondations.house_rules import BALANCED_VARIANT, CLASSIC_VARIANT
from tablee.games.fondations.state import STEPS
from tablee.games.fondations.state_data import CAPITAL, STRENGTH

# Beyond this many steps, an army is no worse for being further.
_FAR = 10


class Outlook:
    """What a clan's cities are worth against the enemy's, and its pieces on each corner."""

    def __init__(self, own: Territory, enemy: Territory) -> None:
        self.weights = w = BY_VARIANT[BALANCED_VARIANT if any(own.house_rules) else CLASSIC_VARIANT]
        at_peace, before_war = own.stance == PEACE, own.stance == enemy.stance == PEACE
        # From the nearest base to each enemy city.
        gaps = [min(own.board.gaps[base][site] for base in own.bases) for site in enemy.sites] if own.bases else []
        # Those of an army that would be mustered, to its siege.
        self.muster_steps = (min(gaps),) if own.may_muster and not (own.house_rules.army_rests and min(gaps)) else ()
        in_reach = sum(gap <= STEPS for gap in gaps)
        self.worth = _cities_worth(w, own) + w.city_in_reach * in_reach + _stance_worth(w, own, before_war, in_reach)
        army = w.army + w.army_at_peace * at_peace + w.army_before_war * before_war
        self.army = [
            army
            + w.march * (STEPS - min(steps, _FAR))
            + w.army_in_reach * (steps <= STEPS)
            + w.army_in_reach_of_base * (to_base <= STEPS and bool(enemy.bases))
            for steps, to_base in zip(enemy.near, enemy.near_base, strict=True)
        ]
        self.unit = w.unit + w.unit_at_peace * at_peace
        self.delay = w.delay if enemy.stance == PEACE else w.delay_under_attack


outlook = lru_cache(maxsize=8192)(Outlook)


def _cities_worth(w: Weights, own: Territory) -> float:
    cities = len(own.sites)
    return (
        w.city * cities
        + w.second_city * (cities >= 2)
        + w.third_city * (cities >= 3)
        + w.base * len(own.bases)
        + w.capital * (own.tallest == CAPITAL)
        + w.last_tier * (own.score == 1)
        + w.spread * min(own.gathering_steps.values())
    )


def _stance_worth(w: Weights, own: Territory, before_war: bool, in_reach: int) -> float:
    cities, bases = len(own.sites), len(own.bases)
    if own.stance == PEACE:
        city = w.city_at_peace + w.city_before_war * before_war
        return city * cities + w.base_at_peace * bases + w.second_base_at_peace * (bases > 1)
    musters = w.muster_site + w.muster_in_reach * bool(in_reach) if bases else w.city_without_base * cities
    return w.war + w.barred * (own.stance == BARRED) + musters


def standing(node: WarPosition) -> float:
    """For the clan to play, by the cities alone."""
    own, enemy = node[2], node[5]
    return outlook(own, enemy).worth - outlook(enemy, own).worth


def evaluate_war(node: WarPosition) -> float:
    """For the clan to play. Both clans must have a city."""
    armies, units, own, enemy_armies, enemy_units, enemy = node
    mine = outlook(own, enemy)
    w = mine.weights
    value = _clan_value(armies, units, own, mine) - _clan_value(enemy_armies, enemy_units, enemy, outlook(enemy, own))
    if lead := own.score - enemy.score or len(units) - len(enemy_units):
        value += w.lead if lead > 0 else -w.lead
    if own.stance != PEACE:
        if sieges := _sieges(armies, units, enemy, mine):
            value += w.initiative + w.siege * sieges + w.disarm * (0 < enemy.score - len(enemy.sites) <= sieges)
        return value + w.turn_at_war
    delay = _turns_to_war(own, len(units))
    if enemy.stance == PEACE:
        theirs = _turns_to_war(enemy, len(enemy_units))
        value += w.unready * (theirs == 1 and delay > 2) + w.enemy_unready * (delay == 1 and theirs > 1)
    elif delay == 1:
        value += w.may_answer
    return value + w.turn_at_peace + w.may_build * (len(units) + len(own.sites) >= STRENGTH)


def _clan_value(armies: Corners, units: Corners, own: Territory, outlook: Outlook) -> float:
    value = outlook.worth + sum(map(outlook.army.__getitem__, armies)) + outlook.unit * len(units)
    return value + outlook.delay * _turns_to_war(own, len(units)) if own.stance == PEACE else value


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
