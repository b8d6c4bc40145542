"""Lists, chat, spectators, private chat, and whose seat is whose."""

from random import Random

import pytest

from tablee_server.live import listing, table_registry
from tests.support.protocol_client import play_out, start_table


def listed(lists):
    return [each["table"] for each in lists["tables"]]


def test_a_follower_sees_tables_and_people_come_and_go(harness):
    ana = harness.join("Ana")
    assert ana.ok("list", follow=True)["tables"] == []
    bo = harness.join("Bo")
    table = bo.ok("create", game="mu", players=2, options={"timer": 30}, password="pw")["table"]
    bo.ok("sit", table=table, seat=1)
    harness.wait(1)
    (lists,) = ana.received("tables")
    assert [person["name"] for person in lists["people"]] == ["Ana", "Bo"]
    assert [(each["seats"], each["locked"], each["options"]) for each in lists["tables"]] == [
        ([None, "Bo"], True, {"timer": 30})
    ]
    bo.ok("leave", table=table)
    bo.close()
    harness.wait(1)
    assert [(lists["tables"], len(lists["people"])) for lists in ana.received("tables")] == [([], 1)]
    ana.ok("list")
    harness.join("Cy")
    harness.wait(1)
    assert ana.drain() == []


@pytest.mark.parametrize("started", [False, True])
def test_an_unoccupied_table_leaves_the_list_until_someone_is_back(harness, started):
    ana, cy = harness.join("Ana"), harness.join("Cy")
    table = start_table([ana, ana]) if started else ana.ok("create", game="mu", players=2)["table"]
    assert listed(cy.ok("list", follow=True)) == [table]
    ana.close()
    harness.wait(1)
    assert [listed(lists) for lists in cy.received("tables")] == [[]]
    harness.restart()
    cy = harness.join("Cy")
    assert listed(cy.ok("list", follow=True)) == []
    assert harness.join("Ana", ana.token).expect("table", table=table)["started"] == started
    harness.wait(1)
    assert [listed(lists) for lists in cy.received("tables")] == [[table]]


