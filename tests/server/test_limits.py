"""Past each limit comes a refusal, and another table plays on."""

import json
from contextlib import suppress

import pytest
from msgspec import to_builtins

from tablee.protocol import limits
from tests.support.protocol_client import start_table
from tests.support.seeded_games import random_record

RECORD = to_builtins(random_record("mu", 2, 1, most=5))


@pytest.fixture
def eve(harness):
    table, ana, _ = harness.seated("Ana", "Bo")
    ana.drain()
    yield harness.connect("127.0.0.2").hello("Eve")
    assert ana.drain() == [] and ana.act(table, 0)["step"] == 1


def test_nesting(eve):
    assert eve.ask("ping", x=json.loads("[" * 31 + "]" * 31))["type"] == "pong"
    assert eve.refused("ping", x=json.loads("[" * 32 + "]" * 32)) == "too_deep"
    eve.harness.server.received(eve.server_side, b"[" * 500_000)
    assert eve.read()["code"] == "too_deep"


def test_message_rate(eve):
    for _ in range(3 * limits.MESSAGE_RATE[0]):
        eve.send({"type": "ping"})
    eve.harness.reactor.advance(0)
    assert eve.disconnected


def test_chat_rate(eve):
    assert [eve.ask("say", text="hi").get("code") for _ in range(31)] == [None] * 30 + ["too_fast"]
    eve.harness.wait(1)
    eve.ok("say", text="hi")


def test_text(eve):
    table = eve.ok("create", game="mu", players=2, password="x" * 200)["table"]
    for kind, field, most in (("sit", "name", 64), ("say", "text", 500), ("watch", "password", 200)):
        eve.ok(kind, table=table, seat=0, **{field: "é" * most})
        assert eve.refused(kind, table=table, seat=0, **{field: "é" * (most + 1)}) == "bad_message"


def test_connections_in_all(eve):
    harness = eve.harness
    clients = [harness.connect(f"127.0.1.{number % 100}") for number in range(limits.CONNECTIONS - 3)]
    assert clients[-1].ask("ping")["type"] == "pong"
    assert harness.connect().read()["code"] == "too_many_connections"


def test_tables_for_each_player(eve):
    tables = [eve.ok("create", game="fondations", players=2)["table"] for _ in range(100)]
    other = eve.harness.join("Cy").ok("create", game="mu", players=2)["table"]
    assert eve.refused("create", game="mu", players=2) == eve.refused("sit", table=other, seat=0) == "too_many_tables"
    eve.ok("close", table=tables[0])
    eve.ok("sit", table=other, seat=0)


def test_the_size_of_a_record(eve):
    assert eve.refused("create", record=RECORD | {"actions": [[0, "pass"]] * 10_001}) == "record_too_large"
    assert eve.refused("create", record=RECORD | {"setup": {"x": "x" * limits.SETUP_BYTES}}) == "record_too_large"


def test_a_client_that_reads_late_gets_every_reply_whole_and_in_order(server):
    ana = server.join("Ana")
    ids = [str(number) * size for number in range(10) for size in (900_000, 1)]
    for _ in range(2):
        for id in ids:
            ana.send({"type": "ping", "id": id})
        assert [ana.read()["id"] == id for id in ids] == [True] * len(ids)


def test_a_long_line_and_a_client_that_stops_reading_are_cut_off(server):
    ana, bo, eve, mute = map(server.join, ("Ana", "Bo", "Eve", "Mute"))
    table = start_table([ana, bo])
    eve.socket.sendall(b"x" * (limits.LINE_BYTES + 2))
    assert eve.read()["code"] == "line_too_long"
    mute.ok("watch", table=table)
    ana.expect("table", watchers=[{"person": mute.person, "name": "Mute"}])
    with suppress(ConnectionError):
        for _ in range(80):
            mute.send({"type": "ping", "id": "x" * 1_000_000})
    ana.expect("table", watchers=[])
    assert ana.act(table, 0)["step"] == 1
