"""The table of The White Lotus, as its players use it."""

from copy import deepcopy
from random import Random

import pygame
import pytest

from tablee_client.games.lotus.scene import LotusScene
from tablee_client.screens.table.screen import TableScreen
from tablee_client.stage.particles import Particles
from tests.games.lotus.tables import LOTUS
from tests.support.host_and_join import host_and_join
from tests.support.playing_by_clicks import play_to_the_result
from tests.support.scenes import sit_down
from tests.support.seeded_games import random_record


def position(phase, players=4, acting=1):
    """A record that ends as this phase opens, with at least so many seats to act."""
    for seed in range(50):
        record = random_record("lotus", players, seed, most=400)
        state = record.start()
        for step, _ in enumerate(record.play(state), 1):
            view = state.view(None)
            rich = all(view["players"][seat]["influence"] >= 6 for seat in view["to_act"])
            if view["phase"] == phase and len(view["to_act"]) >= acting and (rich or phase != "strike"):
                record.actions = record.actions[:step]
                return record, state.to_act()
    raise AssertionError(f"no game reaches {phase}")


def test_three_people_on_a_couch_play_the_short_map_to_its_result_by_mouse_alone(user):
    user.app.settings.speed = 8
    user.click("cover:lotus", "remove:3", "kind:1:here", "kind:2:here", "start")
    table = user.reach(TableScreen)
    assert table.scene.view["map"] == "china-short"

    def watch(user):
        assert table.scene.view["own"] is None
        turn = table.scene.turn
        if turn and turn.view["phase"] in ("strike", "fight"):
            assert table.scene.private_view["seat"] == turn.seat

    result = play_to_the_result([user], Random(1), watch)
    assert [sum(part.points[seat] for part in table.scene.score_parts()) for seat in range(3)] == result["scores"]


def test_an_animation_shows_the_view_before_its_event_or_the_one_after():
    record = random_record("lotus", 3, 1, options={"map": "china-short"})
    state = record.start()
    scene, expected = LotusScene(state.view(0), print, Particles()), state.view(0)
    scene.names = record.players
    for events in record.play(state):
        for event in LOTUS.visible(events, 0):
            before = deepcopy(expected)
            LOTUS.apply_event(expected, event)
            for _ in scene.play(event, state.view(0)):
                assert scene.view in (before, expected), event
            assert scene.view == expected, event


def test_an_order_is_a_dragon_card_some_cards_pushed_in_and_a_seal(user):
    record, (seat, _, target, *_) = position("strike", acting=3)
    feed = sit_down(user, record, seat)
    user.click("amount:3", "seal")
    assert feed.sent == [] and "Dragon card" in user.app.ui.notice
    user.click(f"target:{target}", "amount:9", "amount:5", "seal")
    assert feed.sent == [f"strike {target} 5"]


def test_the_contested_province_shows_beside_the_vote_panel_wherever_it_lies(user):
    record, (seat, *_) = position("strike", players=6, acting=2)
    sit_down(user, record, seat)
    scene = user.table.scene
    for id in scene.view["provinces"]:
        scene.view["conflict"] = id
        scene.advance(1)
        tile = scene.geometry.tile(id)
        assert scene.layout.map.contains(tile) and not scene.vote_panel.box.inflate(0, 68).colliderect(tile), id


def test_an_order_is_sealed_with_the_chat_open(user):
    record, (seat, target, *_) = position("strike", acting=3)
    feed = sit_down(user, record, seat)
    user.click("bargain", "tab:chat")
    user.frame(1)
    user.frame()
    assert user.table.drawer.open and {"amount:0", "seal"} <= user.spots.keys()
    user.click(f"target:{target}", "amount:2", "seal")
    assert feed.sent == [f"strike {target} 2"]


def test_the_emperor_breaks_a_tie_on_the_vote_panel_with_the_orders_face_up(user):
    record, (emperor,) = position("expel")
    feed = sit_down(user, record, emperor)
    assert user.table.scene.vote_panel.vote == feed.state.view(None)["last_vote"]
    assert [key.replace(":", " ") for key in user.live("expel:")] == sorted(feed.state.legal(emperor))
    user.click(user.live("expel:")[0])
    assert feed.sent[0].startswith("expel")


