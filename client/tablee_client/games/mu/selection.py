"""What the player is choosing in Mū, and what each thing on the table does when pressed."""

from functools import partial
from random import Random

from tablee.games.mu.actions import Action, Destroy, Mend, Pick, Place, Repair, Token, Use, parse_action
from tablee.games.mu.cards import Symbol
from tablee.games.mu.city_geometry import SIDES, SLOT, Side, SlotName
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuView
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee.games.mu.state import MuState
from tablee_client.games.mu import texts
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.language import _
from tablee_client.stage.ui import Press
from tablee_client.table.scene import Turn


class Selection:
    def __init__(self, scene: BaseScene, model: MuDisplayState) -> None:
        self._scene = scene
        self._model = model
        self.play: str | None = None
        self.keep: str | None = None
        self._token: Symbol | None = None
        self._legal: frozenset[Action] = frozenset()
        self._kinds: set[type[Action]] = set()
        self._imagined: MuState | None = None

    def set_turn(self, turn: Turn[MuView] | None) -> None:
        self._legal = frozenset(map(parse_action, turn.legal if turn else ()))
        self._kinds = set(map(type, self._legal))
        self._imagined = None
        if turn:
            self._imagined = imagine(turn.view, Random(0))
            own = turn.view["own"]
            if (
                not own
                or not {self.play, self.keep} <= {None, *own["hand"]}
                or (self.keep and not self._scene.confirms)
            ):
                self.clear()
            if not self.may(Pick):
                self._model.inspected = None

    def clear(self) -> None:
        self.play = self.keep = None

    def may(self, kind: type[Action]) -> bool:
        return kind in self._kinds

    def action(self, *options: Action) -> Press:
        """Sends the first of these that is legal."""
        legal = [action for action in options if action in self._legal]
        return partial(self._scene.send, str(legal[0])) if legal else None

    def confirm(self) -> Press:
        return self.action(Pick(self.play, self.keep)) if self.play and self.keep else None

    def choose_card(self, card: str) -> None:
        self._toggle(card)
        if not self._scene.confirms and (send := self.confirm()):
            send()

    def _toggle(self, card: str) -> None:
        others = [other for other in self._model.hand() if other != card]
        if len(others) == 1:
            self.play, self.keep = (None, None) if card == self.play else (card, others[0])
        elif card == self.play:
            self.play = None
        elif card == self.keep:
            self.keep = None
        elif self.play is None:
            self.play = card
        else:
            self.keep = card

    def grab_card(self, card: str) -> None:
        if card != self.play:
            self.keep, self.play = None if card == self.keep else self.keep, None
            self._toggle(card)

    @property
    def token(self) -> Symbol | None:
        """The waiting token that the next press on a Project places."""
        waiting = self._model.waiting_tokens(self._model.bottom_seat)
        return self._token if self._token in waiting else next(iter(waiting), None)

    def choose_token(self, symbol: Symbol) -> None:
        self._token = symbol

    def on_project(self, id: str) -> Press:
        """A Project takes the chosen token, or else another waiting one that it has room for."""
        waiting = [*filter(None, [self.token]), *self._model.waiting_tokens(self._model.bottom_seat)]
        return self.action(*(Token(symbol, id) for symbol in waiting), Use(id))

    def on_slot(self, slot: SlotName) -> Press:
        return self.action(Place(slot), Repair(slot), Destroy(slot))

    def sources(self, card: str, slot: SlotName) -> list[tuple[Symbol, Side]]:
        """The symbol and the side of each whole Source that a Building would make there."""
        state = self._imagined
        if state is None or card not in state.cards.buildings:
            return []
        made = state.players[self._model.bottom_seat].city.sources_made_by(state.cards.buildings[card], SLOT[slot])
        return [(source.symbol, SIDES[source.side]) for source in made]

    def prompt(self, turn: Turn[MuView]) -> str:
        if self.may(Pick):
            if self.play is None:
                return (
                    _("Choose a Project to play.")
                    if turn.view["round"] == PROJECT_ROUND
                    else _("Choose a Building to play.")
                )
            if self.keep is None or not self._scene.confirms:
                return _("Now choose a card to keep for your next pick.")
            return _("Confirm your choice.")
        if self.may(Place):
            return _("Place your Building on a free slot.")
        if self.may(Token) and self.token:
            return _("Put your {symbol} token on a glowing Project.", symbol=texts.symbol(self.token))
        if self.may(Mend):
            return _("Choose the Damage marker to remove.")
        if self.may(Repair):
            return _("Choose the slot to repair.")
        if self.may(Destroy):
            return _("Your Damage markers cross: choose the slot that is damaged.")
        if all(clash["forces"] for clash in turn.view["clashes"]):
            return _("Use a glowing Project before the Harvest, or pass.")
        return _("Use a glowing Project before the Clash, or pass.")

    def why_not(self, otherwise: str = "") -> str:
        """What a press on something that does nothing now is told."""
        turn = self._scene.turn
        if turn:
            return otherwise or self.prompt(turn)
        return self._scene.why_no_turn()

    def why_not_slot(self) -> str:
        if self.may(Pick):
            return _("Choose your cards first. You build once everyone has chosen.")
        return self.why_not(_("That slot is already built on.") if self.may(Place) else "")

    def why_not_project(self, complete: bool) -> str:
        if not (self.may(Token) and self.token):
            return self.why_not()
        if complete:
            return _("That Project is already complete.")
        return _("That Project has no room for a {symbol} token.", symbol=texts.symbol(self.token))
