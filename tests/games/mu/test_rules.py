"""The rulebook, a sentence at a time. Unless a test says otherwise, rims show Faith and cards show Food."""

from random import Random

import pytest

from tablee import InvalidSetup, games
from tablee.games.mu.city_geometry import SIDES, SLOTS
from tests.support.seeded_games import play, random_record

MU = games.get("mu")


def building(kind="farm", edges="food food food food", token=None, **symbols):
    card = {"type": kind, "symbols": symbols, "edges": dict(zip(SIDES, edges.split(), strict=True))}
    return card | ({"token": token} if token else {})


def market(token):
    return building("market", "force food food force", token)


def plain(kind="farm", **symbols):
    """A card that makes no Source with the rim, or with another like it."""
    return building(kind, "force food food force", **symbols)


def project(slots, points=0, **effect):
    return {"slots": slots.split(), "points": points} | ({"effect": effect} if effect else {})


def setup_of(firsts, projects=(), clashes="a1b2c"):
    """Each seat is dealt its listed cards three to a round, among plain ones."""
    players = len(firsts)
    deck = []
    for round in range(3):
        for seat, cards in enumerate(firsts):
            hand = [*cards[round * 3 : round * 3 + 3], *[plain()] * 4][:4]
            deck += [card | {"id": f"r{round}s{seat}c{index}"} for index, card in enumerate(hand)]
    return {
        "rims": [{side: ["faith"] * 3 for side in SIDES}] * players,
        "starting_projects": [card | {"id": f"p{index}"} for index, card in enumerate(projects)],
        "projects": [project("faith " * 12) | {"id": f"q{index}"} for index in range(4 * players)],
        "buildings": deck,
        "clashes": list(clashes),
    }


def pick_all(state):
    for seat in state.to_act():
        state.apply(seat, state.legal(seat)[0])


def drafted(*firsts, **more):
    """A game after its Project round. With the first legal pick, each seat plays its first two cards of a round."""
    state = MU.start(len(firsts), setup_of(firsts, **more))
    for _ in range(3):
        pick_all(state)
    return state


def build(state, *slots):
    pick_all(state)
    return [event for seat, slot in enumerate(slots) for event in state.apply(seat, f"place {slot}")]


def advance(state, until):
    """Play first actions, passing in windows, until the view satisfies `until`."""
    events = []
    while not until(state.view(None)):
        seat = state.to_act()[0]
        events += state.apply(seat, "pass" if "pass" in state.legal(seat) else state.legal(seat)[0])
    return events


def finish(state):
    advance(state, lambda view: view["phase"] == "over")
    return state.view(None)["players"][0]


def seen(state, seat=0):
    return state.view(None)["players"][seat]


def fought(count):
    return lambda view: view["clashes"][count - 1]["forces"] is not None


def test_hands_go_four_three_two_and_pass_left_then_right():
    state = MU.start(3, setup_of([[], [], []]))
    assert state.view(1)["own"]["hand"] == ["q4", "q5", "q6", "q7"]
    pick_all(state)
    assert state.view(1)["own"]["hand"] == ["q5", "q2", "q3"]
    pick_all(state)
    assert state.view(1)["own"]["hand"] == ["q2", "q11"]
    pick_all(state)
    assert state.view(1)["own"]["discarded"] == ["q11"]
    build(state, "a1", "a1", "a1")
    assert state.view(1)["own"]["hand"] == ["r0s1c1", "r0s2c2", "r0s2c3"]


def test_only_a_pick_is_secret_and_everyone_sees_who_has_picked():
    state = drafted([], [])
    state.apply(0, state.legal(0)[0])
    assert [state.secret(0), state.secret(1)] == [False, True]
    assert [player["picked"] for player in state.view(1)["players"]] == [True, False]
    pick_all(state)
    assert not state.secret(0)


def test_each_matching_side_makes_a_whole_source_and_gives_a_token():
    corner, beside = building(edges="faith force food faith"), building(edges="food food food force")
    state = drafted([corner, beside], [], projects=[project("force")])
    build(state, "a1", "a1")
    assert seen(state)["tokens"] == ["faith", "faith"]
    advance(state, lambda view: view["phase"] == "pick")
    build(state, "b1", "b1")
    assert state.legal(0) == ["token force p0"]


def test_a_token_takes_its_own_symbol_before_an_any_slot():
    state = drafted([market("food"), market("food")], [], projects=[project("any food")])
    build(state, "a1", "a1")
    state.apply(0, "token food p0")
    assert seen(state)["projects"][0]["tokens"] == [None, "food"]
    build(state, "b1", "b1")
    assert "completed" in [event["type"] for event in state.apply(0, "token food p0")]


def test_a_token_that_fits_nowhere_is_discarded_without_asking():
    state = drafted([market("force")], [])
    assert {"type": "token_lost", "seat": 0, "symbol": "force"} in build(state, "a1", "a1")
    assert state.view(0)["phase"] == "pick"


