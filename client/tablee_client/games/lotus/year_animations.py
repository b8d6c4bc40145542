"""The animations of the map and the year: markers, tiles, the throne, income and the end."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import FRect

from tablee.games.lotus.json_types import (
    ClaimedEvent,
    CrownedEvent,
    Currency,
    DrawnEvent,
    EndedEvent,
    GainedEvent,
    IncomeEvent,
    LaidEvent,
    PrivilegeEvent,
    SeizedEvent,
    YearEvent,
)
from tablee_client.games.lotus.animation_state import AnimationState
from tablee_client.games.lotus.layout import Layout
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.scene_types import SceneBase
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import span, stagger
from tablee_client.stage.palette import GLOW, GOLD
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner, label

_CURRENCIES: tuple[Currency, ...] = get_args(Currency)


class YearAnimations:
    def __init__(
        self, scene: SceneBase, geometry: MapGeometry, animation: AnimationState, layout: Callable[[], Layout]
    ) -> None:
        self._animation = animation
        self._scene = scene
        self._geometry = geometry
        self._layout = layout

    def year(self, event: YearEvent) -> Animation:
        self._scene.apply(event)
        # The new markers show once the banner has gone.
        for seat, player in enumerate(self._scene.view["players"]):
            self._animation.off_counter[seat, "markers"] = player["markers"]
        text = _("Year {n}", n=event["year"])
        yield Tween(0.7, lambda canvas, t: banner(canvas, sprite("lotus/marker"), text, t), "turn")

    def claimed(self, event: ClaimedEvent) -> Animation:
        seat, id = event["seat"], event["province"]
        placed = len(self._scene.view["provinces"][id]["markers"])
        self._animation.off_counter[seat, "markers"] = 1
        start, end = (
            lambda: self._layout().counter(seat, "markers"),
            lambda: self._geometry.marker(id, placed, placed + 1),
        )
        yield from self._place(f"common/emblem-{seat}", start, end, "token")

    def gained(self, event: GainedEvent) -> Animation:
        if self._scene.view["conflict"] is not None:
            # Wait for the vote panel to close.
            self._animation.conflict_over = True
            yield Tween(0.25)
        yield from self._fill_province(event, "complete")

    def seized(self, event: SeizedEvent) -> Animation:
        seat, id = event["seat"], event["province"]
        place = partial(self._geometry.marker, id, 0, 1)
        yield from self._place(f"common/emblem-{seat}", lambda: self._layout().emblem(seat), place, "impact")
        self._scene.particles.rubble(place().center, 40, seat_colour(event["from"]))
        self._scene.particles.shake()
        yield from self._fill_province(event, "crumble")

    def crowned(self, event: CrownedEvent) -> Animation:
        seat, text = event["seat"], _("{name} takes the throne.", name=self._scene.names[event["seat"]])
        self._animation.throne_lifted = True
        throne = sprite("lotus/throne")

        def centre() -> FRect:
            return around(self._layout().area.center, 110)

        yield Tween(
            0.3,
            lambda canvas, t: animations.fly(canvas, throne, self._layout().role_token(event["previous"]), centre(), t),
        )
        yield Tween(0.9, lambda canvas, t: banner(canvas, throne, text, t), "fanfare")
        yield from self._place("lotus/throne", centre, lambda: self._layout().role_token(seat), "place")

    def privilege(self, event: PrivilegeEvent) -> Animation:
        seat = event["seat"]
        self._animation.automatic_step = "privilege"
        start, end = lambda: around(self._layout().year.center, 60), lambda: self._layout().counter(seat, "victories")
        yield from self._place("lotus/victory", start, end, "victory")

    def income(self, event: IncomeEvent) -> Animation:
        self._animation.automatic_step = "income"

        def pay(canvas: Canvas, t: float) -> None:
            layout = self._layout()
            for seat, gains in enumerate(event["gains"]):
                progress = stagger(span(t, 0, 0.6), seat, len(event["gains"]))
                for currency in _CURRENCIES:
                    counter = layout.counter(seat, currency)
                    if 0 < progress < 1:
                        animations.fly(
                            canvas,
                            sprite(f"lotus/{currency}-back"),
                            around(layout.map.center, 56, 80),
                            around(counter.center, 21, 30),
                            progress,
                            20,
                        )
                    elif progress:
                        label(canvas, f"+{gains[currency]}", counter.move(30, -16).center, size=15)

        yield Tween(0.8, pay, "harvest")

    def drawn(self, event: DrawnEvent) -> Animation:
        def flip(canvas: Canvas, t: float) -> None:
            animations.flip(
                canvas, sprite("lotus/tile-back"), sprite(f"lotus/tile-{event['tile']}"), self._layout().drawn_tile(), t
            )

        yield Tween(0.35, flip, "flip")

    def laid(self, event: LaidEvent) -> Animation:
        self._animation.tile_lifted = True
        start, end = lambda: self._layout().drawn_tile(), lambda: self._geometry.tile(event["province"])
        yield from self._place(f"lotus/tile-{event['tile']}", start, end, "place")

    def ended(self, event: EndedEvent) -> Animation:
        """The largest group is counted."""
        geometry = self._geometry
        self._scene.apply(event)
        players = self._scene.view["players"]
        seat = next((seat for seat, player in enumerate(players) if player["parts"]["group"]), None)
        group = [] if seat is None else players[seat]["group"]
        if seat is None:
            text = _("No group is larger than all others.")
        else:
            text = _("{name} has the largest group: +3", name=self._scene.names[seat])

        def light(canvas: Canvas, t: float) -> None:
            for number, id in enumerate(group):
                lit = stagger(span(t, 0, 0.6), number, len(group), 0.8)
                with canvas.in_motion(False):
                    canvas.show(geometry.overlay(id, GLOW, 0.5, GOLD, 6), geometry.bounds(id), lit)
                    label(canvas, str(number + 1), geometry.centre(id), size=20, alpha=lit)
            label(canvas, text, (geometry.box.centerx, geometry.box.y + 34), size=24, alpha=span(t, 0, 0.1))

        yield Tween(2.2 if group else 1.2, light, "effect")

    def _fill_province(self, event: GainedEvent | SeizedEvent, sound: str) -> Animation:
        geometry, id, seat = self._geometry, event["province"], event["seat"]

        def fill(canvas: Canvas, t: float) -> None:
            with canvas.in_motion(False):
                canvas.show(geometry.tint(id, seat), geometry.bounds(id), t)
            animations.pop(canvas, sprite(f"common/emblem-{seat}"), scaled(geometry.marker(id, 0, 1), 2 - t), t)

        yield Tween(0.3, fill, sound)

    def _place(self, name: str, start: Callable[[], FRect], end: Callable[[], FRect], sound: str) -> Animation:
        return animations.placement(sprite(name), start, end, sound, self._scene.particles)
