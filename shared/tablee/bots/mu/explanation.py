"""The reason for a loss: the plainest way in which the better move's city differs from that of the move played."""

from tablee.bots.judging import Reason
from tablee.bots.mu import reasons
from tablee.bots.mu.clash_forecast import force_of
from tablee.bots.mu.forecast import Outlook
from tablee.bots.mu.moves import Move
from tablee.bots.mu.round_search import RoundSearch
from tablee.games.mu.actions import Mend, Pick, Place, Repair, Token, Use
from tablee.games.mu.schedule import direction

# In points: a smaller gain in the Clashes is not given as the reason.
_CLASH_GAIN = 0.7


def explain(search: RoundSearch, played: Move, best: Move) -> Reason:
    player = search.state.players[search.seat]
    match played.action, best.action:
        case _, Use(project):
            return reasons.EffectKept(project)
        case Use(project), _:
            return reasons.EffectSpent(project)
        case Pick() as pick, Pick() as better:
            return _pick(search, pick, played.outlook, better, best.outlook)
        case Place(), _ if player.building:
            return _place(search, player.building.id, played.outlook, best.outlook)
        case Token(_, project), Token(_, other):
            if player.projects[other].tokens.count(None) == 1:
                return reasons.ProjectNotCompleted(other)
            return reasons.TokenOnWrongProject(other, project)
        case _, Mend(line):
            return reasons.WrongMarkerMended(line)
        case _, Repair():
            return reasons.PoorerRepair()
    return reasons.CostlierRuin()


def _pick(search: RoundSearch, pick: Pick, played: Outlook, better: Pick, best: Outlook) -> Reason:
    state, card, other = search.state, pick.play, better.play
    rival = (search.seat + direction(state.round)) % len(state.players)
    if card == other:
        return reasons.WrongCardKept(better.keep, rival)
    if other in state.cards.projects:
        return reasons.ProjectPassedOver(other, card)
    own_force, other_force = (state.cards.buildings[each].symbols.get("force", 0) for each in (card, other))
    if other_force > own_force and (weak := _weak_line(search, played, best)):
        return reasons.ForcePassedOver(other, card, weak.line)
    if other == pick.keep and len(state.players[search.seat].hand) > 2:
        return reasons.WrongOrder(other, card)
    if (more := _new_sources(search, best)) > (fewer := _new_sources(search, played)):
        return reasons.CardMadeFewerSources(other, card, more, fewer)
    if best.food > played.food:
        return reasons.FoodPassedOver(other, card)
    if best.faith > played.faith:
        held = search.table[search.seat].faith
        return reasons.FaithPassedOver(other, card, best.faith - held, played.faith - held)
    if best.pool != played.pool or other == pick.keep:
        return reasons.TokensPassedOver(other) if best.pool != played.pool else reasons.ProjectPassedOver(other, card)
    return reasons.BetterCardPassed(other, card, rival)


def _place(search: RoundSearch, card: str, played: Outlook, best: Outlook) -> Reason:
    if (more := _new_sources(search, best)) > (fewer := _new_sources(search, played)):
        return reasons.SlotMadeFewerSources(card, more, fewer)
    if weak := _weak_line(search, played, best):
        return weak
    return reasons.SidesWasted() if best.facing.bit_count() > played.facing.bit_count() else reasons.OtherSlot(card)


def _new_sources(search: RoundSearch, outlook: Outlook) -> int:
    slot, card = outlook.built[-1]
    return len(search.state.players[search.seat].city.sources_made_by(card, slot))


def _weak_line(search: RoundSearch, played: Outlook, best: Outlook) -> reasons.LineLeftWeak | None:
    """The face-up Clash in which the better move gains most, if that is much."""
    forecast = search.forecast.clash_forecast(played)
    rivals = [each for seat, each in enumerate(search.table) if seat != search.seat]
    found, most = None, _CLASH_GAIN
    for clash in search.forecast.clashes:
        number = clash.line_number
        theirs = tuple(each.lines[number] for each in rivals)
        better, worse = (forecast.advantage(number, each.lines[number], theirs) for each in (best, played))
        more, fewer = (force_of(each.forces[number], False) for each in (best, played))
        if clash.odds == 1 and more > fewer and better - worse > most:
            found, most = reasons.LineLeftWeak(clash.line, fewer, more), better - worse
    return found
