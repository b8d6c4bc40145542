"""Settling by the learned value: each clan gives the other the site that leaves itself the best chance."""

from tablee.bots.fondations.learned.features import groups
from tablee.bots.fondations.learned.model import Clan
from tablee.bots.fondations.learned.value import network
from tablee.bots.fondations.war_model import PEACE, territory
from tablee.games.fondations.actions import Settle
from tablee.games.fondations.state import FondationsState
from tablee.games.fondations.state_data import CITY


def settlings(state: FondationsState) -> dict[str, float]:
    """For each legal action, the log odds that its player wins."""
    position, log_odds = state.position, network().log_odds
    sites = range(len(position.board.sites))

    def clan(seat: int, site: int) -> Clan:
        land = territory(position.board, position.house_rules, ((site, CITY),), PEACE)
        return (), (), land, site, 0, state.building_wait(seat)

    def answers(second: int) -> dict[int, float]:
        """For the second seat, by the site that it gives the first."""
        return {first: -log_odds(groups((clan(0, first), clan(1, second)))) for first in sites if first != second}

    given = position.founders[1]
    values = {site: -max(answers(site).values()) for site in sites} if given is None else answers(given)
    return {Settle(position.board.sites[site]).text: worth for site, worth in values.items()}
