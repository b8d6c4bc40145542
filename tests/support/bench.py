"""A server on a real store and real bot workers, with a clock that the test turns."""

import json
import queue
from collections import deque

from twisted.internet.task import Clock

from tablee_server.keepers import Keepers
from tablee_server.server import Server
from tablee_server.store import Store
from tests.support.wire import Talker, start_table


class _Reactor(Clock):
    def __init__(self):
        super().__init__()
        self.from_threads = queue.SimpleQueue()

    def callFromThread(self, call, *arguments):
        self.from_threads.put(lambda: call(*arguments))


class Guest(Talker):
    def __init__(self, bench, address):
        self.bench, self.inbox, self.updates, self.hung_up = bench, deque(), {}, False
        self.client = bench.server.connected(self, address)
        self.greeting = self.read()

    def write(self, data):
        self.inbox.extend(map(json.loads, data.splitlines()))

    def hang_up(self):
        self.hung_up = True

    def send(self, message):
        self.bench.server.received(self.client, json.dumps(message).encode())

    def read(self):
        self.bench.reactor.advance(0)
        while not self.inbox:
            self.bench.hear_a_bot()
        return self.note(self.inbox.popleft())

    def heard(self, kind):
        return [message for message in self.drain() if message["type"] == kind]

    def close(self):
        self.bench.guests.remove(self)
        self.bench.server.disconnected(self.client)
        self.bench.reactor.advance(0)


class Bench:
    def __init__(self, folder):
        self.folder, self.exits = folder, []
        self.start()

    def start(self, kept=False):
        self.reactor, self.store, self.guests = _Reactor(), Store(self.folder), []
        self.server = Server(self.store, self.reactor, Keepers(lambda: self.exits.append(0)) if kept else None)

    def stop(self):
        self.server.stop()
        self.store.close()

    def restart(self, kept=False):
        self.stop()
        self.start(kept)

    def sql(self, statement, *values):
        rows = self.store._db.execute(statement, values).fetchall()
        self.store.commit()
        return rows

    def admin(self, command, **fields):
        return self.connect().ask("admin", key=self.server.key, command=command, **fields)

    def connect(self, address="127.0.0.1"):
        self.guests.append(Guest(self, address))
        return self.guests[-1]

    def join(self, name, token=None, **fields):
        return self.connect().hello(name, token, **fields)

    def seated(self, *names, **fields):
        """A started table, then its players."""
        guests = [self.join(name) for name in names]
        return start_table(guests, **fields), *guests

    def bots_are_idle(self):
        return not self.server._bots._thinking

    def hear_a_bot(self, seconds=20):
        self.reactor.from_threads.get(timeout=seconds)()
        self.reactor.advance(0)

    def wait(self, seconds):
        """Let time pass, while the guests keep their connections alive."""
        for _ in range(2 * seconds):
            for guest in self.guests:
                guest.client.last_heard = self.server.hall.clock.now()
            self.reactor.advance(0.5)
