import msgspec
import pytest

from tablee import InvalidSetup, games
from tablee.games.fondations.board import point
from tablee.games.fondations.continent import continent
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
    assert GAME.options(2) == {"map": ["random", *maps(), "own"], "variant": ["classic", "balanced"]}
    assert len({each.sites for each in maps().values()}) == len(maps()) >= 5
    for name, each in maps().items():
        view = GAME.start(2, GAME.deal(2, 0, {"map": name})).view(0)
        assert (view["phase"], tuple(view["sites"])) == ("settle", each.sites)
    assert GAME.start(2, GAME.deal(2, 0, {"map": "own"})).view(0)["phase"] == "lay"


def test_a_deal_with_no_options_is_the_rulebook_on_a_map_that_favours_nobody():
    gorge = maps()["gorge"]
    assert GAME.deal(2, 5) == GAME.deal(2, 5, {"variant": "classic"}) == {"sites": list(gorge.sites)}
    assert gorge.favours is None


def test_five_compact_maps_come_before_the_corridors():
    assert [each.compact for each in maps().values()] == [True] * 5 + [False] * 9


def test_each_seed_gives_a_continent_that_fills_the_box():
    continents = [continent(seed) for seed in range(30)]
    assert len(set(continents)) > 25
    for seed, sites in enumerate(continents):
        assert GAME.deal(2, seed, {"map": "random"}) == {"sites": list(sites)}
        assert GAME.start(2, {"sites": list(sites)}).view(0)["phase"] == "settle"
        assert [set(axis) for axis in zip(*map(point, sites), strict=True)] == [set(range(6)), set(range(4))]


@pytest.mark.parametrize(
    "drawing",
    [
        pytest.param("###.## ###### ###.## ##....", id="a neck"),
        pytest.param("####.. ###### ####.. ####..", id="a cape of two sites"),
        pytest.param("######### #########", id="too wide"),
    ],
)
def test_a_board_with_a_corridor_is_not_compact(drawing):
    assert not Map({"en": "", "fr": ""}, drawing.replace(" ", "\n")).compact


@pytest.mark.parametrize(
    "fault", [{"drawing": "###"}, {"drawing": "#########\n.\n#########"}, {"name": {"en": "Strip"}}, {"favours": 2}]
)
def test_a_faulty_map_is_refused(fault):
    sound = {"name": {"en": "Strip", "fr": "Bande"}, "drawing": "#########\n#########"}
    assert len(msgspec.convert(sound, Map).sites) == 18
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert(sound | fault, Map)
