"""A client that asks for changes can rebuild every view, exactly as a client that does not ask is sent it."""

import json
from random import Random

import pytest

from tablee import games
from tablee.protocol.view_changes import ViewChanges, ViewRestorer
from tablee.records.record import FORMAT
from tests.server.test_storage import failing_commits, move
from tests.support.protocol_client import start_table
from tests.support.server_harness import InProcessClient

TABLES = [("mu", 4, {}), ("lotus", 4, {}), ("fondations", 2, {}), ("fondations", 2, {"variant": "balanced"})]


class CheckingClient(InProcessClient):
    """Compares each restored view with the engine's own, as it arrives."""

    def __init__(self, harness, name, token=None):
        self.restorer, self.whole, self.sizes = ViewRestorer(), 0, []
        super().__init__(harness, "127.0.0.1")
        harness.clients.append(self)
        self.hello(name, token, changes=True)

    def write(self, data):
        for line in data.splitlines():
            message = json.loads(line)
            if message["type"] == "update":
                if "view" in message:
                    self.whole += 1
                else:
                    self.sizes.append(len(line))
                self.restorer.restore(message)
                state = self.harness.server.context.tables.loaded[message["table"]].table.state
                assert "changes" not in message and message["view"] == state.view(message["seat"])
                # As an animation does.
                message["view"]["players"].clear()
            self.inbox.append(message)


@pytest.mark.parametrize(("game", "players", "options"), TABLES)
def test_every_view_is_restored_at_every_step(harness, game, players, options):
    rng, ana, bo, watcher = Random(1), *(CheckingClient(harness, name) for name in ("Ana", "Bo", "Cy"))
    seats = [ana, *[bo] * (players - 1)]
    table = start_table(seats, game, options=options)
    watcher.ok("watch", table=table)
    for _ in range(200):
        updates = [client.latest(table, seat) for seat, client in enumerate(seats)]
        if not (acting := [update for update in updates if update["legal"]]):
            break
        update = rng.choice(acting)
        at = {"table": table, "seat": update["seat"], "ask": update["ask"]}
        if update["can_undo"] and rng.random() < 0.1:
            seats[update["seat"]].ok("undo", **at)
        else:
            seats[update["seat"]].ok("act", action=rng.choice(update["legal"]), **at)
    assert [client.whole for client in (ana, bo, watcher)] == [1, 1, 1] and len(watcher.sizes) > 30
    assert game != "mu" or max(ana.sizes + bo.sizes + watcher.sizes) < 5000


def test_views_stay_right_through_refusals_absences_and_a_restart(harness):
    ana, plain = CheckingClient(harness, "Ana"), harness.join("Bo")
    table, other = start_table([ana, ana, plain]), start_table([ana, ana])
    with failing_commits(harness):
        assert ana.refused("act", **move(ana, table, 0)) == "storage"
    ana.act(table, 1), ana.act(other, 0)
    ana.ok("leave", table=table)
    assert ana.refused("act", **move(ana, table, 0) | {"ask": -1}) == "stale_ask"
    assert "changes" not in plain.act(table, 2)
    ana.act(table, 0)
    ana = CheckingClient(harness, "Ana", ana.token)
    ana.act(other, 1)
    harness.restart()
    ana = CheckingClient(harness, "Ana", ana.token)
    assert ana.act(table, 0)["step"] == 4 and ana.whole == 2


def test_a_table_from_a_record_is_restored(harness):
    record = {"game": "lotus", "players": ["A"] * 3, "setup": games.get("lotus").deal(3, 1), "actions": []}
    ana = CheckingClient(harness, "Ana")
    table = start_table([ana] * 3, "lotus", record=record | {"format": FORMAT})
    seat = next(seat for seat in range(3) if ana.latest(table, seat)["legal"])
    assert ana.act(table, seat)["step"] == 1 and ana.whole == 1


@pytest.mark.parametrize(
    "previous", [{"a": 1, "b": 2, "players": [{}]}, {"b": 1, "players": [{}]}, {"a": 1, "players": [{"gone": 1}]}]
)
def test_a_view_that_has_lost_a_field_is_sent_whole(previous):
    view = {"a": 1, "players": [{}]}
    assert ViewChanges(view).update({}, (previous, {}), {}) == {"view": view}
    assert ViewChanges({}).update({}, ({}, previous), view) == {"view": view}
