"""No table, and nobody's talk, keeps a player from playing."""

import json

import pytest

from tablee import games, read_record
from tablee.protocol import limits
from tablee_server import cli
from tests.support.large_records import lotus_in_a_row
from tests.support.protocol_client import start_table

RICH = lotus_in_a_row(30, 3, influence=100)


@pytest.mark.parametrize("actions", [0, None])
def test_a_game_whose_updates_would_not_fit_is_refused_with_the_reason(harness, actions):
    reply = harness.join("Ana").ask("create", record=RICH | {"actions": RICH["actions"][:actions]})
    assert reply["code"] == "too_large" and "incomes" in reply["message"]


def test_large_purses_list_and_accept_the_same_orders():
    state = games.get("lotus").start(3, RICH["setup"])
    for action in RICH["actions"][:100]:
        state.apply(*action)
    while state.position.phase != "strike":
        state.apply(seat := state.to_act()[0], state.legal(seat)[-1])
    seat = max(state.to_act(), key=state.position.influence.__getitem__)
    held, other = state.position.influence[seat], next(each for each in state.to_act() if each != seat)
    assert held > 1000 and f"strike {other} {held}" in state.legal(seat)
    assert len(state.legal(seat)) == (held + 1) * (len(state.to_act()) - 1)
    for wrong in (f"strike {other} {held + 1}", f"strike {seat} 1", f"fight {other} 1", f"strike {other} 01", None):
        with pytest.raises(ValueError):
            state.apply(seat, wrong)
    state.apply(seat, f"strike {other} {held}")


@pytest.mark.parametrize("provinces", [28, 40])
def test_such_a_table_from_an_older_store_stops_no_other_and_can_be_exported(harness, monkeypatch, tmp_path, provinces):
    record, ana = lotus_in_a_row(provinces, 3, influence=100), harness.join("Ana")
    with monkeypatch.context() as older:
        older.setattr(limits, "LEGAL_ACTIONS", 10**9)
        bad = ana.ok("create", record=record)["table"]
    for seat in range(3):
        ana.ok("sit", table=bad, seat=seat)
    ana.ok("start", table=bad)
    good = start_table([ana, ana])
    harness.restart()
    ana = harness.join("Ana", ana.token)
    told = ana.drain()
    assert max(len(json.dumps(each, separators=(",", ":"))) for each in told) <= limits.LINE_BYTES
    assert {(each["code"], each["table"]) for each in told if each["type"] == "error"} == {("too_large", bad)}
    assert ana.act(good, 0)["step"] == 1
    assert ana.ok("record", table=bad)["record"]["actions"] == record["actions"]
    assert cli.main(["admin", "export", bad, str(tmp_path / "rich.json"), "--data", str(harness.folder)]) == 0
    assert len(read_record(tmp_path / "rich.json").actions) == len(record["actions"])
    ana.ok("close", table=bad)


def lines_said(client, table, tries=40):
    return sum(client.ask("say", table=table, text="hi")["type"] == "said" for _ in range(tries))


def test_neither_reconnecting_nor_a_new_name_gives_more_chat_and_the_players_keep_theirs(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    ana.ok("say", table=table, text="first")
    token, said = harness.join("Eve").token, []
    for identity in (token, token, None, None, None):
        eve = harness.join("Eve", identity)
        eve.ok("watch", table=table)
        said.append(lines_said(eve, table))
    assert said == [30, 0, 30, 0, 0]
    assert lines_said(bo, table) == 30
    for _ in range(8):
        harness.wait(30)
        assert lines_said(eve, table) == 30
    assert ana.ok("say", table=table, text="still here")
    harness.restart()
    (talk,) = harness.join("Ana", ana.token).received("talk")
    assert (talk["lines"][0]["text"], talk["lines"][-1]["text"]) == ("first", "still here")
