from random import Random

import pytest

from tablee import bots
from tablee.bots.lotus.evaluator import Evaluator
from tablee.bots.lotus.order_choice import BETRAYAL_GAIN, keep_promise
from tablee.bots.lotus.promise_ledger import PromiseLedger
from tablee.bots.lotus.strike_model import StrikeModel
from tablee.games.lotus.imagine import public_position
from tablee.lab.balance.lotus import observe
from tablee.lab.bot_match import Match
from tablee.lab.win_rates import win_shares
from tests.bots.lotus_strategies import Greatest, Zero
from tests.games.lotus.tables import LOTUS, act, claim_all, table, win
from tests.support.seeded_games import random_record

Normal = bots.get("lotus", "normal")
each_level = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


def made(level, seed=0):
    bot = bots.get("lotus", level)(Random(seed))
    bot.iterations = 3
    return bot


def choice(state, seat, seed=0, offers=None, level="normal"):
    bot = made(level, seed)
    if offers is not None:
        bot.talk(state.view(seat), offers)
    return bot.choose(state.view(seat), state.legal(seat), 0)


def offer(state, seat, kind, about=None, to=None):
    return {"seat": seat, "to": to, "step": state.view(None)["step"], "kind": kind, "about": about}


def answers(state, seat, offers, level="normal"):
    said = made(level).talk(state.view(seat), offers)
    return [(each["kind"], each["to"]) for each in said if each["kind"] in ("agreed", "no")]


def conflict():
    state = table("palace . . . . .")
    claim_all(state)
    return state


@pytest.mark.parametrize(("rival", "least"), [(bots.get("lotus", "random"), 0.75), (Greatest, 0.5), (Zero, 0.75)])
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


@each_level
def test_it_varies_its_bids(level):
    assert len({choice(conflict(), 1, seed, level=level).split()[2] for seed in range(30)}) >= 4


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
@each_level
def test_it_rebels_when_it_pays(drawing, answer, level):
    state = table(drawing)
    win(state, 0)
    assert choice(state, 1, level=level) == answer


@pytest.mark.parametrize(("ally", "target"), [(0, 2), (2, 0)])
def test_it_answers_once_and_keeps_its_promise_even_when_made_anew(ally, target):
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
        # A complaint, a proposal, a counter-offer and its answer may follow one another.
        assert depth < 7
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
    years = state.view(None)["year"]
    for seat in range(players):
        assert (
            sum(each["seat"] == seat and each["kind"] not in ("agreed", "no", "deal", "betrayed") for each in heard)
            <= 2.5 * years
        )
        assert sum(each["seat"] == seat and each["kind"] == "deal" for each in heard) <= 2 * years
    assert {"strike", "agreed"} <= {each["kind"] for each in heard} <= set(LOTUS.offers)


def after_a_deal(*votes):
    """Seats 1 and 2 agree to strike seat 0, the votes are played, and a second conflict opens."""
    state = table("village village . . . .")
    claim_all(state)
    act(state, "resolve a")
    offers = [offer(state, 1, "strike", 0, to=2), offer(state, 2, "agreed", to=1)]
    act(state, *votes)
    assert state.view(None)["conflict"] == "b"
    return state, offers


KEPT = ("strike 1 0", "strike 0 1", "strike 0 1", "strike 2 0", "strike 1 1")
BROKEN = ("strike 1 0", "strike 0 1", "strike 1 2", "strike 2 0", "strike 0 1")


@each_level
@pytest.mark.parametrize(("votes", "answer"), [(KEPT, "agreed"), (BROKEN, "no")])
def test_it_refuses_a_seat_that_broke_a_promise(level, votes, answer):
    state, offers = after_a_deal(*votes)
    state.position.victories[0] = 5
    assert answers(state, 1, [*offers, offer(state, 2, "strike", 0, to=1)], level) == [(answer, 2)]


@each_level
def test_it_strikes_a_traitor_more_often(level):
    state, offers = after_a_deal(*BROKEN)
    state.position.victories[0] = 5

    def struck(heard):
        return sum(choice(state, 1, seed, heard, level).split()[1] == "2" for seed in range(12))

    assert struck(offers) > struck(offers[:1])


