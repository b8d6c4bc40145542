"""Seeded random input never crashes a screen, and never leaves a game stuck."""

from random import Random

import pygame
import pytest

from tablee import games
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.screens.puzzles.feed import OVER
from tablee_client.screens.puzzles.table_screen import PuzzleScreen
from tablee_client.screens.table.screen import TableScreen
from tests.support.playing_by_clicks import has_move

KEYS = [
    getattr(pygame, f"K_{name}")
    for name in ["LEFT", "RIGHT", "UP", "DOWN", "TAB", "RETURN", "RETURN", "SPACE", "z", "l", "1", "2", "3"]
]
# These would end the game or the run, or change what the rest of the test counts on.
pytestmark = pytest.mark.slow
AVOIDED = ("menu", "leave", "resign", "rematch", "settings", "help", "give-up")


def flail(user, rng):
    keys = [key for key in user.spots if not key.startswith(AVOIDED)]
    live = [key for key in user.live() if key in keys]
    width, height = user.app.ui.canvas.surface.size
    roll = rng.random()
    if roll < 0.5 and live:
        user.click_at(user.place_of(rng.choice(live)))
    elif roll < 0.62:
        user.click_at((rng.randrange(width), rng.randrange(60, height)))
    elif roll < 0.7 and keys:
        source, target = (user.place_of(rng.choice(keys)) for _ in range(2))
        user.post(pygame.MOUSEBUTTONDOWN, pos=source, button=1)
        user.post(pygame.MOUSEMOTION, pos=target)
        user.frame()
        user.post(pygame.MOUSEBUTTONUP, pos=target, button=1)
    elif roll < 0.72:
        user.post(pygame.MOUSEWHEEL, y=rng.choice((-3, 1)))
        user.post(pygame.TEXTINPUT, text=rng.choice(("é", "<b>", "\x00")))
    elif user.app.ui.focus.key not in AVOIDED:
        user.press(rng.choice(KEYS))
    user.frame(rng.choice((0.02, 0.2, 0.9)))


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize("couch", [[], ["kind:1:here"]], ids=["alone", "couch"])
def test_wild_input_at_a_table(user, game, couch):
    rng = Random(game + str(couch))
    user.click(f"cover:{game}", *couch, "start")
    table = user.reach(TableScreen)
    for _ in range(350):
        if user.top is not table:
            break
        flail(user, rng)
    while user.top is not table and not isinstance(user.top, ResultsDialog):
        user.press(pygame.K_ESCAPE)
    if table.drawer.open and user.top is table:
        # It may lie over Done.
        user.click("drawer")
    user.until(lambda: has_move(user) or table.controller.result)
    assert table.controller.update["step"] > 0


@pytest.mark.parametrize("number", [2, 14, 30])
def test_wild_input_at_a_puzzle(user, number):
    rng = Random(number)
    user.nav.show_puzzles()
    user.click(f"puzzle:{number}")
    for _ in range(200):
        flail(user, rng)
    while not isinstance(user.top, PuzzleScreen):
        user.click("answer:0")
    user.until(lambda: user.top.scene.turn or user.top.status in OVER)
    assert user.top.scene.view["corners"] == user.top.feed.state.view(None)["corners"]
