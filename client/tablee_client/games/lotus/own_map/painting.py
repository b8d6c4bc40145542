"""A map as SVG, in the ink and wash of our own."""

from collections.abc import Collection, Iterator
from random import Random

from pygame import FRect, Vector2

from tablee_client.games.lotus.own_map.outlines import Land, Polygon
from tablee_client.games.lotus.own_map.placing import SIZE

_SEA, _INK, _ROAD = "#8fb5af", "#3b3022", "#7a4a22"
# Each with its width, the widest first.
_SHALLOWS = (("#97bab1", 64), ("#a3c3b5", 38), ("#c2d6c2", 17), ("#b3cdbb", 14))
_SILKS = ("#f3ead0", "#f5e8c6", "#eeead3", "#f6ecd8", "#f2e7cb")
_DRAGON_SILK, _DRAGON_EDGE = "#f8e4c4", "#d9705a"
_HILL = (
    '<linearGradient id="hill" x1="0%" y1="0%" x2="0%" y2="100%"><stop offset="0" stop-color="#4f7a6e"/>'
    '<stop offset=".6" stop-color="#b1c09c" stop-opacity=".8"/><stop offset="1" stop-color="#efe4c4" stop-opacity="0"/>'
    "</linearGradient>"
)
_PEAKS = '<path d="M-15 4q5-3 7-9q2-3 4 0q2-11 5-11t5 9q3-2 4 3t6 8z" fill="url(#hill)"/>'
_WAVE = (
    '<path d="M-11 0q5 0 8-4q3-3 6-1q-3 1-1 3q3 2 9 2" fill="none" stroke="#5f8f92" stroke-width=".9"/>'
    '<path d="M-7 2.5q5-2.5 12 0" fill="none" stroke="#e4eee0" stroke-width=".9"/>'
)
_JUNK = (
    '<path d="M-24 15q12 4 24 1t24 0" fill="none" stroke="#e4eee0" stroke-width="1.4"/>'
    f'<g stroke="{_INK}" stroke-width=".9"><path d="M-21 2l7 4h25l10-7q-2 14-13 15h-17q-9-2-12-12z" fill="#6b4328"/>'
    '<path d="M-6 3v-27q13 1 15 8v19zM-17 3v-16q8 0 9 5v11zM11 2v-14q7 1 8 5v6z" fill="#c4502f"/>'
    '<path d="M-6-17l15 4M-6-10l15 3M-6-3l15 1M-17-5l9 2M-6 6v-35" fill="none"/></g>'
)
# What a province's name and pieces cover, around its middle.
_PIECES = Vector2(92, 74)


def painting(land: Land, dragons: Collection[str]) -> str:
    width, height = SIZE
    shapes = {id: _path(outline) for id, outline in land.outlines.items()}
    coast = "".join(shapes.values())
    parts = [f'<defs>{_HILL}</defs><rect width="{width}" height="{height}" fill="{_SEA}"/>']
    parts += [
        f'<path d="{coast}" fill="{colour}" stroke="{colour}" stroke-width="{wide}"/>' for colour, wide in _SHALLOWS
    ]
    parts += _sea_life(land)
    parts.append(f'<path d="{coast}" fill="{_INK}" stroke="{_INK}" stroke-width="3.6"/>')
    for number, (id, shape) in enumerate(shapes.items()):
        edge, silk = (_DRAGON_EDGE, _DRAGON_SILK) if id in dragons else ("#b9a678", _SILKS[number % len(_SILKS)])
        parts.append(f'<path d="{shape}" fill="{silk}"/><path d="{shape}" fill="{edge}" opacity=".34"/>')
        parts.append(
            f'<path d="{_path(_inset(land.outlines[id], land.middles[id], 8 if id in dragons else 4))}" fill="{silk}"/>'
        )
    parts.append(f'<path d="{coast}" fill="none" stroke="{_INK}" stroke-width="1.3"/>')
    parts += _hills(land)
    parts.append(f'<path d="M3 3H{width - 3}V{height - 3}H3Z" fill="none" stroke="#5b3a2a" stroke-width="8"/>')
    parts.append(f'<path d="M6 6H{width - 6}V{height - 6}H6Z" fill="none" stroke="#d8b062" stroke-width="1.2"/>')
    return _document(parts)


def roads(land: Land) -> str:
    """Apart from the painting, so that they can lie over the owners' colours."""
    return _document([_road(land, *pair) for pair in land.roads])


def _document(parts: list[str]) -> str:
    width, height = SIZE
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" stroke-linejoin="round"'
    return f"<svg {frame}>{''.join(parts)}</svg>"


def _path(polygon: Polygon) -> str:
    return "M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in polygon) + "Z"


def _inset(outline: Polygon, middle: Vector2, by: float) -> Polygon:
    return [point.move_towards(middle, by) for point in outline]


def _at(place: Vector2, scale: float, shape: str) -> str:
    return f'<g transform="translate({place.x:.0f} {place.y:.0f}) scale({scale:.2f})">{shape}</g>'


def _sea_life(land: Land) -> Iterator[str]:
    rng, shore = Random(1), [point for outline in land.outlines.values() for point in outline[::3]]
    junks: list[Vector2] = []
    for x in range(40, SIZE[0] - 20, 54):
        for y in range(36, SIZE[1] - 20, 42):
            place = Vector2(x + rng.uniform(-14, 14), y + rng.uniform(-12, 12))
            # Any that fall on land are painted over.
            clear = min(map(place.distance_to, [*shore, *land.middles.values()]), default=999)
            at_sea = clear > 44 and FRect((0, 0), SIZE).inflate(-80, -84).collidepoint(place)
            if at_sea and len(junks) < 3 and all(place.distance_to(other) > 420 for other in junks):
                junks.append(place)
            elif clear > 20 and rng.random() < 0.6:
                yield _at(place, 1, _WAVE)
    yield from (_at(place, 1, _JUNK) for place in junks)


def _hills(land: Land) -> Iterator[str]:
    """Near the borders, clear of the pieces."""
    places = []
    for id, outline in land.outlines.items():
        rng, middle = Random(id), land.middles[id]
        covered = FRect(middle - _PIECES / 2, _PIECES)
        for point in rng.sample(outline, min(len(outline), 1 + len(outline) // 22)):
            if not covered.collidepoint(place := point.move_towards(middle, 21) + Vector2(0, 5)):
                places += [(place, rng.uniform(0.7, 1.05)), (place + Vector2(9, 4), 0.6)][: rng.randint(1, 2)]
    yield from (_at(place, scale, _PEAKS) for place, scale in sorted(places, key=lambda each: each[0].y))


def _road(land: Land, id: str, other: str) -> str:
    start, end = land.middles[id], land.middles[other]
    # Bent, so that it does not run along another, or through the middle of a third province.
    bend = (start + end) / 2 + (end - start).rotate(90) * 0.14
    clear = min(0.3 * start.distance_to(end), 44)
    start, end = start.move_towards(bend, clear), end.move_towards(bend, clear)
    path = f'<path d="M{start.x:.0f} {start.y:.0f}Q{bend.x:.0f} {bend.y:.0f} {end.x:.0f} {end.y:.0f}" fill="none"'
    ends = (
        f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4.5" fill="#f6ecd8" stroke="{_ROAD}" stroke-width="2.4"/>'
        for x, y in (start, end)
    )
    return (
        f'{path} stroke="{_ROAD}" stroke-width="6.5"/>{path} stroke="#e9cf94" stroke-width="4"/>'
        f'{path} stroke="{_ROAD}" stroke-width="1.2" stroke-dasharray="4 4"/>{"".join(ends)}'
    )
