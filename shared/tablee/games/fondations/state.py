"""The flow of a game of Fondations: laying, settling, turns and the end."""

from typing import Self

from tablee.engine.errors import illegal
from tablee.engine.game import Result, check_viewer
from tablee.games.fondations import legal, point_actions
from tablee.games.fondations.actions import END, Birth, EndTurn, Lay, Muster, PointAction, Settle, Step, parse_action
from tablee.games.fondations.board import SITES, Board, board_of
from tablee.games.fondations.ending import QUIET_TURNS, REPEATS, TURNS, Ending, blocked, outright_win
from tablee.games.fondations.house_rules import NO_HOUSE_RULES, HouseRules, turns_to_wait
from tablee.games.fondations.json_types import (
    Born,
    Ended,
    FondationsEvent,
    FondationsView,
    Laid,
    Moved,
    Phase,
    PointEvent,
    Settled,
    TurnBegan,
    WarBegan,
)
from tablee.games.fondations.state_data import CAPITAL, CITY, Position
from tablee.games.fondations.view import add_house_rules, cities_view, clan_view, corners_view

LATEST_RULES = 1
# What a turn may spend.
STEPS = 4
POINTS = 4


class FondationsState:
    """All but the position is immutable, so a copy shares it."""

    def __init__(self, board: Board, rules: int = LATEST_RULES, house_rules: HouseRules = NO_HOUSE_RULES) -> None:
        self.rules = rules
        self.position = Position(board, house_rules)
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
        self.ending: Ending | None = None
        self._may_undo: int | None = None
        self._cached_legal: list[str] | None = None

    def copy(self) -> Self:
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__.copy()
        copy.position = self.position.copy()
        return copy

    def to_act(self) -> list[int]:
        return [] if self.ending else [self.player]

    def legal(self, seat: int) -> list[str]:
        return (self._cached_legal or self._list_legal())[:] if type(seat) is int and seat == self.player else []

    def allows(self, action: str) -> bool:
        """Whether the action is legal for the player."""
        return action in (self._cached_legal or self._list_legal())

    def building_wait(self, seat: int) -> int:
        """In how many more of its turns the seat may not found or upgrade, the present one included."""
        return turns_to_wait(seat, self.turn) if self.position.house_rules.late_start else 0

    def secret(self, seat: int) -> bool:
        return False

    def can_undo(self, seat: int) -> bool:
        return self._may_undo is not None and seat == self._may_undo

    def view(self, seat: int | None) -> FondationsView:
        check_viewer(seat, 2)
        position, sites, ending = self.position, self.position.board.sites, self.ending
        view: FondationsView = {
            "game": "fondations",
            "seat": seat,
            "phase": self.phase,
            "to_act": self.to_act(),
            "player": self.player,
            "turn": self.turn,
            "sites": list(sites),
            "cities": cities_view(position),
            "corners": corners_view(position),
            "players": [clan_view(position, 0), clan_view(position, 1)],
            "steps": self.steps,
            "points": self.points,
            "to_bear": [sites[site] for site in self.to_bear],
            "opening": self.opening,
            "progress": self.progress,
            "quiet_turns": self.quiet_turns,
            "repeats": self.repeats,
            "limits": {"quiet_turns": QUIET_TURNS, "turns": TURNS, "repeats": REPEATS},
            "ending": {"reason": ending.reason, "winners": list(ending.winners)} if ending else None,
        }
        if any(position.house_rules):
            add_house_rules(view, position)
        return view

    def result(self) -> Result | None:
        if self.ending is None:
            return None
        return Result([self.position.score(0), self.position.score(1)], list(self.ending.winners), self.ending.reason)

    def apply(self, seat: int, action: str) -> list[FondationsEvent]:
        if type(seat) is not int or seat != self.player or not self.allows(action):
            raise illegal(seat, action, self.to_act())
        return self.play(action)

    def play(self, text: str) -> list[FondationsEvent]:
        """Apply an action that is known to be legal. Searches call this, to list no actions on the way."""
        self._cached_legal, self._may_undo = None, self.player
        if self.opening:
            self.end_opening()
        action = parse_action(text)
        # Commonest first. A `match` on classes would cost playouts several per cent.
        if isinstance(action, Step):
            return [self.take_step(action)]
        if isinstance(action, EndTurn):
            self.end_turn()
            return [self.begin_turn_unless_blocked()]
        if isinstance(action, (Birth, Muster)):
            return [self.bear(action)]
        if isinstance(action, Lay):
            return [self.lay(action)]
        if isinstance(action, Settle):
            settled = self.settle(action)
            both_settled = None not in self.position.founders
            return [settled, self.begin_turn_unless_blocked()] if both_settled else [settled]
        event = self.spend_points(action)
        if event["type"] == "upgraded" and event["tier"] == CAPITAL:
            return [event, self.go_to_war()]
        if ending := outright_win(self.position, self.player):
            return [event, self.finish(ending)]
        return [event]

    # The rules, in the rulebook's order. None causes more than one event, so that `apply_event` can call them too.

    def lay(self, action: Lay) -> Laid:
        seat, board = self.player, board_of((*self.position.board.sites, action.site))
        self.position, self.player = Position(board, self.position.house_rules), 1 - seat
        if len(board.sites) == SITES:
            self.phase, self.player = "settle", 0
        return {"type": "laid", "seat": seat, "site": action.site}

    def settle(self, action: Settle) -> Settled:
        """Place the opponent's first city, with its founder on it."""
        seat, owner, site = self.player, 1 - self.player, self.position.board.site[action.site]
        self.position.tiers[owner][site] = CITY
        self.position.founders[owner] = site
        self.player = owner
        return {"type": "settled", "seat": seat, "owner": owner, "site": action.site}

    def begin_turn_unless_blocked(self) -> TurnBegan | Ended:
        key = self.position.key(self.player)
        self.history += (key,)
        self.repeats = self.history.count(key)
        ending = blocked(self.position, self.repeats, self.quiet_turns, self.turn)
        return self.finish(ending) if ending else self.begin_turn()

    def begin_turn(self) -> TurnBegan:
        self.steps, self.points, self.opening, self._cached_legal = STEPS, POINTS, True, None
        self._await_births(self.position.cities(self.player))
        return {"type": "turn", "seat": self.player, "turn": self.turn}

    def end_opening(self) -> None:
        """The chance to muster passes with the turn's first action, and any bar on it too."""
        if self.opening and self.position.barred == self.player:
            self.position.barred = None
        self.opening = False

    def bear(self, action: Birth | Muster) -> Born:
        """One city's birth, or the muster that replaces them all."""
        board, piece = self.position.board, action.piece
        self.position.add(self.player, piece, board.corner[action.corner])
        waiting = list(self.to_bear)
        if piece == "unit":
            waiting.remove(board.site[action.site])
        else:
            waiting.clear()
            if self.position.house_rules.army_rests:
                self.position.resting = board.corner[action.corner]
        self._await_births(waiting)
        return {"type": "born", "seat": self.player, "site": action.site, "corner": action.corner, "piece": piece}

    def take_step(self, action: Step) -> Moved:
        position, seat, piece = self.position, self.player, action.piece
        if piece == "founder":
            position.founders[seat] = position.board.site[action.to]
        else:
            position.step(seat, piece, position.board.corner[action.start], position.board.corner[action.to])
        self.steps -= 1
        if not self.steps:
            self.phase = "actions"
        return {"type": "moved", "seat": seat, "piece": piece, "from": action.start, "to": action.to}

    def spend_points(self, action: PointAction) -> PointEvent:
        """The first such action ends movement."""
        self.phase, self.steps = "actions", 0
        self.points -= point_actions.cost(action)
        position = self.position
        event = point_actions.perform(position, self.player, action)
        if position.resting is not None and not position.armies[self.player][position.resting]:
            position.resting = None
        if event["type"] in ("founded", "upgraded", "besieged"):
            self.progress, self.quiet_turns = True, 0
        return event

    def go_to_war(self) -> WarBegan:
        position, seat = self.position, self.player
        position.war[seat] = True
        if position.house_rules.declaration_of_war and not position.war[1 - seat]:
            position.barred = seat
            return {"type": "war", "seat": seat, "declared": True}
        return {"type": "war", "seat": seat}

    def end_turn(self) -> None:
        if not self.progress:
            self.quiet_turns += 1
        self.turn += 1
        self.position.resting = None
        self.player, self.progress, self._may_undo = 1 - self.player, False, None

    def finish(self, ending: Ending) -> Ended:
        self.ending, self.phase, self._may_undo = ending, "over", None
        self.steps, self.points, self.to_bear = 0, 0, ()
        return {"type": "ended", "reason": ending.reason, "winners": list(ending.winners)}

    def _await_births(self, cities: list[int]) -> None:
        """Births are compulsory while one of these cities can bear and the stock lasts."""
        position = self.position
        self.to_bear = tuple(filter(position.has_space, cities)) if cities and position.unit_stock(self.player) else ()
        self.phase = "births" if self.to_bear else "movement"

    def _list_legal(self) -> list[str]:
        """The player's actions, which are kept until the next is played."""
        position, seat, phase = self.position, self.player, self.phase
        if phase == "movement" or phase == "actions":
            found = legal.steps(position, seat) if self.steps else []
            found += legal.point_actions(position, seat, self.points, not self.building_wait(seat))
            found.append(END)
        elif phase == "births":
            found = legal.births(position, self.to_bear)
        elif phase == "settle":
            found = legal.settlings(position)
        elif phase == "lay":
            found = legal.lays(position)
        else:
            found = []
        if self.opening:
            found += legal.musters(position, seat)
        self._cached_legal = found
        return found
