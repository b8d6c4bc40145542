"""The shapes of the shallows, the surf, the beaches and the cliffs."""

from collections.abc import Iterator
from math import hypot

from tablee.games.fondations.board import Point
from tablee_client.games.fondations.land.geography import Geography
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH, Outline, Place, place_of
from tablee_client.games.fondations.land.svg_shapes import Path, Shape, curve, fill, rounded, standing, straight, stroke

_FOAM = "#eefbf4"
# From the deepest: how far out each goes, in sites, its colour and its opacity.
_SHALLOWS = ((0.46, "#2b93a0", 0.22), (0.33, "#2f9fa6", 0.3), (0.21, "#45b5ae", 0.42), (0.1, "#7fd3bd", 0.55))
# From the face that looks west, into the light, to the one that looks east.
_ROCK = ("#c9a67c", "#b38e69", "#9a775b", "#80614f", "#6a5047")
_ISLETS = ("islet-pines", "islet-rocks", "islet-lighthouse", "islet-rocks", "islet-pines", "islet-arch")


def water(land: Geography) -> Iterator[Shape]:
    ripples = land.noise(10, 4)
    for reach, colour, opacity in _SHALLOWS:
        bed = [inland + 0.22 * reach * ripple for inland, ripple in zip(land.shore, ripples, strict=True)]
        yield rounded(land.grid.contours(bed, -reach)).drawn(fill(colour, opacity))
    yield rounded(land.grid.contours(land.shore)).drawn(fill("#0c3a55", 0.2), 4, 6)
    surf = [inland + 0.022 * ripple for inland, ripple in zip(land.shore, ripples, strict=True)]
    yield rounded(land.grid.contours(surf, -0.026)).drawn(fill(_FOAM, 0.8))
    for reach, width, opacity in ((0.095, 1.1, 0.6), (0.18, 0.8, 0.28)):
        for outline in land.grid.contours(surf, -reach):
            yield from _breakers(land, outline, stroke(_FOAM, width, opacity))
    for index, (column, row) in enumerate(land.grid.samples()):
        if (
            -0.16 < land.shore[index] < -0.05
            and land.cliff[index] > 0.15
            and (lot := land.chance(0, column, row)) < 0.07
        ):
            yield standing("stack" if lot < 0.03 else "reef", place_of(column, row), 0.7 + 7 * lot)


def islets(land: Geography, corners: list[Point]) -> Iterator[Shape]:
    for x, y in corners:
        kind, size, east, south = (land.chance(30 + number, x, y) for number in range(4))
        place = (x + 0.3 * east - 0.15) * SITE_WIDTH, (y + 0.2 * south - 0.05) * SITE_DEPTH
        yield standing(_ISLETS[int(kind * len(_ISLETS))], place, 0.8 + 0.4 * size)


def shore(land: Geography, grass: list[Outline]) -> Iterator[Shape]:
    yield rounded(land.grid.contours(land.shore)).drawn(fill("#c6b384"))
    yield rounded(land.grid.contours(land.shore, 0.022)).drawn(fill("#e3cf9c"))
    faces = [face for outline in grass for face in _cliff_faces(land, outline)]
    for _top, shapes in sorted(faces, key=lambda face: face[0]):
        yield from shapes


def _breakers(land: Geography, outline: Outline, style: str) -> Iterator[Shape]:
    """Stretches of the outline. A dashed stroke would shift all along the coast with each new site."""
    stretch: list[Place] = []
    for x, y in outline:
        stretch.append((x, y))
        if land.chance(1, int(x // 17), int(y // 15)) < 0.36:
            if len(stretch) > 2:
                yield curve(stretch).drawn(style)
            stretch = []
    if len(stretch) > 2:
        yield curve(stretch).drawn(style)


def _cliff_faces(land: Geography, outline: Outline) -> Iterator[tuple[float, list[Shape]]]:
    """One for each side of the outline that looks south, with how far south it is."""

    def below(place: Place, share: float) -> Place:
        rough = 0.84 + 0.32 * land.chance(2, round(place[0]), round(place[1]))
        return place[0], place[1] + share * rough * land.cliff[land.grid.nearest(place)] * SITE_DEPTH

    for east, west in zip(outline, outline[1:] + outline[:1], strict=True):
        if west[0] < east[0]:
            turn = (west[1] - east[1]) / hypot(west[0] - east[0], west[1] - east[1])
            tone = round(1.7 + 1.9 * turn + 1.6 * (land.chance(3, round(east[0]), round(east[1])) - 0.5))
            colour = _ROCK[min(max(tone, 0), len(_ROCK) - 1)]

            def band(top: float, bottom: float, east: Place = east, west: Place = west) -> Path:
                return straight([[below(east, top), below(west, top), below(west, bottom), below(east, bottom)]], True)

            yield (
                east[1] + west[1],
                [
                    band(0.9, 1.22).drawn(fill("#1d4652", 0.25)),
                    band(-0.12, 1).drawn(
                        f'fill="{colour}" stroke="{colour}" stroke-width=".5" stroke-linejoin="bevel"'
                    ),
                    band(0.42, 0.52).drawn(fill("#f6e3bd", 0.2)),
                    band(0.72, 1).drawn(fill("#3a2c38", 0.22)),
                ],
            )
