"""A real server process, and a plain client of its protocol."""

import json
import os
import socket
import subprocess
import time

from tests.support.playing import command_path


def wait_until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Talker:
    """What tests say to a server, over a socket or on the bench."""

    token = None

    def expect(self, kind, **fields):
        """Skip to the next message of this type with these fields. Any other error fails the test."""
        while True:
            message = self.read()
            if message["type"] == kind and all(message.get(name) == value for name, value in fields.items()):
                return message
            assert message["type"] != "error", message

    def ask(self, kind, **fields):
        """Send a request, and return the first reply to it."""
        self.asked = getattr(self, "asked", 0) + 1
        self.send({"type": kind, "id": self.asked, **fields})
        while (message := self.read()).get("id") != self.asked:
            pass
        return message

    def ok(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] != "error", reply
        return reply

    def refused(self, kind, **fields):
        reply = self.ask(kind, **fields)
        assert reply["type"] == "error", reply
        assert reply["message"]
        return reply["code"]

    def hello(self, name, token=None, **fields):
        welcome = self.ok("hello", protocol=1, name=name, token=token, **fields)
        self.token, self.person = welcome["token"], welcome["person"]
        return self

    def drain(self):
        """Everything that the server has had to say so far."""
        self.send({"type": "ping"})
        return list(iter(self.read, {"type": "pong"}))

    def note(self, message):
        if message["type"] == "update":
            self.updates[message["table"], message["seat"]] = message
        return message

    def latest(self, table, seat):
        self.drain()
        return self.updates[table, seat]

    def act(self, table, seat, action=None):
        update = self.latest(table, seat)
        return self.ok("act", table=table, seat=seat, ask=update["ask"], action=action or update["legal"][0])


def start_table(seats, game="mu", **fields):
    """Each seat is a talker or a bot's level. The first talker creates the table."""
    creator = next(seat for seat in seats if not isinstance(seat, str))
    table = creator.ok("create", game=game, players=len(seats), **fields)["table"]
    for number, seat in enumerate(seats):
        if isinstance(seat, str):
            creator.ok("sit", table=table, seat=number, bot=seat)
        else:
            seat.ok("sit", table=table, seat=number, password=fields.get("password"))
    creator.ok("start", table=table)
    return table


def play_out(table, seats, rng):
    """Play the talkers' seats at random until the result, and return it."""
    deadline = time.monotonic() + 240
    while True:
        assert time.monotonic() < deadline, "the game never ended"
        time.sleep(0.002)
        for number, seat in enumerate(seats):
            if not isinstance(seat, str):
                update = seat.latest(table, number)
                if update["result"]:
                    return update["result"]
                if update["legal"]:
                    seat.ok("act", table=table, seat=number, ask=update["ask"], action=rng.choice(update["legal"]))


class Peer(Talker):
    def __init__(self, port):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.file = self.socket.makefile("rb")
        self.updates = {}
        try:
            self.greeting = self.read()
        except Exception:
            self.close()
            raise

    def send(self, message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def read(self):
        line = self.file.readline()
        if not line:
            raise EOFError
        return self.note(json.loads(line))

    def close(self):
        self.file.close()
        self.socket.close()


class ServerProcess:
    def __init__(self, folder, *arguments, **environment):
        self.folder, self.port, self.peers = folder, 0, []
        self._arguments, self._environment = arguments, environment
        self.start()

    def start(self):
        command = [command_path("tablee-server"), "--port", str(self.port), "--data", self.folder, *self._arguments]
        environment = os.environ | self._environment
        self.process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment)
        self.banner = self.process.stdout.readline().decode().strip()
        self.port = int(self.banner.rpartition(":")[2])

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def connect(self):
        self.peers.append(Peer(self.port))
        return self.peers[-1]

    def join(self, name, token=None, **fields):
        return self.connect().hello(name, token, **fields)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        for peer in self.peers:
            peer.close()
        if self.process.poll() is None:
            self.kill()
