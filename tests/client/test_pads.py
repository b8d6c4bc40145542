"""Several gamepads on one couch."""

import ctypes
from pathlib import Path
from random import Random

import pygame
import pytest

from tablee_client.screens.table.screen import TableScreen
from tablee_client.stage.gamepads import PadPress, Pads
from tablee_client.table.blind_entry import PAD_BUTTONS
from tests.support.devices import PadUser, push
from tests.support.playing_by_clicks import play_until
from tests.support.scenes import sit_down
from tests.support.seeded_games import random_record

FIRST, SECOND, THIRD = PadUser.pad, 101, 102


@pytest.fixture
def couch(open_window):
    return open_window(kind=PadUser)


def sit(user, game, *pads, way=None):
    user.click(f"cover:{game}")
    for pad in pads:
        push(user, pad, "a")
    user.click(*[f"sharing:{way}"] * bool(way))
    push(user, FIRST, "start")
    return user.reach(TableScreen)


def unplug(user, pad):
    user.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
    user.frame()


def test_a_button_takes_a_seat_and_back_gives_it_up(couch):
    couch.click("cover:lotus")
    push(couch, SECOND, "a", "b")
    push(couch, THIRD, "a")
    push(couch, FIRST, "start")
    table = couch.reach(TableScreen)
    couch.frame()
    assert table.feed.info["yours"] == [0, 1] and table.controller.entries.pads == {0: 1, 1: 3}


def test_open_hands_of_projects_are_large_and_stay_put_when_a_seat_seals(couch):
    table = sit(couch, "mu", SECOND, THIRD, way="blind")
    couch.until(lambda: len(table.scene.entries) == 3)
    couch.frame()
    places = {key: spot.box for key, spot in couch.spots.items() if key.startswith("card:")}
    assert len(places) == 12 and min(box.w for box in places.values()) > 160
    if table.scene.entries[0].practice:
        push(couch, FIRST, "lb")
    push(couch, FIRST, "left", "up", "a")
    couch.until(lambda: len(table.scene.entries) == 2)
    couch.frame()
    left = {key: spot.box for key, spot in couch.spots.items() if key.startswith("card:")}
    assert len(left) == 8 and all(places[key] == box for key, box in left.items())


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_open_hands_of_buildings_can_be_read_with_any_number_of_pads(couch, players):
    record = random_record("mu", players, 1, most=3 * players)
    couch.app.settings.sharing = {"mu": "blind"}
    for seat, name in enumerate(record.players):
        push(couch, FIRST + seat, "up")
        couch.app.ui.pads.holders[seat + 1] = name
    sit_down(couch, record, *range(players))
    assert couch.table.scene.view["round"] == 1
    places = [spot.box for key, spot in couch.spots.items() if key.startswith("card:")]
    assert len(places) == 4 * players and min(box.w for box in places) > 60
    assert all(len(box.collidelistall(places)) == 1 for box in places)


def test_a_pad_cannot_move_for_another_seat_unless_that_seats_pad_is_unplugged(couch):
    table = sit(couch, "fondations", SECOND)
    assert couch.my_turn().seat == 0
    push(couch, SECOND, "right", "a", "a")
    assert couch.app.ui.notice == "It is Ana’s turn." and table.controller.update["step"] == 0
    unplug(couch, FIRST)
    assert "Pad 1 is unplugged" in couch.app.ui.notice
    couch.pad = SECOND
    couch.click(couch.live("site:")[0])
    couch.until(lambda: table.controller.update["step"] == 1)
    # It comes back as a new device, and finds its seat.
    push(couch, THIRD, "up")
    assert table.controller.entries.pads == {0: 1, 1: 2}


def test_a_pad_that_comes_late_is_asked_whose_it_is(couch):
    couch.click("cover:fondations", "kind:1:here", "start")
    table = couch.reach(TableScreen)
    push(couch, SECOND, "a")
    assert couch.live("holder:") == ["holder:1"]
    push(couch, SECOND, "a")
    assert couch.top is table and table.controller.entries.pads == {0: 1, 1: 2}


