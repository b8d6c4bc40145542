"""A phone with no browser: the page's messages, over a real WebSocket."""

import json
import socket
from contextlib import suppress
from itertools import count
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection, events

_TAPS = count()


def buttons_of(page):
    return {
        each["key"]: each
        for each in (
            *page["tools"],
            *page["actions"],
            *(b for block in page["blocks"] for b in block.get("buttons", ())),
        )
    }


def next_key(buttons, rng):
    """What a player who is awaited presses next, given each live button's key and whether it is chosen."""
    if done := [key for key in ("confirm", "seal") if key in buttons]:
        return done[0]
    moves = ("card", "slot", "project", "marker", "province", "target", "expel", "pass", "rebel", "decline")
    return rng.choice([key for key, chosen in buttons.items() if key.split(":")[0] in moves and not chosen] or [None])


class SocketPhone:
    def __init__(self, user, url=None, token="", language="en", origin=None):
        self.user, self.token, self.language = user, token, language
        self.url = urlsplit(url or user.app.phones.url)
        self.received, self.page, self.notice, self.stopped = [], None, "", None
        self.connect(origin)

    def connect(self, origin=None):
        self.closed = self.accepted = False
        self._text, self.page = "", None
        self.socket = socket.create_connection((self.url.hostname, self.url.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.setblocking(False)
        self._ws = WSConnection(ConnectionType.CLIENT)
        headers = [(b"origin", (origin or f"http://{self.url.netloc}").encode())]
        self.socket.sendall(self._ws.send(events.Request(self.url.netloc, "/socket", extra_headers=headers)))
        self.until(lambda: self.accepted or self.closed)
        if self.accepted:
            self.send({"type": "hello", "code": self.url.path[1:], "token": self.token, "languages": [self.language]})
            self.until(lambda: self.page or self.closed)

    def send(self, message):
        with suppress(OSError):
            self.socket.sendall(self._ws.send(events.TextMessage(json.dumps(message))))

    def read(self):
        try:
            while not self.closed:
                data = self.socket.recv(1 << 20)
                self.closed = not data
                self._ws.receive_data(data)
                for event in self._ws.events():
                    self._take(event)
        except BlockingIOError:
            pass
        except ConnectionError:
            self.closed = True

    def _take(self, event):
        self.accepted |= isinstance(event, events.AcceptConnection)
        self.closed |= isinstance(event, events.CloseConnection | events.RejectConnection)
        if isinstance(event, events.TextMessage):
            self._text += event.data
            if event.message_finished:
                message, self._text = json.loads(self._text), ""
                self.received.append(message)
                self.token, self.page = message.get("token", self.token), message.get("page", self.page)
                self.notice, self.stopped = message.get("notice") or self.notice, message.get("stop")

    def until(self, condition):
        return self.user.until(lambda: self.read() or condition())

    def live(self):
        self.read()
        return {key: each["chosen"] for key, each in buttons_of(self.page).items() if each["live"]}

    def tap_message(self, key, value=None):
        return {"type": "tap", "id": f"tap {next(_TAPS)}", "choice": self.page["choice"], "key": key, "value": value}

    def tap(self, key, value=None):
        self.until(lambda: key in self.live() or any(block["key"] == key for block in self.page["blocks"]))
        seen = len(self.received)
        self.send(message := self.tap_message(key, value))
        self.until(lambda: any(each.get("answers") == message["id"] for each in self.received[seen:]))

    def join(self, name):
        self.tap("name", name)
        return self

    def choose(self, rng):
        """Make one whole decision."""
        self.until(lambda: self.page["awaited"])
        choice = self.page["choice"]
        while (live := self.live()) and self.page["choice"] == choice:
            self.tap(next_key(live, rng))

    def close(self):
        self.socket.close()
