"""The organiser's requests, the waiting room, rematches, results and history."""

from random import Random

import pytest

from tablee import games
from tablee.protocol import limits
from tablee_server.tables import table as table_module
from tests.support.protocol_client import play_out, start_table
from tests.support.server_process import ServerProcess

HELLO = {"protocol": 1, "name": "Bo"}


def organiser(harness):
    client = harness.connect()
    client.ok("keep", key=harness.server.key)
    return client.hello("Ola")


def statuses(client):
    return {each["name"]: each["status"] for each in client.ok("list")["people"]}


def test_only_an_organiser_may_organise(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    assert ana.refused("organise", password="guess") == "not_organiser"
    for kind in ("moderate", "set_password", "pin", "announce", "seat_everyone", "new_evening"):
        assert ana.refused(kind, person=bo.person, action="ban", password="x", text="x") == "not_organiser"
    assert ana.refused("create", game="mu", players=2, prepared=True) == "not_organiser"
    assert (ana.refused("close", table=table), ana.refused("stand_in", table=table, seat=1)) == (
        "others_seated",
        "not_gone",
    )


def test_the_admin_password_makes_an_organiser_whose_lobby_password_outlasts_a_restart(tmp_path):
    with ServerProcess(tmp_path, TABLEE_ADMIN_PASSWORD="boss") as server:
        ola, ana = server.join("Ola"), server.join("Ana")
        assert ola.refused("organise", password="Boss") == "wrong_password"
        assert ola.ok("organise", password="boss")["locked"] is False
        assert ola.ok("set_password", password="club")["password"] == "club"
        server.kill()
        server.start()
        assert server.connect().refused("hello", **HELLO) == "password_needed"
        assert server.join("Ana", ana.token).ok("organise", password="boss")["password"] is None
    with ServerProcess(tmp_path, TABLEE_PASSWORD="new") as server:
        assert server.join("Bo", password="new").refused("organise", password="boss") == "not_organiser"


def test_muting_removing_and_banning(harness):
    ola, bo = organiser(harness), harness.join("Bo")
    table = bo.ok("create", game="mu", players=2)["table"]
    ola.ok("moderate", person=bo.person, action="mute")
    bo = harness.join("Bo", bo.token)
    assert bo.refused("say", text="hi") == bo.refused("say", table=table, text="hi") == "muted"
    ola.ok("moderate", person=bo.person, action="unmute")
    bo.ok("say", text="hi")
    ola.ok("moderate", person=bo.person, action="remove")
    assert bo.inbox[-1]["code"] == "removed" and bo.disconnected and ola.ok("list")["tables"] == []
    bo = harness.join("Bo", bo.token)
    assert ola.ok("moderate", person=bo.person, action="ban")["banned"] == [{"person": bo.person, "name": "Bo"}]
    assert harness.connect().refused("hello", **HELLO, token=bo.token) == "banned"
    ola.ok("moderate", person=bo.person, action="unban")
    assert harness.join("Bo", bo.token).person == bo.person


def test_a_stalled_seat_goes_to_a_bot_until_its_player_takes_it_back_and_any_table_can_be_closed(harness):
    ola, (table, ana, bo) = organiser(harness), harness.seated("Ana", "Bo", game="fondations")
    assert ola.ok("stand_in", table=table, seat=0)["type"] == "done"
    assert bo.expect("update", step=1) and statuses(ola)["Ola"] == "free"
    ana.ok("resume", table=table)
    assert bo.received("table")[-1]["bots"] == [None, None]
    ola.ok("close", table=table)
    assert ana.expect("closed")["table"] == table


def test_notices_and_chat_outlast_a_restart_and_announcements_reach_tables(harness):
    ola, (_, ana, _) = organiser(harness), harness.seated("Ana", "Bo")
    for number in range(limits.LOBBY_CHAT_LINES + 5):
        ola.ok("announce", text=str(number))
    ola.ok("pin", text="Pizza at nine")
    assert ana.expect("announcement")["text"] == "0"
    harness.restart()
    ana = harness.join("Ana")
    assert ana.ok("list", follow=True, lines=200)["notice"] == "Pizza at nine"
    assert [line["text"] for line in ana.expect("talk")["lines"]] == [str(number) for number in range(5, 205)]


def test_prepared_tables_stay_and_those_who_are_free_are_spread_across_them(harness):
    ola = organiser(harness)
    tables = [ola.ok("create", game="mu", players=4, name=f"T{n}", prepared=True)["table"] for n in range(3)]
    harness.restart()
    ola, guests = organiser(harness), [harness.join(f"G{number}") for number in range(9)]
    busy, *_ = harness.seated("Ana", "Bo")
    assert {each["name"] for each in guests[0].ok("list")["tables"]} == {"T0", "T1", "T2", None}
    ola.ok("seat_everyone", me=False)
    seated = [guest.expect("seated")["table"] for guest in guests]
    assert sorted(seated) == sorted(tables * 3)
    assert list(statuses(ola).values()) == ["free", *["waiting"] * 9, "playing", "playing"]
    for guest, table in zip(guests, seated, strict=True):
        guest.ok("leave", table=table)
    assert {each["table"] for each in ola.ok("list")["tables"]} == {*tables, busy}
    assert guests[0].ok("sit", table=tables[0], seat=2)["creator"]


def test_the_creator_arranges_the_seats(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = ana.ok("create", game="lotus", players=6, options={"map": games.get("lotus").options(6)["map"][0]})["table"]
    ana.ok("sit", table=table, seat=0)
    bo.ok("sit", table=table, seat=5, colour=1)
    ana.ok("sit", table=table, seat=2, bot="easy", name="Bot")
    ana.ok("say", table=table, to=5, text="for Bo")
    assert bo.refused("arrange", table=table, shuffle=True) == "not_creator"
    assert ana.refused("arrange", table=table, order=[0] * 6) == "bad_message"
    assert ana.ok("arrange", table=table, players=3)["seats"] == ["Ana", "Bot", "Bo"]
    assert ana.ok("arrange", table=table, seat=1, bot="hard")["bots"] == [None, "hard", None]
    info = ana.ok("arrange", table=table, order=[2, 0, 1])
    assert (info["seats"], info["colours"], info["ready"]) == (["Bo", "Ana", "Bot"], [1, 0, 2], [False, False, True])
    assert bo.ok("ready", table=table)["ready"][0]
    assert len({tuple(ana.ok("arrange", table=table, shuffle=True)["seats"]) for _ in range(60)}) > 3
    assert harness.join("Bo", bo.token).expect("table")["ready"].count(True) == 1
    ana.ok("start", table=table)
    harness.restart()
    assert len(harness.join("Ana", ana.token).expect("update")["view"]["players"]) == 3


def test_spectators_apart_are_heard_by_spectators_alone(harness):
    (table, ana, bo), cy, di = harness.seated("Ana", "Bo"), harness.join("Cy"), harness.join("Di")
    ana.ok("arrange", table=table, spectators_apart=True)
    for spectator in (cy, di):
        spectator.ok("watch", table=table)
    cy.ok("say", table=table, text="Bo should resign")
    assert di.received("said") and not bo.received("said") and not harness.join("Bo", bo.token).received("talk")


def test_a_rematch_keeps_the_chat_and_can_be_declined_or_withdrawn(harness):
    table, ana, bo = harness.seated("Ana", "Bo")
    ana.ok("say", table=table, text="good game")
    ana.ok("resign", table=table, seat=0)
    first = bo.ok("rematch", table=table)["table"]
    assert [(line["seat"], line["text"]) for line in bo.expect("talk")["lines"]] == [(1, "good game")]
    assert ana.received("table")[-1]["rematch_seats"] == [1]
    ana.ok("decline", table=table)
    assert bo.received("table")[-1]["invited"] == [{"seat": 1, "name": "Ana", "declined": True}]
    bo.ok("leave", table=first)
    info = ana.received("table")[-1]
    assert (info["rematch"], info["rematch_seats"]) == (None, [])
    ana.ok("rematch", table=table)
    second = bo.ok("rematch", table=table)["table"]
    assert ana.expect("table", table=second, started=True)["colours"] == [1, 0]


def test_the_evenings_results_and_a_tables_progress(harness):
    ola, (table, ana, bo) = organiser(harness), harness.seated("Ana", "Bo")
    before = ola.ok("list")
    assert before["tables"][0]["progress"] == {"round": 0, "share": 0}
    result = play_out(table, [ana, bo], Random(1))
    assert ola.ok("list")["results"] != before["results"]
    harness.restart()
    ola = organiser(harness)
    (game,) = ola.ok("results")["games"]
    assert (game["scores"], game["winners"], game["people"]) == (
        result["scores"],
        result["winners"],
        [ana.person, bo.person],
    )
    ola.ok("new_evening")
    assert ola.ok("results")["games"] == []


@pytest.mark.parametrize("game", games.names())
def test_history_is_what_each_seat_was_told_and_comes_in_pages(harness, monkeypatch, game):
    monkeypatch.setattr(table_module, "_PAGE_BYTES", 1500)
    seats, rng = [harness.join("Ana") for _ in range(games.get(game).players[0])], Random(1)
    table, eve = start_table(seats, game), harness.join("Eve")
    eve.ok("watch", table=table)
    viewers = {**dict(enumerate(seats)), None: eve}
    told = {seat: [] for seat in viewers}
    for _ in range(60):
        if acting := [seat for seat, client in enumerate(seats) if client.latest(table, seat)["legal"]]:
            seats[acting[0]].act(table, acting[0], rng.choice(seats[acting[0]].updates[table, acting[0]]["legal"]))
            for seat, client in viewers.items():
                told[seat].append(client.latest(table, seat)["events"])
    for seat, client in viewers.items():
        pages = [client.ok("history", table=table, seat=seat)]
        while pages[-1]["more"]:
            pages.append(
                client.ok("history", table=table, seat=seat, start=pages[-1]["start"] + len(pages[-1]["events"]))
            )
        assert len(pages) > 1 and [events for page in pages for events in page["events"]] == told[seat]
    assert (
        eve.refused("history", table=table, seat=0)
        == seats[1].refused("history", table=table, seat=0)
        == "not_your_seat"
    )
