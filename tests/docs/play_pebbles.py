"""Run by test_adding_a_game.py, in the copy of the project that has the guide's game."""

import json
from random import Random

import pygame

from tablee import bots
from tablee.lab.cli import main as lab
from tablee_client.screens.table.screen import TableScreen
from tablee_client.stage.canvas import Canvas
from tests.support.playing_by_clicks import play_to_the_result
from tests.support.simulated_user import User, stop_reactor


def test_a_game_with_no_bots_or_music_is_hinted_and_played_through_a_server(tmp_path):
    user = User(tmp_path, "Ana", lang="fr")
    try:
        user.click("play", "game:pebbles", "start")
        table = user.reach(TableScreen)
        user.my_turn()
        user.press(pygame.K_h)
        user.until(lambda: table.sentence().endswith("prenez-en autant."))
        assert sorted(play_to_the_result([user], Random(1))["scores"]) == [0, 1]
        assert table.feed.info["bots"] == [None, "random"]
        user.click("leave", "past", "tab:wins")
        user.frame()
    finally:
        for process in user.close():
            process.wait(20)
        stop_reactor()
    assert not Canvas.overflows


def test_the_level_of_the_stand_in_and_the_demo_is_played_by_the_random_bot():
    assert bots.get("pebbles", "normal") is bots.get("pebbles", "random")


def test_balance_counts_the_wins_by_seat(capsys):
    assert lab(["balance", "pebbles", "--games", "4", "--jobs", "1", "--json"]) == 0
    assert sum(finding["share"] for finding in json.loads(capsys.readouterr().out)["findings"]) == 1
