"""The draft's animations: deals, picks, reveals and passes."""

from functools import partial

from pygame import FRect

from tablee.games.mu.json_types import (
    DealtEvent,
    DiscardedEvent,
    PassedEvent,
    PickedEvent,
    RevealedEvent,
    TurnedUpEvent,
)
from tablee.games.mu.setup import HAND
from tablee_client.games.mu import pictures
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.games.mu.layout import PROJECT
from tablee_client.games.mu.sky_drawing import SkyDrawing
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row, scaled
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.easing import smooth, stagger
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import emblem

_DIM = 0.74


class DraftAnimations:
    def __init__(self, scene: BaseScene, model: MuDisplayState, sky: SkyDrawing) -> None:
        self._sky = sky
        self._scene = scene
        self._model = model

    def first_deal(self) -> Animation:
        """It has no event. A pick that is already made shows only afterwards."""
        for in_flight in self._model.in_flight:
            in_flight.picked_card = True
        yield from self._deal()
        self._model.clear_in_flight()

    def dealt(self, event: DealtEvent) -> Animation:
        self._scene.apply(event)
        yield from self._deal()

    def picked(self, event: PickedEvent) -> Animation:
        model, seat = self._model, event["seat"]
        if not model.at_foot(seat):

            def slide(canvas: Canvas, t: float) -> None:
                animations.fly(
                    canvas, model.back, model.hand_places(seat, 1)[0], model.back.within(model.tray(seat)), t
                )

            yield Tween(0.12, slide, "seal")

    def revealed(self, event: RevealedEvent) -> Animation:
        model, played = self._model, event["cards"]
        hand, own = model.hand(), played[model.bottom_seat]
        # The hand may be face down or, at a seat that has just been handed over, already without that card.
        index = hand.index(own) if own in hand else 0
        starts = [model.back.within(model.tray(seat)) for seat in range(len(played))]
        starts[model.bottom_seat] = model.hand_places(model.bottom_seat, len(hand))[index]
        self._scene.apply(event)
        for in_flight, id in zip(model.in_flight, played, strict=True):
            if model.in_project_round:
                in_flight.project = id
            else:
                in_flight.building = True

        def places() -> list[FRect]:
            size = PROJECT if model.in_project_round else (170, 170)
            return row((model.layout.area.centerx, model.layout.centre.centery), len(played), *size, 22)

        def dim(canvas: Canvas, share: float) -> None:
            self._sky.dim_table(canvas, _DIM * share)
            for seat, box in enumerate(places()):
                emblem(canvas, seat, around((box.centerx, box.y - 62), 36), share)
                name = around((box.centerx, box.y - 30), box.w + 16, 24)
                canvas.text(self._scene.names[seat], name, 17, bold=True, alpha=share, may_cut=True)

        def gather(canvas: Canvas, t: float) -> None:
            dim(canvas, t)
            for id, start, place in zip(played, starts, places(), strict=True):
                animations.fly(canvas, model.back, start, place, t)
                # The first frames already have the hands to redraw.
                if t > 0.1:
                    animations.before_flip(canvas, model.picture(id), place)

        def turn(canvas: Canvas, t: float) -> None:
            dim(canvas, 1)
            for id, place in zip(played, places(), strict=True):
                animations.flip(canvas, model.back, model.picture(id), place, t)

        def scatter(canvas: Canvas, t: float) -> None:
            dim(canvas, 1 - t)
            for seat, (id, place) in enumerate(zip(played, places(), strict=True)):
                end = model.project_box(seat, len(model.projects(seat))) if model.in_project_round else None
                animations.fly(canvas, model.picture(id), place, model.picture(id).within(end or model.tray(seat)), t)

        yield Tween(0.18, gather, "whoosh")
        yield Tween(0.3, turn, "flip")
        yield Tween(0.3, lambda canvas, t: turn(canvas, 1))
        yield Tween(0.2, scatter, "deal")
        model.clear_in_flight()

    def discarded(self, event: DiscardedEvent) -> Animation:
        model = self._model
        own = model.picture(model.hand()[0])
        self._scene.apply(event)

        def fall(canvas: Canvas, t: float) -> None:
            for seat in range(model.layout.players):
                picture, box = own if seat == model.bottom_seat else model.back, model.hand_places(seat, 1)[0]
                canvas.show(picture, scaled(box, 1 - 0.3 * t).move(0, 50 * t * t), 1 - t, -25 * t)

        yield Tween(0.15, fall, "discard")

    def passed(self, event: PassedEvent) -> Animation:
        model, count = self._model, event["count"]
        own, players = model.view["own"], model.layout.players
        kept = own["keep"] if own else None
        before = model.hand()
        origins = model.hand_places(model.bottom_seat, len(before))
        sent = [place for card, place in zip(before, origins, strict=True) if card != kept or not own][-count:]
        self._scene.apply(event)

        def travel(canvas: Canvas, t: float) -> None:
            for seat in range(players):
                starts = sent if model.at_foot(seat) else model.hand_places(seat, count + 1)[1:]
                ends = model.hand_places((seat + event["direction"]) % players, count + 1)[1:]
                for index, (start, end) in enumerate(zip(starts, ends, strict=True)):
                    animations.fly(canvas, model.back, start, end, stagger(t, index, count, 0.25), 10)

        yield from self._receive_cards(range(1, count + 1), Tween(0.28, travel, "deal"))

    def turned_up(self, event: TurnedUpEvent) -> Animation:
        model = self._model

        def large() -> FRect:
            return around(model.layout.centre.center, 154, 220)

        def rise(canvas: Canvas, t: float, picture: Picture) -> None:
            self._sky.dim_table(canvas, _DIM * smooth(t))
            animations.fly(canvas, picture, model.layout.clash(event["clash"]), large(), t)

        def turn(canvas: Canvas, t: float) -> None:
            self._sky.dim_table(canvas, _DIM)
            animations.flip(canvas, pictures.clash(None), pictures.clash(event["line"]), large(), min(1, 2 * t))

        yield Tween(0.2, partial(rise, picture=pictures.clash(None)), "whoosh")
        yield Tween(0.55, turn, "flip")
        self._scene.apply(event)
        yield Tween(0.15, lambda canvas, t: rise(canvas, 1 - t, pictures.clash(event["line"])))

    def _deal(self) -> Animation:
        model, seats = self._model, range(self._model.layout.players)

        def deal(canvas: Canvas, t: float) -> None:
            for seat in seats:
                for index, place in enumerate(model.hand_places(seat, HAND)):
                    progress = stagger(t, index * len(seats) + seat, HAND * len(seats), 0.45)
                    animations.fly(canvas, model.back, model.back.within(model.layout.deck), place, progress, 14)

        yield from self._receive_cards(range(HAND), Tween(0.4, deal, "deal"))

    def _receive_cards(self, indices: range, flight: Tween) -> Animation:
        """These cards of every hand arrive face down, and then the viewer's are turned up."""
        model = self._model
        for in_flight in model.in_flight:
            in_flight.hand = indices
        yield flight
        for in_flight in model.in_flight:
            in_flight.hand = range(0)
        if model.view["own"]:
            yield from self._turn_up(indices)

    def _turn_up(self, indices: range) -> Animation:
        model = self._model
        hand, in_flight = model.hand(), model.in_flight[model.bottom_seat]
        in_flight.hand = indices

        def turn(canvas: Canvas, t: float) -> None:
            places = model.hand_places(model.bottom_seat, len(hand))
            for index in indices:
                animations.flip(canvas, model.back, model.picture(hand[index]), places[index], t)

        yield Tween(0.2, turn, "flip")
        for index in indices:
            model.eased_boxes.forget(("card", hand[index]))
        in_flight.hand = range(0)
