import msgspec
import pytest

from tablee import InvalidSetup, games
from tablee.games.fondations.maps import Map, maps

GAME = games.get("fondations")


@pytest.mark.parametrize(
    "sites",
    [
        [],
        ["0,0", "0,0"],
        ["0,0", "1,1"],
        ["0,0", "01,0"],
        ["-0,0"],
        ["0,0\n"],
        ["9" * 5000 + ",0"],
        [[0, 0]],
        [f"0,{y}" for y in range(10)],
        [f"{x},{y}" for x in range(5) for y in range(4)][:19],
    ],
)
def test_sites_are_well_spelt_distinct_joined_and_few_enough(sites):
    with pytest.raises(InvalidSetup):
        GAME.start(2, {"sites": sites})


def test_every_map_is_an_option_and_is_ready_to_settle():
    assert GAME.options(2) == {"map": [*maps(), "own"]}
    assert len({each.sites for each in maps().values()}) == len(maps()) >= 5
    for name, each in maps().items():
        view = GAME.start(2, GAME.deal(2, 0, {"map": name})).view(0)
        assert (view["phase"], tuple(view["sites"])) == ("settle", each.sites)
    assert GAME.start(2, GAME.deal(2, 0, {"map": "own"})).view(0)["phase"] == "lay"


def test_the_default_map_is_the_first_and_favours_nobody():
    first = next(iter(maps().values()))
    assert GAME.deal(2, 5) == {"sites": list(first.sites)}
    assert first.favours is None


@pytest.mark.parametrize(
    "fault", [{"drawing": "###"}, {"drawing": "#########\n.\n#########"}, {"name": {"en": "Strip"}}, {"favours": 2}]
)
def test_a_faulty_map_is_refused(fault):
    sound = {"name": {"en": "Strip", "fr": "Bande"}, "drawing": "#########\n#########"}
    assert len(msgspec.convert(sound, Map).sites) == 18
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | fault, Map)
