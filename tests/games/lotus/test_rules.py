"""The rules of The White Lotus, step by step."""

import pytest

from tests.games.lotus.tables import LOTUS, act, claim_all, each, of_type, table, win


def conflict(**changes):
    state = table("village . .", **changes)
    claim_all(state)
    return state


def rebellion(drawing, players=3):
    """The Emperor, seat 0, wins the open province, and the first who is asked rebels."""
    state = table(drawing, players)
    win(state, 0)
    act(state, "rebel")
    return state


def test_claims_go_round_from_the_emperor_with_one_marker_each_on_a_province():
    state = table("village village village village .", emperor=2)
    events = act(state, "claim a", "claim a", "claim b")
    assert [event["seat"] for event in events] == [2, 0, 1]
    assert state.legal(2) == ["claim b", "claim c", "claim d"]
    assert state.view(None)["provinces"]["a"]["markers"] == [2, 0]
    assert each(state, "markers") == [2, 2, 2]


def test_a_paddy_gives_one_more_marker_and_two_at_most():
    state = table("paddy:1 paddy:2 paddy:2 paddy:2" + " village" * 6)
    assert [event["seat"] for event in of_type(claim_all(state), "claimed")] == [0, 1, 2] * 3 + [1, 2, 2]


def test_a_player_with_no_province_left_to_claim_is_skipped():
    assert len(of_type(claim_all(table("village village .")), "claimed")) == 6


def test_a_lone_marker_gains_its_province_and_one_with_none_stays_open():
    state = table("village " * 10)
    events = act(state, *(f"claim {id}" for id in "abcdefghi"))
    assert [event["seat"] for event in of_type(events, "gained")] == [0, 1, 2] * 3
    assert state.view(None)["provinces"]["j"] == {"tile": "village", "owner": None, "markers": []}


def test_the_emperor_picks_each_conflict_but_the_last():
    state = table("village village .")
    claim_all(state)
    assert state.legal(0) == ["resolve a", "resolve b"]
    events = act(state, "resolve b", "strike 1 1", "strike 0 0", "strike 0 0", "strike 2 1", "strike 0 0")
    assert events[-2:] == [
        {"type": "gained", "seat": 0, "province": "b"},
        {"type": "conflict", "province": "a", "contenders": [0, 1, 2]},
    ]


def test_the_most_struck_is_out_with_half_back_and_the_others_go_again():
    state = conflict()
    events = act(state, "strike 1 3", "strike 2 5", "strike 1 3")
    assert of_type(events, "struck")[0]["totals"] == [0, 6, 5]
    assert events[-1] == {"type": "expelled", "seat": 1, "province": "a", "refund": 2}
    assert each(state, "influence") == [9, 9, 9]
    assert state.to_act() == [0, 2]
    assert state.legal(0) == [f"strike 2 {amount}" for amount in range(10)]
    assert state.view(None)["last_vote"] == events[-2] | {"out": 1}
    assert each(state, "strikes") == [[[1, 3, 12]], [[2, 5, 12]], [[1, 3, 12]]]


def test_the_emperor_breaks_a_tie_even_among_the_tied():
    state = conflict()
    act(state, "strike 1 5", "strike 0 5", "strike 0 0")
    assert state.legal(0) == ["expel 0", "expel 1"]
    act(state, "expel 1")
    assert each(state, "influence") == [7, 9, 12]


def test_a_sealed_order_shows_only_to_its_seat_and_is_not_yet_spent():
    state = conflict()
    events = state.apply(1, "strike 2 7")
    assert LOTUS.visible(events, 0) == [{"type": "sealed", "seat": 1}]
    assert LOTUS.visible(events, 1) == [{"type": "sealed", "seat": 1, "target": 2, "amount": 7}]
    assert (each(state, "influence"), each(state, "sealed")) == ([12] * 3, [False, True, False])
    assert [state.view(seat)["own"]["order"] for seat in (0, 1)] == [None, {"target": 2, "amount": 7}]


def test_an_order_can_be_taken_back_until_all_are_in():
    state = conflict()
    act(state, "strike 1 1", "strike 2 0")
    assert [state.can_undo(seat) for seat in range(3)] == [True, True, False]
    act(state, "strike 1 0")
    assert not any(map(state.can_undo, range(3)))


def test_an_open_action_can_be_taken_back_until_another_acts_or_a_tile_is_drawn():
    state = table("village:1 palace . .")
    act(state, "claim b", "claim b")
    assert [state.can_undo(seat) for seat in range(3)] == [False, True, False]
    win(state, 0)
    assert state.can_undo(0)
    assert act(state, "decline")[-1]["type"] == "drawn"
    assert not any(map(state.can_undo, range(3)))


