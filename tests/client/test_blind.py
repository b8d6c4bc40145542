"""Secret choices on a screen that everyone sees."""

import pygame
import pytest

from tablee_client.screens.table.screen import TableScreen
from tests.client.games.test_lotus import position
from tests.support.scenes import sit_down
from tests.support.seeded_games import random_record

ENTER = pygame.K_RETURN


def digits(*numbers):
    return [pygame.K_0 + number for number in numbers]


def on_the_tv(user, record, seats):
    user.app.settings.sharing = {record.game: "blind"}
    feed = sit_down(user, record, *seats)
    user.click("practise")
    return feed


def film(user, *bursts):
    """Every frame and sound, while each burst of keys is pressed."""
    user.app.ui.canvas.time, frames = 0, []
    for keys in bursts:
        for key in keys:
            user.post(pygame.KEYDOWN, key=key)
        for _ in range(3):
            user.frame(0.07)
            frames.append((user.picture(), set(user.app.ui.sound.just_played)))
    return frames


def test_the_frames_and_sounds_of_two_different_blind_orders_are_identical(open_window):
    record, (seat, one, other, *_) = position("strike", acting=3)
    films, sent = [], []
    for name, target, bid in (("A", one, []), ("B", other, digits(3, 1, 2))):
        user = open_window(name)
        feed = on_the_tv(user, record, (seat, one, other))
        films.append(film(user, digits(target + 1), bid, [ENTER], []))
        sent += feed.sent
    assert sent == [f"strike {one} 0", f"strike {other} 6"]
    assert films[0] == films[1]
    assert len({picture for picture, _ in films[0]}) > 2


def test_the_frames_and_sounds_of_two_different_blind_picks_in_mu_are_identical(open_window):
    record = random_record("mu", 3, 1, most=9)
    hand = record.replay().view(0)["own"]["hand"]
    films, sent = [], []
    for name, play, keep in (("A", 1, 2), ("B", 4, 3)):
        user = open_window(name)
        feed = on_the_tv(user, record, (0, 1))
        films.append(film(user, digits(play), digits(keep), [ENTER], []))
        sent += feed.sent
    assert sent == [f"pick {hand[0]} {hand[1]}", f"pick {hand[3]} {hand[2]}"]
    assert films[0] == films[1]


def test_a_bid_is_silently_capped_and_a_key_starts_the_entry_again(user):
    record, (seat, one, other, *_) = position("strike", acting=3)
    feed = on_the_tv(user, record, (seat, one))
    user.press(*digits(one + 1, 2), pygame.K_BACKSPACE, *digits(other + 1, *[3] * 30), ENTER)
    assert feed.sent == [f"strike {other} {record.replay().view(None)['players'][seat]['influence']}"]


@pytest.mark.parametrize("keys", [digits(1, 2), [pygame.K_KP_1, pygame.K_KP_2]])
def test_the_first_entry_is_a_practice_in_the_open_that_sends_nothing(user, keys):
    user.click("play", "kind:1:here", "sharing:blind", "start")
    table = user.reach(TableScreen)
    user.my_turn()
    user.press(*keys)
    assert "Practice" in table.sentence() and len(table.scene.entry.shown()[0]) == 2
    user.press(ENTER, *keys)
    assert table.scene.entry.shown() == ([], None) and not table.controller.update["view"]["players"][0]["picked"]
    user.press(ENTER)
    user.until(lambda: table.scene.turn and table.scene.turn.seat == 1)


def test_with_only_a_mouse_the_curtain_can_be_used_instead(user):
    record, (seat, one, *_) = position("strike", acting=2)
    feed = on_the_tv(user, record, (seat, one))
    user.click("push:1")
    assert "number keys" in user.app.ui.notice
    user.click("use-curtain", "unveil")
    user.my_turn()
    user.click(f"target:{one}", "amount:1", "seal")
    assert feed.sent == [f"strike {one} 1"]
    assert user.my_turn().seat == one and user.table.scene.entry
