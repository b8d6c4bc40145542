"""Mū's table, as a player uses it."""

import json

import pygame
import pytest

from tablee import games
from tablee_client import language
from tablee_client.games.mu import pictures
from tablee_client.games.mu.display_state import InFlight
from tablee_client.games.mu.scene import MuScene
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.particles import Particles
from tests.support.scenes import RecordFeed, show_table, sit_down
from tests.support.seeded_games import random_record


def position(verb, also=lambda state, seat: True):
    """A record that ends where a seat may use this verb, and the seat."""
    for seed in range(1000):
        record = random_record("mu", 3, seed)
        state = record.start()
        for step, _ in enumerate(record.play(state), 1):
            for seat in state.to_act():
                if state.legal(seat)[0].startswith(verb) and also(state, seat):
                    record.actions = record.actions[:step]
                    return record, seat
    raise AssertionError(f"no game reaches {verb}")


def building_round(state, seat):
    return state.view(seat)["round"] == 2 and len(state.view(seat)["own"]["hand"]) == 4


def test_a_card_to_play_and_one_to_keep_are_chosen_and_then_confirmed(user):
    feed = sit_down(user, *position("pick", building_round))
    one, two, three, _ = user.live("card:")
    user.click("confirm")
    assert user.app.ui.notice == "Choose one card to play and one to keep."
    user.click(one, two, three)
    assert feed.sent == []
    user.click("confirm")
    assert feed.sent == [f"pick {one[5:]} {three[5:]}"]


def test_a_card_over_a_slot_shows_the_sources_that_it_then_makes(user):
    feed = sit_down(user, *position("place"))
    scene = user.table.scene
    card = scene.model.player(scene.seat)["building"]
    slot = max(user.live("slot:"), key=lambda key: len(scene.selection.sources(card, key[5:])))
    previewed, plain = scene.selection.sources(card, slot[5:]), user.picture()
    user.hover(slot)
    assert previewed and user.picture() != plain
    user.drag(f"building:{scene.seat}", slot)
    assert feed.sent == [f"place {slot[5:]}"]
    made = feed.state.view(None)["players"][scene.seat]["sources"]
    assert previewed == [(source["symbol"], source["side"]) for source in made]


def test_a_click_that_is_not_legal_says_why_and_sends_nothing(user):
    feed = sit_down(user, *position("place", lambda state, seat: len(state.view(seat)["players"][seat]["city"]) > 1))
    user.click(next(key for key in user.spots if key.startswith("slot:") and key not in user.live()))
    assert (user.app.ui.notice, feed.sent) == ("That slot is already built on.", [])


def test_a_token_click_made_during_the_building_animation_is_not_lost(user):
    record, seat = position("token", lambda state, seat: state.view(seat)["pick"] == 0)
    while record.actions[-1][0] != seat:
        record.actions.pop()
    _, placing = record.actions.pop()
    feed = sit_down(user, record, seat)
    user.click(f"slot:{placing[6:]}")
    first = feed.state.view(seat)["players"][seat]["tokens"][0]
    token = next(action for action in feed.state.legal(seat) if action.split()[1] == first)
    assert user.table.scene.turn is None
    user.click(f"project:{seat}:{token.split()[2]}")
    user.until(lambda: len(feed.sent) == 2, seconds=0.05)
    assert feed.sent == [placing, token]


def test_a_click_made_during_a_clash_does_not_choose_the_ruin(user):
    record, seat = position("destroy")
    slot = record.replay().legal(seat)[0][8:]
    last = record.actions.pop()
    feed = sit_down(user, record, seat)
    feed.act(last[0], None, last[1])
    user.frame(0.1)
    user.click(f"slot:{slot}")
    user.my_turn()
    user.frame()
    assert feed.sent == [last[1]]
    user.click(f"slot:{slot}")
    assert feed.sent[-1] == f"destroy {slot}"


@pytest.mark.parametrize(("verb", "spot"), [("mend", "marker:"), ("repair", "slot:"), ("use", "project:{seat}:")])
def test_an_effect_and_its_target_are_chosen_on_the_table(user, verb, spot):
    record, seat = position(verb)
    feed = sit_down(user, record, seat)
    legal = feed.state.legal(seat)
    user.click(user.live(spot.format(seat=seat))[0])
    if user.table.controller.awaits_done:
        user.click("done")
    assert feed.sent[0] in legal and feed.sent[0].startswith(verb)


def test_space_skips_an_animation_to_exactly_the_view(user):
    record, seat = position("destroy")
    last = record.actions.pop()
    feed = sit_down(user, record, seat)
    feed.act(last[0], None, last[1])
    user.frame(0.1)
    assert user.table.scene.view != feed.state.view(seat)
    user.press(pygame.K_SPACE)
    assert user.table.scene.view == feed.state.view(seat)


def test_a_spectator_who_is_given_a_seat_in_mid_animation_sees_the_reveal_from_it(user):
    feed = RecordFeed(random_record("mu", 2, 1, most=0), None)
    show_table(user, feed)
    feed.take(1)
    for seat in (1, 0):
        feed.act(seat, None, feed.state.legal(seat)[0])
    assert user.my_turn().seat == 1
    assert user.table.scene.view == feed.state.view(1)


def test_a_rival_city_comes_to_the_centre_on_a_click(user):
    record, seat = position("pick", building_round)
    sit_down(user, record, seat)
    rival = (seat + 1) % 3
    user.click(f"city:{rival}")
    assert user.table.scene.model.central_seat == rival
    user.click(f"city:{seat}")
    assert user.table.scene.model.central_seat == seat


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_project_of_the_box_fits_its_card(user, lang):
    language.use(lang)
    for card in random_record("mu", 5, 0, most=0).setup["projects"]:
        pictures.project(card).rasterise((163, 109))
    assert not Canvas.overflows


def test_an_animation_shows_only_the_views_before_and_after_its_event_and_leaves_nothing_in_flight():
    game, record = games.get("mu"), random_record("mu", 2, 2)
    state = record.start()
    scene = MuScene(state.view(0), lambda actions: None, Particles())
    for seat, action in record.actions:
        for event in game.visible(state.apply(seat, action), 0):
            before, after = (json.loads(json.dumps(scene.view)) for _ in range(2))
            game.apply_event(after, event)
            for _ in scene.play(event, state.view(0)):
                assert scene.view in (before, after), event
            assert (scene.view, scene.model.in_flight) == (after, [InFlight(), InFlight()]), event
