"""Fondations' animations."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from tablee.engine.game import Json
from tablee.engine.json_types import Event
from tablee_client.games.fondations.board import TIERS, Board, Piece, corners_of, picture, tile
from tablee_client.games.fondations.duel import Duel, Fighter
from tablee_client.games.fondations.layout import Layout
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, between, scaled
from tablee_client.stage.canvas import Canvas, Picture, sprite
from tablee_client.stage.easing import smooth, span, there_and_back
from tablee_client.stage.palette import SEATS
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import banner
from tablee_client.table.scene import Scene

_KINDS = ("unit", "army")
# Gives pieces that have left the board, where they stood.
Taken = Callable[[], list[Piece]]


class Scripts:
    def __init__(self, scene: Scene, board: Callable[[], Board], layout: Callable[[], Layout]) -> None:
        self._scene = scene
        self._board = board
        self._layout = layout
        self._particles = scene.particles

    def laid(self, event: Event) -> Animation:
        site, clan = event["site"], lambda: around(self._layout().clans[event["seat"]].center, 60)
        yield from animations.placement(tile(site), clan, lambda: self._board().site(site), "place", self._particles)
        self._scene.view["sites"].append(site)

    def settled(self, event: Event) -> Animation:
        site, owner = event["site"], event["owner"]
        stock, stack = lambda: self._layout().stock(owner, "city"), lambda: self._board().stack(site)
        yield from animations.placement(picture("city", owner), stock, stack, "place", self._particles)
        self._scene.view["cities"][site] = {"seat": owner, "tier": 1}
        yield Tween(
            0.25, lambda canvas, t: animations.pop(canvas, picture("founder", owner), self._board().founder(site, 1), t)
        )
        self._player(owner)["founder"] = site

    def turn(self, event: Event) -> Animation:
        seat = event["seat"]
        self._scene.view.update(player=seat, phase="births", steps=4, points=4)

        def announce(canvas: Canvas, t: float) -> None:
            canvas.glow(self._layout().clans[seat], 12, SEATS[seat], True)

        yield Tween(0.25, announce, "turn" if seat == self._scene.seat else "tick")

    def born(self, event: Event) -> Animation:
        seat, kind, corner = event["seat"], event["piece"], event["corner"]
        self._player(seat)["stock"][kind] -= 1

        def gate() -> FRect:
            return scaled(
                around(self._board().site(event["site"]).center, *self._arrival(corner, seat, kind).size), 0.5
            )

        end = partial(self._arrival, corner, seat, kind)
        yield from animations.placement(
            picture(kind, seat), gate, end, "token" if kind == "unit" else "horn", self._particles
        )
        self._counts(corner)[seat][_KINDS.index(kind)] += 1

    def moved(self, event: Event) -> Animation:
        seat, kind, view = event["seat"], event["piece"], self._scene.view
        if kind == "founder":
            self._player(seat)["founder"] = None
        taken = self._take(seat, kind, [event["from"]] * (kind != "founder"))

        def hop(canvas: Canvas, t: float) -> None:
            if kind == "founder":
                start, end = (self._board().founder(event[side], self._tier(event[side])) for side in ("from", "to"))
            else:
                start, end = taken()[0].box, self._arrival(event["to"], seat, kind)
            height = 0 if canvas.reduced_motion else self._board().cell * 0.28 * there_and_back(t)
            canvas.show(picture(kind, seat), between(start, end, smooth(t)).move(0, -height))

        view["steps"] -= 1
        yield Tween(0.15, hop, "step")
        if kind == "founder":
            self._player(seat)["founder"] = event["to"]
        else:
            self._counts(event["to"])[seat][_KINDS.index(kind)] += 1

    def founded(self, event: Event) -> Animation:
        yield from self.upgraded(event | {"tier": 1})

    def upgraded(self, event: Event) -> Animation:
        seat, site, tier = event["seat"], event["site"], event["tier"]
        taken = self._take(seat, "unit", corners_of([site]))
        yield from self._merge(taken, picture(TIERS[tier - 1], seat), lambda: self._board().stack(site), seat)
        self._scene.view["cities"][site] = {"seat": seat, "tier": tier}

    def recruited(self, event: Event) -> Animation:
        seat, corner = event["seat"], event["corner"]
        taken = self._take(seat, "unit", [corner] * 4)
        yield from self._merge(taken, picture("army", seat), lambda: self._arrival(corner, seat, "army"), seat)
        self._counts(corner)[seat][1] += 1

    def war(self, event: Event) -> Animation:
        words = _("{name} is at war!", name=self._scene.names[event["seat"]])
        self._particles.shake()
        yield Tween(1.5, lambda canvas, t: banner(canvas, sprite("fondations/war"), words, t), "gong")
        self._player(event["seat"])["war"] = True

    def attacked(self, event: Event) -> Animation:
        seat, corner = event["seat"], event["corner"]
        before, after = event["before"], event["after"]
        sides = [
            [
                Fighter(picture(kind, side), 4 if index else 1, number >= after[side][index])
                for index, kind in enumerate(_KINDS)
                for number in range(before[side][index])
            ]
            for side in (seat, 1 - seat)
        ]
        fallen: list[Taken] = []

        def strike() -> None:
            for side in (0, 1):
                for index, kind in enumerate(_KINDS):
                    fallen.append(self._take(side, kind, [corner] * (before[side][index] - after[side][index])))

        yield from self._duel(seat, sides, lambda: self._board().corner(corner), strike, fallen)

    def besieged(self, event: Event) -> Animation:
        seat, site, kind = event["seat"], event["site"], event["piece"]
        tier = TIERS[event["tier"]]
        attackers = [Fighter(picture(kind, seat), 4 if kind == "army" else 1, True) for _corner in event["corners"]]
        fallen: list[Taken] = []

        def strike() -> None:
            fallen.append(self._take(seat, kind, event["corners"]))
            fallen.append(lambda: [Piece(1 - seat, tier, self._board().stack(site))])
            self._scene.view["cities"][site]["tier"] = event["tier"]
            self._particles.rubble(self._board().site(site).center, self._board().cell, SEATS[1 - seat])

        sides = [attackers, [Fighter(picture(f"icon-{tier}", 1 - seat), 4, True, 1.9)]]
        yield from self._duel(seat, sides, lambda: self._board().site(site), strike, fallen, "crumble")

    def slain(self, event: Event) -> Animation:
        seat, site = event["seat"], event["site"]
        armies = self._counts(event["corner"])[seat][1]
        slayer = Fighter(picture("army" if armies else "unit", seat), 4 if armies else 1, False)
        sides = [[slayer], [Fighter(picture("founder", 1 - seat), 1, False, topples=True)]]
        yield from self._duel(seat, sides, lambda: self._board().site(site), lambda: None, [], "gong")
        self._player(1 - seat)["founder"] = None

        def topple(canvas: Canvas, t: float) -> None:
            box = self._board().founder(site, 0)
            animations.topple(canvas, picture("founder", 1 - seat), box, span(t, 0, 0.4))

        yield Tween(0.9, topple, "place")

    def ended(self, event: Event) -> Animation:
        if event["reason"] not in ("conquest", "founder"):
            words = _("The game is blocked")
            yield Tween(1.5, lambda canvas, t: banner(canvas, sprite("fondations/blocked"), words, t), "gong")

    def _duel(
        self,
        seat: int,
        sides: Sequence[list[Fighter]],
        place: animations.Place,
        strike: Callable[[], None],
        fallen: list[Taken],
        sound: str = "shatter",
    ) -> Animation:
        def shatter(canvas: Canvas, t: float) -> None:
            for piece in (piece for taken in fallen for piece in taken()):
                animations.shatter(canvas, piece.picture, piece.box, t)

        self._scene.view.update(phase="actions", points=self._scene.view["points"] - 1)
        duel = Duel(seat, sides, place, lambda: self._layout().board, self._particles)
        yield from duel.approach()
        strike()
        yield from duel.aftermath(shatter, sound)

    def _merge(self, taken: Taken, result: Picture, place: animations.Place, seat: int) -> Animation:
        def gather(canvas: Canvas, t: float) -> None:
            for piece in taken():
                animations.fly(canvas, piece.picture, piece.box, around(place().center, piece.box.w), t, 40)

        self._scene.view.update(phase="actions", points=0)
        yield Tween(0.35, gather, "whoosh")
        self._particles.sparks(place().center, self._board().cell * 0.5, SEATS[seat])
        yield Tween(0.35, lambda canvas, t: animations.pop(canvas, result, place(), t), "complete")

    def _take(self, seat: int, kind: str, corners: list[str]) -> Taken:
        """Lift one piece for each corner named."""
        before = {corner: [list(counts) for counts in self._counts(corner)] for corner in corners}
        for corner in corners:
            self._counts(corner)[seat][_KINDS.index(kind)] -= 1

        def taken() -> list[Piece]:
            found: list[Piece] = []
            for corner, counts in before.items():
                alike = [piece for piece in self._board().pieces(corner, counts) if piece[:2] == (seat, kind)]
                found += alike[-corners.count(corner) :]
            return found

        return taken

    def _arrival(self, corner: str, seat: int, kind: str) -> FRect:
        counts = [list(each) for each in self._counts(corner)]
        counts[seat][_KINDS.index(kind)] += 1
        return [piece.box for piece in self._board().pieces(corner, counts) if piece[:2] == (seat, kind)][-1]

    def _counts(self, corner: str) -> list[list[int]]:
        counts: list[list[int]] = self._scene.view["corners"].setdefault(corner, [[0, 0], [0, 0]])
        return counts

    def _player(self, seat: int) -> Json:
        player: Json = self._scene.view["players"][seat]
        return player

    def _tier(self, site: str) -> int:
        return int(self._scene.view["cities"].get(site, {"tier": 0})["tier"])
