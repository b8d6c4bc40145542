"""No table waits for ever on someone who has gone."""

from msgspec import to_builtins

from tests.support.protocol_client import start_table
from tests.support.seeded_games import random_record


def table_info(client, table):
    return client.ok("resume", table=table)


def test_a_stand_in_starts_only_when_asked_and_ends_when_the_player_returns(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    bo.close()
    assert ana.received("table")[-1]["away"] == [1]
    harness.wait(59)
    assert ana.refused("stand_in", table=table, seat=1) == "not_gone"
    harness.wait(200)
    assert [(each["gone"], each["bots"]) for each in ana.received("table")] == [([1], [None, None])]
    assert harness.bots_are_idle()
    assert ana.ok("stand_in", table=table, seat=1)["bots"] == [None, "normal"]
    assert ana.expect("update")["step"] == 1
    ana.act(table, 0)
    assert not harness.bots_are_idle()
    bo = harness.join("Bo", bo.token)
    assert [(each["away"], each["gone"], each["bots"]) for each in ana.received("table")] == [([], [], [None, None])]
    harness.await_bot_answer()
    assert bo.act(table, 1)["step"] == 3


def test_a_dead_connection_is_away_from_its_last_message(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    harness.clients.remove(bo)
    harness.wait(61)
    assert bo.inbox[-1]["code"] == "silent" and bo.disconnected
    harness.server.disconnected(bo.server_side)
    harness.wait(1)
    assert table_info(ana, table)["gone"] == [1]


def test_leaving_again_does_not_restart_the_minute(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    for _ in range(2):
        bo.ok("leave", table=table)
        harness.wait(31)
    assert table_info(ana, table)["gone"] == [1]


def test_after_a_restart_the_absent_are_gone_and_the_creators_role_passes_on(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    harness.restart()
    bo = harness.join("Bo", bo.token)
    harness.wait(61)
    assert bo.received("table")[-1]["creator"]
    bo.ok("stand_in", table=table, seat=0)
    harness.restart()
    assert harness.join("Bo", bo.token).expect("update", step=1)
    assert not table_info(harness.join("Ana", ana.token), table)["creator"]


def test_the_creator_gives_an_absent_or_bot_seat_to_a_newcomer(harness):
    ana, bo, cy, di = map(harness.join, ("Ana", "Bo", "Cy", "Di"))
    table = start_table([ana, bo, "random"])
    assert ana.refused("give", table=table, seat=2, person=cy.person) == "not_a_newcomer"
    for client in (cy, di):
        client.ok("watch", table=table)
    assert ana.refused("give", table=table, seat=1, person=cy.person) == "not_gone"
    assert ana.refused("give", table=table, seat=2, person=bo.person) == "not_a_newcomer"
    ana.ok("give", table=table, seat=2, person=di.person)
    bo.close()
    harness.wait(61)
    given = ana.ok("give", table=table, seat=1, person=cy.person)
    assert (given["seats"], given["bots"], given["gone"]) == (["Ana", "Cy", "Di"], [None] * 3, [])
    harness.await_bot_answer()
    assert (cy.act(table, 1)["step"], di.act(table, 2)["step"]) == (1, 2)
    bo = harness.join("Bo", bo.token)
    assert bo.drain() == [] and bo.refused("resume", table=table) == "not_at_table"


def test_before_the_start_a_newcomer_inherits_an_abandoned_table(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = ana.ok("create", game="mu", players=2)["table"]
    ana.ok("sit", table=table, seat=0)
    ana.close()
    harness.wait(130)
    bo.ok("sit", table=table, seat=1)
    harness.wait(61)
    assert bo.received("table")[-1]["creator"]
    assert bo.ok("free", table=table, seat=0)["gone"] == []
    bo.ok("sit", table=table, seat=0, bot="random")
    assert bo.ok("start", table=table)["started"]


def test_a_rematch_keeps_a_seat_for_a_minute_and_then_goes_on_without_the_absent(harness):
    ana, bo, cy = map(harness.join, ("Ana", "Bo", "Cy"))
    old = ana.ok("create", record=to_builtins(random_record("mu", 3, 1)))["table"]
    for seat, client in enumerate((ana, bo, cy)):
        client.ok("sit", table=old, seat=seat)
    assert ana.ok("start", table=old)["finished"]
    table = ana.ok("rematch", table=old)["table"]
    bo.ok("rematch", table=old)
    ana.close()
    cy.close()
    di = harness.join("Di")
    assert di.refused("sit", table=table, seat=0) == "seat_taken"
    harness.wait(61)
    di.ok("sit", table=table, seat=0)
    assert bo.ok("start", table=table)["gone"] == [1]
    assert bo.ok("stand_in", table=table, seat=1)["seats"] == ["Di", "Ana", "Bo"]


def test_resigning_loses_a_game_of_two(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    result = ana.ok("resign", table=table, seat=0)["result"]
    assert (result["winners"], result["reason"]) == ([1], "resigned")
    harness.restart()
    assert harness.join("Bo", bo.token).latest(table, 1)["result"] == result


def test_with_more_players_a_bot_finishes_a_resigned_seat(harness):
    table, ana, bo, _ = harness.seated("Ana", "Bo", "Cy")
    assert ana.ok("resign", table=table, seat=0)["yours"] == []
    assert bo.expect("update", step=1)["result"] is None
    assert ana.refused("resume", table=table) == "not_at_table"
    assert (table_info(bo, table)["creator"], table_info(bo, table)["bots"]) == (True, ["normal", None, None])


def test_an_idle_table_leaves_memory_and_still_resumes(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    update = ana.act(table, 0)
    ana.close()
    harness.wait(125)
    assert table in harness.server.context.tables.loaded
    bo.close()
    harness.wait(125)
    assert not harness.server.context.tables.loaded
    assert harness.join("Ana", ana.token).latest(table, 0)["view"] == update["view"]
