"""Whole games by keyboard alone and by gamepad alone. The games' own tests play them by mouse alone."""

from random import Random

import pygame
import pytest

from tablee_client.screens.on_screen_keyboard import KeyboardDialog
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.title.screen import TitleScreen
from tablee_client.stage import key_labels
from tests.support.devices import KeyboardUser, PadUser, push, way_to
from tests.support.playing_by_clicks import play_to_the_result

pytestmark = pytest.mark.slow

QUICK = {
    "mu": ["remove:2", "level:1:easy"],
    "fondations": ["map:field"],
    "lotus": ["remove:3", "level:1:easy", "level:2:easy", "map:china-short"],
}


@pytest.mark.parametrize("game", QUICK)
@pytest.mark.parametrize("kind", [KeyboardUser, PadUser])
def test_from_the_title_to_the_result_and_back(open_window, kind, game):
    user = open_window(kind=kind)
    user.click(f"cover:{game}")
    user.click(*[key for key in QUICK[game] if key in user.spots], "start")
    user.reach(TableScreen)
    assert play_to_the_result([user], Random(1))["winners"]
    user.click("leave")
    user.reach(TitleScreen)


@pytest.mark.parametrize(
    "clicks",
    [
        [],
        ["play"],
        ["cover:fondations"],
        ["play", "options"],
        ["settings"],
        ["host"],
        ["join"],
        ["past"],
        ["past", "open"],
    ],
    ids=str,
)
def test_the_arrows_reach_every_control_of_a_menu(open_window, clicks):
    user = open_window(kind=PadUser)
    user.button("up")
    user.click(*clicks)
    user.frame()
    assert user.app.ui.focus.spot
    assert not clicks or any(spot.key_label == key_labels.BACK for spot in user.spots.values())
    assert [key for key in user.live() if way_to(user.app.ui.focus, key) is None] == []


@pytest.mark.parametrize(("lang", "neighbour"), [("en", "w"), ("fr", "z")])
def test_a_name_is_spelled_with_a_pad(open_window, lang, neighbour):
    user = open_window(kind=PadUser, lang=lang)
    user.click("play", "name:0")
    user.reach(KeyboardDialog)
    assert way_to(user.app.ui.focus, f"letter:{neighbour}") and user.place_of(f"letter:{neighbour}") < user.place_of(
        "letter:e"
    )
    push(user, user.pad, "x", "x", "x")
    user.click("letter:é", "letter:l", "letter:o")
    push(user, user.pad, "y", "lb")
    user.click("letter:b")
    push(user, user.pad, "start", "start")
    assert user.reach(TableScreen).scene.names[0] == "Élo B"


def test_a_name_is_spelled_with_a_mouse(user):
    user.click("play", "name:0", "keyboard:name:0", "letter:ï", "letter:s", "typed", "start")
    assert user.reach(TableScreen).scene.names[0] == "Anaïs"


def test_the_on_screen_keyboard_has_all_of_ascii(user):
    user.click("join", "address", "keyboard:address")
    for key in user.live("letter:"):
        user.click(key, "shift", key)
    user.click("space")
    assert set(user.table._address.text) >= set(map(chr, range(32, 127)))


def test_the_prompts_follow_the_device_in_use(user):
    # No bot, whose pick would start an animation of its own.
    user.start("kind:1:here", "remove:2")
    assert user.table.controller.timeline.busy
    user.press(pygame.K_UP)
    by_keys = user.table.sentence()
    push(user, 7, "up")
    assert (by_keys, user.table.sentence()) == ("Space skips the animation.", "B skips the animation.")
    push(user, 7, "b")
    assert user.top is user.table and not user.table.controller.timeline.busy
