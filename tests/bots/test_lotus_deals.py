"""Deals with terms: how they are judged, and how bots make and keep them."""

from random import Random

import pytest

from tablee import bots
from tablee.games.lotus.deals import Term, Terms, deals_in, terms_of, verdict
from tests.bots.test_lotus import LOTUS, act, choice, conflict, each_level, made, offer


def verdicts(state, offers):
    view = state.view(None)
    judged = [(each.seat, verdict(each, view)) for deal in deals_in(offers, view) for each in deal.promises()]
    return {seat: found and found.kept for seat, found in judged}


def agreed(state, about, proposer=0, listener=1):
    return [offer(state, proposer, "deal", about, to=listener), offer(state, listener, "agreed", to=proposer)]


def test_terms_come_back_from_their_text():
    terms = Terms(Term("strike", "a", 2, 4), Term("leave", "a"))
    assert str(terms) == "strike a 2 4 for leave a"
    assert terms_of("deal", str(terms), conflict().view(None)) == terms


@pytest.mark.parametrize(
    "about", [None, 3, "", "nothing for nothing", "leave zz for nothing", "strike a 9 1 for nothing", "rebel -1 for x"]
)
def test_a_deal_that_makes_no_sense_is_refused(about):
    state = conflict()
    (answer,) = made("normal").talk(state.view(1), [offer(state, 0, "deal", about, to=1)])[:1]
    assert answer["kind"] == "no"


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [("2 4", "2 0", {0: True, 1: True}), ("2 3", "2 0", {0: False, 1: True}), ("1 4", "2 1", {0: False, 1: False})],
)
def test_a_promise_is_kept_only_with_its_target_and_its_whole_amount(first, second, expected):
    state = conflict()
    offers = agreed(state, "strike a 2 4 for leave a")
    assert verdicts(state, offers) == {0: None, 1: None}
    act(state, f"strike {first}", f"strike {second}", "strike 0 0")
    while state.view(None)["conflict"] == "a":
        act(state, state.legal(state.to_act()[0])[0])
    assert verdicts(state, offers) == expected


def test_a_counter_offer_replaces_the_proposal():
    state = conflict()
    offers = [offer(state, 0, "deal", "nothing for leave a", to=1), *agreed(state, "nothing for strike a 2 1", 1, 0)]
    assert [deal.state for deal in deals_in(offers, state.view(None))] == ["replaced", "agreed"]


@each_level
@pytest.mark.parametrize(("kind", "about", "least"), [("deal", "strike a 2 5 for strike a 2 5", 5), ("strike", 2, 1)])
def test_a_bot_that_keeps_its_word_backs_it_with_influence(level, kind, about, least):
    state = conflict()
    offers = [offer(state, 0, kind, about, to=1), offer(state, 1, "agreed", to=0)]
    orders = [choice(state, 1, seed, offers, level).split() for seed in range(8)]
    kept = [int(amount) for _verb, target, amount in orders if target == "2"]
    assert kept and min(kept) >= least


def test_a_bot_takes_a_good_deal_and_counters_a_poor_one_once():
    state = conflict()

    def answer(*offers):
        return made("normal").talk(state.view(1), offers)[0]

    assert answer(offer(state, 0, "deal", "leave a for strike a 2 1", to=1))["kind"] == "agreed"
    poor = offer(state, 0, "deal", "nothing for strike a 2 9", to=1)
    counter = answer(poor)
    assert counter["kind"] == "deal" and terms_of("deal", counter["about"], state.view(1)).asked
    assert answer(poor, offer(state, 1, **counter), poor)["kind"] == "no"


def test_a_betrayed_bot_says_so_once():
    state = conflict()
    offers = agreed(state, "strike a 2 4 for strike a 2 1")
    act(state, "strike 1 1", "strike 2 3", "strike 0 0")
    complaint = {"kind": "betrayed", "about": 0, "to": None}
    assert complaint in made("normal").talk(state.view(1), offers)
    assert complaint not in made("normal").talk(state.view(1), [*offers, offer(state, 1, **complaint)])


def test_bots_make_deals_among_themselves_and_keep_most():
    rng, state, heard = Random(1), LOTUS.start(4, LOTUS.deal(4, 2)), []

    def speak(seat):
        bot = bots.get("lotus", "normal")(rng)
        said = bot.talk(
            state.view(seat), [each for each in heard if each["to"] in (None, seat) or each["seat"] == seat]
        )
        heard.extend(offer(state, seat, **each) for each in said)
        for other in {each["to"] for each in said} - {None}:
            speak(other)
        return bot

    while seats := state.to_act():
        speak(seats[0])
        act(state, speak(seats[0]).choose(state.view(seats[0]), state.legal(seats[0]), 0))
    view = state.view(None)
    promises = [each for deal in deals_in(heard, view) if deal.offer["kind"] == "deal" for each in deal.promises()]
    kept = [found.kept for each in promises if (found := verdict(each, view))]
    assert len(kept) >= 4 and kept.count(True) > 0.7 * len(kept)
