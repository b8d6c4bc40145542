"""The ladder's rivals. Each values its moves as `master` does before searching, adds its taste, and misjudges."""

from collections import defaultdict
from collections.abc import Sequence
from typing import ClassVar

from tablee.bots.base import Bot
from tablee.bots.mu.clash_forecast import force_of
from tablee.bots.mu.estimate import option_values
from tablee.bots.mu.master import MasterBot
from tablee.bots.mu.moves import Move, effect_to_use, main_moves
from tablee.bots.mu.round_search import RoundSearch
from tablee.bots.rivals import Rival
from tablee.games.mu.actions import Pick, parse_action
from tablee.games.mu.cards import Building
from tablee.games.mu.json_types import MuView
from tablee.games.mu.schedule import direction


class _Styled(Bot[MuView]):
    # In points: the spread of its errors about a card or a move.
    error: ClassVar[float]

    def choose(self, view: MuView, legal: Sequence[str], think_ms: int) -> str:
        if len(legal) == 1:
            return legal[0]
        search, actions = RoundSearch(view, self.rng), [*map(parse_action, legal)]
        if use := effect_to_use(search.forecast, search.table, search.seat, actions):
            return str(use)
        errors = defaultdict[object, float](lambda: self.rng.gauss(0, self.error))

        def worth(move: Move) -> float:
            if not isinstance(move.action, Pick):
                return move.value + errors[move.action]
            return move.value + errors[move.action.play] + errors[move.action.keep] / 2 + self.taste(search, move)

        return str(max(main_moves(search.forecast, search.table, search.seat, actions), key=worth).action)

    def taste(self, search: RoundSearch, move: Move) -> float:
        """What it adds to a pick, in points."""
        return self.likes(move.outlook.built[-1][1]) if move.outlook.built else 0.0

    def likes(self, building: Building) -> float:
        return 0.0


class Pip(_Styled):
    """Takes the Building with the most symbols on it."""

    error = 3.8

    def likes(self, building: Building) -> float:
        return 3 * sum(building.symbols.values())


class Bramble(_Styled):
    """Leaves the military Buildings to others."""

    error = 2.6

    def likes(self, building: Building) -> float:
        return -4 * (building.type == "military")


class Tusk(_Styled):
    """Takes Force, needed or not."""

    error = 1.9

    def likes(self, building: Building) -> float:
        return 2 * building.symbols.get("force", 0)


class Hazel(_Styled):
    """Hoards Food."""

    error = 1.5

    def likes(self, building: Building) -> float:
        return 1.5 * building.symbols.get("food", 0)


class Moss(_Styled):
    """Takes long Projects, and the Markets that fill them."""

    error = 1.15

    def taste(self, search: RoundSearch, move: Move) -> float:
        assert isinstance(move.action, Pick)
        project = search.state.cards.projects.get(move.action.play)
        return 0.4 * len(project.slots) if project else super().taste(search, move)

    def likes(self, building: Building) -> float:
        return 1.2 * bool(building.token)


class Vixen(_Styled):
    """Holds back the card that its neighbour needs most."""

    error = 0.9

    def taste(self, search: RoundSearch, move: Move) -> float:
        forecast, table = search.forecast, search.table
        rival = (search.seat + direction(search.state.round)) % len(table)
        options = [each for card in move.sent for each in forecast.options(table[rival], card)]
        return -0.8 * max(option_values(forecast, options, table, rival), default=0.0)


class Talon(_Styled):
    """Outdoes whoever leads, in the lines of the face-up Clashes."""

    error = 0.0

    def taste(self, search: RoundSearch, move: Move) -> float:
        rivals = [each for seat, each in enumerate(search.table) if seat != search.seat]
        leader = max(rivals, key=lambda each: each.value)
        lines = [clash.line_number for clash in search.forecast.clashes if clash.odds == 1]
        return 0.3 * sum(force_of(move.outlook.forces[n], False) > force_of(leader.forces[n], False) for n in lines)


RIVALS: dict[Rival, type[Bot[MuView]]] = {
    "pip": Pip,
    "bramble": Bramble,
    "tusk": Tusk,
    "hazel": Hazel,
    "moss": Moss,
    "vixen": Vixen,
    "talon": Talon,
    "sage": MasterBot,
}
