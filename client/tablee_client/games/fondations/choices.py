"""What the player is choosing in Fondations, and what each place does when pressed."""

from functools import partial
from random import Random
from typing import NamedTuple, cast

from tablee import games
from tablee.engine.json_types import Event
from tablee.games.fondations import advice
from tablee.games.fondations.json_types import Piece
from tablee_client.games.fondations import words
from tablee_client.games.fondations.sieges import Siege, changed, usual
from tablee_client.language import _, _n
from tablee_client.stage.ui import Press
from tablee_client.table.scene import Scene, Turn

SITE_ACTIONS = ("found", "upgrade", "siege", "slay")
CORNER_ACTIONS = ("recruit", "attack")
_FIGHTS = ("attack", "siege", "slay")


class Selection(NamedTuple):
    kind: str
    place: str
    # For each place in reach, the steps that lead there.
    routes: dict[str, list[str]]


class Choices:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.set_turn(None)

    def set_turn(self, turn: Turn | None) -> None:
        self._turn = turn
        self._options: dict[str, list[list[str]]] = {}
        for verb, *rest in map(str.split, turn.legal if turn else ()):
            self._options.setdefault(verb, []).append(rest)
        self.selection: Selection | None = None
        # An action that waits to be confirmed.
        self.pending: str | None = None
        self.mustering: str | None = None
        self.bearing = next((site for site, _corner in self.options("birth")), None)
        self.in_danger = bool(turn and self.options("end") and advice.founder_in_reach(turn.view))
        self._may_fall = bool(turn and self.options("end") and advice.last_city_in_reach(turn.view))
        self._previews: dict[str, Event] = {}
        self._touched: list[str] = []

    def options(self, verb: str) -> list[list[str]]:
        return self._options.get(verb, [])

    def let_go(self) -> bool:
        had = self.selection or self.pending or self.mustering
        self.selection = self.pending = self.mustering = None
        return bool(had)

    def actions(self) -> dict[tuple[str, str], str]:
        """For each verb and place, the action that a press on its button means."""
        found = {}
        for verb in (*SITE_ACTIONS, *CORNER_ACTIONS):
            for place in dict.fromkeys(option[0] for option in self.options(verb)):
                chosen = self.pending if (self.pending or "").split()[:2] == [verb, place] else None
                found[verb, place] = chosen or (self._usual_siege(place) if verb == "siege" else f"{verb} {place}")
        return found

    def propose(self, action: str) -> None:
        """Fights, and whatever deserves a warning, wait for a second press."""
        if action == self.pending or not (action.split()[0] in _FIGHTS or self.warnings(action)):
            self._scene.send(action)
        else:
            self.let_go()
            self.pending = action

    def warnings(self, action: str) -> list[str]:
        assert self._turn is not None
        view = self._turn.view
        if action == "end":
            told = [_("Your founder is in the enemy’s reach!")] * self.in_danger
            told += [_("Your last city could fall next turn!")] * self._may_fall
            return told + [_("You still have an action that you could take.")] * bool(self.actions())
        if self.options("move") and not action.startswith("slay"):
            return [
                _n(
                    "This ends your movement, with {n} step unused.",
                    "This ends your movement, with {n} steps unused.",
                    view["steps"],
                )
            ]
        return []

    def preview(self, action: str) -> Event:
        """The event that an action would start with."""
        assert self._turn is not None
        if action not in self._previews:
            state = games.get("fondations").imagine(self._turn.view, Random(0))
            self._previews[action] = state.apply(self._turn.seat, action)[0]
        return self._previews[action]

    def on_site(self, site: str) -> Press:
        send = self._scene.send
        for verb in ("lay", "settle"):
            if [site] in self.options(verb):
                return partial(send, f"{verb} {site}")
        bearers = {bearer for bearer, _corner in self.options("birth")}
        if site in bearers and (len(bearers) > 1 or self.mustering):
            return partial(self._bear_from, site)
        if self.selection and self.selection.kind == "founder" and site in self.selection.routes:
            return partial(send, *self.selection.routes[site])
        return partial(self.select, site, ["founder"]) if "founder" in self.movers(site) and not self.pending else None

    def on_corner(self, corner: str, nearest: str) -> Press:
        """`nearest` is the kind of the player's own piece that is nearest to the pointer."""
        send = self._scene.send
        if self.mustering:
            legal = [self.mustering, corner] in self.options("muster")
            return partial(send, f"muster {self.mustering} {corner}") if legal else None
        if bearers := [site for site, place in self.options("birth") if place == corner]:
            return partial(send, f"birth {self.bearing if self.bearing in bearers else bearers[0]} {corner}")
        if self.pending:
            other = self._other_siege(corner, nearest)
            return partial(self._besiege_with, other, corner) if other else None
        if self.selection and self.selection.kind != "founder" and corner in self.selection.routes:
            return partial(send, *self.selection.routes[corner])
        kinds = sorted((kind for kind in self.movers(corner) if kind != "founder"), key=lambda kind: kind != nearest)
        return partial(self.select, corner, kinds) if kinds else None

    def movers(self, place: str) -> list[str]:
        return list(dict.fromkeys(kind for kind, start, _end in self.options("move") if start == place))

    def select(self, place: str, kinds: list[str], keep: bool = False) -> None:
        """Pressing again takes the other kind of piece there, and then lets go."""
        assert self._turn is not None
        held = self.selection
        if held and held.place == place and held.kind in kinds:
            if keep:
                return
            kinds = [kind for kind in kinds if kind not in self._touched]
        else:
            self._touched = []
        self.let_go()
        if kinds:
            self._touched.append(kinds[0])
            self.selection = Selection(kinds[0], place, advice.routes(self._turn.view, cast(Piece, kinds[0]), place))

    def toggle_muster(self, site: str) -> None:
        was = self.mustering
        self.let_go()
        self.mustering = None if was == site else site

    def prompt(self, turn: Turn) -> str:
        if self.options("lay"):
            left = 18 - len(turn.view["sites"])
            return _n("Lay the last site beside the others.", "Lay a site beside the others: {n} to go.", left)
        if self.options("settle"):
            return _("Choose where your opponent’s first city stands.")
        if self.mustering:
            return _("Choose the corner on which the army musters.")
        if self.options("birth"):
            if self.options("muster"):
                return _("Choose a corner for a new unit, or muster an army instead of all births.")
            return _("Choose a corner for the unit that your city bears.")
        if self.pending:
            several = len(self._sieges()) > 1
            return _("Choose your pieces to change who goes, then confirm.") if several else _("Confirm, or cancel.")
        if self.selection:
            return _("Choose where it goes. Each number is a cost in steps.")
        if self.options("move"):
            return (
                _("Move a piece, take an action, or end your turn.")
                if self.actions()
                else _("Move a piece, or end your turn.")
            )
        return _("Take an action, or end your turn.") if self.actions() else _("End your turn.")

    def why_not(self, own_piece: bool, is_corner: bool) -> str:
        turn = self._turn
        if turn is None:
            return self._scene.why_no_turn()
        if self.options("birth") and not self.mustering:
            return _("Births come first: choose a glowing corner.")
        if self.selection and (self.selection.kind == "founder") == is_corner:
            return _("The founder walks on sites, and units and armies on corners.")
        if self.selection:
            return _("That is too far for the steps that you have left, or the way is blocked.")
        if own_piece and not self.pending and not self.mustering:
            if turn.view["phase"] == "actions":
                return _("Your first action has ended your movement.")
            return _("That piece has nowhere to go.") if turn.view["steps"] else _("You have no step left.")
        return self.prompt(turn)

    def describe(self, action: str) -> str:
        return "" if action == "end" else words.outcome(self.preview(action))

    def _bear_from(self, site: str) -> None:
        self.bearing, self.mustering = site, None

    def _sieges(self) -> list[Siege]:
        """The ways to make the pending siege."""
        verb, *words = (self.pending or "end").split()
        return [Siege.of(option) for option in self.options("siege") if verb == "siege" and option[0] == words[0]]

    def _usual_siege(self, site: str) -> str:
        assert self._turn is not None
        ways = [Siege.of(option) for option in self.options("siege") if option[0] == site]
        return usual(ways, self._turn.view, self._turn.seat).action

    def _other_siege(self, corner: str, nearest: str) -> str | None:
        ways = self._sieges()
        present = next((way for way in ways if way.action == self.pending), None)
        other = present and changed(present, ways, corner, nearest == "army", self._touched)
        return other.action if other else None

    def _besiege_with(self, action: str, corner: str) -> None:
        self.pending = action
        self._touched = [*(place for place in self._touched if place != corner), corner]
