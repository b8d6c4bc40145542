"""What the player is choosing in Fondations, and what each place does when pressed."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from tablee.games.fondations import advice
from tablee.games.fondations.actions import (
    Action,
    Attack,
    Birth,
    EndTurn,
    Found,
    Lay,
    Muster,
    PointAction,
    Recruit,
    Settle,
    Siege,
    Slay,
    Step,
    Upgrade,
    parse_action,
    place_of,
)
from tablee.games.fondations.board import SITES
from tablee.games.fondations.json_types import Piece, PointEvent, Troop
from tablee_client.games.fondations import texts
from tablee_client.games.fondations.dangers import Dangers
from tablee_client.games.fondations.scene_types import BaseScene, FondationsTurn
from tablee_client.games.fondations.siege_selection import default_siege, siege_after_press
from tablee_client.language import _, _n
from tablee_client.stage.ui import Press

FIGHTS = (Attack, Siege, Slay)
_BUTTON_ORDER = (Found, Upgrade, Siege, Slay, Attack, Recruit)


class SelectedPiece(NamedTuple):
    kind: Piece
    place: str
    # For each place in reach, the steps that lead there.
    routes: dict[str, list[str]]


class LegalActions:
    """A turn's legal actions, by kind."""

    def __init__(self, legal: Iterable[str]) -> None:
        actions: list[Action] = []
        for text in legal:
            # An action from a later version has no control.
            with suppress(ValueError):
                actions.append(parse_action(text))
        self.lays = {action.site: action for action in actions if isinstance(action, Lay)}
        self.settlings = {action.site: action for action in actions if isinstance(action, Settle)}
        self.births = [action for action in actions if isinstance(action, Birth)]
        self.musters = [action for action in actions if isinstance(action, Muster)]
        self.steps = [action for action in actions if isinstance(action, Step)]
        self.point_actions = [action for kind in _BUTTON_ORDER for action in actions if isinstance(action, kind)]
        self.may_end = EndTurn() in actions

    def sieges(self, site: str) -> list[Siege]:
        return [action for action in self.point_actions if isinstance(action, Siege) and action.site == site]

    def movable(self, place: str) -> list[Piece]:
        """The kinds of piece that can step from the site or the corner of this name."""
        return list(dict.fromkeys(step.piece for step in self.steps if step.start == place))

    def movable_troops(self, corner: str, first: Troop) -> list[Piece]:
        return sorted((kind for kind in self.movable(corner) if kind != "founder"), key=lambda kind: kind != first)


def button_key(action: PointAction) -> str:
    """The key of its spot. All the sieges of a city share one."""
    return f"{action.verb}:{place_of(action)}"


