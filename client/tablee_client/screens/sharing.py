"""The question of how people at one screen keep their secrets."""

from typing import TYPE_CHECKING

from pygame.typing import RectLike

from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.stage.ui import Ui

if TYPE_CHECKING:
    from tablee_client.app import App


def way(app: "App", game: str) -> str:
    """Until people have chosen: the first way, or the second, for a television, if several hold pads."""
    ways = [key for key, _words in DESCRIPTORS[game].sharing_modes] or ["curtain"]
    return app.settings.sharing.get(game, ways[:2][-1] if len(app.ui.pads.holders) > 1 else ways[0])


def draw_ways(ui: Ui, app: "App", game: str, box: RectLike) -> None:
    def choose(key: str) -> None:
        app.change("sharing", {**app.settings.sharing, game: key})

    ways = [(key, _(words)) for key, words in DESCRIPTORS[game].sharing_modes]
    ui.choice("way", box, ways, way(app, game), choose, even=False)
