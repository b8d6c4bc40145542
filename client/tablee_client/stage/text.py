"""Text that fits its box, whoever wrote it."""

import io
import re
import string
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import product
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

LEADING = 1.22
_LONGEST = 1200
# Words are met at the smaller sizes, and numbers at all of them.
_WORD_SIZES, _NUMBER_SIZES = range(4, 48), range(48, 112)
_UNDRAWN = ("Cc", "Cf", "Cs", "Co", "Zl", "Zp")


class Block(NamedTuple):
    lines: tuple[str, ...]
    size: int
    # Whether some of the text had to be left out.
    cut: bool


def clean(text: str, most: int = _LONGEST) -> str:
    """One line that any font can be given: no control character, lone surrogate or tower of accents."""
    kept, marks = [], 0
    for letter in unicodedata.normalize("NFC", text[:most]):
        category = unicodedata.category(letter)
        marks = marks + 1 if category.startswith("M") else 0
        if category in _UNDRAWN:
            kept.append(" " if letter.isspace() else "")
        elif marks <= 2:
            kept.append(letter)
    return "".join(kept)


def font_path(bold: bool) -> str:
    return str(files("pygame_gui.data") / ("NotoSans-Bold.ttf" if bold else "NotoSans-Regular.ttf"))


@cache
def _font_file(bold: bool) -> bytes:
    return Path(font_path(bold)).read_bytes()


@lru_cache(192)
def font(size: int, bold: bool) -> pygame.Font:
    # From memory, or each size would keep a file open.
    return pygame.Font(io.BytesIO(_font_file(bold)), max(1, size))


def warm_fonts() -> Iterator[None]:
    """One at each step. A font's first letter takes as long as a hundred others, and each is slow the first time."""
    for size, bold in product(_WORD_SIZES, (True, False)):
        font(size, bold).render(string.ascii_lowercase + string.digits, True, "white")
        yield
    for size in _NUMBER_SIZES:
        font(size, True).size("a1")
        yield


@lru_cache(2048)
def fit(text: str, width: int, height: int, size: int, least: int, bold: bool) -> Block:
    """Wrap the text, at the largest size that fits. At the least size, end it with an ellipsis."""
    text = clean(text)
    while True:
        room = max(1, int(height / (size * LEADING) + 0.15))
        face = font(size, bold)
        lines, broke_a_word = _wrap(text, face, width, room + 1)
        if len(lines) <= room and not broke_a_word:
            return Block(tuple(lines), size, False)
        if size <= least:
            break
        size = max(least, size - max(1, size // 16))
    if len(lines) > room:
        last = "".join(line if line.endswith("-") else f"{line} " for line in lines[room - 1 :])
        lines[room - 1 :] = [last[: _fitting(last, face, width - face.size("…")[0])].rstrip() + "…"]
    return Block(tuple(lines), size, True)


def render(block: Block, bold: bool, colour: str, align: float) -> Surface:
    face, step = font(block.size, bold), round(block.size * LEADING)
    lines = [face.render(line, True, colour) if face.size(line)[0] else Surface((0, 0)) for line in block.lines]
    whole = Surface((max(line.width for line in lines), face.get_height() + step * (len(lines) - 1)), pygame.SRCALPHA)
    whole.fill((*pygame.Color(colour)[:3], 0))
    for number, line in enumerate(lines):
        whole.blit(line, (round((whole.width - line.width) * align), number * step))
    return whole


def _wrap(text: str, face: pygame.Font, width: int, most: int) -> tuple[list[str], bool]:
    lines, broke_a_word = [""], False
    for word in re.findall(r"[^ -]*-+ ?|[^ -]+ ?", text):
        if lines[-1] and face.size((lines[-1] + word).rstrip())[0] > width:
            lines.append("")
        lines[-1] += word
        while face.size(lines[-1].rstrip())[0] > width and len(lines[-1]) > 1 and len(lines) <= most:
            length, broke_a_word = _fitting(lines[-1], face, width), True
            lines[-1:] = [lines[-1][:length], lines[-1][length:]]
        if len(lines) > most:
            break
    return [line.rstrip() for line in lines], broke_a_word


def _fitting(text: str, face: pygame.Font, width: int) -> int:
    """How many letters fit, and at least one."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if face.size(text[:middle])[0] <= width else (low, middle - 1)
    return low
