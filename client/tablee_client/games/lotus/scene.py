"""The table of The White Lotus, put together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from tablee.engine.json_types import Event, View
from tablee_client.games.lotus import hints, panels, words
from tablee_client.games.lotus.atlas import Atlas
from tablee_client.games.lotus.choices import Choices
from tablee_client.games.lotus.layout import Layout
from tablee_client.games.lotus.realm import Realm
from tablee_client.games.lotus.secrets import draw_secrets
from tablee_client.games.lotus.stage import Stage
from tablee_client.games.lotus.votes import Votes
from tablee_client.games.lotus.years import Years
from tablee_client.language import _
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import GOLD, NIGHT
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.blind_entry import BlindForm
from tablee_client.table.scene import FrameAreas, Hint, Offer, ReplaySecrets, Scene, ScorePart, Turn


class LotusScene(Scene):
    MAJOR_EVENTS = ("struck", "fought", "crowned", "ended")

    def __init__(self, view: View, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.layout = Layout(FRect(0, 0, 1280, 668), len(view["players"]))
        self.atlas = Atlas(view)
        self.choices = Choices(self)
        self.stage = Stage(self, self.atlas, self.choices)
        self.aid_open = False
        self._realm = Realm(self, self.atlas, self.choices)
        self._votes = Votes(self, self.stage, lambda: self.layout)
        self._years = Years(self, self.atlas, lambda: self.layout)
        self.show_view(view, None)

    def lay_out(self, area: FRect) -> FrameAreas:
        self.layout = Layout(area, len(self.view["players"]))
        self.atlas.box = self.stage.frame = self.layout.map
        return FrameAreas(self.layout.prompt, self.layout.button)

    def avoid_drawer(self, edge: float) -> None:
        self.stage.edge = edge

    def set_turn(self, turn: Turn | None) -> None:
        super().set_turn(turn)
        self.choices.set_turn(turn)

    def advance(self, seconds: float) -> bool:
        return self.stage.advance(seconds)

    def back(self) -> bool:
        had = self.aid_open or (self.stage.aside and self.stage.is_open)
        self.aid_open = self.stage.aside = False
        return had

    def prompt(self, turn: Turn) -> str:
        return self.choices.prompt(turn)

    def blind_form(self, turn: Turn) -> BlindForm:
        return self.choices.blind_form(turn)

    def lane(self, event: Event) -> Hashable:
        return event["seat"] if event["type"] == "sealed" else None

    def show_view(self, view: View, lane: Hashable) -> None:
        super().show_view(view, lane)
        if lane is None:
            stage, vote = self.stage, view["last_vote"]
            stage.clear()
            if view["phase"] == "expel":
                stage.vote, stage.outcome = vote, words.outcome(vote, [])
                stage.totals = {seat: vote["totals"][seat] for seat in stage.seats()}

    def chance_to_act_next(self, seat: int) -> float:
        """The Emperor picks the next conflict, and then its contenders vote."""
        view = self.view
        contested = [
            each["markers"] for id, each in view["provinces"].items() if each["markers"] and id != view["conflict"]
        ]
        return sum(seat in markers for markers in contested) + 10 * (seat == view["emperor"] and len(contested) > 1)

    def animate(self, event: Event, after: View) -> Animation:
        if event["type"] in ("struck", "fought"):
            self.choices.forget()
        if event["type"] == "ended":
            yield from self._years.largest_group(after)
        for scripts in (self._votes, self._years):
            yield from self.script_of(scripts, event)

    def log_text(self, event: Event) -> str | None:
        return words.log_text(event, self.names, self.atlas.name)

    def offers(self, speaker: int) -> list[Offer]:
        view = self.view
        offers = []
        if view["conflict"]:
            offers = [Offer("strike", seat) for seat in self.stage.seats() if seat != speaker]
        if view["phase"] in ("offer", "fight"):
            offers = [Offer("rebel"), Offer("defend")]
        claims = [id for id, each in view["provinces"].items() if speaker in each["markers"]]
        offers += [Offer("leave", id) for id in claims if view["conflict"] in (None, id)]
        return offers + super().offers(speaker)

    def offer_words(self, offer: Offer) -> str:
        match offer:
            case ("strike", int(seat)) if seat < len(self.names):
                return _("Strike {name} with me", name=self.names[seat])
            case ("leave", str(id)) if id in self.view["provinces"]:
                return _("Leave me {province}", province=self.atlas.name(id))
            case ("leave", _about):
                return _("Leave me this province")
            case ("rebel", _about):
                return _("Join the rebels")
            case ("defend", _about):
                return _("Stand by the Emperor")
        return super().offer_words(offer)

    def hint(self, turn: Turn, action: str) -> Hint:
        return hints.hint(turn, action, self.names, self.atlas.name)

    def score_parts(self) -> list[ScorePart]:
        parts = (
            ("provinces", "lotus/tile-palace", _("Provinces")),
            ("dragons", "lotus/dragon", _("Dragon provinces")),
            ("victories", "lotus/victory", _("Victory tokens")),
            ("group", "lotus/group", _("Largest group")),
        )
        return [
            ScorePart(icon, name, [each["parts"][key] for each in self.view["players"]]) for key, icon, name in parts
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop("lotus/table")

    def draw(self, ui: Ui) -> None:
        view, layout = self.view, self.layout
        part, provinces = partial(self.part, ui), view["provinces"]
        part("realm", partial(self._realm.draw, ui, layout.map), provinces, view["conflict"], self.atlas.box, live=True)
        for seat, player in enumerate(view["players"]):
            roles = seat in view["to_act"], seat == view["emperor"], seat == view["leader"]
            part(("prince", seat), partial(panels.draw_prince, ui, self, layout, seat), player, roles)
        if layout.holdings:
            part("holdings", partial(panels.draw_holdings, ui, view, layout.holdings), provinces)
        part("year", partial(panels.draw_year, ui, view, layout), view["year"], view["phase"], view["drawn"], provinces)
        ui.button("aid", layout.aid, _("Player aid"), self._toggle_aid, "book", chosen=self.aid_open, size=16)
        if vote := view["last_vote"]:
            part("last vote", partial(self._draw_last_vote, ui, vote), vote)
        self.stage.draw(ui)
        if self.choices.action("rebel"):
            self._draw_question(ui)
        if self.aid_open:
            panels.draw_aid(ui, view, layout.map, self._toggle_aid)

    def draw_secrets(self, ui: Ui, secrets: ReplaySecrets, area: FRect, areas: FrameAreas) -> None:
        draw_secrets(ui, secrets, self.names, areas)

    def _toggle_aid(self) -> None:
        self.aid_open = not self.aid_open

    def _draw_last_vote(self, ui: Ui, vote: Event) -> None:
        box, place = self.layout.last_vote, self.atlas.name(vote["province"]) if "province" in vote else _("Rebellion")
        ui.explain("last-vote", box, self.log_text(vote) or "")
        panels.draw_last_vote(ui.canvas, vote, self.names, _("Last vote: {place}", place=place), box)

    def _draw_question(self, ui: Ui) -> None:
        box = FRect(self.layout.map.centerx - 300, self.layout.map.bottom - 150, 600, 140)
        ui.cover(box)
        ui.canvas.shadow(box)
        ui.canvas.panel(box, NIGHT, 16, GOLD)
        ui.canvas.sprite("lotus/lotus", (box.x + 16, box.y + 22, 96, 96))
        odds = _("Your villages would add {rebels}, and the Emperor’s palaces {loyalists}.", **self.view["bonuses"])
        ui.canvas.text(odds, (box.x + 124, box.y + 10, box.w - 140, 52), 17)
        rebel, decline = row((box.centerx + 54, box.bottom - 42), 2, 220, 52, 12)
        ui.button("rebel", rebel, _("Lead a rebellion"), self.choices.action("rebel"), "flag", size=17)
        ui.button("decline", decline, _("Decline"), self.choices.action("decline"), primary=True)
