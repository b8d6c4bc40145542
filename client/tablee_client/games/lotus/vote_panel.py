"""The panel over the map on which conflicts and rebellions are played. It is drawn as a scroll."""

from functools import partial

from pygame import FRect

from tablee.games.lotus.actions import Expel
from tablee.games.lotus.json_types import Currency, SealedOrder, Vote
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.animation_state import AnimationState
from tablee_client.games.lotus.camp_drawing import draw_camps
from tablee_client.games.lotus.card_pictures import CARD, amount_card, dragon_card
from tablee_client.games.lotus.deal_panel import LotusDealPanel
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.order_panel import OrderPanel
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.games.lotus.selection import Selection
from tablee_client.language import _
from tablee_client.stage import animations, key_labels
from tablee_client.stage.boxes import around, in_row, row
from tablee_client.stage.canvas import LEFT, Canvas, Picture, sprite
from tablee_client.stage.easing import clamp, smooth
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROSE, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import counter, emblem, label

SIZE = (712, 400)
_COLUMNS = 648
_OPEN_SECONDS = 0.25
_MARGIN = 30
# The background is rasterised ahead of need, but not in a table's first frames, which have enough to do.
_SETTLED_SECONDS = 1


class VotePanel:
    def __init__(
        self,
        scene: SceneBase,
        geometry: MapGeometry,
        selection: Selection,
        animation: AnimationState,
        deals: LotusDealPanel,
    ) -> None:
        self._deals = deals
        self._animation = animation
        self._scene = scene
        self._geometry = geometry
        self._selection = selection
        self._order_panel = OrderPanel(scene, selection)
        # The orders that lie face up, the totals as far as they are counted, and what came of them.
        self.vote: Vote | None = None
        self.totals: dict[int, int] = {}
        self.outcome = ""
        # The viewer's own order, face up while the others choose. The last to seal waits for the reveal.
        self.own_order: SealedOrder | None = None
        # An animation draws the cards while they flip, and a seat's emblem while it falls.
        self.flipping = False
        self.falling: int | None = None
        # Put away by the player, to see the map.
        self.hidden = False
        self._openness = float(self.is_open)
        self._enlarged = self._age = 0.0
        self._at_top = self._dealing = False
        # Where the map rests, and how far it has slid from there.
        self.frame = geometry.box
        self.slide = 0.0

    @property
    def is_open(self) -> bool:
        return self._animation.phase(self._scene.view) in ("strike", "expel", "fight")

    @property
    def currency(self) -> Currency:
        return "combat" if self._scene.view["phase"] == "fight" else "influence"

    @property
    def box(self) -> FRect:
        """It lies at the end of the map that is further from the contested province."""
        conflict, whole = self._scene.view["conflict"], self.frame
        if conflict:
            self._at_top = self._geometry.centre(conflict).y > self._geometry.box.centery
        left = whole.centerx - SIZE[0] / 2
        return FRect((left, whole.y + _MARGIN if self._at_top else whole.bottom - SIZE[1] - _MARGIN), SIZE)

    def _wanted_slide(self) -> float:
        """The map slides under the panel, until the contested province is in the middle of what shows."""
        conflict, box = self._scene.view["conflict"], self.box
        if not conflict or not self.is_open or self.hidden:
            return 0
        resting = self._geometry.centre(conflict).y - self._geometry.box.y + self.frame.y
        if self._at_top:
            return max(0, (box.bottom + _MARGIN + self.frame.bottom) / 2 - resting)
        return min(0, (self.frame.y + box.y - _MARGIN) / 2 - resting)

    def seats(self) -> list[int]:
        view = self._scene.view
        if view["phase"] == "fight" and view["leader"] is not None:
            heads = view["emperor"], view["leader"]
            return [heads[0], *(seat for seat in range(len(view["players"])) if seat not in heads), heads[1]]
        return sorted(view["provinces"][view["conflict"]]["markers"]) if view["conflict"] else []

    @property
    def zoom(self) -> float:
        """With no order to give, the cards grow into the space that is left."""
        most = 0.15 if self.currency == "combat" else 0.6
        return min(1 + smooth(self._enlarged) * most, _COLUMNS / len(self.seats()) / 124)

    def column(self, seat: int) -> FRect:
        seats, box, zoom = self.seats(), self.box, self.zoom
        width, height = 124 * zoom, 92 + CARD[1] * zoom
        centre, gap = (box.centerx, box.y + 74 + height / 2), min(254, _COLUMNS / len(seats)) - width
        return in_row(seats.index(seat), centre, len(seats), width, height, gap)

    def emblem_box(self, seat: int) -> FRect:
        column = self.column(seat)
        return around((column.centerx, column.y + 24), 46)

    def cards(self, seat: int) -> list[FRect]:
        column, zoom = self.column(seat), self.zoom
        return row((column.centerx, column.y + 70 + CARD[1] * zoom / 2), 2, CARD[0] * zoom, CARD[1] * zoom, 4)

    def faces(self, order: SealedOrder) -> tuple[Picture, Picture]:
        return dragon_card(order["target"]), amount_card(self.currency, order["amount"])

    def backs(self) -> tuple[Picture, Picture]:
        return sprite("lotus/dragon-back"), sprite(f"lotus/{self.currency}-back")

    def clear(self) -> None:
        self.vote, self.totals, self.outcome, self.falling = None, {}, "", None
        self.own_order = None

    def advance(self, seconds: float) -> bool:
        self._age += seconds
        # A deal is made by pressing the map.
        if self._deals.takes_presses != self._dealing:
            self.hidden = self._dealing = self._deals.takes_presses
        wanted = self.is_open and not self.hidden
        self._openness = clamp(self._openness + (seconds if wanted else -seconds) / _OPEN_SECONDS)
        enlarge = not self._selection.ordering
        self._enlarged = clamp(self._enlarged + (seconds if enlarge else -seconds) / _OPEN_SECONDS)
        slide, stride = self._wanted_slide(), seconds * SIZE[1] / 2 / _OPEN_SECONDS
        self.slide = min(max(slide, self.slide - stride), self.slide + stride)
        self._geometry.box = self.frame.move(0, self.slide)
        return self._openness != wanted or self._enlarged != enlarge or self.slide != slide

    def draw(self, ui: Ui) -> None:
        canvas, box = ui.canvas, self.box
        background = box.inflate(0, 68)
        if self._age > _SETTLED_SECONDS:
            canvas.prepare(sprite("lotus/vote-panel"), background)
        if self._openness:
            ui.cover(background)
            with canvas.clipped(around(box.center, (box.w + 30) * smooth(self._openness), background.h + 40)):
                canvas.shadow(background.inflate(0, -30), 12, 8, covered=True)
                canvas.show(sprite("lotus/vote-panel"), background)
                if self.is_open:
                    self._draw_stakes(canvas, box)
                    for seat in self.seats():
                        with canvas.in_motion(0 < self._enlarged < 1):
                            draw = partial(self._draw_contender, ui, seat)
                            self._scene.part(ui, ("contender", seat), draw, self._contender_inputs(seat), live=True)
                        self._draw_promise(ui, seat)
                    self._draw_footer(ui, FRect(box.x + 32, box.y + 252, box.w - 64, 136))
        if self.is_open and self.hidden:
            back = around((box.centerx, self.frame.bottom - 34), 280, 48)
            ui.button("peek", back, _("Back to the stage"), self._toggle, "eye", True, key_label=key_labels.BACK)
        elif self.is_open and self._openness == 1:
            ui.button("peek", (box.right - 84, box.y + 20, 44, 42), "", self._toggle, "eye", tip=_("See the map"))
            ui.button(
                "bargain",
                (box.right - 134, box.y + 20, 44, 42),
                "",
                self._deals.open_builder,
                "lotus/deal",
                tip=_("Bargain"),
            )

    def _draw_promise(self, ui: Ui, seat: int) -> None:
        """What a contender has promised for this vote, beside their emblem."""
        view = self._scene.view
        for promise, judged, words in self._deals.book.lines() if self._deals.book.open else ():
            term, mark = promise.term, self.emblem_box(seat)
            if promise.seat == seat and not judged and term.province in (None, view["conflict"]):
                box = around((mark.centerx, mark.bottom + 32), 76 if term.amount else 56, 24)
                ui.explain(f"promise:{seat}", box, words)
                ui.canvas.panel(box, NIGHT, 12, GOLD)
                ui.canvas.sprite("lotus/deal", (box.x + 5, box.y + 3, 18, 18))
                icons = {"leave": "common/flag", "rebel": "lotus/lotus", "defend": "lotus/throne"}
                ui.canvas.sprite(
                    icons.get(term.kind, f"common/emblem-{term.target}"), (box.right - 26, box.y + 3, 18, 18), PAPER
                )
                if term.amount:
                    ui.canvas.text(str(term.amount), (box.x + 23, box.y, 28, box.h), 15, bold=True, may_cut=True)
                return

    def _toggle(self) -> None:
        self.hidden = not self.hidden

    def _draw_stakes(self, canvas: Canvas, box: FRect) -> None:
        icon, title, stakes = texts.stakes(self._scene.view, self._geometry.name)
        canvas.sprite(icon, (box.x + 40, box.y + 18, 48, 48))
        canvas.text(title, (box.x + 94, box.y + 16, 128, 52), 20, GOLD, True, LEFT, may_cut=True)
        canvas.text(stakes, (box.x + 226, box.y + 8, 348, 68), 14, PAPER, align=LEFT)

    def _held(self, seat: int) -> int:
        return self._animation.count(self._scene.view, seat, self.currency)

    def _is_sealed(self, seat: int) -> bool:
        return self._scene.view["players"][seat]["sealed"] and self.vote is None

    def _contender_inputs(self, seat: int) -> object:
        view = self._scene.view
        roles = seat == view["emperor"], seat == view["leader"], seat == self.falling
        order = self._order(seat), self.currency, self.flipping
        return self._held(seat), self._is_sealed(seat), self.column(seat), self.totals.get(seat), roles, order

    def _draw_contender(self, ui: Ui, seat: int) -> None:
        canvas, scene, view = ui.canvas, self._scene, self._scene.view
        column, emblem_box = self.column(seat), self.emblem_box(seat)
        if press := self._selection.press_for(Expel(seat)):
            canvas.glow(column, 12, ROSE, ui.spot(Spot(f"expel:{seat}", column, press, rank=2)))
        else:
            ui.explain(f"contender:{seat}", column, self._tip(seat))
        if seat != self.falling:
            emblem(canvas, seat, emblem_box)
        if seat in (view["emperor"], view["leader"]):
            canvas.sprite(
                "lotus/throne" if seat == view["emperor"] else "lotus/lotus",
                (emblem_box.x - 34, emblem_box.y + 8, 32, 32),
            )
        if seat in self.totals and self.currency == "influence":
            label(canvas, str(self.totals[seat]), (emblem_box.right + 18, emblem_box.centery), ROSE, size=22)
        canvas.text(scene.names[seat], (column.x, emblem_box.bottom, column.w, 21), 15, bold=True, may_cut=True)
        counter(
            canvas, f"lotus/{self.currency}", self._held(seat), (column.centerx - 24, column.bottom - 20, 56, 20), MIST
        )
        target, amount = self._order(seat)
        faces = (
            None if target is None else dragon_card(target),
            None if amount is None else amount_card(self.currency, amount),
        )
        for face, back, place in zip(faces, self.backs(), self.cards(seat), strict=True) if not self.flipping else ():
            if face or self._is_sealed(seat):
                animations.card(canvas, face or back, place, 2)
            else:
                canvas.panel(place, None, 8, SLATE)
        if self._is_sealed(seat) and not self.flipping:
            canvas.sprite("lotus/seal", around((column.centerx, column.bottom - 36), 34))

    def _tip(self, seat: int) -> str:
        name = self._scene.names[seat]
        if seat in self.totals and self.currency == "influence":
            return _("{n} against {name} in all.", n=self.totals[seat], name=name)
        if self._is_sealed(seat):
            return _("{name} has sealed an order of at most {n}.", name=name, n=self._held(seat))
        return _("{name} can play up to {n}.", name=name, n=self._held(seat))

    def _order(self, seat: int) -> tuple[int | None, int | None]:
        """What of a seat's order may be drawn."""
        scene = self._scene
        order: SealedOrder | None = (
            next((each for each in self.vote["orders"] if each["seat"] == seat), None) if self.vote else None
        )
        if order := order or (self.own_order if seat == scene.view["seat"] else None):
            return order["target"], order["amount"]
        if seat in scene.entries:
            picked, amount = scene.entries[seat].shown()
            return int(picked[0]) if picked else None, amount
        if seat != scene.seat or not self._selection.ordering:
            return None, None
        return self._selection.target, self._selection.amount

    def _draw_footer(self, ui: Ui, bounds: FRect) -> None:
        canvas, selection = ui.canvas, self._selection
        if not selection.ordering and self.currency == "combat":
            draw_camps(
                canvas,
                FRect(bounds.x, bounds.y + 12, bounds.w, bounds.h - 16),
                self._scene.view,
                self.vote,
                self.totals,
                self.outcome,
            )
            return
        if not selection.ordering:
            bounds = FRect(bounds.x, bounds.y + 52, bounds.w, bounds.h - 52)
            rule = _("Whoever has the most influence against them is out, and gets half of their own back.")
            canvas.text(
                self.outcome or rule,
                bounds,
                30 if self.outcome else 17,
                GOLD if self.outcome else MIST,
                bool(self.outcome),
                may_cut=True,
            )
            return
        self._order_panel.draw(ui, bounds, self.currency)
