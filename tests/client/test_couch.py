"""One machine: against bots, with friends, and across a closed window."""

from random import Random

import pygame
import pytest

from tablee import games
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.unfinished_games.screen import ContinueScreen
from tests.support.playing_by_clicks import move, play_to_the_result, play_until


def step(user):
    return user.table.controller.update["step"]


def test_a_whole_game_against_bots_by_mouse_alone_and_then_a_rematch(user):
    table = user.start()
    first = table.feed.id
    result = play_to_the_result([user], Random(1))
    assert table.scene.view == table.controller.update["view"]
    assert [sum(part.points[seat] for part in table.scene.score_parts()) for seat in range(3)] == result["scores"]
    assert {"deal", "flip", "place", "fuse", "token", "impact", "harvest"} <= user.heard
    # The mark goes once the record has been fetched and kept.
    user.until(lambda: user.live("replay"))
    assert user.app.profile.bookmarks == []
    user.click("rematch")
    user.until(lambda: isinstance(user.top, TableScreen) and user.top.feed.id != first)
    assert user.my_turn().seat == 1
    assert sum(user.top.feed.info["tally"]) == len(result["winners"])


def test_on_the_couch_no_secret_is_drawn_until_its_owner_has_taken_the_screen(open_window):
    user = open_window(lang="fr")
    table = user.start("kind:1:here")
    curtains = []

    def watch(user):
        scene = table.scene
        assert scene.view["own"] is None
        if "unveil" in user.spots:
            curtains.append(table.controller.curtain)
            assert scene.private_view is None and scene.turn is None
        elif scene.turn:
            picks = any(action.startswith("pick ") for action in scene.turn.legal)
            assert (scene.private_view and scene.private_view["seat"]) == (scene.turn.seat if picks else None)

    play_to_the_result([user], Random(2), watch)
    assert len(curtains) >= 24 and set(curtains) == {0, 1}


@pytest.mark.parametrize("game", games.names())
def test_closing_the_window_loses_nothing_and_ends_its_server(open_window, game):
    user = open_window()
    user.click(f"cover:{game}", "start")
    user.reach(TableScreen)
    play_until([user], Random(3), lambda: step(user) > 20 and user.table.scene.turn)
    # In The White Lotus, bots that are to act wait for the player's order.
    user.until(lambda: game == "lotus" or user.table.scene.view["to_act"] == [0])
    before = user.table.controller.update
    (server,) = user.close()
    assert server.wait(20) == 0
    again = open_window()
    again.click("continue")
    again.reach(TableScreen)
    assert again.my_turn().view == before["view"]
    assert step(again) == before["step"]


@pytest.mark.parametrize(("count", "choice"), [(2, "cover:0"), (6, "resume:0")])
def test_with_several_unfinished_games_continue_lists_them_and_can_delete_one(user, count, choice):
    ids = []
    for _ in range(count):
        ids.append(user.start().feed.id)
        user.click("menu", "leave")
    user.click("continue")
    user.reach(ContinueScreen)
    user.click("delete:0", "answer:1")
    user.until(lambda: len(user.app.profile.bookmarks) == count - 1)
    user.reach(ContinueScreen)
    user.click(choice)
    assert user.reach(TableScreen).feed.id == ids[-2]


def test_a_killed_couch_server_is_started_again_and_play_goes_on(user):
    table = user.start()
    user.my_turn()
    table.link.locator.process.kill()
    user.until(lambda: "give-up" in user.spots)
    user.my_turn()
    move(user, Random(1))
    user.until(lambda: table.scene.view["pick"] == 1)


def test_a_second_window_on_the_same_data_is_another_player_on_the_same_server(open_window):
    one, two = open_window("Ana", "data"), open_window("Bo", "data")
    first, second = one.start(), two.start()
    assert one.app.profile.folder != two.app.profile.folder
    assert (first.link.server, second.link.locator.process) == (second.link.server, None)
    (server,) = one.close()
    two.my_turn()
    move(two, Random(1))
    two.until(lambda: second.scene.view["pick"] == 1)
    assert server.poll() is None
    two.close()
    assert server.wait(20) == 0


def test_resigning_a_game_of_two_gives_it_to_the_other(user):
    table = user.start("remove:2")
    user.my_turn()
    user.press(pygame.K_ESCAPE)
    user.click("resign", "answer:1")
    user.reach(ResultsDialog)
    assert table.controller.result["winners"] == [1]


def test_after_resigning_a_larger_game_one_watches_the_bots_finish_it(user):
    table = user.start()
    user.my_turn()
    user.click("menu", "resign", "answer:1")
    user.until(lambda: table.scene.view["round"] > 0, seconds=1)
    assert table.feed.info["yours"] == [] and table.scene.view["own"] is None
    assert user.app.profile.bookmarks == []


def test_a_resize_in_mid_game_lays_the_table_out_anew(user):
    user.start()
    user.window.resize((1500, 700))
    user.until(lambda: user.app.ui.canvas.surface.size == (1500, 700))
    user.my_turn()
    move(user, Random(1))
    user.until(lambda: user.table.scene.view["pick"] == 1)


def test_the_table_never_says_that_it_waits_for_the_player_who_has_just_moved(user):
    table = user.start()
    user.until(lambda: table.controller.to_act == [0] and not table.controller.timeline.busy)
    user.my_turn()
    table.feed.act = lambda *move: None
    move(user, Random(1))
    user.until(lambda: not table.controller.timeline.busy)
    assert 0 in table.controller.to_act and not table.scene.turn and "Ana" not in table.sentence()
