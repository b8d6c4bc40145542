"""Fondations' table, put together."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial

from pygame import FRect

from tablee.games.fondations.apply_event import apply_event
from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.json_types import FondationsEvent, FondationsView
from tablee.protocol.server_messages import GameResult
from tablee_client.games.fondations import hints, panel_drawing, texts
from tablee_client.games.fondations.action_buttons import ActionButtons
from tablee_client.games.fondations.board_drawing import BoardDrawing
from tablee_client.games.fondations.board_layout import BoardLayout, extent
from tablee_client.games.fondations.camera import Camera
from tablee_client.games.fondations.camera_controls import CameraControls
from tablee_client.games.fondations.dangers import Dangers
from tablee_client.games.fondations.event_animations import EventAnimations
from tablee_client.games.fondations.land import animations as land_animations
from tablee_client.games.fondations.land.drawing import draw_sea
from tablee_client.games.fondations.land.sea_life import draw_sea_life
from tablee_client.games.fondations.layout import Layout
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import TIERS
from tablee_client.games.fondations.scene_types import BaseScene, FondationsTurn
from tablee_client.games.fondations.selection import Selection
from tablee_client.games.fondations.turn_history import PlayedTurn, TurnHistory
from tablee_client.games.fondations.turn_log import turn_sentence
from tablee_client.language import _
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.scene import FrameAreas, Hint, ScorePart, TurnSummary, no_animation


class FondationsScene(BaseScene):
    MAJOR_EVENTS = ("attacked", "besieged", "slain", "war")

    def __init__(self, view: FondationsView, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.layout = Layout(FRect(0, 0, 1280, 668))
        self.selection = Selection(self)
        self.lifted = LiftedPieces()
        self._board_drawing = BoardDrawing(self, self.selection, self.lifted)
        self.camera = Camera(self._land(), self.layout.board)
        self.history = TurnHistory(view)
        # The turn that they were found in. They stay marked while the player's own moves are animated.
        self._dangers = (view["turn"], Dangers())
        self._camera_controls = CameraControls(self.camera)
        self._animations = EventAnimations(self, self.lifted, self.board, lambda: self.layout)

    def board(self) -> BoardLayout:
        self.camera.fit(self._land(), self.layout.board)
        return self.camera.board

    @property
    def arrangement(self) -> float:
        return self.covered_width

    def lay_out(self, area: FRect) -> FrameAreas:
        self.layout = Layout(FRect(area.x, area.y, area.w - self.covered_width, area.h))
        return FrameAreas(self.layout.prompt, self.layout.button)

    def set_turn(self, turn: FondationsTurn | None) -> None:
        super().set_turn(turn)
        self.selection.set_turn(turn)
        self._board_drawing.set_turn()
        if turn:
            self._dangers = (turn.view["turn"], self.selection.dangers)

    def play(self, event: FondationsEvent, after: FondationsView) -> Animation:
        if not self.playing_again:
            self.history.add(self.view, event)
        self._camera_controls.show_event(event)
        yield from super().play(event, after)

    def show_view(self, view: FondationsView, lane: Hashable) -> None:
        super().show_view(view, lane)
        self.lifted.clear()
        if not self.playing_again:
            self.history.follow(view)

    def advance(self, seconds: float) -> bool:
        return self.camera.advance(seconds)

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
        return texts.caption(event, self.names)

    def hint(self, turn: FondationsTurn, action: str) -> Hint:
        return self.plan_hint(turn, [action])

    def plan_hint(self, turn: FondationsTurn, plan: Sequence[str]) -> Hint:
        return hints.hint(turn, plan, self.board)

    def rest_of_plan(self, plan: Sequence[str], planned_from: FondationsView, view: FondationsView) -> Sequence[str]:
        return hints.rest_of_plan(plan, planned_from, view)

    def past_log(
        self, first: FondationsView, events: Sequence[FondationsEvent]
    ) -> Iterator[tuple[int | None, str] | None]:
        past = TurnHistory(first)
        for event in events:
            turn, line = past.present, self.log_text(event)
            past.add(first, event)
            apply_event(first, event)
            if turn is None:
                yield (event.get("seat"), line) if line and event["type"] != "turn" else None
            else:
                yield (turn.seat, turn_sentence(turn, self.names)) if event["type"] in ("turn", "ended") else None
                if event["type"] == "ended" and line:
                    yield None, line
        if past.present and first["phase"] != "over" and not self.history.take_earlier(past):
            yield past.present.seat, turn_sentence(past.present, self.names)

    def turn_summary(self) -> TurnSummary | None:
        turn = self.history.present
        if turn is None or self.view["phase"] == "over":
            return None
        return TurnSummary(turn.number, turn.seat, turn_sentence(turn, self.names))

    def scroll(self, by: int) -> None:
        self._camera_controls.scroll(by)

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
        view, layout, part = self.view, self.layout, partial(self.part, ui)
        self._camera_controls.follow(ui.focus, choosing=self.turn is not None)
        self._draw_board(ui)
        for seat, clan in enumerate(view["players"]):
            draw = partial(panel_drawing.draw_clan, ui, self, layout, seat)
            part(("clan", seat), draw, clan, view["player"], view["phase"] == "over")
        turn_left = view["phase"], view["to_bear"], view["steps"], view["points"]
        part("phases", partial(panel_drawing.draw_phases, ui, self, layout.phases), turn_left)
        part("variant", partial(panel_drawing.draw_variant, ui, self, layout.rules))
        if view["phase"] not in ("lay", "settle"):
            counters = view["quiet_turns"], view["repeats"], view["turn"]
            part("blocking", partial(panel_drawing.draw_blocking, ui, self, layout.blocked), counters)
        self._camera_controls.draw_buttons(ui, layout.zoom)
        if trail := self._trail():
            part("again", partial(self._draw_play_again, ui, trail), trail.number)
        if self.turn:
            ActionButtons(ui, self, self.selection, self.board(), layout).draw()

    def _draw_board(self, ui: Ui) -> None:
        view, board, trail = self.view, self.board(), self._trail()
        dangers = self._dangers[1] if self._dangers[0] == view["turn"] and view["phase"] != "over" else Dangers()
        draw = partial(self._board_drawing.draw, ui, board, trail, dangers)
        draw_sea_life(ui.canvas, board, view["sites"])
        with ui.canvas.in_motion(board.cell != self.camera.resting_board.cell), ui.recording() as spots:
            self.part(ui, "board", draw, board, view, self.lifted.pieces, trail and trail.number, dangers, live=True)
        ui.repeat(self._camera_controls.pannable(ui.focus, spots, self.layout.area))

    def _draw_play_again(self, ui: Ui, turn: PlayedTurn) -> None:
        press, tip = partial(self.play_again, turn.past[0].before, turn.events), turn_sentence(turn, self.names)
        box = self.layout.play_again
        ui.button("again", box, _("Replay the last turn"), press, tip=tip, size=15, key_label=KeyLabel("R", ""))

    def _trail(self) -> PlayedTurn | None:
        """The enemy's last turn, until the next one begins."""
        turn = self.history.previous
        shown = turn and turn.past and not self.playing_again and self.view["phase"] != "over"
        return turn if turn and shown and turn.seat != self.seat else None

    def _land(self) -> FRect:
        """While sites are laid, with room for one more on each side."""
        land = extent(self.view["sites"])
        return land.inflate(1.3, 1.3) if self.view["phase"] == "lay" else land
