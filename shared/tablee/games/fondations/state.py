"""The flow of a game of Fondations: laying, settling, turns and the end."""

from typing import Literal, Self

from tablee.engine.errors import illegal
from tablee.engine.game import Result
from tablee.engine.json_types import Event, View
from tablee.games.fondations import legal
from tablee.games.fondations.board import SITES, Board, board_of
from tablee.games.fondations.deeds import DEEDS
from tablee.games.fondations.ending import blocked, outright
from tablee.games.fondations.legal import POINTS, STEPS
from tablee.games.fondations.position import CITY, Position
from tablee.games.fondations.view import build_view

Phase = Literal["lay", "settle", "births", "movement", "actions", "over"]


class FondationsState:
    """All but the position is immutable, so a copy shares it."""

    def __init__(self, board: Board) -> None:
        self.position = Position(board)
        self.phase: Phase = "lay" if len(board.sites) < SITES else "settle"
        self.player = 0
        self.turn = 0
        self.steps = 0
        self.points = 0
        self.to_bear: tuple[int, ...] = ()
        # True until the turn's first action.
        self.opening = False
        # Whether a tier was built or destroyed in this turn.
        self.progress = False
        self.quiet_turns = 0
        self.repeats = 0
        # The position at the start of each turn.
        self.history: tuple[bytes, ...] = ()
        self.ending: Result | None = None
        self._undoer: int | None = None
        self._legal: list[str] | None = None

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__.copy()
        twin.position = self.position.copy()
        return twin

    def to_act(self) -> list[int]:
        return [] if self.ending else [self.player]

    def legal(self, seat: int) -> list[str]:
        return self._listed()[:] if type(seat) is int and seat == self.player else []

    def secret(self, seat: int) -> bool:
        return False

    def can_undo(self, seat: int) -> bool:
        return self._undoer is not None and seat == self._undoer

    def view(self, seat: int | None) -> View:
        return build_view(self, seat)

    def result(self) -> Result | None:
        ending = self.ending
        return ending and Result(ending.scores[:], ending.winners[:], ending.reason)

    def apply(self, seat: int, action: str) -> list[Event]:
        if type(seat) is not int or seat != self.player or action not in self._listed():
            raise illegal(seat, action, self.to_act())
        return self.play(action)

    def play(self, action: str) -> list[Event]:
        """Apply an action that is known to be legal. Searches call this, to list no actions on the way."""
        self._legal, self._undoer, self.opening = None, self.player, False
        if action == "end":
            return self._end_turn()
        words = action.split()
        if words[0] == "move":
            return self._move(words[1], words[2], words[3])
        verb = words.pop(0)
        if verb == "birth":
            return self._bear("unit", *words)
        if verb == "muster":
            return self._bear("army", *words)
        if verb == "lay":
            return self._lay(*words)
        if verb == "settle":
            return self._settle(*words)
        return self._act(verb, words)

    def begin_turn(self) -> list[Event]:
        key = self.position.key(self.player)
        self.history += (key,)
        self.repeats = self.history.count(key)
        if ending := blocked(self.position, self.repeats, self.quiet_turns, self.turn):
            return [self._finish(ending)]
        self.steps, self.points, self.opening, self._legal = STEPS, POINTS, True, None
        self._await_births(self.position.cities(self.player))
        return [{"type": "turn", "seat": self.player, "turn": self.turn}]

    def _listed(self) -> list[str]:
        if self._legal is None:
            self._legal = self._list()
        return self._legal

    def _list(self) -> list[str]:
        position, seat, phase = self.position, self.player, self.phase
        if phase == "movement" or phase == "actions":
            found = legal.moves(position, seat) if self.steps else []
            if self.points:
                found += legal.actions(position, seat, self.points)
            found.append("end")
        elif phase == "births":
            found = legal.births(position, self.to_bear)
        elif phase == "settle":
            sites = enumerate(position.board.sites)
            return [f"settle {name}" for site, name in sites if site not in position.founders]
        else:
            return position.board.lays() if phase == "lay" else []
        return found + legal.musters(position, seat) if self.opening else found

    def _lay(self, site: str) -> list[Event]:
        seat, board = self.player, board_of((*self.position.board.sites, site))
        self.position, self.player = Position(board), 1 - seat
        if len(board.sites) == SITES:
            self.phase, self.player = "settle", 0
        return [{"type": "laid", "seat": seat, "site": site}]

    def _settle(self, name: str) -> list[Event]:
        seat, owner, site = self.player, 1 - self.player, self.position.board.site[name]
        self.position.tiers[owner][site] = CITY
        self.position.founders[owner] = site
        self.player = owner
        events: list[Event] = [{"type": "settled", "seat": seat, "owner": owner, "site": name}]
        return events + self.begin_turn() if owner == 0 else events

    def _await_births(self, cities: list[int]) -> None:
        position = self.position
        self.to_bear = tuple(filter(position.has_room, cities)) if cities and position.unit_stock(self.player) else ()
        self.phase = "births" if self.to_bear else "movement"

    def _bear(self, piece: str, site: str, corner: str) -> list[Event]:
        """A birth, or the muster that stands for them all."""
        board = self.position.board
        self.position.add(self.player, piece, board.corner[corner])
        self._await_births([city for city in self.to_bear if city != board.site[site]] if piece == "unit" else [])
        return [{"type": "born", "seat": self.player, "site": site, "corner": corner, "piece": piece}]

    def _move(self, piece: str, start: str, to: str) -> list[Event]:
        position, seat = self.position, self.player
        if piece == "founder":
            position.founders[seat] = position.board.site[to]
        else:
            position.step(seat, piece, position.board.corner[start], position.board.corner[to])
        self.steps -= 1
        if not self.steps:
            self.phase = "actions"
        return [{"type": "moved", "seat": seat, "piece": piece, "from": start, "to": to}]

    def _act(self, verb: str, words: list[str]) -> list[Event]:
        cost, deed = DEEDS[verb]
        self.phase, self.steps, self.points = "actions", 0, self.points - cost
        events = deed(self.position, self.player, *words)
        if verb in ("found", "upgrade", "siege"):
            self.progress, self.quiet_turns = True, 0
        if ending := outright(self.position, self.player):
            events.append(self._finish(ending))
        return events

    def _end_turn(self) -> list[Event]:
        self.quiet_turns += not self.progress
        self.turn += 1
        self.player, self.progress, self._undoer = 1 - self.player, False, None
        return self.begin_turn()

    def _finish(self, ending: Result) -> Event:
        self.ending, self.phase, self._undoer = ending, "over", None
        self.steps, self.points, self.to_bear = 0, 0, ()
        return {"type": "ended", "reason": ending.reason, "winners": ending.winners[:]}
