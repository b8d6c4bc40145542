"""Fetches a table's pack, gives the server the pictures that it lacks, and takes those that this window lacks."""

from base64 import b64decode
from contextlib import suppress
from functools import partial

import msgspec

from tablee.packs.pack import Pack
from tablee.packs.pictures import reduced
from tablee.protocol import requests
from tablee.protocol.server_messages import ServerMessage
from tablee_client.network.request_channel import RequestChannel


class PackTransfer:
    """A failure is passed over: a card then has one of our pictures."""

    def __init__(self, channel: RequestChannel, table: str) -> None:
        self.pack: Pack | None = None
        self._channel, self._table, self._pictures = channel, table, channel.profile.pictures
        self._running = self._complete = False

    def start(self) -> None:
        """Called at each change of the table, since a picture may have reached the server meanwhile."""
        if not (self._running or self._complete):
            self._running = True
            self._channel.request(requests.GetPack(self._table), self._take_pack, self._stop)

    def _take_pack(self, reply: ServerMessage) -> None:
        from tablee.packs.registry import AnyPack

        assert reply["type"] == "pack"
        try:
            pack: Pack = msgspec.convert(reply["pack"], AnyPack)
        except msgspec.ValidationError:
            return
        missing, lacked = set(reply["missing"]), {id for id in pack.picture_ids() if not self._pictures.has(id)}
        self.pack, self._complete = pack, not (missing or lacked)
        self._go_on(sorted(missing - lacked), sorted(lacked - missing))

    def _go_on(self, to_give: list[str], to_take: list[str], reply: ServerMessage | None = None) -> None:
        """One at a time, so that no move waits behind them."""
        if reply and reply["type"] == "picture" and reply["content"]:
            with suppress(ValueError, OSError):
                # What a stranger sends is shown only if it is a small picture, as ours are.
                if reduced(content := b64decode(reply["content"])) == content:
                    self._pictures.add(content)
        request: requests.Request
        if to_give:
            request = requests.PutPicture(self._table, self._pictures.get(to_give.pop()) or b"")
        elif to_take:
            request = requests.GetPicture(self._table, to_take.pop())
        else:
            self._stop()
            return
        self._channel.request(request, partial(self._go_on, to_give, to_take), self._stop)

    def _stop(self, problem: object = None) -> None:
        self._running = False
