"""A full state from a view, with the secrets drawn at random."""

from random import Random

from tablee.games.mu.city_geometry import LINES
from tablee.games.mu.json_types import MuView, OwnView
from tablee.games.mu.player import Passed, Player
from tablee.games.mu.read_view import read_cards, read_player
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee.games.mu.setup import Catalogue
from tablee.games.mu.state import MuState
from tablee.games.mu.state_data import LATEST_RULES


def imagine(view: MuView, rng: Random, cards: Catalogue | None = None) -> MuState:
    """A search that imagines one view many times may pass its cards, already read."""
    cards = cards or read_cards(view["cards"])
    players = [read_player(seat, shown, cards) for seat, shown in enumerate(view["players"])]
    buildings = rng.sample(view["unseen"]["buildings"], len(view["unseen"]["buildings"]))
    projects = rng.sample(view["unseen"]["projects"], len(view["unseen"]["projects"]))
    if view["seat"] is not None and view["own"] is not None:
        viewer = players[view["seat"]]
        _restore_own_cards(viewer, view["own"])
        _follow_passed_cards(viewer, players, view, rng)
    _fill_rival_hands(players, view, projects if view["round"] == PROJECT_ROUND else buildings, rng)
    known = [clash["line"] for clash in view["clashes"]]
    hidden = [line for line in LINES if line not in known]
    rng.shuffle(hidden)
    state = MuState(cards, players, tuple(buildings), tuple(line or hidden.pop() for line in known), LATEST_RULES)
    state.phase, state.round, state.pick = view["phase"], view["round"], view["pick"]
    state.fought = tuple(tuple(clash["forces"]) for clash in view["clashes"] if clash["forces"])
    state.refresh_legal()
    return state


def _restore_own_cards(player: Player, own: OwnView) -> None:
    player.hand, player.play, player.keep = tuple(own["hand"]), own["play"], own["keep"]
    player.passed = tuple(Passed(each["round"], each["pick"], tuple(each["cards"])) for each in own["passed"])
    player.discarded = tuple(own["discarded"])


def _follow_passed_cards(viewer: Player, players: list[Player], view: MuView, rng: Random) -> None:
    """Put the cards that the viewer passed this round, and that nobody has played, in the hands that can hold them."""
    neighbour, beyond = (players[(viewer.seat + steps * view["direction"]) % len(players)] for steps in (1, 2))
    passes = [passed.cards for passed in viewer.passed if passed.round == view["round"]]
    if not passes or not viewer.hand:
        return
    placed = {*viewer.hand, *neighbour.projects}
    placed.update(card.id for card in (*neighbour.city.slots, neighbour.building) if card is not None)
    neighbour.hand = tuple(card for card in passes[-1] if card not in placed)
    if len(passes) == 2:
        # Of the first pass, the neighbour has kept at most one card, and passed on at most one.
        unplayed = [card for card in passes[0] if card not in placed]
        holders = [neighbour] if beyond is viewer else rng.sample([neighbour, beyond], 2)
        for card, holder in zip(unplayed, holders, strict=False):
            holder.hand += (card,)


def _fill_rival_hands(players: list[Player], view: MuView, pool: list[str], rng: Random) -> None:
    """Take the missing cards from the pool, and guess the picks that have been made."""
    for player, shown in zip(players, view["players"], strict=True):
        if player.seat != view["seat"]:
            player.hand += tuple(pool.pop() for _ in range(shown["hand_size"] - len(player.hand)))
            if shown["picked"]:
                player.play, player.keep = rng.sample(player.hand, 2)
            elif view["phase"] == "place" and player.hand:
                player.keep = rng.choice(player.hand)
