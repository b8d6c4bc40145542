"""The animations of conflicts and rebellions."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from tablee.engine.json_types import Event
from tablee_client.games.lotus import words
from tablee_client.games.lotus.layout import Layout
from tablee_client.games.lotus.stage import Stage
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, between, scaled
from tablee_client.stage.canvas import Canvas, mirrored, sprite
from tablee_client.stage.easing import span, there_and_back
from tablee_client.stage.palette import SEATS
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner, label
from tablee_client.table.scene import Scene


class Votes:
    def __init__(self, scene: Scene, stage: Stage, layout: Callable[[], Layout]) -> None:
        self._scene = scene
        self._stage = stage
        self._layout = layout

    def conflict(self, event: Event) -> Animation:
        self._stage.clear()
        self._stage.aside = False
        self._scene.view.update(phase="strike", conflict=event["province"])
        yield Tween(0.35, None, "horn")

    def sealed(self, event: Event) -> Animation:
        """The same for every order."""
        stage, seat = self._stage, event["seat"]

        def slide(canvas: Canvas, t: float) -> None:
            for back, place in zip(stage.backs(), stage.cards(seat), strict=True) if not stage.aside else ():
                animations.pop(canvas, back, place, t)

        yield Tween(0.2, slide, "seal")
        self._scene.view["players"][seat]["sealed"] = True

    def struck(self, event: Event) -> Animation:
        yield from self._reveal(event, dict.fromkeys(self._stage.seats(), 0), dict(enumerate(event["totals"])))
        yield Tween(0.6 if len(event["tied"]) == 1 else 1.0)

    def expelled(self, event: Event) -> Animation:
        stage, seat, view = self._stage, event["seat"], self._scene.view
        stage.outcome = _("{name} is out.", name=self._scene.names[seat])
        yield from self._fall(seat, event["refund"])
        view["players"][seat]["influence"] += event["refund"]
        view["provinces"][event["province"]]["markers"].remove(seat)
        view["last_vote"] = (view["last_vote"] or {}) | {"out": seat}
        view["phase"] = "strike"
        stage.clear()

    def rebelled(self, event: Event) -> Animation:
        seat, text = event["seat"], _("{name} raises the White Lotus!", name=self._scene.names[event["seat"]])
        yield Tween(1.3, lambda canvas, t: banner(canvas, sprite("lotus/lotus"), text, t), "gong")
        start, end = lambda: around(self._layout().area.center, 110), lambda: self._layout().rank(seat)
        yield from animations.placement(sprite("lotus/lotus"), start, end, "token", self._scene.particles)
        self._stage.clear()
        self._stage.aside = False
        self._scene.view.update(phase="fight", leader=seat, bonuses=event["bonuses"])

    def declined(self, event: Event) -> Animation:
        def shrug(canvas: Canvas, t: float) -> None:
            label(
                canvas,
                _("No rebellion"),
                self._layout().princes[event["seat"]].center,
                size=16,
                alpha=1 - span(t, 0.7, 1),
            )

        yield Tween(0.5, shrug, "discard")

    def fought(self, event: Event) -> Animation:
        sides = {event["emperor"]: "rebels", event["leader"]: "loyalists"}
        bonuses, totals = ({seat: event[part][side] for seat, side in sides.items()} for part in ("bonuses", "totals"))
        yield from self._reveal(event, bonuses, totals)
        yield Tween(0.5)
        yield from self._fall(event["emperor" if event["won_by"] == "rebels" else "leader"], 0)
        yield Tween(0.5)
        self._scene.view["phase"] = "seize"
        self._stage.clear()

    def _reveal(self, vote: Event, bonuses: dict[int, int], totals: dict[int, int]) -> Animation:
        """All cards flip together, the Dragons strike, and the totals count up."""
        stage, scene = self._stage, self._scene

        def turn(canvas: Canvas, t: float) -> None:
            for order in vote["orders"]:
                for back, face, place in zip(
                    stage.backs(), stage.faces(order), stage.cards(order["seat"]), strict=True
                ):
                    animations.flip(canvas, back, face, scaled(place, 1 + 0.3 * there_and_back(t)), t)

        def count(canvas: Canvas, t: float) -> None:
            stage.totals = {seat: round(bonus + (totals[seat] - bonus) * t) for seat, bonus in bonuses.items()}

        stage.aside, stage.totals = False, dict(bonuses)
        yield Tween(0.25, None, "gong")
        stage.turning = True
        yield Tween(0.4, turn, "flip")
        stage.turning, stage.vote = False, vote
        for order in vote["orders"]:
            player = scene.view["players"][order["seat"]]
            player["sealed"] = False
            player[stage.kind] -= order["amount"]
        if scene.view["own"]:
            scene.view["own"]["order"] = None
        yield Tween(0.25)
        yield Tween(0.65, partial(self._fly_dragons, vote), "lunge")
        scene.particles.shake()
        for order in vote["orders"]:
            scene.particles.sparks(
                stage.head(order["target"]).center, 40 + 3 * min(order["amount"], 15), SEATS[order["seat"]]
            )
        yield Tween(0.4, count, "impact")
        stage.totals = {seat: totals[seat] for seat in bonuses}
        stage.outcome = words.outcome(vote, scene.names)
        scene.view["last_vote"] = vote

    def _fly_dragons(self, vote: Event, canvas: Canvas, t: float) -> None:
        stage = self._stage
        for number, order in enumerate(vote["orders"]):
            start, end = stage.cards(order["seat"])[0], stage.head(order["target"])
            dragon = sprite("lotus/dragon-flying", SEATS[order["seat"]])
            width = (130 + 7 * min(order["amount"], 14)) * (0.4 + 0.6 * span(t, 0, 0.3))
            way = 1 if end.centerx > start.centerx else -1
            # Its jaws, not its belly, meet the target.
            goal = end.move(-way * width * 0.36, 0)
            centre = Vector2(between(start, goal, 1 if canvas.reduced_motion else t * t).center)
            centre.y += (
                0
                if canvas.reduced_motion
                else (70 + 22 * (number % 3)) * there_and_back(t * t) * (1 if way > 0 else -0.5)
            )
            box = dragon.within(around(centre, width))
            canvas.show(dragon if way > 0 else mirrored(dragon), box, span(t, 0, 0.2))
            label(canvas, str(order["amount"]), (box.centerx, box.bottom), size=18, alpha=span(t, 0, 0.2))

    def _fall(self, seat: int, refund: int) -> Animation:
        stage = self._stage

        def fall(canvas: Canvas, t: float) -> None:
            head = stage.head(seat)
            drop = 0 if canvas.reduced_motion else 230 * t * t - 50 * t
            canvas.show(sprite(f"common/emblem-{seat}"), head.move(0, drop), 1 - span(t, 0.6, 1), 160 * t)
            if refund:
                animations.fly(
                    canvas, sprite("lotus/influence"), stage.cards(seat)[1], self._layout().purse(seat, "influence"), t
                )
                label(canvas, f"+{refund}", self._layout().purse(seat, "influence").move(40, -14).center, size=16)

        stage.fallen, stage.aside = seat, False
        self._scene.particles.rubble(stage.head(seat).center, 50, SEATS[seat])
        yield Tween(0.7, fall, "shatter")
