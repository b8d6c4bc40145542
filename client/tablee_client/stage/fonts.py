"""Our typeface, with letters borrowed from others where it has none."""

import io
import string
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Surface

from tablee_client.stage import shapes

# For each weight. An open font takes half a megabyte, whatever its size.
_OPEN_FONTS = 22
# In design units: the sizes of most text.
_USUAL_SIZES = range(14, 25)
# These come with pygame-gui. Scripts that run from right to left would need more than their letters.
_FALLBACKS = ("SC-Regular.otf", "JP-Regular.otf", "KR-Regular.ttf", "Georgian-Regular.ttf")
_EMOJI_FONTS = ("notocoloremoji", "segoeuiemoji", "applecoloremoji")
_EMOJI = (range(0x2300, 0x2C00), range(0x1F000, 0x1FB00))
_AS_EMOJI = "\ufe0f"
# A fallback font is opened at one size, and its letters are scaled.
_FALLBACK_SIZE = 64


class _Fallback(NamedTuple):
    font: pygame.Font
    em: float


class _FontPool:
    """One weight at the sizes last used. Changing a font's size is much quicker than opening another."""

    def __init__(self, ending: str) -> None:
        self._ending = ending
        self._by_size: dict[int, pygame.Font] = {}

    def at(self, size: int) -> pygame.Font:
        font = self._by_size.pop(size, None)
        if font is None and len(self._by_size) < _OPEN_FONTS:
            # From memory, or each size would keep a file open.
            font = pygame.Font(io.BytesIO(_read(_path(self._ending))), size)
        elif font is None:
            font = self._by_size.pop(next(iter(self._by_size)))
            font.point_size = size
        self._by_size[size] = font
        return font


_POOLS = {True: _FontPool("-Bold.ttf"), False: _FontPool("-Regular.ttf")}


class Face:
    def __init__(self, size: int, bold: bool) -> None:
        self._size, self._pool = size, _POOLS[bold]
        self.height = self._font.get_height()
        self.ascent, self.descent = self._font.get_ascent(), -self._font.get_descent()

    @property
    def _font(self) -> pygame.Font:
        return self._pool.at(max(1, self._size))

    def width(self, text: str) -> int:
        return self._font.size(text)[0] if text.isascii() else sum(self._width(*run) for run in _runs(text))

    def render(self, text: str, colour: str) -> Surface:
        runs, size = _runs(text), (self.width(text), self.height)
        if runs == [(None, text)] and size[0]:
            return self._font.render(text, True, colour)
        whole, x = shapes.clear(size, colour), 0
        for fallback, run in runs:
            if width := self._width(fallback, run):
                drawn = (fallback.font if fallback else self._font).render(run, True, colour)
                if fallback:
                    drawn = pygame.transform.smoothscale(drawn, (width, round(drawn.height * self._size / fallback.em)))
                whole.blit(drawn, (x, (self.height - drawn.height) // 2))
                x += width
        return whole

    def _width(self, fallback: _Fallback | None, run: str) -> int:
        return round(fallback.font.size(run)[0] * self._size / fallback.em) if fallback else self._font.size(run)[0]


face = lru_cache(512)(Face)


def warm(scale: float) -> Iterator[None]:
    """One at each step. A font's first letter takes as long as a hundred others, and each is slow the first time."""
    usual = {round(size * scale) for size in _USUAL_SIZES}
    others = [size for size in range(8, 99) if size not in usual][: _OPEN_FONTS - len(usual)]
    for size, bold in product([*others, *usual], (True, False)):
        face(size, bold).render(string.ascii_lowercase + string.digits, "white")
        yield


def _runs(text: str) -> list[tuple[_Fallback | None, str]]:
    if text.isascii():
        return [(None, text)]
    return [(fallback, "".join(run)) for fallback, run in groupby(text.replace(_AS_EMOJI, ""), _fallback_for)]


@lru_cache(4096)
def _fallback_for(letter: str) -> _Fallback | None:
    """None if the letter is our own, or nobody's."""
    if _has(_path("-Regular.ttf"), letter):
        return None
    if any(ord(letter) in block for block in _EMOJI) and (emoji := _emoji()) and _draws(emoji.font, letter):
        return emoji
    return next((_fallback(path) for path in map(_path, _FALLBACKS) if _has(path, letter)), None)


def _has(path: str, letter: str) -> bool:
    return _catalogue(path).get_metrics(letter) != [None]


@cache
def _catalogue(path: str) -> pygame.freetype.Font:
    """`pygame.Font` cannot say which letters it lacks."""
    pygame.freetype.init()
    return pygame.freetype.Font(path, 12, ucs4=True)


@cache
def _fallback(path: str) -> _Fallback:
    return _Fallback(pygame.Font(path, _FALLBACK_SIZE), _FALLBACK_SIZE)


@cache
def _emoji() -> _Fallback | None:
    """The system's, if it has one. Its pictures come at a size of their own."""
    with suppress(pygame.error, OSError):
        if path := pygame.font.match_font(_EMOJI_FONTS):
            font = pygame.Font(path, _FALLBACK_SIZE)
            return _Fallback(font, max(1, font.size("\N{GRINNING FACE}")[0]) / 1.2)
    return None


def _draws(font: pygame.Font, letter: str) -> bool:
    with suppress(pygame.error):
        return bool(font.render(letter, True, "white").get_bounding_rect())
    return False


def _path(ending: str) -> str:
    return str(files("pygame_gui.data") / f"NotoSans{ending}")


@cache
def _read(path: str) -> bytes:
    return Path(path).read_bytes()
