"""Fondations' table, put together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.json_types import FondationsEvent, FondationsView
from tablee.protocol.server_messages import GameResult
from tablee_client.games.fondations import hints, panel_drawing, texts
from tablee_client.games.fondations.board_drawing import BoardDrawing
from tablee_client.games.fondations.board_layout import BoardLayout, extent
from tablee_client.games.fondations.event_animations import EventAnimations
from tablee_client.games.fondations.land import animations as land_animations
from tablee_client.games.fondations.land.drawing import draw_sea
from tablee_client.games.fondations.land.sea_life import draw_sea_life
from tablee_client.games.fondations.layout import Layout
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import TIERS
from tablee_client.games.fondations.scene_types import BaseScene, FondationsTurn
from tablee_client.games.fondations.selection import Selection
from tablee_client.language import _
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.eased_boxes import EasedBoxes
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.scene import FrameAreas, Hint, ScorePart, no_animation


class FondationsScene(BaseScene):
    MAJOR_EVENTS = ("attacked", "besieged", "slain", "war")

    def __init__(self, view: FondationsView, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.layout = Layout(FRect(0, 0, 1280, 668))
        self.selection = Selection(self)
        self.lifted = LiftedPieces()
        self._board_drawing = BoardDrawing(self, self.selection, self.lifted)
        self._eased = EasedBoxes()
        self._animations = EventAnimations(self, self.lifted, self.board, lambda: self.layout)

    def board(self) -> BoardLayout:
        """As it lies now: while sites are laid, it shrinks to keep them all in view."""
        return BoardLayout(self._eased.at("board", self._resting_board().origin))

    def lay_out(self, area: FRect) -> FrameAreas:
        self.layout = Layout(area)
        self._eased.forget()
        return FrameAreas(self.layout.prompt, self.layout.button)

    def set_turn(self, turn: FondationsTurn | None) -> None:
        super().set_turn(turn)
        self.selection.set_turn(turn)
        self._board_drawing.set_turn()

    def show_view(self, view: FondationsView, lane: Hashable) -> None:
        super().show_view(view, lane)
        self.lifted.clear()

    def advance(self, seconds: float) -> bool:
        return self._eased.advance(seconds)

    def back(self) -> bool:
        return self.selection.clear()

    def prompt(self, turn: FondationsTurn) -> str:
        return self.selection.prompt(turn)

    def animate(self, event: FondationsEvent, after: FondationsView) -> Animation:
        match event["type"]:
            case "laid":
                return land_animations.laid(self, event, self.board)
            case "settled":
                return self._animations.settled(event)
            case "turn":
                return self._animations.turn_began(event)
            case "born":
                return self._animations.born(event)
            case "moved":
                return self._animations.moved(event)
            case "founded" | "upgraded":
                return self._animations.built(event)
            case "war":
                return self._animations.war_began(event)
            case "recruited":
                return self._animations.recruited(event)
            case "attacked":
                return self._animations.attacked(event)
            case "besieged":
                return self._animations.besieged(event)
            case "slain":
                return self._animations.slain(event)
            case "ended":
                return self._animations.ended(event)
            case _:
                return no_animation(event)

    def log_text(self, event: FondationsEvent) -> str | None:
        return texts.log_text(event, self.names)

    def hint(self, turn: FondationsTurn, action: str) -> Hint:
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

    def ending_text(self, result: GameResult) -> str:
        why = texts.ending(result.get("reason", ""))
        blocked = result.get("reason") not in OUTRIGHT_REASONS
        if blocked and len(set(result["scores"])) == len(result["winners"]) == 1:
            return f"{why} {_('More pieces on the board decide.')}"
        return why

    def draw_backdrop(self, canvas: Canvas) -> None:
        draw_sea(canvas)

    def draw(self, ui: Ui) -> None:
        view, layout, board, part = self.view, self.layout, self.board(), partial(self.part, ui)
        clans = [(player["founder"], player["war"]) for player in view["players"]], view.get("resting")
        with ui.canvas.in_motion(board != self._resting_board()):
            draw_sea_life(ui.canvas, board, view["sites"])
            shown = view["phase"], view["sites"], view["corners"], view["cities"], clans, self.lifted.pieces
            part("board", partial(self._board_drawing.draw, ui, board), board, shown, live=True)
        for seat, player in enumerate(view["players"]):
            part(("clan", seat), partial(panel_drawing.draw_clan, ui, self, layout, seat), player, view["player"])
        turn_left = view["phase"], view["to_bear"], view["steps"], view["points"]
        part("phases", partial(panel_drawing.draw_phases, ui, self, layout.phases), turn_left)
        if view["phase"] not in ("lay", "settle"):
            counters = view["quiet_turns"], view["repeats"], view["turn"]
            part("blocking", partial(panel_drawing.draw_blocking, ui, self, layout.blocked), counters)
        panel_drawing.draw_confirmation(ui, self.selection, layout)

    def _resting_board(self) -> BoardLayout:
        shown = extent(self.view["sites"])
        return BoardLayout.fitting(shown.inflate(1.3, 1.3) if self.view["phase"] == "lay" else shown, self.layout.board)
