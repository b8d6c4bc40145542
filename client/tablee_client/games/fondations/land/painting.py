"""The land's shapes in their order, and the pictures of its parts. In the real loop, a thread does this work."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from tablee_client.games.fondations.board_layout import xy
from tablee_client.games.fondations.land import coast, ground
from tablee_client.games.fondations.land.geography import Geography, offshore
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH
from tablee_client.games.fondations.land.scenery import scenery
from tablee_client.games.fondations.land.svg_shapes import Shape, document
from tablee_client.stage import sprites

_SKETCH_PIXELS = 40


class Part(NamedTuple):
    """A box of a land, given in sites."""

    sites: tuple[str, ...]
    box: tuple[float, float, float, float]
    with_water: bool = True

    def rasterise(self, size: tuple[int, int]) -> Surface:
        shapes = (_water(self.sites) if self.with_water else []) + _land(self.sites)
        x, y, width, depth = self.box
        box = FRect(x * SITE_WIDTH, y * SITE_DEPTH, width * SITE_WIDTH, depth * SITE_DEPTH)
        return sprites.rasterise_text(document(shapes, box, size), size)

    def sketch(self) -> Surface:
        """Plain green sites, to stand in for a moment."""
        left, top, width, depth = self.box
        surface = Surface((width * _SKETCH_PIXELS, depth * _SKETCH_PIXELS), pygame.SRCALPHA)
        for colour, coast_width in (("#e3cf9c", 0.36), ("#7eab54", 0.28)):
            for x, y in map(xy, self.sites):
                site = FRect(x - left, y - top, 1, 1).inflate(2 * coast_width, 2 * coast_width)
                pixels = [side * _SKETCH_PIXELS for side in site]
                pygame.draw.rect(surface, colour, pixels, border_radius=round(coast_width * _SKETCH_PIXELS))
        return surface


_geography = lru_cache(2)(Geography)


@lru_cache(4)
def _water(sites: tuple[str, ...]) -> list[Shape]:
    land = _geography(sites)
    return [*coast.water(land), *coast.islets(land, offshore(sites).islets)]


@lru_cache(4)
def _land(sites: tuple[str, ...]) -> list[Shape]:
    land = _geography(sites)
    edge = land.grid.contours(land.grass)
    return [
        *coast.shore(land, edge),
        *ground.grass(land, edge),
        *ground.fields(land),
        *ground.roads(land),
        *scenery(land),
    ]
