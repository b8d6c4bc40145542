"""Undo and Done, through real servers."""

from random import Random

import pygame

from tablee_client.screens.table.screen import TableScreen
from tests.support.host_and_join import host_and_join
from tests.support.playing_by_clicks import move, play_until


def step(user):
    return user.table.controller.update["step"]


def test_a_fondations_turn_is_taken_back_one_move_at_a_time_and_the_other_screen_follows(open_window):
    ana, bo = open_window("Ana"), open_window("Bo")
    host_and_join(ana, [bo], "game:fondations")
    play_until([ana, bo], Random(1), lambda: step(ana) == 2)
    start = ana.my_turn().view
    ana.click(ana.live("corner:")[0])
    ana.my_turn()
    ana.click(ana.live("corner:")[0])
    routes = ana.table.scene.selection.piece.routes
    ana.click("corner:" + next(place for place, route in routes.items() if len(route) == 2))
    ana.until(lambda: step(bo) == 5)
    for left in (3, 2):
        ana.until(lambda: ana.live("undo"))
        ana.press(pygame.K_z)
        ana.until(lambda left=left: step(bo) == step(ana) == left)
    assert ana.my_turn().view == start
    ana.until(lambda: bo.table.scene.view == start | {"seat": 1})
    ana.click("undo")
    assert ana.app.ui.notice == "There is nothing that you can take back."


def test_against_bots_a_placement_is_held_back_until_done_and_can_be_made_again(user):
    table = user.start()
    controller = table.controller
    play_until([user], Random(1), lambda: controller.awaits_done)
    user.until(lambda: controller.update["view"]["to_act"] == [0] and not controller.timeline.busy)
    sent = controller.update["view"]["players"][0]
    assert table.scene.view["players"][0] != sent
    user.click("undo")
    user.my_turn()
    assert table.scene.view["players"][0] == sent
    play_until([user], Random(2), lambda: controller.awaits_done)
    before = step(user)
    user.until(lambda: not controller.timeline.busy)
    assert step(user) == before
    shown = table.scene.view["players"][0]
    user.click("done")
    after = user.my_turn().view
    assert after["pick"] == 1
    assert [after["players"][0][part] for part in ("city", "projects")] == [shown["city"], shown["projects"]]


def test_a_setting_sends_placements_at_once(user):
    user.app.change("wait_for_done", False)
    table = user.start()

    def watch(user):
        assert "done" not in user.spots

    play_until([user], Random(1), lambda: table.scene.view["round"] == 2, watch)


def test_on_the_couch_a_pick_is_taken_back_only_behind_its_owners_curtain(user):
    user.click("play", "kind:1:here", "start")
    table = user.reach(TableScreen)
    user.click("unveil")
    user.my_turn()
    move(user, Random(1))
    user.until(lambda: table.controller.curtain == 1 and user.live("undo"))
    user.click("undo")
    user.frame(1)
    assert table.controller.curtain == 0 and table.controller.update["view"]["players"][0]["picked"]
    user.click("unveil")
    turn = user.my_turn()
    assert turn.seat == 0 and turn.legal[0].startswith("pick ")
    assert table.scene.private_view["seat"] == 0
