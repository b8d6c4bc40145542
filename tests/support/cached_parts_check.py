"""A check on the parts of a scene that are repeated instead of drawn."""

from collections import Counter
from dataclasses import replace

import pygame

from tablee_client.stage.cached_parts import CachedParts


def check_parts(monkeypatch):
    """From now on, each part is also drawn afresh, and must be the same. Counts the repeats of each."""
    repeat, repeats = CachedParts.draw, Counter()

    def both(parts, ui, name, draw, *shown):
        drawn = []
        with ui.canvas.recording() as calls, ui.recording() as spots:
            repeat(parts, ui, name, lambda: drawn.append(draw()), *shown)
        if not drawn:
            repeats[name] += 1
            with ui.canvas.recording() as fresh_strokes, ui.recording() as fresh_spots:
                draw()
            assert calls == fresh_strokes or list(map(_look, calls)) == list(map(_look, fresh_strokes)), name
            assert list(map(_facts, spots.values())) == list(map(_facts, fresh_spots.values())), name
        ui.canvas.repeat(calls)
        ui.repeat(spots)

    monkeypatch.setattr(CachedParts, "draw", both)
    return repeats


def _look(call):
    """The same picture may have been made twice."""
    paint, arguments, box = call
    return paint, [_pixels(each) if isinstance(each, pygame.Surface) else each for each in arguments], box


def _pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def _facts(spot):
    return replace(spot, press=bool(spot.press), grab=bool(spot.grab), contains=bool(spot.contains))
