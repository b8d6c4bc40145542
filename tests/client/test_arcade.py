"""The title that plays by itself, the call to a window in the background, and unexpected errors."""

from random import Random

import pygame
from twisted.logger import globalLogPublisher

from tablee.protocol import requests
from tablee_client.components.dialogs import Message
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.title.screen import TitleScreen
from tablee_client.startup.crash_guard import CrashGuard
from tests.support.playing_by_clicks import play_until


def test_bots_play_behind_an_idle_title_in_silence_until_anything_is_touched(user):
    title, play = user.top, user.place_of("play")
    user.frame(21)
    user.until(lambda: title.demo.controller.update["step"] > 3, seconds=1)
    first = title.demo.game
    user.frame(80)
    assert title.demo.game != first and not user.heard
    user.click_at(play)
    assert user.top is title and title.demo is None and "play" in user.spots


def test_no_bots_play_for_a_window_that_nobody_looks_at(user):
    user.post(pygame.WINDOWFOCUSLOST)
    user.frame(30)
    assert user.top.demo is None


def test_a_turn_that_comes_in_the_background_chimes_and_shows_in_the_title(user):
    table = user.start()
    user.post(pygame.WINDOWFOCUSLOST)
    user.frame(0.01)
    assert not table.scene.turn and user.window.title == "Tablée" and "turn" not in user.heard
    user.my_turn()
    assert user.window.title == "Your turn – Tablée" and "turn" in user.heard
    user.post(pygame.WINDOWFOCUSGAINED)
    user.frame()
    assert user.window.title == "Tablée"


def test_an_unexpected_error_saves_a_log_says_where_and_the_game_goes_on(user):
    table = user.start()
    play_until([user], Random(1), lambda: table.controller.update["step"] > 2)
    step = table.controller.update["step"]
    table.scene.draw = lambda ui: 1 / 0
    CrashGuard(user.frames).frame(0.1)
    log = user.app.data / "crash.log"
    assert isinstance(user.top, Message) and str(log) in user.top.words
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    user.click("answer:0", "continue")
    assert user.reach(TableScreen).controller.update["step"] >= step


def test_an_error_that_comes_straight_back_closes_the_window_with_a_word(user, monkeypatch):
    guard = CrashGuard(user.frames)
    with monkeypatch.context() as patch:
        patch.setattr(TitleScreen, "draw", lambda screen, ui: 1 / 0)
        for _ in range(2):
            guard.frame(0.1)
    assert not user.app.running and "crash.log" in guard.fatal_error
    assert (user.app.data / "crash.log").read_text(encoding="utf-8").count("ZeroDivisionError") == 2


def test_an_error_over_a_servers_message_is_not_passed_over(user, monkeypatch):
    guard, log = CrashGuard(user.frames), user.app.data / "crash.log"
    user.start("remove:2")
    monkeypatch.setattr("tablee_client.network.record_downloader.keep_game", lambda *given: 1 / 0)
    globalLogPublisher.addObserver(guard.observe)
    try:
        user.table.feed.channel.request(requests.Resign(user.table.feed.id, 0))
        user.until(lambda: guard.frame(0.1) or log.exists())
    finally:
        globalLogPublisher.removeObserver(guard.observe)
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
