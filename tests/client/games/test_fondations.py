"""Fondations' table, as a player uses it."""

from copy import deepcopy
from random import Random

import pygame
import pytest

from tablee.games.fondations.actions import EndTurn
from tablee_client.games.fondations.turn_history import journeys
from tablee_client.screens.table.screen import TableScreen
from tests.support.fondations_table import CROSS, position
from tests.support.playing_by_clicks import play_to_the_result

CARD = ("confirm", "cancel")


def test_a_game_from_laying_the_board_to_its_result_by_mouse_alone_and_a_rematch_with_the_seats_swapped(user):
    user.click("cover:fondations", "map:own", "start")
    table = user.reach(TableScreen)
    assert len(table.scene.view["sites"]) == 1
    result = play_to_the_result([user], Random(1))
    assert len(table.scene.view["sites"]) == 18
    assert [sum(part.points[seat] for part in table.scene.score_parts()) for seat in (0, 1)] == result["scores"]
    user.click("rematch")
    user.until(lambda: isinstance(user.top, TableScreen) and user.top is not table)
    assert user.top.scene.names == ["Pebble", "Ana"]
    assert user.top.feed.info["tally"] == [1 in result["winners"], 0 in result["winners"]]


def test_a_piece_goes_to_any_place_in_reach_in_two_clicks(user):
    feed = position(user, {"1,1": "u", "2,1": "UUUU"})
    user.click("corner:1,1", "corner:6,0")
    assert "too far" in user.app.ui.notice
    user.click("corner:3,1")
    user.until(lambda: len(feed.sent) == 4)
    assert feed.state.view(0)["corners"]["3,1"] == [[1, 0], [0, 0]]


def test_a_birth_is_one_click_and_comes_before_any_step(user):
    feed = position(user, {"3,1": "u"}, phase="births", to_bear=["0,1"], opening=True)
    user.click("corner:3,1")
    assert "Births come first" in user.app.ui.notice
    user.click("corner:1,2")
    assert feed.sent == ["birth 0,1 1,2"]


def test_an_army_can_be_mustered_instead(user):
    feed = position(user, {}, war=(True, False), tiers=(3, 1), phase="births", to_bear=["0,1"], opening=True)
    user.click("muster:0,1", "corner:1,2")
    assert feed.sent == ["muster 0,1 1,2"]


def test_a_fight_shows_its_outcome_and_the_unused_steps_before_it_is_committed(user):
    feed = position(user, {"3,1": "uuuU"}, war=(True, False))
    selection = user.table.scene.selection
    user.click("attack:3,1")
    assert selection.describe(selection.pending) == "You lose 1 unit. The enemy loses 1 unit."
    assert selection.warnings(selection.pending) == ["This ends your movement, with 4 steps unused."]
    assert feed.sent == []
    user.click("confirm")
    assert feed.sent == ["attack 3,1"]


def test_a_siege_takes_units_from_crowded_corners_unless_the_player_chooses_others(user):
    feed = position(user, {"5,1": "uuu", "5,2": "uuu", "6,1": "u", "6,2": "a"}, war=(True, False), tiers=(3, 2))
    selection = user.table.scene.selection
    user.click("siege:5,1")
    assert selection.pending.text == "siege 5,1 units 5,1 5,1 5,2 5,2"
    user.click("corner:6,2")
    assert selection.pending.text == "siege 5,1 army 6,2"
    user.click("corner:6,1", "confirm")
    assert feed.sent[0].split()[2] == "units" and "6,1" in feed.sent[0].split()


def test_ending_a_turn_with_the_founder_in_reach_needs_a_second_thought(user):
    feed = position(user, {"5,1": "U"}, war=(False, True), founders=("2,1", "5,1"))
    place = user.place_of("end")
    user.click_at(place)
    assert user.table.scene.selection.warnings(EndTurn()) == ["Your founder is in the enemy’s reach!"]
    user.click_at(place)
    assert feed.sent == [] and not any(user.spots[key].box.colliderect(user.spots["end"].box) for key in CARD)
    user.click("confirm")
    assert feed.sent == ["end"]


def test_ending_a_turn_with_the_last_city_in_reach_is_warned_of_too(user):
    position(user, {"4,1": "A"}, war=(False, True))
    assert user.table.scene.selection.warnings(EndTurn()) == ["Your last city could fall next turn!"]
    position(user, {"6,1": "A"}, war=(False, True))
    assert user.table.scene.selection.warnings(EndTurn()) == []


