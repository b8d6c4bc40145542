import pygame
import pytest

from tablee import games
from tablee_client.screens.table.screen import TableScreen
from tests.support.scenes import sit_down
from tests.support.seeded_games import random_record


def test_following_a_hint_plays_the_action_that_the_server_advised(user):
    table = user.start()
    user.my_turn()
    user.press(pygame.K_h)
    user.until(lambda: table.sentence().startswith("Hint: play"))
    _, play, keep = table.feed.hints[0]["action"].split()
    user.click(f"card:{play}", f"card:{keep}", "confirm")
    user.until(lambda: table.scene.turn and table.scene.view["pick"] == 1)
    assert table.scene.view["players"][0]["projects"][-1]["id"] == play
    assert not table.sentence().startswith("Hint")


def test_a_table_option_takes_the_button_away(user):
    user.start("options", "hints:False", "close")
    user.my_turn()
    assert "hint" not in user.spots and "undo" in user.spots


def test_no_hint_is_shown_on_a_screen_that_everyone_sees(user):
    user.click("play", "kind:1:here", "sharing:blind", "start")
    table = user.reach(TableScreen)
    user.my_turn()
    user.click("hint")
    assert "curtain" in user.app.ui.notice and not table.hints.wanted


@pytest.mark.parametrize("game", games.names())
def test_every_kind_of_action_has_a_hint_that_points_at_things_on_the_table(user, game):
    players, seen = games.get(game).players[0], set()
    for seed, levels in ((1, ["normal"] * players), (2, None)):
        record = random_record(game, players, seed, most=300, levels=levels)
        actions = record.actions
        for step, (seat, action) in enumerate(actions):
            if (verb := action.split()[0]) not in seen:
                seen.add(verb)
                record.actions = actions[:step]
                sit_down(user, record, seat)
                hint = user.table.scene.hint(user.table.scene.turn, action)
                assert hint.words and hint.marks and {key for key, _ in hint.marks} <= user.spots.keys(), action
    assert len(seen) >= (5 if game in ("mu", "fondations", "lotus") else 1)
