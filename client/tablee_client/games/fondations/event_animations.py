"""The animation of each of Fondations' events. The view changes at the end of one, unless it calls `apply` sooner."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.json_types import Born, Ended, Founded, Moved, Recruited, Settled, TurnBegan, Upgraded
from tablee.games.fondations.state_data import CITY, STRENGTH
from tablee_client.games.fondations import effects
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.combat_animations import CombatAnimations
from tablee_client.games.fondations.figures import (
    Figure,
    beside,
    draw_among,
    draw_figure,
    draw_figures,
    hopping,
    moving,
)
from tablee_client.games.fondations.layout import Layout
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import TIERS, picture
from tablee_client.games.fondations.piece_drawing import city_figure, founder_figure
from tablee_client.games.fondations.piece_layout import city_box, founder_box, standing, tier_at
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.games.fondations.troop_changes import Change, troop_changes
from tablee_client.games.fondations.war_animation import WarAnimation
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import squashed
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import overshoot, smooth, span
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner


class EventAnimations(CombatAnimations, WarAnimation):
    def __init__(
        self, scene: BaseScene, lifted: LiftedPieces, board: Callable[[], BoardLayout], layout: Callable[[], Layout]
    ) -> None:
        super().__init__(scene, lifted, board)
        self._layout = layout

    def settled(self, event: Settled) -> Animation:
        site, owner = event["site"], event["owner"]
        village = picture("city", owner)

        def stock() -> FRect:
            return village.within(self._layout().stock(owner, "city"))

        def place() -> FRect:
            return city_box(self._board(), site)

        def founder_appears(canvas: Canvas, t: float) -> None:
            effects.dust(canvas, effects.ground(place()), place().w, t)
            draw_figure(canvas, _rising(canvas, founder_figure(self._board(), self._scene.view, owner, site), t))

        yield from animations.placement(village, stock, place, "place", self._particles)
        self._scene.apply(event)
        with self._lifted.lift(self._scene.view, founder=owner):
            yield Tween(0.4, founder_appears)

    def turn_began(self, event: TurnBegan) -> Animation:
        seat = event["seat"]

        def highlight(canvas: Canvas, t: float) -> None:
            canvas.glow(self._layout().clans[seat], 12, seat_colour(seat), True)

        self._scene.apply(event)
        yield Tween(0.25, highlight, "turn" if seat == self._scene.seat else "tick")

    def born(self, event: Born) -> Animation:
        seat, kind, corner, view = event["seat"], event["piece"], event["corner"], self._scene.view

        def draw(canvas: Canvas, walked: float, landed: float) -> None:
            board = self._board()
            troops = troop_changes(board, view, [corner], [Change(corner, seat, kind, 1)])
            (newborn,), gate = troops.arriving, effects.ground(city_box(board, event["site"]))
            if landed:
                shown = [_landing(canvas, newborn, landed)]
                effects.ripple(canvas, effects.ground(newborn.box), newborn.box.w * 2.2, seat_colour(seat), landed)
            else:
                small = newborn._replace(
                    box=standing(gate + Vector2(0, board.cell * 0.1), Vector2(newborn.box.size) * 0.4)
                )
                shown = moving(canvas, small._replace(alpha=span(walked, 0, 0.15)), newborn.box, walked, hops=2)
            draw_figures(canvas, troops.regrouping(canvas, walked) + shown)

        with self._lifted.lift(view, [corner]):
            seconds, sound = (0.3, None) if kind == "unit" else (0.5, "horn")
            yield Tween(seconds, lambda canvas, t: draw(canvas, t, 0), sound)
            yield Tween(0.15, lambda canvas, t: draw(canvas, 1, t), "token")

    def moved(self, event: Moved) -> Animation:
        seat, kind, view, start, end = event["seat"], event["piece"], self._scene.view, event["from"], event["to"]

        def hop(canvas: Canvas, t: float) -> None:
            board, others = self._board(), []
            if kind == "founder":
                figure, goal = founder_figure(board, view, seat, start), founder_box(board, end, tier_at(view, end))
            else:
                changes = [Change(start, seat, kind, -1), Change(end, seat, kind, 1)]
                troops = troop_changes(board, view, (start, end), changes)
                figure, goal, others = troops.leaving[0], troops.arriving[0].box, troops.regrouping(canvas, t)
            draw_figures(canvas, others + moving(canvas, figure, goal, t, hops=1))

        with self._lifted.lift(view, founder=seat) if kind == "founder" else self._lifted.lift(view, (start, end)):
            yield Tween(0.15, hop, "step")

    def built(self, event: Founded | Upgraded) -> Animation:
        seat, site, view = event["seat"], event["site"], self._scene.view
        tier, corners = event["tier"] if event["type"] == "upgraded" else CITY, corners_of([site])
        builders = [Change(corner, seat, "unit", -1) for corner in corners]

        def draw_works(canvas: Canvas, walked: float, risen: float, done: float) -> None:
            board = self._board()
            new = Figure(seat, TIERS[tier - 1], city_box(board, site))
            box = new.box
            if done:
                effects.ripple(canvas, effects.ground(box), box.w * 1.9, seat_colour(seat), done)
                draw_figure(canvas, _landing(canvas, new, span(done, 0, 0.5)))
            else:
                if tier > CITY:
                    draw_figure(canvas, city_figure(board, view, site, tier - 1))
                with canvas.clipped(standing(box.midbottom, (box.w, box.h * risen))):
                    canvas.show(picture(new.kind, seat), box, min(1, risen * 8))
            canvas.show(sprite("fondations/scaffold"), box, span(walked, 0.6, 1) - span(done, 0, 0.3))
            effects.dust(canvas, effects.ground(box), box.w, risen)

        def draw(canvas: Canvas, walked: float, risen: float, done: float) -> None:
            board = self._board()
            troops, box = troop_changes(board, view, corners, builders), city_box(board, site)
            figures = troops.regrouping(canvas, walked) + self._founder_on(canvas, site, tier, walked)
            for builder in troops.leaving:
                at_work = beside(box, builder)._replace(alpha=1 - span(done, 0, 0.4))
                if risen:
                    figures.append(hopping(canvas, at_work, risen, 4))
                else:
                    figures += moving(canvas, builder, at_work.box, walked, hops=2)
            draw_among(canvas, figures, box, partial(draw_works, canvas, walked, risen, done))

        with self._lifted.lift(view, corners, [site]):
            yield Tween(0.3, lambda canvas, t: draw(canvas, t, 0, 0), "march")
            yield Tween(0.3 + 0.2 * tier, lambda canvas, t: draw(canvas, 1, smooth(t), 0), "hammers")
            self._particles.sparks(city_box(self._board(), site).center, self._board().cell * 0.4, seat_colour(seat))
            yield Tween(0.35, lambda canvas, t: draw(canvas, 1, 1, t), "complete")

    def recruited(self, event: Recruited) -> Animation:
        seat, corner, view = event["seat"], event["corner"], self._scene.view
        changes = [Change(corner, seat, "unit", -STRENGTH), Change(corner, seat, "army", 1)]

        def draw(canvas: Canvas, lined_up: float, closed: float, risen: float) -> None:
            troops = troop_changes(self._board(), view, [corner], changes)
            (army,) = troops.arriving
            if risen:
                effects.ripple(canvas, effects.ground(army.box), army.box.w * 2.6, seat_colour(seat), risen)
                draw_figure(canvas, _rising(canvas, army, span(risen, 0, 0.6)))
                effects.dust(canvas, effects.ground(army.box), army.box.w * 1.3, risen)
                return
            figures = []
            for number, unit in enumerate(sorted(troops.leaving, key=lambda unit: unit.box.x)):
                middle = standing(army.box.midbottom, unit.box.size)
                in_line = middle.move((number - (STRENGTH - 1) / 2) * unit.box.w, 0)
                if closed:
                    figures += moving(canvas, unit._replace(box=in_line), middle, closed)
                else:
                    figures += moving(canvas, unit, in_line, span(lined_up, 0, 0.7), hops=1)
            draw_figures(canvas, figures)

        with self._lifted.lift(view, [corner]):
            yield Tween(0.35, lambda canvas, t: draw(canvas, t, 0, 0), "march")
            yield Tween(0.15, lambda canvas, t: draw(canvas, 1, t, 0))
            self._particles.sparks(self._board().point(corner), self._board().cell * 0.3, seat_colour(seat))
            yield Tween(0.45, lambda canvas, t: draw(canvas, 1, 1, t), "horn")

    def ended(self, event: Ended) -> Animation:
        if event["reason"] not in OUTRIGHT_REASONS:
            text = _("The game is blocked")
            yield Tween(1.5, lambda canvas, t: banner(canvas, sprite("fondations/blocked"), text, t), "gong")


def _rising(canvas: Canvas, figure: Figure, t: float) -> Figure:
    """Out of the ground."""
    size = 1 if canvas.reduced_motion else 0.4 + 0.6 * overshoot(t)
    return figure._replace(box=standing(figure.box.midbottom, Vector2(figure.box.size) * size), alpha=min(1, 5 * t))


def _landing(canvas: Canvas, figure: Figure, t: float) -> Figure:
    return figure if canvas.reduced_motion else figure._replace(box=squashed(figure.box, t))