def test_a_table_that_everyone_has_left_is_still_listed_to_its_players(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    cy = harness.join("Cy")
    harness.wait(1)
    cy.ok("list", follow=True)
    for player, seen in ((ana, [[table]]), (bo, [[]])):
        player.ok("leave", table=table)
        harness.wait(1)
        assert [listed(lists) for lists in cy.received("tables")] == seen
    harness.wait(table_registry.IDLE_SECONDS + 1)
    assert listed(ana.ok("list")) == [table]
    ana.ok("resume", table=table)
    harness.wait(1)
    assert [listed(lists) for lists in cy.received("tables")] == [[table]]


def test_unoccupied_tables_crowd_no_live_one_out_of_the_list(harness, monkeypatch):
    monkeypatch.setattr(listing, "MAX_LISTED", 2)
    table, ana, _ = harness.seated("Ana", "Bo")
    cy = harness.join("Cy")
    for _ in range(2):
        cy.ok("create", game="mu", players=2)
    cy.close()
    assert listed(ana.ok("list")) == [table]


def test_lobby_chat_reaches_followers_and_latecomers(harness):
    ana, bo, cy = map(harness.join, ("Ana", "Bo", "Cy"))
    bo.ok("list", follow=True)
    ana.ok("say", text="Mū, anyone?")
    assert [(line["name"], line["text"]) for line in bo.received("said")] == [("Ana", "Mū, anyone?")]
    assert cy.drain() == []
    cy.ok("list", follow=True)
    assert [line["text"] for line in cy.expect("talk")["lines"]] == ["Mū, anyone?"]


def test_a_spectator_arrives_mid_game_and_follows_it(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    ana.act(table, 0)
    cy = harness.join("Cy")
    cy.ok("watch", table=table)
    update = cy.expect("update")
    assert (update["seat"], update["step"], update["legal"], update["view"].get("own")) == (None, 1, [], None)
    assert ana.received("table")[-1]["watchers"] == [{"person": cy.person, "name": "Cy"}]
    bo.act(table, 1)
    assert [(update["seat"], update["step"]) for update in cy.received("update")] == [(None, 2)]


def test_five_players_on_four_clients_finish_a_game(harness):
    ana, *others = map(harness.join, ("Ana", "Bo", "Cy", "Di"))
    seats = [ana, *others, ana]
    assert len(play_out(start_table(seats), seats, Random(1))["scores"]) == 5
    assert [sorted(seat for _, seat in client.updates) for client in seats[:4]] == [[0, 4], [1], [2], [3]]


@pytest.mark.parametrize("role", ["opponent", "spectator", "stranger"])
def test_nobody_acts_for_reads_or_takes_anothers_seat(harness, role):
    table, ana, bo = harness.seated("Ana", "Bo")
    other = bo if role == "opponent" else harness.join("Ana", token="not hers")
    if role == "spectator":
        other.ok("watch", table=table)
    update, seat = ana.latest(table, 0), {"table": table, "seat": 0}
    for ask in (update["ask"], "stale"):
        assert other.refused("act", **seat, ask=ask, action=update["legal"][0]) == "not_your_seat"
        assert other.refused("undo", **seat, ask=ask) == "not_your_seat"
    assert other.refused("resign", **seat) == "not_your_seat"
    assert other.refused("say", **seat, text="I give up") in ("not_your_seat", "not_at_table")
    assert other.refused("stand_in", **seat) in ("not_gone", "not_at_table")
    assert other.refused("sit", **seat) == "already_started"
    assert other.refused("record", table=table) == "record_secret"
    for kind in ("free", "close", "give"):
        assert other.refused(kind, **seat, person=other.person) == "not_creator"
    assert other.refused("admin", key="", command="export", table=table) == "wrong_key"
    assert ana.drain() == []
    ana.act(table, 0)
    other.drain()
    assert (table, 0) not in other.updates


def test_a_private_line_reaches_only_its_two_seats_now_and_later(harness):
    table, *players = harness.seated("Ana", "Bo", "Cy", game="lotus")
    watcher = harness.join("Di")
    watcher.ok("watch", table=table)
    assert players[0].ok("say", table=table, to=1, text="psst")["to"] == 1
    assert [len(client.received("said")) for client in (*players[1:], watcher)] == [1, 0, 0]
    assert watcher.refused("say", table=table, to=1, text="psst") == "not_your_seat"
    harness.restart()
    back = [harness.join("X", client.token) for client in (*players, watcher)]
    back[3].ok("watch", table=table)
    assert [len(client.received("talk")) for client in back] == [1, 1, 0, 0]


def test_a_private_line_before_the_start_is_not_passed_on_with_the_seat(harness):
    ana, bo, cy = map(harness.join, ("Ana", "Bo", "Cy"))
    table = ana.ok("create", game="mu", players=2)["table"]
    ana.ok("sit", table=table, seat=0)
    bo.ok("sit", table=table, seat=1)
    ana.ok("say", table=table, to=1, text="for Bo")
    bo.ok("leave", table=table)
    cy.ok("sit", table=table, seat=1)
    ana.ok("say", table=table, to=1, text="for Cy")
    cy.ok("resume", table=table)
    assert [line["text"] for line in cy.expect("talk")["lines"]] == ["for Cy"]


def test_a_lotus_bot_answers_an_offer_and_only_its_author_hears(server):
    ana, bo = server.join("Ana"), server.join("Bo")
    table = start_table([ana, bo, "normal"], "lotus")
    ana.ok("say", table=table, to=2, offer={"kind": "strike", "about": 1})
    while (answer := ana.expect("said", seat=2, to=0))["offer"]["kind"] not in ("agreed", "no"):
        pass
    assert answer["name"] == "Normal bot 3"
    assert all(line["to"] in (None, 1) for line in bo.drain() if line["type"] == "said")
