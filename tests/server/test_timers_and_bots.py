"""The turn timer, the host's sleep, and bots whose workers fail."""

import os
import sys

import pytest

from tablee_server import pool
from tests.support.wire import start_table

TIMED = {"options": {"timer": 30}}


def test_time_left_is_right_for_a_new_clock_and_for_a_latecomer(bench):
    table, ana, bo = bench.seated("Ana", "Bo", **TIMED)
    assert ana.latest(table, 0)["time_left"] == {"0": 30, "1": 30}
    bench.wait(10)
    assert ana.act(table, 0)["time_left"]["1"] == 20
    assert bo.act(table, 1)["time_left"] == {"0": 30, "1": 30}
    bench.wait(12)
    cy = bench.join("Cy")
    cy.ok("watch", table=table)
    assert cy.latest(table, None)["time_left"] == {"0": 18, "1": 18}
    assert bench.join("Bo", bo.token).latest(table, 1)["time_left"] == {"0": 18, "1": 18}


def test_everyone_is_told_of_the_clock_of_a_seat_that_a_person_takes_from_a_bot(bench):
    ana, bo = bench.join("Ana"), bench.join("Bo")
    table = start_table([ana, "random"], **TIMED)
    bo.ok("watch", table=table)
    bench.wait(5)
    assert ana.ok("give", table=table, seat=1, person=bo.person)["time_left"] == {"0": 25, "1": 30}
    assert bo.latest(table, 1)["time_left"] == {"0": 25, "1": 30}


def test_when_the_timer_runs_out_a_bot_makes_that_one_decision(bench):
    table, ana, bo = bench.seated("Ana", "Bo", **TIMED)
    ana.act(table, 0)
    bench.wait(29)
    assert bench.bots_are_idle()
    bench.wait(3)
    assert bo.ok("resume", table=table)["time_left"] == {"1": 0}
    assert bo.expect("update", step=2)["time_left"] == {"0": 30, "1": 30}
    assert bench.bots_are_idle() and bo.ok("resume", table=table)["bots"] == [None, None]


def undo(player, table, seat):
    return player.ask("undo", table=table, seat=seat, ask=player.latest(table, seat)["ask"])


@pytest.mark.parametrize("game", ["mu", "fondations", "lotus"])
def test_undoing_and_acting_again_wins_no_time(bench, game):
    ana = bench.join("Ana")
    table = start_table([ana] * (3 if game == "lotus" else 2), game, **TIMED)
    seat = ana.latest(table, 0)["view"]["to_act"][0]
    for left in (20, 10):
        assert ana.act(table, seat)["can_undo"]
        bench.wait(10)
        assert undo(ana, table, seat)["time_left"][str(seat)] == left
    ana.act(table, seat)
    bench.wait(10)
    assert undo(ana, table, seat)["code"] == "cannot_undo"
    ana.ok("resume", table=table)
    assert not ana.latest(table, seat)["can_undo"]


def test_the_decision_that_a_bot_made_for_a_late_player_stands(bench):
    table, ana, bo = bench.seated("Ana", "Bo", game="fondations", **TIMED)
    bench.wait(30)
    assert not ana.expect("update", step=1)["can_undo"]
    assert undo(ana, table, 0)["code"] == "cannot_undo"
    assert bo.act(table, 1)["can_undo"]


def test_a_pause_takes_nothing_from_the_time_to_undo(bench):
    ana = bench.join("Ana")
    table = start_table([ana, ana], **TIMED)
    bench.wait(10)
    ana.act(table, 0)
    ana.ok("leave", table=table)
    bench.wait(100)
    assert undo(ana, table, 0)["time_left"] == {"0": 20, "1": 20}


def test_timers_pause_while_nobody_is_present(bench):
    ana = bench.join("Ana")
    table = start_table([ana, ana], **TIMED)
    bench.wait(10)
    ana.close()
    bench.wait(100)
    assert bench.join("Ana", ana.token).latest(table, 0)["time_left"] == {"0": 20, "1": 20}
    assert bench.bots_are_idle()


def test_the_hosts_sleep_counts_toward_no_timer(bench):
    table, ana, bo = bench.seated("Ana", "Bo", **TIMED)
    bo.close()
    bench.wait(10)
    bench.reactor.advance(3600)
    bench.wait(1)
    described = ana.ok("resume", table=table)
    assert (described["time_left"], described["gone"], ana.hung_up) == ({"0": 19, "1": 19}, [], False)


def test_bots_pause_with_nobody_there_and_go_on_for_a_spectator(bench):
    ana, bo = bench.join("Ana"), bench.join("Bo")
    table = start_table([ana, "random"])
    ana.close()
    bench.hear_a_bot()
    bench.wait(5)
    assert bench.bots_are_idle()
    bo.ok("watch", table=table)
    assert [bo.expect("update")["step"] for _ in range(2)] == [0, 1]


def test_a_worker_that_is_killed_is_replaced(bench):
    ana = bench.join("Ana")
    start_table([ana, "random"])
    (worker,) = bench.server._pool._workers
    worker.process.kill()
    assert ana.expect("update", step=1)
    assert [each is worker for each in bench.server._pool._workers] == [False]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has priority classes")
def test_a_worker_gives_way_to_the_window_from_its_start(bench):
    start_table([bench.join("Ana"), "random"])
    (worker,) = bench.server._pool._workers
    assert os.getpriority(os.PRIO_PROCESS, worker.process.pid) == min(19, os.nice(0) + 5)


def test_a_worker_that_hangs_is_replaced(bench, monkeypatch):
    ana = bench.join("Ana")
    with monkeypatch.context() as patch:
        patch.setattr(pool, "WORKER", (sys.executable, "-c", "import time; time.sleep(60)"))
        start_table([ana, "random"])
    (worker,) = bench.server._pool._workers
    bench.wait(11)
    assert ana.expect("update", step=1)
    assert worker.process.wait(20) != 0


ILLEGAL = """import sys
for _ in sys.stdin: print('{"offers": [], "action": "cheat"}', flush=True)"""


@pytest.mark.parametrize("script", ["raise SystemExit", "print('noise')", ILLEGAL], ids=["dies", "noise", "illegal"])
def test_the_seat_moves_even_if_every_worker_fails(bench, monkeypatch, script):
    monkeypatch.setattr(pool, "WORKER", (sys.executable, "-c", script))
    ana = bench.join("Ana")
    table = start_table([ana, "random"])
    for _ in range(2):
        bench.hear_a_bot()
    assert ana.latest(table, 0)["step"] == 1
