"""What moves on the sea: waves, a ship, gulls and a whale. It is drawn under the land, and is only for show."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, dist, pi, sin

from pygame import Vector2

from tablee.games.fondations.board import SITES, Point
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of, extent, xy
from tablee_client.games.fondations.land.geography import offshore
from tablee_client.games.fondations.land.grid import chance
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.easing import there_and_back

_WAVE_SECONDS, _WHALE_SECONDS = 5, 16
_MOST_WAVES = 14
# The clock is read this many times a second, so that most frames have nothing to paint again.
_TICKS = 15


def draw_sea_life(canvas: Canvas, board: BoardLayout, sites: Sequence[str]) -> None:
    waves, ship, whale, middle = _places(tuple(sites))
    time = 0 if canvas.reduced_motion else int(canvas.time * _TICKS) / _TICKS
    for at in waves:
        _draw_wave(canvas, board, at, middle, time)
    # Until then, a site may be laid where they are.
    if len(sites) == SITES:
        _draw_ship(canvas, board, ship, time)
        _draw_whale(canvas, board, whale, time)


@lru_cache(4)
def _places(sites: tuple[str, ...]) -> tuple[list[Point], Vector2, Vector2, Vector2]:
    """Of the waves, the ship and the whale, and the land's middle."""
    water, box = offshore(sites).open_water, extent(sites)
    # Bays and lakes are in view, and so, mostly, is the sea to the east and west.
    bays = [at for at in water if box.inflate(1, 1).collidepoint(at)]
    ship = min(bays or water, key=lambda at: dist(at, (box.right + 1, box.bottom - 0.4)))
    whale = min((at for at in water if dist(at, ship) > 1), key=lambda at: (at not in bays, dist(at, box.midleft)))
    waves = sorted(set(water) - {ship, whale}, key=lambda at: chance(0, *at))[:_MOST_WAVES]
    return waves, _farther_out(sites, ship), _farther_out(sites, whale), Vector2(box.center)


def _farther_out(sites: tuple[str, ...], at: Point) -> Vector2:
    """Clear of the shallows, which would tint what lies under them."""
    near = [corner for corner in map(xy, corners_of(sites)) if dist(corner, at) < 1.5]
    return Vector2(at).move_towards(sum(map(Vector2, near), Vector2()) / len(near), -0.14)


def _draw_wave(canvas: Canvas, board: BoardLayout, at: Point, towards: Vector2, time: float) -> None:
    """It rises, rolls in and fades, and comes again a little way off."""
    count, age = divmod(time / _WAVE_SECONDS + chance(1, *at), 1)
    start = Vector2(at) + 0.5 * Vector2(chance(int(count), *at) - 0.5, chance(int(count) + 9, *at) - 0.5)
    centre = board.at(*start.move_towards(towards, 0.22 * age))
    canvas.sprite("fondations/land/wave", around(centre, 0.34 * board.cell), alpha=0.6 * there_and_back(age))


def _draw_ship(canvas: Canvas, board: BoardLayout, at: Vector2, time: float) -> None:
    x, y = at[0] + 0.1 * sin(time / 5), at[1] - 0.04
    canvas.sprite("fondations/land/ship", around(board.at(x, y + 0.012 * sin(1.7 * time)), 0.5 * board.cell))
    for gull in range(3):
        turn = time * (0.35 + 0.07 * gull) + gull * 2 * pi / 3
        centre = board.at(x + 0.36 * cos(turn), y - 0.08 + 0.1 * gull + 0.1 * sin(turn))
        wings = "gull-up" if (time * 1.5 + gull / 3) % 1 < 0.6 else "gull-down"
        canvas.sprite(f"fondations/land/{wings}", around(centre, 0.11 * board.cell))


def _draw_whale(canvas: Canvas, board: BoardLayout, at: Vector2, time: float) -> None:
    """It comes up, swims west and dives."""
    age = (time / _WHALE_SECONDS + 0.3) % 1
    shown = min(1, 4 * there_and_back(age) - 1)
    centre = board.at(at[0] + 0.15 - 0.3 * age, at[1] + 0.04 * (1 - shown))
    canvas.sprite("fondations/land/whale", around(centre, 0.42 * board.cell), alpha=shown)
