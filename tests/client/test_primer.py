"""The pictures that tell a game to those who wait for it."""

import pytest

from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
from tablee_client.stage.canvas import Canvas


@pytest.mark.parametrize("game", DESCRIPTORS)
def test_a_waiting_table_shows_the_games_aim_whole_in_french(open_window, monkeypatch, game):
    user, drawn, text = open_window(lang="fr"), set(), Canvas.text
    user.click(f"cover:{game}", "kind:1:open", "start")
    user.reach(WaitingRoomScreen)
    monkeypatch.setattr(Canvas, "text", lambda self, words, *a, **k: drawn.add(words) or text(self, words, *a, **k))
    aim = {_(words) for _picture, words in DESCRIPTORS[game].rules[0].paragraphs}
    # The seats that are still being filled take up its space.
    user.until(lambda: aim <= drawn)
