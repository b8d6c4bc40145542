"""What a bystander waits, and what the server grows by, under each of the worst loads that one machine can make."""

import asyncio
import multiprocessing
import time
from contextlib import suppress
from itertools import pairwise

import msgspec

from tablee.protocol import framing, limits
from tablee.records.record import parse_record
from tests.benchmarks import load
from tests.benchmarks.ratios import compare
from tests.support.large_records import lotus_in_a_row, mu_with_a_long_name
from tests.support.protocol_client import start_table

SECONDS = 4
WAIT_MS = 250
GROWTH_MIB = 100
HARD_DECISION_MS = 1000
CROWD = 190


async def crowd(port, size=CROWD, changes=False):
    return [await load.Player().join(port, "127.0.0.1", changes) for _ in range(size)]


async def from_record(player, record):
    table = (await player.ask("create", record=record)).table
    for seat in range(len(record["players"])):
        await player.ask("sit", table=table, seat=seat)
    await player.ask("start", table=table)
    return table


async def each_sends(players, line, times=1, reads=True):
    for player in players:
        player.send_raw(line * times)
    await asyncio.gather(*(player.discard() if reads else asyncio.sleep(SECONDS) for player in players))


async def rich_records(port):
    line = framing.encode({"type": "create", "record": lotus_in_a_row(60, 6, influence=100)})
    return each_sends(await crowd(port, 20), line, 20)


async def long_records(port):
    line = framing.encode({"type": "create", "record": lotus_in_a_row(200, 6)})
    return each_sends(await crowd(port), line, 3)


async def large_set_ups(port):
    return each_sends(await crowd(port), framing.encode({"type": "create", "record": mu_with_a_long_name()}), 3)


async def undo_and_act(port):
    (eve,) = await crowd(port, 1)
    table = await from_record(eve, lotus_in_a_row(200, 6))
    ask, lines = (await eve.read()).ask, b""
    for pair in range(300):
        lines += framing.encode(
            {"type": "act", "table": table, "seat": 0, "ask": ask + 2 * pair, "action": "strike 1 0"}
        )
        lines += framing.encode({"type": "undo", "table": table, "seat": 0, "ask": ask + 2 * pair + 1})
    return each_sends([eve], lines)


async def spectators_arrive(port):
    eve, *others = await crowd(port)
    return each_sends(others, framing.encode({"type": "watch", "table": await from_record(eve, mu_with_a_long_name())}))


async def watch_and_leave(port):
    eve, *others = await crowd(port)
    table = await from_record(eve, load.whole_game(0) | {"actions": []})
    watch, leave = (framing.encode({"type": kind, "table": table}) for kind in ("watch", "leave"))
    return asyncio.gather(each_sends(others[:60], watch), each_sends(others[60:], watch + leave, 700))


async def reads_nothing(port):
    eve, *others = await crowd(port)
    watch = framing.encode({"type": "watch", "table": await from_record(eve, mu_with_a_long_name())})
    return each_sends(others, watch, 1500, reads=False)


async def long_lines(port):
    return each_sends(await crowd(port), b'{"type": "ping", "x": [' + b"[]," * (limits.LINE_BYTES // 3 - 20) + b"0]}\n")


async def short_lines(port):
    return each_sends(await crowd(port), b"\n{}\n", 100_000)


async def lobby_and_passwords(port):
    requests = {"type": "list", "follow": True}, {"type": "create", "game": "mu", "players": 5, "password": "x"}
    return each_sends(await crowd(port), b"".join(map(framing.encode, requests)), 100)


async def tables_of_bots(port):
    (eve,) = await crowd(port, 1)
    lines = b""
    for _ in range(limits.TABLES_PER_PLAYER):
        table = (await eve.ask("create", game="mu", players=4)).table
        lines += b"".join(framing.encode({"type": "sit", "table": table, "seat": n, "bot": "hard"}) for n in range(4))
        lines += framing.encode({"type": "start", "table": table})
    return each_sends([eve], lines)


LOADS = (
    *(rich_records, long_records, large_set_ups, undo_and_act, spectators_arrive, watch_and_leave),
    *(reads_nothing, long_lines, short_lines, lobby_and_passwords, tables_of_bots),
)


def make_load(prepare, port, ready):
    async def run():
        work = await prepare(port)
        ready.set()
        with suppress(TimeoutError):
            await asyncio.wait_for(work, SECONDS)

    asyncio.run(run())


class Bystander:
    """On the same address as the load, and so with no help from the limits for each address."""

    def __init__(self, server):
        self.client = server.connect(tls=True).hello("Ana")
        self.table = start_table([self.client, "normal"], "fondations")
        self.client.drain()

    def play(self):
        """One decision, and the bot's that follow. Returns the longest wait for the server, and for the bot, in ms."""
        client, update = self.client, self.client.updates[self.table, 0]
        if update["result"]:
            self.table = start_table([client, "normal"], "fondations")
            update = client.latest(self.table, 0)
        times = [time.perf_counter()]
        client.ok("ping")
        times.append(time.perf_counter())
        update = client.ok("act", table=self.table, seat=0, ask=update["ask"], action=update["legal"][-1])
        times.append(time.perf_counter())
        while not (update["legal"] or update["result"]):
            update = client.expect("update")
            times.append(time.perf_counter())
        waits = [1000 * (end - start) for start, end in pairwise(times)]
        return max(waits[:2]), max(waits[2:], default=0)


def under(prepare):
    with load.scratch_folder() as folder, load.MeteredServer(folder) as server:
        ana = Bystander(server)
        usual = max(bot for _, bot in [ana.play() for _ in range(20)][4:])
        before, ready = server.own_megabytes(), multiprocessing.Event()
        process = multiprocessing.Process(target=make_load, args=(prepare, server.port, ready))
        process.start()
        assert ready.wait(load.TIMEOUT_SECONDS)
        waits, peak = [], before
        while process.is_alive():
            waits.append(ana.play())
            peak = max(peak, server.own_megabytes())
            time.sleep(0.02)
        # The load's connections all close together.
        waits += [ana.play() for _ in range(5)]
        assert process.exitcode == 0 and "ERROR" not in (folder / "server.log").read_text(encoding="utf-8")
        return *map(max, zip(*waits, strict=True)), usual, peak - before


def replay_seconds(record):
    record, start = parse_record(msgspec.to_builtins(record)), time.process_time()
    record.replay()
    return (time.process_time() - start) / len(record.actions)


def measure(runs):
    for prepare in LOADS:
        wait, bot, usual, growth = under(prepare)
        name = prepare.__name__.replace("_", " ")
        yield compare(f"{name}: the longest ping or move", [(wait, WAIT_MS)], "ms", most=1)
        yield compare(f"{name}: the longest bot's action", [(bot, 2 * usual + HARD_DECISION_MS)], "ms", most=1)
        yield compare(f"{name}: the server's growth", [(growth, GROWTH_MIB)], "MiB", most=1)
    long, short = (lotus_in_a_row(provinces, 6, influence=100) for provinces in (200, 20))
    pairs = [(1e6 * replay_seconds(long), 1e6 * replay_seconds(short)) for _ in range(runs)]
    yield compare("Each action of a record with large purses, beside one a tenth as long", pairs, "µs", most=1.5)