def test_a_province_is_found_anywhere_inside_its_border_and_says_why_it_cannot_be_claimed(user):
    record, (seat,) = position("claim")
    feed = sit_down(user, record, seat)
    geometry, view = user.table.scene.geometry, feed.state.view(seat)
    for id in view["provinces"]:
        assert [other for other in view["provinces"] if geometry.contains(other, geometry.centre(id))] == [id]
    user.click("province:" + next(id for id, each in view["provinces"].items() if not each["tile"]))
    assert (user.app.ui.notice, feed.sent) == ("That province has no tile yet.", [])


def test_the_player_aid_is_one_click_away(user):
    sit_down(user, position("claim")[0], 0)
    user.click("aid")
    assert "aid-sheet" in user.spots
    user.press(pygame.K_ESCAPE)
    assert "aid-sheet" not in user.spots and user.top is user.table


def test_the_laptop_stays_with_its_holder_and_visits_each_contender_once(user):
    record, seats = position("strike", acting=3)
    feed = sit_down(user, record, *range(4))
    holders, needed = [], {seat: user.table.scene.chance_to_act_next(seat) for seat in seats}
    for _ in seats:
        user.until(lambda: "unveil" in user.spots)
        holders.append(user.table.controller.curtain)
        user.click("unveil")
        user.my_turn()
        user.click(user.live("target:")[0], "seal")
    assert sorted(holders) == seats and len(feed.sent) == len(seats)
    assert holders[1:] == sorted(holders[1:], key=needed.get)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_offers_show_in_the_readers_language(open_window, lang):
    user = open_window(lang=lang)
    record, (seat, other, *_) = position("strike", players=6, acting=2)
    feed = sit_down(user, record, seat)
    user.click("bargain", "tab:chat")
    user.frame(1)
    user.click(f"offer:strike:{other}")
    assert feed.chat[-1]["offer"] == {"kind": "strike", "about": other}
    said = {"en": f"Strike P{other} with me", "fr": f"Frappez P{other} avec moi"}[lang]
    assert user.table.drawer.chat.lines()[-1].text.endswith(said)
    feed.conversation.lines += [
        {"seat": 1, "name": "P1", "to": None, "offer": {"kind": kind, "about": 999}}
        for kind in ("strike", "leave", "new")
    ]
    user.frame()


def test_an_offer_is_not_heard_before_the_animations_have_reached_its_moment(user):
    record, seats = position("strike", acting=2)
    feed = sit_down(user, record, seats[0])
    for seat in seats:
        feed.act(seat, None, feed.state.legal(seat)[0])
    feed.chat.append(
        {"seat": 1, "name": "P1", "to": None, "step": feed.latest[seats[0]]["step"], "offer": {"kind": "no"}}
    )
    user.frame(1)
    assert user.table.drawer.chat.lines() == []
    user.press(pygame.K_SPACE)
    assert [line.text for line in user.table.drawer.chat.lines()] == ["P1: No"]


def test_a_whisper_reaches_one_seat_and_on_a_couch_is_shown_only_on_request(open_window):
    ana, cy = open_window("Ana"), open_window("Cy")
    host_and_join(ana, [cy], "game:lotus", "kind:1:here", "kind:3:bot")
    ana.others = [cy]
    cy.click("drawer")
    cy.frame(1)
    cy.click("tab:chat", "to:1")
    cy.type("chat", "psst")
    cy.press(pygame.K_RETURN)
    talk = ana.table.drawer.chat
    ana.until(talk.lines)
    assert talk.lines()[-1].text == "Cy to Player 2: (a whisper)"
    ana.click("drawer")
    ana.frame(1)
    ana.click("speaker:1", "whispers")
    assert talk.lines()[-1].text == "Cy to Player 2: psst"
    ana.click("offer:agreed:None")
    cy.until(lambda: cy.table.drawer.chat.lines()[-1].text == "Player 2: Agreed")


def test_the_stage_can_be_put_away_to_see_the_map_and_brought_back(user):
    record, seats = position("strike", acting=2)
    sit_down(user, record, seats[0])
    for shown in (False, True):
        user.click("peek")
        user.frame(1)
        assert ("seal" in user.spots) is shown
