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
from tests.benchmarks.bench_playouts import PLAYERS
from tests.benchmarks.ratios import Skipped, alternate, compare

TABLES = 50
SECONDS = 5
# Then a fresh table, as on the peer.
GAME_LENGTH = 200
UPDATE_BYTES = 5000


async def play(game, players, rng, sizes):
    """Adds to `sizes`, for each action, its largest update."""
    while True:
        table = await load.start_table(players, game=game, players=len(players))
        for _ in range(GAME_LENGTH):
            if not (seats := [seat for seat, player in enumerate(players) if player.update.legal]):
                break
            seat = rng.choice(seats)
            await load.act(players, seat, rng.choice(players[seat].update.legal))
            sizes.append(max(player.update.size for player in players))
        # Or a quick machine would reach the limit on the tables in use from one address.
        for player in players:
            await player.ask("leave", table=table)


async def full_load(server, game):
    tables, sizes = [await load.connect_players(server.port, PLAYERS[game], number) for number in range(TABLES)], []
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(play(game, players, Random(seed), sizes)) for seed, players in enumerate(tables)]
        await asyncio.sleep(load.WARM_UP_SECONDS)
        before, earlier = server.cpu_seconds(), len(sizes)
        await asyncio.sleep(SECONDS)
        # On a busy machine, that may have been only the openings, which cost less.
        while len(sizes) - earlier < TABLES * GAME_LENGTH:
            await asyncio.sleep(0.2)
        spent = server.cpu_seconds() - before
        found = {"cpu_ms_per_move": 1000 * spent / (len(sizes) - earlier), "usual": median(sizes), "worst": max(sizes)}
        for task in tasks:
            task.cancel()
    for players in tables:
        for player in players:
            player.close()
    return found | {"rss_idle_mb": server.idle_megabytes}


def ours():
    found = {}
    for game in PLAYERS:
        with load.scratch_folder() as folder, load.MeteredServer(folder) as server:
            found[game] = load.run(full_load(server, game))
    return found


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

    def beside(game, figure, peers=None):
        return [(one[game][figure], other[peers or figure]) for one, other in pairs]

    for game in PLAYERS:
        what = f"Server CPU for each action of {game}, beside boardgame.io"
        yield compare(what, beside(game, "cpu_ms_per_move"), "ms", most=0.5)
        yield compare(f"Usual update of {game}, beside its state", beside(game, "usual", "view_bytes"), "bytes")
        worst = max(one[game]["worst"] for one, _ in pairs)
        what = f"Largest update after an action of {game}, beside 5 KB"
        yield compare(what, [(worst, UPDATE_BYTES)], "bytes", most=1 if game == "mu" else None)
    yield compare("Idle server memory, beside boardgame.io", beside("mu", "rss_idle_mb"), "MiB", most=0.8)
