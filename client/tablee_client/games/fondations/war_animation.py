"""A clan goes to war: drums, a darkened land, and its banner."""

from pygame import FRect

from tablee.games.fondations.json_types import WarBegan
from tablee.games.fondations.state_data import CAPITAL
from tablee_client.games.fondations import effects
from tablee_client.games.fondations.board_animations import BoardAnimations
from tablee_client.games.fondations.figures import draw_figures
from tablee_client.games.fondations.piece_drawing import city_figure
from tablee_client.language import _
from tablee_client.stage.boxes import around, between
from tablee_client.stage.canvas import LEFT, Canvas, sprite
from tablee_client.stage.easing import smooth, span
from tablee_client.stage.palette import GOLD, PAPER, RED
from tablee_client.stage.timeline import Animation, Tween

_DUSK, _BAND = "#1e0614", "#4a1018"
_BEATS = 3
_BANNER = (160, 240)
_HEADLINE, _DETAIL, _WIDEST_WORDS = 52, 26, 920


class WarAnimation(BoardAnimations):
    def war_began(self, event: WarBegan) -> Animation:
        seat, view = event["seat"], self._scene.view
        site = next(site for site, city in view["cities"].items() if (city["seat"], city["tier"]) == (seat, CAPITAL))
        words = war_words(event, self._scene.names[seat])

        def draw(canvas: Canvas, drummed: float, unfurled: float, gone: float) -> None:
            capital = city_figure(self._board(), view, site, CAPITAL)
            canvas.veil(0.6 * (span(drummed, 0, 0.6) - gone), _DUSK)
            effects.ripple(canvas, effects.ground(capital.box), capital.box.w * 3, RED, drummed * _BEATS % 1)
            effects.ring(canvas, effects.ground(capital.box), capital.box.w * 1.4, RED, drummed - gone)
            draw_figures(canvas, [capital, *self._founder_on(canvas, site, CAPITAL, 0)])
            if unfurled:
                _draw_proclamation(canvas, seat, words, capital.box, unfurled, 1 - gone)

        with self._lifted.lift(view, sites=[site]):
            yield Tween(0.75, lambda canvas, t: draw(canvas, t, 0, 0), "drums")
            self._scene.apply(event)
            self._particles.shake()
            yield Tween(0.9, lambda canvas, t: draw(canvas, 1, t, 0), "war")
            yield Tween(1.8 if event.get("declared") else 1.1, lambda canvas, t: draw(canvas, 1, 1, 0))
            yield Tween(0.3, lambda canvas, t: draw(canvas, 1, 1, t))


def war_words(event: WarBegan, name: str) -> tuple[str, str]:
    """A headline, and what follows from it."""
    if event.get("declared"):
        return _("{name} declares war!", name=name), _("First to go to war, this clan cannot muster on its next turn.")
    return _("{name} goes to war!", name=name), _("This clan can now fight, and builds no more.")


def _draw_proclamation(
    canvas: Canvas, seat: int, words: tuple[str, str], capital: FRect, unfurled: float, alpha: float
) -> None:
    """In the half of the window that leaves the capital in sight."""
    window, (headline, detail) = canvas.box, words
    band = around((window.centerx, window.h * (0.7 if capital.centery < window.centery else 0.29)), window.w + 20, 140)
    width = min(_WIDEST_WORDS, max(canvas.measure(headline, _HEADLINE, True).x, canvas.measure(detail, _DETAIL).x))
    hung = FRect((band.centerx - (_BANNER[0] + 24 + width) / 2, band.y - 34), _BANNER)
    written = span(unfurled, 0.7, 1) * alpha
    canvas.panel(band, _BAND, 1, GOLD, 3, written)
    canvas.text(
        headline, (hung.right + 24, band.y + 12, width, 74), _HEADLINE, GOLD, True, LEFT, alpha=written, may_cut=True
    )
    canvas.text(detail, (hung.right + 24, band.y + 84, width, 42), _DETAIL, PAPER, align=LEFT, alpha=written)
    banner = sprite(f"fondations/war-banner-{seat}")
    if canvas.reduced_motion:
        canvas.show(banner, hung, unfurled * alpha)
        return
    on_the_keep = banner.within(around((capital.centerx, capital.y + capital.h * 0.5), capital.w * 1.5))
    box = between(on_the_keep, hung, smooth(span(unfurled, 0.45, 0.95)))
    with canvas.clipped((box.x, box.y, box.w, box.h * (0.1 + 0.9 * smooth(span(unfurled, 0, 0.4))))):
        canvas.show(banner, box, alpha)
