"""The reason for a loss: the weightiest way in which the better turn ends otherwise than the turn played."""

from tablee.bots.fondations import reasons
from tablee.bots.fondations.learned.search import Candidate
from tablee.bots.judging import Reason
from tablee.games.fondations.siege_search import plan_sieges
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.state_data import STRENGTH, Position


def explain(seat: int, played: Candidate, best: Candidate) -> Reason:
    rival, made, better = 1 - seat, played.after.position, best.after.position
    if best.plan.state.ending:
        return reasons.WinMissed()
    if played.refutation and (ending := played.refutation.state.ending):
        return reasons.LastCityExposed(rival) if ending.reason == "conquest" else reasons.FounderExposed(rival)
    if made.war[seat] != better.war[seat]:
        return reasons.WarTooSoon() if made.war[seat] else reasons.WarDelayed()
    if better.score(rival) < made.score(rival):
        return reasons.SiegeMissed(rival)
    if _exposed(played.after, seat) > _exposed(best.after, seat):
        return reasons.CityExposed()
    if len(better.cities(seat)) > len(made.cities(seat)):
        return reasons.FoundingMissed()
    if better.score(seat) > made.score(seat):
        return reasons.UpgradeMissed()
    if _strength(better, rival) < _strength(made, rival):
        return reasons.AttackMissed(rival)
    if sum(better.armies[seat]) > sum(made.armies[seat]):
        return reasons.ArmyMissed()
    if sum(better.armies[seat]) < sum(made.armies[seat]) and sum(better.units[seat]) > sum(made.units[seat]):
        return reasons.BirthsGivenUp()
    return reasons.TroopsMisplaced(rival) if any(made.war) else reasons.BuildersMisplaced()


def _exposed(after: FondationsState, seat: int) -> int:
    return 0 if after.ending else sum(bool(plan_sieges(after, site, 1)) for site in after.position.cities(seat))


def _strength(position: Position, seat: int) -> int:
    return sum(position.units[seat]) + STRENGTH * sum(position.armies[seat])
