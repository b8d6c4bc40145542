"""The window on a data folder whose files are damaged."""

import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from tablee import InvalidRecord
from tablee_client.components.dialogs import Message
from tablee_client.screens.table.screen import TableScreen
from tablee_client.storage.past_games import Archive, ArchiveError, LocalSeat
from tablee_server.storage.schema import FILE
from tests.support.seeded_games import random_record

RECORD = random_record("mu", 2, 1)


def keep_games(archive, count):
    for number in range(count):
        archive.keep("server", str(number), RECORD, RECORD.replay().result(), [LocalSeat(0, "Ana", True)])


def test_junk_in_locks_and_an_emptied_store_still_lead_to_a_game(open_window, tmp_path):
    for name, content in (("profiles/1/lock", b"junk" * 99), ("couch/lock", b"junk" * 99), (f"couch/{FILE}", b"")):
        (tmp_path / "Ana" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "Ana" / name).write_bytes(content)
    user = open_window()
    user.click("play", "start")
    assert "is damaged" in user.reach(Message).words
    user.click("answer:1")
    user.reach(TableScreen)
    assert list(tmp_path.glob(f"Ana/couch/damaged-*/{FILE}"))


@pytest.mark.parametrize(
    "damage",
    [
        "time = 'x'",
        "time = 1e300",
        "summary = 7",
        "summary = x'22ff22'",
        """summary = '{"game": "mu", "names": [], "result": {"scores": [], "winners": [3], "reason": ""}}'""",
    ],
)
def test_one_damaged_past_game_hides_no_other(user, damage):
    keep_games(user.app.profile.archive, 2)
    with closing(sqlite3.connect(user.app.profile.archive.path)) as db, db:
        db.execute(f"UPDATE games SET {damage} WHERE id = 1")
    user.click("past")
    user.frame()
    assert user.live("watch:") == ["watch:0"]


def test_whatever_bytes_are_changed_the_archive_raises_only_its_own_errors(tmp_path):
    archive, rng = Archive(tmp_path), Random(1)
    keep_games(archive, 2)
    whole = archive.path.read_bytes()
    used = [at for at in range(6 * 4096) if whole[at]]
    for _ in range(300):
        content = bytearray(whole)
        for at in rng.sample(used, 3):
            content[at] = rng.randrange(256)
        archive.path.write_bytes(content)
        for read in (archive.games, archive.wins, lambda: archive.record(1)):
            with suppress(ArchiveError, InvalidRecord):
                assert read() is not None
