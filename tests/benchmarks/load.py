"""Players for a real server process, each on a connection of their own, and what they cost it."""

import asyncio
import ssl
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

import msgspec

from tablee import games
from tablee.protocol import framing, limits
from tablee.records.record import FORMAT
from tests.benchmarks.bench_playouts import PLAYERS
from tests.benchmarks.ratios import Skipped
from tests.support.server_process import ServerProcess

WARM_UP_SECONDS = 2
TIMEOUT_SECONDS = 120


class Message(msgspec.Struct):
    """Views are left unread, so that the players take little CPU from the server."""

    type: str
    id: int | str | None = None
    table: str | None = None
    step: int | None = None
    ask: int | None = None
    legal: list[str] = []
    view: msgspec.Raw = msgspec.Raw()
    # The length of its line.
    size: int = 0


_DECODER = msgspec.json.Decoder(Message)
_TLS = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_TLS.check_hostname, _TLS.verify_mode = False, ssl.CERT_NONE


class Player:
    """Connects as the window does: encrypted, and asking for changes."""

    async def join(self, port, source, changes=True):
        self._reader, self._writer = await asyncio.open_connection(
            "127.0.0.1", port, limit=limits.LINE_BYTES, local_addr=(source, 0)
        )
        await self.ask("starttls")
        await self._writer.start_tls(_TLS)
        await self.ask("hello", protocol=limits.PROTOCOL, name="Player", changes=changes)
        return self

    def send(self, kind, **fields):
        self._writer.write(framing.encode({"type": kind, **fields}))

    def send_raw(self, data):
        self._writer.write(data)

    async def discard(self):
        with suppress(OSError):
            while await self._reader.read(2**20):
                pass

    async def read(self):
        line = await self._reader.readuntil()
        message = _DECODER.decode(line)
        assert message.type != "error", line
        message.size = len(line)
        return message

    async def ask(self, kind, **fields):
        self.send(kind, id=1, **fields)
        while (message := await self.read()).id != 1:
            pass
        return message

    async def follow(self, table, step):
        """Await the next update, which must be of this step."""
        while (message := await self.read()).type != "update":
            pass
        assert (message.table, message.step) == (table, step), "an update was lost"
        self.update = message

    def close(self):
        self._writer.transport.abort()


async def connect_players(port, count, number):
    """A server takes only so many connections from one address, so each 40 tables have their own on loopback."""
    return [await Player().join(port, f"127.0.0.{1 + number // 40}") for _ in range(count)]


async def start_table(players, /, step=0, **fields):
    table = (await players[0].ask("create", **fields)).table
    for seat, player in enumerate(players):
        await player.ask("sit", table=table, seat=seat)
    players[0].send("start", table=table)
    for player in players:
        await player.follow(table, step)
    return table


async def act(players, seat, action):
    """Returns once every seat has its update, with the seconds that the actor waited for theirs."""
    actor, start = players[seat], time.perf_counter()
    table, step = actor.update.table, actor.update.step + 1
    actor.send("act", table=table, seat=seat, ask=actor.update.ask, action=action)
    await actor.follow(table, step)
    waited = time.perf_counter() - start
    for player in players:
        if player is not actor:
            await player.follow(table, step)
    return waited


def run(load):
    return asyncio.run(asyncio.wait_for(load, TIMEOUT_SECONDS))


def whole_game(number):
    """The record of a random game. The games take turns."""
    game, rng = games.get(list(PLAYERS)[number % len(PLAYERS)]), Random(number)
    players = PLAYERS[game.name]
    setup, actions = game.deal(players, number), []
    state = game.start(players, setup)
    while seats := state.to_act():
        seat = rng.choice(seats)
        actions.append((seat, rng.choice(state.legal(seat))))
        state.apply(*actions[-1])
    return {"format": FORMAT, "game": game.name, "players": ["Player"] * players, "setup": setup, "actions": actions}


@contextmanager
def scratch_folder():
    with tempfile.TemporaryDirectory(prefix="tablee-benchmark-") as folder:
        yield Path(folder)


class MeteredServer(ServerProcess):
    """Every figure counts the server's child processes too."""

    def __init__(self, folder):
        try:
            import psutil
        except ImportError:
            raise Skipped("psutil is not installed") from None
        super().__init__(folder)
        self._watched = psutil.Process(self.process.pid)
        time.sleep(0.3)
        self.idle_megabytes = self.megabytes()

    def cpu_seconds(self):
        return sum(sum(process.cpu_times()[:4]) for process in self._processes())

    def megabytes(self):
        return sum(process.memory_info().rss for process in self._processes()) / 2**20

    def own_megabytes(self):
        """Without the bots' workers, whose number is fixed."""
        return self._watched.memory_info().rss / 2**20

    def _processes(self):
        return [self._watched, *self._watched.children(recursive=True)]