def test_a_site_says_what_it_still_lacks(user):
    position(user, {"0,1": "u", "1,1": "u"})
    assert user.spots["site:0,1"].tip.endswith("To upgrade it, you still need a unit on 2 more corners.")
    assert (
        user.spots["site:1,1"].tip == "To found a city here, you still need your founder and a unit on 3 more corners."
    )


def test_the_set_up_offers_balanced_on_a_new_continent_and_classic_is_one_press_away(user):
    user.click("cover:fondations", "start")
    table = user.reach(TableScreen)
    assert table.feed.info["options"] == {"map": "random", "variant": "balanced"}
    assert table.scene.view["house_rules"] and "cannot muster" in user.spots["variant"].tip
    user.nav.show_setup("fondations")
    user.frame()
    assert "map:field" in user.spots and "map:gorge" not in user.spots
    user.click("variant:classic", "other-maps", "map:gorge", "start")
    user.until(lambda: isinstance(user.top, TableScreen) and user.top is not table)
    assert user.top.feed.info["options"] == {"map": "gorge"} and "house_rules" not in user.top.scene.view


def test_founding_takes_one_press_even_with_steps_left(user):
    feed = position(user, dict.fromkeys(("2,1", "3,1", "2,2", "3,2"), "u"), founders=("2,1", "5,1"))
    user.click("found:2,1")
    assert feed.sent == ["found 2,1"]


def test_one_press_places_every_birth_where_the_next_city_needs_it(user):
    cities = {"0,1": {"seat": 0, "tier": 1}, "2,1": {"seat": 0, "tier": 1}, "5,1": {"seat": 1, "tier": 1}}
    births = {"phase": "births", "to_bear": ["0,1", "2,1"], "opening": True, "cities": cities}
    feed = position(user, {"1,1": "u", "2,2": "u"}, founders=("1,1", "5,1"), **births)
    user.press(pygame.K_b)
    user.until(lambda: len(feed.sent) == 2)
    assert sorted(feed.sent) == ["birth 0,1 1,2", "birth 2,1 2,1"]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_in_a_crowd_each_button_is_clear_of_the_others_and_of_every_piece_that_can_be_pressed(open_window, lang):
    user = open_window("Ana", lang=lang)
    corners = {"5,1": "uuuu", "5,2": "aU", "4,1": "uU", "4,2": "uuuu", "6,1": "a", "3,1": "uuUU"}
    position(user, corners, war=(True, True), founders=("0,1", "4,0"), tiers=(3, 2))
    buttons = [key for key in user.live() if key.split(":")[0] in ("attack", "siege", "slay", "recruit")]
    assert len(buttons) == 7
    for key in [*buttons, *user.live("corner:")]:
        user.hover(key)
        assert user.app.ui.focus.key == key
    assert all(
        len(user.spots[key].box.collidelistall([user.spots[each].box for each in buttons])) == 1 for key in buttons
    )


def test_a_city_that_could_be_besieged_next_turn_is_marked_until_it_is_safe(user):
    position(user, {"5,1": "A", "3,1": "u"}, war=(False, True), tiers=(2, 1))
    assert "besieged next turn" in user.spots["site:0,1"].tip
    user.click("corner:3,1", "corner:1,1")
    user.my_turn()
    assert "besieged next turn" in user.spots["site:0,1"].tip, "the army would sweep the unit away"
    position(user, {"6,1": "A"}, war=(False, True), tiers=(2, 1))
    assert "besieged" not in user.spots["site:0,1"].tip


def test_pointing_at_an_enemy_piece_marks_the_corners_in_its_reach_and_no_others(user):
    position(user, {"6,0": "A"})
    surface = user.app.ui.canvas.surface

    def colours():
        return {key: surface.get_at(user.place_of(key)) for key in user.spots if key.startswith("corner:")}

    before = colours()
    user.hover("corner:6,0")
    marked = {key for key, colour in colours().items() if colour != before[key]}
    assert marked == {f"corner:{x},{y}" for x in range(7) for y in range(4) if 0 < 6 - x + y <= 4}


