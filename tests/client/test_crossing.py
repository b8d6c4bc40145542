"""A press counts for what was drawn, whatever the server has sent since."""

from random import Random

import pygame
import pytest
from twisted.internet import reactor

from tablee.protocol import requests
from tablee_client.screens.table.screen import TableScreen
from tests.support.host_and_join import host_and_join
from tests.support.playing_by_clicks import move, play_until
from tests.support.polling import wait_until
from tests.support.simulated_user import User


def without_a_frame(condition):
    wait_until(lambda: reactor.iterate(0) or condition(), 40)


class Interrupted(User):
    """At a table, an update comes in between the last frame and every press."""

    def post(self, kind, **fields):
        if kind in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN) and isinstance(self.top, TableScreen):
            feed, replies = self.table.feed, []
            feed.channel.request(requests.Resume(feed.id))
            feed.channel.request(requests.Watch(feed.id))
            # Replies keep their order, so by this one the updates are in.
            feed.channel.request(requests.Ping(), replies.append)
            without_a_frame(lambda: replies)
            assert feed.inbox
        super().post(kind, **fields)


def picked(user, seat):
    return user.table.controller.update["view"]["players"][seat]["picked"]


def choose_cards(user):
    user.my_turn()
    user.click(*user.live("card:")[:2])


def test_a_pick_that_is_confirmed_as_a_rivals_comes_in_counts(open_window):
    ana, bo = open_window("Ana"), open_window("Bo")
    host_and_join(ana, [bo], "remove:2")
    choose_cards(ana)
    bo.my_turn()
    move(bo, Random(1))
    without_a_frame(lambda: ana.table.feed.inbox)
    ana.click("confirm")
    ana.until(lambda: ana.table.controller.update["step"] == 2)


def test_done_and_undo_count_as_an_update_comes_in(open_window):
    user = open_window(kind=Interrupted)
    controller = user.start().controller
    play_until([user], Random(1), lambda: controller.awaits_done)
    user.click("undo")
    assert not controller.awaits_done
    play_until([user], Random(2), lambda: controller.awaits_done)
    user.click("done")
    assert not controller.awaits_done
    assert user.my_turn().view["pick"] == 1


def test_an_undo_behind_the_curtain_counts_as_an_update_comes_in(open_window):
    user = open_window(kind=Interrupted)
    controller = user.start("kind:1:here").controller
    user.click("unveil")
    choose_cards(user)
    user.click("confirm")
    user.until(lambda: controller.curtain == 1 and user.live("undo"))
    user.click("undo")
    assert controller.curtain == 0 and picked(user, 0)
    user.click("unveil")
    assert user.my_turn().seat == 0 and not picked(user, 0)


def test_asking_for_the_curtain_counts_as_an_update_comes_in(open_window):
    user = open_window(kind=Interrupted)
    user.app.settings.sharing = {"mu": "blind"}
    controller = user.start("kind:1:here").controller
    user.click("use-curtain")
    assert controller.curtain == 0


def test_the_space_bar_leaves_the_turn_on_offer_as_an_update_comes_in(open_window):
    user = open_window(kind=Interrupted)
    scene = user.start("game:fondations").scene
    play_until([user], Random(1), lambda: scene.turn and "end" in scene.turn.legal)
    turn = user.my_turn()
    user.press(pygame.K_SPACE)
    assert scene.turn is turn


@pytest.mark.parametrize("late", [1, None])
def test_a_shared_screen_keeps_its_turn_while_a_step_has_come_for_only_some_of_its_seats(open_window, late):
    ana, bo = open_window("Ana"), open_window("Bo")
    host_and_join(ana, [bo], "kind:1:here")
    ana.click("unveil")
    choose_cards(ana)
    feed, held = ana.table.feed, []
    turn, deliver = ana.table.scene.turn, feed.deliver
    # The server's order is Bo's seat, seat 0, seat 1 and the spectators. Here the line stalls before `late`.
    feed.deliver = lambda update: held.append(update) if held or update["seat"] == late else deliver(update)
    bo.my_turn()
    move(bo, Random(1))
    ana.until(lambda: held and held[-1]["seat"] is None)
    assert ana.table.scene.turn is turn
    ana.click("confirm")
    ana.until(lambda: held[-1]["step"] == 2)
