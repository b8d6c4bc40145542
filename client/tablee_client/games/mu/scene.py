"""Mū's table, put together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from random import Random

from pygame import FRect

from tablee.games.mu.actions import Pick, Token, parse_action
from tablee.games.mu.imagine import imagine
from tablee.games.mu.json_types import MuEvent, MuSetup, MuView
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee.protocol.server_messages import GameResult
from tablee_client.games.mu import hints
from tablee_client.games.mu.city_animations import CityAnimations
from tablee_client.games.mu.city_drawing import CityDrawing
from tablee_client.games.mu.clash_animations import ClashAnimation
from tablee_client.games.mu.display_state import MuDisplayState
from tablee_client.games.mu.draft_animations import DraftAnimations
from tablee_client.games.mu.hand_drawing import HandDrawing
from tablee_client.games.mu.harvest_animations import harvest_animation
from tablee_client.games.mu.layout import Layout
from tablee_client.games.mu.log_texts import log_text
from tablee_client.games.mu.replay_secrets import draw_secrets
from tablee_client.games.mu.selection import Selection
from tablee_client.games.mu.sky_drawing import SkyDrawing
from tablee_client.games.mu.track_drawing import draw_track
from tablee_client.language import _
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table import blind_entry
from tablee_client.table.blind_entry import BlindForm
from tablee_client.table.scene import FrameAreas, Hint, ReplaySecrets, Scene, ScorePart, Turn, no_animation

_ALONE_SPEED = 1.5


class MuScene(Scene[MuView, MuEvent, MuSetup]):
    OPEN_HANDS = True
    MAJOR_EVENTS = ("revealed", "turned_up", "clash", "harvest")

    def __init__(self, view: MuView, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.model = model = MuDisplayState(self)
        self.selection = Selection(self, model)
        self._cities = CityDrawing(self, model, self.selection)
        self._hands = HandDrawing(self, model, self.selection)
        self._sky = SkyDrawing()
        self._draft_animations = DraftAnimations(self, model, self._sky)
        self._city_animations = CityAnimations(self, model)

    @property
    def arrangement(self) -> tuple[bool, bool, float]:
        equal = self.view["seat"] is None
        return equal, not (self.all_on_phones and equal), 0 if equal else self.covered_width

    def speed(self, event: MuEvent) -> float:
        """A player alone need not wait as long on what happens within one city."""
        return _ALONE_SPEED if self.view["seat"] is not None and "seat" in event else 1

    def lay_out(self, area: FRect) -> FrameAreas:
        self.model.layout, self.model.inspected = Layout(area, len(self.view["players"]), *self.arrangement), None
        self.model.eased_boxes.forget()
        return FrameAreas(self.model.layout.prompt, self.model.layout.button)

    def set_turn(self, turn: Turn[MuView] | None) -> None:
        super().set_turn(turn)
        self.selection.set_turn(turn)

    def advance(self, seconds: float) -> bool:
        if self.model.inspected == self.model.bottom_seat:
            self.model.inspected = None
        return self.model.eased_boxes.advance(seconds)

    def back(self) -> bool:
        model, selection = self.model, self.selection
        had = model.inspected is not None or (selection.may(Pick) and (selection.play or selection.keep))
        if model.inspected is None:
            selection.clear()
        model.inspected = None
        return bool(had)

    def prompt(self, turn: Turn[MuView]) -> str:
        return self.selection.prompt(turn)

    def lane(self, event: MuEvent) -> Hashable:
        return event.get("seat")

    def show_view(self, view: MuView, lane: Hashable) -> None:
        if not isinstance(lane, int):
            self.view = view
            self.model.clear_in_flight()
            return
        self.view["players"][lane] = view["players"][lane]
        if view["seat"] == lane:
            self.view["own"] = view["own"]

    def blind_form(self, turn: Turn[MuView]) -> BlindForm:
        own = turn.view["own"]
        assert own is not None
        hand = dict(enumerate(own["hand"], 1))
        play, keep = _("Which card do you play? Press the key that is on it."), _("Which do you keep? Press its key.")
        questions = [blind_entry.Question(play, hand, _("play?")), blind_entry.Question(keep, hand, _("keep?"))]
        return BlindForm(str(Pick("{0}", "{1}")), questions)

    def preview_last_action(self, turn: Turn[MuView], action: str) -> tuple[list[MuEvent], MuView] | None:
        if turn.view["phase"] != "place":
            return None
        state = imagine(turn.view, Random(0))
        events: list[MuEvent] = []
        state.players[turn.seat].act(parse_action(action), events)
        state.refresh_legal()
        return None if state.legal(turn.seat) else (events, state.view(self.view["seat"]))

    def forced_action(self, view: MuView, seat: int, legal: Sequence[str]) -> str | None:
        """Also a token that has one Project to go to, and a socket there that no other token could take."""
        if len(legal) == 1:
            return legal[0]
        tokens = [action for action in map(parse_action, legal) if isinstance(action, Token)]
        held = {project["id"]: project["tokens"] for project in view["players"][seat]["projects"]}
        for token in tokens if len(tokens) == len(legal) else ():
            sockets = zip(view["cards"]["projects"][token.project]["slots"], held[token.project], strict=True)
            if [each.symbol for each in tokens].count(token.symbol) == 1 and (token.symbol, None) in sockets:
                return str(token)
        return None

    def first_deal(self) -> Animation:
        view, own = self.view, self.view["own"]
        if (view["round"], view["pick"]) == (PROJECT_ROUND, 0) and not (own and own["play"]):
            yield from self._draft_animations.first_deal()

    def animate(self, event: MuEvent, after: MuView) -> Animation:
        draft, city = self._draft_animations, self._city_animations
        match event["type"]:
            case "picked":
                if event["seat"] == self.seat:
                    self.selection.clear()
                yield from draft.picked(event)
            case "dealt":
                yield from draft.dealt(event)
            case "revealed":
                yield from draft.revealed(event)
            case "discarded":
                yield from draft.discarded(event)
            case "passed":
                yield from draft.passed(event)
            case "turned_up":
                yield from draft.turned_up(event)
            case "built":
                yield from city.built(event)
            case "source":
                yield from city.source(event)
            case "market":
                yield from city.market(event)
            case "token":
                yield from city.token(event)
            case "token_lost":
                yield from city.token_lost(event)
            case "completed":
                yield from city.completed(event)
            case "effect":
                yield from city.effect(event)
            case "mended":
                yield from city.mended(event)
            case "repaired":
                yield from city.repaired(event)
            case "damaged":
                yield from city.damaged(event)
            case "clash":
                yield from ClashAnimation(self, self.model, self._sky, event).animation()
            case "harvest":
                yield from harvest_animation(self, self.model, event)
            case "window_closed":
                pass
            case _:
                yield from no_animation(event)

    def log_text(self, event: MuEvent) -> str | None:
        return log_text(event, self.view["cards"], self.names)

    def hint(self, turn: Turn[MuView], action: str) -> Hint:
        return hints.hint(turn, action, self.selection)

    def score_parts(self) -> list[ScorePart]:
        counts = [player["harvest"] for player in self.view["players"]]
        return [
            ScorePart("mu/buildings/granary", _("Buildings fed"), [count["fed"] for count in counts]),
            ScorePart("mu/token-food", _("Food left over"), [count["leftover"] for count in counts]),
            ScorePart("mu/token-faith", _("Faith"), [count["faith"] for count in counts]),
            ScorePart("mu/projects/plan", _("Projects"), [count["projects"] for count in counts]),
            ScorePart("mu/victory", _("Victory tokens"), [count["victories"] for count in counts]),
        ]

    def ending_text(self, result: GameResult) -> str:
        return _("level on points, with more Victory tokens") if result.get("reason") == "victory_tokens" else ""

    def draw_backdrop(self, canvas: Canvas) -> None:
        self._sky.draw(canvas)

    def draw(self, ui: Ui) -> None:
        view = self.view
        if not self._hands.open_hands.hide_track:
            shown = view["round"], view["pick"], view["phase"] == "over", view["clashes"]
            self.part(ui, "track", partial(draw_track, ui, self.model.layout, view, self.names), shown)
        if not self._hands.open_hands.hide_cities:
            self._cities.draw(ui, self._hands.candidate(ui))
        self._hands.draw(ui)
        if (left := self.model.layout.rivals.left) < 0:
            ui.cover((left, 0, -left, ui.canvas.box.h))

    def draw_secrets(self, ui: Ui, secrets: ReplaySecrets[MuView, MuSetup], area: FRect, areas: FrameAreas) -> None:
        draw_secrets(ui, secrets, self.names, area, areas)