def test_a_now_effect_happens_at_once_and_its_token_can_complete_another_project():
    chain = [project("food", when="now", verb="token", symbol="force"), project("force", when="now", verb="victory")]
    state = drafted([market("food")], [], projects=chain)
    build(state, "a1", "a1")
    play(state, 0, "token food p0", "token force p1")
    assert seen(state)["victories"] == 1


def test_an_anytime_effect_can_be_used_before_a_pick_a_placement_and_a_clash_and_works_once():
    state = drafted([market("food")], [], projects=[project("food", when="anytime", verb="rally", amount=2)])
    build(state, "a1", "a1")
    state.apply(0, "token food p0")
    assert "use p0" in state.legal(0)
    pick_all(state)
    assert "use p0" in state.legal(0)
    advance(state, lambda view: view["phase"] == "window")
    assert (state.to_act(), state.legal(0)) == ([0], ["use p0", "pass"])
    state.apply(0, "use p0")
    assert state.view(0)["clashes"][0]["forces"] == [2, 0]
    assert "use p0" not in state.legal(0)
    advance(state, fought(2))
    assert state.view(0)["clashes"][1]["forces"] == [0, 0]


@pytest.mark.parametrize(
    ("effect", "windows"),
    [
        ({"verb": "rally", "amount": 1}, 5),
        ({"verb": "victory"}, 6),
        ({"verb": "mend"}, 0),
        ({"verb": "repair"}, 0),
        ({"verb": "token", "symbol": "force"}, 0),
    ],
)
def test_a_window_asks_only_for_an_effect_that_would_do_something(effect, windows):
    state = drafted([market("food")], [], projects=[project("food", when="anytime", **effect)])
    events = advance(state, lambda view: view["phase"] == "over")
    assert [event["type"] for event in events].count("window_closed") == windows


def test_a_force_source_counts_once_in_a_line_even_if_it_touches_two_of_its_slots():
    upper = building("military", "food food force food", force=2)
    state = drafted([upper, plain("political", force=1, food=1)], [])
    build(state, "a1", "a1")
    build(state, "a2", "a2")
    assert seen(state)["force"] == {"a": 4, "b": 0, "c": 0, "1": 3, "2": 2, "3": 0}


def test_all_the_strongest_win_a_clash_and_all_the_weakest_are_marked():
    state = drafted([plain(force=2)], [plain(force=2)], [plain(force=1)], [], [])
    advance(state, fought(1))
    assert [seen(state, seat)["victories"] for seat in range(5)] == [1, 1, 0, 0, 0]
    assert [seen(state, seat)["markers"] for seat in range(5)] == [[], [], [], ["a"], ["a"]]


def test_when_all_are_level_all_win_and_nobody_is_damaged():
    state = drafted([], [])
    assert (finish(state)["victories"], seen(state, 1)["victories"], seen(state)["markers"]) == (5, 5, [])
    assert state.result().winners == [0, 1]


def test_a_marked_row_and_column_ruin_their_slot_and_leave_the_rim():
    state = drafted([plain("religious", faith=3)], [plain(force=1)])
    advance(state, fought(1))
    assert seen(state)["harvest"]["faith"] == 3
    advance(state, fought(2))
    assert (seen(state)["damaged"], seen(state)["markers"]) == (["a1"], [])
    assert (seen(state)["harvest"]["faith"], seen(state)["harvest"]["need"]) == (0, 5)


def test_with_several_crossed_slots_the_player_chooses_and_a_market_built_there_gives_nothing():
    state = drafted(
        [*[plain()] * 6, market("food")],
        [plain(force=1), plain(force=1), plain(), plain(force=1)],
        projects=[project("food")],
        clashes="ab3c2",
    )
    for slots in (("a1", "a1"), ("b1", "b1"), ("c1", "c1"), ("a2", "a3")):
        build(state, *slots)
    advance(state, fought(3))
    assert state.legal(0) == ["destroy a3", "destroy b3"]
    state.apply(0, "destroy b3")
    assert seen(state)["markers"] == ["a"]
    events = build(state, "b3", "b3")
    assert (events[0]["ruin"], seen(state)["tokens"]) == (True, [])


def test_a_mend_asks_for_its_only_target_before_a_waiting_token_is_placed():
    two_tokens = building("market", "food food food faith", "force")
    state = drafted(
        [*[plain()] * 3, two_tokens], [plain(force=1)], projects=[project("force", when="now", verb="mend")]
    )
    advance(state, fought(1))
    build(state, "a3", "a3")
    state.apply(0, "token force p0")
    assert (state.legal(0), seen(state)["tokens"]) == (["mend a"], ["faith"])
    state.apply(0, "mend a")
    assert seen(state)["markers"] == []


def test_a_repaired_ruin_stands_again():
    cards = [plain("religious", faith=3), market("food")]
    state = drafted(cards, [plain(force=1)], projects=[project("food", when="anytime", verb="repair")])
    advance(state, fought(2))
    play(state, 0, "use p0", "repair a1")
    assert seen(state)["harvest"]["faith"] == 3


