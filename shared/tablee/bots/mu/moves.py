"""A seat's legal actions, each with the position that it leads to and its value before any search."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

from tablee.bots.mu.estimate import features, option_values, stage_of, total_points
from tablee.bots.mu.forecast import Forecast, Outlook
from tablee.games.mu.actions import Action, Pass, Pick, Place, Use, parse_action
from tablee.games.mu.city_geometry import SLOTS
from tablee.games.mu.player import Player

Hand = tuple[str, ...]
SLOTS_TRIED = 3
# An effect is kept unless using it gains this much.
_PATIENCE = 0.05


class Move(Struct, eq=False):
    """A pick is several moves, one for each of its best slots, since the card to keep depends on the slot."""

    action: Action
    outlook: Outlook
    value: float
    keep: Hand
    sent: Hand


def main_moves(forecast: Forecast, table: Sequence[Outlook], seat: int, legal: Sequence[Action]) -> list[Move]:
    """All but the effects that may be used first, best first. `table` has every seat's outlook."""
    player = forecast.state.players[seat]
    kept = (player.keep,) if player.keep else ()
    sent = tuple(card for card in player.hand if card not in kept)
    kinds, moves = set(map(type, legal)), []
    if Pick in kinds:
        best = {card: _valued(forecast, table, seat, card)[:SLOTS_TRIED] for card in player.hand}
        for play, keep in permutations(player.hand, 2):
            sent = tuple(card for card in player.hand if card not in (play, keep))
            # The kept card may be bettered by one that arrives, so only some of its worth counts.
            kept_worth = 0.4 * (best[keep][0][0] - max(each[0][0] for each in best.values())) * bool(sent)
            moves += [Move(Pick(play, keep), each, value + kept_worth, (keep,), sent) for value, each in best[play]]
    elif Place in kinds and player.building:
        options = _valued(forecast, table, seat, player.building.id)
        moves = [Move(Place(SLOTS[each.slot]), each, value, kept, sent) for value, each in options]
    else:
        for action in legal:
            if not isinstance(action, Use):
                value, outlook = after_action(forecast, table, player, action)
                moves.append(Move(action, outlook, value, kept, sent))
    return sorted(moves, key=lambda move: -move.value)


def effect_to_use(forecast: Forecast, table: Sequence[Outlook], seat: int, legal: Sequence[Action]) -> Use | None:
    """An effect waits until it gains something, or until the last window. A rally waits for its Clash's window."""
    state, player = forecast.state, forecast.state.players[seat]
    last_chance = len(state.fought) == len(state.clashes)
    for action in legal:
        if isinstance(action, Use) and (effect := player.projects[action.project].card.effect):
            if effect.verb == "victory" or (last_chance and effect.verb == "token"):
                return action
            if Pass() in legal or effect.verb == "repair":
                gain = after_action(forecast, table, player, action)[0] - lead(forecast, table, seat)
                if gain > _PATIENCE:
                    return action
    return None


def after_action(forecast: Forecast, table: Sequence[Outlook], player: Player, action: Action) -> tuple[float, Outlook]:
    """The lead and the outlook after an action that is not a pick or a placement, and after its best target."""
    trial = player.copy()
    trial.act(action, [])
    if trial.target:
        targets = map(parse_action, trial.waiting_actions())
        return max((after_action(forecast, table, trial, target) for target in targets), key=lambda each: each[0])
    outlook = forecast.outlook(trial)
    return lead(forecast, replaced(table, player.seat, outlook), player.seat), outlook


def lead(forecast: Forecast, table: Sequence[Outlook], seat: int) -> float:
    """In points, over the average rival."""
    totals = [total_points(row, stage_of(table)) for row in features(forecast, table)]
    return totals.pop(seat) - sum(totals) / len(totals)


def replaced(table: Sequence[Outlook], seat: int, outlook: Outlook) -> list[Outlook]:
    return [*table[:seat], outlook, *table[seat + 1 :]]


def _valued(forecast: Forecast, table: Sequence[Outlook], seat: int, card: str) -> list[tuple[float, Outlook]]:
    options = forecast.options(table[seat], card)
    return sorted(zip(option_values(forecast, options, table, seat), options, strict=True), key=lambda each: -each[0])
