"""From a restart to a returning player's first update: 10,000 stored games, beside none but the player's."""

import secrets
import time
from contextlib import closing
from copy import copy
from functools import partial

from msgspec.structs import replace

from tablee import games
from tablee_server.storage.store import Store
from tablee_server.tables.metadata import Seat, TableMetadata
from tablee_server.tables.table import Table
from tests.benchmarks import load
from tests.benchmarks.ratios import alternate, compare
from tests.support.server_process import ServerProcess

GAMES = 10_000
PEOPLE = 200
DISTINCT_GAMES = 30
# Of the other people's games, one in this many was never finished.
UNFINISHED = 10
TOKEN = "the returning player"


def template(record, finished):
    """A table to store many times, under other ids and players."""
    actions = record["actions"] if finished else record["actions"][: len(record["actions"]) // 2]
    game, seats = games.get(record["game"]), [Seat() for _ in record["players"]]
    meta = TableMetadata("", game.name, game.rules, 0, seats, {}, started=True, finished=finished)
    table = Table(meta, record["setup"])
    table.actions = actions
    return table


def add(store, like, people):
    table, people = copy(like), people[: len(like.meta.seats)]
    seats = [Seat(person.name, person.id) for person in people]
    ids = [person.id for person in people]
    table.meta = replace(like.meta, id=secrets.token_hex(6), creator=ids[0], seats=seats, holders=ids, finished=False)
    store.add_table(table)
    if like.meta.finished:
        table.meta.finished = True
        store.save_metadata(table.meta)
    return table.id


def fill(folder, count, templates):
    """Returns the returning player's game in progress. They also had their share of the finished ones."""
    with closing(Store(folder)) as store:
        tokens = [TOKEN, *(secrets.token_hex() for _ in range(PEOPLE - 1))]
        people = [store.add_person(token, "Player", "127.0.0.1") for token in tokens]
        for number in range(count):
            group = [people[(number + seat) % PEOPLE] for seat in range(4)]
            finished = number % UNFINISHED > 0 or people[0] in group
            add(store, templates[(number + number // PEOPLE) % DISTINCT_GAMES][finished], group)
        table = add(store, templates[0][False], people)
        store.commit()
    return table


def milliseconds(folder, table):
    start = time.perf_counter()
    with ServerProcess(folder) as server:
        update = server.join("Player", TOKEN).expect("update")
        spent = time.perf_counter() - start
    assert update["table"] == table and update["step"] > 0
    return 1000 * spent


def measure(runs):
    records = map(load.whole_game, range(DISTINCT_GAMES))
    templates = [(template(record, False), template(record, True)) for record in records]
    with load.scratch_folder() as full, load.scratch_folder() as empty:
        sides = [
            partial(milliseconds, folder, fill(folder, count, templates))
            for folder, count in ((full, GAMES), (empty, 0))
        ]
        pairs = alternate(*sides, runs)
    yield compare(f"From restart to the first update, {GAMES:,} stored games beside one", pairs, "ms", most=3)
