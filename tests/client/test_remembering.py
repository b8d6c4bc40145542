"""What the window remembers from one table to the next, and how quickly a table plays."""

from random import Random

import msgspec
import pytest

from tablee import Record, games
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.unfinished_games.preview import preview
from tablee_client.stage.palette import COLOURS
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.storage.past_games import LocalSeat, without_resigned
from tests.support.host_and_join import join
from tests.support.playing_by_clicks import play_to_the_result
from tests.support.scenes import sit_down
from tests.support.seeded_games import random_record

pytestmark = pytest.mark.slow


def test_the_set_up_comes_back_with_its_people_and_each_keeps_their_colour_in_a_rematch(open_window):
    user = open_window()
    user.click("play", "game:fondations", "kind:1:here", "colour:0", "variant:classic")
    user.type("name:1", "Bo")
    user.click("start")
    assert user.reach(TableScreen).feed.info["colours"] == [2, 0] and seat_colour(0) == COLOURS[2]
    user.close()[0].wait(20)
    again = open_window()
    first = again.start()
    assert first.feed.names == ["Ana", "Bo"] and "house_rules" not in first.scene.view
    again.click("menu", "resign", "answer:1")
    again.reach(ResultsDialog)
    again.click("rematch")
    again.until(lambda: again.table is not first)
    again.frame()
    assert again.table.feed.names == ["Bo", "Ana"] and seat_colour(1) == COLOURS[2]


def test_continue_has_each_games_position_and_does_without_a_damaged_one(user):
    for game in games.names():
        user.start(f"game:{game}")
        user.until(lambda: None in user.table.feed.latest)
        user.click("menu", "leave")
    profile = user.app.profile
    shown = [preview(mark, profile.position_path(mark.table)) for mark in profile.bookmarks]
    assert [len(each.scores) for each in shown] == [len(mark.names) for mark in profile.bookmarks]
    for mark, content in zip(profile.bookmarks, (b"", b'{"players": 3}'), strict=False):
        profile.position_path(mark.table).write_bytes(content)
    user.click("continue", "resume:0")
    user.reach(TableScreen)


def test_a_seat_that_was_resigned_is_not_listed_as_its_players_win(user):
    record = random_record("mu", 3, 1)
    result, archive = record.replay().result(), user.app.profile.archive
    winner = result.winners[0]
    archive.keep("server", "table", record, result, [LocalSeat(winner, record.players[winner], False)])
    summary = archive.games()[0].summary
    assert without_resigned(summary.names, summary.resigned)[winner] == f"Bot for {record.players[winner]}"


def test_pointing_at_a_score_explains_it(user):
    sit_down(user, random_record("mu", 3, 1, levels=["normal"] * 3), 0)
    user.reach(ResultsDialog)
    user.click("see-table")
    user.hover("player:1")
    user.frame()
    assert f"Faith: {user.table.scene.view['players'][1]['harvest']['faith']}." in user.spots["player:1"].tip


def test_a_pick_takes_two_presses(user):
    user.app.settings.wait_for_done = False
    feed = sit_down(user, Record(1, "mu", ["Ana", "Bo"], games.get("mu").deal(2, 1), []), 0)
    play, keep = user.live("card:")[:2]
    user.click(play, keep)
    assert feed.sent == [f"pick {play[5:]} {keep[5:]}"]


@pytest.mark.parametrize("game", ["mu", "lotus"])
def test_a_player_is_never_asked_for_a_choice_of_one(user, game):
    user.app.settings.wait_for_done, options = False, []
    user.start(f"game:{game}", *["map:china-short"] * (game == "lotus"))
    play_to_the_result(
        [user], Random(1), lambda user: user.table.scene.turn and options.append(user.table.scene.turn.legal)
    )
    assert options and min(map(len, options)) > 1


def before_a_forced_token():
    for seed in range(200):
        record = random_record("mu", 2, seed, levels=["normal"] * 2)
        state = record.start()
        for step, (seat, action) in enumerate(record.actions):
            had_a_choice = len(state.legal(0)) > 1
            state.apply(seat, action)
            if (
                seat == 0
                and action.startswith("place")
                and had_a_choice
                and len(state.legal(0)) == 1
                and state.legal(1)
            ):
                return msgspec.structs.replace(record, actions=record.actions[:step]), action
    raise AssertionError("no game has one")


def test_undo_takes_back_a_placement_with_the_token_that_it_forced(user, server):
    user.app.settings.wait_for_done, bo = False, server.join("Bo")
    record, action = before_a_forced_token()
    table = bo.ok("create", record=msgspec.to_builtins(record))["table"]
    bo.ok("sit", table=table, seat=1)
    join(user, server.port)
    user.click(f"sit:{table}")
    user.until(lambda: user.live("ready"))
    bo.ok("start", table=table)
    controller = user.reach(TableScreen).controller
    before = user.my_turn().view
    user.click(f"slot:{action.split()[1]}")
    user.until(lambda: controller.update["step"] >= len(record.actions) + 2 and user.live("undo"))
    user.click("undo")
    user.until(lambda: user.table.scene.turn and user.table.scene.turn.view == before)
