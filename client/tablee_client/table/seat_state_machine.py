"""What one seat may do now, and its move on the way to the server. A mouse, keys, a pad and a phone drive this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from tablee.protocol.server_messages import Update
from tablee_client.network.table_feed import TableFeed


class SeatState(Enum):
    # It has nothing to decide.
    WAITING = auto()
    # It has a secret choice to make, once its player has opened the curtain.
    BEHIND_CURTAIN = auto()
    CHOOSING = auto()
    # It is keying in a secret choice that the screen does not show.
    CHOOSING_BLIND = auto()
    CHOOSING_ON_PHONE = auto()
    # Its move is shown, and goes to the server when the player presses Done.
    HELD = auto()
    # It will take back a secret move, once its player has opened the curtain.
    UNDO_BEHIND_CURTAIN = auto()
    # The server has yet to answer its move or its undo.
    SENT = auto()


class Secrecy(Enum):
    """How a seat's secret choices are kept from others."""

    # Nobody else sees its screen.
    ALONE = auto()
    CURTAIN = auto()
    BLIND = auto()
    PHONE = auto()


@dataclass
class PendingMove:
    """A move or an undo that the server has not yet accepted. It ends when the seat's `ask` changes."""

    state: SeatState
    # The actions that are still to be sent, one for each `ask`.
    actions: list[str] = field(default_factory=list)
    # The action that was held for Done. It is held again if sending it fails.
    held: str | None = None
    is_undo: bool = False


class SeatControl:
    def __init__(self, feed: TableFeed, seat: int, update: Update) -> None:
        self.seat = seat
        # As of the last frame, so that a click applies to what the player saw.
        self.update = update
        self.secrecy = Secrecy.ALONE
        self.curtain_open = False
        self.pending: PendingMove | None = None
        # None until the seat has moved at this window.
        self.last_move_was_secret: bool | None = None
        # How many actions each of its moves has put in the record, the latest last. Undo takes back a whole move.
        self._move_lengths: list[int] = []
        self._curtain_requested = False
        self._forced_ask: int | None = -1
        self._feed = feed

    @property
    def state(self) -> SeatState:
        if self.pending:
            return self.pending.state
        if not self.update["legal"]:
            return SeatState.WAITING
        if self.on_phone:
            return SeatState.CHOOSING_ON_PHONE
        if self.enters_blind:
            return SeatState.CHOOSING_BLIND
        if self.update["secret"] and self.is_watched:
            return SeatState.BEHIND_CURTAIN
        return SeatState.CHOOSING

    @property
    def on_phone(self) -> bool:
        return self.secrecy is Secrecy.PHONE

    @property
    def is_watched(self) -> bool:
        """Whether other players can see this seat's screen."""
        return self.secrecy in (Secrecy.CURTAIN, Secrecy.BLIND) and not self.curtain_open

    @property
    def enters_blind(self) -> bool:
        prefers_curtain = self.curtain_open or self._curtain_requested
        return self.secrecy is Secrecy.BLIND and self.update["secret"] and not prefers_curtain

    def receive(self, update: Update) -> None:
        before, self.update = self.update, update
        if update["ask"] != before["ask"]:
            ended, self.pending, self._curtain_requested = self.pending, None, False
            if ended and ended.state is SeatState.SENT and ended.is_undo:
                self._undo_accepted()
            elif ended and ended.state is SeatState.SENT:
                self._action_accepted(ended.actions)
        if not update["secret"] and self.state is not SeatState.SENT:
            self.curtain_open = False

    def send(self, actions: Sequence[str]) -> None:
        """Each action goes when the one before it has been accepted, if it is still legal."""
        if self.state in (SeatState.CHOOSING, SeatState.CHOOSING_BLIND, SeatState.CHOOSING_ON_PHONE):
            self.last_move_was_secret = self.update["secret"]
            self._move_lengths.append(0)
            self._send_next(actions)

    @property
    def may_be_forced(self) -> bool:
        """If a forced action is refused, the player is asked."""
        return bool(self.update["legal"]) and not self.pending and self._forced_ask != self.update["ask"]

    def send_forced(self, action: str) -> None:
        """It is undone with the move that led to it."""
        self._forced_ask = self.update["ask"]
        self._move_lengths = self._move_lengths or [0]
        self._send_next([action])

    def hold(self, action: str) -> None:
        if self.state is SeatState.CHOOSING:
            self.last_move_was_secret = self.update["secret"]
            self.pending = PendingMove(SeatState.HELD, held=action)

    def done(self) -> None:
        if self.pending and self.pending.held and self.state is SeatState.HELD:
            self._move_lengths.append(0)
            self._send_next([self.pending.held], self.pending.held)

    def undo(self, secret: bool) -> None:
        """Drop the held move, or ask the server to take back the last one, which may have been `secret`."""
        if self.state is SeatState.HELD:
            self.pending = None
        elif self.pending is None and self.update["can_undo"]:
            self.pending = PendingMove(SeatState.UNDO_BEHIND_CURTAIN)
            if not (secret and self.is_watched):
                self._send_undo()

    def cancel_undo(self) -> bool:
        """True if an undo was waiting behind the curtain."""
        was_waiting = self.state is SeatState.UNDO_BEHIND_CURTAIN
        if was_waiting:
            self.pending = None
        return was_waiting

    def keep_secrets_by(self, secrecy: Secrecy) -> None:
        self.secrecy = secrecy
        if self.on_phone:
            self.curtain_open = False
            if self.state in (SeatState.HELD, SeatState.UNDO_BEHIND_CURTAIN):
                self.pending = None

    def request_curtain(self) -> None:
        """Make the present choice behind the curtain, and not blind."""
        self._curtain_requested = True

    def open_curtain(self) -> None:
        if self.state in (SeatState.BEHIND_CURTAIN, SeatState.UNDO_BEHIND_CURTAIN):
            self.curtain_open = True
        if self.state is SeatState.UNDO_BEHIND_CURTAIN:
            self._send_undo()

    def _action_accepted(self, rest: Sequence[str]) -> None:
        self._move_lengths[-1] += 1
        self._send_next(rest)

    def _undo_accepted(self) -> None:
        """The server takes back one action at a time."""
        lengths = self._move_lengths = [length for length in self._move_lengths if length]
        if lengths:
            lengths[-1] -= 1
            if lengths[-1] and self.update["can_undo"]:
                self._send_undo()

    def _send_next(self, actions: Sequence[str], held: str | None = None) -> None:
        if actions and actions[0] in self.update["legal"]:
            move = self.pending = PendingMove(SeatState.SENT, list(actions[1:]), held)
            self._feed.act(self.seat, self.update["ask"], actions[0], lambda: self._failed(move))

    def _send_undo(self) -> None:
        move = self.pending = PendingMove(SeatState.SENT, is_undo=True)
        self._feed.undo(self.seat, self.update["ask"], lambda: self._failed(move))

    def _failed(self, move: PendingMove) -> None:
        if self.pending is move:
            self.pending = PendingMove(SeatState.HELD, held=move.held) if move.held else None
