from tests.support.protocol_client import start_table


def test_a_hint_is_a_legal_action_sent_to_its_asker_alone_and_changes_nothing(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = start_table([ana, bo])
    before = ana.latest(table, 0)
    asked = {"table": table, "seat": 0, "ask": before["ask"]}
    bo.drain()
    assert bo.refused("hint", **asked) == "not_your_seat"
    assert ana.ok("hint", **asked)["type"] == "hinting"
    assert ana.refused("hint", **asked) == "too_fast"
    assert ana.expect("hint", **asked)["action"] in before["legal"]
    assert bo.drain() == [] and ana.latest(table, 0) == before


def test_there_is_no_hint_at_a_table_without_them_or_for_a_seat_that_is_not_to_act(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = start_table([ana, bo], options={"hints": False})
    assert ana.refused("hint", table=table, seat=0, ask=ana.latest(table, 0)["ask"]) == "no_hints"
    table = start_table([ana, bo], "fondations")
    assert bo.refused("hint", table=table, seat=1, ask=bo.latest(table, 1)["ask"]) == "illegal_action"
