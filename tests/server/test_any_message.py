"""Whatever is sent, the answer is a reply or a clear error."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import to_builtins

from tablee import games
from tests.support.protocol_client import start_table
from tests.support.seeded_games import random_record
from tests.support.server_harness import ServerHarness
from tests.support.spoiling import JSON, spoiled

RECORDS = [to_builtins(random_record(name, games.get(name).players[0], 1, most=8)) for name in games.names()]
# Words in capitals are replaced by real values just before sending.
SEAT = {"table": "TABLE", "seat": 0}
VALID = [
    {"type": "ping"},
    {"type": "starttls"},
    {"type": "hello", "protocol": 1, "name": "Ana", "token": "t", "password": "p"},
    {"type": "list", "follow": True},
    {"type": "create", "game": "mu", "players": 2, "options": {"timer": 30, "hints": False}},
    {"type": "create", "game": "fondations", "players": 2, "options": {"map": "own"}, "password": "p"},
    {"type": "sit", **SEAT, "name": "Ana", "bot": "random", "password": "p"},
    *({"type": kind, **SEAT} for kind in ("free", "resign", "stand_in")),
    *({"type": kind, "table": "TABLE"} for kind in ("start", "watch", "leave", "resume", "close", "rematch", "record")),
    {"type": "act", **SEAT, "ask": 0, "action": "ACTION"},
    {"type": "undo", **SEAT, "ask": 0},
    {"type": "hint", **SEAT, "ask": 0},
    {"type": "give", **SEAT, "person": 1},
    {"type": "say", **SEAT, "to": 1, "text": "hi"},
    {"type": "say", **SEAT, "to": 1, "offer": {"kind": "strike", "about": 2}},
    *({"type": kind} for kind in ("results", "new_evening")),
    *({"type": kind, "table": "TABLE"} for kind in ("decline", "pack")),
    {"type": "picture", "table": "TABLE", "picture": "0" * 24},
    {"type": "put_picture", "table": "TABLE", "content": "aGk="},
    {"type": "ready", "table": "TABLE", "ready": True},
    {"type": "history", **SEAT, "start": 0, "view": True},
    *({"type": "arrange", **SEAT, **change} for change in ({"players": 3}, {"order": [1, 0]}, {"bot": "easy"})),
    {"type": "organise", "password": "p"},
    {"type": "moderate", "person": 1, "action": "mute"},
    {"type": "set_password", "password": ""},
    *({"type": kind, "text": "hi"} for kind in ("pin", "announce")),
    {"type": "seat_everyone", "me": False},
    {"type": "keep", "key": "KEY", "linger": True},
    *(
        {"type": "admin", "key": "KEY", "command": command, **SEAT, "player": "Ana"}
        for command in ("list", "close", "export", "reassign", "unban")
    ),
]
UPLOADS = [{"type": "create", "record": record} for record in RECORDS]


@pytest.fixture(scope="module")
def harness(tmp_path_factory):
    made = ServerHarness(tmp_path_factory.mktemp("store"))
    made.sql("PRAGMA synchronous = OFF")
    yield made
    made.stop()


def assert_answered_clearly(client, line):
    client.drain()
    client.harness.server.received(client.server_side, line)
    client.harness.reactor.advance(0)
    replies = list(client.inbox)
    client.close()
    assert replies or not line.strip()
    for error in (reply for reply in replies if reply["type"] == "error"):
        assert error["code"] not in ("internal", "storage") and 0 < len(error["message"]) < 500, error


def test_every_request_is_among_the_valid_ones(harness):
    assert {message["type"] for message in VALID} == harness.server.router.routes.keys()


@given(line=st.binary(max_size=40) | JSON.map(lambda value: json.dumps(value).encode()))
def test_arbitrary_lines(harness, line):
    assert_answered_clearly(harness.connect(), line)


@given(message=st.sampled_from(VALID), at=st.integers(0, 80), cut=st.integers(0, 3), noise=st.binary(max_size=3))
def test_lines_with_a_few_wrong_bytes(harness, message, at, cut, noise):
    line = json.dumps(message).encode()
    assert_answered_clearly(harness.join("Ana"), line[:at] + noise + line[at + cut :])


@given(message=st.sampled_from(UPLOADS).flatmap(spoiled))
def test_nearly_valid_records(harness, message):
    assert_answered_clearly(harness.join("Ana"), json.dumps(message).encode())


@pytest.mark.parametrize("valid", VALID, ids=lambda message: message["type"])
@settings(max_examples=25)
@given(data=st.data(), name=st.sampled_from(games.names()), started=st.booleans())
def test_nearly_valid_requests(harness, valid, data, name, started):
    ana, players, action = harness.join("Ana"), games.get(name).players[0], "pass"
    if started:
        table = start_table([ana] * players, name)
        action = (ana.latest(table, 0)["legal"] or [action])[0]
    else:
        table = ana.ok("create", game=name, players=players)["table"]
    line = json.dumps(data.draw(spoiled(valid | {"id": 1})))
    for word, value in (("TABLE", table), ("KEY", harness.server.key), ("ACTION", action)):
        line = line.replace(word, value)
    if valid["type"] == "hello":
        ana.close()
        ana = harness.connect()
    assert_answered_clearly(ana, line.encode())
