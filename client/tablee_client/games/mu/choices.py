"""What the player is choosing in Mū, and what each thing on the table does when pressed."""

from functools import partial
from random import Random

from tablee.games.mu.board import SIDES, SLOT
from tablee.games.mu.imagine import imagine
from tablee.games.mu.state import MuState
from tablee_client.games.mu import words
from tablee_client.games.mu.stand import Stand
from tablee_client.language import _
from tablee_client.stage.ui import Press
from tablee_client.table.scene import Scene, Turn


class Choices:
    def __init__(self, scene: Scene, stand: Stand) -> None:
        self._scene = scene
        self._stand = stand
        self.play: str | None = None
        self.keep: str | None = None
        self._token: str | None = None
        self._legal: frozenset[str] = frozenset()
        self._verbs: set[str] = set()
        self._imagined: MuState | None = None

    def set_turn(self, turn: Turn | None) -> None:
        self._legal = frozenset(turn.legal if turn else ())
        self._verbs = {action.split()[0] for action in self._legal}
        self._imagined = None
        if turn:
            self._imagined = imagine(turn.view, Random(0))
            if not {self.play, self.keep} <= {None, *turn.view["own"]["hand"]}:
                self.forget()
            if not self.may("pick"):
                self._stand.inspected = None

    def forget(self) -> None:
        self.play = self.keep = None

    def may(self, verb: str) -> bool:
        return verb in self._verbs

    def action(self, *options: str) -> Press:
        """Sends the first of these that is legal."""
        legal = [action for action in options if action in self._legal]
        return partial(self._scene.send, legal[0]) if legal else None

    def confirm(self) -> Press:
        return self.action(f"pick {self.play} {self.keep}")

    def choose_card(self, card: str) -> None:
        others = [other for other in self._stand.hand() if other != card]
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
            self.choose_card(card)

    @property
    def token(self) -> str | None:
        """The waiting token that the next press on a Project places."""
        waiting: list[str] = self._stand.player(self._stand.me)["tokens"]
        return self._token if self._token in waiting else next(iter(waiting), None)

    def choose_token(self, symbol: str) -> None:
        self._token = symbol

    def on_project(self, id: str) -> Press:
        return self.action(f"token {self.token} {id}", f"use {id}")

    def on_slot(self, slot: str) -> Press:
        return self.action(f"place {slot}", f"repair {slot}", f"destroy {slot}")

    def sources(self, card: str, slot: str) -> list[tuple[str, str]]:
        """The symbol and the side of each whole Source that a Building would make there."""
        state = self._imagined
        if state is None or card not in state.cards.buildings:
            return []
        made = state.players[self._stand.me].city.sources_made_by(state.cards.buildings[card], SLOT[slot])
        return [(source.symbol, SIDES[source.side]) for source in made]

    def prompt(self, turn: Turn) -> str:
        if self.may("pick"):
            if self.play is None:
                return _("Choose a Project to play.") if turn.view["round"] == 0 else _("Choose a Building to play.")
            if self.keep is None:
                return _("Now choose a card to keep for your next pick.")
            return _("Confirm your choice.")
        if self.may("place"):
            return _("Place your Building on a free slot.")
        if self.may("token") and self.token:
            return _("Put your {symbol} token on a glowing Project.", symbol=words.symbol(self.token))
        if self.may("mend"):
            return _("Choose the Damage marker to remove.")
        if self.may("repair"):
            return _("Choose the slot to repair.")
        if self.may("destroy"):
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
        if self.may("pick"):
            return _("Confirm your cards first. You build once everyone has chosen.")
        return self.why_not(_("That slot is already built on.") if self.may("place") else "")

    def why_not_project(self, complete: bool) -> str:
        if not (self.may("token") and self.token):
            return self.why_not()
        if complete:
            return _("That Project is already complete.")
        return _("That Project has no room for a {symbol} token.", symbol=words.symbol(self.token))
