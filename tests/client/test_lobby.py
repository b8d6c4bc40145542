"""A LAN evening, on loopback: passwords, options, absences and restarts."""

import json
import os
import socket
import sys
import threading
from random import Random

import pygame
import pytest

from tablee_client.components.dialogs import Message, PasswordPrompt
from tablee_client.screens.lobby.screen import LobbyScreen
from tablee_client.screens.quit_warning import QuitWarning
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
from tests.support.host_and_join import host_and_join, join
from tests.support.playing_by_clicks import move, play_to_the_result, play_until
from tests.support.server_process import ServerProcess

pytestmark = pytest.mark.slow


def step(user):
    return user.table.controller.update["step"]


def play_on(ana, bo, steps):
    """Play at least so many more actions, and return the step at which both windows then rest."""
    goal = step(ana) + steps
    play_until([ana, bo], Random(1), lambda: step(ana) >= goal)
    ana.until(lambda: step(ana) == step(bo) and not ana.table.controller.behind and not bo.table.controller.behind)
    return step(ana)


def answer(user, password):
    user.reach(PasswordPrompt)
    user.type("text", password)
    user.press(pygame.K_RETURN)


def test_five_players_on_four_windows_play_a_whole_game(open_window):
    ana, *guests = users = [open_window(name) for name in ("Ana", "Bo", "Cy", "Di")]
    for user in users:
        user.app.settings.speed = 8
    host_and_join(ana, guests, "add", "add", "kind:1:here")
    assert [user.table.feed.info["yours"] for user in users] == [[0, 1], [2], [3], [4]]
    result = play_to_the_result(users, Random(1))
    assert all(user.table.controller.result == result for user in users)


def test_in_an_empty_lobby_a_box_lid_sets_a_table_of_its_game(user, server):
    join(user, server.port)
    user.reach(LobbyScreen)
    user.click("cover:lotus", "start")
    user.reach(WaitingRoomScreen)
    assert [table.info["game"] for table in user.top.link.tables.values()] == ["lotus"]


def test_a_couch_that_joins_takes_a_second_seat_under_another_name(user, server):
    table = server.join("Bo").ok("create", game="mu", players=3)["table"]
    join(user, server.port)
    user.click(f"sit:{table}", "sit:2")
    user.type("text", " Zoé ")
    user.press(pygame.K_RETURN)
    info = user.until(lambda: len(user.table.remote.info["yours"]) == 2 and user.table.remote.info)
    assert info["seats"] == ["Ana", None, "Zoé"]


def test_a_lobby_and_a_table_each_ask_for_their_password(open_window):
    ana, bo = open_window("Ana"), open_window("Bo")
    ana.click("host")
    ana.type("password", "sésame")
    ana.click("open", "new", "remove:2", "options", "timer:60")
    ana.type("password", "table")
    ana.click("close", "start")
    port = ana.reach(WaitingRoomScreen).link.locator.port
    bo.click("join")
    bo.type("address", f" tcp://localhost : {port} ")
    bo.click("connect")
    answer(bo, "Sésame")
    assert "Wrong password" in bo.reach(PasswordPrompt).words
    answer(bo, "sésame")
    bo.click(bo.until(lambda: bo.live("sit:"))[0])
    answer(bo, "table")
    assert bo.reach(WaitingRoomScreen).remote.info["options"] == {"timer": 60}
    ana.until(lambda: ana.live("start"))
    ana.click("start")
    assert 50 < bo.reach(TableScreen).feed.clocks[1] <= 60
    assert bo.app.profile.recent == [f"localhost:{port}"]


def test_a_hosted_lobby_keeps_its_password_when_continue_starts_it_again(open_window):
    ana = open_window("Ana")
    ana.click("host")
    ana.type("password", "sésame")
    ana.click("open", "new", "kind:1:bot", "kind:2:bot", "start")
    ana.reach(TableScreen)
    ana.close()[-1].wait(20)
    again, bo = open_window("Ana"), open_window("Bo")
    again.click("continue")
    port = again.reach(TableScreen).link.locator.port
    bo.click("join")
    bo.type("address", f"127.0.0.1:{port}")
    bo.click("connect")
    bo.reach(PasswordPrompt)


