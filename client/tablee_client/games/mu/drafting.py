"""The draft's animations: deals, picks, reveals and passes."""

from functools import partial

from pygame import FRect

from tablee.engine.json_types import Event
from tablee.games.mu.setup import HAND
from tablee_client.games.mu import cards
from tablee_client.games.mu.layout import PROJECT
from tablee_client.games.mu.stand import Stand
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row, scaled
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.easing import smooth, stagger
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import emblem
from tablee_client.table.scene import Scene

_VEIL = 0.74


class Drafting:
    def __init__(self, scene: Scene, stand: Stand) -> None:
        self._scene = scene
        self._stand = stand

    def dealt(self, event: Event) -> Animation:
        stand = self._stand
        view, seats = stand.view, range(stand.layout.players)
        view.update(round=event["round"], pick=0, phase="pick")
        for player in view["players"]:
            player["hand_size"] = 0
        if view["own"]:
            view["own"].update(hand=[], play=None, keep=None)

        def deal(canvas: Canvas, t: float) -> None:
            for seat in seats:
                for index, place in enumerate(stand.hand_places(seat, HAND)):
                    progress = stagger(t, index * len(seats) + seat, HAND * len(seats), 0.45)
                    animations.fly(canvas, stand.back, stand.back.within(stand.layout.deck), place, progress, 14)

        yield Tween(0.6, deal, "deal")
        for player in view["players"]:
            player["hand_size"] = HAND
        if view["own"]:
            view["own"]["hand"] = list(event["cards"])
            yield from self._turn_up(range(HAND))

    def picked(self, event: Event) -> Animation:
        stand, seat = self._stand, event["seat"]
        player = stand.player(seat)
        if stand.view["own"] and "play" in event:
            stand.view["own"].update(play=event["play"], keep=event["keep"])
        if seat != stand.me:

            def slide(canvas: Canvas, t: float) -> None:
                animations.fly(
                    canvas, stand.back, stand.hand_places(seat, 1)[0], stand.back.within(stand.tray(seat)), t
                )

            yield Tween(0.2, slide, "seal")
        player["picked"] = True

    def revealed(self, event: Event) -> Animation:
        stand, played = self._stand, event["cards"]
        own, hand = stand.view["own"], stand.hand()
        index = hand.index(played[stand.me]) if own else 0
        starts = [stand.back.within(stand.tray(seat)) for seat in range(len(played))]
        starts[stand.me] = stand.hand_places(stand.me, len(hand))[index]
        for player in stand.view["players"]:
            player.update(picked=False, hand_size=player["hand_size"] - 1)
        if own:
            own.update(hand=[card for card in hand if card != played[stand.me]], play=None)
        if not stand.in_project_round:
            stand.view["phase"] = "place"

        def places() -> list[FRect]:
            size = PROJECT if stand.in_project_round else (170, 170)
            return row((stand.layout.area.centerx, stand.layout.centre.centery), len(played), *size, 22)

        def dim(canvas: Canvas, share: float) -> None:
            stand.veil(canvas, _VEIL * share)
            for seat, box in enumerate(places()):
                emblem(canvas, seat, around((box.centerx, box.y - 62), 36), share)
                name = around((box.centerx, box.y - 30), box.w + 16, 24)
                canvas.text(self._scene.names[seat], name, 17, bold=True, alpha=share, may_cut=True)

        def gather(canvas: Canvas, t: float) -> None:
            dim(canvas, t)
            for id, start, place in zip(played, starts, places(), strict=True):
                animations.fly(canvas, stand.back, start, place, t)
                # The first frames already have the hands to redraw.
                if t > 0.1:
                    animations.before_flip(canvas, stand.picture(id), place)

        def turn(canvas: Canvas, t: float) -> None:
            dim(canvas, 1)
            for id, place in zip(played, places(), strict=True):
                animations.flip(canvas, stand.back, stand.picture(id), place, t)

        def scatter(canvas: Canvas, t: float) -> None:
            dim(canvas, 1 - t)
            for seat, (id, place) in enumerate(zip(played, places(), strict=True)):
                end = stand.project(seat, len(stand.player(seat)["projects"])) if stand.in_project_round else None
                animations.fly(canvas, stand.picture(id), place, stand.picture(id).within(end or stand.tray(seat)), t)

        yield Tween(0.3, gather, "whoosh")
        yield Tween(0.35, turn, "flip")
        yield Tween(0.6, lambda canvas, t: turn(canvas, 1))
        yield Tween(0.35, scatter, "deal")
        for player, id in zip(stand.view["players"], played, strict=True):
            if stand.in_project_round:
                player["projects"].append({"id": id, "tokens": [None] * len(stand.card(id)["slots"]), "used": False})
            else:
                player["building"] = id

    def discarded(self, event: Event) -> Animation:
        stand = self._stand
        own = stand.picture(stand.hand()[0])
        for player in stand.view["players"]:
            player["hand_size"] = 0
        if stand.view["own"]:
            stand.view["own"].update(hand=[], keep=None)

        def fall(canvas: Canvas, t: float) -> None:
            for seat in range(stand.layout.players):
                picture, box = own if seat == stand.me else stand.back, stand.hand_places(seat, 1)[0]
                canvas.show(picture, scaled(box, 1 - 0.3 * t).move(0, 50 * t * t), 1 - t, -25 * t)

        yield Tween(0.25, fall, "discard")

    def passed(self, event: Event) -> Animation:
        stand, count = self._stand, event["count"]
        own, players = stand.view["own"], stand.layout.players
        kept = own["keep"] if own else None
        before = stand.hand()
        origins = stand.hand_places(stand.me, len(before))
        sent = [place for card, place in zip(before, origins, strict=True) if card != kept or not own][-count:]
        stand.view.update(phase="pick", pick=stand.view["pick"] + 1)
        if own:
            own.update(hand=[kept, *event["received"]], keep=None)
        for seat, player in enumerate(stand.view["players"]):
            player["hand_size"] = count + 1 if seat == stand.me else 1
        stand.airborne = set(range(1, count + 1))

        def travel(canvas: Canvas, t: float) -> None:
            for seat in range(players):
                starts = sent if seat == stand.me else stand.hand_places(seat, count + 1)[1:]
                ends = stand.hand_places((seat + event["direction"]) % players, count + 1)[1:]
                for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
                    animations.fly(canvas, stand.back, start, end, stagger(t, index, count, 0.25), 10)

        yield Tween(0.45, travel, "deal")
        for player in stand.view["players"]:
            player["hand_size"] = count + 1
        if own:
            yield from self._turn_up(range(1, count + 1))
        stand.airborne = set()

    def turned_up(self, event: Event) -> Animation:
        stand = self._stand

        def large() -> FRect:
            return around(stand.layout.centre.center, 154, 220)

        def rise(canvas: Canvas, t: float, picture: Picture) -> None:
            stand.veil(canvas, _VEIL * smooth(t))
            animations.fly(canvas, picture, stand.layout.clash(event["clash"]), large(), t)

        def turn(canvas: Canvas, t: float) -> None:
            stand.veil(canvas, _VEIL)
            animations.flip(canvas, cards.clash(None), cards.clash(event["line"]), large(), min(1, 2 * t))

        yield Tween(0.3, partial(rise, picture=cards.clash(None)), "whoosh")
        yield Tween(0.7, turn, "flip")
        stand.view["clashes"][event["clash"]]["line"] = event["line"]
        yield Tween(0.3, lambda canvas, t: rise(canvas, 1 - t, cards.clash(event["line"])))

    def _turn_up(self, indices: range) -> Animation:
        stand = self._stand
        hand = stand.hand()
        stand.airborne = set(indices)

        def turn(canvas: Canvas, t: float) -> None:
            places = stand.hand_places(stand.me, len(hand))
            for index in indices:
                animations.flip(canvas, stand.back, stand.picture(hand[index]), places[index], t)

        yield Tween(0.35, turn, "flip")
        for index in indices:
            stand.glide.forget(("card", hand[index]))
        stand.airborne = set()
