"""The animations of conflicts and rebellions."""

from collections.abc import Callable
from functools import partial

from pygame import Vector2

from tablee.games.lotus.json_types import (
    ConflictEvent,
    DeclinedEvent,
    ExpelledEvent,
    FoughtEvent,
    RebelledEvent,
    SealedEvent,
    Side,
    StruckEvent,
    Vote,
)
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.animation_state import AnimationState
from tablee_client.games.lotus.layout import Layout
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.games.lotus.vote_panel import VotePanel
from tablee_client.language import _, listed
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, between, scaled
from tablee_client.stage.canvas import Canvas, mirrored, sprite
from tablee_client.stage.easing import span, there_and_back
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner, label


class VoteAnimations:
    def __init__(
        self, scene: SceneBase, panel: VotePanel, animation: AnimationState, layout: Callable[[], Layout]
    ) -> None:
        self._animation = animation
        self._scene = scene
        self._panel = panel
        self._layout = layout

    def conflict(self, event: ConflictEvent) -> Animation:
        self._panel.clear()
        self._panel.hidden = False
        self._scene.apply(event)
        yield Tween(0.25, None, "horn")

    def sealed(self, event: SealedEvent) -> Animation:
        """It looks the same whatever the order, which is secret."""
        panel, seat = self._panel, event["seat"]

        def slide(canvas: Canvas, t: float) -> None:
            for back, place in zip(panel.backs(), panel.cards(seat), strict=True) if not panel.hidden else ():
                animations.pop(canvas, back, place, t)

        yield Tween(0.12, slide, "seal")

    def struck(self, event: StruckEvent) -> Animation:
        yield from self._reveal(event, dict.fromkeys(self._panel.seats(), 0), dict(enumerate(event["totals"])))
        yield Tween(0.35 if len(event["tied"]) == 1 else 0.7)

    def expelled(self, event: ExpelledEvent) -> Animation:
        panel, seat = self._panel, event["seat"]
        panel.outcome = _("{name} is out.", name=self._scene.names[seat])
        yield from self._fall(seat, event["refund"])
        panel.clear()

    def rebelled(self, event: RebelledEvent) -> Animation:
        seat, text = event["seat"], _("{name} raises the White Lotus!", name=self._scene.names[event["seat"]])
        yield Tween(0.9, lambda canvas, t: banner(canvas, sprite("lotus/lotus"), text, t), "gong")
        start, end = lambda: around(self._layout().area.center, 110), lambda: self._layout().role_token(seat)
        yield from animations.placement(sprite("lotus/lotus"), start, end, "token", self._scene.particles)
        self._panel.clear()
        self._panel.hidden = False

    def declined(self, event: DeclinedEvent) -> Animation:
        def announce(canvas: Canvas, t: float) -> None:
            label(
                canvas,
                _("No rebellion"),
                self._layout().player_panels[event["seat"]].center,
                size=16,
                alpha=1 - span(t, 0.7, 1),
            )

        yield Tween(0.4, announce, "discard")

    def fought(self, event: FoughtEvent) -> Animation:
        sides: dict[int, Side] = {event["emperor"]: "loyalists", event["leader"]: "rebels"}
        bonuses = {seat: event["bonuses"][side] for seat, side in sides.items()}
        totals = {seat: event["totals"][side] for seat, side in sides.items()}
        yield from self._reveal(event, bonuses, totals)
        yield Tween(0.4)
        yield from self._fall(event["emperor"] if event["won_by"] == "rebels" else event["leader"], 0)
        view, names = self._scene.view, self._scene.names
        if cut_off := [names[seat] for seat in event["winners"] if not texts.seizable(view, seat, event["losers"])]:
            self._panel.outcome = _("Nothing to seize for {names}: no border with a loser.", names=listed(cut_off))
            yield Tween(1.2)
        self._panel.clear()

    def _reveal(self, vote: Vote, bonuses: dict[int, int], totals: dict[int, int]) -> Animation:
        """All cards flip together, the Dragons strike, and the totals count up."""
        panel, scene = self._panel, self._scene

        def flip(canvas: Canvas, t: float) -> None:
            for order in vote["orders"]:
                for back, face, place in zip(
                    panel.backs(), panel.faces(order), panel.cards(order["seat"]), strict=True
                ):
                    animations.flip(canvas, back, face, scaled(place, 1 + 0.3 * there_and_back(t)), t)

        def count(canvas: Canvas, t: float) -> None:
            panel.totals = {seat: round(bonus + (totals[seat] - bonus) * t) for seat, bonus in bonuses.items()}

        panel.hidden, panel.totals = False, dict(bonuses)
        yield Tween(0.1, None, "gong")
        panel.flipping = True
        yield Tween(0.35, flip, "flip")
        panel.flipping, panel.vote = False, vote
        for order in vote["orders"]:
            self._animation.off_counter[order["seat"], panel.currency] = order["amount"]
        yield Tween(0.15)
        yield Tween(0.5, partial(self._fly_dragons, vote), "lunge")
        scene.particles.shake()
        for order in vote["orders"]:
            scene.particles.sparks(
                panel.emblem_box(order["target"]).center, 40 + 3 * min(order["amount"], 15), seat_colour(order["seat"])
            )
        yield Tween(0.3, count, "impact")
        panel.totals = {seat: totals[seat] for seat in bonuses}
        panel.outcome = texts.outcome(vote, scene.names)
        self._animation.counted_vote = vote

    def _fly_dragons(self, vote: Vote, canvas: Canvas, t: float) -> None:
        panel = self._panel
        for number, order in enumerate(vote["orders"]):
            start, end = panel.cards(order["seat"])[0], panel.emblem_box(order["target"])
            dragon = sprite("lotus/dragon-flying", seat_colour(order["seat"]))
            width = (130 + 7 * min(order["amount"], 14)) * (0.4 + 0.6 * span(t, 0, 0.3))
            direction = 1 if end.centerx > start.centerx else -1
            # The dragon's head, not its middle, meets the target.
            goal = end.move(-direction * width * 0.36, 0)
            centre = Vector2(between(start, goal, 1 if canvas.reduced_motion else t * t).center)
            centre.y += (
                0
                if canvas.reduced_motion
                else (70 + 22 * (number % 3)) * there_and_back(t * t) * (1 if direction > 0 else -0.5)
            )
            box = dragon.within(around(centre, width))
            canvas.show(dragon if direction > 0 else mirrored(dragon), box, span(t, 0, 0.2))
            label(canvas, str(order["amount"]), (box.centerx, box.bottom), size=18, alpha=span(t, 0, 0.2))

    def _fall(self, seat: int, refund: int) -> Animation:
        panel = self._panel

        def fall(canvas: Canvas, t: float) -> None:
            emblem_box = panel.emblem_box(seat)
            drop = 0 if canvas.reduced_motion else 230 * t * t - 50 * t
            canvas.show(sprite(f"common/emblem-{seat}"), emblem_box.move(0, drop), 1 - span(t, 0.6, 1), 160 * t)
            if refund:
                animations.fly(
                    canvas,
                    sprite("lotus/influence"),
                    panel.cards(seat)[1],
                    self._layout().counter(seat, "influence"),
                    t,
                )
                label(canvas, f"+{refund}", self._layout().counter(seat, "influence").move(40, -14).center, size=16)

        panel.falling, panel.hidden = seat, False
        self._scene.particles.rubble(panel.emblem_box(seat).center, 50, seat_colour(seat))
        yield Tween(0.5, fall, "shatter")
