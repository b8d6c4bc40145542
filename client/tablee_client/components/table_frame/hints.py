"""The Hint button's question to the server, and its answer on the table."""

from collections.abc import Callable, Sequence
from functools import partial

from tablee.engine.json_types import View
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.stage.palette import PINK
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import label, pointer
from tablee_client.table.controller import TableController
from tablee_client.table.scene import Hint, Turn

# Anything taller has its word on its edge, in place of the arrow.
_CARD = 100


class Hints:
    def __init__(self, controller: TableController, remote: RemoteTable) -> None:
        self._scene = controller.scene
        self._seats = controller.seats
        self._remote = remote
        # Given what asks for the hint, which it calls if the player agrees.
        self.confirm: Callable[[Callable[[], None]], None] = lambda ask: ask()
        # The choice that a hint was asked for, as its seat and its ask.
        self._asked: tuple[int, int | None] | None = None
        self._hint: Hint | None = None
        # The advised actions that are still to be played, and the view that they start from.
        self._plan: tuple[Sequence[str], View] | None = None

    @property
    def allowed(self) -> bool:
        info = self._remote.info
        return bool(info["yours"] and info["options"].get("hints", True))

    @property
    def press(self) -> Press:
        return partial(self.confirm, self._ask) if self.allowed and self._scene.turn and not self._scene.entry else None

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
        turn = self._scene.turn
        answer = self._remote.hints.get(turn.seat) if turn else None
        if self._scene.entry:
            self._forget()
        elif not turn:
            # The plan outlasts the animation of one of its actions.
            self._asked = self._hint = None
        elif self._asked != self._choice(turn):
            self._show(turn, self._scene.rest_of_plan(*self._plan, turn.view) if self._plan else ())
        elif answer and not self._hint and (answer["seat"], answer["ask"]) == self._asked:
            # A server of 1.0.0 gives one action.
            self._show(turn, answer.get("plan") or [answer["action"] or ""])

    def draw(self, ui: Ui) -> None:
        if self._hint:
            draw_hint(ui, self._hint)

    def _ask(self) -> None:
        turn = self._scene.turn
        if self._asked or not turn:
            self._forget()
            return
        seat, ask = self._asked = self._choice(turn)
        known = self._remote.hints.get(seat)
        if not known or (known["seat"], known["ask"]) != self._asked or known["action"] is None:
            self._remote.ask_for_hint(seat, ask, self._forget)

    def _show(self, turn: Turn, plan: Sequence[str]) -> None:
        self._forget()
        if plan and plan[0] in turn.legal:
            self._asked, self._plan = self._choice(turn), (plan, turn.view)
            self._hint = self._scene.plan_hint(turn, plan)

    def _choice(self, turn: Turn) -> tuple[int, int | None]:
        control = self._seats.get(turn.seat)
        return turn.seat, control.update["ask"] if control else None

    def _forget(self) -> None:
        self._asked = self._hint = self._plan = None


def draw_hint(ui: Ui, hint: Hint) -> None:
    canvas = ui.canvas
    if hint.draw_plan:
        hint.draw_plan(canvas)
    for key, words in hint.marks:
        if box := ui.place_of(key):
            canvas.glow(box, min(14, box.w / 2), PINK, True)
            if words and box.h > _CARD:
                # A wide card reaches up to the instruction, so its label goes on its picture.
                place = (box.x + box.w / 6, box.centery) if box.w > 1.2 * box.h else (box.centerx, box.top - 8)
                label(canvas, words, place, PINK, size=15)
                continue
            arrow = pointer(canvas, box, 36, 8)
            if words:
                label(canvas, words, arrow.move(0, -26).center, PINK, size=15)
