from collections import Counter
from random import Random

import pytest

from tablee import InvalidSetup
from tests.games.lotus.tables import LOTUS, road


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"neighbours": {"a": ["b"], "b": ["a"], "c": []}}, "not connected"),
        ({"neighbours": {"a": ["b"], "b": []}}, "other way round"),
        ({"neighbours": {"a": ["a"]}}, "itself"),
        ({"neighbours": {"a": ["z"]}}, "not on the map"),
        ({"neighbours": {"a": ["b", "b"], "b": ["a"]}}, "2 times"),
        ({"neighbours": {"a b": []}}, "neighbours"),
        ({"neighbours": {}}, "neighbours"),
        ({"tiles": {}}, "no province starts"),
        ({"tiles": {"z": "palace"}}, "not on the map"),
        ({"tiles": {"a": "pagoda"}}, "pagoda"),
        ({"dragons": ["z"]}, "not on the map"),
        ({"bag": ["village"]}, "3 provinces need"),
        ({"emperor": 3}, "Emperor"),
        ({"emperor": -1}, "Emperor"),
        ({"emperor": True}, "emperor"),
        ({"aid": {"palace": {"points": 3, "influence": 1, "combat": 0}}}, "no entry for village"),
        ({"aid": {"palace": {"points": 3, "influence": 10**9, "combat": 0}}}, "influence"),
    ],
)
def test_an_invalid_set_up_is_refused_with_its_reason(changes, words):
    with pytest.raises(InvalidSetup, match=words):
        LOTUS.start(3, road(3, {"a": "palace"}) | changes)


@pytest.mark.parametrize(
    ("players", "option", "name", "villages", "box"),
    [
        (3, None, "china", 3, (6, 5, 7, 7, 14)),
        (6, None, "china-6", 4, (6, 5, 7, 7, 14)),
        (4, {"map": "china-short"}, "china-short", 0, (2, 4, 3, 4, 6)),
    ],
)
def test_a_deal_starts_with_each_kind_of_tile_and_bags_the_rest(players, option, name, villages, box):
    setup = LOTUS.deal(players, 1, option)
    first = Counter(setup["tiles"].values())
    assert first == Counter(palace=1, temple=1, fortress=1, paddy=1, village=villages)
    whole = first + Counter(setup["bag"])
    assert tuple(whole[kind] for kind in ("palace", "temple", "fortress", "paddy", "village")) == box
    assert setup["map"] == LOTUS.start(players, setup).view(None)["map"] == name


def test_each_number_of_players_has_its_maps():
    both = ["china", "china-short"]
    assert [LOTUS.options(players)["map"] for players in LOTUS.players] == [both, both, ["china"], ["china-6"]]


def test_the_order_of_the_bag_is_hidden_and_imagined_afresh():
    setup = LOTUS.deal(3, 1)
    view = LOTUS.start(3, setup).view(0)
    assert LOTUS.start(3, setup | {"bag": setup["bag"][::-1]}).view(0) == view
    assert len({LOTUS.imagine(view, Random(seed)).position.bag for seed in range(3)}) == 3


def test_the_state_is_given_its_revision_of_the_rules(monkeypatch):
    monkeypatch.setattr(type(LOTUS), "rules", 2)
    setup = road(3, {"a": "palace"})
    assert [LOTUS.start(3, setup, rules).copy().position.rules for rules in (1, 2, None)] == [1, 2, 2]
