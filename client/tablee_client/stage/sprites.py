"""SVG sprites, rasterised at the size at which they are shown."""

import io
import re
from functools import cache
from pathlib import Path

import pygame
from pygame import Surface

from tablee_assets import ROOT
from tablee_client.stage.palette import NIGHT, WHITE, mix

# A sprite that takes a tint is drawn in these stand-ins: the tint, its shade and its highlight.
_TINT, _SHADE, _HIGHLIGHT = "#ff00ff", "#aa00aa", "#ff88ff"


@cache
def _files() -> dict[str, Path]:
    folder = ROOT / "sprites"
    return {path.relative_to(folder).with_suffix("").as_posix(): path for path in folder.rglob("*.svg")}


def exists(name: str) -> bool:
    return name in _files()


@cache
def _source(name: str) -> str:
    return _files()[name].read_text(encoding="utf-8")


@cache
def natural_size(name: str) -> tuple[float, float]:
    box = re.search(r'viewBox="\S+ \S+ (\S+) (\S+)"', _source(name))
    assert box is not None
    return float(box[1]), float(box[2])


def rasterise(name: str, size: tuple[int, int], tint: str | None = None) -> Surface:
    text = _source(name)
    if tint:
        text = text.replace(_SHADE, mix(tint, NIGHT, 0.35)).replace(_HIGHLIGHT, mix(tint, WHITE, 0.35))
        text = text.replace(_TINT, tint)
    return rasterise_text(text, size)


def rasterise_text(svg: str, size: tuple[int, int]) -> Surface:
    surface = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()
    # The loader keeps the aspect, so it can be a pixel short.
    return surface if surface.size == size else pygame.transform.smoothscale(surface, size)
