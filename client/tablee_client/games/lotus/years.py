"""The animations of the map and the year: markers, tiles, the throne, income and the end."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from tablee.engine.game import Json
from tablee.engine.json_types import Event, View
from tablee_client.games.lotus.atlas import Atlas
from tablee_client.games.lotus.layout import Layout
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import span, stagger
from tablee_client.stage.palette import GLOW, GOLD, SEATS
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner, label
from tablee_client.table.scene import Scene


class Years:
    def __init__(self, scene: Scene, atlas: Atlas, layout: Callable[[], Layout]) -> None:
        self._scene = scene
        self._atlas = atlas
        self._layout = layout

    def year(self, event: Event) -> Animation:
        self._scene.view.update(year=event["year"], phase="claim", leader=None)
        text = _("Year {n}", n=event["year"])
        yield Tween(1.0, lambda canvas, t: banner(canvas, sprite("lotus/marker"), text, t), "turn")

    def claimed(self, event: Event) -> Animation:
        seat, id = event["seat"], event["province"]
        markers = self._province(event)["markers"]
        self._scene.view["players"][seat]["markers"] -= 1
        start, end = (
            lambda: self._layout().purse(seat, "markers"),
            lambda: self._atlas.marker(id, len(markers), len(markers) + 1),
        )
        yield from self._land(f"common/emblem-{seat}", start, end, "token")
        markers.append(seat)

    def gained(self, event: Event) -> Animation:
        from_stage = self._scene.view["conflict"] is not None
        self._scene.view.update(phase="resolve", conflict=None)
        if from_stage:
            yield Tween(0.25)
        yield from self._flood(event, "complete")

    def seized(self, event: Event) -> Animation:
        seat, id = event["seat"], event["province"]
        place = partial(self._atlas.marker, id, 0, 1)
        yield from self._land(f"common/emblem-{seat}", lambda: self._layout().emblem(seat), place, "impact")
        self._scene.particles.rubble(place().center, 40, SEATS[event["from"]])
        self._scene.particles.shake()
        yield from self._flood(event, "crumble")

    def crowned(self, event: Event) -> Animation:
        seat, text = event["seat"], _("{name} takes the throne.", name=self._scene.names[event["seat"]])
        self._scene.view["emperor"] = None
        throne = sprite("lotus/throne")

        def centre() -> FRect:
            return around(self._layout().area.center, 110)

        yield Tween(
            0.3, lambda canvas, t: animations.fly(canvas, throne, self._layout().rank(event["previous"]), centre(), t)
        )
        yield Tween(1.2, lambda canvas, t: banner(canvas, throne, text, t), "fanfare")
        yield from self._land("lotus/throne", centre, lambda: self._layout().rank(seat), "place")
        self._scene.view["emperor"] = seat

    def privilege(self, event: Event) -> Animation:
        seat = event["seat"]
        self._scene.view["phase"] = "privilege"
        start, end = lambda: around(self._layout().year.center, 60), lambda: self._layout().purse(seat, "victories")
        yield from self._land("lotus/victory", start, end, "victory")
        self._scene.view["players"][seat]["victories"] += 1

    def income(self, event: Event) -> Animation:
        view = self._scene.view
        view.update(phase="income", leader=None)

        def pay(canvas: Canvas, t: float) -> None:
            layout = self._layout()
            for seat, gains in enumerate(event["gains"]):
                progress = stagger(span(t, 0, 0.6), seat, len(event["gains"]))
                for kind in ("influence", "combat"):
                    purse = layout.purse(seat, kind)
                    if 0 < progress < 1:
                        animations.fly(
                            canvas,
                            sprite(f"lotus/{kind}-back"),
                            around(layout.map.center, 56, 80),
                            around(purse.center, 21, 30),
                            progress,
                            20,
                        )
                    elif progress:
                        label(canvas, f"+{gains[kind]}", purse.move(30, -16).center, size=15)

        yield Tween(1.1, pay, "harvest")
        for player, gains in zip(view["players"], event["gains"], strict=True):
            player.update({kind: player[kind] + gains[kind] for kind in ("influence", "combat")})

    def drawn(self, event: Event) -> Animation:
        self._scene.view["phase"] = "lay"

        def turn(canvas: Canvas, t: float) -> None:
            animations.flip(
                canvas, sprite("lotus/tile-back"), sprite(f"lotus/tile-{event['tile']}"), self._layout().drawn_tile(), t
            )

        yield Tween(0.35, turn, "flip")
        self._scene.view["drawn"] = event["tile"]

    def laid(self, event: Event) -> Animation:
        self._scene.view["drawn"] = None
        start, end = lambda: self._layout().drawn_tile(), lambda: self._atlas.tile(event["province"])
        yield from self._land(f"lotus/tile-{event['tile']}", start, end, "place")
        self._province(event)["tile"] = event["tile"]

    def largest_group(self, final: View) -> Animation:
        atlas = self._atlas
        self._scene.view.update(phase="over", conflict=None)
        seat = next((seat for seat, player in enumerate(final["players"]) if player["parts"]["group"]), None)
        group = [] if seat is None else final["players"][seat]["group"]
        if seat is None:
            text = _("No group is larger than all others.")
        else:
            text = _("{name} has the largest group: +3", name=self._scene.names[seat])

        def light(canvas: Canvas, t: float) -> None:
            for number, id in enumerate(group):
                lit = stagger(span(t, 0, 0.6), number, len(group), 0.8)
                with canvas.in_motion(False):
                    canvas.show(atlas.wash(id, GLOW, 0.5, GOLD, 6), atlas.bounds(id), lit)
                    label(canvas, str(number + 1), atlas.centre(id), size=20, alpha=lit)
            label(canvas, text, (atlas.box.centerx, atlas.box.y + 34), size=24, alpha=span(t, 0, 0.1))

        yield Tween(2.2 if group else 1.2, light, "effect")

    def _flood(self, event: Event, sound: str) -> Animation:
        atlas, id, seat = self._atlas, event["province"], event["seat"]

        def flood(canvas: Canvas, t: float) -> None:
            with canvas.in_motion(False):
                canvas.show(atlas.tint(id, seat), atlas.bounds(id), t)
            animations.pop(canvas, sprite(f"common/emblem-{seat}"), scaled(atlas.marker(id, 0, 1), 2 - t), t)

        yield Tween(0.3, flood, sound)
        self._province(event).update(owner=seat, markers=[])

    def _land(self, name: str, start: Callable[[], FRect], end: Callable[[], FRect], sound: str) -> Animation:
        return animations.placement(sprite(name), start, end, sound, self._scene.particles)

    def _province(self, event: Event) -> Json:
        province: Json = self._scene.view["provinces"][event["province"]]
        return province
