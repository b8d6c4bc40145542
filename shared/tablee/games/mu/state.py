"""The flow of a game of Mū: drafts, placements, windows and Clashes."""

from itertools import compress
from typing import Self

from tablee.engine.errors import illegal
from tablee.engine.game import Result
from tablee.engine.undo import UndoHistory, can_take_back
from tablee.games.mu.actions import DESTROY, PASS, Pick, parse_action, write_picks
from tablee.games.mu.city_geometry import Line
from tablee.games.mu.harvest import final_result, harvest
from tablee.games.mu.json_types import MuEvent, MuView
from tablee.games.mu.player import Passed, Player, without
from tablee.games.mu.project import new_project
from tablee.games.mu.schedule import CLASH_ROUND, FACE_DOWN, PROJECT_ROUND, clash_outcome, direction
from tablee.games.mu.setup import CLASHES, HAND, PICKS, Catalogue
from tablee.games.mu.state_data import Position
from tablee.games.mu.view import build_view, harvest_view


class MuState(Position):
    """A step lasts until no seat has a legal action left; then `_begin_next_step` opens the next."""

    def __init__(
        self, cards: Catalogue, players: list[Player], deck: tuple[str, ...], clashes: tuple[Line, ...], rules: int
    ) -> None:
        super().__init__(cards, players, deck, clashes, rules)
        self._seats = tuple(range(len(players)))
        self._legal: list[list[str]] = [[] for _ in players]
        self._step = 0
        self._undo_history: UndoHistory = ()

    def copy(self) -> Self:
        new = object.__new__(type(self))
        new.__dict__.update(self.__dict__)
        new.players = [player.copy() for player in self.players]
        new._legal = self._legal[:]
        return new

    def to_act(self) -> list[int]:
        """The seats that have a legal action."""
        return [*compress(self._seats, self._legal)]

    def legal(self, seat: int) -> list[str]:
        return self._legal[seat][:] if type(seat) is int and seat in self._seats else []

    def secret(self, seat: int) -> bool:
        # A seat's picks are listed before its other actions.
        return self.phase == "pick" and bool(legal := self.legal(seat)) and isinstance(parse_action(legal[0]), Pick)

    def can_undo(self, seat: int) -> bool:
        return can_take_back(self._undo_history, seat)

    def view(self, seat: int | None) -> MuView:
        return build_view(self, self.to_act(), seat)

    def player_versions(self) -> list[tuple[int, int]]:
        """The step, and how often each player has acted in it. Within a step, only its own actions change a player."""
        return [(self._step, self._undo_history.count((seat, self._step))) for seat in self._seats]

    def result(self) -> Result | None:
        return final_result(self.players) if self.phase == "over" else None

    def apply(self, seat: int, action: str) -> list[MuEvent]:
        if type(seat) is not int or seat not in self._seats or action not in self._legal[seat]:
            raise illegal(seat, action, self.to_act())
        player = self.players[seat]
        events: list[MuEvent] = []
        player.act(parse_action(action), events)
        self._undo_history += ((seat, self._step),)
        self._legal[seat] = self._list_actions(player)
        while not any(self._legal) and self.phase != "over":
            self._begin_next_step(events)
            self._step += 1
            self._legal = [*map(self._list_actions, self.players)]
        return events

    def refresh_legal(self) -> None:
        """Work out what is legal, after a change that was not made by `apply`."""
        for player in self.players:
            player.rebuild_caches()
        self._legal = [*map(self._list_actions, self.players)]

    def deal_hands(self, events: list[MuEvent]) -> None:
        for player in self.players:
            player.hand, self.deck = self.deck[:HAND], self.deck[HAND:]
        self.phase, self.pick, self._undo_history = "pick", 0, ()
        hands = {str(player.seat): {"cards": list(player.hand)} for player in self.players}
        events.append({"type": "dealt", "round": self.round, "private": hands})

    def _list_actions(self, player: Player) -> list[str]:
        if player.target or player.tokens:
            return player.waiting_actions()
        phase = self.phase
        if phase == "pick" and player.play is None:
            actions = write_picks(player.hand)
        elif phase == "place" and player.building:
            actions = player.place_actions()
        elif phase == "window" and player.window and player.anytime_effects:
            uses = player.use_actions(len(self.fought) < CLASHES)
            return [*uses, PASS] if uses else []
        elif phase == "destroy" and player.city.markers:
            return [DESTROY[slot] for slot in player.city.crossed_slots()]
        else:
            return []
        return actions + player.use_actions(len(self.fought) < CLASHES) if player.anytime_effects else actions

    def _begin_next_step(self, events: list[MuEvent]) -> None:
        """Each pick is revealed, placed and passed on. A window comes before each Clash, and before the Harvest."""
        fought = len(self.fought)
        if self.phase == "pick":
            self._reveal(events)
        elif self.phase == "place" and self.pick < PICKS - 1:
            self._pass_cards(events)
        elif self.phase == "window" and fought < CLASHES:
            self._fight_clash(events)
        elif self.phase == "window":
            self._harvest(events)
        elif fought == CLASHES or CLASH_ROUND[fought] == self.round:
            # The Harvest comes next, or one of this round's Clashes.
            self._open_window(events)
        else:
            self.round += 1
            self.deal_hands(events)

    def _reveal(self, events: list[MuEvent]) -> None:
        played = []
        for player in self.players:
            card, player.play = player.play, None
            assert card is not None
            played.append(card)
            player.hand = without(player.hand, card)
            if self.round == PROJECT_ROUND:
                player.add_project(card, new_project(self.cards.projects[card]))
            else:
                player.building = self.cards.buildings[card]
        self.phase, self._undo_history = "place", ()
        events.append({"type": "revealed", "cards": played})
        if self.pick == PICKS - 1:
            self._discard_kept_cards(events)

    def _discard_kept_cards(self, events: list[MuEvent]) -> None:
        private = {str(player.seat): {"card": player.keep} for player in self.players}
        events.append({"type": "discarded", "private": private})
        for player in self.players:
            player.discarded += player.hand
            player.hand, player.keep = (), None

    def _pass_cards(self, events: list[MuEvent]) -> None:
        towards = direction(self.round)
        sent = [without(player.hand, player.keep) for player in self.players if player.keep is not None]
        private = {}
        for seat, player in enumerate(self.players):
            received = sent[(seat - towards) % len(sent)]
            assert player.keep is not None
            player.passed += (Passed(self.round, self.pick, sent[seat]),)
            player.hand, player.keep = (player.keep, *received), None
            private[str(seat)] = {"sent": [*sent[seat]], "received": [*received]}
        events.append({"type": "passed", "direction": towards, "count": len(sent[0]), "private": private})
        self.phase, self.pick, self._undo_history = "pick", self.pick + 1, ()

    def _open_window(self, events: list[MuEvent]) -> None:
        clash = len(self.fought)
        if clash in FACE_DOWN:
            events.append({"type": "turned_up", "clash": clash, "line": self.clashes[clash]})
            self._undo_history = ()
        self.phase = "window"
        for player in self.players:
            player.window = True

    def _fight_clash(self, events: list[MuEvent]) -> None:
        clash = len(self.fought)
        line = self.clashes[clash]
        forces = [player.city.force(line) + player.rally for player in self.players]
        winners, losers = clash_outcome(forces)
        events.append(
            {"type": "clash", "clash": clash, "line": line, "forces": forces, "winners": winners, "losers": losers}
        )
        self.fought += (tuple(forces),)
        self.phase = "destroy"
        for player in self.players:
            lost = player.seat in losers
            player.end_clash(line, player.seat in winners, lost)
            # With several crossed slots, the player chooses.
            if lost and len(crossed := player.city.crossed_slots()) == 1:
                player.destroy(crossed[0], events)

    def _harvest(self, events: list[MuEvent]) -> None:
        self.phase, self._undo_history = "over", ()
        for player in self.players:
            player.window = False
        events.append({"type": "harvest", "harvests": [harvest_view(harvest(player)) for player in self.players]})
