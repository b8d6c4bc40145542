"""Parts of a picture that are declared again only when what they show has changed."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

import msgspec

from tablee_client import language
from tablee_client.stage import seat_colours
from tablee_client.stage.focus import Spot
from tablee_client.stage.retained_layer import DrawCall
from tablee_client.stage.surface_cache import CACHE
from tablee_client.stage.ui import Ui

# Data is changed in place, so it is compared in this form. A box is written as its four numbers.
_snapshot = msgspec.json.Encoder(enc_hook=tuple).encode


class _Part(NamedTuple):
    inputs: object
    calls: list[DrawCall]
    spots: dict[str, Spot]
    focus: tuple[str, bool] | None


def _focus_among(ui: Ui, spots: dict[str, Spot]) -> tuple[str, bool] | None:
    """If one of them has the focus: its key, and whether the focus is hidden."""
    key = ui.focus.key
    return (key, ui.focus_hidden) if key is not None and key in spots else None


class CachedParts:
    def __init__(self) -> None:
        self._kept: dict[Hashable, _Part] = {}

    def draw(self, ui: Ui, name: Hashable, draw: Callable[[], object], *shown: object) -> None:
        """Repeat what `draw` last drew under this name, with its spots, unless the data `shown` has changed.

        It may also depend on the canvas, the language and the focus on its own spots, but not on the time.
        """
        canvas = ui.canvas
        inputs = (_snapshot(shown), canvas.state, language.current(), seat_colours.current())
        part = self._kept.get(name)
        if not part or part.inputs != inputs or part.focus != _focus_among(ui, part.spots):
            drafts = CACHE.drafts_served
            with canvas.recording() as calls, ui.recording() as spots:
                draw()
            part = _Part(inputs, calls, spots, _focus_among(ui, spots))
            self._kept[name] = part if drafts == CACHE.drafts_served else part._replace(inputs=None)
        canvas.repeat(part.calls)
        ui.repeat(part.spots)
