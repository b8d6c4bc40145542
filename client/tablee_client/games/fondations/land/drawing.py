"""Drawing the sea and the land. The land is cut into tiles, and only those in view are rasterised."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from pygame import FRect, Rect, Surface

from tablee_client.games.fondations.board_layout import BoardLayout, corners_of, extent, xy
from tablee_client.games.fondations.land.geography import offshore
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH
from tablee_client.games.fondations.land.painting import Part
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.boxes import scaled
from tablee_client.stage.canvas import Canvas, Picture, sprite

# In sites.
_TILE, _THUMBNAIL_MARGIN = 2, 0.7


@lru_cache(32)
def land_picture(sites: tuple[str, ...]) -> Picture:
    """The empty board, without its sea."""
    box = extent(sites).inflate(2 * _THUMBNAIL_MARGIN, 2 * _THUMBNAIL_MARGIN)
    part = Part(sites, (box.x, box.y, box.w, box.h), with_water=False)
    # It is small and slow to make, so it outlasts the cache of pictures.
    return _slow_picture(part, lru_cache(2)(part.rasterise), urgent=False)


@lru_cache(256)
def part_picture(part: Part) -> Picture:
    return _slow_picture(part, part.rasterise, urgent=True)


def draw_sea(canvas: Canvas) -> None:
    canvas.backdrop("fondations/land/sea")


def draw_land(canvas: Canvas, board: BoardLayout, sites: Sequence[str]) -> None:
    for picture, pixels in tiles_in_view(canvas, board, tuple(sites)):
        canvas.tile(picture, pixels)


def draw_free_site(canvas: Canvas, board: BoardLayout, site: str, pointed: bool) -> None:
    """A place in the sea where a site may be laid."""
    canvas.show(sprite("fondations/land/island" if pointed else "fondations/land/shoal"), scaled(board.site(site), 0.8))


def tiles_in_view(canvas: Canvas, board: BoardLayout, sites: tuple[str, ...]) -> Iterator[tuple[Picture, Rect]]:
    view = canvas.surface.get_clip()
    for picture, box in _tiles(sites):
        if (pixels := pixels_of(canvas, board, box)).colliderect(view):
            yield picture, pixels


def pixels_of(canvas: Canvas, board: BoardLayout, box: FRect) -> Rect:
    """Boxes that touch leave no gap, and keep their sizes while the board is panned."""
    x, y, width, depth = (side * canvas.scale for side in board.origin)
    left, top = round(box.left * width), round(box.top * depth)
    return Rect(round(x) + left, round(y) + top, round(box.right * width) - left, round(box.bottom * depth) - top)


@lru_cache(8)
def _tiles(sites: tuple[str, ...]) -> list[tuple[Picture, FRect]]:
    """The shallows and the islets lie in the squares around the corners."""
    corners = [*map(xy, corners_of(sites)), *offshore(sites).islets]
    near = {((x - west) // _TILE, (y - north) // _TILE) for x, y in corners for west in (0, 1) for north in (0, 1)}
    boxes = [(x * _TILE, y * _TILE, _TILE, _TILE) for x, y in sorted(near)]
    return [(part_picture(Part(sites, box)), FRect(box)) for box in boxes]


def _slow_picture(part: Part, rasterise: Callable[[tuple[int, int]], Surface], urgent: bool) -> Picture:
    size = part.box[2] * SITE_WIDTH, part.box[3] * SITE_DEPTH
    return Picture(
        part, size, lambda pixels: RASTERISER.slow(part, pixels, rasterise, partial(_stand_in, part), urgent)
    )


def _stand_in(part: Part) -> Surface:
    """The same part as it was before the last sites were laid, or else a sketch."""
    earlier = (part._replace(sites=part.sites[:count]) for count in range(len(part.sites), 0, -1))
    return next(filter(None, map(RASTERISER.latest, earlier)), None) or part.sketch()
