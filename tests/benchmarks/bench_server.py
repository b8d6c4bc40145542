"""The server's CPU for each action and its idle memory, beside boardgame.io.

TABLEE_PEER is the command that loads the peer. docs/performance.md says what it must do and print.
"""

import asyncio
import json
import os
import shlex
import subprocess
from random import Random
from statistics import median

from tests.benchmarks import load
from tests.benchmarks.ratios import Skipped, alternate, compare

TABLES = 50
SECONDS = 5
# Then a fresh table, as on the peer.
GAME_LENGTH = 200


async def play(players, rng, view_sizes):
    while True:
        await load.start_table(players, game="fondations", players=2)
        for _ in range(GAME_LENGTH):
            seat = 0 if players[0].update.legal else 1
            if not (legal := players[seat].update.legal):
                break
            await load.act(players, seat, rng.choice(legal))
            view_sizes.append(len(players[seat].update.view))


async def full_load(server):
    tables, view_sizes = [await load.connect_players(server.port, 2, number) for number in range(TABLES)], []
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(play(players, Random(seed), view_sizes)) for seed, players in enumerate(tables)]
        await asyncio.sleep(load.WARM_UP_SECONDS)
        before = server.cpu_seconds()
        view_sizes.clear()
        await asyncio.sleep(SECONDS)
        spent = server.cpu_seconds() - before
        found = {"cpu_ms_per_move": 1000 * spent / len(view_sizes), "view_bytes": median(view_sizes)}
        for task in tasks:
            task.cancel()
    for players in tables:
        for player in players:
            player.close()
    return found | {"rss_idle_mb": server.idle_megabytes}


def ours():
    with load.scratch_folder() as folder, load.MeteredServer(folder) as server:
        return load.run(full_load(server))


def theirs():
    command = [*shlex.split(os.environ["TABLEE_PEER"]), str(TABLES), str(SECONDS)]
    try:
        output = subprocess.run(command, stdout=subprocess.PIPE, check=True, timeout=load.TIMEOUT_SECONDS).stdout
        found = json.loads(output.splitlines()[-1])
        return {name: float(found[name]) for name in ("cpu_ms_per_move", "rss_idle_mb", "view_bytes")}
    except (OSError, subprocess.SubprocessError, ValueError, LookupError, TypeError) as error:
        raise Skipped(f"the command in TABLEE_PEER gave no figures: {error!r}") from None


def measure(runs):
    if not os.environ.get("TABLEE_PEER"):
        raise Skipped("TABLEE_PEER does not name a command that loads boardgame.io")
    pairs = alternate(ours, theirs, runs)
    for what, name, unit, most in (
        ("Server CPU for each action", "cpu_ms_per_move", "ms", 0.4),
        ("Idle server memory", "rss_idle_mb", "MiB", 0.8),
        ("Size of a view", "view_bytes", "bytes", None),
    ):
        yield compare(
            f"{what}, beside boardgame.io", [(one[name], other[name]) for one, other in pairs], unit, most=most
        )
