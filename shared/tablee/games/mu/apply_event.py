"""How each event changes a view.

No event tells who is to act, or that a window has opened before a face-up Clash or the Harvest.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tablee.engine.json_types import ignore_unknown
from tablee.games.mu.city_geometry import SLOT
from tablee.games.mu.json_types import (
    ClashEvent,
    DealtEvent,
    DiscardedEvent,
    MuEvent,
    MuView,
    PassedEvent,
    PickedEvent,
    RevealedEvent,
    TurnedUpEvent,
)
from tablee.games.mu.player import Player, without
from tablee.games.mu.read_view import read_player, read_some_cards, read_source
from tablee.games.mu.schedule import PROJECT_ROUND, direction
from tablee.games.mu.setup import HAND
from tablee.games.mu.view import player_view


def apply_event(view: MuView, event: MuEvent) -> None:
    match event["type"]:
        case "dealt":
            _deal(view, event)
        case "picked":
            _pick(view, event)
        case "revealed":
            _reveal(view, event)
        case "discarded":
            _discard(view, event)
        case "passed":
            _pass_cards(view, event)
        case "built":
            with _changing(view, event["seat"]) as player:
                player.city.slots[SLOT[event["slot"]]], player.building = player.building, None
        case "source":
            with _changing(view, event["seat"]) as player:
                player.city.sources += (read_source(event),)
                player.tokens += (event["symbol"],)
        case "market":
            view["players"][event["seat"]]["tokens"].append(event["symbol"])
        case "token":
            with _changing(view, event["seat"]) as player:
                id, symbol = event["project"], event["symbol"]
                player.tokens = without(player.tokens, symbol)
                player.projects[id] = player.projects[id].with_token(event["index"], symbol)
        case "token_lost":
            view["players"][event["seat"]]["tokens"].remove(event["symbol"])
        case "completed":
            # Its last token has already been counted.
            pass
        case "effect":
            with _changing(view, event["seat"]) as player:
                player.use_effect(event["project"])
        case "mended":
            with _changing(view, event["seat"]) as player:
                player.mend(event["line"])
        case "repaired":
            with _changing(view, event["seat"]) as player:
                player.repair(SLOT[event["slot"]])
        case "window_closed":
            view["players"][event["seat"]]["window"] = False
        case "turned_up":
            _turn_up(view, event)
        case "clash":
            _clash(view, event)
        case "damaged":
            with _changing(view, event["seat"]) as player:
                player.city.damage(SLOT[event["slot"]])
        case "harvest":
            view["phase"], view["to_act"] = "over", []
            _set_windows(view, False)
        case _:
            ignore_unknown(event)


@contextmanager
def _changing(view: MuView, seat: int) -> Iterator[Player]:
    """The seat as a `Player` for the rules to change. It is written back with its Force and its score counted again."""
    before = view["players"][seat]
    ids = [*before["city"].values(), *(project["id"] for project in before["projects"])]
    if before["building"]:
        ids.append(before["building"])
    player = read_player(seat, before, read_some_cards(view["cards"], ids))
    yield player
    view["players"][seat] = {**player_view(player), "hand_size": before["hand_size"], "picked": before["picked"]}


def _deal(view: MuView, event: DealtEvent) -> None:
    view["phase"], view["round"], view["pick"] = "pick", event["round"], 0
    view["direction"] = direction(event["round"])
    for player in view["players"]:
        player["hand_size"] = HAND
    if (own := view["own"]) and "cards" in event:
        own["hand"] = list(event["cards"])
        _mark_seen(view, event["cards"])


def _pick(view: MuView, event: PickedEvent) -> None:
    view["players"][event["seat"]]["picked"] = True
    if (own := view["own"]) and "play" in event:
        own["play"], own["keep"] = event["play"], event["keep"]


def _reveal(view: MuView, event: RevealedEvent) -> None:
    view["phase"] = "place"
    for player, id in zip(view["players"], event["cards"], strict=True):
        player["picked"] = False
        player["hand_size"] -= 1
        if view["round"] == PROJECT_ROUND:
            slots = view["cards"]["projects"][id]["slots"]
            player["projects"].append({"id": id, "tokens": [None] * len(slots), "used": False})
        else:
            player["building"] = id
    if own := view["own"]:
        own["hand"], own["play"] = [id for id in own["hand"] if id not in event["cards"]], None
    _mark_seen(view, event["cards"])


def _discard(view: MuView, event: DiscardedEvent) -> None:
    for player in view["players"]:
        player["hand_size"] = 0
    if (own := view["own"]) and "card" in event:
        own["discarded"].append(event["card"])
        own["hand"], own["keep"] = [], None


def _pass_cards(view: MuView, event: PassedEvent) -> None:
    if (own := view["own"]) and "sent" in event:
        own["passed"].append({"round": view["round"], "pick": view["pick"], "cards": list(event["sent"])})
        kept = [id for id in own["hand"] if id not in event["sent"]]
        own["hand"], own["keep"] = kept + event["received"], None
        _mark_seen(view, event["received"])
    view["phase"] = "pick"
    view["pick"] += 1


def _turn_up(view: MuView, event: TurnedUpEvent) -> None:
    view["clashes"][event["clash"]]["line"] = event["line"]
    view["phase"] = "window"
    _set_windows(view, True)


def _clash(view: MuView, event: ClashEvent) -> None:
    view["clashes"][event["clash"]]["forces"] = list(event["forces"])
    view["phase"] = "destroy"
    for seat in range(len(view["players"])):
        with _changing(view, seat) as player:
            player.end_clash(event["line"], seat in event["winners"], seat in event["losers"])


def _set_windows(view: MuView, is_open: bool) -> None:
    for player in view["players"]:
        player["window"] = is_open


def _mark_seen(view: MuView, ids: Sequence[str]) -> None:
    unseen = view["unseen"]
    unseen["buildings"] = [id for id in unseen["buildings"] if id not in ids]
    unseen["projects"] = [id for id in unseen["projects"] if id not in ids]
