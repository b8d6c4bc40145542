"""The animation of each of Fondations' events. The view changes at the end of one, unless it calls `apply` sooner."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tablee.games.fondations.ending import OUTRIGHT_REASONS
from tablee.games.fondations.json_types import (
    Attacked,
    Besieged,
    Born,
    Ended,
    Founded,
    Moved,
    Recruited,
    Settled,
    Slain,
    Troop,
    TurnBegan,
    Upgraded,
    WarBegan,
)
from tablee.games.fondations.state_data import CITY, STRENGTH, TROOP_STRENGTH
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.casualties import Casualty, casualties
from tablee_client.games.fondations.duel_animations import Duel, Fighter
from tablee_client.games.fondations.layout import Layout
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import TIERS, picture, tier_icon
from tablee_client.games.fondations.piece_layout import TROOPS, city_box, founder_box, tier_at, troop_boxes
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, between, scaled
from tablee_client.stage.canvas import Canvas, Picture, sprite
from tablee_client.stage.easing import smooth, span, there_and_back
from tablee_client.stage.palette import SEATS
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner


class EventAnimations:
    def __init__(
        self, scene: BaseScene, lifted: LiftedPieces, board: Callable[[], BoardLayout], layout: Callable[[], Layout]
    ) -> None:
        self._scene = scene
        self._lifted = lifted
        self._board = board
        self._layout = layout
        self._particles = scene.particles

    def settled(self, event: Settled) -> Animation:
        site, owner = event["site"], event["owner"]
        stock, stack = lambda: self._layout().stock(owner, "city"), lambda: city_box(self._board(), site)

        def pop_founder(canvas: Canvas, t: float) -> None:
            animations.pop(canvas, picture("founder", owner), founder_box(self._board(), site, CITY), t)

        yield from animations.placement(picture("city", owner), stock, stack, "place", self._particles)
        self._scene.apply(event)
        with self._lifted.lift(owner, "founder", [site]):
            yield Tween(0.25, pop_founder)

    def turn_began(self, event: TurnBegan) -> Animation:
        seat = event["seat"]

        def highlight(canvas: Canvas, t: float) -> None:
            canvas.glow(self._layout().clans[seat], 12, SEATS[seat], True)

        self._scene.apply(event)
        yield Tween(0.25, highlight, "turn" if seat == self._scene.seat else "tick")

    def born(self, event: Born) -> Animation:
        seat, kind = event["seat"], event["piece"]
        end = partial(self._arrival, event["corner"], seat, kind)

        def start() -> FRect:
            return scaled(around(self._board().site(event["site"]).center, *end().size), 0.5)

        sound = "token" if kind == "unit" else "horn"
        yield from animations.placement(picture(kind, seat), start, end, sound, self._particles)

    def moved(self, event: Moved) -> Animation:
        seat, kind, view = event["seat"], event["piece"], self._scene.view

        def hop(canvas: Canvas, t: float) -> None:
            board = self._board()
            if kind == "founder":
                start, end = (founder_box(board, site, tier_at(view, site)) for site in (event["from"], event["to"]))
            else:
                start = troop_boxes(board, event["from"], view["corners"][event["from"]], seat, kind)[-1]
                end = self._arrival(event["to"], seat, kind)
            height = 0 if canvas.reduced_motion else board.cell * 0.28 * there_and_back(t)
            canvas.show(picture(kind, seat), between(start, end, smooth(t)).move(0, -height))

        with self._lifted.lift(seat, kind, [event["from"]]):
            yield Tween(0.15, hop, "step")

    def built(self, event: Founded | Upgraded) -> Animation:
        seat, site = event["seat"], event["site"]
        tier = TIERS[event["tier"] - 1] if event["type"] == "upgraded" else "city"
        yield from self._merge_units(
            seat, corners_of([site]), picture(tier, seat), lambda: city_box(self._board(), site)
        )

    def recruited(self, event: Recruited) -> Animation:
        seat, corner = event["seat"], event["corner"]
        place = partial(self._arrival, corner, seat, "army")
        yield from self._merge_units(seat, [corner] * STRENGTH, picture("army", seat), place)

    def war_began(self, event: WarBegan) -> Animation:
        text = _("{name} is at war!", name=self._scene.names[event["seat"]])
        self._particles.shake()
        yield Tween(1.5, lambda canvas, t: banner(canvas, sprite("fondations/war"), text, t), "gong")

    def attacked(self, event: Attacked) -> Animation:
        seat, before, after = event["seat"], event["before"], event["after"]
        sides = [
            [
                Fighter(picture(kind, side), TROOP_STRENGTH[kind], falls=number >= after[side][index])
                for index, kind in enumerate(TROOPS)
                for number in range(before[side][index])
            ]
            for side in (seat, 1 - seat)
        ]
        fallen = casualties(self._scene.view, event)
        duel = self._duel(seat, sides, lambda: self._board().corner(event["corner"]))
        yield from duel.approach()
        self._scene.apply(event)
        yield from duel.aftermath("shatter", partial(self._shatter, fallen))

    def besieged(self, event: Besieged) -> Animation:
        seat, site, kind, lost_tier = event["seat"], event["site"], event["piece"], TIERS[event["tier"]]
        attackers = [Fighter(picture(kind, seat), TROOP_STRENGTH[kind], falls=True)] * len(event["corners"])
        defender = Fighter(tier_icon(lost_tier, 1 - seat), STRENGTH, falls=True, size=1.9)
        fallen = casualties(self._scene.view, event)

        def crumble(canvas: Canvas, t: float) -> None:
            self._shatter(fallen, canvas, t)
            animations.shatter(canvas, picture(lost_tier, 1 - seat), city_box(self._board(), site), t)

        duel = self._duel(seat, [attackers, [defender]], lambda: self._board().site(site))
        yield from duel.approach()
        self._scene.apply(event)
        self._particles.rubble(self._board().site(site).center, self._board().cell, SEATS[1 - seat])
        yield from duel.aftermath("crumble", crumble)

    def slain(self, event: Slain) -> Animation:
        seat, site, founder = event["seat"], event["site"], picture("founder", 1 - event["seat"])
        _units, armies = self._scene.view["corners"][event["corner"]][seat]
        kind: Troop = "army" if armies else "unit"
        slayer = Fighter(picture(kind, seat), TROOP_STRENGTH[kind], falls=False)
        victim = Fighter(founder, 1, falls=False, topples=True)

        def topple(canvas: Canvas, t: float) -> None:
            animations.topple(canvas, founder, founder_box(self._board(), site, 0), span(t, 0, 0.4))

        duel = self._duel(seat, [[slayer], [victim]], lambda: self._board().site(site))
        yield from duel.approach()
        yield from duel.aftermath("gong", lambda canvas, t: None)
        self._scene.apply(event)
        yield Tween(0.9, topple, "place")

    def ended(self, event: Ended) -> Animation:
        if event["reason"] not in OUTRIGHT_REASONS:
            text = _("The game is blocked")
            yield Tween(1.5, lambda canvas, t: banner(canvas, sprite("fondations/blocked"), text, t), "gong")

    def _duel(self, seat: int, sides: Sequence[list[Fighter]], place: animations.Place) -> Duel:
        return Duel(seat, sides, place, lambda: self._layout().board, self._particles)

    def _shatter(self, fallen: list[Casualty], canvas: Canvas, t: float) -> None:
        for each in fallen:
            for box in each.boxes(self._board())[-each.number :]:
                animations.shatter(canvas, picture(each.kind, each.seat), box, t)

    def _merge_units(self, seat: int, corners: list[str], result: Picture, place: animations.Place) -> Animation:
        """One unit from each corner named flies to the place, where `result` appears."""
        counts = self._scene.view["corners"]

        def gather(canvas: Canvas, t: float) -> None:
            for corner in dict.fromkeys(corners):
                for box in troop_boxes(self._board(), corner, counts[corner], seat, "unit")[-corners.count(corner) :]:
                    animations.fly(canvas, picture("unit", seat), box, around(place().center, box.w), t, 40)

        with self._lifted.lift(seat, "unit", corners):
            yield Tween(0.35, gather, "whoosh")
            self._particles.sparks(place().center, self._board().cell * 0.5, SEATS[seat])
            yield Tween(0.35, lambda canvas, t: animations.pop(canvas, result, place(), t), "complete")

    def _arrival(self, corner: str, seat: int, kind: Troop) -> FRect:
        """Where one more such piece would stand on the corner."""
        counts = [list(each) for each in self._lifted.troops_left(self._scene.view, corner)]
        counts[seat][TROOPS.index(kind)] += 1
        return troop_boxes(self._board(), corner, counts, seat, kind)[-1]
