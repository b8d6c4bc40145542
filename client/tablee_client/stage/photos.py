"""People's own pictures, cropped to fill a shape."""

import io
from base64 import b64encode
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from tablee_client.stage import shapes
from tablee_client.stage.canvas import Picture, SvgSource
from tablee_client.stage.palette import WHITE

_read: Callable[[str], bytes | None] = lambda id: None  # noqa: E731
_found: dict[str, bytes] = {}
_MOST_KEPT = 250


def use(read: Callable[[str], bytes | None]) -> None:
    """What gives a JPEG for an id."""
    global _read
    _read = read
    _found.clear()


def exists(id: str) -> bool:
    """One that is missing may still come."""
    if id not in _found and (content := _read(id)):
        if len(_found) >= _MOST_KEPT:
            del _found[next(iter(_found))]
        _found[id] = content
    return id in _found


def photo(id: str, size: tuple[float, float], radius: float) -> Picture | None:
    if not exists(id):
        return None
    content = _found[id]

    def rasterise(pixels: tuple[int, int]) -> Surface:
        whole = pygame.image.load(io.BytesIO(content)).convert_alpha()
        part = Rect((0, 0), pixels).fit(whole.get_rect()) or whole.get_rect()
        surface = pygame.transform.smoothscale(whole.subsurface(part), pixels)
        rounded = shapes.panel(pixels, round(radius * pixels[0] / size[0]), WHITE, None, 0)
        surface.blit(rounded, special_flags=pygame.BLEND_RGBA_MULT)
        return surface

    def svg() -> str:
        box, address = 'width="{}" height="{}"'.format(*size), f"data:image/jpeg;base64,{b64encode(content).decode()}"
        image = f'<image {box} href="{address}" preserveAspectRatio="xMidYMid slice" clip-path="url(#c)"/>'
        clip = f'<clipPath id="c"><rect {box} rx="{radius}"/></clipPath>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size[0]} {size[1]}">{clip}{image}</svg>'

    return Picture(("photo", id, size, radius), size, rasterise, SvgSource(svg))
