"""Hosting and joining, on loopback."""

import socket
from random import Random

import pygame
import pytest

from tablee_client.components.dialogs import Message, WaitDialog
from tablee_client.network import request_channel
from tablee_client.screens.join import JoinScreen
from tablee_client.screens.lobby.screen import LobbyScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
from tests.support.host_and_join import host_and_join, join
from tests.support.playing_by_clicks import play_to_the_result
from tests.support.protocol_client import start_table


@pytest.fixture
def listener():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening


def test_two_windows_play_a_whole_game_over_tcp(open_window):
    ana, bo = open_window("Ana"), open_window("Bo")
    host_and_join(ana, [bo], "remove:2")
    result = play_to_the_result([ana, bo], Random(4))
    assert result == bo.table.controller.result
    assert ana.table.scene.names == bo.table.scene.names == ["Ana", "Bo"]
    ana.click("rematch")
    ana.reach(WaitingRoomScreen)
    bo.click("rematch")
    for user in (ana, bo):
        user.until(lambda user=user: isinstance(user.top, TableScreen) and user.top.scene.names == ["Bo", "Ana"])


def test_chat_arrives_as_it_was_typed(open_window):
    ana, bo = open_window("Ana"), open_window("<b>Bo</b>", "Bo")
    host_and_join(ana, [bo], "remove:2")
    bo.click("drawer")
    bo.until(lambda: not bo.table.drawer.busy)
    bo.click("tab:chat")
    bo.type("chat", "<img src='x'> é\x00{n}")
    bo.press(pygame.K_RETURN)
    ana.until(lambda: ana.table.drawer.chat.unread)
    ana.click("drawer")
    ana.frame(1)
    assert [(line["name"], line["text"]) for line in ana.table.feed.chat] == [("<b>Bo</b>", "<img src='x'> é{n}")]
    assert not ana.table.drawer.chat.unread


def test_a_seat_open_to_the_network_hosts_a_lobby_and_can_go_to_a_bot(user):
    user.click("play", "kind:1:open", "start")
    bounds = user.reach(WaitingRoomScreen)
    assert bounds.link.locator.where == "host"
    user.click("start")
    assert user.app.ui.notice == "Every seat must be filled first."
    user.click("bot:1")
    user.until(lambda: user.live("start"))
    user.click("start")
    assert user.reach(TableScreen).feed.info["bots"] == [None, "normal", "normal"]


def test_a_spectator_sees_the_table_and_no_hand(user, server):
    table = start_table([server.join("Bo"), server.join("Cy")])
    join(user, server.port)
    user.click(f"watch:{table}")
    shown = user.reach(TableScreen)
    user.until(lambda: not shown.controller.timeline.busy)
    assert shown.scene.view["own"] is None
    assert shown.sentence() == "Waiting for Bo and Cy…"
    user.click("menu", "leave")
    user.reach(LobbyScreen)


@pytest.mark.parametrize(
    ("typed", "told"),
    [("", "not an address"), ("1.2.3", "not an address"), ("localhost:99999", "from 1 to 65535")],
)
def test_a_wrong_address_gets_a_plain_message(user, typed, told):
    user.click("join")
    user.type("address", typed)
    user.click("connect")
    assert told in user.reach(Message).words
    user.click("answer:0")
    user.reach(JoinScreen)


def test_a_port_where_nobody_listens_gets_a_plain_message(user):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        user.click("join")
        user.type("address", f"127.0.0.1:{reserved.getsockname()[1]}")
        user.press(pygame.K_RETURN)
        assert "No game is hosted" in user.reach(Message).words


def test_a_wait_for_something_silent_can_be_cancelled_and_otherwise_ends_by_itself(user, listener, monkeypatch):
    user.click("join")
    user.type("address", f"127.0.0.1:{listener.getsockname()[1]}")
    user.click("connect")
    user.reach(WaitDialog)
    user.click("cancel")
    user.reach(JoinScreen)
    monkeypatch.setattr(request_channel, "_TICK_SECONDS", 0.02)
    user.click("connect")
    assert "not a Tablée server" in user.reach(Message).words


def test_a_port_in_use_is_named_and_another_offered(user, listener):
    port = user.app.settings.port = listener.getsockname()[1]
    user.click("host", "open")
    assert f"Port {port} is in use" in user.reach(Message).words
    user.click("answer:1")
    assert user.reach(LobbyScreen).link.locator.port != port