@pytest.mark.parametrize(("winner", "emperor"), [(1, 1), (2, 0)])
def test_only_strictly_the_most_palaces_take_the_throne_and_its_privilege(winner, emperor):
    state = table("palace:1 palace .")
    assert bool(of_type(win(state, winner), "crowned")) == (emperor != 0)
    assert state.view(None)["emperor"] == emperor
    assert each(state, "victories") == [seat == emperor for seat in range(3)]


def test_the_lotus_is_offered_by_most_villages_then_in_turn_order():
    state = table("village:0 village:1 village:1 village:3 village:4 village:2 temple .", players=6, emperor=2)
    win(state, 2)
    assert [event["seat"] for event in of_type(act(state, *["decline"] * 4), "declined")] == [1, 3, 4, 0]
    assert state.view(None)["phase"] == "lay"


def test_the_two_heads_must_fight_each_other_and_the_others_pick_a_side():
    state = rebellion("palace village:1 .")
    assert [{action.split()[1] for action in state.legal(seat)} for seat in range(3)] == [{"1"}, {"0"}, {"0", "1"}]
    assert state.view(None)["bonuses"] == {"loyalists": 2, "rebels": 1}


@pytest.mark.parametrize(("played", "won_by"), [(1, "loyalists"), (2, "rebels")])
def test_the_higher_total_wins_and_a_tie_goes_to_the_loyalists(played, won_by):
    state = rebellion("palace village:1 .")
    (fought,) = of_type(act(state, "fight 1 1", "fight 0 1", f"fight 0 {played}"), "fought")
    assert (fought["totals"], fought["won_by"]) == ({"loyalists": 3, "rebels": 2 + played}, won_by)
    assert each(state, "combat") == [2, 2, 3 - played]


def test_a_loser_gives_up_one_province_only_and_the_throne_stays():
    state = rebellion("village:1 palace temple:0 temple:2 .")
    act(state, "fight 1 0", "fight 0 0", "fight 0 3")
    assert state.legal(1) == ["seize b"]
    events = act(state, "seize b")
    assert events[0] == {"type": "seized", "seat": 1, "province": "b", "from": 0}
    assert (events[1]["type"], state.view(None)["emperor"]) == ("income", 0)


def test_winners_seize_by_head_then_most_combat_and_one_out_of_reach_is_skipped():
    state = rebellion("village:1 . temple:2 temple temple:3", players=4)
    (fought,) = of_type(act(state, "fight 1 0", "fight 0 0", "fight 0 1", "fight 0 2"), "fought")
    assert fought["winners"] == [1, 3, 2]
    assert state.legal(3) == ["seize d"]


def test_income_adds_the_bonuses_of_the_aid():
    state = table("palace:0 temple:1 paddy:1 fortress .")
    win(state, 2)
    assert (each(state, "influence"), each(state, "combat")) == ([23, 24, 22], [5, 5, 7])


def test_the_numbers_of_a_set_ups_aid_replace_the_usual_ones():
    state = table("village .", aid={"village": {"points": 7, "influence": 4, "combat": 1}})
    win(state, 0)
    assert [each(state, field)[0] for field in ("influence", "combat")] == [26, 6]
    assert each(state, "parts")[0]["provinces"] == 7


def test_each_lays_a_tile_and_one_for_each_temple_next_to_an_owned_province_while_there_is_room():
    state = table(". temple:0 . paddy . . .", bag=["palace", "fortress", "paddy", "village", "village"])
    assert win(state, 1)[-1] == {"type": "drawn", "seat": 0, "tile": "palace"}
    assert state.legal(0) == ["lay a", "lay c", "lay e"]
    events = act(state, "lay e", "lay a", "lay c")
    laid = [(event["seat"], event["tile"]) for event in of_type(events, "laid")]
    assert laid == [(0, "palace"), (0, "fortress"), (1, "paddy")]
    assert events[-1] == {"type": "year", "year": 2}
    assert state.view(None)["bag"]["village"] == 2


def test_the_game_ends_before_the_privilege_once_every_province_has_an_owner():
    state = table("palace:0 village:1 paddy:1 temple", dragons=["d"])
    assert win(state, 2)[-1] == {"type": "ended"}
    assert (state.result().scores, state.result().winners) == ([3, 5, 4], [1])
    assert each(state, "parts")[1] == {"provinces": 2, "dragons": 0, "victories": 0, "group": 3}
    assert each(state, "group")[1] == ["b", "c"]


def test_tied_groups_score_nothing_and_a_tied_game_is_shared():
    state = table("village:0 temple:1 village:0 village")
    win(state, 2)
    assert (state.result().scores, state.result().winners) == ([2, 2, 1], [0, 1])
