"""Attacks, sieges and the slaying of a founder, fought on the board."""

from collections.abc import Callable, Iterable
from functools import partial
from math import sin
from typing import NamedTuple

from pygame import FRect, Vector2

from tablee.games.fondations.json_types import Attacked, Besieged, FondationsView, Slain, Troop
from tablee.games.fondations.state_data import CITY, STRENGTH, TROOP_STRENGTH
from tablee_client.games.fondations import effects
from tablee_client.games.fondations.board_animations import BoardAnimations
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.casualties import casualties
from tablee_client.games.fondations.combat_badges import draw_outcome, draw_strengths
from tablee_client.games.fondations.figures import (
    Figure,
    beside,
    draw_among,
    draw_figure,
    draw_figures,
    falling,
    moving,
    tilted,
)
from tablee_client.games.fondations.pictures import TIERS, picture
from tablee_client.games.fondations.piece_drawing import city_figure, founder_figure
from tablee_client.games.fondations.piece_layout import TROOPS, Counts, city_box, piece_size, standing
from tablee_client.games.fondations.troop_changes import Change, troop_changes
from tablee_client.language import _
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import ease_out, span, there_and_back, wind_up
from tablee_client.stage.palette import RED
from tablee_client.stage.timeline import Animation, Tween

# Troops are drawn this much larger while they fight.
_FIGHTING_SCALE = 1.3
_FOUNDER_STRENGTH = 1
# The part of a city's picture that sinks when it loses each tier, as shares of its box.
_FALLING_PARTS = (FRect(0, 0, 1, 0.9), FRect(0, 0, 1, 0.88), FRect(0.26, 0, 0.49, 0.68))


class Progress(NamedTuple):
    """How far each part of a combat has come, from 0 to 1, in the order in which they are played."""

    closed_in: float = 0
    counted: float = 0
    lunged: float = 0
    struck: float = 0
    fallen: float = 0
    withdrawn: float = 0

    @property
    def shown(self) -> float:
        """The opacity of what marks the combat."""
        return span(self.closed_in, 0, 0.6) - self.withdrawn

    @property
    def reach(self) -> float:
        """How far forward a fighter leans. It is negative as it draws back."""
        return wind_up(self.lunged) - ease_out(span(self.fallen, 0, 0.5))

    def strength(self, before: int, after: int) -> float:
        return before * self.counted + (after - before) * span(self.fallen, 0.1, 0.5)


