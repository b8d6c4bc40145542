"""Fondations' table, put together."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tablee.engine.game import Json
from tablee.engine.json_types import Event, View
from tablee_client.games.fondations import hints, panels, words
from tablee_client.games.fondations.board import TIERS, Board, extent
from tablee_client.games.fondations.choices import Choices
from tablee_client.games.fondations.field import Field
from tablee_client.games.fondations.layout import Layout
from tablee_client.games.fondations.scripts import Scripts
from tablee_client.language import _
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.eased_boxes import EasedBoxes
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.scene import FrameAreas, Hint, Scene, ScorePart, Turn


class FondationsScene(Scene):
    MAJOR_EVENTS = ("attacked", "besieged", "slain", "war")

    def __init__(self, view: View, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.layout = Layout(FRect(0, 0, 1280, 668))
        self.choices = Choices(self)
        self._field = Field(self, self.choices)
        self._glide = EasedBoxes()
        self._scripts = Scripts(self, self.board, lambda: self.layout)

    def board(self) -> Board:
        """As it lies now: while sites are laid, it shrinks to keep them all in view."""
        return Board(self._glide.at("board", self._resting_board().origin))

    def lay_out(self, area: FRect) -> FrameAreas:
        self.layout = Layout(area)
        self._glide.forget()
        return FrameAreas(self.layout.prompt, self.layout.button)

    def set_turn(self, turn: Turn | None) -> None:
        super().set_turn(turn)
        self.choices.set_turn(turn)
        self._field.set_turn()

    def advance(self, seconds: float) -> bool:
        return self._glide.advance(seconds)

    def back(self) -> bool:
        return self.choices.let_go()

    def prompt(self, turn: Turn) -> str:
        return self.choices.prompt(turn)

    def animate(self, event: Event, after: View) -> Animation:
        return self.script_of(self._scripts, event)

    def log_text(self, event: Event) -> str | None:
        return words.log_text(event, self.names)

    def hint(self, turn: Turn, action: str) -> Hint:
        return hints.hint(turn, action)

    def score_parts(self) -> list[ScorePart]:
        cities = self.view["cities"].values()
        labels = (_("Cities"), _("Citadels"), _("Capital"))
        return [
            ScorePart(
                f"fondations/icon-{kind}-0",
                label,
                [sum(city["seat"] == seat and city["tier"] > below for city in cities) for seat in (0, 1)],
            )
            for below, (kind, label) in enumerate(zip(TIERS, labels, strict=True))
        ]

    def ending_text(self, result: Json) -> str:
        why = _(words.ENDINGS.get(result.get("reason", ""), ""))
        blocked = result.get("reason") not in ("conquest", "founder")
        if blocked and len(set(result["scores"])) == len(result["winners"]) == 1:
            return f"{why} {_('More pieces on the board decide.')}"
        return why

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop("fondations/felt")

    def draw(self, ui: Ui) -> None:
        view, layout, board, part = self.view, self.layout, self.board(), partial(self.part, ui)

        def shown(*keys: str) -> list[object]:
            return [view[key] for key in keys]

        founders = [player["founder"] for player in view["players"]]
        with ui.canvas.in_motion(board != self._resting_board()):
            pieces = shown("phase", "sites", "corners", "cities")
            part("field", partial(self._field.draw, ui, board), board, pieces, founders, live=True)
        for seat, player in enumerate(view["players"]):
            part(("clan", seat), partial(panels.draw_clan, ui, self, layout, seat), player, view["player"])
        part("track", partial(panels.draw_track, ui, self, layout.track), shown("phase", "to_bear", "steps", "points"))
        if view["phase"] not in ("lay", "settle"):
            part(
                "blocking",
                partial(panels.draw_blocking, ui, self, layout.blocked),
                shown("quiet_turns", "repeats", "turn"),
            )
        panels.draw_question(ui, self.choices, self.layout)

    def _resting_board(self) -> Board:
        shown = extent(self.view["sites"])
        return Board.fitting(shown.inflate(1.3, 1.3) if self.view["phase"] == "lay" else shown, self.layout.board)
