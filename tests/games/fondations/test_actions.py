import pytest

from tablee.games.fondations import actions
from tablee.games.fondations.actions import parse_action


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("lay 3,-1", actions.Lay("3,-1")),
        ("settle 2,0", actions.Settle("2,0")),
        ("birth 2,0 3,1", actions.Birth(site="2,0", corner="3,1")),
        ("muster 2,0 3,1", actions.Muster(site="2,0", corner="3,1")),
        ("move army 3,1 4,1", actions.Step("army", start="3,1", to="4,1")),
        ("found 4,1", actions.Found("4,1")),
        ("upgrade 2,0", actions.Upgrade("2,0")),
        ("recruit 3,1", actions.Recruit("3,1")),
        ("attack 3,1", actions.Attack("3,1")),
        ("siege 5,2 army 6,3", actions.Siege("5,2", "army", ("6,3",))),
        ("siege 5,2 units 5,2 5,2 5,3 6,3", actions.Siege("5,2", "unit", ("5,2", "5,2", "5,3", "6,3"))),
        ("slay 5,2", actions.Slay("5,2")),
        ("end", actions.EndTurn()),
    ],
)
def test_an_action_is_read_and_written_as_the_rulebook_spells_it(text, action):
    assert parse_action(text) == action
    assert action.text == text


@pytest.mark.parametrize("text", ["", "fly 1,1", "move city 0,0 1,0", "found", "end 1"])
def test_other_text_is_no_action(text):
    with pytest.raises(ValueError):
        parse_action(text)
