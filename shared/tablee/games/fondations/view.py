"""The parts of a view that show the position. Fondations has no secrets."""

from itertools import compress

from tablee.games.fondations.json_types import CityView, ClanView, CornerCounts, FondationsView
from tablee.games.fondations.state_data import CAPITAL, CITADEL, CITY, Position


def cities_view(position: Position) -> dict[str, CityView]:
    sites, tiers = position.board.sites, position.tiers
    return {sites[site]: {"seat": seat, "tier": tiers[seat][site]} for seat in (0, 1) for site in position.cities(seat)}


def corners_view(position: Position) -> dict[str, CornerCounts]:
    corners, units, armies = position.board.corners, position.units, position.armies
    return {
        corners[corner]: [[units[0][corner], armies[0][corner]], [units[1][corner], armies[1][corner]]]
        for corner in compress(range(len(corners)), position.occupancy)
    }


def clan_view(position: Position, seat: int) -> ClanView:
    founder = position.founders[seat]
    return {
        "founder": None if founder is None else position.board.sites[founder],
        "war": position.war[seat],
        "stock": {
            "unit": position.unit_stock(seat),
            "army": position.army_stock(seat),
            "city": position.tier_stock(seat, CITY),
            "citadel": position.tier_stock(seat, CITADEL),
            "capital": position.tier_stock(seat, CAPITAL),
        },
        "score": position.score(seat),
    }


def add_house_rules(view: FondationsView, position: Position) -> None:
    """The fields that only a game with house rules has."""
    view["house_rules"] = position.house_rules.to_json()
    view["resting"] = None if position.resting is None else position.board.corners[position.resting]
    for seat, clan in enumerate(view["players"]):
        clan["muster_barred"] = position.barred == seat
