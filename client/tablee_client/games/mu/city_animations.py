"""The animations of one city: Buildings, Sources, tokens, effects and ruins."""

from functools import partial

from pygame import FRect, Vector2

from tablee.games.mu.cards import Symbol
from tablee.games.mu.city_geometry import LINES_THROUGH, SLOT
from tablee.games.mu.json_types import (
    BuiltEvent,
    CompletedEvent,
    DamagedEvent,
    EffectEvent,
    MarketEvent,
    MendedEvent,
    RepairedEvent,
    SourceEvent,
    TokenEvent,
    TokenLostEvent,
)
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.games.mu.layout import SIDE_STEPS
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.animations import Place
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas, Picture, sprite
from tablee_client.stage.easing import ease_out, span, there_and_back
from tablee_client.stage.palette import GREEN, MIST, WHITE
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import label


class CityAnimations:
    def __init__(self, scene: BaseScene, model: MuDisplayState) -> None:
        self._scene = scene
        self._model = model
        self._particles = scene.particles

    def built(self, event: BuiltEvent) -> Animation:
        model, seat, slot = self._model, event["seat"], event["slot"]
        model.in_flight[seat].building = True
        picture = model.picture(event["card"])
        yield from self._place(picture, lambda: model.tray(seat), lambda: model.island(seat).slot(slot), "place")
        model.in_flight[seat].building = False
        self._scene.apply(event)
        if event["ruin"]:
            self._particles.rubble(model.island(seat).slot(slot).center, model.island(seat).cell)
            yield Tween(0.3, None, "crumble")

    def source(self, event: SourceEvent) -> Animation:
        model, seat, symbol = self._model, event["seat"], event["symbol"]

        def place() -> FRect:
            return model.island(seat).source(event["slot"], event["side"], 0.4)

        def fuse(canvas: Canvas, t: float) -> None:
            whole = scaled(place(), 1 + 0.8 * t)
            gap = 0 if canvas.reduced_motion else whole.w * 0.3 * there_and_back(t)
            for direction in (Vector2(SIDE_STEPS[event["side"]]), -Vector2(SIDE_STEPS[event["side"]])):
                with canvas.clipped(whole.move(direction * (gap + whole.w / 2))):
                    canvas.sprite(f"mu/source-{symbol}", whole.move(direction * gap))

        def flash(canvas: Canvas, t: float) -> None:
            canvas.disc(place().center, place().w * (2 + ease_out(t)), WHITE, alpha=0.9 * (1 - t))
            canvas.show(pictures.whole_source(symbol), scaled(place(), 1.8 - 0.8 * ease_out(t)))

        yield Tween(0.13, fuse)
        # The Source shows from now on, but its token only once it has reached the tray.
        model.in_flight[seat].token = len(model.waiting_tokens(seat))
        self._scene.apply(event)
        self._particles.sparks(place().center, place().w, pictures.COLOURS[symbol])
        yield Tween(0.09, flash, "fuse")
        yield from self._take_token(seat, symbol, place)
        model.in_flight[seat].token = None

    def market(self, event: MarketEvent) -> Animation:
        island = self._model.island
        seat = event["seat"]
        yield from self._take_token(seat, event["symbol"], lambda: scaled(island(seat).slot(event["slot"]), 0.3))

    def token(self, event: TokenEvent) -> Animation:
        model, seat, id = self._model, event["seat"], event["project"]
        index = model.in_flight[seat].token = model.waiting_tokens(seat).index(event["symbol"])
        start = partial(model.token_box, seat, index)
        yield from self._place(
            pictures.token(event["symbol"]), start, lambda: model.socket(seat, id, event["index"]), "token"
        )
        model.in_flight[seat].token = None

    def token_lost(self, event: TokenLostEvent) -> Animation:
        model, seat = self._model, event["seat"]
        start = partial(model.token_box, seat, model.waiting_tokens(seat).index(event["symbol"]))
        self._scene.apply(event)

        def fall(canvas: Canvas, t: float) -> None:
            canvas.show(pictures.token(event["symbol"]), start().move(0, 60 * t * t), 1 - t * t, 70 * t)
            if seat == model.bottom_seat:
                label(canvas, _("No room"), (start().centerx, start().y - 6), MIST, alpha=1 - span(t, 0.7, 1))

        yield Tween(0.35, fall, "discard")

    def completed(self, event: CompletedEvent) -> Animation:
        place = self._project(event)
        self._particles.sparks(place().center, place().w * 0.45)

        def shine(canvas: Canvas, t: float) -> None:
            canvas.panel(place(), WHITE, 12, alpha=0.7 * (1 - t))
            canvas.glow(place(), 12, strong=True)

        yield Tween(0.25, shine, "complete")

    def effect(self, event: EffectEvent) -> Animation:
        model, seat, place = self._model, event["seat"], self._project(event)
        effect = model.project_card(event["project"])["effect"]

        def announce(canvas: Canvas, t: float) -> None:
            canvas.glow(place(), 12, strong=True)
            centre = Vector2(max(place().centerx, 150), place().centery - 16 * ease_out(t))
            centre.x = min(centre.x, canvas.box.right - 170)
            label(canvas, texts.effect(effect), centre, size=16, alpha=1 - span(t, 0.8, 1))

        def project_centre() -> FRect:
            return around(place().center, min(48, place().w))

        yield Tween(0.45, announce, "effect")
        model.in_flight[seat].effect = event["project"]
        if effect["verb"] == "victory":
            yield from self._place(sprite("mu/victory"), project_centre, lambda: model.victory_counter(seat), "victory")
        elif effect["verb"] == "token":
            yield from self._take_token(seat, effect["symbol"], project_centre)
        elif effect["verb"] == "rally":
            yield from self._place(sprite("mu/shield"), project_centre, lambda: model.victory_counter(seat), "horn")
        model.in_flight[seat].effect = None

    def mended(self, event: MendedEvent) -> Animation:
        model, seat = self._model, event["seat"]
        self._scene.apply(event)
        yield from self._heal("mu/damage", "mu/mend", lambda: model.island(seat).marker(event["line"]))

    def repaired(self, event: RepairedEvent) -> Animation:
        model, seat = self._model, event["seat"]
        self._scene.apply(event)
        yield from self._heal("mu/ruin", "mu/repair", lambda: model.island(seat).slot(event["slot"]))

    def damaged(self, event: DamagedEvent) -> Animation:
        model, seat, slot = self._model, event["seat"], event["slot"]
        lines = model.in_flight[seat].markers = LINES_THROUGH[SLOT[slot]]

        def converge(canvas: Canvas, t: float) -> None:
            island = model.island(seat)
            for line in lines:
                animations.fly(canvas, sprite("mu/damage"), island.marker(line), scaled(island.slot(slot), 0.6), t)

        def crumble(canvas: Canvas, t: float) -> None:
            built = model.player(seat)["city"].get(slot)
            animations.shatter(
                canvas, model.picture(built) if built else sprite("mu/slot"), model.island(seat).slot(slot), t
            )

        yield Tween(0.4, converge, "whoosh")
        model.in_flight[seat].markers = ()
        self._scene.apply(event)
        self._particles.rubble(model.island(seat).slot(slot).center, model.island(seat).cell)
        self._particles.shake()
        yield Tween(0.6, crumble, "crumble")

    def _place(self, picture: Picture, start: Place, end: Place, sound: str) -> Animation:
        return animations.placement(picture, start, end, sound, self._particles)

    def _take_token(self, seat: int, symbol: Symbol, start: Place) -> Animation:
        index = len(self._model.waiting_tokens(seat))

        def fly(canvas: Canvas, t: float) -> None:
            animations.fly(canvas, pictures.token(symbol), start(), self._model.token_box(seat, index), t)

        yield Tween(0.14, fly)

    def _project(self, event: CompletedEvent | EffectEvent) -> Place:
        model, seat = self._model, event["seat"]
        return lambda: model.project_box(seat, model.project_index(seat, event["project"]))

    def _heal(self, damage: str, remedy: str, place: Place) -> Animation:
        def heal(canvas: Canvas, t: float) -> None:
            canvas.sprite(damage, place(), alpha=1 - t)
            canvas.sprite(remedy, place(), alpha=there_and_back(t), angle=40 * there_and_back(3 * t))

        self._particles.sparks(place().center, place().w / 2, GREEN)
        yield Tween(0.55, heal, "mend")
