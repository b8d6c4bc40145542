"""The ladder in the window: rivals, marks, the daily deal, and older servers."""

import pygame
import pytest
from msgspec import to_builtins

from tablee import bots, games, write_record
from tablee.bots.rivals import RIVALS
from tablee.protocol import requests
from tablee_client.components.daily_deal import daily_deal
from tablee_client.components.dialogs import Message
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.network.server_link import ServerLink
from tablee_client.screens.ladder.screen import LadderScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_client.storage.game_notes import GameNotes
from tablee_client.storage.ratings import bot_ratings
from tests.support.seeded_games import random_record


def career(user, game="fondations"):
    return user.app.profile.careers.career("Ana", game)


def resign(user):
    user.click("menu", "resign", "answer:1")
    results = user.reach(ResultsDialog)
    user.until(lambda: results.band.outcomes and not results.counting)
    return results.band.outcomes


def sit_at(user, record, bot):
    """At the record's position, as if the game had been dealt here. Ana has the seat that is to act."""
    link, seat = user.app.servers.link("couch"), record.replay().to_act()[0]
    user.until(lambda: link.open)
    link.request(requests.Create(record=to_builtins(record)))
    (remote,) = user.until(lambda: link.tables).values()
    bots = [None if each == seat else bot for each in range(2)]
    user.app.profile.keep_notes(link.server, remote.id, GameNotes(bots))
    for each in range(2):
        link.request(requests.Sit(remote.id, each, "Ana" if each == seat else "Bo", bot=bots[each]))
    user.nav.enter_table(link, remote, starting=True)
    link.request(requests.Start(remote.id))
    user.reach(TableScreen)
    user.my_turn()
    return remote, seat


def act(user, remote, seat, action):
    remote.act(seat, remote.latest[seat]["ask"], action, pytest.fail)
    step = remote.latest[seat]["step"]
    user.until(lambda: user.table.controller.update["step"] > step and not user.table.controller.behind)


@pytest.mark.parametrize("game", games.names())
def test_a_server_seats_every_rival_and_each_bot_has_a_rating(server, game):
    ana = server.join("Ana")
    table = ana.ok("create", game=game, players=games.get(game).players[0])["table"]
    for rival in RIVALS:
        assert ana.ok("sit", table=table, seat=1, bot=rival)["bots"][1] == rival
        ana.ok("free", table=table, seat=1)
    assert {*RIVALS, *bots.levels(game)} <= bot_ratings(game).keys()


def test_a_win_leads_on_to_the_next_rival_and_resigning_is_a_loss(user):
    assert "play-rival" not in user.spots
    records = (random_record("mu", 2, seed) for seed in range(50))
    record = next(each for each in records if each.replay().result().winners == [each.actions[-1][0]])
    _seat, last = record.actions.pop()
    remote, seat = sit_at(user, record, "pip")
    act(user, remote, seat, last)
    results = user.reach(ResultsDialog)
    user.until(lambda: user.live("play-rival"))
    assert results.band.outcomes[seat].change > 0
    user.click("play-rival")
    user.until(lambda: user.table.feed is not remote)
    table = user.reach(TableScreen)
    assert table.feed.info["bots"] == ["bramble", None] and table.feed.names == ["Bramble", "Ana"]
    # The title's one press goes back to that game, and does not start another.
    user.click("menu", "leave", "play-rival")
    assert user.reach(TableScreen).feed is table.feed
    assert resign(user)[1].change < 0
    user.click("leave")
    ladder = user.reach(LadderScreen)
    assert (ladder.game, ladder.career.next_rival, len(ladder.career.rated)) == ("mu", "bramble", 2)
    user.app.profile.archive.delete(ladder.career.outcomes[-1].past_game)
    user.click("tab:history")
    assert user.live("review:") == ["review:1"] and len(ladder.career.rated) == 2


@pytest.mark.slow
def test_a_hint_is_confirmed_and_its_mark_survives_a_restart(open_window):
    user = open_window()
    user.click("ladder", "game:fondations", "play-rival")
    table = user.reach(TableScreen)
    user.my_turn()
    user.click("hint", "answer:0")
    assert not table.hints.wanted and table.notes.marks == []
    user.press(pygame.K_h)
    user.click("answer:1")
    user.until(lambda: table.feed.hints)
    user.close()
    user = open_window()
    user.click("continue")
    user.reach(TableScreen)
    (outcome,) = resign(user).values()
    assert outcome.notes.marks == ["hint"] and not career(user).rated
    assert user.app.profile.archive.games()[0].summary.notes.marks == ["hint"]