def enemy_turn(user, *actions):
    feed = position(user, {"4,1": "A", "6,3": "UU"}, war=(False, True), tiers=(3, 3), player=1, to_act=[1])
    for action in actions:
        feed.act(1, 0, action)
    user.my_turn()
    return feed


MARCH = ("move army 4,1 3,1", "move army 3,1 2,1", "move army 2,1 1,1", "siege 0,1 army 1,1", "end")


@pytest.mark.parametrize(
    ("lang", "entry"),
    [
        ("en", "Bo marches an army to your capital and besieges it."),
        ("fr", "Bo mène une armée vers votre capitale et l’assiège."),
    ],
)
def test_the_log_gives_a_turn_one_entry_with_its_places(open_window, lang, entry):
    user = open_window("Ana", lang=lang)
    enemy_turn(user, *MARCH)
    assert user.table.controller.playback.log[0][:2] == (1, entry) and len(user.table.controller.playback.log) == 2


def test_the_enemys_turn_leaves_a_trail_and_one_press_plays_it_again_and_comes_back(user):
    enemy_turn(user, *MARCH)
    scene, playback = user.table.scene, user.table.controller.playback
    assert journeys(scene.history.previous.events) == [("army", ["4,1", "3,1", "2,1", "1,1"])]
    view, log = deepcopy(scene.view), list(playback.log)
    user.press(pygame.K_r)
    user.until(lambda: "4,1" in scene.view["corners"], seconds=0.02)
    user.until(lambda: playback.showing == "besieged", seconds=0.02)
    assert user.my_turn().view == scene.view == view and list(playback.log) == log
    assert len(scene.history.previous.events) == 4
    trail = user.app.ui.canvas.pixels(scene.board().box(pygame.FRect(2.2, 0.9, 0.6, 0.2)))
    with_trail = pygame.image.tobytes(user.app.ui.canvas.surface.subsurface(trail), "RGB")
    scene.history.previous = None
    user.frame()
    assert with_trail != pygame.image.tobytes(user.app.ui.canvas.surface.subsurface(trail), "RGB")


def test_a_hint_shows_the_whole_turn_and_goes_on_as_the_player_follows_it(user):
    user.click("cover:fondations", "map:field", "start")
    table = user.reach(TableScreen)
    user.click("site:5,1")
    user.until(lambda: user.live("births"))
    user.press(pygame.K_h)
    user.until(lambda: table.sentence().startswith("Hint: follow the numbers"))
    plan = table.feed.hints[0]["plan"]
    assert plan[0] == table.feed.hints[0]["action"] and plan[-1] == "end"
    user.click(f"corner:{plan[0].split()[2]}")
    user.until(lambda: table.scene.turn and table.scene.view["phase"] == "movement")
    user.frame()
    assert table.sentence().startswith("Hint") and table.feed.hints[0]["plan"] is plan
    user.press(pygame.K_z)
    user.until(lambda: user.live("births"))
    assert not table.sentence().startswith("Hint")
    assert [line.text for line in table.controller.playback.log][-1] == "Ana takes the turn."


def test_a_long_map_is_zoomed_and_panned_and_the_keys_keep_their_focus_in_view(user):
    feed = position(user, {"4,4": "u"}, CROSS, founders=("0,4", "8,4"))
    scene = user.table.scene
    whole = scene.board().cell
    user.post(pygame.MOUSEWHEEL, y=1)
    user.click("zoom-in")
    user.frame(2)
    assert scene.board().cell > 2 * whole
    user.click("corner:4,4")
    before = scene.board().point("4,4")
    user.post(pygame.MOUSEBUTTONDOWN, pos=(300, 150), button=1)
    for y in (170, 200, 300):
        user.post(pygame.MOUSEMOTION, pos=(300, y))
        user.frame()
    user.post(pygame.MOUSEBUTTONUP, pos=(300, 300), button=1)
    user.frame()
    assert scene.board().point("4,4").y - before.y == pytest.approx(130 / user.app.ui.canvas.scale, abs=1)
    assert feed.sent == [] and scene.selection.piece
    user.press(pygame.K_DOWN)
    user.app.ui.focus.key = "corner:4,9"
    user.frame(2)
    user.frame(2)
    assert scene.layout.board.contains(user.spots["corner:4,9"].box)
    user.press(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    user.frame(2)
    user.frame(2)
    assert scene.board().cell == pytest.approx(whole)
