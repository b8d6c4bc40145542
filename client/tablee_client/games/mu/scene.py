"""Mū's table, put together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from random import Random

from pygame import FRect

from tablee.engine.game import Json
from tablee.engine.json_types import Event, View
from tablee.games.mu.imagine import imagine
from tablee_client.games.mu import cards, hints, words
from tablee_client.games.mu.building import Building
from tablee_client.games.mu.choices import Choices
from tablee_client.games.mu.cities import Cities
from tablee_client.games.mu.clashing import Clash, harvest
from tablee_client.games.mu.drafting import Drafting
from tablee_client.games.mu.hands import Hands
from tablee_client.games.mu.layout import Layout
from tablee_client.games.mu.secrets import draw_secrets
from tablee_client.games.mu.stand import Stand
from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import GREEN, NIGHT
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.blind_entry import BlindForm, Pick
from tablee_client.table.common_drawing import step
from tablee_client.table.scene import FrameAreas, Hint, ReplaySecrets, Scene, ScorePart, Turn

# Each as its sprite, its height in the sky, its width and its speed.
_CLOUDS = (("1", 0.16, 380, 9), ("2", 0.42, 460, 6), ("3", 0.64, 340, 12), ("1", 0.8, 560, 4))


class MuScene(Scene):
    OPEN_HANDS = True
    MAJOR_EVENTS = ("revealed", "turned_up", "clash", "harvest")

    def __init__(self, view: View, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.stand = stand = Stand(self)
        self.choices = Choices(self, stand)
        self._cities = Cities(self, stand, self.choices)
        self._hands = Hands(self, stand, self.choices)
        self._drafting = Drafting(self, stand)
        self._building = Building(stand, particles)

    def lay_out(self, area: FRect) -> FrameAreas:
        self.stand.layout = Layout(area, len(self.view["players"]))
        self.stand.glide.forget()
        return FrameAreas(self.stand.layout.prompt, self.stand.layout.button)

    def set_turn(self, turn: Turn | None) -> None:
        super().set_turn(turn)
        self.choices.set_turn(turn)

    def advance(self, seconds: float) -> bool:
        if self.stand.inspected == self.stand.me:
            self.stand.inspected = None
        return self.stand.glide.advance(seconds)

    def back(self) -> bool:
        stand, choices = self.stand, self.choices
        had = stand.inspected is not None or (choices.may("pick") and (choices.play or choices.keep))
        if stand.inspected is None:
            choices.forget()
        stand.inspected = None
        return bool(had)

    def prompt(self, turn: Turn) -> str:
        return self.choices.prompt(turn)

    def lane(self, event: Event) -> Hashable:
        return event.get("seat")

    def blind_form(self, turn: Turn) -> BlindForm:
        hand = dict(enumerate(turn.view["own"]["hand"], 1))
        play, keep = _("Press what the card to play shows."), _("Press what the card to keep shows.")
        return BlindForm("pick {0} {1}", [Pick(play, hand, _("play?")), Pick(keep, hand, _("keep?"))])

    def preview_last_action(self, turn: Turn, action: str) -> tuple[list[Event], View] | None:
        if turn.view["phase"] != "place":
            return None
        state = imagine(turn.view, Random(0))
        events: list[Event] = []
        state.players[turn.seat].act(action, events)
        state.refresh_legal()
        return None if state.legal(turn.seat) else (events, state.view(self.view["seat"]))

    def first_deal(self) -> Animation:
        view, own = self.view, self.view["own"]
        if (view["round"], view["pick"]) == (0, 0) and not (own and own["play"]):
            picked = [player["picked"] for player in view["players"]]
            for player in view["players"]:
                player["picked"] = False
            yield from self._drafting.dealt({"round": 0, "cards": own and own["hand"]})
            for player, has in zip(view["players"], picked, strict=True):
                player["picked"] = has

    def animate(self, event: Event, after: View) -> Animation:
        if event["type"] == "picked" and event["seat"] == self.seat:
            self.choices.forget()
        elif event["type"] == "clash":
            yield from Clash(self, self.stand, event).animation()
        elif event["type"] == "harvest":
            yield from harvest(self.stand, event)
        for scripts in (self._drafting, self._building):
            yield from self.script_of(scripts, event)

    def log_text(self, event: Event) -> str | None:
        return words.log_text(event, self.view, self.names)

    def hint(self, turn: Turn, action: str) -> Hint:
        return hints.hint(turn, action, self.choices)

    def score_parts(self) -> list[ScorePart]:
        parts = (
            ("fed", "mu/buildings/granary", _("Buildings fed")),
            ("leftover", "mu/token-food", _("Food left over")),
            ("faith", "mu/token-faith", _("Faith")),
            ("projects", "mu/projects/plan", _("Projects")),
            ("victories", "mu/victory", _("Victory tokens")),
        )
        players = self.view["players"]
        return [ScorePart(icon, label, [each["harvest"][key] for each in players]) for key, icon, label in parts]

    def ending_text(self, result: Json) -> str:
        return _("level on points, with more Victory tokens") if result.get("reason") == "victory_tokens" else ""

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop("mu/sky")
        wind = self.stand.wind(canvas)
        for number, (cloud, height, width, speed) in enumerate(_CLOUDS):
            x = (430 * number + 300 + speed * wind) % (canvas.box.w + width) - width
            canvas.sprite(f"mu/cloud-{cloud}", (x, canvas.box.h * height, width, width * 0.4))

    def draw(self, ui: Ui) -> None:
        view = self.view
        if not self._hands.open.hide_track:
            shown = view["round"], view["pick"], view["phase"] == "over", view["clashes"]
            self.part(ui, "track", partial(self._draw_track, ui), shown)
        if not self._hands.open.hide_cities:
            self._cities.draw(ui, self._hands.candidate(ui))
        self._hands.draw(ui)

    def draw_secrets(self, ui: Ui, secrets: ReplaySecrets, area: FRect, areas: FrameAreas) -> None:
        draw_secrets(ui, secrets, self.names, area, areas)

    def _draw_track(self, ui: Ui) -> None:
        canvas, layout, view = ui.canvas, self.stand.layout, self.view
        present = 4 if view["phase"] == "over" else view["round"]
        for number, name in enumerate((_("Projects"), "I", "II", "III", _("Harvest"))):
            box = layout.step(number)
            if number == 0:
                tip = _("Three picks of Projects. Cards pass to the left.")
            elif number == 4:
                tip = _("The cities are fed, and the score is counted.")
            else:
                tip = _("Building round {n}: three picks, then its Clashes.", n=number)
            ui.explain(f"step:{number}", box, tip)
            bounds = FRect(box.x + 2, box.y + 6, box.w - 4 - (0, 40, 80, 80, 0)[number], 34)
            step(canvas, box, name, number, present, bounds)
            for pick in range(3 * (number == present < 4)):
                canvas.disc(
                    (bounds.centerx + 9 * (pick - 1), box.bottom - 13),
                    7,
                    NIGHT,
                    alpha=1 if pick <= view["pick"] else 0.25,
                )
        for number, clash in enumerate(view["clashes"]):
            box = layout.clash(number)
            ui.explain(f"clash:{number}", box, self._clash_tip(clash))
            canvas.show(cards.clash(clash["line"]), box, 0.5 if clash["forces"] else 1)
            if clash["forces"]:
                canvas.sprite("common/check", around(box.center, 26), GREEN)

    def _clash_tip(self, clash: Json) -> str:
        if clash["line"] is None:
            return _("A hidden Clash, turned up at the end of round {n}.", n=clash["round"])
        if clash["forces"]:
            forces = ", ".join(f"{name} ({force})" for name, force in zip(self.names, clash["forces"], strict=True))
            return _("Fought over {line}: {forces}.", line=words.line(clash["line"]), forces=forces)
        return _(
            "After round {n}, the most Force in {line} takes a Victory token, and the least a Damage marker.",
            n=clash["round"],
            line=words.line(clash["line"]),
        )
