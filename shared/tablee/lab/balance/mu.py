"""What must be fair in Mū: seats, board faces, Projects and the three symbols."""

from collections.abc import Iterator

from tablee import Record
from tablee.games.mu.cards import SYMBOLS, Symbol
from tablee.games.mu.harvest import final_result, harvest
from tablee.games.mu.player import Player
from tablee.games.mu.setup import HAND, read_setup
from tablee.games.mu.state import MuState
from tablee.lab.balance import Observation
from tablee.packs.mu_cards import face_name

FAIR = 0.05
# How far from par a Project or a leading symbol may take its player.
DECISIVE = 0.10
SOMETIMES = 0.10


def observe(record: Record) -> Iterator[Observation]:
    state = record.replay()
    assert isinstance(state, MuState)
    players = state.players
    winners, par = final_result(players).winners, 1 / len(players)
    fair, not_decisive = (par - FAIR, par + FAIR), (par - DECISIVE, par + DECISIVE)
    setup = read_setup(len(players), record.setup)
    titles = {id: (card.name or {}).get("en", id) for id, card in state.cards.projects.items()}
    for card in setup.projects[: HAND * len(players)]:
        picked = any(card.id in player.projects for player in players)
        yield Observation("Project picked, when dealt", titles[card.id], picked, SOMETIMES)
    for player in players:
        won = (player.seat in winners) / len(winners)
        yield Observation("Wins by seat", f"seat {player.seat}", won, *fair)
        yield Observation("Wins by board face", face_name(player.city.rim), won, *fair)
        for symbol in leading_symbols(player, players):
            yield Observation("Wins by a city's leading symbol", symbol, won, *not_decisive)
        for id, project in player.projects.items():
            yield Observation("Project completed, when held", titles[id], project.complete, SOMETIMES)
            if any(card.id == id for card in setup.projects):
                yield Observation("Wins by Project held", titles[id], won, *not_decisive)
        count = harvest(player)
        yield Observation("Food", "cities that go short", count.food < count.need, SOMETIMES, 0.5)
        parts = {
            "fed": count.fed,
            "leftover": count.leftover,
            "faith": count.faith,
            "projects": count.projects,
            "victories": count.victories,
        }
        for part, points in parts.items():
            yield Observation("Parts of the score", part, points / max(1, count.score))


def leading_symbols(player: Player, table: list[Player]) -> list[Symbol]:
    """Those in which a city most outdoes the table's average, since some symbols are commoner than others."""
    leads = {each: sum(_symbol_count(player, each) - _symbol_count(other, each) for other in table) for each in SYMBOLS}
    return [symbol for symbol in SYMBOLS if leads[symbol] == max(leads.values())]


def _symbol_count(player: Player, symbol: Symbol) -> int:
    printed = sum(building.symbols.get(symbol, 0) for building in player.city.slots if building)
    return printed + sum(source.symbol == symbol for source in player.city.sources)
