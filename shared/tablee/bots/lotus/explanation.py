"""The reason for a loss: the first fact of the position that tells the better action from the one played."""

from tablee.bots.judging import Reason
from tablee.bots.lotus import facts, reasons
from tablee.games.lotus.actions import Action, Claim, Expel, Fight, Lay, ProvinceAction, Rebel, Seize, Strike
from tablee.games.lotus.json_types import LotusView


def explain(view: LotusView, me: int, played: Action, best: Action) -> Reason:
    match played, best:
        case Lay(province), Lay(better):
            return _lay(view, me, province, better)
        case ProvinceAction(), ProvinceAction(better):
            return _province(view, me, played, better)
        case Expel(out), Expel(better_out):
            return reasons.PutSelfOut(view["conflict"] or "") if out == me else _target(view, me, out, better_out)
        case Strike(), Strike():
            return _strike(view, me, played, best)
        case Fight(), Fight():
            return _fight(view, played, best)
    own, other = facts.head_strengths(view, me)
    if isinstance(played, Rebel):
        return reasons.WeakRebellionLed(own, other) if own <= other else reasons.RebellionLed()
    return reasons.StrongRebellionDeclined(own, other) if own > other else reasons.RebellionDeclined()


def _province(view: LotusView, me: int, played: ProvinceAction, better: str) -> Reason:
    province = played.province
    here, there = view["provinces"][province], view["provinces"][better]
    owner = there["owner"]
    if isinstance(played, Seize) and owner is not None and owner != here["owner"] and facts.has_best_score(view, owner):
        return reasons.LeaderNotSeizedFrom(better, owner)
    # With a marker still to place, the better province has not been given up.
    if isinstance(played, Claim) and len(there["markers"]) == 1 and view["players"][me]["markers"] == 1:
        return reasons.MarkerLeftAlone(better, there["markers"][0])
    if here["markers"] and not there["markers"]:
        return reasons.UnclaimedPassedOver(province, better)
    if there["tile"] == "palace" != here["tile"]:
        return reasons.PalacePassedOver(better)
    if (points := facts.points(view, better)) > (fewer := facts.points(view, province)):
        return reasons.PoorerProvince(province, better, points, fewer)
    for rival in here["markers"]:
        if rival not in there["markers"] and facts.influence(view, rival) > facts.influence(view, me):
            return reasons.RicherContender(province, rival)
    return _by_group(view, me, province, better)


def _lay(view: LotusView, me: int, province: str, better: str) -> Reason:
    rival = facts.richest_rival(view, me)
    opens_dragon = province in view["dragons"] and better not in view["dragons"]
    if opens_dragon and facts.influence(view, rival) > facts.influence(view, me):
        return reasons.DragonLaidOpen(province, rival)
    return _by_group(view, me, province, better)


def _by_group(view: LotusView, me: int, province: str, better: str) -> Reason:
    if facts.borders_group(view, better, me) and not facts.borders_group(view, province, me):
        return reasons.GroupNotExtended(province, better)
    return reasons.OtherProvince(province, better)


def _target(view: LotusView, me: int, chosen: int, better: int) -> Reason:
    province = view["conflict"] or ""
    if better != me and facts.has_best_score(view, better):
        return reasons.LeaderLeftIn(province, better)
    if better != me and facts.influence(view, better) > facts.influence(view, chosen):
        return reasons.RicherRivalLeftIn(province, better)
    return reasons.OtherRivalOut(province, better)


def _strike(view: LotusView, me: int, played: Strike, best: Strike) -> Reason:
    province, rivals, amount = view["conflict"] or "", facts.rival_contenders(view, me), played.amount
    if played.target != best.target and 2 * abs(amount - best.amount) <= best.amount:
        return _target(view, me, played.target, best.target)
    if amount < best.amount:
        if len(rivals) == 1 and facts.is_last_conflict(view):
            return reasons.InfluenceKeptAtTheEnd(province)
        return reasons.TooLittleInfluence(province, amount, best.amount)
    if len(rivals) == 1 and amount > (held := facts.influence(view, rivals[0])) + 1:
        return reasons.MoreThanRivalHeld(rivals[0], held, amount)
    if len(rivals) > 1 and (left := facts.influence(view, me) - amount) < amount:
        return reasons.NothingForNextVote(province, left)
    if later := facts.later_conflicts(view, me):
        return reasons.SpentBeforeConflict(amount, later[0])
    return reasons.TooMuchInfluence(province, amount)


def _fight(view: LotusView, played: Fight, best: Fight) -> Reason:
    if played.target == best.target:
        too_little = played.amount < best.amount
        return (
            reasons.TooLittleCombat(played.amount, best.amount) if too_little else reasons.TooMuchCombat(played.amount)
        )
    # To strike one head is to join the other.
    joined, leader = best.target, view["leader"]
    assert leader is not None
    if facts.has_best_score(view, joined):
        return reasons.SidedWithLeader(joined)
    rebels, loyalists = facts.head_strengths(view, leader)
    own, other = (rebels, loyalists) if joined == leader else (loyalists, rebels)
    return reasons.WeakerSide(own, other) if own < other else reasons.OtherSide(played.target)
