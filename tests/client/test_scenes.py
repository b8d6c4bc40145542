"""What every game's scene must do, on the stored games and on random ones."""

from pathlib import Path

import msgspec
import pygame
import pytest
from pygame import FRect

from tablee import games, read_record
from tablee_client.games import DESCRIPTORS
from tablee_client.stage.canvas import Canvas
from tablee_client.table.controller import TableController
from tests.support.scenes import RecordFeed, show_table, sit_down
from tests.support.seeded_games import random_record

STORED = sorted((Path(__file__).parents[1] / "conformance").glob("*.json"))


def forbid_other_changes(scene):
    """Fail if the view changes between two calls of `apply` or `show_view`, as it would if an animation wrote to it."""
    left = msgspec.json.encode(scene.view)

    def checked(method):
        def call(*arguments):
            nonlocal left
            assert msgspec.json.encode(scene.view) == left, "the view was changed outside the rules"
            method(*arguments)
            left = msgspec.json.encode(scene.view)

        return call

    scene.apply, scene.show_view = checked(scene.apply), checked(scene.show_view)


def show(user, record, seat, seconds):
    feed = RecordFeed(record, seat)
    show_table(user, feed)
    table = user.table
    forbid_other_changes(table.scene)
    for update in feed.updates:
        feed.deliver(update)
        user.frame(seconds)
        while table.controller.timeline.busy:
            user.frame(seconds)
        assert table.scene.view == update["view"]
    return table


def test_the_client_shows_every_registered_game():
    assert list(DESCRIPTORS) == games.names()


@pytest.mark.parametrize("path", STORED[::5], ids=lambda path: path.stem)
def test_a_game_with_cards_and_maps_from_elsewhere_is_drawn_from_its_data(user, path):
    record = read_record(path)
    record.actions = record.actions[:260]
    assert show(user, record, 0, 0.9).controller.playback.log


@pytest.mark.parametrize("game", games.names())
def test_no_animation_changes_the_view_and_an_event_of_a_later_version_is_passed_over(game):
    for path in [path for path in STORED if path.stem.startswith(game)][:8]:
        feed = RecordFeed(read_record(path), 0)
        controller = TableController(feed, DESCRIPTORS[game].scene, lambda sound: None)
        controller.scene.resize(FRect(0, 52, 1280, 668))
        forbid_other_changes(controller.scene)
        for update in feed.updates:
            feed.deliver(update | {"events": [*update["events"], {"type": "from_the_future"}]})
            controller.take_updates()
            controller.skip()
            assert controller.scene.view == update["view"]


@pytest.mark.parametrize("game", games.names())
@pytest.mark.parametrize(("lang", "seat", "still"), [("en", None, True), ("fr", 1, False)])
def test_a_full_table_fits_the_smallest_window(open_window, game, lang, seat, still):
    user = open_window(lang=lang)
    user.app.change("reduced_motion", still)
    table = show(user, random_record(game, games.get(game).players[-1], 5, most=220), seat, 0.7)
    window = user.app.ui.canvas.box.inflate(2, 2)
    assert [key for key, spot in user.spots.items() if not window.contains(spot.box)] == []
    table.show_rules()
    for page in range(len(table.descriptor.rules)):
        user.click(f"page:{page}")
        assert user.top.shown == page


@pytest.mark.parametrize("game", games.names())
def test_a_couchs_set_up_fits_the_smallest_window_in_french(open_window, game):
    open_window(lang="fr").click(f"cover:{game}", "kind:1:here", "options")
    assert not Canvas.overflows


@pytest.mark.parametrize("size", [(1024, 640), (1152, 720), (1280, 720), (1366, 768)], ids=str)
def test_every_province_is_named_in_full_beside_the_open_drawer(open_window, size):
    user = open_window(size=size)
    table = show(user, random_record("lotus", 6, 5, most=0), 0, 0.7)
    user.click("drawer")
    for province in table.scene.view["provinces"].values():
        province["tile"] = "village"
    user.frame(1)
    assert table.drawer.open and not Canvas.overflows


@pytest.mark.parametrize("game", games.names())
def test_the_open_drawer_leaves_the_instruction_and_every_move_in_sight(open_window, game):
    user = open_window(lang="fr")
    sit_down(user, random_record(game, 2 if game == "fondations" else 3, 5, most=0), 0)
    moves = set(user.live(("card:", "site:", "province:"))) | {key for key in user.spots if key.startswith("project:0")}
    user.click("drawer")
    user.frame(1)
    user.frame(1)
    assert user.app.ui.keep_clear and user.app.ui.keep_clear.right < user.spots["tab:log"].box.left
    assert moves <= user.spots.keys()
    assert all(user.app.ui.canvas.box.inflate(2, 2).contains(spot.box) for spot in user.spots.values())


def test_a_tip_goes_once_it_has_been_read_unless_the_mouse_holds_it(user):
    def pictures():
        for seconds in (1, 20):
            user.app.presenter.wake()
            user.frame(seconds)
            yield user.picture()

    user.app.change("reduced_motion", True)
    user.hover("play")
    assert len(set(pictures())) == 1
    user.press(pygame.K_RIGHT, pygame.K_RIGHT)
    assert len(set(pictures())) == 2
