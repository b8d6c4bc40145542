import pytest

from tablee import Result, games
from tests.games.fondations.positions import drawn, legal_with, pass_turn
from tests.support.seeded_games import play

GAME = games.get("fondations")


def stock(state, seat=0):
    return state.view(None)["players"][seat]["stock"]


def test_sites_are_laid_in_turn_beside_the_others_and_within_nine_by_nine():
    state = GAME.start(2, {"sites": [f"{x},0" for x in range(-4, 4)]})
    assert {"lay -5,0", "lay 4,0"} < set(state.legal(0))
    assert play(state, 0, "lay 4,0") == [{"type": "laid", "seat": 0, "site": "4,0"}]
    assert sorted(state.legal(1)) == sorted(f"lay {x},{y}" for x in range(-4, 5) for y in (-1, 1))


def test_seat_0_settles_seat_1_first_whoever_laid_last_and_then_takes_the_first_turn():
    state = GAME.start(2, {"sites": [f"{x},{y}" for x in range(6) for y in range(3)][:-1]})
    play(state, 0, "lay 5,2")
    assert play(state, 0, "settle 0,0") == [{"type": "settled", "seat": 0, "owner": 1, "site": "0,0"}]
    assert len(state.legal(1)) == 17 and "settle 0,0" not in state.legal(1)
    assert play(state, 1, "settle 5,2")[1:] == [{"type": "turn", "seat": 0, "turn": 0}]
    view = state.view(None)
    assert view["cities"] == {"5,2": {"seat": 0, "tier": 1}, "0,0": {"seat": 1, "tier": 1}}
    assert [clan["founder"] for clan in view["players"]] == ["5,2", "0,0"]
    assert stock(state) == {"unit": 24, "army": 5, "city": 5, "citadel": 3, "capital": 1}


def test_each_city_must_bear_once_on_a_corner_with_space():
    state = drawn(
        """
        UUuu  +   +   +
            CF  C   cf
        aaaa  +   +   +
        """,
        births=True,
    )
    assert legal_with(state, "birth 0,0") == ["birth 0,0 1,0", "birth 0,0 1,1"]
    play(state, 0, "birth 1,0 2,0")
    assert legal_with(state, "") == ["birth 0,0 1,0", "birth 0,0 1,1"]
    play(state, 0, "birth 0,0 1,1")
    assert state.phase == "movement" and not legal_with(state, "birth")


def test_a_full_city_does_not_bear_even_once_space_appears():
    state = drawn(
        """
        UUUU  UUUU  +   +
            CF    .   cf
        UUUU  UUUU  +   +
        """,
        births=True,
    )
    play(state, 0, "move unit 1,0 2,0")
    assert not legal_with(state, "birth")


def test_a_clan_at_war_may_muster_at_a_citadel_instead_of_all_its_births():
    picture = """
        +   +   +   +
          TF  C   cf
        +   +   +   +
        """
    assert not legal_with(drawn(picture, births=True), "muster")
    state = drawn(picture, births=True, war=[0])
    assert legal_with(state, "muster") == [f"muster 0,0 {corner}" for corner in ("0,0", "0,1", "1,0", "1,1")]
    late = state.copy()
    play(late, 0, "birth 1,0 2,0")
    assert not legal_with(late, "muster")
    assert play(state, 0, "muster 0,0 1,1") == [
        {"type": "born", "seat": 0, "site": "0,0", "corner": "1,1", "piece": "army"}
    ]
    assert not legal_with(state, "birth") and not legal_with(state, "muster")


def test_troops_step_along_the_sides_of_laid_sites_to_corners_with_space():
    state = drawn("""
        +   U   +   +
          CF  ~   cf
        uuuu A  u   +
          .   .   .
        +   +   +   +
        """)
    assert legal_with(state, "move unit") == ["move unit 1,0 0,0", "move unit 1,0 1,1"]
    assert legal_with(state, "move army") == ["move army 1,1 1,0", "move army 1,1 1,2", "move army 1,1 2,1"]
    play(state, 0, "move army 1,1 2,1")
    assert state.view(0)["corners"]["2,1"] == [[0, 1], [1, 0]]


def test_the_founder_avoids_enemy_cities_and_the_enemy_founder():
    state = drawn("""
        +   +   +   +
          c   F   f
        +   +   +   +
          .   C   .
        +   +   +   +
        """)
    assert legal_with(state, "move founder") == ["move founder 1,0 1,1"]


def test_four_steps_are_shared_and_the_first_action_ends_movement():
    state = drawn("""
        UUUU  U   +   +
            CF  .   cf
        +     +   +   +
        """)
    hasty = state.copy()
    play(hasty, 0, "recruit 0,0")
    assert hasty.legal(0) == ["end"]
    play(state, 0, "move unit 1,0 2,0", "move founder 0,0 1,0", "move unit 2,0 3,0", "move unit 3,0 3,1")
    assert legal_with(state, "") == ["end", "recruit 0,0"]


