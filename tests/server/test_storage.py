"""A disk that is full or failing, and tables that are damaged."""

import sqlite3
import sys
from contextlib import contextmanager
from random import Random
from unittest import mock

import pytest

from tests.support.commands import assert_one_line_error, run
from tests.support.protocol_client import play_out, start_table


@contextmanager
def failing_commits(harness):
    def commit():
        if harness.store._db.in_transaction:
            raise sqlite3.OperationalError("disk I/O error")

    with mock.patch.object(harness.store, "commit", commit):
        yield


def move(client, table, seat):
    update = client.latest(table, seat)
    return {"table": table, "seat": seat, "ask": update["ask"], "action": update["legal"][0]}


def test_a_full_store_refuses_and_play_goes_on_when_there_is_space(harness):
    ana = harness.join("Ana")
    tables = [start_table([ana] * 5) for _ in range(4)]
    harness.sql("PRAGMA max_page_count = 1")

    def play_until_refused():
        for table in tables:
            while seats := [seat for seat in range(5) if ana.latest(table, seat)["legal"]]:
                request = move(ana, table, seats[0])
                if (reply := ana.ask("act", **request))["type"] == "error":
                    return request, reply
        raise AssertionError("the store never filled")

    request, reply = play_until_refused()
    table, before = request["table"], ana.updates[request["table"], 0]["step"]
    assert reply["code"] == "storage" and ana.drain() == []
    assert ana.refused("create", game="mu", players=2) == "storage"
    harness.sql("PRAGMA max_page_count = 100000")
    assert ana.ok("act", **request)["step"] == before + 1
    harness.restart()
    assert harness.join("Ana", ana.token).latest(table, 0)["step"] == before + 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits the files of a running process")
def test_a_disk_that_takes_no_write_acknowledges_nothing(server):
    import resource

    ana, bo = server.join("Ana"), server.join("Bo")
    table = start_table([ana, bo])
    request = move(ana, table, 0)
    bo.drain()
    _, hard = usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, hard))
    assert [ana.refused("act", **request) for _ in range(2)] == ["storage"] * 2
    assert bo.drain() == []
    bo = server.join("Bo", bo.token)
    assert bo.latest(table, 1)["step"] == 0
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert ana.ok("act", **request)["step"] == 1
    assert play_out(table, [ana, bo], Random(1))


def test_a_request_that_is_not_stored_changes_nobodys_presence(harness):
    ana, bo, cy = map(harness.join, ("Ana", "Bo", "Cy"))
    table = ana.ok("create", game="mu", players=3)["table"]
    bo.ok("sit", table=table, seat=1)
    before = ana.ok("resume", table=table)
    with failing_commits(harness):
        assert bo.refused("leave", table=table) == "storage"
        assert cy.refused("sit", table=table, seat=2) == "storage"
        assert ana.refused("close", table=table) == "storage"
        assert harness.admin("ban", player="Bo")["code"] == "storage"
        assert harness.connect().refused("hello", protocol=1, name="Robert", token=bo.token) == "storage"
        assert harness.connect().refused("hello", protocol=1, name="Di") == "storage"
    assert ana.ok("resume", table=table) | {"id": 0} == before | {"id": 0}
    assert not bo.disconnected and len(bo.ok("list")["people"]) == 3


def test_a_message_that_shares_a_failed_commit_still_arrives(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    ana.ok("list", follow=True)
    request = move(ana, table, 0)
    with failing_commits(harness):
        harness.server.disconnected(bo.server_side)
        harness.server._tick()
        ana.send({"type": "act", **request})
        received = {message["type"]: message for message in ana.drain()}
    assert (received["error"]["code"], received["table"]["away"], len(received["tables"]["people"])) == (
        "storage",
        [1],
        1,
    )


def test_a_bot_whose_action_was_refused_plays_once_the_store_works(harness):
    ana = harness.join("Ana")
    table = start_table([ana, "random"])
    with failing_commits(harness):
        harness.await_bot_answer()
    assert ana.latest(table, 0)["step"] == 0
    harness.wait(1)
    assert ana.expect("update")["step"] == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET header = '{' WHERE id = ?",
        "UPDATE tables SET header = CAST(x'ff' AS TEXT) WHERE id = ?",
        "UPDATE tables SET header = replace(header, '\"mu\"', '\"go\"') WHERE id = ?",
        "UPDATE tables SET setup = '{}' WHERE id = ?",
        "UPDATE actions SET action = 'nonsense' WHERE table_id = ?",
        "UPDATE actions SET seat = 'x' WHERE table_id = ?",
        "INSERT INTO talk (table_id, line) VALUES (?, '[]')",
    ],
)
def test_one_unreadable_table_stops_no_other(harness, damage):
    ana = harness.join("Ana")
    bad, good = start_table([ana, ana]), start_table([ana, ana])
    ana.act(bad, 0)
    harness.sql(damage, bad)
    harness.restart()
    ana = harness.join("Ana", ana.token)
    assert [(error["code"], error["table"]) for error in ana.received("error")] == [("unreadable_table", bad)]
    assert ana.act(good, 0)["step"] == 1
    assert good in [each["table"] for each in ana.ok("list")["tables"]]
    assert len(harness.admin("list")["tables"]) == 2
    assert harness.admin("close", table=bad)["type"] == "done"
    assert harness.join("Ana", ana.token).received("error") == []


def test_a_second_server_on_a_store_is_refused(harness):
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", harness.folder), "already using the store")
