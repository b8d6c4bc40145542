"""The title's slowest pictures, rasterised on another core while the rest of the program loads."""

from tablee import games
from tablee_client.stage.background_rasteriser import RASTERISER, Size
from tablee_client.stage.canvas import DESIGN

_COVER = (252, 336)


def begin(window: Size) -> None:
    scale = min(window[0] / DESIGN[0], window[1] / DESIGN[1])
    cover = round(_COVER[0] * scale), round(_COVER[1] * scale)
    RASTERISER.begin({"common/backdrop": window}, {f"{game}/cover": cover for game in games.names()})