BUILDING = """
    +   UU  U   +
      {}  {}  cf
    +   U   Uu  +
    """


def test_founding_takes_the_founder_and_a_unit_from_each_corner():
    assert not legal_with(drawn(BUILDING.format("CF", ".")), "found")
    assert not legal_with(drawn(BUILDING.format("C", "F").replace("Uu", "Au")), "found")
    state = drawn(BUILDING.format("C", "F"))
    assert play(state, 0, "found 1,0") == [{"type": "founded", "seat": 0, "site": "1,0"}]
    assert state.view(0)["corners"] == {"1,0": [[1, 0], [0, 0]], "2,1": [[0, 0], [1, 0]]}
    assert (state.points, stock(state)["city"], stock(state)["unit"]) == (0, 4, 23)


def test_an_upgrade_needs_no_founder_and_the_capital_brings_war():
    state = drawn(BUILDING.format("F", "C"))
    assert play(state, 0, "upgrade 1,0") == [{"type": "upgraded", "seat": 0, "site": "1,0", "tier": 2}]
    state = drawn(BUILDING.format("F", "T"))
    assert play(state, 0, "upgrade 1,0")[1:] == [{"type": "war", "seat": 0}]
    assert stock(state) == {"unit": 23, "army": 5, "city": 5, "citadel": 2, "capital": 0}


@pytest.mark.parametrize("site", ["F", "CF", "TF"])
def test_a_clan_at_war_builds_nothing(site):
    state = drawn(BUILDING.format("C", site), war=[0])
    assert not legal_with(state, "found") + legal_with(state, "upgrade")


def test_recruiting_turns_four_units_into_an_army_and_costs_every_point():
    state = drawn("""
        UUUU  UUU  Uu  +
            KF   .   cf
        +     +    +   +
        """)
    assert legal_with(state, "recruit") == ["recruit 0,0"]
    spent = state.copy()
    play(spent, 0, "attack 2,0")
    assert not legal_with(spent, "recruit")
    play(state, 0, "recruit 0,0")
    assert state.view(0)["corners"]["0,0"] == [[0, 1], [0, 0]] and state.legal(0) == ["end"]


@pytest.mark.parametrize(
    ("pieces", "left"),
    [
        ("UUUu", [[2, 0], [0, 0]]),
        ("Auuu", [[0, 1], [0, 0]]),
        ("UUa", [[0, 0], [0, 1]]),
        ("AUau", [[0, 0], [0, 0]]),
        ("AAau", [[0, 1], [0, 0]]),
        ("AUuu", [[1, 1], [0, 0]]),
        ("AUUa", [[2, 0], [0, 0]]),
    ],
)
def test_an_attack_removes_armies_first_and_then_units(pieces, left):
    state = drawn(f"""
        +   {pieces}  +
          KF        cf
        +   +         +
        """)
    before = state.view(0)["corners"]["1,0"]
    assert play(state, 0, "attack 1,0") == [
        {"type": "attacked", "seat": 0, "corner": "1,0", "before": before, "after": left}
    ]
    assert state.view(0)["corners"].get("1,0", [[0, 0], [0, 0]]) == left
    assert (state.points, stock(state)["unit"], stock(state, 1)["army"]) == (3, 24 - left[0][0], 5 - left[1][1])


def test_a_clan_at_peace_neither_attacks_nor_besieges_nor_slays_even_if_its_enemy_is_at_war():
    picture = """
        +   Uu  A   +
          TF  k   f
        +   +   +   +
        """
    actions = ["attack 1,0", "siege 1,0 army 2,0", "slay 2,0"]
    assert set(drawn(picture, war=[0]).legal(0)) - set(drawn(picture).legal(0)) == set(actions)


def test_a_siege_spends_an_army_or_any_four_units_from_free_corners_for_one_tier():
    state = drawn("""
        +   UUU  UUA
          KF   kf
        +   UAu  +
        """)
    assert legal_with(state, "siege") == [
        "siege 1,0 army 2,0",
        "siege 1,0 units 1,0 1,0 1,0 2,0",
        "siege 1,0 units 1,0 1,0 2,0 2,0",
    ]
    (event,) = play(state, 0, "siege 1,0 units 1,0 1,0 2,0 2,0")
    assert (event["piece"], event["corners"], event["tier"]) == ("unit", ["1,0", "1,0", "2,0", "2,0"], 2)
    assert state.points == 3 and stock(state, 1)["capital"] == 1
    assert state.view(0)["players"][1]["war"]
    play(state, 0, "siege 1,0 army 2,0", "attack 1,1")
    assert play(state, 0, "siege 1,0 army 1,1")[-1] == {"type": "ended", "reason": "conquest", "winners": [0]}
    assert state.result() == Result([3, 0], [0], "conquest")


