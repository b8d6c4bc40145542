"""The choice of how people at one screen keep their secrets: a curtain, or blind entry."""

from pygame.typing import RectLike

from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.shell.app import App
from tablee_client.stage.ui import Ui


def mode_for(app: App, game: str) -> str:
    """Until people have chosen: the first mode, or the second, for a television, if several hold pads."""
    modes = [key for key, _words in DESCRIPTORS[game].sharing_modes] or ["curtain"]
    return app.settings.sharing.get(game, modes[:2][-1] if len(app.ui.pads.holders) > 1 else modes[0])


def draw_sharing_modes(ui: Ui, app: App, game: str, box: RectLike) -> None:
    def choose(key: str) -> None:
        app.change("sharing", {**app.settings.sharing, game: key})

    modes = [(key, _(words)) for key, words in DESCRIPTORS[game].sharing_modes]
    ui.choice("sharing", box, modes, mode_for(app, game), choose, even=False)
