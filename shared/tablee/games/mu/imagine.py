"""A full state from a view, with the secrets drawn at random."""

from random import Random

import msgspec

from tablee.engine.game import Json
from tablee.engine.json_types import View
from tablee.games.mu.board import LINES, NEIGHBOURS, SIDES, SLOT
from tablee.games.mu.cards import Rim
from tablee.games.mu.city import City, Source
from tablee.games.mu.player import Passed, Player
from tablee.games.mu.project import OwnedProject
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee.games.mu.setup import Catalogue
from tablee.games.mu.state import MuState


def imagine(view: View, rng: Random, cards: Catalogue | None = None) -> MuState:
    """A search that imagines one view many times may pass its cards, already read."""
    cards = cards or msgspec.convert(view["cards"], Catalogue)
    players = [_open_player(seat, shown, cards) for seat, shown in enumerate(view["players"])]
    buildings = rng.sample(view["unseen"]["buildings"], len(view["unseen"]["buildings"]))
    projects = rng.sample(view["unseen"]["projects"], len(view["unseen"]["projects"]))
    if view["seat"] is not None:
        _remember(players[view["seat"]], view["own"])
        _follow_passed_cards(players, view, rng)
    pool = projects if view["round"] == PROJECT_ROUND else buildings
    for player, shown in zip(players, view["players"], strict=True):
        if player.seat != view["seat"]:
            player.hand += tuple(pool.pop() for _ in range(shown["hand_size"] - len(player.hand)))
            if shown["picked"]:
                player.play, player.keep = rng.sample(player.hand, 2)
            elif view["phase"] == "place" and player.hand:
                player.keep = rng.choice(player.hand)
    known = [clash["line"] for clash in view["clashes"]]
    hidden = [line for line in LINES if line not in known]
    rng.shuffle(hidden)
    state = MuState(cards, players, tuple(buildings), tuple(line or hidden.pop() for line in known))
    state.phase, state.round, state.pick = view["phase"], view["round"], view["pick"]
    state.fought = tuple(tuple(clash["forces"]) for clash in view["clashes"] if clash["forces"])
    state.list_actions()
    return state


def _open_player(seat: int, shown: Json, cards: Catalogue) -> Player:
    city = City(msgspec.convert(shown["rim"], Rim))
    for slot, id in shown["city"].items():
        city.slots[SLOT[slot]] = cards.buildings[id]
    for source in shown["sources"]:
        slot, side = SLOT[source["slot"]], SIDES.index(source["side"])
        city.sources += (Source(source["symbol"], slot, side, NEIGHBOURS[slot][side]),)
    city.damaged = tuple(SLOT[slot] for slot in shown["damaged"])
    city.markers = tuple(shown["markers"])
    projects = {
        each["id"]: OwnedProject(cards.projects[each["id"]], tuple(each["tokens"]), each["used"])
        for each in shown["projects"]
    }
    player = Player(seat, city, projects)
    player.victories, player.rally = shown["victories"], shown["rally"]
    player.building = cards.buildings[shown["building"]] if shown["building"] else None
    player.tokens, player.target, player.window = tuple(shown["tokens"]), shown["target"], shown["window"]
    return player


def _remember(player: Player, own: Json) -> None:
    player.hand, player.play, player.keep = tuple(own["hand"]), own["play"], own["keep"]
    player.passed = tuple(Passed(each["round"], each["pick"], tuple(each["cards"])) for each in own["passed"])
    player.discarded = tuple(own["discarded"])


def _follow_passed_cards(players: list[Player], view: View, rng: Random) -> None:
    """Put the cards that the seat passed this round, and that nobody has played, in the hands that can hold them."""
    me = players[view["seat"]]
    neighbour, beyond = (players[(me.seat + steps * view["direction"]) % len(players)] for steps in (1, 2))
    passes = [passed.cards for passed in me.passed if passed.round == view["round"]]
    if not passes or not me.hand:
        return
    placed = {*me.hand, *neighbour.projects}
    placed.update(card.id for card in (*neighbour.city.slots, neighbour.building) if card is not None)
    neighbour.hand = tuple(card for card in passes[-1] if card not in placed)
    if len(passes) == 2:
        # Of the first pass, the neighbour has kept at most one card, and passed on at most one.
        travelling = [card for card in passes[0] if card not in placed]
        holders = [neighbour] if beyond is me else rng.sample([neighbour, beyond], 2)
        for card, holder in zip(travelling, holders, strict=False):
            holder.hand += (card,)