def test_a_founder_is_slain_from_a_free_corner_once_its_city_is_gone_whatever_the_scores():
    state = drawn(
        """
        +   A   Uu  +
          CF  cf  k
        +   +   UUu +
        """,
        war=[0],
    )
    assert not legal_with(state, "slay")
    play(state, 0, "siege 1,0 army 1,0")
    assert not legal_with(state, "slay")
    play(state, 0, "attack 2,1")
    assert play(state, 0, "slay 1,0")[0] == {"type": "slain", "seat": 0, "site": "1,0", "corner": "2,1"}
    assert state.result() == Result([1, 3], [0], "founder")


def test_a_turn_has_four_points():
    state = drawn("""
        Uu  Uu  Uu
          KF  cf
        Uu  Uu  +
        """)
    play(state, 0, "attack 0,0", "attack 1,0", "attack 2,0", "attack 0,1")
    assert state.legal(0) == ["end"]


def test_births_stop_when_the_stock_of_units_runs_out_and_a_muster_is_then_optional():
    picture = """
        +   +   +   UUUU  UUUU  UUUU
          KF  C   cf    .     .
        +   +   +   UUUU  UUUU  {}
        """
    state = drawn(picture.format("UUU"), births=True)
    play(state, 0, "birth 1,0 1,0")
    assert stock(state)["unit"] == 0 and not legal_with(state, "birth")
    state = drawn(picture.format("UUUU"), births=True)
    assert state.phase == "movement" and legal_with(state, "muster") and legal_with(state, "end")
    play(state, 0, "move founder 0,0 1,0")
    assert not legal_with(state, "muster")


@pytest.mark.parametrize(("armies", "possible"), [("+", True), ("A", False)])
def test_no_army_is_mustered_or_recruited_beyond_the_fifth(armies, possible):
    picture = f"""
        +   UUUU  AAAA
          KF    cf
        +   +     {armies}
        """
    assert bool(legal_with(drawn(picture, births=True), "muster")) == possible
    assert bool(legal_with(drawn(picture), "recruit")) == possible


@pytest.mark.parametrize(
    ("sites", "builds"),
    [
        ("F C C C C C .", ["found 0,0"]),
        ("F C C C C C C", []),
        ("CF T T . . . .", ["upgrade 0,0"]),
        ("CF T T T . . .", []),
    ],
)
def test_no_seventh_city_and_no_fourth_citadel_is_built(sites, builds):
    state = drawn(f"U U \n {sites} cf \n U U")
    assert legal_with(state, "found") + legal_with(state, "upgrade") == builds


FULL = """
    UUUU  UUUU  {}  uuuu  uuuu
        {}    .   .     cf
    UUUU  UUUU  +   uuuu  uuuu
    """


@pytest.mark.parametrize(("extra", "city", "winners"), [("+", "CF", [0, 1]), ("a", "CF", [1]), ("aa", "TF", [0])])
def test_a_third_repetition_blocks_the_game_which_goes_to_tiers_and_then_pieces(extra, city, winners):
    state = drawn(FULL.format(extra, city), births=True)
    for _ in range(3):
        pass_turn(state)
    assert state.result() is None and state.view(0)["repeats"] == 2
    assert pass_turn(state) == [{"type": "ended", "reason": "repetition", "winners": winners}]


def test_fifty_turns_with_no_tier_built_or_destroyed_block_the_game():
    state = drawn(BUILDING.format("C", "F"), quiet_turns=49)
    idle = state.copy()
    pass_turn(idle)
    assert idle.result().reason == "no_progress"
    play(state, 0, "found 1,0", "end")
    assert state.view(0)["quiet_turns"] == 0
    pass_turn(state)
    assert state.view(0)["quiet_turns"] == 1


def test_the_300th_turn_is_the_last_even_if_it_builds():
    state = drawn(BUILDING.format("C", "F"), turn=298)
    pass_turn(state)
    assert state.result() is None
    pass_turn(state)
    assert state.result().reason == "turn_limit"
    state = drawn(BUILDING.format("C", "F"), turn=299)
    play(state, 0, "found 1,0", "end")
    assert state.result() == Result([2, 1], [0], "turn_limit")


def test_a_turn_can_be_undone_until_it_ends_and_a_settling_until_the_other_seat_acts():
    state = GAME.start(2, GAME.deal(2, 0))
    undoers = []
    for _ in range(4):
        seat = state.player
        state.apply(seat, state.legal(seat)[-1])
        undoers.append([seat for seat in (0, 1) if state.can_undo(seat)])
    assert undoers == [[0], [1], [0], []]
    state = drawn("+ A + \n KF cf \n + + +")
    play(state, 0, "siege 1,0 army 1,0")
    assert not state.can_undo(0)
