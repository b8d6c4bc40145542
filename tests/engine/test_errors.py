"""Errors have a code, a place and fields, and their wordings use those fields."""

import pickle
from string import Formatter
from typing import Annotated, Literal

import msgspec
import pytest
from msgspec import Meta

from tablee import IllegalAction, InvalidRecord, InvalidSetup, games
from tablee.engine import data_problems as data
from tablee.engine.parsing import parse_setup
from tablee.games.mu.setup_problems import WrongMarketToken
from tablee.records.problems import MoveAfterEnd
from tests.support.seeded_games import random_record
from tests.support.translatable_texts import problem_classes


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_code_has_two_wordings_that_use_its_fields_and_no_others():
    assert WrongMarketToken in problem_classes()
    for code in problem_classes():
        assert code.message and code.sentence, code
        assert fields(code.message) | fields(code.sentence) == set(code.__struct_fields__), code


@pytest.mark.parametrize("error_class", [IllegalAction, InvalidSetup, InvalidRecord])
def test_an_error_is_a_value_error_that_can_be_made_from_a_message_and_pickled(error_class):
    plain = pickle.loads(pickle.dumps(error_class("no {way}")))
    assert isinstance(plain, ValueError) and (str(plain), plain.args) == ("no {way}", ("no {way}",))
    error = error_class(data.TooSmall("0"), "setup.heap")
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), copy.problem, copy.place) == (error_class, data.TooSmall("0"), "setup.heap")
    assert str(copy) == str(error) and str(copy).endswith("expected a number of at least 0 (at setup.heap)")


# These also show when a release of msgspec rewords a message.
@pytest.mark.parametrize(
    ("shape", "value", "problem", "place"),
    [
        (msgspec.defstruct("Heap", [("size", int)]), {}, data.MissingField("size"), ""),
        (Literal["a"], "b - at `$.c`", data.UnknownValue("'b - at `$.c`'"), ""),
        (tuple[int, int], [1], data.WrongLength("2"), ""),
        (Annotated[list[int], Meta(min_length=1)], [], data.WrongLength(">= 1"), ""),
        (Annotated[int, Meta(le=3)], 4, data.TooLarge("3"), ""),
        (Annotated[int, Meta(gt=0)], 0, data.TooSmall("1"), ""),
        (Annotated[str, Meta(pattern="a")], "b", data.WrongSpelling("'a'"), ""),
        (list[int | None], [1, "2"], data.NotWholeNumber("str"), "[1]"),
        (float, None, data.NotNumber("null"), ""),
        (list[dict[str, int]], [{1: 1}], data.NotString("int"), "[0]"),
        (bool, 1, data.NotBoolean("int"), ""),
        (list[int], {}, data.NotArray("object"), ""),
        (dict[str, int], [], data.NotObject("array"), ""),
        (str, "\ud800", data.NotText(), ""),
        (Annotated[int, Meta(multiple_of=2)], 1, data.OtherInvalidValue("Expected `int` that's a multiple of 2"), ""),
    ],
)
def test_a_refusal_by_msgspec_gets_a_code_and_a_place(shape, value, problem, place):
    with pytest.raises(InvalidSetup) as refusal:
        parse_setup(value, shape)
    assert (refusal.value.problem, refusal.value.place) == (problem, f"setup{place}")


def test_a_cards_own_error_keeps_its_code_and_gains_its_place():
    setup = games.get("mu").deal(2, 1)
    setup["buildings"][3] = setup["buildings"][3] | {"type": "farm", "token": "food"}
    with pytest.raises(InvalidSetup) as refusal:
        games.get("mu").start(2, setup)
    assert (refusal.value.problem, refusal.value.place) == (WrongMarketToken(), "setup.buildings[3]")


def test_a_move_after_the_end_of_a_record_is_named_by_its_number():
    record = random_record("mu", 2, 1)
    record.actions.append((0, "pass"))
    with pytest.raises(IllegalAction) as refusal:
        record.replay()
    assert refusal.value.problem == MoveAfterEnd(len(record.actions), "'pass'")
