"""The Hint button's question to the server, and its answer on the table."""

from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.stage.palette import GREEN
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import label, pointer
from tablee_client.table.controller import TableController
from tablee_client.table.scene import Hint, Turn

# A word fits on anything taller, and would hide anything smaller.
_CARD = 100


class Hints:
    def __init__(self, controller: TableController, remote: RemoteTable) -> None:
        self._scene = controller.scene
        self._seats = controller.seats
        self._remote = remote
        # The choice that a hint was asked for, as its seat and its ask.
        self._asked: tuple[int, int | None] | None = None
        self._hint: Hint | None = None

    @property
    def allowed(self) -> bool:
        info = self._remote.info
        return bool(info["yours"] and info["options"].get("hints", True))

    @property
    def press(self) -> Press:
        return self._ask if self.allowed and self._scene.turn and not self._scene.entry else None

    @property
    def why_not(self) -> str:
        return _("Everyone would see it. Use the curtain first.") if self._scene.entry else _("It is not your turn.")

    @property
    def wanted(self) -> bool:
        return self._asked is not None

    def sentence(self) -> str:
        if self._hint:
            return _("Hint: {words}", words=self._hint.words)
        return _("Looking for a hint…") if self._asked else ""

    def update(self) -> None:
        turn, answer = self._scene.turn, self._remote.hint
        if not turn or self._asked != self._choice(turn) or self._scene.entry:
            self._forget()
        elif answer and not self._hint and (answer["seat"], answer["ask"]) == self._asked:
            action = answer["action"]
            self._hint = self._scene.hint(turn, action) if action and action in turn.legal else None
            self._asked = self._hint and self._asked

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        for key, words in self._hint.marks if self._hint else ():
            if box := ui.place_of(key):
                canvas.glow(box, min(14, box.w / 2), GREEN, True)
                arrow = pointer(canvas, box, 36, 8)
                if words:
                    label(canvas, words, arrow.move(0, 36 if box.h > _CARD else -26).center, GREEN, size=15)

    def _ask(self) -> None:
        turn = self._scene.turn
        if self._asked or not turn:
            self._forget()
            return
        seat, ask = self._asked = self._choice(turn)
        known = self._remote.hint
        if not known or (known["seat"], known["ask"]) != self._asked or known["action"] is None:
            self._remote.ask_for_hint(seat, ask, self._forget)

    def _choice(self, turn: Turn) -> tuple[int, int | None]:
        control = self._seats.get(turn.seat)
        return turn.seat, control.update["ask"] if control else None

    def _forget(self) -> None:
        self._asked = self._hint = None
