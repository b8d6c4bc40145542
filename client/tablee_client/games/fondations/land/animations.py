"""A new site joins the land."""

from collections.abc import Callable

from tablee.games.fondations.json_types import Laid
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.land.drawing import tile
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.stage import animations
from tablee_client.stage.timeline import Animation, Tween


def laid(scene: BaseScene, event: Laid, board: Callable[[], BoardLayout]) -> Animation:
    site = event["site"]
    yield Tween(0.35, lambda canvas, t: animations.pop(canvas, tile(site), board().site(site), t), "place")
