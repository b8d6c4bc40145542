"""1,000 live tables of all three games, beside 100."""

import asyncio
import time
from contextlib import closing, suppress
from functools import partial
from random import Random
from statistics import quantiles

from tablee_server.startup import allow_many_connections
from tablee_server.storage.store import Store
from tablee_server.tables.slices import Unfinished, advance
from tests.benchmarks import load
from tests.benchmarks.ratios import alternate, compare

MANY, FEW = 1000, 100
PERIOD_SECONDS = 2
# Each table acts once to warm up, then this many times.
ROUNDS = 3


def script(number):
    """A record cut at a random point, and the actions that come next."""
    record = load.whole_game(number)
    actions = record["actions"]
    cut = Random(number).randrange(len(actions) - ROUNDS - 1)
    return record | {"actions": actions[:cut]}, actions[cut : cut + 1 + ROUNDS]


async def open_table(port, number, record, at_once):
    async with at_once:
        players = await load.connect_players(port, len(record["players"]), number)
        return await load.start_table(players, len(record["actions"]), record=record), players


async def play(players, actions, start):
    """The latency of each action. One that is sent late, behind the one before, counts its delay too."""
    latencies = []
    for turn, (seat, action) in enumerate(actions):
        early = start + turn * PERIOD_SECONDS - time.perf_counter()
        await asyncio.sleep(early)
        latencies.append(max(0, -early) + await load.act(players, seat, action))
    return latencies[1:]


async def load_server(server, scripts):
    at_once = asyncio.Semaphore(20)
    tables = await asyncio.gather(
        *(open_table(server.port, number, record, at_once) for number, (record, _) in enumerate(scripts))
    )
    # Tables act at random moments, as people do, and not in step.
    rng, start = Random(0), time.perf_counter() + 0.2
    playing = asyncio.gather(
        *(
            play(players, actions, start + PERIOD_SECONDS * rng.random())
            for (_, players), (_, actions) in zip(tables, scripts, strict=True)
        )
    )
    await asyncio.sleep(start + PERIOD_SECONDS - time.perf_counter())
    steps_before, cpu_before = sum(players[0].update.step for _, players in tables), server.cpu_seconds()
    latencies = [latency for each in await playing for latency in each]
    steps = sum(players[0].update.step for _, players in tables) - steps_before
    found = {
        "cpu": 1000 * (server.cpu_seconds() - cpu_before) / steps,
        "memory": 1024 * (server.megabytes() - server.idle_megabytes) / len(tables),
        "p99": 1000 * quantiles(latencies, n=100)[-1],
    }
    server.kill()
    for _, players in tables:
        for player in players:
            player.close()
    return found, [table for table, _ in tables]


def stored_actions(store, table):
    loading = store.load_table(table)
    while True:
        with suppress(Unfinished):
            return advance(loading).actions


def run_tables(scripts):
    with load.scratch_folder() as folder:
        with load.MeteredServer(folder) as server:
            found, tables = load.run(load_server(server, scripts))
        with closing(Store(folder)) as store:
            for table, (record, actions) in zip(tables, scripts, strict=True):
                assert stored_actions(store, table) == record["actions"] + actions, f"table {table} lost an action"
    return found


def measure(runs):
    allow_many_connections()
    # Both sides play the same mix of games and moments.
    scripts = [script(number) for number in range(FEW)]
    pairs = alternate(partial(run_tables, scripts * (MANY // FEW)), partial(run_tables, scripts), runs)
    for what, name, unit, most in (
        ("CPU for each action", "cpu", "ms", 1.3),
        ("Memory above idle for each table", "memory", "KiB", 1),
        ("p99 latency", "p99", "ms", None),
    ):
        figures = [(many[name], few[name]) for many, few in pairs]
        yield compare(f"{what}, {MANY:,} tables beside {FEW}", figures, unit, most=most)
    yield "Nothing lost: every seat got every update, and the killed server's store held every action"
