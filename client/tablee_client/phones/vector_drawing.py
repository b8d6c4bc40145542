"""Pictures as lists of shapes, which the page draws at its own sharpness. No frame is spent on rasterising them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from urllib.parse import quote

from pygame import FRect, Surface
from pygame.typing import RectLike

from tablee_client.stage import draw_calculations, fonts
from tablee_client.stage.canvas import CENTRE, Canvas, PaintedSource, Picture, SpriteSource, SvgSource
from tablee_client.stage.palette import GLOW, PAPER
from tablee_client.stage.text import LEADING

# An SVG element: its tag, its attributes, and its children or its text.
Shape = tuple[str, dict[str, object], "list[Shape] | str"]
# From the middle of a line of text to its baseline, in units of the text's size.
_BASELINE = 0.35


class PictureSet:
    """The pictures that one connection has been sent. Each goes once, and is then known by its number."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._unsent: dict[int, Shape] = {}

    def __len__(self) -> int:
        return len(self._numbers)

    def number(self, picture: Picture) -> int:
        if picture.key not in self._numbers:
            number = self._numbers[picture.key] = len(self._numbers)
            frame = {"id": f"p{number}", "viewBox": "0 0 {} {}".format(*picture.size), "preserveAspectRatio": "none"}
            self._unsent[number] = "symbol", {**frame}, self._shapes(picture)
        return self._numbers[picture.key]

    def take_unsent(self) -> list[Shape]:
        unsent, self._unsent = self._unsent, {}
        return list(unsent.values())

    def paint(self, size: tuple[float, float], paint: Callable[[Canvas], None]) -> list[Shape]:
        canvas = _VectorCanvas(size, self)
        paint(canvas)
        return canvas.shapes

    def _shapes(self, picture: Picture) -> list[Shape]:
        match picture.source:
            case PaintedSource(paint):
                return self.paint(picture.size, paint)
            case SpriteSource(name, tint):
                address = f"/sprites/{name}.svg" + (f"?tint={tint[1:]}" if tint else "")
            case SvgSource(svg):
                address = "data:image/svg+xml," + quote(svg(), ' ,=/:<>"')
            case None:
                raise ValueError(f"a phone cannot draw the picture {picture.key!r}")
        return [("image", {"href": address, **_place(((0, 0), picture.size))}, [])]


class _VectorCanvas(Canvas):
    """It has as much of a canvas as cards and maps use."""

    def __init__(self, size: tuple[float, float], pictures: PictureSet) -> None:
        super().__init__(Surface((1, 1)), 1)
        self.box = FRect((0, 0), size)
        self.shapes: list[Shape] = []
        self._pictures = pictures

    @contextmanager
    def clipped(self, box: RectLike) -> Iterator[None]:
        outer, self.shapes = self.shapes, []
        yield
        place = _place(box)
        outer.append(("svg", {**place, "viewBox": " ".join(map(str, place.values()))}, self.shapes))
        self.shapes = outer

    def show(self, picture: Picture, box: RectLike, alpha: float = 1, angle: float = 0) -> None:
        self._add("use", {"href": f"#p{self._pictures.number(picture)}", **_place(box)}, alpha)

    def panel(
        self,
        box: RectLike,
        fill: str | None,
        radius: float = 12,
        border: str | None = None,
        width: float = 2,
        alpha: float = 1,
    ) -> None:
        inner = FRect(box).inflate(-width, -width) if border else FRect(box)
        edge = {"stroke": border, "stroke-width": width} if border else {}
        curve = min(radius, inner.w / 2, inner.h / 2)
        self._add("rect", {**_place(inner), "rx": round(curve, 1), "fill": fill or "none", **edge}, alpha)

    def glow(self, box: RectLike, radius: float = 12, colour: str = GLOW, strong: bool = False) -> None:
        self.panel(FRect(box).inflate(6, 6), None, radius + 3, colour, 4)

    def text(
        self,
        words: str,
        box: RectLike,
        size: float = 16,
        colour: str = PAPER,
        bold: bool = False,
        align: float = CENTRE,
        top: bool = False,
        alpha: float = 1,
        may_cut: bool = False,
    ) -> FRect:
        bounds = FRect(box)
        block = draw_calculations.fit(words, round(bounds.w), round(bounds.h), size, bold, 1, 1)
        step = block.size * LEADING
        first = (bounds.y if top else bounds.centery - step * len(block.lines) / 2) + step / 2 + _BASELINE * block.size
        for number, line in enumerate(block.lines):
            # The phone's font is fitted to the width that ours takes.
            length = fonts.face(block.size, bold).width(line)
            place = {"x": round(bounds.x + (bounds.w - length) * align, 1), "y": round(first + step * number, 1)}
            font = {"font-size": block.size, "font-weight": 700 if bold else 400, "fill": colour}
            self._add("text", {**place, **font, "textLength": length, "lengthAdjust": "spacingAndGlyphs"}, alpha, line)
        return bounds

    def _add(self, tag: str, attributes: dict[str, object], alpha: float, text: str = "") -> None:
        self.shapes.append((tag, attributes | {"opacity": alpha} if alpha < 1 else attributes, text))


def _place(box: RectLike) -> dict[str, object]:
    return {name: round(value, 1) for name, value in zip(("x", "y", "width", "height"), FRect(box), strict=True)}