def test_in_mu_every_pad_picks_at_the_same_time(couch):
    table = sit(couch, "mu", SECOND, way="blind")
    couch.until(lambda: len(table.scene.entries) == 2)
    first = table.scene.view["pick"]
    hands = [table.feed.latest[seat]["view"]["own"]["hand"] for seat in (0, 1)]
    for pad in (FIRST, SECOND):
        push(couch, pad, "lb")
    for pad, button in ((SECOND, "right"), (FIRST, "left"), (SECOND, "up"), (SECOND, "a"), (FIRST, "down")):
        push(couch, pad, button)
    couch.until(lambda: table.feed.latest[1]["view"]["own"]["play"])
    assert table.feed.latest[1]["view"]["own"]["play"] == hands[1][2]
    push(couch, FIRST, "a")
    couch.until(lambda: table.feed.latest[0]["view"]["pick"] > first)
    held = [[project["id"] for project in player["projects"]] for player in table.feed.latest[0]["view"]["players"]]
    assert (held[0][-1], held[1][-1]) == (hands[0][0], hands[1][2]) and "curtain" not in couch.heard


def test_in_the_white_lotus_pads_strike_at_the_same_time_and_show_nothing(couch):
    couch.click("cover:lotus")
    for pad in (SECOND, THIRD):
        push(couch, pad, "a")
    couch.click(*couch.live("remove:3"), "start")
    table, rng, pads = couch.reach(TableScreen), Random(1), (FIRST, SECOND, THIRD)

    def own_pad(user):
        user.pad = pads[table.controller.seat]

    play_until([couch], rng, lambda: table.scene.view["phase"] == "strike", own_pad)
    entries = couch.until(lambda: len(table.scene.entries) > 1 and table.scene.entries)
    targets = {seat: max(entry.choices()) for seat, entry in entries.items()}
    for seat in targets:
        push(couch, pads[seat], "lb")
    for seat, target in targets.items():
        push(couch, pads[seat], *[PAD_BUTTONS[target - 1]] * (len(targets) > 2))
    couch.app.settings.reduced_motion = True
    couch.frame(2)
    before = couch.picture()
    for seat in targets:
        push(couch, pads[seat], *["up"] * (seat + 1))
    assert couch.picture() == before
    for seat in reversed(targets):
        couch.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pads[seat], button=pygame.CONTROLLER_BUTTON_A)
    orders = couch.until(lambda: table.controller.update["view"]["last_vote"])["orders"]
    assert {order["seat"]: (order["target"], order["amount"]) for order in orders} == {
        seat: (target - 1, 2 * seat + 2) for seat, target in targets.items()
    }
    assert "curtain" not in couch.heard


def test_a_stick_presses_once_however_it_trembles_and_repeats_while_it_is_held(user):
    pads = Pads()

    def tilt(value, axis=pygame.CONTROLLER_AXIS_LEFTX):
        return pads.take(pygame.Event(pygame.CONTROLLERAXISMOTION, instance_id=5, axis=axis, value=value))

    assert [tilt(value) for value in (9000, 21000, 19000, 22000)] == [None, PadPress(1, "right"), None, None]
    assert tilt(25000, pygame.CONTROLLER_AXIS_LEFTY) is None
    assert (pads.repeats(0.3), pads.repeats(0.2)) == ([], [PadPress(1, "right", repeated=True)])
    tilt(0)
    assert pads.repeats(1) == []


def test_a_device_that_sdl_finds_can_be_plugged_in_used_and_unplugged(user):
    libraries = sorted(Path(pygame.__file__).parent.parent.glob("pygame_ce.libs/libSDL2-*"))
    if not libraries:
        pytest.skip("this pygame does not carry its SDL where the Linux wheel does")
    sdl = ctypes.CDLL(str(libraries[0]))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    # The window of a test is never in front.
    sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
    before = user.app.ui.pads.plugged
    index = sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)
    user.until(lambda: len(user.app.ui.pads.plugged) > len(before))
    stick = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    for down in (1, 0):
        sdl.SDL_JoystickSetVirtualButton(stick, pygame.CONTROLLER_BUTTON_A, down)
        user.frame()
    user.until(lambda: "start" in user.spots)
    sdl.SDL_JoystickClose(stick)
    sdl.SDL_JoystickDetachVirtual(index)
    user.until(lambda: user.app.ui.pads.plugged == before)


def test_a_pad_brings_its_players_name_to_the_next_table(couch):
    couch.click("cover:fondations")
    push(couch, SECOND, "a")
    couch.click("name:1", "letter:z", "typed", "start")
    couch.reach(TableScreen)
    couch.click("menu", "leave")
    assert sit(couch, "lotus", SECOND).scene.names[:2] == ["Ana", "Z"]
