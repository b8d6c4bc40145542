from random import Random

import pytest

from tablee import bots
from tests.games.lotus.tables import LOTUS, act, claim_all, table, win
from tests.support.playing import random_record

Normal = bots.get("lotus", "normal")


def bidding(pick):
    class Fixed(Normal):
        def choose(self, view, legal, think_ms):
            action = super().choose(view, legal, think_ms)
            if view["phase"] not in ("strike", "fight"):
                return action
            return f"{action.rpartition(' ')[0]} {pick(int(each.split()[2]) for each in legal)}"

    return Fixed


def choice(state, seat, seed=0, offers=None):
    bot = Normal(Random(seed))
    if offers is not None:
        bot.talk(state.view(seat), offers)
    return bot.choose(state.view(seat), state.legal(seat), 0)


def offer(state, seat, kind, about=None, to=None):
    return {"seat": seat, "to": to, "step": state.view(None)["step"], "kind": kind, "about": about}


def answers(state, seat, offers):
    return [(each["kind"], each["to"]) for each in Normal(Random(0)).talk(state.view(seat), offers)]


def conflict():
    state = table("palace . . . . .")
    claim_all(state)
    return state


@pytest.mark.parametrize(
    ("rival", "least"), [(bots.get("lotus", "random"), 0.75), (bidding(max), 0.5), (bidding(min), 0.75)]
)
def test_it_beats_two_who_bid_at_random_or_everything_or_nothing(rival, least):
    wins = 0
    for seed in range(20):
        rng, state = Random(seed), LOTUS.start(3, LOTUS.deal(3, seed))
        while seats := state.to_act():
            bot = (rival if seats[0] else Normal)(rng)
            act(state, bot.choose(state.view(seats[0]), state.legal(seats[0]), 0))
        wins += state.result().winners == [0]
    assert wins >= least * 20


def test_the_same_random_source_gives_the_same_game():
    one, two = (random_record("lotus", 4, 5, levels=["normal"] * 4) for _ in range(2))
    assert one == two


def test_it_claims_a_palace_before_a_village():
    assert choice(table("village village palace village . ."), 0) == "claim c"


def test_it_varies_its_bids():
    assert len({choice(conflict(), 1, seed).split()[2] for seed in range(30)}) >= 4


def test_it_bids_less_when_richer_conflicts_are_to_come():
    def spent(drawing, *resolve):
        state = table(drawing)
        claim_all(state)
        act(state, *resolve)
        return sum(int(choice(state, 1, seed).split()[2]) for seed in range(20))

    assert spent("village palace palace", "resolve a") < spent("village") / 2


@pytest.mark.parametrize(
    ("drawing", "answer"),
    [("village:1 " * 6 + "temple . .", "rebel"), ("village:1 palace:0 palace:0 palace:0 palace . .", "decline")],
)
def test_it_rebels_when_it_pays(drawing, answer):
    state = table(drawing)
    win(state, 0)
    assert choice(state, 1) == answer


@pytest.mark.parametrize(("ally", "target"), [(0, 2), (2, 0)])
def test_it_answers_once_and_keeps_its_word_even_when_made_anew(ally, target):
    state = conflict()
    offers = [offer(state, ally, "strike", target, to=1)]
    assert answers(state, 1, offers) == [("agreed", ally)]
    offers.append(offer(state, 1, "agreed", to=ally))
    assert answers(state, 1, offers) == []
    assert {choice(state, 1, seed, offers).split()[1] for seed in range(10)} == {str(target)}


def test_it_promises_one_target_only_and_forgets_it_at_the_reveal():
    state = conflict()
    offers = [offer(state, 0, "strike", 2, to=1), offer(state, 2, "strike", 0, to=1)]
    assert answers(state, 1, offers) == [("agreed", 0), ("no", 2)]
    act(state, "strike 2 1", "strike 2 0", "strike 0 0")
    assert answers(state, 1, offers) == []


@pytest.mark.parametrize("kind", ["strike", "leave", "rebel", "defend"])
@pytest.mark.parametrize("about", [None, 1, 99, "nowhere"])
def test_it_refuses_an_offer_that_makes_no_sense(kind, about):
    state = conflict()
    assert answers(state, 1, [offer(state, 0, kind, about, to=1)]) == [("no", 0)]


def test_it_leaves_a_province_that_it_can_spare_but_not_its_first_choice():
    state = table("palace temple village village village . .")
    assert answers(state, 0, [offer(state, 1, "leave", "a", to=0)]) == [("no", 1)]
    offers = [offer(state, 1, "leave", "b", to=0)]
    assert answers(state, 0, offers) == [("agreed", 1)]
    offers.append(offer(state, 0, "agreed", to=1))
    act(state, "claim a", "claim c", "claim d")
    assert choice(state, 0) == "claim b" != choice(state, 0, offers=offers)


@pytest.mark.parametrize("players", [3, 6])
def test_a_table_of_talking_bots_falls_silent_and_plays_to_the_end(players):
    rng, state, heard = Random(1), LOTUS.start(players, LOTUS.deal(players, 1)), []

    def speak(seat, depth=0):
        assert depth < 4
        bot = Normal(rng)
        said = bot.talk(
            state.view(seat), [each for each in heard if each["to"] in (None, seat) or each["seat"] == seat]
        )
        heard.extend(offer(state, seat, **each) for each in said)
        for other in range(players):
            if other != seat and any(each["to"] in (None, other) for each in said):
                speak(other, depth + 1)
        return bot

    while seats := state.to_act():
        act(state, speak(seats[0]).choose(state.view(seats[0]), state.legal(seats[0]), 0))
    assert {"strike", "agreed"} <= {each["kind"] for each in heard} <= set(LOTUS.offers)
