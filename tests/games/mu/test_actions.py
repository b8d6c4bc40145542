import pytest

from tablee.games.mu.actions import Destroy, Mend, Pass, Pick, Place, Repair, Token, Use, parse_action, write_picks


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("pick b3 b40", Pick("b3", "b40")),
        ("place c1", Place("c1")),
        ("token faith p9", Token("faith", "p9")),
        ("use p14", Use("p14")),
        ("mend 2", Mend("2")),
        ("repair b2", Repair("b2")),
        ("destroy b3", Destroy("b3")),
        ("pass", Pass()),
    ],
)
def test_an_action_is_read_and_written_back(text, action):
    assert (parse_action(text), str(action)) == (action, text)


def test_listed_picks_are_written_as_single_ones_are():
    assert write_picks(["x", "y"]) == [str(Pick("x", "y")), str(Pick("y", "x"))]


@pytest.mark.parametrize("text", ["", "pick b3", "place d4", "token gold p9", "mend a1", "pass now", "PASS"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="not an action"):
        parse_action(text)
