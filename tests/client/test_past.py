"""Keeping finished games, and the list of them."""

import sqlite3
from contextlib import closing

import pytest
from msgspec import to_builtins

from tablee import read_record
from tablee.protocol import requests
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.screens.lobby.screen import LobbyScreen
from tablee_client.screens.past_games.screen import PastGamesScreen
from tablee_client.screens.replay.screen import ReplayScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
from tablee_client.storage.past_games import Archive, ArchiveError, LocalSeat, WinCount
from tests.support.host_and_join import join
from tests.support.seeded_games import random_record

RECORD = random_record("mu", 2, 1)
RESULT = RECORD.replay().result()


def kept(user):
    return user.app.profile.archive.games()


def sit_with(user, server, peer, seats=(0,), **table):
    """The user takes these seats at the peer's table, and the peer takes the others."""
    info = peer.ok("create", **table)
    link = join(user, server.port).link
    for seat in seats:
        link.request(requests.Sit(info["table"], seat))
    user.until(lambda: info["table"] in link.tables)
    user.nav.enter_table(link, link.tables[info["table"]])
    user.reach(WaitingRoomScreen)
    for seat in set(range(info["players"])) - set(seats):
        peer.ok("sit", table=info["table"], seat=seat)
    peer.ok("start", table=info["table"])
    user.reach(TableScreen)
    return info["table"]


def all_but_the_last_move(record):
    return to_builtins(record) | {"actions": to_builtins(record.actions[:-1])}


def test_a_couch_game_is_kept_once_and_counts_for_each_name(open_window):
    user = open_window()
    user.click("play", "game:fondations", "kind:1:here")
    user.type("name:1", "Éloïse")
    user.click("start")
    user.reach(TableScreen)
    user.click("menu", "resign", "answer:1")
    user.reach(ResultsDialog)
    user.until(lambda: user.live("replay"))
    user.click("replay")
    assert user.reach(ReplayScreen).seekable.record.ended.seat == 0
    wins = {"Éloïse": {"fondations": WinCount(1, 1)}, "Ana": {"fondations": WinCount(0, 1)}}
    assert list(user.app.profile.archive.wins().items()) == list(wins.items())
    assert user.app.profile.bookmarks == []


def test_a_game_that_ends_as_the_connection_is_lost_is_kept_once_and_stays_deleted(open_window, server):
    user, bo = open_window(), server.join("Bo")
    seat, action = RECORD.actions[-1]
    table = sit_with(user, server, bo, [1 - seat], record=all_but_the_last_move(RECORD))
    bo.act(table, seat, action)
    server.kill()
    user.until(lambda: not user.table.link.open)
    assert kept(user) == [] and user.app.profile.bookmarks
    server.start()
    (game,) = user.until(lambda: kept(user))
    assert user.app.profile.archive.record(game.id).actions == RECORD.actions
    assert user.app.profile.bookmarks == []
    user.app.profile.archive.delete(game.id)
    user.close()
    user = open_window()
    link = join(user, server.port).link
    user.until(lambda: link.tables[table].finished_record)
    assert (kept(user), user.app.profile.archive.wins()) == ([], {})


def test_a_game_that_ends_while_its_player_is_in_the_lobby_is_kept(user, server):
    bo = server.join("Bo")
    table = sit_with(user, server, bo, game="fondations", players=2)
    user.click("menu")
    assert "export" not in user.spots
    user.click("leave")
    lobby = user.reach(LobbyScreen)
    user.until(lambda: lobby.link.listing and lobby.link.listing["tables"])
    bo.ok("resign", table=table, seat=1)
    user.until(lambda: kept(user))
    assert user.app.profile.archive.wins() == {"Ana": {"fondations": WinCount(1, 1)}}


