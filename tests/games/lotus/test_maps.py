"""The maps' data and their drawings agree, and each province has space for its pieces."""

import json
import math
import tomllib
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[3]
MAPS = tomllib.loads((ROOT / "shared/tablee/games/lotus/maps.toml").read_text(encoding="utf-8"))
COUNTS = {"china": (31, 7, [3, 4, 5]), "china-6": (39, 8, [6]), "china-short": (19, 4, [3, 4])}
SIZE = [840, 620]
VISIBLE_BORDER, VISIBLE_GAP = 18, 10
HALF_BOX = 33, 28

each_map = pytest.mark.parametrize("name", COUNTS)


@cache
def drawing(name):
    return json.loads((ROOT / f"assets/tablee_assets/maps/{name}.json").read_text(encoding="utf-8"))


def outlines(name):
    return {key: [tuple(p) for p in shape["outline"]] for key, shape in drawing(name)["provinces"].items()}


def sides(outline):
    return list(zip(outline, outline[1:] + outline[:1], strict=True))


def shared_sides(one, other):
    return set(map(frozenset, sides(one))) & set(map(frozenset, sides(other)))


def turn(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def cross(one, other):
    return any(
        turn(a, b, c) * turn(a, b, d) < 0 and turn(c, d, a) * turn(c, d, b) < 0
        for a, b in sides(one)
        for c, d in sides(other)
    )


def inside(point, outline):
    x, y = point
    hits = [a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1]) for a, b in sides(outline) if (a[1] > y) != (b[1] > y)]
    return sum(hit > x for hit in hits) % 2 == 1


def distance(point, a, b):
    dx, dy = b[0] - a[0], b[1] - a[1]
    along = min(1, max(0, ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy)))
    return math.dist(point, (a[0] + along * dx, a[1] + along * dy))


def gap(one, other):
    return min(distance(p, *side) for a, b in [(one, other), (other, one)] for side in sides(b) for p in a)


def near(one, other):
    """Whether the bounding boxes come close: a quick way to skip distant pairs."""
    return all(
        min(p[axis] for p in a) < max(p[axis] for p in b) + VISIBLE_GAP
        for a, b in [(one, other), (other, one)]
        for axis in (0, 1)
    )


@each_map
def test_counts(name):
    provinces, starts, players = COUNTS[name]
    data = MAPS[name]
    assert data["players"] == players
    assert list(data["provinces"]) == list(outlines(name)) == [f"p{i}" for i in range(provinces)]
    assert (len(data["starts"]), len(data["dragons"])) == (starts, 3)
    assert len({*data["starts"], *data["dragons"]} & set(data["provinces"])) == starts + 3


@each_map
@pytest.mark.parametrize("language", ["en", "fr"])
def test_names_are_short_and_distinct(name, language):
    names = [province["name"][language] for province in MAPS[name]["provinces"].values()]
    assert len(set(names)) == len(names)
    assert all(0 < len(text) <= 9 for text in names)


def test_the_map_for_six_keeps_the_names_of_the_full_map():
    for key, province in MAPS["china"]["provinces"].items():
        assert MAPS["china-6"]["provinces"][key]["name"] == province["name"]


@each_map
def test_the_map_is_connected(name):
    provinces = MAPS[name]["provinces"]
    assert all(2 <= len(province["neighbours"]) <= 7 for province in provinces.values())
    reached = {"p0"}
    for _ in provinces:
        reached |= {other for key in reached for other in provinces[key]["neighbours"]}
    assert reached == set(provinces)


@each_map
def test_starts_are_apart_and_dragons_are_in_the_south_east(name):
    data = MAPS[name]
    for key in data["starts"]:
        assert not set(data["provinces"][key]["neighbours"]) & set(data["starts"]), key
    for key in data["dragons"]:
        x, y = drawing(name)["provinces"][key]["centre"]
        assert x > SIZE[0] / 2, key
        assert y > SIZE[1] / 2, key


@each_map
def test_neighbours_are_exactly_those_that_share_a_visible_border(name):
    provinces = MAPS[name]["provinces"]
    for (a, one), (b, other) in combinations(outlines(name).items(), 2):
        border = sum(math.dist(*side) for side in shared_sides(one, other))
        assert (b in provinces[a]["neighbours"]) == (a in provinces[b]["neighbours"]) == (border > 0), (a, b)
        if border:
            assert border >= VISIBLE_BORDER, (a, b)
        elif near(one, other):
            assert gap(one, other) >= VISIBLE_GAP, (a, b)


@each_map
def test_each_centre_has_room_for_its_pieces(name):
    width, height = HALF_BOX
    for key, outline in outlines(name).items():
        x, y = drawing(name)["provinces"][key]["centre"]
        box = [(x - width, y - height), (x + width, y - height), (x + width, y + height), (x - width, y + height)]
        assert all(inside(corner, outline) for corner in box), key
        assert not cross(box, outline), key


@each_map
def test_outlines_are_simple_and_on_the_canvas(name):
    assert drawing(name)["size"] == SIZE
    for key, outline in outlines(name).items():
        assert all(0 < x < SIZE[0] and 0 < y < SIZE[1] for x, y in outline), key
        assert not cross(outline, outline), key


@each_map
def test_outlines_do_not_overlap(name):
    for (a, one), (b, other) in combinations(outlines(name).items(), 2):
        if near(one, other):
            assert not cross(one, other), (a, b)
            assert not any(inside(point, other) for point in set(one) - set(other)), (a, b)
            assert not any(inside(point, one) for point in set(other) - set(one)), (a, b)