def test_the_rulebook_s_example_makes_thirty_one():
    mine = [
        plain(),
        plain("religious", faith=6),
        plain(),
        market("force"),
        plain(food=10),
        plain(),
        plain(),
    ]
    state = drafted(
        mine, [plain(force=1), *[plain()] * 5, plain(force=1)], projects=[project("force", 7)], clashes="a1b23"
    )
    for slot in SLOTS[:6]:
        build(state, slot, slot)
        advance(state, lambda view: view["phase"] == "pick")
    build(state, "a3", "a3")
    assert finish(state)["harvest"] == {
        "food": 10,
        "need": 8,
        "fed": 8,
        "leftover": 4,
        "faith": 6,
        "projects": 7,
        "victories": 6,
    }
    assert state.result().scores[0] == 31


@pytest.mark.parametrize(
    ("per", "count"),
    [
        ("farm", 7),
        ("market", 1),
        ("military", 1),
        ("political", 0),
        ("type", 3),
        ("victory", 5),
        ("ruin", 0),
        ("project", 1),
        ("line", 3),
        ("food_source", 1),
        ("force_source", 0),
    ],
)
def test_a_score_effect_pays_for_each_thing_that_it_counts(per, count):
    cards = [market("food"), building("military", "force food food food")]
    state = drafted(cards, [], projects=[project("food", 1, when="end", verb="score", amount=2, per=per)])
    assert finish(state)["harvest"]["projects"] == 1 + 2 * count


def test_food_comes_from_tokens_on_unfinished_projects_and_from_food_effects():
    projects = [
        project("force", when="end", verb="food", amount=4),
        project("food food", when="end", verb="food", amount=9),
    ]
    assert finish(drafted([market("force"), market("food")], [], projects=projects))["harvest"]["food"] == 5


def test_a_tie_on_points_goes_to_the_most_victory_tokens():
    state = drafted([plain(force=1)], [plain("religious", faith=3)], clashes="abc23")
    finish(state)
    assert (state.result().scores, state.result().winners, state.result().reason) == ([15, 15], [0], "victory_tokens")


def test_a_face_down_clash_shows_only_once_it_is_turned_up():
    state = drafted([], [])
    assert [clash["line"] for clash in state.view(0)["clashes"]] == ["a", "1", None, "2", None]
    assert {"type": "turned_up", "clash": 2, "line": "b"} in advance(state, fought(3))


def test_a_view_is_the_same_wherever_the_unseen_cards_lie():
    setup = MU.deal(3, 5)
    moved = MU.deal(3, 5)
    moved["buildings"], moved["unused"]["buildings"] = setup["buildings"][::-1] + setup["unused"]["buildings"], []
    moved["projects"][4:] = setup["projects"][:3:-1]
    moved["clashes"][2], moved["clashes"][4] = setup["clashes"][4], setup["clashes"][2]
    assert repr(MU.start(3, setup).view(0)) == repr(MU.start(3, moved).view(0))


@pytest.mark.parametrize("players", [2, 3, 5])
def test_an_imagined_game_holds_each_card_once_and_passed_cards_where_they_can_be(players):
    record = random_record("mu", players, 1)
    state, rng = record.start(), Random(1)
    for _ in record.play(state):
        view = state.view(0)
        imagined = MU.imagine(view, rng)
        hands = [imagined.view(seat)["own"]["hand"] for seat in range(players)]
        held = [card for hand in hands for card in hand]
        assert len(held) == len(set(held))
        passed = {card for each in view["own"]["passed"] for card in each["cards"]}
        really_held = {card for seat in range(players) for card in state.view(seat)["own"]["hand"]}
        assert passed & set(held) == passed & really_held


def test_a_pick_can_be_undone_until_all_are_in_and_a_placement_until_cards_are_passed():
    state = drafted([], [], [])
    state.apply(0, state.legal(0)[0])
    state.apply(1, state.legal(1)[0])
    assert [state.can_undo(seat) for seat in range(3)] == [True, True, False]
    pick_all(state)
    assert not state.can_undo(0)
    play(state, 0, "place a1")
    play(state, 1, "place a1")
    assert [state.can_undo(seat) for seat in range(3)] == [True, True, False]
    play(state, 2, "place a1")
    assert [state.can_undo(seat) for seat in range(3)] == [False, False, False]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda setup: setup["rims"].pop(), "2 rims"),
        (lambda setup: setup["buildings"].pop(), "24 Buildings"),
        (lambda setup: setup.update(clashes=list("aab12")), "Clash 'a'"),
        (lambda setup: setup["buildings"][0].update(id="q1"), "card 'q1'"),
        (lambda setup: setup["buildings"][0].update(id="two words"), "id"),
        (lambda setup: setup["buildings"][0].update(token="food"), "only a market"),
        (lambda setup: setup["projects"][0].update(effect={"when": "now", "verb": "fly"}), "fly"),
        (lambda setup: setup["projects"][0].update(effect={"when": "end", "verb": "victory"}), "cannot happen"),
        (lambda setup: setup["projects"][0].update(effect={"when": "now", "verb": "token"}), "needs a symbol"),
    ],
)
def test_a_bad_setup_is_refused_with_its_cause(spoil, cause):
    setup = setup_of([[], []])
    spoil(setup)
    with pytest.raises(InvalidSetup, match=cause):
        MU.start(2, setup)
