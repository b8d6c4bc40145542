"""One commit for each turn of the reactor. Every outgoing message waits for it, so only stored changes are sent."""

import logging
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct, field

from tablee.protocol import limits
from tablee.protocol.framing import Echo, Refusal, encode
from tablee.protocol.server_messages import ChangesUpdate, ServerMessage
from tablee_server.clients.connected_client import Client, Work
from tablee_server.clients.scheduler import Scheduler
from tablee_server.storage.database import is_damage
from tablee_server.storage.store import Store
from tablee_server.tables.slices import Unfinished

log = logging.getLogger(__name__)

# About what it costs to encrypt and send a message, and each of its bytes.
_MESSAGE_SECONDS = 10e-6
_BYTE_SECONDS = 3e-9
# Lines are joined for fewer system calls, but not the long ones that many clients may share.
_JOINED_BYTES = 2**16


class _Task(Struct):
    work: Callable[[], None]
    client: Client | None
    echo: Echo
    wrote: bool = False
    answered: bool = False
    tables: set[str] = field(default_factory=set)
    on_rollback: list[Callable[[], None]] = field(default_factory=list)


class GroupCommit:
    def __init__(
        self, store: Store, reactor: Any, scheduler: Scheduler, mark_stale: Callable[[set[str]], None]
    ) -> None:
        self._scheduler = scheduler
        self._store = store
        self._reactor = reactor
        self._mark_stale = mark_stale
        self._tasks: list[_Task] = []
        self._outbox: dict[Client, list[bytes]] = {}
        self._last_messages: dict[Client, bytes] = {}
        self._senders: set[Hashable] = set()
        self._flush_scheduled = False

    def run(self, work: Callable[[], None], client: Client | None = None, echo: Echo | None = None) -> None:
        """Do some work that may write and send. A Refusal becomes the client's error."""
        task = _Task(work, client, echo or {})
        self._tasks.append(task)
        if not self._flush_scheduled:
            self._flush_scheduled = True
            self._reactor.callLater(0, self.flush)
        writes = self._store.writes
        try:
            work()
        except Refusal as refusal:
            if client:
                client.unfinished = None
                self.send(client, refusal.message)
        except Unfinished:
            # Work of the server's own is tried again at its next tick.
            if client:
                self.run_next(client, work, task.echo)
        except sqlite3.Error as error:
            advice = ". Its host can run `tablee-server admin salvage`" if is_damage(error) else ""
            message = f"the server cannot use its store ({error}): nothing changed{advice}"
            self._fail(error, task, Refusal("storage", message))
        except Exception as error:
            log.exception("unexpected error")
            self._fail(error, task, Refusal("internal", "the server met an unexpected error: nothing changed"))
        task.wrote = self._store.writes != writes

    def run_next(self, client: Client, work: Callable[[], None], echo: Echo | None = None) -> None:
        """Go on with the present request in its client's next turn."""
        rest = Work(lambda: None if client.closed else self.run(work, client, echo))
        self._scheduler.add_first(client, rest)
        self.on_rollback(lambda: client.work.remove(rest) if rest in client.work else None)

    @property
    def client(self) -> Client | None:
        """Whose request is being handled."""
        return self._tasks[-1].client

    def send(self, client: Client, message: ServerMessage | ChangesUpdate, line: bytes | None = None) -> bool:
        """`line` is the message, if it is encoded already. False if it is too long, and an error goes instead."""
        task = self._tasks[-1]
        if task.echo and client is task.client and not task.answered:
            task.answered, line = True, _encode_reply(message, task.echo)
        elif line is None:
            line = encode(message)
        fits = len(line) <= limits.LINE_BYTES + 1
        if not fits:
            line = _encode_reply(too_large(message.get("table")).message, task.echo if client is task.client else {})
        self._scheduler.deferred_seconds += _MESSAGE_SECONDS + _BYTE_SECONDS * len(line)
        self._outbox.setdefault(client, []).append(line)
        return fits

    def notify(self, client: Client, key: Hashable, send: Callable[[], None]) -> None:
        """Have `send` called in the client's own turn, once it has read what it was sent before."""
        self._scheduler.notify(client, key, partial(self.run, send))

    def disconnect(self, client: Client, reason: Refusal) -> None:
        task = self._tasks[-1]
        if client.closed:
            return
        client.closed = True
        self.on_rollback(lambda: self._cancel_disconnect(client))
        self._last_messages[client] = _encode_reply(reason.message, task.echo if client is task.client else {})

    def is_pipelined(self, sender: Hashable) -> bool:
        """Note a request, and say whether its sender has an earlier one whose reply has not been sent."""
        pipelined = sender in self._senders
        self._senders.add(sender)
        return pipelined

    def touch(self, table: str) -> None:
        """Note a table that must be reloaded if this task's writes fail."""
        self._tasks[-1].tables.add(table)

    def on_rollback(self, undo: Callable[[], None]) -> None:
        self._tasks[-1].on_rollback.append(undo)

    def flush(self) -> None:
        while True:
            try:
                self._store.commit()
                break
            except sqlite3.Error as error:
                self._fail(error)
        outbox, last_messages = self._outbox, self._last_messages
        self._tasks, self._outbox, self._last_messages, self._flush_scheduled = [], {}, {}, False
        self._senders.clear()
        self._scheduler.end_batch()
        for client, lines in outbox.items():
            for data in lines if len(lines) == 1 or max(map(len, lines)) > _JOINED_BYTES else [b"".join(lines)]:
                client.connection.write(data)
        for client, line in last_messages.items():
            client.connection.write(line)
            client.connection.disconnect()

    def _cancel_disconnect(self, client: Client) -> None:
        client.closed = False
        del self._last_messages[client]

    def _fail(self, error: Exception, failed: _Task | None = None, reason: Refusal | None = None) -> None:
        """Refuse every task that wrote, and run the others again after the rollback."""
        log.error("a batch was refused: %s", error)
        with suppress(sqlite3.Error):
            self._store.rollback()
        tasks, self._tasks, self._outbox = self._tasks, [], {}
        for task in reversed(tasks):
            for undo in reversed(task.on_rollback):
                undo()
        self._mark_stale({table for task in tasks if task.wrote or task is failed for table in task.tables})
        unstored = Refusal("storage", f"the server cannot store this ({error}): nothing changed")
        for task in tasks:
            if task is failed or task.wrote:
                self.run(raising(reason if reason and task is failed else unstored), task.client, task.echo)
            else:
                self.run(task.work, task.client, task.echo)


def _encode_reply(message: ServerMessage | ChangesUpdate, echo: Echo) -> bytes:
    """An id so large that the reply would not fit on a line is left out."""
    line = encode({**message, **echo})
    return encode(message) if echo and len(line) > limits.LINE_BYTES + 1 else line


def too_large(table: object) -> Refusal:
    message = f"the answer would not fit on a line of {limits.LINE_BYTES} bytes"
    return Refusal("too_large", message, table=table if isinstance(table, str) else None)


def raising(refusal: Refusal) -> Callable[[], None]:
    def refuse() -> None:
        raise refusal

    return refuse
