"""Who has won what this evening."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from tablee.protocol.server_messages import FinishedGame
from tablee.system.spreadsheet import to_csv
from tablee_client import language
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, alphabetical
from tablee_client.network.namesakes import Namesakes


@dataclass
class Standing:
    name: str
    rank: int = 0
    played: int = 0
    # By game.
    wins: Counter[str] = field(default_factory=Counter)


def standings(games: Iterable[FinishedGame], namesakes: Namesakes) -> list[Standing]:
    """By wins, then by fewer games. Bots are left out, and so are games whose secrets were in a record."""
    rows: dict[tuple[int, str], Standing] = {}
    for game in games:
        for seat, (person, name) in enumerate(zip(game["people"], game["seats"], strict=True)):
            if person is not None and not game["from_record"]:
                namesakes.label(name, person)
                # Several people may share a window.
                row = rows.setdefault((person, name), Standing(name))
                row.played += 1
                row.wins[game["game"]] += seat in game["winners"] and seat not in game["resigned"]
    for (person, name), row in rows.items():
        row.name = namesakes.label(name, person)
    for row in rows.values():
        row.rank = 1 + sum(_merit(other) > _merit(row) for other in rows.values())
    return sorted(rows.values(), key=lambda row: (row.rank, alphabetical(row.name)))


def standings_csv(rows: list[Standing]) -> bytes:
    header = [_("Rank"), _("Name"), _("Wins"), _("Games"), *(_(each.title) for each in DESCRIPTORS.values())]
    body: list[list[str | int]] = [
        [row.rank, row.name, row.wins.total(), row.played, *(row.wins[game] for game in DESCRIPTORS)] for row in rows
    ]
    # A French spreadsheet expects semicolons.
    return to_csv([header, *body], ";" if language.current() == "fr" else ",")


def _merit(row: Standing) -> tuple[int, int]:
    wins = row.wins.total()
    return wins, -row.played if wins else 0
