"""Stores what the installed version writes and says, for later versions to be tested on.

    python -m tests.releases.keep tests/releases/VERSION

What has been stored is never made again or edited.
"""

import gzip
import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

os.environ.update(TABLEE_LOOPBACK="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import msgspec

from tablee import games, write_record
from tablee.games.fondations.puzzles.puzzle import puzzles
from tablee.packs.registry import PACKS
from tablee_client.storage.solved_puzzles import SolvedPuzzles
from tests.support.playing_by_clicks import play_until
from tests.support.seeded_games import random_record
from tests.support.server_process import ServerProcess
from tests.support.simulated_user import User, stop_reactor
from tests.support.stored_extras import extras_of

PLAYERS = {"mu": 3, "fondations": 2, "lotus": 3}
SETTINGS = {"language": "fr", "text_scale": 1.15, "speed": 1.6, "music": 0.5, "sharing": {"lotus": "curtain"}}


def keep_records(folder):
    results = {}
    for game in games.names():
        record = random_record(game, PLAYERS[game], 1)
        write_record(record, folder / f"{game}.json")
        results[game] = msgspec.to_builtins(record.replay().result())
    return results


def keep_data(folder, scratch):
    """A window's data folder, with a game of each in progress on the couch, and one that is over."""
    user, views = User(scratch, "Zoé"), {}
    user.start("game:fondations")
    user.click("menu", "resign", "answer:1", "leave")
    for game in games.names():
        table = user.start(f"game:{game}", "kind:1:here")
        play_until([user], Random(1), lambda table=table: table.controller.update["step"] > 20 and table.scene.turn)
        # Bots seal their orders after the people.
        user.until(lambda table=table: set(table.controller.to_act) <= {0, 1} or user.live("amount:"))
        views[game] = table.controller.update["view"]
        user.nav.show_title()
    for game, pack in PACKS.items():
        user.app.packs.add(pack.built_in(f"Boîte {game}", "fr"))
    SolvedPuzzles(scratch).add(puzzles()[0].id, True)
    extras = extras_of(user.app)
    for name, value in SETTINGS.items():
        user.app.change(name, value)
    for process in user.close():
        process.wait(20)
    for path in scratch.rglob("*.sqlite"):
        with closing(sqlite3.connect(path)) as database:
            database.execute("VACUUM")
    shutil.copytree(scratch, folder, ignore=shutil.ignore_patterns("lock", "*.log", "running.json"))
    return {"views": views, "extras": extras}


def keep_conversation(path, scratch):
    """Each request, with all that the server said to it. Nothing in it is left to chance."""
    exchanges = []
    with ServerProcess(scratch) as server:
        peer = server.connect()

        def say(kind, **fields):
            peer.send(request := {"type": kind, "id": len(exchanges), **fields})
            exchanges.append({"request": request, "replies": peer.drain()})
            return exchanges[-1]["replies"][0] if exchanges[-1]["replies"] else None

        say("hello", protocol=1, name="Zoé")
        for game, players in PLAYERS.items():
            record = random_record(game, players, 2, most=30)
            *record.actions, (seat, action) = record.actions
            table = say("create", game=game, players=players, record=msgspec.to_builtins(record))["table"]
            for number in range(players):
                say("sit", table=table, seat=number, name=f"Seat {number}")
            say("start", table=table)
            say("watch", table=table)
            ask = peer.updates[table, seat]["ask"]
            say("act", table=table, seat=seat, ask=ask, action="fly")
            say("act", table=table, seat=seat, ask=ask, action=action)
            say("act", table=table, seat=seat, ask=ask, action=action)
            say("say", table=table, seat=0, to=None, text="Bien joué")
            say("undo", table=table, seat=seat, ask=peer.updates[table, seat]["ask"])
            say("record", table=table)
            say("leave", table=table)
    path.write_bytes(gzip.compress(json.dumps(exchanges).encode(), mtime=0))


def main(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        expected = {"results": keep_records(folder), **keep_data(folder / "data", Path(scratch, "data"))}
        keep_conversation(folder / "conversation.json.gz", Path(scratch, "server"))
    (folder / "expected.json").write_text(
        json.dumps(expected | {"settings": SETTINGS, "past": 1}) + "\n", encoding="utf-8"
    )
    stop_reactor()


if __name__ == "__main__":
    main(Path(sys.argv[1]))
