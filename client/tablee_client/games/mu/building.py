"""The animations of one city: Buildings, Sources, tokens, effects and ruins."""

from pygame import FRect, Vector2

from tablee.engine.json_types import Event
from tablee_client.games.mu import cards, words
from tablee_client.games.mu.layout import SIDES
from tablee_client.games.mu.stand import Stand
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.animations import Place
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas, Picture, sprite
from tablee_client.stage.easing import ease_out, span, there_and_back
from tablee_client.stage.palette import GREEN, MIST, WHITE
from tablee_client.stage.particles import Particles
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import label


class Building:
    def __init__(self, stand: Stand, particles: Particles) -> None:
        self._stand = stand
        self._particles = particles

    def built(self, event: Event) -> Animation:
        stand, seat, slot = self._stand, event["seat"], event["slot"]
        player = stand.player(seat)
        player["building"] = None
        picture = stand.picture(event["card"])
        yield from self._land(picture, lambda: stand.tray(seat), lambda: stand.island(seat).slot(slot), "place")
        player["city"][slot] = event["card"]
        if event["ruin"]:
            self._particles.rubble(stand.island(seat).slot(slot).center, stand.island(seat).cell)
            yield Tween(0.3, None, "crumble")

    def source(self, event: Event) -> Animation:
        stand, seat, symbol = self._stand, event["seat"], event["symbol"]

        def place() -> FRect:
            return stand.island(seat).source(event["slot"], event["side"], 0.4)

        def fuse(canvas: Canvas, t: float) -> None:
            whole = scaled(place(), 1 + 0.8 * t)
            gap = 0 if canvas.reduced_motion else whole.w * 0.3 * there_and_back(t)
            for way in (Vector2(SIDES[event["side"]]), -Vector2(SIDES[event["side"]])):
                with canvas.clipped(whole.move(way * (gap + whole.w / 2))):
                    canvas.sprite(f"mu/source-{symbol}", whole.move(way * gap))

        def flash(canvas: Canvas, t: float) -> None:
            canvas.disc(place().center, place().w * (2 + ease_out(t)), WHITE, alpha=0.9 * (1 - t))
            canvas.show(cards.whole_source(symbol), scaled(place(), 1.8 - 0.8 * ease_out(t)))

        yield Tween(0.2, fuse)
        stand.player(seat)["sources"].append({"symbol": symbol, "slot": event["slot"], "side": event["side"]})
        self._particles.sparks(place().center, place().w, cards.COLOURS[symbol])
        yield Tween(0.14, flash, "fuse")
        yield from self._take_token(seat, symbol, place)

    def market(self, event: Event) -> Animation:
        island = self._stand.island
        seat = event["seat"]
        yield from self._take_token(seat, event["symbol"], lambda: scaled(island(seat).slot(event["slot"]), 0.3))

    def token(self, event: Event) -> Animation:
        stand, seat, id = self._stand, event["seat"], event["project"]
        start = self._give_up_token(event)
        yield from self._land(
            cards.token(event["symbol"]), start, lambda: stand.socket(seat, id, event["index"]), "token"
        )
        stand.player(seat)["projects"][stand.project_index(seat, id)]["tokens"][event["index"]] = event["symbol"]

    def token_lost(self, event: Event) -> Animation:
        start = self._give_up_token(event)

        def fall(canvas: Canvas, t: float) -> None:
            canvas.show(cards.token(event["symbol"]), start().move(0, 60 * t * t), 1 - t * t, 70 * t)
            if event["seat"] == self._stand.me:
                label(canvas, _("No room"), (start().centerx, start().y - 6), MIST, alpha=1 - span(t, 0.7, 1))

        yield Tween(0.45, fall, "discard")

    def completed(self, event: Event) -> Animation:
        place = self._project(event)
        self._particles.sparks(place().center, place().w * 0.45)

        def shine(canvas: Canvas, t: float) -> None:
            canvas.panel(place(), WHITE, 12, alpha=0.7 * (1 - t))
            canvas.glow(place(), 12, strong=True)

        yield Tween(0.4, shine, "complete")

    def effect(self, event: Event) -> Animation:
        stand, seat, place = self._stand, event["seat"], self._project(event)
        player, effect = stand.player(seat), stand.card(event["project"])["effect"]

        def announce(canvas: Canvas, t: float) -> None:
            canvas.glow(place(), 12, strong=True)
            centre = Vector2(max(place().centerx, 150), place().centery - 16 * ease_out(t))
            centre.x = min(centre.x, canvas.box.right - 170)
            label(canvas, words.effect(effect), centre, size=16, alpha=1 - span(t, 0.8, 1))

        def heart() -> FRect:
            return around(place().center, min(48, place().w))

        yield Tween(0.6, announce, "effect")
        player["projects"][stand.project_index(seat, event["project"])]["used"] = True
        if effect["verb"] == "victory":
            yield from self._land(sprite("mu/victory"), heart, lambda: stand.medals(seat), "victory")
            player["victories"] += 1
        elif effect["verb"] == "token":
            yield from self._take_token(seat, effect["symbol"], heart)
        elif effect["verb"] == "rally":
            yield from self._land(sprite("mu/shield"), heart, lambda: stand.medals(seat), "horn")
            player["rally"] += effect["amount"]

    def mended(self, event: Event) -> Animation:
        stand, seat = self._stand, event["seat"]
        stand.player(seat)["markers"].remove(event["line"])
        yield from self._heal("mu/damage", "mu/mend", lambda: stand.island(seat).marker(event["line"]))

    def repaired(self, event: Event) -> Animation:
        stand, seat = self._stand, event["seat"]
        stand.player(seat)["damaged"].remove(event["slot"])
        yield from self._heal("mu/ruin", "mu/repair", lambda: stand.island(seat).slot(event["slot"]))

    def damaged(self, event: Event) -> Animation:
        stand, seat, slot = self._stand, event["seat"], event["slot"]
        player = stand.player(seat)
        player["markers"] = [line for line in player["markers"] if line not in slot]

        def converge(canvas: Canvas, t: float) -> None:
            island = stand.island(seat)
            for line in slot:
                animations.fly(canvas, sprite("mu/damage"), island.marker(line), scaled(island.slot(slot), 0.6), t)

        def crumble(canvas: Canvas, t: float) -> None:
            built = player["city"].get(slot)
            animations.shatter(
                canvas, stand.picture(built) if built else sprite("mu/slot"), stand.island(seat).slot(slot), t
            )

        yield Tween(0.4, converge, "whoosh")
        player["damaged"].append(slot)
        self._particles.rubble(stand.island(seat).slot(slot).center, stand.island(seat).cell)
        self._particles.shake()
        yield Tween(0.6, crumble, "crumble")

    def _land(self, picture: Picture, start: Place, end: Place, sound: str) -> Animation:
        return animations.placement(picture, start, end, sound, self._particles)

    def _take_token(self, seat: int, symbol: str, start: Place) -> Animation:
        tokens = self._stand.player(seat)["tokens"]

        def fly(canvas: Canvas, t: float) -> None:
            animations.fly(canvas, cards.token(symbol), start(), self._stand.waiting_token(seat, len(tokens)), t)

        yield Tween(0.24, fly)
        tokens.append(symbol)

    def _give_up_token(self, event: Event) -> Place:
        tokens = self._stand.player(event["seat"])["tokens"]
        index = tokens.index(event["symbol"])
        del tokens[index]
        return lambda: self._stand.waiting_token(event["seat"], index)

    def _project(self, event: Event) -> Place:
        stand, seat = self._stand, event["seat"]
        return lambda: stand.project(seat, stand.project_index(seat, event["project"]))

    def _heal(self, wound: str, cure: str, place: Place) -> Animation:
        def heal(canvas: Canvas, t: float) -> None:
            canvas.sprite(wound, place(), alpha=1 - t)
            canvas.sprite(cure, place(), alpha=there_and_back(t), angle=40 * there_and_back(3 * t))

        self._particles.sparks(place().center, place().w / 2, GREEN)
        yield Tween(0.55, heal, "mend")
