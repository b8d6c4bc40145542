"""The balance of Fondations: the first seat's share on each map, and how games end."""

from collections.abc import Iterator

from tablee import Record
from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.maps import OWN, maps
from tablee.games.fondations.setup import read_setup
from tablee.lab.balance import Observation


def observe(record: Record) -> Iterator[Observation]:
    result = record.replay().result()
    assert result is not None
    sites = read_setup(record.setup).board.sites
    group = f"Map: {next((name for name, each in maps().items() if each.sites == sites), OWN)}"
    yield Observation(group, "First seat wins", (0 in result.winners) / len(result.winners), 0.4, 0.6)
    yield Observation(group, "Ends by conquest", result.reason == "conquest", 0.5)
    yield Observation(group, "Ends by conquest or slaying", result.reason in OUTRIGHT_REASONS, 0.5)
    yield Observation(group, "Shared win", len(result.winners) > 1)