def test_the_lobby_lists_people_live_and_carries_their_chat(user, server):
    lobby = join(user, server.port)
    bo = server.join("Bo")
    user.until(lambda: lobby.link.listing and len(lobby.link.listing["people"]) == 2)
    bo.ok("list", follow=True)
    user.type("chat", "Qui joue ?")
    user.press(pygame.K_RETURN)
    user.until(lambda: lobby.link.conversation.lines)
    assert bo.expect("said")["text"] == lobby.link.conversation.lines[0]["text"] == "Qui joue ?"


def test_a_server_of_another_protocol_gets_its_own_message(user):
    def serve(listener):
        connection, _ = listener.accept()
        with connection, connection.makefile("rb") as lines:
            connection.sendall(b'{"type": "server", "id": "x"}\n')
            refusal = {"type": "error", "id": json.loads(lines.readline())["id"], "code": "protocol", "message": "2"}
            connection.sendall(json.dumps(refusal).encode() + b"\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, args=(listener,), daemon=True).start()
        user.click("join")
        user.type("address", f"127.0.0.1:{listener.getsockname()[1]}")
        user.click("connect")
        assert "another version" in user.reach(Message).words


def test_either_side_can_restart_and_the_game_goes_on(open_window):
    ana, bo = open_window("Ana"), open_window("Bo")
    host_and_join(ana, [bo], "remove:2")
    reached = play_on(ana, bo, 3)
    port = ana.table.link.locator.port
    ana.close()[-1].wait(20)
    bo.others = []
    bo.until(lambda: "give-up" in bo.spots)
    ana = open_window("Ana")
    ana.app.settings.port = port
    ana.click("continue")
    ana.reach(TableScreen)
    assert step(ana) == reached
    reached = play_on(ana, bo, 2)
    bo.close()
    ana.others = []
    ana.until(lambda: ana.table.feed.info["away"] == [1])
    bo = open_window("Bo")
    bo.click("continue")
    bo.reach(TableScreen)
    assert step(bo) == reached
    assert play_on(ana, bo, 2) >= 7


def test_a_host_who_quits_is_warned_and_may_leave_the_server_running(open_window):
    ana, bo = open_window("Ana"), open_window("Bo")
    host_and_join(ana, [bo], "remove:2")
    ana.until(lambda: len(ana.table.link.listing["people"]) == 2)
    ana.post(pygame.QUIT)
    assert "1 other player" in ana.reach(QuitWarning).words
    ana.click("answer:2")
    ana.until(lambda: not ana.app.running)
    (server,) = ana.close()
    bo.until(lambda: bo.table.feed.info["away"] == [0])
    bo.my_turn()
    move(bo, Random(1))
    bo.until(lambda: step(bo) == 1)
    assert server.poll() is None
    bo.close()
    again = open_window("Ana")
    again.click("continue")
    again.reach(TableScreen)
    assert step(again) == 1
    again.close()
    assert server.wait(20) == 0


def test_a_stand_in_is_offered_for_someone_who_has_gone_and_their_seat_can_be_given_to_a_spectator(
    open_window, tmp_path
):
    # A minute's absence is shortened to a second.
    (tmp_path / "sitecustomize.py").write_text("from tablee.protocol import limits\nlimits.AWAY_SECONDS = 1\n")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    with ServerProcess(tmp_path / "store", PYTHONPATH=path) as server:
        ana, cy, bo = open_window("Ana"), open_window("Cy"), server.join("Bo")
        join(ana, server.port)
        ana.click("new", "remove:2", "start")
        table = ana.reach(WaitingRoomScreen).remote.id
        ana.until(lambda: ana.table.remote.info["yours"])
        bo.ok("sit", table=table, seat=1)
        ana.until(lambda: ana.live("start"))
        ana.click("start")
        ana.reach(TableScreen)
        bo.close()
        ana.until(lambda: "stand-in" in ana.spots)
        assert step(ana) == 0
        ana.click("stand-in")
        ana.until(lambda: step(ana) == 1)
        join(cy, server.port)
        cy.click(f"watch:{table}")
        assert cy.reach(TableScreen).scene.view["own"] is None
        ana.click("menu", "seats", "give:1", "close", "resume")
        ana.my_turn()
        move(ana, Random(1))
        cy.others = [ana]
        assert cy.my_turn().seat == 1
        assert cy.table.scene.view["own"]["hand"] and cy.table.scene.names == ["Ana", "Cy"]
