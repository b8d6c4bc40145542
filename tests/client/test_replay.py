"""The replay viewer."""

from pathlib import Path

import pygame
import pytest
from msgspec import structs

from tablee import Record, games, read_record, write_record
from tablee.records.record import Ended
from tablee_client.components.dialogs import Message
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.games.mu.scene import MuScene
from tablee_client.screens.replay.screen import ReplayScreen
from tablee_client.screens.replay.turning_point_screen import TurningPointScreen
from tablee_client.screens.setup.resume_record import ResumeRecordScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.title.screen import TitleScreen
from tablee_client.storage.seekable_record import SeekableRecord
from tests.support.seeded_games import random_record

GAMES = Path(__file__).parents[1] / "conformance"


def watch(user, record):
    path = user.app.data / "une partie é.json"
    write_record(record, path)
    user.nav.open_record_file(path)
    user.frame(0.01)
    return user.top.player


def after(record, moves):
    return structs.replace(record, actions=record.actions[:moves]).replay()


@pytest.mark.parametrize("name", ["mu-04", "fondations-03", "lotus-04"])
def test_every_control_shows_the_true_position(open_window, name):
    user, record = open_window(lang="fr"), read_record(GAMES / f"{name}.json")
    player, last = watch(user, record), len(record.actions)

    def assert_shows(step, seat):
        player.controller.skip()
        assert (player.step, player.controller.scene.view) == (step, after(record, step).view(seat))

    user.until(lambda: player.step == 2, seconds=1)
    user.click("toggle")
    user.frame(5)
    user.frame(5)
    assert_shows(2, 0)
    user.click("next", "next", "previous", "view:1")
    assert_shows(3, 1)
    user.click("seek")
    middle = player.step
    assert abs(middle - last / 2) <= 1
    user.press(pygame.K_PAGEDOWN, pygame.K_COMMA)
    user.click("view:all", "drawer")
    assert_shows(middle + last // 20 - 1, None)
    user.drag("seek", "first")
    assert_shows(0, None)
    user.click("last", "previous", "toggle")
    results = user.reach(ResultsDialog)
    user.until(lambda: not results.counting, seconds=2)
    assert_shows(last, None)
    assert user.live() == ["review", "see-table", "export"]
    user.click("see-table", "back")
    assert isinstance(user.top, TitleScreen)


def test_a_seek_replays_only_the_moves_since_the_nearest_copy(monkeypatch):
    record = read_record(GAMES / "lotus-04.json")
    seekable, expected, applied = SeekableRecord(record), after(record, 415).view(2), []
    kind = type(record.start())
    apply = kind.apply
    monkeypatch.setattr(kind, "apply", lambda *arguments: applied.append(apply(*arguments)))
    assert seekable.state_at(415).view(2) == seekable.state_at(415).view(2) == expected
    assert len(applied) <= 2 * 32
    assert list(seekable.scores())[-1] == seekable.result.scores


def test_everything_shows_each_hand_and_hidden_clash_and_a_seat_only_its_own(user):
    record = read_record(GAMES / "mu-04.json")
    watch(user, record)
    user.click("first", "view:1")
    hands = [record.start().view(seat)["own"]["hand"] for seat in range(5)]
    assert {key.rpartition(":")[2] for key in user.spots if "card:" in key} == set(hands[1])
    user.click("view:all")
    assert [key.rpartition(":")[2] for key in user.spots if "card:" in key] == [id for hand in hands for id in hand]
    assert sum(key.startswith("secret:clash:") for key in user.spots) == 2


def test_everything_shows_each_sealed_order(user):
    record = read_record(GAMES / "lotus-04.json")
    first = next(step for step, (_, action) in enumerate(record.actions) if action.startswith("fight"))
    watch(user, record).seek(first + 5)
    user.click("toggle", "view:all")
    for seat, action in record.actions[first : first + 6]:
        _, target, amount = action.split()
        words = f"{record.players[seat]}: {amount} against {record.players[int(target)]}"
        assert user.spots[f"secret:order:{seat}"].tip == words


def test_the_keys_of_a_pad_seek_and_start_a_table_from_there(user):
    record = read_record(GAMES / "fondations-03.json")
    player = watch(user, record)
    user.press(pygame.K_RETURN, *[pygame.K_RIGHT] * 3)
    assert (user.app.ui.focus.key, player.playing) == ("seek", False)
    user.press(pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_LEFT, pygame.K_PAGEDOWN)
    assert player.step == 20
    user.until(lambda: user.app.ui.focus.key == "go-on" or user.press(pygame.K_TAB))
    user.press(pygame.K_RETURN)
    user.reach(ResumeRecordScreen)
    user.click("kind:1:here", "start")
    table = user.reach(TableScreen)
    assert (table.feed.info["yours"], table.feed.info["from_record"]) == ([0, 1], True)
    assert table.controller.update["view"] == after(record, 20).view(None)


def test_an_unfinished_record_waits_at_its_end_and_goes_on_with_the_seats_chosen(user):
    record = random_record("mu", 3, 1, most=7)
    player = watch(user, record)
    assert (player.step, player.playing) == (7, False)
    user.click("view:2", "go-on")
    assert not user.live("remove:") + user.live("add")
    user.click("level:0:easy", "start")
    info = user.reach(TableScreen).feed.info
    assert (info["bots"], info["seats"][2], info["yours"]) == (["easy", "normal", None], "Ana", [2])
    assert user.table.controller.update["step"] >= 7


def test_a_resigned_game_can_go_on_and_one_played_out_cannot(user):
    watch(user, read_record(GAMES / "mu-01.json"))
    user.click("last", "go-on")
    assert user.app.ui.notice == "The game is over."
    watch(user, structs.replace(random_record("fondations", 2, 1, most=0), ended=Ended("resigned", 0)))
    assert len(user.nav.screens) == 2
    user.reach(ResultsDialog)
    user.click("see-table", "go-on", "start")
    assert not user.reach(TableScreen).feed.info["finished"]


def test_a_file_opened_during_a_game_asks_first_and_the_game_waits(user, tmp_path):
    table = user.start()
    user.nav.open_record_file(GAMES / "mu-01.json")
    user.click("answer:0")
    assert user.nav.screens == [table]
    user.nav.open_record_file(GAMES / "mu-01.json")
    user.click("answer:1")
    user.reach(ReplayScreen)
    user.click("back", "continue")
    assert user.reach(TableScreen).feed.id == table.feed.id


def test_a_demo_offers_its_replay_and_is_not_kept(user):
    user.nav.show_demo("mu", 2, 1)
    for update in user.table.feed.updates:
        user.table.feed.deliver(update | {"events": []})
    user.reach(ResultsDialog)
    user.click("replay")
    assert user.top.seekable.result.scores == update["result"]["scores"]
    assert user.app.profile.archive.games() == []


def test_a_map_with_no_painting_is_drawn_from_its_borders(user):
    setup = games.get("lotus").deal(3, 1) | {"map": "atlantis"}
    player = watch(user, Record(1, "lotus", ["", "", ""], setup, []))
    assert not player.controller.scene.geometry.art.painted
    assert player.controller.scene.names == ["Player 1", "Player 2", "Player 3"]


def test_a_record_that_a_scene_cannot_draw_gets_a_message(user, monkeypatch):
    watch(user, random_record("mu", 2, 1, most=5))
    monkeypatch.setattr(MuScene, "draw", lambda scene, ui: {}["an unforeseen card"])
    assert "cannot draw its cards or its map at move 5" in user.reach(Message).words
    user.click("answer:0")
    assert isinstance(user.top, TitleScreen)


@pytest.mark.parametrize("game", games.names())
def test_a_review_is_made_kept_and_played_on_from(user, game, tmp_path):
    record = random_record(game, games.get(game).players[0], 2, most=44)
    record.ended = Ended("resigned", 1)
    write_record(record, tmp_path / "game.json")
    user.post(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    user.click("review", "point:0")
    point = user.reach(TurningPointScreen).point
    assert point.reason and point.move.played != point.move.best
    assert len(list((user.app.data / "reviews").iterdir())) == 1
    user.click("again", "start")
    table = user.reach(TableScreen)
    assert table.feed.info["yours"] == [point.move.seat] and table.notes.marks == ["record"]
    assert point.move.best[0] in user.my_turn().legal