class CombatAnimations(BoardAnimations):
    def attacked(self, event: Attacked) -> Animation:
        corner, view = event["corner"], self._scene.view
        losses = _losses(view, event)

        def blow() -> Vector2:
            return self._board().point(corner) - Vector2(0, self._board().cell * 0.12)

        def draw(canvas: Canvas, now: Progress) -> None:
            board = self._board()
            troops, centre = troop_changes(board, view, [corner], losses), board.point(corner)
            effects.ring(canvas, centre, board.cell * 1.15, RED, now.shown)
            figures = []
            for seat in (0, 1):
                # Those who will fall stand in front.
                side: list[tuple[Figure, FRect | None]] = [(each, None) for each in troops.leaving if each.seat == seat]
                side += [(each, end) for each, end in troops.staying if each.seat == seat]
                for rank, (figure, end) in enumerate(side):
                    post = _in_line(board, centre, figure, rank)
                    figures += _fighter(canvas, now, figure, post, board.cell * 0.17, end)
            draw_figures(canvas, figures)
            if now.struck:
                effects.flash(canvas, blow(), board.cell * 0.6, span(now.fallen, 0, 0.35))
            strengths = map(now.strength, _strengths(event["before"]), _strengths(event["after"]))
            tallest = max(piece_size(board, kind).y for kind in TROOPS if _has(event["before"], kind)) * _FIGHTING_SCALE
            fight = standing(centre + Vector2(0, board.cell * 0.26), (board.cell, tallest + board.cell * 0.18))
            draw_strengths(canvas, fight, list(strengths), now.shown)

        with self._lifted.lift(view, [corner]):
            yield from self._combat(draw, blow, "shatter", 0.6)

    def besieged(self, event: Besieged) -> Animation:
        site, tier, view = event["site"], event["tier"], self._scene.view
        corners, losses = corners_of([site]), _losses(view, event)

        def draw(canvas: Canvas, now: Progress) -> None:
            board = self._board()
            troops, box = troop_changes(board, view, corners, losses), city_box(board, site)
            effects.ring(canvas, effects.ground(box), board.cell * 1.2, RED, now.shown)
            figures = troops.regrouping(canvas, now.withdrawn) + self._founder_on(canvas, site, tier, now.withdrawn)
            for figure in troops.leaving:
                figures += _fighter(canvas, now, figure, beside(box, figure), board.cell * 0.12, None)
            draw_among(canvas, figures, box, partial(self._draw_besieged_city, canvas, site, tier, now))
            effects.flying_stones(canvas, box, now.fallen)
            if now.struck:
                for figure in troops.leaving:
                    wall = Vector2(beside(box, figure).box.center).lerp(effects.ground(box), 0.35)
                    effects.flash(canvas, wall, board.cell * 0.36, span(now.struck, 0, 0.6))
            fight = box.union(box.move(0, board.cell * 0.2))
            if tier == 0 and now.fallen > 0.5:
                draw_outcome(canvas, fight, _("The city is razed!"), now.shown)
            else:
                draw_strengths(canvas, fight, [now.strength(STRENGTH, 0)] * 2, now.shown)

        with self._lifted.lift(view, corners, [site]):
            yield from self._combat(
                draw,
                lambda: effects.ground(city_box(self._board(), site)),
                "crumble",
                0.65,
                cracks=0.32,
                pause=0 if tier else 0.6,
            )

    def slain(self, event: Slain) -> Animation:
        seat, site, corner, view = event["seat"], event["site"], event["corner"], self._scene.view
        kind: Troop = "army" if view["corners"][corner][seat][TROOPS.index("army")] else "unit"

        def draw(canvas: Canvas, now: Progress) -> None:
            board = self._board()
            troops = troop_changes(board, view, [corner], [Change(corner, seat, kind, -1)])
            (slayer,), founder = troops.leaving, founder_figure(board, view, 1 - seat, site)
            from_the_right = slayer.box.centerx > founder.box.centerx
            foot = founder.box.midbottom + Vector2(board.cell * (0.38 if from_the_right else -0.38), 1)
            post = slayer._replace(box=standing(foot, slayer.box.size), faces_left=from_the_right)
            canvas.veil(0.45 * now.shown)
            effects.ring(canvas, effects.ground(founder.box), board.cell * 1.15, RED, now.shown)
            figures = troops.regrouping(canvas, 0) + _fighter(canvas, now, slayer, post, board.cell * 0.16, slayer.box)
            victim = partial(_draw_slain_founder, canvas, founder, -1 if from_the_right else 1, now)
            draw_among(canvas, figures, founder.box, victim)
            if now.struck:
                effects.flash(canvas, founder.box.center, board.cell * 0.6, span(now.fallen, 0, 0.25))
            fight = founder.box.inflate(0, board.cell * 0.2)
            if now.fallen > 0.5:
                draw_outcome(canvas, fight, _("The founder is slain!"), now.shown)
            else:
                strengths = {seat: TROOP_STRENGTH[kind] * now.counted, 1 - seat: now.strength(_FOUNDER_STRENGTH, 0)}
                draw_strengths(canvas, fight, [strengths[0], strengths[1]], now.shown)

        with self._lifted.lift(view, [corner], [site]):
            yield from self._combat(draw, lambda: Vector2(self._board().site(site).center), "gong", 0.75, pause=0.7)

    def _combat(
        self,
        draw: Callable[[Canvas, Progress], None],
        blow: Callable[[], Vector2],
        sound: str,
        fall: float,
        cracks: float = 0.06,
        pause: float = 0,
    ) -> Animation:
        """In seconds: the `fall` of the losers, the wait before it while something `cracks`, and a `pause` after it."""
        yield Tween(0.3, lambda canvas, t: draw(canvas, Progress(t)), "march")
        yield Tween(0.35, lambda canvas, t: draw(canvas, Progress(1, span(t, 0, 0.7))), "horn")
        yield Tween(0.2, lambda canvas, t: draw(canvas, Progress(1, 1, t)), "lunge")
        self._particles.shake()
        self._particles.sparks(blow(), self._board().cell * 0.45)
        yield Tween(cracks, lambda canvas, t: draw(canvas, Progress(1, 1, 1, max(t, 0.01))), "impact")
        yield Tween(fall, lambda canvas, t: draw(canvas, Progress(1, 1, 1, 1, t)), sound)
        if pause:
            yield Tween(pause, lambda canvas, t: draw(canvas, Progress(1, 1, 1, 1, 1)))
        yield Tween(0.18, lambda canvas, t: draw(canvas, Progress(1, 1, 1, 1, 1, t)))

    def _draw_besieged_city(self, canvas: Canvas, site: str, tier: int, now: Progress) -> None:
        """`tier` is the one that is left."""
        board, view = self._board(), self._scene.view
        city = city_figure(board, view, site, tier + 1)
        box, tremor = city.box, 0 if canvas.reduced_motion else board.cell * 0.012 * sin(22 * (now.struck + now.fallen))
        if not now.fallen:
            draw_figure(canvas, city.shifted(tremor))
            with canvas.clipped(standing(box.midbottom, (box.w, box.h * span(now.struck, 0, 0.6)))):
                canvas.show(sprite("fondations/cracks"), box.move(tremor, 0), min(1, 9 * now.struck))
            return
        if tier >= CITY:
            draw_figure(canvas, city_figure(board, view, site, tier))
        else:
            canvas.show(sprite("fondations/ruins"), box, 1 - now.withdrawn)
        part, sunk = _FALLING_PARTS[tier], span(now.fallen, 0, 0.6)
        sinking = box if canvas.reduced_motion else box.move(tremor, box.h * 0.6 * sunk * sunk)
        with canvas.clipped((box.x + part.x * box.w, box.y, part.w * box.w, part.h * box.h)):
            for shown in (picture(TIERS[tier], city.seat), sprite("fondations/cracks")):
                canvas.show(shown, sinking, 1 - span(sunk, 0.7, 1))
        foot = Vector2(box.centerx, box.y + box.h * (part.h - 0.12))
        effects.dust(canvas, foot - (0, box.h * 0.22 * now.fallen), box.w * part.w, span(now.fallen, 0.15, 1))
        effects.dust(canvas, foot, box.w * (0.4 + 0.8 * part.w), now.fallen)