def test_continue_leads_to_a_game_that_ended_while_the_window_was_closed(open_window, server):
    user, bo = open_window(), server.join("Bo")
    table = sit_with(user, server, bo, game="fondations", players=2)
    user.close()
    bo.ok("resign", table=table, seat=1)
    user = open_window()
    user.click("continue")
    user.reach(ResultsDialog)
    user.until(lambda: user.live("replay"))
    assert [game.summary.result.winners for game in kept(user)] == [[0]]
    assert user.app.profile.bookmarks == []


def test_a_game_given_up_to_a_bot_is_kept_on_the_next_visit_and_is_no_win(open_window, server):
    record = next(
        record
        for record in (random_record("mu", 3, seed) for seed in range(20))
        if record.actions[-1][0] not in record.replay().result().winners
    )
    (seat, action), winners = record.actions[-1], record.replay().result().winners
    user, bo = open_window(), server.join("Bo")
    table = sit_with(user, server, bo, winners[:1], record=all_but_the_last_move(record))
    user.click("menu", "resign", "answer:1")
    user.until(lambda: not user.table.feed.info["yours"])
    user.close()
    assert bo.act(table, seat, action)["result"]["winners"] == winners
    user = open_window()
    join(user, server.port)
    user.until(lambda: kept(user))
    assert user.app.profile.archive.wins() == {"Ana": {"mu": WinCount(0, 1)}}


def test_a_game_that_cannot_be_kept_stays_within_reach(user):
    archive = user.app.profile.archive
    archive.path.write_bytes(b"Not a database, but somebody's. " * 9)
    user.start("game:fondations")
    user.click("menu", "resign", "answer:1")
    user.until(lambda: "could not be kept" in user.app.ui.notice)
    assert "It is damaged." in user.app.ui.notice and archive.path.read_bytes().startswith(b"Not a database")
    user.reach(ResultsDialog)
    assert user.app.profile.bookmarks and user.app.profile.claimed(user.table.link.server)
    archive.path.unlink()
    user.click("leave", "continue")
    user.until(lambda: not user.app.profile.bookmarks)
    assert len(kept(user)) == 1


def test_two_windows_keep_one_game_with_the_seats_of_both(tmp_path):
    for sitting in (LocalSeat(0, "Ana", True), LocalSeat(1, "Bo", False), LocalSeat(0, "Ana", True)):
        Archive(tmp_path).keep("server", "table", RECORD, RESULT, [sitting])
    assert len(Archive(tmp_path).games()) == 1
    assert Archive(tmp_path).wins() == {"Ana": {"mu": WinCount(1, 1)}, "Bo": {"mu": WinCount(0, 1)}}


def test_a_newer_archive_is_left_alone(tmp_path):
    archive = Archive(tmp_path)
    with closing(sqlite3.connect(archive.path)) as db:
        db.execute("PRAGMA user_version = 2")
    before = archive.path.read_bytes()
    with pytest.raises(ArchiveError, match="newer"):
        archive.keep("server", "table", RECORD, RESULT, [])
    assert archive.path.read_bytes() == before


def test_past_games_are_filtered_watched_exported_and_deleted(open_window, tmp_path):
    user = open_window(lang="fr")
    lotus = random_record("lotus", 6, 1)
    for number, record in enumerate([lotus, *[RECORD] * 7]):
        result = record.replay().result()
        user.app.profile.archive.keep("server", str(number), record, result, [LocalSeat(0, f"P{number}", True)])
    user.nav.go(PastGamesScreen(user.nav))
    user.click("tab:wins", "people:next", "tab:games", "games:next", "game:lotus", "watch:0")
    assert user.reach(ReplayScreen).seekable.record == lotus
    user.click("back", "export:0")
    user.type("path", str(tmp_path / "lotus"))
    user.click("choose", "answer:0")
    assert read_record(tmp_path / "lotus.json") == lotus
    user.click("delete:0", "answer:0")
    assert len(kept(user)) == 8
    user.click("delete:0", "answer:1")
    assert [game.summary.game for game in kept(user)] == ["mu"] * 7
    assert not user.live("watch:") and "P0" not in user.top.wins
