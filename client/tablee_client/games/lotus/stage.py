"""The scroll on which conflicts and rebellions are played."""

from functools import partial
from math import inf

from pygame import FRect

from tablee.engine.game import Json
from tablee.engine.json_types import Event
from tablee_client.games.lotus import words
from tablee_client.games.lotus.atlas import Atlas
from tablee_client.games.lotus.cards import CARD, amount_card, dragon_card
from tablee_client.games.lotus.choices import Choices
from tablee_client.games.lotus.desk import Desk
from tablee_client.language import _
from tablee_client.stage import animations, bindings
from tablee_client.stage.boxes import around, in_row, row
from tablee_client.stage.canvas import LEFT, Canvas, Picture, sprite
from tablee_client.stage.easing import clamp, smooth
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, MIST, PAPER, ROSE, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import counter, emblem, label
from tablee_client.table.scene import Scene

SIZE = (840, 400)
_ROLL_SECONDS = 0.25
_ROLLER = 30
# The scroll is rasterised ahead of need, but not in a table's first frames, which have enough to do.
_SETTLED_SECONDS = 1


class Stage:
    def __init__(self, scene: Scene, atlas: Atlas, choices: Choices) -> None:
        self._scene = scene
        self._atlas = atlas
        self._choices = choices
        self._desk = Desk(scene, choices)
        # The orders that lie face up, the totals as far as they are counted, and what came of them.
        self.vote: Event | None = None
        self.totals: dict[int, int] = {}
        self.outcome = ""
        # What a script is drawing instead.
        self.turning = False
        self.fallen: int | None = None
        # Rolled up by the player, to see the map.
        self.aside = False
        self._unrolled = float(self.is_open)
        self._watching = self._age = 0.0
        self._at_top = False
        # Where the map rests, how far it has slid from there, and the drawer's left edge.
        self.frame = atlas.box
        self.slide = 0.0
        self.edge = inf

    @property
    def is_open(self) -> bool:
        return self._scene.view["phase"] in ("strike", "expel", "fight")

    @property
    def kind(self) -> str:
        return "combat" if self._scene.view["phase"] == "fight" else "influence"

    @property
    def box(self) -> FRect:
        """It lies at the end of the map that is further from the contested province, and clear of the drawer."""
        conflict, whole = self._scene.view["conflict"], self.frame
        if conflict:
            self._at_top = self._atlas.centre(conflict).y > self._atlas.box.centery
        left = min(whole.centerx - SIZE[0] / 2, self.edge - SIZE[0] - 16)
        return FRect((left, whole.y + _ROLLER if self._at_top else whole.bottom - SIZE[1] - _ROLLER), SIZE)

    def _wanted_slide(self) -> float:
        """The map slides under the scroll, until the contested province is in the middle of what shows."""
        conflict, box = self._scene.view["conflict"], self.box
        if not conflict or not self.is_open or self.aside:
            return 0
        resting = self._atlas.centre(conflict).y - self._atlas.box.y + self.frame.y
        if self._at_top:
            return max(0, (box.bottom + _ROLLER + self.frame.bottom) / 2 - resting)
        return min(0, (self.frame.y + box.y - _ROLLER) / 2 - resting)

    def seats(self) -> list[int]:
        view = self._scene.view
        if view["phase"] == "fight":
            heads = view["emperor"], view["leader"]
            return [heads[0], *(seat for seat in range(len(view["players"])) if seat not in heads), heads[1]]
        return sorted(view["provinces"][view["conflict"]]["markers"])

    @property
    def zoom(self) -> float:
        """With no order to give, the cards grow into the room that is left."""
        return 1 + smooth(self._watching) * min(0.6, 764 / len(self.seats()) / 124 - 1)

    def column(self, seat: int) -> FRect:
        seats, box, zoom = self.seats(), self.box, self.zoom
        width, height = 124 * zoom, 92 + CARD[1] * zoom
        centre, gap = (box.centerx, box.y + 74 + height / 2), min(254, 764 / len(seats)) - width
        return in_row(seats.index(seat), centre, len(seats), width, height, gap)

    def head(self, seat: int) -> FRect:
        column = self.column(seat)
        return around((column.centerx, column.y + 24), 46)

    def cards(self, seat: int) -> list[FRect]:
        column, zoom = self.column(seat), self.zoom
        return row((column.centerx, column.y + 70 + CARD[1] * zoom / 2), 2, CARD[0] * zoom, CARD[1] * zoom, 4)

    def faces(self, order: Json) -> tuple[Picture, Picture]:
        return dragon_card(order["target"]), amount_card(self.kind, order["amount"])

    def backs(self) -> tuple[Picture, Picture]:
        return sprite("lotus/dragon-back"), sprite(f"lotus/{self.kind}-back")

    def clear(self) -> None:
        self.vote, self.totals, self.outcome, self.fallen = None, {}, "", None

    def advance(self, seconds: float) -> bool:
        self._age += seconds
        wanted = self.is_open and not self.aside
        self._unrolled = clamp(self._unrolled + (seconds if wanted else -seconds) / _ROLL_SECONDS)
        watching = not self._choices.ordering
        self._watching = clamp(self._watching + (seconds if watching else -seconds) / _ROLL_SECONDS)
        slide, stride = self._wanted_slide(), seconds * SIZE[1] / 2 / _ROLL_SECONDS
        self.slide = min(max(slide, self.slide - stride), self.slide + stride)
        self._atlas.box = self.frame.move(0, self.slide)
        return self._unrolled != wanted or self._watching != watching or self.slide != slide

    def draw(self, ui: Ui) -> None:
        canvas, box = ui.canvas, self.box
        scroll = box.inflate(0, 68)
        if self._age > _SETTLED_SECONDS:
            canvas.prepare(sprite("lotus/stage"), scroll)
        if self._unrolled:
            ui.cover(scroll)
            with canvas.clipped(around(box.center, (box.w + 30) * smooth(self._unrolled), scroll.h + 40)):
                canvas.shadow(scroll.inflate(0, -30), 12, 8, covered=True)
                canvas.show(sprite("lotus/stage"), scroll)
                if self.is_open:
                    self._draw_stakes(canvas, box)
                    for seat in self.seats():
                        with canvas.in_motion(0 < self._watching < 1):
                            draw = partial(self._draw_contender, ui, seat)
                            self._scene.part(ui, ("contender", seat), draw, self._shown_of(seat), live=True)
                    self._draw_foot(ui, FRect(box.x + 40, box.y + 252, box.w - 80, 136))
        if self.is_open and self.aside:
            back = around((box.centerx, self.frame.bottom - 34), 280, 48)
            unroll = partial(setattr, self, "aside", False)
            ui.button("peek", back, _("Back to the stage"), unroll, "eye", True, binding=bindings.BACK)
        elif self.is_open and self._unrolled == 1:
            peek = partial(setattr, self, "aside", True)
            ui.button("peek", (box.right - 84, box.y + 20, 44, 42), "", peek, "eye", tip=_("See the map"))
            ui.button(
                "bargain", (box.right - 134, box.y + 20, 44, 42), "", self._scene.open_chat, "chat", tip=_("Bargain")
            )

    def _draw_stakes(self, canvas: Canvas, box: FRect) -> None:
        view = self._scene.view
        if view["phase"] == "fight":
            icon, title = "lotus/rebellion", _("Rebellion!")
            stakes = _(
                "Palaces add {loyalists} for the loyalists, who win a tie. Villages add {rebels} for the rebels. "
                "Each winner seizes a province.",
                **view["bonuses"],
            )
        else:
            id = view["conflict"]
            icon, title = (
                f"lotus/tile-{view['provinces'][id]['tile']}",
                _("Conflict in {province}", province=self._atlas.name(id)),
            )
            stakes = words.worth(view, id)
        canvas.sprite(icon, (box.x + 40, box.y + 18, 48, 48))
        width = min(250, canvas.measure(title, 22, True).x)
        canvas.text(title, (box.x + 98, box.y + 18, width, 48), 22, GOLD, True, LEFT)
        canvas.text(stakes, (box.x + 114 + width, box.y + 14, 584 - width, 56), 14, PAPER, align=LEFT)

    def _shown_of(self, seat: int) -> object:
        view = self._scene.view
        roles = seat == view["emperor"], seat == view["leader"], seat == self.fallen
        order = self._order(seat), self.kind, self.turning
        return view["players"][seat], self.column(seat), self.totals.get(seat), roles, order

    def _draw_contender(self, ui: Ui, seat: int) -> None:
        canvas, scene, view = ui.canvas, self._scene, self._scene.view
        column, head, player = self.column(seat), self.head(seat), view["players"][seat]
        if press := self._choices.action(f"expel {seat}"):
            canvas.glow(column, 12, ROSE, ui.spot(Spot(f"expel:{seat}", column, press, rank=2)))
        else:
            ui.explain(f"contender:{seat}", column, self._tip(seat))
        if seat != self.fallen:
            emblem(canvas, seat, head)
        if seat in (view["emperor"], view["leader"]):
            canvas.sprite(
                "lotus/throne" if seat == view["emperor"] else "lotus/lotus", (head.x - 34, head.y + 8, 32, 32)
            )
        if seat in self.totals:
            label(canvas, str(self.totals[seat]), (head.right + 18, head.centery), ROSE, size=22)
        canvas.text(scene.names[seat], (column.x, head.bottom, column.w, 21), 15, bold=True, may_cut=True)
        counter(
            canvas, f"lotus/{self.kind}", player[self.kind], (column.centerx - 24, column.bottom - 20, 56, 20), MIST
        )
        target, amount = self._order(seat)
        faces = (
            None if target is None else dragon_card(target),
            None if amount is None else amount_card(self.kind, amount),
        )
        for face, back, place in zip(faces, self.backs(), self.cards(seat), strict=True) if not self.turning else ():
            if face or player["sealed"]:
                animations.card(canvas, face or back, place, 2)
            else:
                canvas.panel(place, None, 8, SLATE)
        if player["sealed"] and not self.turning:
            canvas.sprite("lotus/seal", around((column.centerx, column.bottom - 36), 34))

    def _tip(self, seat: int) -> str:
        name, player = self._scene.names[seat], self._scene.view["players"][seat]
        if seat in self.totals:
            return _("{n} against {name} in all.", n=self.totals[seat], name=name)
        if player["sealed"]:
            return _("{name} has sealed an order of at most {n}.", name=name, n=player[self.kind])
        return _("{name} can play up to {n}.", name=name, n=player[self.kind])

    def _order(self, seat: int) -> tuple[int | None, int | None]:
        """What of a seat's order may be drawn."""
        scene, own = self._scene, self._scene.view["own"]
        order = next((each for each in self.vote["orders"] if each["seat"] == seat), None) if self.vote else None
        if order := order or (own["order"] if own and seat == scene.view["seat"] else None):
            return order["target"], order["amount"]
        if seat in scene.entries:
            picked, amount = scene.entries[seat].shown()
            return int(picked[0]) if picked else None, amount
        if seat != scene.seat or not self._choices.ordering:
            return None, None
        return self._choices.target, self._choices.amount

    def _draw_foot(self, ui: Ui, bounds: FRect) -> None:
        canvas, choices = ui.canvas, self._choices
        if not choices.ordering:
            bounds = FRect(bounds.x, bounds.y + 52, bounds.w, bounds.h - 52)
            if self.kind == "combat":
                rule = _("Who strikes the Emperor is a rebel. Who strikes the leader is a loyalist.")
            else:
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
        self._desk.draw(ui, bounds, self.kind)