def _fighter(
    canvas: Canvas, now: Progress, figure: Figure, post: Figure, lunge: float, end: FRect | None
) -> list[Figure]:
    """A piece goes to its `post`, and lunges. Then it withdraws to `end`, or falls if it has none."""
    if now.closed_in < 1:
        return moving(canvas, figure, post.box, now.closed_in, hops=2)
    if not canvas.reduced_motion:
        forward = (-1 if post.faces_left else 1) * (now.reach if end else wind_up(now.lunged))
        post = post.shifted(forward * lunge)._replace(tilt=forward * 14)
    return (
        moving(canvas, post, end, now.withdrawn) if end else [falling(canvas, post, now.fallen) if now.fallen else post]
    )


def _in_line(board: BoardLayout, centre: Vector2, figure: Figure, rank: int) -> Figure:
    """The first seat's troops line up on the left of a corner, and the second's on its right."""
    foot = Vector2((0.27 + 0.12 * rank) * (1 if figure.seat else -1), (0.13, 0.02, 0.24)[rank])
    assert figure.kind in TROOPS
    box = standing(centre + foot * board.cell, piece_size(board, figure.kind) * _FIGHTING_SCALE)
    return figure._replace(box=box, faces_left=figure.seat == 1)


def _draw_slain_founder(canvas: Canvas, founder: Figure, away: int, now: Progress) -> None:
    """It topples to the right if `away` is 1, and its crown rolls further."""
    if not now.fallen:
        draw_figure(canvas, founder)
        return
    box, alpha = founder.box, 1 - now.withdrawn
    fallen = 1 if canvas.reduced_motion else now.fallen
    tilt = away * 90 * span(fallen, 0, 0.5) ** 2
    canvas.show(sprite(f"fondations/fallen-founder-{founder.seat}"), tilted(box, tilt), alpha, -tilt)
    effects.dust(
        canvas, (box.centerx + away * box.w * 0.4, box.bottom - box.w * 0.2), box.w * 1.2, span(fallen, 0.45, 1)
    )
    flight, bounce = span(fallen, 0, 0.7), span(fallen, 0.7, 1)
    place = Vector2(box.centerx, box.y + box.h * 0.15).lerp((box.centerx + away * box.w * 1.3, box.bottom), flight)
    place += Vector2(away * 0.3 * bounce, -1.1 * there_and_back(flight) - 0.2 * there_and_back(bounce)) * box.w
    crown = around(place, box.w * 0.57, box.w * 0.42)
    canvas.show(sprite(f"fondations/crown-{founder.seat}"), crown, alpha, -away * 380 * fallen)


def _losses(view: FondationsView, event: Attacked | Besieged) -> list[Change]:
    return [Change(each.corner, each.seat, each.kind, -each.number) for each in casualties(view, event)]


def _strengths(counts: Counts) -> Iterable[int]:
    return (sum(TROOP_STRENGTH[kind] * count for kind, count in zip(TROOPS, clan, strict=True)) for clan in counts)


def _has(counts: Counts, kind: Troop) -> bool:
    return any(clan[TROOPS.index(kind)] for clan in counts)
