"""The turn timer, the host's sleep, and bots whose workers fail."""

import os
import sys

import pytest

from tablee_server.bots import worker_pool
from tests.support.protocol_client import start_table

TIMED = {"options": {"timer": 30}}


def test_time_left_is_right_for_a_new_clock_and_for_a_latecomer(harness):
    table, ana, bo = harness.seated("Ana", "Bo", **TIMED)
    assert ana.latest(table, 0)["time_left"] == {"0": 30, "1": 30}
    harness.wait(10)
    assert ana.act(table, 0)["time_left"]["1"] == 20
    assert bo.act(table, 1)["time_left"] == {"0": 30, "1": 30}
    harness.wait(12)
    cy = harness.join("Cy")
    cy.ok("watch", table=table)
    assert cy.latest(table, None)["time_left"] == {"0": 18, "1": 18}
    assert harness.join("Bo", bo.token).latest(table, 1)["time_left"] == {"0": 18, "1": 18}


def test_everyone_is_told_of_the_clock_of_a_seat_that_a_person_takes_from_a_bot(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = start_table([ana, "random"], **TIMED)
    bo.ok("watch", table=table)
    harness.wait(5)
    assert ana.ok("give", table=table, seat=1, person=bo.person)["time_left"] == {"0": 25, "1": 30}
    assert bo.latest(table, 1)["time_left"] == {"0": 25, "1": 30}


def test_when_the_timer_runs_out_a_bot_makes_that_one_decision(harness):
    table, ana, bo = harness.seated("Ana", "Bo", **TIMED)
    ana.act(table, 0)
    harness.wait(29)
    assert harness.bots_are_idle()
    harness.wait(3)
    assert bo.ok("resume", table=table)["time_left"] == {"1": 0}
    assert bo.expect("update", step=2)["time_left"] == {"0": 30, "1": 30}
    assert harness.bots_are_idle() and bo.ok("resume", table=table)["bots"] == [None, None]


def undo(player, table, seat):
    return player.ask("undo", table=table, seat=seat, ask=player.latest(table, seat)["ask"])


@pytest.mark.parametrize("game", ["mu", "fondations", "lotus"])
def test_undoing_and_acting_again_wins_no_time(harness, game):
    ana = harness.join("Ana")
    table = start_table([ana] * (3 if game == "lotus" else 2), game, **TIMED)
    seat = ana.latest(table, 0)["view"]["to_act"][0]
    for left in (20, 10):
        assert ana.act(table, seat)["can_undo"]
        harness.wait(10)
        assert undo(ana, table, seat)["time_left"][str(seat)] == left
    ana.act(table, seat)
    harness.wait(10)
    assert undo(ana, table, seat)["code"] == "cannot_undo"
    ana.ok("resume", table=table)
    assert not ana.latest(table, seat)["can_undo"]


def test_the_decision_that_a_bot_made_for_a_late_player_stands(harness):
    table, ana, bo = harness.seated("Ana", "Bo", game="fondations", **TIMED)
    harness.wait(30)
    assert not ana.expect("update", step=1)["can_undo"]
    assert undo(ana, table, 0)["code"] == "cannot_undo"
    assert bo.act(table, 1)["can_undo"]


def test_a_pause_takes_nothing_from_the_time_to_undo(harness):
    ana = harness.join("Ana")
    table = start_table([ana, ana], **TIMED)
    harness.wait(10)
    ana.act(table, 0)
    ana.ok("leave", table=table)
    harness.wait(100)
    assert undo(ana, table, 0)["time_left"] == {"0": 20, "1": 20}


def test_timers_pause_while_nobody_is_present(harness):
    ana = harness.join("Ana")
    table = start_table([ana, ana], **TIMED)
    harness.wait(10)
    ana.close()
    harness.wait(100)
    assert harness.join("Ana", ana.token).latest(table, 0)["time_left"] == {"0": 20, "1": 20}
    assert harness.bots_are_idle()


def test_the_hosts_sleep_counts_toward_no_timer(harness):
    table, ana, bo = harness.seated("Ana", "Bo", **TIMED)
    bo.close()
    harness.wait(10)
    harness.reactor.advance(3600)
    harness.wait(1)
    described = ana.ok("resume", table=table)
    assert (described["time_left"], described["gone"], ana.disconnected) == ({"0": 19, "1": 19}, [], False)


def test_bots_pause_with_nobody_there_and_go_on_for_a_spectator(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = start_table([ana, "random"])
    ana.close()
    harness.await_bot_answer()
    harness.wait(5)
    assert harness.bots_are_idle()
    bo.ok("watch", table=table)
    assert [bo.expect("update")["step"] for _ in range(2)] == [0, 1]


def test_a_worker_that_is_killed_is_replaced(harness):
    ana = harness.join("Ana")
    start_table([ana, "random"])
    (worker,) = harness.server._pool._workers
    worker.process.kill()
    assert ana.expect("update", step=1)
    assert [each is worker for each in harness.server._pool._workers] == [False]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes")
def test_a_worker_has_a_lower_priority_from_its_start(harness):
    start_table([harness.join("Ana"), "random"])
    (worker,) = harness.server._pool._workers
    assert os.getpriority(os.PRIO_PROCESS, worker.process.pid) == min(19, os.nice(0) + 5)


def test_a_worker_that_hangs_is_replaced(harness, monkeypatch):
    ana = harness.join("Ana")
    with monkeypatch.context() as patch:
        patch.setattr(worker_pool, "WORKER", (sys.executable, "-c", "import time; time.sleep(60)"))
        start_table([ana, "random"])
    (worker,) = harness.server._pool._workers
    harness.wait(11)
    assert ana.expect("update", step=1)
    assert worker.process.wait(20) != 0


ILLEGAL = """import sys
for _ in sys.stdin: print('{"offers": [], "action": "cheat"}', flush=True)"""


@pytest.mark.parametrize("script", ["raise SystemExit", "print('noise')", ILLEGAL], ids=["dies", "noise", "illegal"])
def test_the_seat_moves_even_if_every_worker_fails(harness, monkeypatch, script):
    monkeypatch.setattr(worker_pool, "WORKER", (sys.executable, "-c", script))
    ana = harness.join("Ana")
    table = start_table([ana, "random"])
    for _ in range(2):
        harness.await_bot_answer()
    assert ana.latest(table, 0)["step"] == 1
