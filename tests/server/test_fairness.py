"""One client's work never comes before everyone else's. The benchmark `stalls` measures the waits."""

import itertools
from contextlib import suppress

import pytest

from tablee.games.lotus.state import LotusState
from tablee.protocol import limits
from tablee_server.bots.job_queue import Job, JobQueue
from tablee_server.clients import scheduler
from tablee_server.tables import slices
from tests.support.large_records import lotus_in_a_row, mu_with_a_long_name
from tests.support.protocol_client import start_table

LONG = lotus_in_a_row(60, 6)


@pytest.fixture
def busy(harness, monkeypatch):
    """Each look at the clock takes a millisecond. Gives the order in which clients are written to."""
    ticks, written = itertools.count(), []
    for module in (scheduler, slices):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks) / 1000)
    harness.server.context.scheduler.batch_seconds = scheduler.BATCH_SECONDS
    write = type(harness.connect()).write
    monkeypatch.setattr(type(harness.clients[0]), "write", lambda self, data: (written.append(self), write(self, data)))
    return written


def play_from(client, record):
    table = client.ok("create", record=record)["table"]
    for seat in range(len(record["players"])):
        client.ok("sit", table=table, seat=seat)
    client.ok("start", table=table)
    return table


def test_a_ping_is_answered_while_a_long_record_is_replayed(harness, busy):
    eve, ana = harness.join("Eve"), harness.join("Ana")
    busy.clear()
    eve.send({"type": "create", "record": LONG, "id": "first"})
    eve.send({"type": "ping", "id": "second"})
    ana.ask("ping")
    assert busy[0] is ana
    assert [reply["id"] for reply in eve.inbox] == ["first", "second"]


def test_a_ping_is_answered_while_stored_tables_are_loaded(harness, request):
    eve = harness.join("Eve")
    tables = [play_from(eve, LONG) for _ in range(2)]
    harness.restart()
    busy, ana, back = request.getfixturevalue("busy"), harness.join("Ana"), harness.connect()
    busy.clear()
    back.send({"type": "hello", "protocol": 1, "name": "Eve", "token": eve.token})
    ana.ask("ping")
    assert busy.index(ana) <= 1
    assert [info["table"] for info in back.received("table")] == tables[::-1]


def test_a_move_goes_before_a_crowd_that_came_first(harness, busy):
    table, ana, _ = harness.seated("Ana", "Bo")
    update, crowd = ana.latest(table, 0), [harness.join("Eve") for _ in range(100)]
    busy.clear()
    for each in crowd:
        each.send({"type": "list"})
    ana.ok("act", table=table, seat=0, ask=update["ask"], action=update["legal"][0])
    assert busy.index(ana) < 30 and set(crowd) <= set(busy)


def test_an_undo_replays_only_the_latest_actions(harness, monkeypatch):
    eve, applied, apply = harness.join("Eve"), [], LotusState.apply
    table = play_from(eve, LONG)
    before = eve.latest(table, 0)
    ask = eve.act(table, 0)["ask"]
    monkeypatch.setattr(LotusState, "apply", lambda *action: applied.append(action) or apply(*action))
    assert eve.ok("undo", table=table, seat=0, ask=ask)["view"] == before["view"]
    assert len(applied) < 64 < 1000 < len(LONG["actions"])


def test_many_arrivals_make_few_messages_and_the_last_is_right(harness, busy):
    table, ana, _ = harness.seated("Ana", "Bo")
    crowd = [harness.join(f"Eve {number}") for number in range(50)]
    ana.drain()
    for each in crowd:
        each.send({"type": "watch", "table": table})
    harness.reactor.advance(0)
    told = ana.received("table")
    assert len(told) < 5 and len(told[-1]["watchers"]) == 50


def test_a_client_that_is_behind_is_sent_one_list_when_it_has_caught_up(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    ana.ok("list", follow=True)
    ana.congested = True
    for _ in range(3):
        bo.ok("create", game="mu", players=2)
        harness.wait(1)
    assert not ana.inbox
    ana.congested = False
    harness.wait(1)
    assert [len(each["tables"]) for each in ana.inbox] == [3]


def test_unread_output_counts_for_the_whole_address(server):
    ana, table = server.join("Ana"), play_from(server.join("Bo"), mu_with_a_long_name())
    ana.ok("watch", table=table)
    mutes = [server.join("Mute") for _ in range(4)]
    for mute in mutes:
        with suppress(ConnectionError):
            # Less than the limit for each, and more for all.
            mute.socket.sendall(b'{"type": "watch", "table": "%s"}\n' % table.encode() * 130)
    for _ in range(2000):
        assert ana.ask("ping")["type"] == "pong"
        if len(ana.ok("list")["people"]) < 6:
            return
    raise AssertionError("nobody was cut off")


def test_an_address_has_a_share_of_memory_and_everyone_there_one_usual_table(harness, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_MEMORY_BYTES", 2 * 2**20)
    eve, record = harness.join("Eve"), mu_with_a_long_name()
    tables = [eve.ok("create", record=record)["table"] for _ in range(2)]
    assert eve.refused("create", record=record) == "too_many_tables"
    harness.connect("127.0.0.2").hello("Ana").ok("create", record=record)
    for _ in range(8):
        harness.join("Bo").ok("create", game="mu", players=2)
    assert harness.clients[-1].refused("create", game="mu", players=2) == "too_many_tables"
    for table in tables:
        eve.ok("close", table=table)
    eve.ok("create", record=record)


def job(person, level="hard", awaited=True, address="here"):
    return Job(None, {"level": level, "think_ms": 1000}, print, address, person, awaited, lambda: True)


def test_a_person_goes_before_tables_of_bots_and_before_whoever_has_had_more():
    queue, heavy, bots = JobQueue(), job(1), [job(2, awaited=False) for _ in range(50)]
    queue.charge(heavy, 3)
    expected = [job(5, address="there"), job(4, "normal"), job(3), heavy, *bots]
    for each in (*bots, *expected[3::-1]):
        queue.add(each)
    for each in expected:
        assert queue.first() is each
        queue.take(each)
    assert (heavy.request["think_ms"], bots[0].request["think_ms"]) == (1000, 20)


def test_a_persons_bot_starts_at_once_while_tables_of_bots_hold_every_worker(harness):
    eve, ana, pool = harness.join("Eve"), harness.join("Ana"), harness.server._pool
    for _ in range(pool._size):
        table = eve.ok("create", game="mu", players=2)["table"]
        for seat in range(2):
            eve.ok("sit", table=table, seat=seat, bot="random")
        eve.ok("start", table=table)
    start_table([ana, "random"])
    assert [worker.job.person for worker in pool._workers] == [eve.person] * pool._size + [ana.person]
