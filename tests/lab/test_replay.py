import json
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import to_builtins

from tablee import IllegalAction, InvalidRecord, InvalidSetup, games, read_record
from tablee.records.record import parse_record
from tests.support.commands import assert_one_line_error, command_path, run
from tests.support.seeded_games import random_record
from tests.support.spoiling import JSON, spoiled

RECORD = json.loads(json.dumps(to_builtins(random_record("mu", 2, 1)))) | {"players": ["Zoé", "Bo"]}


def replay(tmp_path, content, *flags):
    path = tmp_path / "ma partie é.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return run("tablee-lab", "replay", path, *flags)


def test_replay_prints_the_moves_and_the_result(tmp_path):
    lines = replay(tmp_path, RECORD).stdout.splitlines()
    scores = parse_record(RECORD).replay().result().scores
    assert len(lines) == len(RECORD["actions"]) + 3
    assert lines[-2] == f"Scores: Zoé {scores[0]}, Bo {scores[1]}"


def test_an_illegal_action_stops_the_trace_and_is_named(tmp_path):
    done = replay(tmp_path, RECORD | {"actions": [*RECORD["actions"][:3], [0, "place z9"]]}, "--trace")
    assert len(done.stdout.splitlines()) == 4
    assert_one_line_error(done, "action 4")


def test_a_resigned_game_goes_to_the_other_player(tmp_path):
    resigned = RECORD | {"actions": RECORD["actions"][:9], "ended": {"reason": "resigned", "seat": 0}}
    assert replay(tmp_path, resigned).stdout.splitlines()[-1] == "Won by Bo (resigned)"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_opens_as_editors_save_it(tmp_path, encoding):
    text = "\r\n" + json.dumps(RECORD, indent=1, ensure_ascii=False).replace("\n", "\r\n") + "\r\n\r\n"
    (tmp_path / "game.json").write_bytes(text.encode(encoding))
    assert read_record(tmp_path / "game.json") == parse_record(RECORD)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b'{"format": 1,\n "game" "mu"}', "line 2"),
        (b"[" * 100_000, "JSON"),
        (b"[]", "not a record"),
        (RECORD | {"format": 2}, "format 2"),
        (RECORD | {"format": "1"}, "got `str`"),
        (RECORD | {"game": "go"}, "unknown game"),
        (RECORD | {"rules": 9}, "revision 9"),
        (RECORD | {"actions": [[0]]}, "actions[0]"),
        (RECORD | {"players": ["Ana"]}, "2 to 5 players"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_ends_in_one_line_that_names_the_cause(tmp_path, content, cause):
    assert_one_line_error(replay(tmp_path, content), cause)


def test_a_missing_file_or_argument_ends_in_one_line(tmp_path):
    assert_one_line_error(run("tablee-lab", "replay", tmp_path / "none.json"), "none.json")
    assert_one_line_error(run("tablee-lab", "replay"), "file")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_ends_in_one_line(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(RECORD))
    command = [command_path("tablee-lab"), "replay", tmp_path / "game.json"]
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True, timeout=60, check=False)
    assert_one_line_error(done, "cannot write")


def test_an_optional_field_may_be_null():
    nulls = RECORD | {"rules": None, "ended": None, "setup": RECORD["setup"] | {"unused": None}}
    assert parse_record(nulls).replay().result() == parse_record(RECORD).replay().result()


@pytest.mark.parametrize("field", [{"art": "\ud800"}, {"type": "x" * 100_000}], ids=["broken text", "huge value"])
def test_a_card_that_cannot_be_shown_is_refused_at_the_start_in_a_few_words(field):
    first, *others = RECORD["setup"]["buildings"]
    with pytest.raises(InvalidSetup, match=r"^.{1,400}$"):
        games.get("mu").start(2, RECORD["setup"] | {"buildings": [first | field, *others]})


NEARLY_VALID = st.one_of(
    [spoiled(to_builtins(random_record(name, games.get(name).players[0], 1, most=60))) for name in games.names()]
)


@given(JSON | NEARLY_VALID)
def test_any_data_either_replays_or_gets_a_clear_error(data):
    try:
        record = parse_record(data)
        state = record.replay()
    except (InvalidRecord, InvalidSetup, IllegalAction) as error:
        assert 0 < len(str(error)) < 500
    else:
        assert state.view(0)["game"] == record.game
        assert state.to_act() or record.result(state)
