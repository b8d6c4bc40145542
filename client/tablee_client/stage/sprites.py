"""SVG sprites, rasterised at the size at which they are shown."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from pathlib import Path

import pygame
from pygame import Surface

from tablee_assets import ROOT
from tablee_client.stage.palette import COLOURS, NIGHT, WHITE, mix

# A sprite that takes a tint is drawn in these stand-ins: the tint, its shade and its highlight.
_TINT, _SHADE, _HIGHLIGHT = "#ff00ff", "#aa00aa", "#ff88ff"
_ICON_SIDE = 200
# A backdrop's outermost pixels are only partly covered, and would show as specks.
_BLEED = 6


@cache
def _files() -> dict[str, Path]:
    folder = ROOT / "sprites"
    files: dict[str, Path] = {}
    for parent, _, names in os.walk(folder):
        place = Path(parent)
        prefix = "".join(f"{part}/" for part in place.relative_to(folder).parts)
        files |= {prefix + name.removesuffix(".svg"): place / name for name in names if name.endswith(".svg")}
    return files


def exists(name: str) -> bool:
    return name in _files()


def for_seat(name: str, tint: str | None, colours: Sequence[int]) -> tuple[str, str | None]:
    """A name that ends in a seat's number takes that seat's colour, and the design that has its emblem."""
    family, _dash, number = name.rpartition("-")
    if not number.isdecimal() or not exists(f"{family}-0"):
        return name, tint
    seat = int(number)
    design = colours[seat]
    if not exists(f"{family}-{design}"):
        # A piece has two designs, and two seats must not share one.
        rival = colours[1 - seat]
        design = 1 - rival if rival < 2 else seat
    return f"{family}-{design}", COLOURS[colours[seat]]


def of_the_games() -> Iterator[tuple[str, str | None]]:
    """Each sprite but the small common icons, with each tint that it is likely to take."""
    for name in sorted(_files()):
        if not name.startswith("common/") or natural_size(name)[0] > _ICON_SIDE:
            tints = COLOURS if _TINT in source(name) else (None,)
            yield from dict.fromkeys(for_seat(name, tint, range(len(COLOURS))) for tint in tints)


@cache
def source(name: str) -> str:
    return _files()[name].read_text(encoding="utf-8")


@cache
def natural_size(name: str) -> tuple[float, float]:
    box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', source(name))
    assert box is not None
    return float(box[1]), float(box[2])


def backdrop(name: str, size: tuple[int, int]) -> Surface:
    """The sprite at a size that just covers this one, cropped and opaque."""
    width, height = natural_size(name)
    factor = max((size[0] + _BLEED) / width, (size[1] + _BLEED) / height)
    whole = rasterise(name, (ceil(width * factor), ceil(height * factor)))
    return whole.subsurface((whole.width - size[0]) // 2, (whole.height - size[1]) // 2, *size).convert()


def tinted(name: str, tint: str | None) -> str:
    text = source(name)
    if tint:
        text = text.replace(_SHADE, mix(tint, NIGHT, 0.35)).replace(_HIGHLIGHT, mix(tint, WHITE, 0.35))
        text = text.replace(_TINT, tint)
    return text


def rasterise(name: str, size: tuple[int, int], tint: str | None = None) -> Surface:
    return rasterise_text(tinted(name, tint), size)


def rasterise_text(svg: str, size: tuple[int, int]) -> Surface:
    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()
    # The loader keeps the aspect, so it can be a pixel short.
    return surface if surface.size == size else pygame.transform.smoothscale(surface, size)
