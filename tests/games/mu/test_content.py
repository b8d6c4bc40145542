import json
from collections import Counter
from itertools import combinations

import pytest

from tablee import InvalidSetup, games
from tablee.games.mu.cards import PER, TYPES
from tablee.games.mu.content import content

BOX = content()


def test_the_box_holds_what_the_rulebook_lists():
    assert Counter(card.type for card in BOX.buildings) == dict.fromkeys(TYPES, 12)
    assert (len(BOX.projects), len(BOX.starting_projects), len(BOX.boards)) == (30, 2, 5)
    printed = {"military": {"force"}, "religious": {"faith"}, "farm": {"food"}, "political": {"force", "food"}}
    for card in BOX.buildings:
        assert set(card.symbols) == printed.get(card.type, set())


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_card_has_a_name_of_its_own(language):
    assert len({card.name[language] for card in BOX.buildings + BOX.projects + BOX.starting_projects}) == 92


def test_every_effect_is_used():
    effects = [card.effect for card in BOX.projects if card.effect]
    timed = {(when, verb) for when in ("now", "anytime") for verb in ("victory", "token", "rally", "mend", "repair")}
    assert {(effect.when, effect.verb) for effect in effects} == timed | {("end", "food"), ("end", "score")}
    assert {effect.per for effect in effects if effect.per} == set(PER)


def test_a_project_with_more_slots_pays_more():
    for small, large in combinations(sorted(BOX.projects, key=lambda card: len(card.slots)), 2):
        assert len(small.slots) == len(large.slots) or small.points < large.points


@pytest.mark.parametrize(("players", "taken_out"), [(5, 0), (4, 2), (3, 4), (2, 6)])
def test_a_deal_takes_out_cards_of_each_type(players, taken_out):
    setup = games.get("mu").deal(players, 1)
    assert Counter(card["type"] for card in setup["buildings"]) == dict.fromkeys(TYPES, 12 - taken_out)
    assert len(setup["unused"]["buildings"]) == 5 * taken_out


def test_the_symbols_fit_on_the_cards():
    assert max(len(card.slots) for card in BOX.projects + BOX.starting_projects) <= 6
    assert max(sum(card.symbols.values()) for card in BOX.buildings) <= 4


def test_the_faces_differ_but_show_the_same_symbols():
    faces = {face for board in BOX.boards for face in board.faces}
    assert len(faces) == 10
    for face in faces:
        assert Counter(face.north + face.east + face.south + face.west) == {"force": 5, "faith": 5, "food": 2}


def test_a_deal_shares_nothing_with_the_next():
    def empty(value):
        if isinstance(value, dict | list):
            for inner in value.values() if isinstance(value, dict) else value:
                empty(inner)
            value.clear()

    game = games.get("mu")
    before = json.dumps(game.deal(4, 1))
    empty(game.deal(4, 1))
    assert json.dumps(game.deal(4, 1)) == before


def test_a_card_that_only_resembles_one_of_ours_is_read_as_it_is():
    game = games.get("mu")
    setup = game.deal(2, 1)
    card = setup["projects"][0]
    card["points"] += 1
    assert game.start(2, setup).view(0)["cards"]["projects"][card["id"]] == card
    card["points"] = float(card["points"] - 1)
    with pytest.raises(InvalidSetup, match=r"projects\[0\].points"):
        game.start(2, setup)
