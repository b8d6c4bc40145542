"""What every animation on Fondations' board works with."""

from collections.abc import Callable

from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.figures import Figure, moving
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.piece_drawing import founder_figure
from tablee_client.games.fondations.piece_layout import founder_box
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.stage.canvas import Canvas


class BoardAnimations:
    """An animation lifts all that stands where its event happens, and draws it from the view before the event."""

    def __init__(self, scene: BaseScene, lifted: LiftedPieces, board: Callable[[], BoardLayout]) -> None:
        self._scene = scene
        self._lifted = lifted
        # Asked on each frame, since the board may be zoomed and panned.
        self._board = board
        self._particles = scene.particles

    def _founder_on(self, canvas: Canvas, site: str, tier: int, t: float) -> list[Figure]:
        """The site's founder, if there is one, on the way to its place by a city of this tier."""
        board, view = self._board(), self._scene.view
        return [
            shown
            for seat, clan in enumerate(view["players"])
            if clan["founder"] == site
            for shown in moving(canvas, founder_figure(board, view, seat, site), founder_box(board, site, tier), t)
        ]
