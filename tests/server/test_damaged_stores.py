"""Stores with zeroed pages, cut short or emptied, and junk in a lock."""

import sqlite3
from contextlib import closing

import pytest
from msgspec import to_builtins

from tablee.protocol.folder_lock import take_lock
from tablee_server import cli
from tablee_server.storage.schema import FILE
from tablee_server.storage.store import Store
from tests.support.commands import assert_one_line_error, run
from tests.support.seeded_games import random_record

PAGE = 4096
RECORD = to_builtins(random_record("fondations", 2, 1, most=250))


@pytest.fixture
def stored(harness, capsys):
    """A stopped store with Ana's six tables. The test starts it again."""
    ana = harness.join("Ana")
    harness.token, harness.tables = ana.token, [ana.ok("create", record=RECORD)["table"] for _ in range(6)]
    harness.stop()

    def admin(*arguments, status=0):
        assert cli.main(["admin", *map(str, arguments), "--data", str(harness.folder)]) == status
        return "".join(capsys.readouterr())

    harness.run, harness.file = admin, harness.folder / FILE
    return harness


def zero_a_page_of_moves(stored):
    """Returns the one table that had moves on it."""
    content = bytearray(stored.file.read_bytes())
    for start in range(0, len(content), PAGE):
        page = content[start : start + PAGE]
        owners = [id for id in stored.tables if id.encode() in page]
        if page[0] == 10 and len(owners) == 1 and page.count(owners[0].encode()) > 40:
            content[start : start + PAGE] = bytes(PAGE)
            stored.file.write_bytes(content)
            return owners[0]
    raise AssertionError("no page holds one table's moves alone")


def tables_on_return(stored):
    stored.start()
    told = stored.join("Ana", stored.token).drain()
    assert [each for each in told if each["type"] == "error"] == []
    return {each["table"] for each in told if each["type"] == "table"}


def test_a_table_on_a_zeroed_page_can_be_closed(stored):
    bad = zero_a_page_of_moves(stored)
    stored.run("close", bad)
    assert tables_on_return(stored) == set(stored.tables) - {bad}


def test_a_damaged_store_makes_no_back_up_and_its_tables_are_salvaged(stored, tmp_path):
    bad = zero_a_page_of_moves(stored)
    damaged = stored.file.read_bytes()
    assert "salvage" in stored.run("backup", tmp_path / "copy", status=1) and not (tmp_path / "copy").exists()
    report = stored.run("salvage")
    assert "whole: 5" in report and f": {bad}" in report
    assert [path.read_bytes() for path in stored.folder.glob(f"damaged-*/{FILE}")] == [damaged]
    assert stored.run("backup", tmp_path / "copy") == ""
    assert tables_on_return(stored) == set(stored.tables)
    for table in stored.tables:
        actions = stored.admin("export", table=table)["record"]["actions"]
        assert actions == [list(each) for each in RECORD["actions"][: len(actions)]]
        assert (len(actions) == len(RECORD["actions"])) == (table != bad)


@pytest.mark.slow
def test_whichever_page_is_zeroed_or_cut_off_salvage_leaves_a_sound_store(stored, tmp_path):
    whole, saved = stored.file.read_bytes(), []
    for start in range(0, len(whole), PAGE):
        for content in (whole[:start] + bytes(PAGE) + whole[start + PAGE :], whole[: start + 100]):
            stored.file.write_bytes(content)
            saved.append(int(stored.run("salvage").split()[3]))
            assert stored.run("backup", tmp_path / str(len(saved))) == ""
    assert sorted(saved[::2])[len(saved) // 4] >= 5 and max(saved[1::2]) >= 4
    stored.start()


def test_a_back_up_names_a_table_that_does_not_replay(stored, tmp_path):
    with closing(sqlite3.connect(stored.file)) as db, db:
        db.execute("UPDATE actions SET action = 'nonsense' WHERE table_id = ?", stored.tables[:1])
    assert stored.tables[0] in stored.run("backup", tmp_path / "copy")
    stored.start()


@pytest.mark.parametrize("content", [b"", b"x", b"junk" * 2000], ids=len)
def test_a_store_that_is_empty_or_junk_does_not_pass_for_a_new_one(tmp_path, content):
    (tmp_path / FILE).write_bytes(content)
    assert_one_line_error(run("tablee-server", "--port", 0, "--data", tmp_path), "is damaged", "salvage")
    assert (tmp_path / FILE).read_bytes() == content


@pytest.mark.parametrize("junk", [b"4242\n", b"junk" * 2000, b"SQLite format 3\0" + bytes(500)], ids=len)
def test_junk_in_a_lock_stops_nobody_and_the_lock_still_holds(tmp_path, junk):
    (tmp_path / "lock").write_bytes(junk)
    with closing(Store(tmp_path)):
        assert take_lock(tmp_path) is None
