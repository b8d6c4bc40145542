"""The reference pages name all that the code can send, and their examples work."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from tablee import bots, games, read_record
from tablee.games.fondations.maps import maps
from tests.support.seeded_games import random_record

ROOT = Path(__file__).parents[2]
PROTOCOL = (ROOT / "docs/protocol.md").read_text(encoding="utf-8")
MU = (ROOT / "docs/formats/mu.md").read_text(encoding="utf-8")
FONDATIONS = (ROOT / "docs/formats/fondations.md").read_text(encoding="utf-8")
LOTUS = (ROOT / "docs/formats/lotus.md").read_text(encoding="utf-8")
SOURCES = [*(ROOT / "server").rglob("*.py"), *(ROOT / "shared/tablee/protocol").rglob("*.py")]
NODES = [node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes()))]


def section(page, heading, end=r"#+ "):
    return re.split(rf"^{end}", page.split(f"\n{heading}\n")[1], flags=re.MULTILINE)[0]


def rows(text):
    """The cells of each table row that starts with a name in backquotes."""
    return [line.split("|")[1:-1] for line in text.splitlines() if line.startswith("| `")]


def names(*cells):
    return set(re.findall(r"`(\w+)\??`", " ".join(cells)))


def listed(text):
    return names(*(row[0] for row in rows(text)))


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page, flags=re.MULTILINE | re.DOTALL)


def test_the_error_codes_are_those_of_the_servers_source():
    calls = [node for node in NODES if isinstance(node, ast.Call) and ast.unparse(node.func).endswith("Refusal")]
    assert {ast.literal_eval(call.args[0]) for call in calls} == listed(section(PROTOCOL, "## Errors"))


def test_every_request_is_listed_with_its_fields(harness):
    documented = {}
    for kind, fields, *_ in rows(section(PROTOCOL, "## From the client", end="## ")):
        documented.setdefault(kind.strip(" `"), set()).update(names(fields))
    for kind, (shape, _) in harness.server.router.routes.items():
        assert documented[kind] == {field.name for field in msgspec.structs.fields(shape)}, kind


def test_every_type_that_the_server_sends_is_listed():
    pairs = [pair for node in NODES if isinstance(node, ast.Dict) for pair in zip(node.keys, node.values, strict=True)]
    sent = {ast.literal_eval(value) for key, value in pairs if isinstance(key, ast.Constant) and key.value == "type"}
    # `tablee-server admin` is a client.
    assert sent - {"admin"} == listed(section(PROTOCOL, "## From the server"))


def test_every_field_of_a_table_and_an_update_is_listed(harness):
    ana = harness.join("Ana")
    table = ana.ok("create", game="mu", players=2, options={"timer": 60})["table"]
    for seat in range(2):
        ana.ok("sit", table=table, seat=seat)
    described = ana.ok("start", table=table)
    undone = ana.ok("undo", table=table, seat=0, ask=ana.act(table, 0)["ask"])
    assert described.keys() - {"type", "id"} == listed(section(PROTOCOL, "### `table`"))
    assert undone.keys() - {"type", "id"} == listed(section(PROTOCOL, "### `update`"))


@pytest.mark.parametrize("name", games.names())
def test_every_game_is_listed_with_its_bots_and_its_pages(name):
    (row,) = (line for line in PROTOCOL.splitlines() if f"| `{name}` |" in line)
    assert names(row) == {name, *bots.levels(name)}
    for page in (f"rules/{name}.md", f"formats/{name}.md"):
        assert f"({page})" in row and (ROOT / "docs" / page).is_file()


def test_the_python_example_prints_what_it_says(tmp_path):
    (example,) = examples(PROTOCOL, "python")
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout == example.rpartition("# ")[2]


def test_every_field_of_mus_set_up_and_view_is_listed():
    record = random_record("mu", 2, 1, most=0)
    view = record.start().view(0)
    assert record.setup.keys() <= listed(section(MU, "## Set-up"))
    assert view.keys() == listed(section(MU, "## View"))
    assert view["players"][0].keys() == listed(section(MU, "### Each of `players`"))
    assert view["own"].keys() == listed(section(MU, "### `own`"))


def test_every_event_of_mu_is_listed_with_its_open_and_private_fields():
    met = {}
    for record in map(read_record, (ROOT / "tests/conformance").glob("mu-*.json")):
        for event in (event for events in record.play(record.start()) for event in events):
            private = {field for fields in event.get("private", {}).values() for field in fields}
            met[event["type"]] = (event.keys() - {"type", "private"}, private)
    assert met == {row[0].strip(" `"): (names(row[1]), names(row[2])) for row in rows(section(MU, "## Events"))}


def test_the_example_cards_of_mu_can_be_played():
    building, project = map(json.loads, examples(MU, "json"))
    game = games.get("mu")
    setup = game.deal(5, 1)
    for deck, card in (("buildings", building), ("projects", project)):
        setup[deck] = [card, *(other for other in setup[deck] if other["id"] != card["id"])]
    cards = game.start(5, setup).view(0)["cards"]
    assert (cards["buildings"][building["id"]], cards["projects"][project["id"]]) == (building, project)


def test_every_field_of_fondations_set_up_and_view_is_listed():
    (setup,) = map(json.loads, examples(FONDATIONS, "json"))
    view = games.get("fondations").start(2, setup).view(0)
    assert setup.keys() == listed(section(FONDATIONS, "## Set-up"))
    assert view.keys() == listed(section(FONDATIONS, "## View"))
    assert view["players"][0].keys() == listed(section(FONDATIONS, "### Each of `players`"))


def test_every_event_of_fondations_is_listed_with_its_fields():
    records = map(read_record, (ROOT / "tests/conformance").glob("fondations-*.json"))
    events = [event for record in records for events in record.play(record.start()) for event in events]
    met = {event["type"]: event.keys() - {"type"} for event in events}
    assert met == {row[0].strip(" `"): names(row[1]) for row in rows(section(FONDATIONS, "## Events"))}


def test_every_map_of_fondations_is_listed_with_the_seat_that_it_favours():
    table = rows(section((ROOT / "docs/bots/fondations.md").read_text(encoding="utf-8"), "## Maps"))
    seats = {None: "Neither", 0: "First", 1: "Second"}
    documented = {row[0].strip(" `"): row[-1].strip() for row in table}
    del documented["own"]
    assert documented == {name: seats[each.favours] for name, each in maps().items()}


def test_every_field_and_offer_of_the_white_lotus_is_listed():
    game = games.get("lotus")
    (setup,) = map(json.loads, examples(LOTUS, "json"))
    view = game.start(3, setup).view(0)
    assert {*game.deal(3, 1), "places"} == listed(section(LOTUS, "## Set-up"))
    assert {*view, "places"} == listed(section(LOTUS, "## View"))
    assert view["players"][0].keys() == listed(section(LOTUS, "### Each of `players`"))
    assert set(game.offers) == listed(section(LOTUS, "## Offers"))


def test_every_event_of_the_white_lotus_is_listed_with_its_fields():
    records = map(read_record, (ROOT / "tests/conformance").glob("lotus-*.json"))
    events = [event for record in records for events in record.play(record.start()) for event in events]
    met = {event["type"]: event.keys() - {"type", "private"} for event in events}
    assert met == {row[0].strip(" `"): names(row[1]) for row in rows(section(LOTUS, "## Events"))}
