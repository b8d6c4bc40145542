"""A server in the test's own process, with a real store and real bot workers, and a clock that the test advances."""

import json
import queue
from collections import deque

from twisted.internet.task import Clock

from tablee_server.clients.owner_leases import OwnerLeases
from tablee_server.server import Server
from tablee_server.storage.store import Store
from tests.support.protocol_client import ProtocolClient, start_table


class _Reactor(Clock):
    def __init__(self):
        super().__init__()
        self.from_threads = queue.SimpleQueue()

    def callFromThread(self, call, *arguments):
        self.from_threads.put(lambda: call(*arguments))


class InProcessClient(ProtocolClient):
    congested = False

    def __init__(self, harness, address):
        self.harness, self.inbox, self.updates, self.disconnected = harness, deque(), {}, False
        self.server_side = harness.server.connected(self, address)
        self.first_message = self.read()

    def write(self, data):
        self.inbox.extend(map(json.loads, data.splitlines()))

    def disconnect(self):
        self.disconnected = True

    def send(self, message):
        self.harness.server.received(self.server_side, json.dumps(message).encode())

    def read(self):
        self.harness.reactor.advance(0)
        while not self.inbox:
            self.harness.await_bot_answer()
        return self.remember_update(self.inbox.popleft())

    def received(self, kind):
        return [message for message in self.drain() if message["type"] == kind]

    def close(self):
        self.harness.clients.remove(self)
        self.harness.server.disconnected(self.server_side)
        self.harness.reactor.advance(0)


class ServerHarness:
    def __init__(self, folder):
        self.folder, self.exits = folder, []
        self.start()

    def start(self, kept=False):
        self.reactor, self.store, self.clients = _Reactor(), Store(self.folder), []
        self.server = Server(self.store, self.reactor, OwnerLeases(lambda: self.exits.append(0)) if kept else None)
        # So that a batch ends where the test says, whatever the machine's speed.
        self.server.context.scheduler.batch_seconds = float("inf")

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
        self.clients.append(InProcessClient(self, address))
        return self.clients[-1]

    def join(self, name, token=None, **fields):
        return self.connect().hello(name, token, **fields)

    def seated(self, *names, **fields):
        """A started table, then its players."""
        clients = [self.join(name) for name in names]
        return start_table(clients, **fields), *clients

    def bots_are_idle(self):
        return not self.server._bots._thinking

    def await_bot_answer(self, seconds=20):
        self.reactor.from_threads.get(timeout=seconds)()
        self.reactor.advance(0)

    def wait(self, seconds):
        """Let time pass, while the clients keep their connections alive."""
        for _ in range(2 * seconds):
            for client in self.clients:
                client.server_side.last_heard = self.server.context.clock.now()
            self.reactor.advance(0.5)
