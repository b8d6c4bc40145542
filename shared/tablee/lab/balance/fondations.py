"""The balance of Fondations: the first seat's share on each map, and how games end."""

from collections.abc import Iterator

from tablee import Record
from tablee.games.fondations.actions import Found, parse_action
from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.maps import OWN, RANDOM, maps
from tablee.games.fondations.setup import read_setup
from tablee.lab.balance import Observation


def observe(record: Record) -> Iterator[Observation]:
    result = record.replay().result()
    assert result is not None
    setup = read_setup(record.setup)
    unnamed = OWN if len(setup.board.sites) == 1 else RANDOM
    group = f"Map: {next((name for name, each in maps().items() if each.sites == setup.board.sites), unnamed)}"
    founders = [seat for seat, action in record.actions if isinstance(parse_action(action), Found)]
    # The first city is settled, and not founded.
    third_city = sum(founders.count(seat) >= 2 for seat in result.winners) / len(result.winners)
    balanced = any(setup.house_rules)
    yield Observation(group, "First seat wins", (0 in result.winners) / len(result.winners), 0.4, 0.6)
    yield Observation(group, "Ends by conquest", result.reason == "conquest", 0 if balanced else 0.5)
    yield Observation(group, "Ends by conquest or slaying", result.reason in OUTRIGHT_REASONS, 0.8 if balanced else 0.5)
    yield Observation(group, "Winner founded a third city", third_city, 0.5 if balanced else 0)
    yield Observation(group, "Shared win", len(result.winners) > 1)
