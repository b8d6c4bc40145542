import pytest

from tablee import InvalidSetup, games
from tablee.games.fondations.advice import last_city_in_reach, routes
from tablee.games.fondations.continent import continent
from tablee.games.fondations.house_rules import BALANCED
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.siege_search import plan_slaying
from tests.games.fondations.positions import drawn, legal_with, pass_turn
from tests.support.seeded_games import play, random_record

GAME = games.get("fondations")
BOTH_READY = "U U + u u \n TF . . tf \n U U + u u"


def barred(state):
    return [clan["muster_barred"] for clan in state.view(None)["players"]]


def test_a_balanced_deal_writes_its_rules_into_the_set_up_and_the_view():
    setup = GAME.deal(2, 7, {"variant": "balanced"})
    assert setup == {"sites": list(continent(7)), "house_rules": BALANCED}
    assert setup["house_rules"] is not BALANCED
    assert GAME.start(2, setup).view(0)["house_rules"] == BALANCED


@pytest.mark.parametrize("rules", [{}, {"army_rests": False}])
def test_a_game_with_no_house_rule_in_force_has_the_classic_view(rules):
    assert GAME.start(2, GAME.deal(2, 0) | {"house_rules": rules}).view(0) == GAME.start(2, GAME.deal(2, 0)).view(0)
    assert not GAME.start(2, GAME.deal(2, 0)).view(0).keys() & {"house_rules", "resting"}


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"dragons": True}, "the house rule 'dragons' is unknown"),
        ({"army_rests": 1}, r"true or false.*setup\.house_rules\.army_rests"),
        (["army_rests"], r"expected an object.*setup\.house_rules"),
    ],
)
def test_an_unknown_or_ill_typed_house_rule_is_refused(rules, cause):
    with pytest.raises(InvalidSetup, match=cause):
        GAME.start(2, {"sites": ["0,0"], "house_rules": rules})


def test_only_the_first_clan_to_go_to_war_loses_a_muster_and_only_one():
    state = drawn(BOTH_READY, house_rules=["declaration_of_war"])
    assert state.apply(0, "upgrade 0,0")[-1] == {"type": "war", "seat": 0, "declared": True}
    pass_turn(state)
    play(state, 1, "birth 3,0 3,0")
    assert state.apply(1, "upgrade 3,0")[-1] == {"type": "war", "seat": 1}
    pass_turn(state)
    assert barred(state) == [True, False]
    assert not legal_with(state, "muster") and not legal_with(imagine(state.view(0)), "muster")
    pass_turn(state)
    assert barred(state) == [False, False] and legal_with(state, "muster")
    pass_turn(state)
    assert legal_with(state, "muster")


def test_a_mustered_army_rests_for_one_turn_while_another_on_its_corner_may_leave():
    state = drawn("+ A + + + \n KF . . kf \n +", births=True, house_rules=["army_rests"])
    play(state, 0, "muster 0,0 1,0", "move army 1,0 2,0")
    assert state.view(1)["resting"] == "1,0"
    assert not legal_with(state, "move army 1,0") and not routes(state.view(0), "army", "1,0")
    pass_turn(state)
    assert state.view(1)["resting"] is None
    pass_turn(state)
    play(state, 0, "muster 0,0 0,0")
    assert legal_with(state, "move army 1,0") and not legal_with(state, "move army 0,0")


def test_a_resting_army_may_fight_where_it_stands():
    state = drawn("+ + + + \n KF f k \n +", births=True, house_rules=["army_rests"])
    assert plan_slaying(state).actions == ("muster 0,0 1,0", "slay 1,0")


@pytest.mark.parametrize(("rule", "danger"), [(None, True), ("declaration_of_war", False), ("army_rests", False)])
def test_a_muster_that_cannot_be_made_or_cannot_march_threatens_nobody(rule, danger):
    state = drawn("U U + + + + + + + \n TF . . . . cf . . \n U U", house_rules=[rule] if rule else [])
    play(state, 0, "upgrade 0,0", "end")
    assert last_city_in_reach(state.view(1)) == danger


def test_a_balanced_game_replays_to_the_same_result_by_the_rulebook_alone():
    record = random_record("fondations", 2, 1, levels=["easy", "normal"], options={"variant": "balanced"})
    result = record.replay().result()
    del record.setup["house_rules"]
    assert record.replay().result() == result is not None


@pytest.mark.parametrize(("rules", "first_turns"), [([], [1, 1]), (["late_start"], [5, 1])])
def test_only_the_first_seat_waits_for_its_fifth_turn_to_build(rules, first_turns):
    state, allowed = drawn(BOTH_READY, house_rules=rules), ([], [])
    for turn in range(10):
        seat = state.player
        while births := legal_with(state, "birth"):
            state.apply(seat, births[turn // 2 % len(births)])
        allowed[seat].append(bool(legal_with(state, "upgrade")))
        state.apply(seat, "end")
    assert [turns.index(True) + 1 for turns in allowed] == first_turns
