"""Action strings are read into typed actions, and written from them."""

import pytest

from tablee.games.lotus.actions import (
    Claim,
    Decline,
    Expel,
    Fight,
    Lay,
    Rebel,
    Resolve,
    Seize,
    Strike,
    parse_action,
    write_orders_up_to,
)


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("claim p4", Claim("p4")),
        ("resolve p4", Resolve("p4")),
        ("strike 2 15", Strike(2, 15)),
        ("expel 2", Expel(2)),
        ("rebel", Rebel()),
        ("decline", Decline()),
        ("fight 0 3", Fight(0, 3)),
        ("seize 9", Seize("9")),
        ("lay {0}", Lay("{0}")),
    ],
)
def test_an_action_is_read_and_written(text, action):
    assert (parse_action(text), str(action)) == (action, text)


@pytest.mark.parametrize("text", ["", "claim", "claim a b", "strike 1", "strike a 1", "rebel now", "pass"])
def test_what_is_no_action_is_refused(text):
    with pytest.raises(ValueError):
        parse_action(text)


@pytest.mark.parametrize("most", [0, 63, 64, 200])
def test_orders_are_written_for_every_amount(most):
    assert write_orders_up_to(Fight, 1, most) == [f"fight 1 {amount}" for amount in range(most + 1)]