def test_a_betrayal_is_remembered_for_years_and_needs_an_agreement_made_in_time():
    state, offers = after_a_deal(*BROKEN)
    late = [offers[0], offer(state, 2, "agreed", to=1)]
    while state.view(None)["year"] < 3:
        act(state, state.legal(state.to_act()[0])[0])
    assert [PromiseLedger(state.view(1), heard).traitors for heard in (offers, offers[:1], late)] == [{2}, set(), set()]


@pytest.mark.parametrize(("amount", "traitors"), [(0, set()), (1, {2})])
def test_to_bid_for_a_province_that_one_left_is_a_betrayal(amount, traitors):
    state = conflict()
    offers = [offer(state, 1, "leave", "a", to=2), offer(state, 2, "agreed", to=1)]
    act(state, "strike 1 0", "strike 0 3", f"strike 0 {amount}")
    assert PromiseLedger(state.view(1), offers).traitors == traitors


@pytest.mark.parametrize(("target", "traitors"), [(0, set()), (1, {2})])
def test_to_change_sides_in_a_rebellion_is_a_betrayal(target, traitors):
    state = table("village:1 temple . .")
    win(state, 0)
    act(state, "rebel")
    offers = [offer(state, 1, "rebel"), offer(state, 2, "agreed", to=1)]
    act(state, "fight 1 0", "fight 0 0", f"fight {target} 2")
    view = state.view(1)
    assert view["revealed"][-1] == [view["revealed_at"], 0, 2, target, 2]
    assert PromiseLedger(view, offers).traitors == traitors


def test_a_promise_is_broken_only_for_a_gain():
    assert keep_promise({(0, 1): 1, (2, 1): 1 + BETRAYAL_GAIN / 2}, 0).keys() == {(0, 1)}
    assert keep_promise({(0, 1): 1, (2, 1): 1 + BETRAYAL_GAIN * 2}, 0).keys() == {(2, 1)}


def test_its_guesses_follow_the_promises_that_it_has_heard():
    state = conflict()
    view = state.view(1)
    strike = StrikeModel(
        Evaluator(public_position(view)), PromiseLedger(view, [offer(state, 0, "strike", 2)]), Random(0)
    )
    assert sum(target == 2 for target, _ in strike.guess(0, 100)) > 85


@each_level
def test_it_asks_once_to_be_left_a_rich_province(level):
    state = table("palace temple village village village . .", emperor=2)
    act(state, "claim b", "claim a", "claim c", "claim d")
    (asked,) = made(level).talk(state.view(0), [])
    assert (asked["kind"], asked["about"]) == ("leave", "a")
    assert made(level).talk(state.view(0), [offer(state, 0, **asked)]) == []


def test_it_stops_asking_a_seat_that_never_answers():
    state = conflict()
    state.position.victories[0], state.position.step, state.position.revealed_at = 5, 500, 500
    asked = {"kind": "strike", "about": 0, "to": 2}
    said = [made("normal").talk(state.view(1), [{**asked, "seat": 1, "step": 0}] * times) for times in (2, 3)]
    assert said == [[asked], []]


def test_hard_beats_normal_and_its_games_repeat_exactly():
    match = Match("lotus", ["hard", "normal", "normal"], 1, 0, 12, {})
    records = [match.play(number) for number in range(4)]
    assert sum(win_shares(record)[number % 3] for number, record in enumerate(records)) >= 3
    assert match.play(0) == records[0]


@pytest.mark.parametrize(("players", "iterations"), [(4, None), (6, 1)])
def test_hard_plays_to_the_end_with_no_time_or_a_single_step(players, iterations):
    assert Match("lotus", ["hard"] + ["easy"] * (players - 1), 2, 0, iterations, {}).play(0).replay().result()


def test_the_balance_report_counts_places_from_the_first_emperor():
    record = Match("lotus", ["normal"] * 3, 3, 0, None, {}).play(0)
    seen = list(observe(record))
    shares, first = win_shares(record), record.setup["emperor"]
    assert [each.value for each in sorted(seen) if each.name.startswith("place")] == shares[first:] + shares[:first]
    rebellions = sum(action == "rebel" for _, action in record.actions)
    assert sum(each.value for each in seen if each.group == "Rebellions won") == rebellions > 0
