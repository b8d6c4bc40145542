"""Seeded random input from every device, starting at every screen: no crash, and no dead end.

TABLEE_TEST_SEED tries other input.
"""

import os
from random import Random

import pygame
import pytest

from tablee import write_record
from tablee.system.files import write_new
from tablee_client.components.dialogs import Message
from tablee_client.screens.title.screen import TitleScreen
from tablee_client.stage.gamepads import BUTTONS
from tests.support.seeded_games import random_record

STARTS = {
    "title": [],
    "settings": ["settings"],
    "set-up": ["cover:lotus"],
    "options": ["play", "options"],
    "keyboard": ["play", "name:0", "keyboard:name:0"],
    "host": ["host"],
    "lobby": ["host", "open"],
    "organise": ["host", "open", "organise"],
    "prepare": ["host", "open", "organise", "prepare"],
    "standings": ["host", "open", "organise", "prepare", "tables:3", "go", "close", "tab:standings"],
    "room": ["play", "kind:1:open", "start", "sit:1"],
    "join": ["join"],
    "continue": ["play", "start", "menu", "leave", "play", "start", "menu", "leave", "continue"],
    "rules": ["cover:fondations", "start", "help"],
    "menu": ["cover:lotus", "kind:1:here", "sharing:blind", "start", "menu"],
    "results": ["cover:fondations", "start", "menu", "resign", "answer:1", "see-table", "results"],
    "past": ["cover:fondations", "start", "menu", "resign", "answer:1", "see-table", "menu", "leave", "past"],
    "workshop": ["workshop"],
    "workshop-fondations": ["workshop", "empty:fondations"],
    "workshop-lotus": ["workshop", "copy:lotus", "province:3"],
    "workshop-mu": ["workshop", "copy:mu", "card:3"],
    "workshop-projects": ["workshop", "empty:mu", "tab:projects", "verb:score"],
    "workshop-boards": ["workshop", "copy:mu", "tab:boards"],
    "pictures": ["workshop", "copy:mu", "picture"],
    "packs": ["workshop", "copy:mu", "play", "pack"],
    "gallery": ["cover:mu", "start", "menu", "cards"],
    "ladder": ["ladder"],
    "history": ["ladder", "daily", "menu", "leave", "ladder", "tab:history"],
    "review": ["drop:mu", "review", "point:0"],
    "chooser": ["past", "open"],
    **{f"lesson-{game}": [f"learn:{game}"] for game in ("mu", "fondations", "lotus")},
    **{f"replay-{game}": [f"drop:{game}"] for game in ("mu", "fondations", "lotus")},
    "puzzles": ["puzzles"],
    "puzzle": ["puzzles", "puzzle:12", "hint"],
    "play-from-here": ["drop:mu", "go-on"],
}
KEYS = "LEFT RIGHT UP DOWN TAB RETURN RETURN SPACE BACKSPACE ESCAPE PAGEUP PAGEDOWN HOME END F1 z h l 1 2"
# The buttons that lead towards the title, the surest first.
EXITS = ("real-game", "leave", "back", "cancel", "close", "typed", "menu", "answer:2", "answer:0")


@pytest.fixture(autouse=True)
def _own_files(monkeypatch, tmp_path):
    """The file chooser may wander anywhere, and must write nothing there."""
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "tablee_client.screens.file_chooser.write_new", lambda path, content: write_new(tmp_path / path.name, content)
    )


def drop(user, game):
    path = user.app.data / f"{game}.json"
    write_record(random_record(game, 2 if game == "fondations" else 3, 1, most=90), path)
    user.post(pygame.DROPFILE, file=str(path))


def flail(user, rng):
    width, height = user.window.surface.size
    for _ in range(rng.choice((1, 1, 3))):
        roll, pad = rng.random(), rng.choice((1, 1, 2))
        if roll < 0.3 and user.live():
            place = user.place_of(rng.choice(user.live()))
            user.post(pygame.MOUSEBUTTONDOWN, pos=place, button=1)
            user.post(pygame.MOUSEBUTTONUP, pos=place, button=1)
        elif roll < 0.4:
            kind = rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION))
            user.post(kind, pos=(rng.randrange(-5, width), rng.randrange(-5, height)), button=rng.randint(1, 3))
        elif roll < 0.62:
            user.post(pygame.KEYDOWN, key=getattr(pygame, f"K_{rng.choice(KEYS.split())}"), mod=0, unicode="")
        elif roll < 0.86:
            button = rng.choice(list(BUTTONS))
            user.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad, button=button)
            user.post(pygame.CONTROLLERBUTTONUP, instance_id=pad, button=button)
        elif roll < 0.92:
            for value in (rng.choice((-32768, 32767)), 0):
                user.post(pygame.CONTROLLERAXISMOTION, instance_id=pad, axis=int(roll * 1000) % 6, value=value)
        elif roll < 0.94:
            user.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
        elif roll < 0.995:
            user.post(pygame.MOUSEWHEEL, y=rng.choice((-3, 1)))
            user.post(pygame.TEXTINPUT, text=rng.choice(("é", "<b>", "\x00", "{0}", "\ud7ff")))
        else:
            user.window.resize(rng.choice(((1024, 640), (1100, 830))))
    user.frame(rng.choice((0.02, 0.2, 0.9)))
    # Quitting is one more thing that may happen.
    user.app.running = True


def go_home(user):
    for _ in range(40):
        user.frame(0.3)
        if isinstance(user.top, TitleScreen):
            return
        if isinstance(user.top, Message) and "Leave" in user.top.words:
            user.click(user.live("answer:")[-1])
        elif way := next((key for key in EXITS if key in user.live()), None):
            user.click(way)
        else:
            user.press(pygame.K_ESCAPE)
    raise AssertionError(f"{type(user.top).__name__} is a dead end: it offers {user.live()}")


@pytest.mark.slow
@pytest.mark.parametrize("start", STARTS)
def test_wild_input(user, start):
    for key in STARTS[start]:
        drop(user, key[5:]) if key.startswith("drop:") else user.click(key)
    # The window's fixture fails on any text that has overflowed.
    for language in ("fr", None):
        user.app.language = language
        user.frame(0.3)
    rng = Random(f"{start} {os.environ.get('TABLEE_TEST_SEED', 0)}")
    for _ in range(70):
        flail(user, rng)
    go_home(user)