@pytest.mark.slow
def test_taking_back_a_fight_is_marked_and_taking_back_a_step_is_not(user):
    def before_an_attack(record):
        state = record.start()
        for step, events in enumerate(record.play(state)):
            if any(event["type"] == "attacked" for event in events) and state.can_undo(record.actions[step][0]):
                attack, record.actions = record.actions[step][1], record.actions[:step]
                return record, attack
        return None

    record, attack = next(filter(None, (before_an_attack(random_record("fondations", 2, seed)) for seed in range(99))))
    remote, seat = sit_at(user, record, "pip")
    act(user, remote, seat, next(each for each in remote.latest[seat]["legal"] if each.startswith("move")))
    user.click("undo")
    user.until(lambda: user.table.controller.update["step"] == len(record.actions))
    assert remote.notes.marks == []
    act(user, remote, seat, attack)
    user.click("undo", "answer:1")
    assert remote.notes.marks == ["undo"]


@pytest.mark.slow
def test_a_game_from_a_record_is_marked(user, tmp_path):
    write_record(random_record("fondations", 2, 1, most=9), tmp_path / "game.json")
    user.post(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    user.click("go-on", "start")
    user.reach(TableScreen)
    assert [outcome.notes.marks for outcome in resign(user).values()] == [["record"]] and not career(user).rated


def test_only_the_first_try_of_a_daily_deal_counts(user):
    user.click("ladder", "game:fondations")
    today = user.top._today
    for marks in ([], ["repeat"]):
        user.click("daily")
        feed = user.reach(TableScreen).feed
        user.click("menu", "leave", "ladder", "game:fondations", "daily")
        assert user.reach(TableScreen).feed is feed
        assert [outcome.notes.marks for outcome in resign(user).values()] == [marks]
        assert feed.finished_record.setup == daily_deal("fondations", today).record.setup
        user.click("leave")
    first, _second = career(user).outcomes
    assert career(user).daily_results() == {today.isoformat(): first} and career(user).rated == [first]


@pytest.mark.slow
def test_resigning_among_several_counts_though_the_game_is_left_unfinished(user):
    user.start("game:lotus")
    user.click("menu", "resign", "answer:1")
    (outcome,) = user.until(lambda: career(user, "lotus").outcomes)
    assert outcome.change < 0 and outcome.notes.bots == [None, "normal", "normal", "normal"]


@pytest.mark.slow
def test_a_server_of_1_0_0_is_asked_for_no_rival_and_no_master(user, monkeypatch):
    def without_people(link, message, on_message=ServerLink.on_message):
        on_message(link, {field: value for field, value in message.items() if field != "people"})

    monkeypatch.setattr(ServerLink, "on_message", without_people)
    user.click("ladder", "play-rival")
    assert "older Tablée" in user.reach(Message).words
    user.click("answer:0", "back")
    assert user.start("game:lotus", "level:1:master").feed.info["bots"][1] == "hard"
    assert "in place of Master" in user.app.ui.announcement


def test_playing_on_from_a_game_against_a_rival_keeps_the_rival_and_the_colours(user):
    user.click("ladder", "play-rival")
    user.reach(TableScreen)
    resign(user)
    user.click("leave", "play-rival")
    table = user.reach(TableScreen)
    assert (table.feed.names, table.colours) == (["Pip", "Ana"], [1, 0])
    resign(user)
    user.click("leave", "tab:history", "review:0", "watch")
    assert user.top.colours == user.nav.screens[-2].colours == [1, 0]
    user.click("go-on", "start")
    again = user.reach(TableScreen).feed
    assert (again.names, again.info["bots"]) == (["Pip", "Ana"], ["pip", None])
    # The ladder does not take that game for its own.
    user.click("menu", "leave", "play-rival")
    assert user.reach(TableScreen).feed is not again


@pytest.mark.parametrize("game", games.names())
def test_the_ladder_rises_at_every_step(game):
    ratings = [bot_ratings(game)[rival] for rival in RIVALS]
    assert ratings == sorted(set(ratings))
