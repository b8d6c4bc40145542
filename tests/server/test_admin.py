"""`tablee-server admin`, with the server running and stopped."""

import pytest

from tablee import read_record
from tablee.protocol.folder_lock import take_lock
from tablee_server import cli
from tablee_server.storage import database, schema
from tests.support.protocol_client import start_table
from tests.support.server_harness import ServerHarness


@pytest.mark.parametrize("running", [True, False], ids=["running", "stopped"])
def test_every_command(server, tmp_path, capsys, monkeypatch, running):
    # Each command would otherwise wait half a second for the running server's lock.
    monkeypatch.setattr(database, "take_lock", lambda folder, timeout: take_lock(folder))

    def admin(*arguments, status=0):
        assert cli.main(["admin", *map(str, arguments), "--data", str(server.folder)]) == status
        return "".join(capsys.readouterr())

    ana, bo, cy, di = map(server.join, ("Ana", "Bo", "Cy", "Di"))
    table, doomed = start_table([ana, bo]), start_table([ana, bo])
    ana.act(table, 0)
    if not running:
        server.kill()
    listed = admin("list")
    assert table in listed and "0: Ana, 1: Bo" in listed and ("online" in listed) == running
    admin("backup", tmp_path / schema.FILE)
    admin("export", table, tmp_path / "game.json")
    assert len(read_record(tmp_path / "game.json").actions) == 1
    assert "already exists" in admin("export", table, tmp_path / "game.json", status=1)
    assert "cannot backup" in admin("backup", tmp_path / "nowhere" / "copy", status=1)
    admin("close", doomed)
    assert "no table" in admin("close", doomed, status=1)
    assert "seats are 0 to 1" in admin("reassign", table, 2, "Cy", status=1)
    assert "no player" in admin("ban", "Zed", status=1)
    admin("reassign", table, 1, "Cy")
    for command in (("ban", bo.person), ("ban", "Di"), ("unban", "Di")):
        admin(*command)
    if running:
        assert ana.expect("closed")["table"] == doomed and di.expect("error")["code"] == "banned"
        assert cy.expect("update")["seat"] == 1
    else:
        server.start()
    assert server.connect().refused("hello", protocol=1, name="Bo", token=bo.token) == "banned"
    assert server.join("Di", di.token).refused("watch", table=doomed) == "no_such_table"
    assert server.join("Cy", cy.token).act(table, 1)["step"] == 2

    restored = ServerHarness(tmp_path)
    assert restored.join("Bo", bo.token).latest(table, 1)["step"] == 1
    restored.stop()


def test_a_ban_covers_new_players_from_the_players_latest_address(harness):
    # The harness opens no socket: these addresses are only labels.
    ana, bo = harness.connect("192.0.2.1").hello("Ana"), harness.connect("192.0.2.2").hello("Bo")
    harness.connect("192.0.2.2").hello("Ana", ana.token)
    harness.admin("ban", player="Ana")
    assert harness.connect("192.0.2.2").refused("hello", protocol=1, name="Not Ana") == "banned"
    assert harness.connect("192.0.2.2").hello("Bo", bo.token).person == bo.person
