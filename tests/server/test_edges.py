"""The protocol's promises at their edges: speed, ids, line lengths and refusals that change nothing."""

import json
import os
import socket
import sys

import pytest
from msgspec import to_builtins

from tablee.protocol import limits
from tests.support.commands import assert_one_line_error, run
from tests.support.protocol_client import start_table
from tests.support.seeded_games import random_record

RECORD = to_builtins(random_record("mu", 2, 1, most=5))


def flood(client, count):
    for _ in range(count):
        client.send({"type": "ping"})


def test_costly_requests_that_await_each_reply_are_never_refused_for_speed(harness):
    ana = harness.join("Ana")
    for _ in range(60):
        ana.ok("create", record=RECORD)
    flood(ana, 3)
    assert [ana.read()["type"] for _ in range(3)] == ["pong"] * 3


def test_each_seat_of_one_connection_counts_as_its_own_sender(harness):
    couch = harness.join("Ana")
    table = start_table([couch] * 3)
    updates = [couch.latest(table, seat) for seat in range(3)]
    flood(couch, limits.MESSAGE_RATE[0] + 1)
    for seat in (0, 1, 2, 2):
        move = {"table": table, "seat": seat, "ask": updates[seat]["ask"], "action": updates[seat]["legal"][0]}
        couch.send({"type": "act", "id": seat, **move})
    harness.reactor.advance(0)
    assert [reply.get("code", reply["type"]) for reply in couch.inbox if "id" in reply] == ["update"] * 3 + ["too_fast"]


def test_a_flood_is_refused_and_then_dropped(harness):
    ana, burst = harness.join("Ana"), limits.MESSAGE_RATE[0]
    flood(ana, 3 * burst)
    harness.reactor.advance(0)
    assert [reply["type"] for reply in ana.inbox].count("pong") == burst + 1
    assert ana.inbox[-1]["code"] == "too_fast" and ana.disconnected


@pytest.mark.parametrize(
    "value", [rb'"\ud800"', b'"\xe9"', b"NaN", b"1e999", b"[" * 40 + b"]" * 40], ids=lambda value: ascii(value[:8])
)
def test_a_line_that_cannot_be_read_still_gets_its_id_back(harness, value):
    ana = harness.connect()
    harness.server.received(ana.server_side, b'{"type": "ping", "x": ' + value + b', "id": 7}')
    reply = ana.read()
    assert (reply["type"], reply["id"]) == ("error", 7)


def test_no_reply_is_longer_than_a_line(server):
    ana = server.join("Ana")
    table = start_table([ana, ana])
    ana.drain()
    for request, kind in (
        ({"type": "create", "record": RECORD | {"ended": {"reason": "\x7f" * 900_000, "seat": 0}}}, "error"),
        ({"type": "record", "table": table, "id": "x" * (limits.LINE_BYTES - 100)}, "record"),
    ):
        ana.socket.sendall(json.dumps(request, ensure_ascii=False).encode() + b"\n")
        line = ana.file.readline()
        assert len(line) <= limits.LINE_BYTES
        assert json.loads(line)["type"] == kind


def test_a_client_that_has_finished_sending_still_gets_its_replies(server):
    ana, bo = server.join("Ana"), server.join("Bo")
    table = start_table([ana, bo])
    ana.drain()
    ana.send({"type": "ping"})
    ana.socket.shutdown(socket.SHUT_WR)
    assert json.loads(ana.file.read()) == {"type": "pong"}
    assert bo.expect("table", away=[0])["table"] == table


def test_only_a_move_that_is_accepted_brings_back_a_player_who_left(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = start_table([ana, bo])
    update = ana.latest(table, 0)
    seat = {"table": table, "seat": 0, "ask": update["ask"]}
    ana.ok("leave", table=table)
    bo.drain()
    assert ana.refused("act", **seat, action="pass") == "illegal_action"
    assert ana.refused("act", **seat | {"ask": "old"}, action="pass") == "stale_ask"
    assert ana.refused("undo", **seat) == "cannot_undo"
    assert bo.drain() == []
    assert ana.ok("act", **seat, action=update["legal"][0])["step"] == 1
    assert bo.expect("table")["away"] == []


def test_an_undo_lowers_the_step_and_brings_no_old_ask_back(harness):
    ana, bo, cy = harness.join("Ana"), harness.join("Bo"), harness.join("Cy")
    table = start_table([ana, bo, cy])
    asks, bos_ask = [ana.latest(table, 0)["ask"]], bo.latest(table, 1)["ask"]
    for _ in range(2):
        asks.append(ana.act(table, 0)["ask"])
        undone = ana.ok("undo", table=table, seat=0, ask=asks[-1])
        assert (undone["step"], undone["reset"]) == (0, True)
        asks.append(undone["ask"])
    assert len(set(asks)) == len(asks)
    assert bo.latest(table, 1)["ask"] == bos_ask
    harness.restart()
    assert harness.join("Ana", ana.token).latest(table, 0)["ask"] == asks[-1]


def test_the_table_is_told_when_its_record_is_read_during_the_game(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = start_table([ana, ana])
    assert not bo.ok("watch", table=table)["record_seen"]
    assert bo.refused("record", table=table) == "record_secret"
    assert ana.ok("record", table=table)["type"] == "record"
    assert [message["record_seen"] for message in bo.drain()] == [True]


def test_one_address_holds_200_connections(harness):
    clients = [harness.connect() for _ in range(201)]
    assert clients[199].ask("ping")["type"] == "pong"
    assert clients[200].read()["code"] == "too_many_connections"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses home folders, and its environment is text")
def test_a_home_folder_or_password_that_makes_no_sense_ends_in_one_line(tmp_path):
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", "~no-such-user/store"), "home folder")
    long = os.environ | {"TABLEE_PASSWORD": "x" * 201}
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", tmp_path, env=long), "at most 200")
    latin = os.environ | {"TABLEE_PASSWORD": "caf\udce9"}
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", tmp_path, env=latin), "TABLEE_PASSWORD")
