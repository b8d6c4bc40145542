"""The table of The White Lotus, put together."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from pygame import FRect

from tablee.games.lotus.actions import Rebel
from tablee.games.lotus.json_types import LotusEvent, LotusSetup, LotusView, Vote
from tablee_client.games.lotus import hints, panel_drawing, texts
from tablee_client.games.lotus.animation_state import COUNTERS, AnimationState
from tablee_client.games.lotus.deal_panel import PROPOSAL_HEIGHT, LotusDealPanel
from tablee_client.games.lotus.layout import DRAWER, Layout
from tablee_client.games.lotus.map_art import map_art
from tablee_client.games.lotus.map_drawing import MapDrawing
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.player_aid_drawing import draw_aid
from tablee_client.games.lotus.replay_secrets import draw_secrets
from tablee_client.games.lotus.scene_types import LotusTurn, SceneBase
from tablee_client.games.lotus.selection import Selection, blind_form
from tablee_client.games.lotus.vote_animations import VoteAnimations
from tablee_client.games.lotus.vote_panel import VotePanel
from tablee_client.games.lotus.year_animations import YearAnimations
from tablee_client.language import _
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation
from tablee_client.stage.ui import Ui
from tablee_client.table.blind_entry import BlindForm
from tablee_client.table.scene import FrameAreas, Hint, Offer, ReplaySecrets, ScorePart, no_animation

_OTHERS_SPEED = 1.7


class LotusScene(SceneBase):
    MAJOR_EVENTS = ("struck", "fought", "crowned", "ended")
    DRAWER_WIDTH = DRAWER

    def __init__(self, view: LotusView, send: Callable[[Sequence[str]], None], particles: Particles) -> None:
        super().__init__(view, send, particles)
        self.layout = Layout(FRect(0, 0, 1280, 668), len(view["players"]))
        self.geometry = MapGeometry(map_art(view))
        self.selection = Selection(self)
        self.deal_panel = self.deals = LotusDealPanel(self, self.geometry)
        self._animation = AnimationState()
        # The seats to act, as of the last action that has been shown in full.
        self._framed: list[int] = []
        self.vote_panel = VotePanel(self, self.geometry, self.selection, self._animation, self.deals)
        self.aid_open = False
        self.map = MapDrawing(self, self.geometry, self.selection, self._animation, self.deals)
        self._votes = VoteAnimations(self, self.vote_panel, self._animation, lambda: self.layout)
        self._years = YearAnimations(self, self.geometry, self._animation, lambda: self.layout)
        self.show_view(view, None)

    def lay_out(self, area: FRect) -> FrameAreas:
        self.layout = Layout(area, len(self.view["players"]), self.drawer_open)
        self.geometry.box = self.vote_panel.frame = self.layout.map
        return FrameAreas(self.layout.prompt, self.layout.button)

    @property
    def arrangement(self) -> Hashable:
        return self.drawer_open

    def speed(self, event: LotusEvent) -> float:
        """One player among others sees at full length only what they have a part in."""
        own, view = self.view["seat"], self.view
        if own is None or event["type"] in ("year", "income", "ended", "fought"):
            return 1
        if event["type"] in ("conflict", "sealed", "struck", "expelled"):
            id = event["province"] if event["type"] == "conflict" else view["conflict"]
            return 1 if id is None or own in view["provinces"][id]["markers"] else _OTHERS_SPEED
        return 1 if own in (event.get("seat"), event.get("from")) else _OTHERS_SPEED

    def set_turn(self, turn: LotusTurn | None) -> None:
        super().set_turn(turn)
        self.selection.set_turn(turn)

    def advance(self, seconds: float) -> bool:
        self.deals.book.update()
        return self.vote_panel.advance(seconds)

    def back(self) -> bool:
        had = self.aid_open or (self.vote_panel.hidden and self.vote_panel.is_open)
        self.aid_open = self.vote_panel.hidden = False
        return had

    def prompt(self, turn: LotusTurn) -> str:
        if self.deals.takes_presses:
            return _("Put your deal together, or close the drawer to play.")
        return texts.prompt(turn, self.selection.target is not None)

    def blind_form(self, turn: LotusTurn) -> BlindForm:
        return blind_form(turn)

    def lane(self, event: LotusEvent) -> Hashable:
        return event["seat"] if event["type"] == "sealed" else None

    def show_view(self, view: LotusView, lane: Hashable) -> None:
        own_order = view["own"]["order"] if view["own"] else None
        if isinstance(lane, int):
            self.view["players"][lane] = view["players"][lane]
            if view["seat"] == lane:
                self.view["own"], self.vote_panel.own_order = view["own"], own_order
            return
        self.view, self._framed = view, view["to_act"]
        panel, vote = self.vote_panel, view["last_vote"]
        panel.clear()
        panel.own_order = own_order
        # The orders stay face up while the Emperor breaks a tie.
        if view["phase"] == "expel" and vote and vote["type"] == "struck":
            panel.vote, panel.outcome = vote, texts.outcome(vote, [])
            panel.totals = {seat: vote["totals"][seat] for seat in panel.seats()}

    def forced_action(self, view: LotusView, seat: int, legal: Sequence[str]) -> str | None:
        """Purses are open, so everyone knows when an order has no alternative."""
        return legal[0] if len(legal) == 1 else None

    def chance_to_act_next(self, seat: int) -> float:
        """The Emperor picks the next conflict, and then its contenders vote."""
        view = self.view
        contested = [
            each["markers"] for id, each in view["provinces"].items() if each["markers"] and id != view["conflict"]
        ]
        return sum(seat in markers for markers in contested) + 10 * (seat == view["emperor"] and len(contested) > 1)

    def animate(self, event: LotusEvent, after: LotusView) -> Animation:
        match event["type"]:
            case "year":
                yield from self._years.year(event)
            case "claimed":
                yield from self._years.claimed(event)
            case "gained":
                yield from self._years.gained(event)
            case "conflict":
                yield from self._votes.conflict(event)
            case "sealed":
                yield from self._votes.sealed(event)
            case "struck":
                self.selection.clear_order()
                yield from self._votes.struck(event)
            case "expelled":
                yield from self._votes.expelled(event)
            case "crowned":
                yield from self._years.crowned(event)
            case "privilege":
                yield from self._years.privilege(event)
            case "declined":
                yield from self._votes.declined(event)
            case "rebelled":
                yield from self._votes.rebelled(event)
            case "fought":
                self.selection.clear_order()
                yield from self._votes.fought(event)
            case "seized":
                yield from self._years.seized(event)
            case "income":
                yield from self._years.income(event)
            case "drawn":
                yield from self._years.drawn(event)
            case "laid":
                yield from self._years.laid(event)
            case "ended":
                yield from self._years.ended(event)
            case _:
                yield from no_animation(event)
        self._animation.reset()

    def log_text(self, event: LotusEvent) -> str | None:
        return texts.log_text(event, self.names, self.geometry.name)

    def offers(self, speaker: int) -> list[Offer]:
        view = self.view
        offers = []
        if view["conflict"]:
            offers = [Offer("strike", seat) for seat in self.vote_panel.seats() if seat != speaker]
        if view["phase"] in ("offer", "fight"):
            offers = [Offer("rebel"), Offer("defend")]
        claims = [id for id, each in view["provinces"].items() if speaker in each["markers"]]
        offers += [Offer("leave", id) for id in claims if view["conflict"] in (None, id)]
        return offers + super().offers(speaker)

    def offer_words(self, offer: Offer) -> str:
        return texts.offer_text(offer, self.view, self.names, self.geometry.name) or super().offer_words(offer)

    def hint(self, turn: LotusTurn, action: str) -> Hint:
        return hints.hint(turn, action, self.names, self.geometry.name)

    def score_parts(self) -> list[ScorePart]:
        parts = [player["parts"] for player in self.view["players"]]
        return [
            ScorePart("lotus/tile-palace", _("Provinces"), [each["provinces"] for each in parts]),
            ScorePart("lotus/dragon", _("Dragon provinces"), [each["dragons"] for each in parts]),
            ScorePart("lotus/victory", _("Victory tokens"), [each["victories"] for each in parts]),
            ScorePart("lotus/group", _("Largest group"), [each["group"] for each in parts]),
        ]

    def draw_backdrop(self, canvas: Canvas) -> None:
        canvas.backdrop("lotus/table")

    def draw(self, ui: Ui) -> None:
        view, layout, animation = self.view, self.layout, self._animation
        part, provinces = partial(self.part, ui), view["provinces"]
        draw = partial(self.map.draw, ui, layout.map)
        book, dealing = self.deals.book, self.deals.takes_presses
        if dealing:
            draw()
        else:
            part("map", draw, provinces, animation.conflict(view), self.geometry.box, live=True)
        self.map.draw_promises(ui, layout.map)
        for seat, player in enumerate(view["players"]):
            framed, roles = seat in self._framed, (seat == animation.emperor(view), seat == view["leader"])
            counts = [animation.count(view, seat, name) for name in COUNTERS]
            draw = partial(panel_drawing.draw_player, ui, self, animation, layout, seat, framed)
            part(("player", seat), draw, counts, player["income"], framed, roles)
        for seat in range(len(view["players"])):
            panel_drawing.draw_record(ui, self.deals, layout, seat)
        if layout.holdings:
            part("holdings", partial(panel_drawing.draw_holdings, ui, view, layout.holdings), provinces)
        draw = partial(panel_drawing.draw_year, ui, view, animation, layout)
        part("year", draw, view["year"], animation.phase(view), animation.drawn(view), provinces)
        ui.button("aid", layout.aid, _("Player aid"), self._toggle_aid, "book", chosen=self.aid_open, size=16)
        if self.speaker is not None and view["phase"] != "over":
            ui.button("deal", layout.bargain, _("Make a deal"), self.deals.open_builder, "lotus/deal", size=16)
        if (proposals := book.proposals()) and not self.drawer_open:
            self.deals.draw_proposal(
                ui, FRect(layout.last_vote.topleft, (layout.last_vote.w, PROPOSAL_HEIGHT)), proposals[0]
            )
        elif vote := animation.last_vote(view):
            part("last vote", partial(self._draw_last_vote, ui, vote), vote)
        self.vote_panel.draw(ui)
        if self.turn and view["bonuses"] and self.selection.press_for(Rebel()):
            prospects = texts.prospects(view, self.turn.seat, self.geometry.name)
            panel_drawing.draw_offer_to_rebel(
                ui, view["bonuses"], prospects, self.selection, layout, self.map.middle_of_lands(self.turn.seat)
            )
        if self.aid_open:
            draw_aid(ui, view, layout.map, self._toggle_aid)

    def draw_secrets(
        self, ui: Ui, secrets: ReplaySecrets[LotusView, LotusSetup], area: FRect, areas: FrameAreas
    ) -> None:
        draw_secrets(ui, secrets, self.names, areas)

    def _toggle_aid(self) -> None:
        self.aid_open = not self.aid_open

    def _draw_last_vote(self, ui: Ui, vote: Vote) -> None:
        box = self.layout.last_vote
        place = self.geometry.name(vote["province"]) if vote["type"] == "struck" else _("Rebellion")
        ui.explain("last-vote", box, self.log_text(vote) or "")
        panel_drawing.draw_last_vote(ui.canvas, vote, self.names, _("Last vote: {place}", place=place), box)
