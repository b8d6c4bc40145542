"""Text that fits its box, whoever wrote it."""

import re
import unicodedata
from typing import NamedTuple

from pygame import Surface

from tablee_client.stage import fonts, shapes
from tablee_client.stage.fonts import Face

LEADING = 1.22
_LONGEST = 1200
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


def fit(text: str, width: int, height: int, size: int, least: int, bold: bool) -> Block:
    """Wrap the text, at the largest size that fits. At the least size, end it with an ellipsis."""
    text = clean(text)
    while True:
        bounds = max(1, int(height / (size * LEADING) + 0.15))
        face = fonts.face(size, bold)
        lines, broke_a_word = _wrap(text, face, width, bounds + 1)
        if len(lines) <= bounds and not broke_a_word:
            return Block(tuple(lines), size, False)
        if size <= least:
            break
        size = max(least, size - max(1, size // 16))
    if len(lines) > bounds:
        last = "".join(line if line.endswith("-") else f"{line} " for line in lines[bounds - 1 :])
        lines[bounds - 1 :] = [last[: _fitting(last, face, width - face.width("…"))].rstrip() + "…"]
    return Block(tuple(lines), size, True)


def render(block: Block, bold: bool, colour: str, align: float) -> Surface:
    face, step = fonts.face(block.size, bold), round(block.size * LEADING)
    lines = [face.render(line, colour) for line in block.lines]
    whole = shapes.clear((max(line.width for line in lines), face.height + step * (len(lines) - 1)), colour)
    for number, line in enumerate(lines):
        whole.blit(line, (round((whole.width - line.width) * align), number * step))
    return whole


def _wrap(text: str, face: Face, width: int, most: int) -> tuple[list[str], bool]:
    lines, broke_a_word = [""], False
    for word in re.findall(r"[^ -]*-+ ?|[^ -]+ ?", text):
        if lines[-1] and face.width((lines[-1] + word).rstrip()) > width:
            lines.append("")
        lines[-1] += word
        while face.width(lines[-1].rstrip()) > width and len(lines[-1]) > 1 and len(lines) <= most:
            length, broke_a_word = _fitting(lines[-1], face, width), True
            lines[-1:] = [lines[-1][:length], lines[-1][length:]]
        if len(lines) > most:
            break
    return [line.rstrip() for line in lines], broke_a_word


def _fitting(text: str, face: Face, width: int) -> int:
    """How many letters fit, and at least one."""
    low, high = 1, len(text)
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if face.width(text[:middle]) <= width else (low, middle - 1)
    return low
