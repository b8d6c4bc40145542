"""Tables that are dealt from packs, and rematches that keep their content."""

from base64 import b64decode, b64encode

import pytest
from msgspec import json, to_builtins
from msgspec.structs import replace

from tablee.packs.mu import MuPack
from tablee.packs.pictures import picture_id
from tests.support.seeded_games import random_record

PICTURE = b"the server never opens it"
OURS = MuPack.built_in("Box")
PACK = replace(OURS, buildings=[replace(row, name="Own", art=picture_id(PICTURE)) for row in OURS.buildings[:40]])


def finish(client, table, players):
    for seat in range(players):
        client.ok("sit", table=table, seat=seat)
    client.ok("start", table=table)
    return resign(client, table)


def resign(client, table):
    client.ok("resign", table=table, seat=0)
    return client.ok("record", table=table)["record"]["setup"]


def names(setup):
    return {card["name"]["en"] for card in setup["buildings"]}


def test_the_server_deals_from_a_pack_and_so_does_a_rematch_after_a_restart(harness):
    ana = harness.join("Ana")
    info = ana.ok("create", game="mu", players=3, pack=to_builtins(PACK))
    assert (info["pack"], info["from_record"]) == ("Box", False)
    assert ana.ask("arrange", table=info["table"], players=4)["code"] == "bad_setup"
    ana.ok("arrange", table=info["table"], players=2)
    first = finish(ana, info["table"], 2)
    harness.restart()
    ana = harness.join("Ana", ana.token)
    again = ana.ok("rematch", table=info["table"])
    second = resign(ana, again["table"])
    assert names(first) == names(second) == {"Own"} and first["buildings"] != second["buildings"]
    assert again["pack"] == "Box" and ana.ok("pack", table=again["table"])["pack"] == json.decode(json.encode(PACK))


def test_rematches_of_a_record_keep_its_cards(harness):
    ana, record = harness.join("Ana"), random_record("mu", 2, 1, most=3)
    for card in record.setup["buildings"]:
        card["name"] = {"en": "Edited"}
    table = ana.ok("create", record=to_builtins(record))["table"]
    setups = [finish(ana, table, 2)]
    for _ in range(2):
        info = ana.ok("rematch", table=table)
        setups.append(resign(ana, table := info["table"]))
        assert names(setups[-1]) == {"Edited"} and setups[-1]["buildings"] != setups[-2]["buildings"]
        assert info["own_content"] and not info["from_record"]


def test_pictures_pass_between_those_at_the_table(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table, id = ana.ok("create", game="mu", players=2, pack=to_builtins(PACK))["table"], picture_id(PICTURE)
    assert ana.ok("pack", table=table)["missing"] == [id]
    assert ana.ask("put_picture", table=table, content=b64encode(b"another").decode())["code"] == "bad_pack"
    ana.ok("put_picture", table=table, content=b64encode(PICTURE).decode())
    assert bo.ask("picture", table=table, picture=id)["code"] == "not_at_table"
    bo.ok("watch", table=table)
    assert b64decode(bo.ok("picture", table=table, picture=id)["content"]) == PICTURE
    assert bo.ok("picture", table=table, picture="../tablee.sqlite")["content"] is None
    ana.ok("close", table=table)
    assert not harness.sql("SELECT key FROM meta WHERE key LIKE 'pack%'")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"game": "lotus"}, "the table's game"),
        ({"buildings": [{"type": "farm"}]}, "buildings.csv, row 2, column north"),
        ({"buildings": [{"type": "castle"}]}, "buildings[0].type"),
        ({"pictures": {"a": "A" * 300_000}}, "256 KiB"),
    ],
)
def test_a_bad_pack_is_refused_with_its_cause(harness, change, cause):
    refusal = harness.join("Ana").ask("create", game="mu", players=2, pack=to_builtins(PACK) | change)
    assert refusal["code"] == "bad_pack" and cause in refusal["message"]
