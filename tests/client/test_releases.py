"""What each release stored still opens whole, and what it said on the wire is still said."""

import gzip
import json
import shutil
from pathlib import Path
from random import Random

import msgspec
import pygame
import pytest

from tablee import read_record
from tablee_client.screens.replay.screen import ReplayScreen
from tablee_client.screens.table.screen import TableScreen
from tests.support.playing_by_clicks import play_until
from tests.support.stored_extras import extras_of

RELEASES = sorted(path.parent for path in Path(__file__).parents[1].glob("releases/*/expected.json"))
# The server makes these up, so they are learnt from its replies.
MADE_UP = ("table", "token", "ask", "person", "created")
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def expected(release, what):
    return json.loads((release / "expected.json").read_bytes()).get(what)


def without_additions(new, old):
    """Later versions may add fields anywhere."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {name: without_additions(value, old[name]) for name, value in new.items() if name in old}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return list(map(without_additions, new, old))
    return new


def test_its_records_replay_to_the_same_results_and_can_be_dropped_on_the_window(release, user):
    for game, result in expected(release, "results").items():
        path = release / f"{game}.json"
        assert msgspec.to_builtins(read_record(path).replay().result()) == result
        user.post(pygame.DROPFILE, file=str(path))
        user.frame()
        assert user.reach(ReplayScreen).seekable.record.game == game


def test_its_data_folder_opens_with_its_settings_and_its_games_go_on(release, open_window, tmp_path):
    shutil.copytree(release / "data", tmp_path / "kept")
    user, views = open_window(None, "kept"), expected(release, "views")
    assert user.app.profile.name == "Zoé" and not user.app.ui.notice
    assert msgspec.to_builtins(user.app.settings).items() >= expected(release, "settings").items()
    assert sorted(mark.game for mark in user.app.profile.bookmarks) == sorted(views)
    # Releases before 1.1 had none.
    assert expected(release, "extras") in (None, extras_of(user.app))
    for _ in range(count := len(views)):
        user.click("continue", f"resume:{count - 1}")
        table = user.reach(TableScreen)
        old, step = views.pop(table.game), table.controller.update["step"]
        assert without_additions(table.controller.update["view"], old) == old
        play_until([user], Random(1), lambda table=table, step=step: table.controller.update["step"] > step)
        user.nav.show_title()
    user.click("past")
    assert not views and len(user.live("watch:")) == expected(release, "past")


def test_its_conversation_gets_the_same_replies(release, server):
    peer, learnt = server.connect(), {}

    def translated(message):
        table = message.get("table")
        return message | {name: learnt.get((name, table, message[name])) for name in MADE_UP if name in message}

    for exchange in json.loads(gzip.decompress((release / "conversation.json.gz").read_bytes())):
        peer.send(translated(exchange["request"]))
        known = {old["type"] for old in exchange["replies"]}
        replies = [new for new in peer.drain() if new["type"] in known]
        for new, old in zip(replies, exchange["replies"], strict=True):
            for name in old.keys() & MADE_UP:
                learnt.setdefault((name, old.get("table"), old[name]), new[name])
            # An error's code is fixed, and its wording is not.
            old.pop("message", None)
            assert without_additions(new, old) == translated(old)
