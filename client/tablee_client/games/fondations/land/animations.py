"""A new site rises from the sea."""

from collections.abc import Callable
from math import dist

from pygame import FRect

from tablee.games.fondations.json_types import Laid
from tablee_client.games.fondations.board_layout import BoardLayout, xy
from tablee_client.games.fondations.land.drawing import part_picture, pixels_of, tiles_in_view
from tablee_client.games.fondations.land.painting import Part
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.boxes import scaled
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import ease_out, overshoot, smooth, span
from tablee_client.stage.timeline import Animation, Tween

_SPRAY = "#bfeee6"


def laid(scene: BaseScene, event: Laid, board: Callable[[], BoardLayout]) -> Animation:
    site = event["site"]
    sites, (x, y) = (*scene.view["sites"], site), xy(site)
    # The new site, and the squares around it, whose coasts it changes.
    changed = Part(sites, (x - 1, y - 1, 3, 3), with_water=False)

    def draw(canvas: Canvas, t: float) -> None:
        box = board().site(site)
        if not canvas.reduced_motion:
            canvas.show(sprite("fondations/land/splash"), scaled(box, 0.7 + 1.6 * ease_out(t)), 1 - t * t)
            risen = span(t, 0, 0.6)
            island = scaled(box, 0.6 + 0.6 * overshoot(risen)).move(0, 0.25 * box.h * (1 - ease_out(risen)))
            canvas.show(sprite("fondations/land/island"), island, min(1, 4 * t))
        # A sketch of it would hide the land that is there.
        ready = not RASTERISER.is_open or RASTERISER.latest(changed)
        place = pixels_of(canvas, board(), FRect(changed.box))
        canvas.tile(part_picture(changed), place, smooth(span(t, 0.45, 0.95)) if ready else 0)
        with canvas.in_motion(False):
            tiles = tiles_in_view(canvas, board(), sites)
            for picture, pixels in sorted(tiles, key=lambda tile: dist(tile[1].center, place.center)):
                canvas.prepare(picture, [side / canvas.scale for side in pixels])

    box = board().site(site)
    for place in (box.midleft, box.midright, box.midtop, box.midbottom):
        scene.particles.puff(place, 0.3 * box.w, _SPRAY)
    yield Tween(0.42, draw, "place")
