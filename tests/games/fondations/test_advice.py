import pytest

from tablee.games.fondations.advice import BuildNeeds, build_needs, founder_in_reach, routes
from tests.games.fondations.positions import drawn
from tests.support.seeded_games import play


def test_routes_go_round_full_corners_within_the_steps_left():
    state = drawn("""
        U   uuuu  +   +
          CF    .   cf
        +   +     +   +
        """)
    found = routes(state.view(0), "unit", "0,0")
    assert {to: len(moves) for to, moves in found.items()} == {"0,1": 1, "1,1": 2, "2,1": 3, "2,0": 4, "3,1": 4}
    for to, moves in found.items():
        after = state.copy()
        play(after, 0, *moves)
        assert after.view(0)["corners"][to][0] == [1, 0]
    assert routes(state.view(0), "founder", "0,0") == {"1,0": ["move founder 0,0 1,0"]}
    play(state, 0, "move founder 0,0 1,0")
    assert routes(state.view(0), "unit", "0,0").keys() == {"0,1", "1,1", "2,1"}


def test_there_is_no_route_for_a_missing_piece_or_before_the_births():
    picture = "U u + \n CF cf \n + + +"
    view = drawn(picture).view(0)
    for piece, start in [("army", "0,0"), ("unit", "1,0"), ("unit", "7,7"), ("founder", "1,0")]:
        assert routes(view, piece, start) == {}
    assert routes(drawn(picture, births=True).view(0), "unit", "0,0") == {}


@pytest.mark.parametrize(
    ("north", "sites", "south", "in_reach"),
    [
        pytest.param("+ + + + + + + +", "C F . . . . kf", "+", True, id="a muster walks four steps"),
        pytest.param("+ + + + + + + + +", "C F . . . . . kf", "+", False, id="five steps are too many"),
        pytest.param("+ + + + + + + +", "C F . . . . tf", "+", False, id="the enemy is at peace"),
        pytest.param("+ + U + + + + +", "C F . . . . kf", "+ + UUU", True, id="an army clears a corner"),
        pytest.param("+ + A + + + + +", "C F . . . . kf", "+ + UUUU", False, id="an army and a full corner guard"),
        pytest.param("+ + + + + + + +", "C CF . . . . kf", "+", False, id="a siege leaves nobody to slay"),
        pytest.param("+ u + + + + + +", "C CF . . . . kf", "+", True, id="a siege and a unit"),
        pytest.param("+ uu + uu + + + + +", "C CF c . . . . kf", "+", True, id="a birth is the fifth unit"),
        pytest.param("+ aaUU aaUU + + + + + +", "C KF . . . . . kf", "+ UUUU UUUU", False, id="no fifth point"),
        pytest.param("+ aU a + + + + + +", "C TF . . . . . kf", "+ u UUUU", True, id="four points are enough"),
        pytest.param("+ au + + + + + +", ". CF . . . . kf", "+", False, id="the last city ends the game first"),
    ],
)
def test_the_founder_is_in_reach_when_the_enemy_has_a_turn_that_slays_it(north, sites, south, in_reach):
    state = drawn(f"{north} \n {sites} \n {south}")
    assert founder_in_reach(state.view(0)) == in_reach


def test_a_site_lacks_units_on_corners_and_for_a_founding_the_founder():
    picture = """
        U   U   A   +   +
          CF  .   c   f
        +   Uu  U   +   +
        """
    view = drawn(picture).view(0)
    assert build_needs(view, 0, "0,0") == BuildNeeds("upgrade", ["0,1"], False)
    assert build_needs(view, 0, "1,0") == BuildNeeds("found", ["2,0"], True)
    assert build_needs(view, 1, "3,0") == BuildNeeds("found", ["3,0", "3,1", "4,0", "4,1"], False)
    assert build_needs(view, 0, "2,0") is None
    assert build_needs(drawn(picture, war=[0]).view(0), 0, "0,0") is None
    assert build_needs(drawn("+ \n CF T T T cf \n +").view(0), 0, "0,0") is None
