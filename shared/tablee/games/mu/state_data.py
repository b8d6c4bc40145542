"""Where a game of Mū stands. The rules that move it on are in `state`."""

from tablee.games.mu.city_geometry import Line
from tablee.games.mu.json_types import Phase
from tablee.games.mu.player import Player
from tablee.games.mu.schedule import FACE_DOWN, PROJECT_ROUND
from tablee.games.mu.setup import Catalogue

LATEST_RULES = 1


class Position:
    def __init__(
        self, cards: Catalogue, players: list[Player], deck: tuple[str, ...], clashes: tuple[Line, ...], rules: int
    ) -> None:
        # The revision of the rules that this game is played under.
        self.rules = rules
        self.cards = cards
        self.players = players
        # The cards still to deal, top first: the Projects of the first round lie on the Buildings.
        self.deck = deck
        self.clashes = clashes
        self.phase: Phase = "pick"
        self.round = PROJECT_ROUND
        self.pick = 0
        # For each Clash fought, every seat's Force.
        self.fought: tuple[tuple[int, ...], ...] = ()

    def is_face_up(self, clash: int) -> bool:
        """A face-down Clash is turned up as the window before it opens."""
        fought = len(self.fought)
        return clash not in FACE_DOWN or clash < fought or (clash == fought and self.phase == "window")