class Selection:
    def __init__(self, scene: BaseScene) -> None:
        self._scene = scene
        self.set_turn(None)

    def set_turn(self, turn: FondationsTurn | None) -> None:
        self._turn = turn
        self.legal = LegalActions(turn.legal if turn else ())
        self.piece: SelectedPiece | None = None
        # An action that waits to be confirmed.
        self.pending: PointAction | EndTurn | None = None
        self.muster_site: str | None = None
        # The city that bears on a corner that two cities share.
        self.birth_site = next((birth.site for birth in self.legal.births), None)
        births = advice.default_births(turn.view) if turn and self.legal.births else []
        # A lesson allows only some of the legal actions.
        self.default_births = births if births[:1] and births[0] in self.legal.births else []
        self.dangers = Dangers.of(turn.view) if turn else Dangers()
        self._previews: dict[PointAction, PointEvent] = {}
        # What earlier presses chose: kinds of piece on one corner, and corners for a siege.
        self._kinds_tried: list[Piece] = []
        self._corners_touched: list[str] = []

    def clear(self) -> bool:
        """True if something was selected."""
        had = self.piece or self.pending or self.muster_site
        self.piece = self.pending = self.muster_site = None
        return bool(had)

    def buttons(self) -> list[PointAction]:
        """For each button on the board, the action that a press on it means."""
        one_each = {button_key(action): action for action in self.legal.point_actions}.values()
        return [self._chosen_siege(action.site) if isinstance(action, Siege) else action for action in one_each]

    def propose(self, action: PointAction | EndTurn) -> None:
        """Fights, and an end of turn that deserves a warning, wait for a second press. All else can be undone."""
        if action == self.pending or not (isinstance(action, FIGHTS) or self.warnings(action)):
            self._scene.send(action.text)
        else:
            self.clear()
            self.pending = action

    def warnings(self, action: PointAction | EndTurn) -> list[str]:
        assert self._turn is not None
        if isinstance(action, EndTurn):
            found = [_("Your founder is in the enemy’s reach!")] * bool(self.dangers.founder)
            found += [_("Your last city could fall next turn!")] * self.dangers.last_city
            missed = any(isinstance(each, Found | Siege | Slay) for each in self.legal.point_actions)
            return found + [_("You still have an action that you could take.")] * missed
        if self.legal.steps and isinstance(action, Attack | Siege):
            return [
                _n(
                    "This ends your movement, with {n} step unused.",
                    "This ends your movement, with {n} steps unused.",
                    self._turn.view["steps"],
                )
            ]
        return []

    def preview(self, action: PointAction) -> PointEvent:
        assert self._turn is not None
        if action not in self._previews:
            self._previews[action] = advice.outcome(self._turn.view, action)
        return self._previews[action]

    def describe(self, action: PointAction) -> str:
        assert self._turn is not None
        words = texts.outcome(self.preview(action))
        if advice.declares_war(self._turn.view, action):
            return f"{words} {_('As the first at war, you cannot muster on your next turn.')}"
        return words

    def bear_by_default(self) -> None:
        self._scene.send(*(birth.text for birth in self.default_births))

    def on_site(self, site: str) -> Press:
        send, legal = self._scene.send, self.legal
        if action := legal.lays.get(site) or legal.settlings.get(site):
            return partial(send, action.text)
        bearers = {birth.site for birth in legal.births}
        if site in bearers and (len(bearers) > 1 or self.muster_site):
            return partial(self._bear_from, site)
        if self.piece and self.piece.kind == "founder" and site in self.piece.routes:
            return partial(send, *self.piece.routes[site])
        if "founder" in legal.movable(site) and not self.pending:
            return partial(self.select, site, ["founder"])
        return None

    def on_corner(self, corner: str, nearest: Troop) -> Press:
        """`nearest` is the kind of the player's own piece that is nearest to the pointer."""
        send, legal = self._scene.send, self.legal
        if self.muster_site:
            muster = Muster(self.muster_site, corner)
            return partial(send, muster.text) if muster in legal.musters else None
        if births := [birth for birth in legal.births if birth.corner == corner]:
            return partial(send, next((birth for birth in births if birth.site == self.birth_site), births[0]).text)
        if isinstance(self.pending, Siege):
            sieges = legal.sieges(self.pending.site)
            other = siege_after_press(self.pending, sieges, corner, nearest, self._corners_touched)
            return partial(self._besiege_with, other, corner) if other else None
        if self.pending:
            return None
        if self.piece and self.piece.kind != "founder" and corner in self.piece.routes:
            return partial(send, *self.piece.routes[corner])
        kinds = legal.movable_troops(corner, nearest)
        return partial(self.select, corner, kinds) if kinds else None

    def select(self, place: str, kinds: Sequence[Piece], keep: bool = False) -> None:
        """Pressing again selects the other kind of piece there, and then none."""
        assert self._turn is not None
        held = self.piece
        if held and held.place == place and held.kind in kinds:
            if keep:
                return
            kinds = [kind for kind in kinds if kind not in self._kinds_tried]
        else:
            self._kinds_tried, self._corners_touched = [], []
        self.clear()
        if kinds:
            self._kinds_tried.append(kinds[0])
            self.piece = SelectedPiece(kinds[0], place, advice.routes(self._turn.view, kinds[0], place))

    def toggle_muster(self, site: str) -> None:
        was = self.muster_site
        self.clear()
        self.muster_site = None if was == site else site

    def prompt(self, turn: FondationsTurn) -> str:
        legal = self.legal
        if legal.lays:
            left = SITES - len(turn.view["sites"])
            return _n("Lay the last site beside the others.", "Lay a site beside the others: {n} to go.", left)
        if legal.settlings:
            return _("Choose where your opponent’s first city stands.")
        if self.muster_site:
            return _("Choose the corner on which the army musters.")
        if legal.births:
            if legal.musters:
                return _("Place your new units, or muster an army instead.")
            return _n(
                "Place your new unit on a glowing corner.", "Place your {n} new units.", len(turn.view["to_bear"])
            )
        if self.pending:
            several = isinstance(self.pending, Siege) and len(legal.sieges(self.pending.site)) > 1
            return _("Choose your pieces to change who goes, then confirm.") if several else _("Confirm, or cancel.")
        if self.piece:
            return _("Choose where it goes. Each number is a cost in steps.")
        if legal.steps and legal.point_actions:
            return _("Move a piece, take an action, or end your turn.")
        if legal.steps:
            return _("Move a piece, or end your turn.")
        return _("Take an action, or end your turn.") if legal.point_actions else _("End your turn.")

    def why_not(self, own_piece: bool, is_corner: bool, place: str | None = None) -> str:
        turn = self._turn
        if turn is None:
            return self._scene.why_no_turn()
        if self.legal.births and not self.muster_site:
            return _("Births come first: choose a glowing corner.")
        if self.piece and (self.piece.kind == "founder") == is_corner:
            return _("The founder walks on sites, and units and armies on corners.")
        if self.piece:
            return _("That is too far for the steps that you have left, or the way is blocked.")
        if own_piece and not self.pending and not self.muster_site:
            if turn.view["phase"] == "actions":
                return _("Your first action has ended your movement.")
            if place and turn.view.get("resting") == place:
                return _(texts.HOUSE_RULES["army_rests"])
            return _("That piece has nowhere to go.") if turn.view["steps"] else _("You have no step left.")
        return self.prompt(turn)

    def _bear_from(self, site: str) -> None:
        self.birth_site, self.muster_site = site, None

    def _chosen_siege(self, site: str) -> Siege:
        assert self._turn is not None
        if isinstance(self.pending, Siege) and self.pending.site == site:
            return self.pending
        return default_siege(self.legal.sieges(site), self._turn.view, self._turn.seat)

    def _besiege_with(self, siege: Siege, corner: str) -> None:
        self.pending = siege
        self._corners_touched = [*(place for place in self._corners_touched if place != corner), corner]
