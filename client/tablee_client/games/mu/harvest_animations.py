"""The animation of the Harvest."""

from tablee.games.mu.json_types import HarvestEvent
from tablee_client.games.mu import pictures
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.easing import span, stagger
from tablee_client.stage.palette import GREEN, NIGHT, ROSE
from tablee_client.stage.timeline import Animation, Tween
from tablee_client.table.common_drawing import counter, label


def harvest_animation(scene: BaseScene, model: MuDisplayState, event: HarvestEvent) -> Animation:
    """Food goes out to each standing Building that it can feed."""
    # The last Clash's outcome is seen on the cities first.
    yield Tween(0.15)
    scene.apply(event)

    def feed(canvas: Canvas, t: float) -> None:
        for seat, count in enumerate(event["harvests"]):
            player, island = model.player(seat), model.island(seat)
            standing = [slot for slot in sorted(player["city"]) if slot not in player["damaged"]]
            store = around((island.box.centerx, island.box.y), island.cell * 0.4)
            for index, slot in enumerate(standing):
                progress = stagger(span(t, 0.1, 0.75), index, len(standing), 0.7)
                place = scaled(island.slot(slot), 0.5)
                if index < count["fed"] and progress:
                    animations.fly(canvas, pictures.token("food"), store, place, progress)
                elif progress:
                    animations.pop(canvas, sprite("common/close", ROSE), place, progress)
            animations.pop(canvas, sprite("mu/harvest"), scaled(store, 2.2), span(t, 0, 0.15))
            spare = count["food"] - count["need"]
            box = around((island.box.centerx, island.box.bottom), 84, 30)
            canvas.panel(box, NIGHT, 15, GREEN if spare >= 0 else ROSE)
            with canvas.in_motion(False):
                counter(canvas, "mu/token-food", f"{spare:+}", (box.x + 8, box.y + 3, 72, 24))
        label(canvas, _("The Harvest"), model.layout.prompt.center, size=30, alpha=span(t, 0, 0.1))

    yield Tween(1.5, feed, "harvest")
