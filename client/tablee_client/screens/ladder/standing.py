"""A person's rating, bests, and rating over time."""

from pygame import FRect, Surface

from tablee_client.components.rival_drawing import draw_change
from tablee_client.language import _, _n
from tablee_client.stage import sprites
from tablee_client.stage.canvas import LEFT, RIGHT, Canvas, Picture
from tablee_client.stage.palette import DUSK, GOLD, MIST, NIGHT, PAPER
from tablee_client.storage.career import Career

_CHARTED_GAMES = 60


def draw_standing(canvas: Canvas, box: FRect, career: Career) -> None:
    canvas.text(_("Your rating"), (box.x, box.y, box.w, 22), 16, MIST, align=LEFT)
    number = canvas.text(str(career.rating.points), (box.x, box.y + 18, box.w, 60), 46, GOLD, True, LEFT)
    if not career.rated:
        words = _("Beat a rival to climb a step. Games with hints are not rated.")
        canvas.text(words, (box.x, box.y + 82, box.w, 70), 16, PAPER, align=LEFT, top=True)
        return
    draw_change(canvas, (number.right + 38, number.centery + 2), career.rated[-1].change)
    bests = [
        (_("Best rating"), career.best_rating),
        (_("Best score"), career.best_score),
        (_("Most wins in a row"), career.most_wins_in_a_row),
    ]
    for line, (words, value) in enumerate(bests):
        place = FRect(box.x, box.y + 80 + 24 * line, box.w, 24)
        canvas.text(words, (*place.topleft, place.w - 50, place.h), 15, MIST, align=LEFT)
        canvas.text("–" if value is None else str(value), place, 16, PAPER, True, RIGHT)


def draw_rating_chart(canvas: Canvas, box: FRect, career: Career) -> None:
    canvas.panel(box, NIGHT, 12)
    points = tuple(rating.points for rating in career.ratings[-_CHARTED_GAMES - 1 :])
    if len(points) < 2:
        canvas.text(_("Your rating will be drawn here, game by game."), box.inflate(-60, -20), 16, MIST)
        return
    low, high = min(points) // 50 * 50, max(points) // 50 * 50 + 50
    plot = FRect(box.x + 54, box.y + 22, box.w - 72, box.h - 62)
    for mark, y in ((high, plot.y), ((low + high) // 2, plot.centery), (low, plot.bottom)):
        canvas.line([(plot.x, y), (plot.right, y)], DUSK, 1)
        canvas.text(str(mark), (box.x, y - 10, 46, 20), 14, MIST, align=RIGHT)
    games = _n("{n} rated game", "{n} rated games", len(points) - 1)
    canvas.text(games, (plot.x, plot.bottom + 10, plot.w, 22), 14, MIST, align=RIGHT)
    whole = plot.inflate(16, 16)

    def rasterise(size: tuple[int, int]) -> Surface:
        places = [
            (8 + plot.w * number / (len(points) - 1), 8 + plot.h * (high - each) / (high - low))
            for number, each in enumerate(points)
        ]
        line, (x, y), foot = " ".join(f"{x:.1f},{y:.1f}" for x, y in places), places[-1], 8 + plot.h
        shapes = (
            f'<polygon points="8,{foot} {line} {x},{foot}" fill="{GOLD}" opacity="0.15"/>'
            f'<polyline points="{line}" fill="none" stroke="{GOLD}" stroke-width="3" stroke-linejoin="round"/>'
            f'<circle cx="{x}" cy="{y}" r="5" fill="{PAPER}"/>'
        )
        return sprites.rasterise_text(f'<svg width="{whole.w}" height="{whole.h}">{shapes}</svg>', size)

    canvas.show(Picture(("rating", points), whole.size, rasterise), whole)
