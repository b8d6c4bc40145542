"""Fondations' table, as a player uses it."""

from random import Random

from tablee.games.fondations.actions import EndTurn
from tablee_client.screens.table.screen import TableScreen
from tests.support.fondations_table import position
from tests.support.playing_by_clicks import play_to_the_result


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
    assert feed.sent == []
    user.click("end", "confirm")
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
