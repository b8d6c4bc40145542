"""One commit for each turn of the reactor. Every outgoing message waits for it, so none tells of what is not stored."""

import logging
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from tablee.engine.game import Json
from tablee.protocol import limits
from tablee.protocol.framing import Refusal, encode
from tablee_server.client import Client
from tablee_server.store import Store

log = logging.getLogger(__name__)


@dataclass(slots=True)
class _Job:
    work: Callable[[], None]
    client: Client | None
    # Fields that the first reply echoes.
    echo: Json
    wrote: bool = False
    answered: bool = False
    tables: set[str] = field(default_factory=set)
    on_failure: list[Callable[[], None]] = field(default_factory=list)


class Batch:
    def __init__(self, store: Store, reactor: Any, reload: Callable[[set[str]], None]) -> None:
        self._store = store
        self._reactor = reactor
        self._reload = reload
        self._jobs: list[_Job] = []
        self._outbox: dict[Client, list[bytes]] = {}
        self._farewells: dict[Client, bytes] = {}
        self._askers: set[Hashable] = set()
        self._due = False

    def run(self, work: Callable[[], None], client: Client | None = None, echo: Json | None = None) -> None:
        """Do some work that may write and send. A Refusal becomes the client's error."""
        job = _Job(work, client, echo or {})
        self._jobs.append(job)
        if not self._due:
            self._due = True
            self._reactor.callLater(0, self.flush)
        writes = self._store.writes
        try:
            work()
        except Refusal as refusal:
            if client:
                self.send(client, refusal.message)
        except sqlite3.Error as error:
            self._fail(error, job, Refusal("storage", f"the server cannot use its store ({error}): nothing changed"))
        except Exception as error:
            log.exception("unexpected error")
            self._fail(error, job, Refusal("internal", "the server met an unexpected error: nothing changed"))
        job.wrote = self._store.writes != writes

    def send(self, client: Client, message: Json) -> None:
        job = self._jobs[-1]
        if client is job.client and not job.answered:
            job.answered, line = True, _reply(message, job.echo)
        else:
            line = encode(message)
        self._outbox.setdefault(client, []).append(line)

    def hang_up(self, client: Client, why: Refusal) -> None:
        job = self._jobs[-1]
        if client.closed:
            return
        client.closed = True
        self.if_not_stored(lambda: self._call_back(client))
        self._farewells[client] = _reply(why.message, job.echo if client is job.client else {})

    def take_turn(self, asker: Hashable) -> bool:
        """False if this asker already has a request whose reply has not left."""
        first = asker not in self._askers
        self._askers.add(asker)
        return first

    def touch(self, table: str) -> None:
        """Note a table that must be taken from the store again if this job's writes fail."""
        self._jobs[-1].tables.add(table)

    def if_not_stored(self, undo: Callable[[], None]) -> None:
        self._jobs[-1].on_failure.append(undo)

    def flush(self) -> None:
        while True:
            try:
                self._store.commit()
                break
            except sqlite3.Error as error:
                self._fail(error)
        outbox, farewells = self._outbox, self._farewells
        self._jobs, self._outbox, self._farewells, self._due = [], {}, {}, False
        self._askers.clear()
        for client, lines in outbox.items():
            client.line.write(b"".join(lines))
        for client, line in farewells.items():
            client.line.write(line)
            client.line.hang_up()

    def _call_back(self, client: Client) -> None:
        client.closed = False
        del self._farewells[client]

    def _fail(self, error: Exception, culprit: _Job | None = None, why: Refusal | None = None) -> None:
        """Refuse every job that wrote, and do the others again on what the store really holds."""
        log.error("a batch was refused: %s", error)
        with suppress(sqlite3.Error):
            self._store.rollback()
        jobs, self._jobs, self._outbox = self._jobs, [], {}
        for job in reversed(jobs):
            for undo in reversed(job.on_failure):
                undo()
        self._reload({table for job in jobs if job.wrote or job is culprit for table in job.tables})
        unstored = Refusal("storage", f"the server cannot store this ({error}): nothing changed")
        for job in jobs:
            if job is culprit or job.wrote:
                self.run(raising(why if why and job is culprit else unstored), job.client, job.echo)
            else:
                self.run(job.work, job.client, job.echo)


def _reply(message: Json, echo: Json) -> bytes:
    """An id so large that the reply would not fit on a line is left out."""
    line = encode(message | echo)
    return encode(message) if echo and len(line) > limits.LINE_BYTES + 1 else line


def raising(refusal: Refusal) -> Callable[[], None]:
    def refuse() -> None:
        raise refusal

    return refuse
