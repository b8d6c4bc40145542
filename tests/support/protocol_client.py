"""A plain client of the server's protocol."""

import json
import socket
import ssl
import time


class ProtocolClient:
    """Requests and expectations. A subclass provides `send` and `read`."""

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
        """Every message that the server has sent so far."""
        self.send({"type": "ping"})
        return list(iter(self.read, {"type": "pong"}))

    def remember_update(self, message):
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
    """Each seat is a client or a bot's level. The first client creates the table."""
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
    """Play the clients' seats at random until the result, and return it."""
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


class SocketClient(ProtocolClient):
    def __init__(self, port, tls=False):
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.file = self.socket.makefile("rb")
        self.updates = {}
        try:
            self.first_message = self.read()
            if tls:
                self.ok("starttls")
                self.handshake()
        except Exception:
            self.close()
            raise

    def handshake(self, newest=ssl.TLSVersion.TLSv1_3):
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname, context.verify_mode, context.maximum_version = False, ssl.CERT_NONE, newest
        self.file.close()
        self.socket = context.wrap_socket(self.socket)
        self.file = self.socket.makefile("rb")
        self.certificate = self.socket.getpeercert(binary_form=True)

    def send(self, message):
        self.socket.sendall(json.dumps(message).encode() + b"\n")

    def read(self):
        line = self.file.readline()
        if not line:
            raise EOFError
        return self.remember_update(json.loads(line))

    def close(self):
        self.file.close()
        self.socket.close()
