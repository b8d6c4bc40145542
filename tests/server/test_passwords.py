"""Passwords, the host's own key, and what is kept of secrets."""

import logging

from tablee.protocol import server_info
from tablee_server import startup
from tests.support.protocol_client import start_table
from tests.support.server_process import ServerProcess

HELLO = {"protocol": 1, "name": "Ana"}


def test_a_tables_password_is_asked_of_newcomers_only(harness):
    ana, bo = harness.join("Ana"), harness.join("Bo")
    table = ana.ok("create", game="mu", players=2, password="caf\u00e9")["table"]
    for kind in ("sit", "watch", "record"):
        assert bo.refused(kind, table=table, seat=0) == "password_needed"
        assert bo.refused(kind, table=table, seat=0, password="tea") == "wrong_password"
    assert bo.refused("resume", table=table) == bo.refused("say", table=table, text="hi") == "not_at_table"
    bo.ok("sit", table=table, seat=0, password="cafe\u0301")
    harness.restart()
    assert harness.join("Bo", bo.token).ok("sit", table=table, seat=1)["yours"] == [0, 1]


def test_a_servers_password_is_asked_once_and_again_when_it_changes(harness):
    harness.server.context.settings.set_password("one")
    assert harness.connect().refused("hello", **HELLO) == "password_needed"
    token = harness.join("Ana", password="one").token
    harness.server.context.settings.set_password("one")
    assert harness.join("Ana", token).token == token
    harness.server.context.settings.set_password("two")
    assert harness.connect().refused("hello", **HELLO, token=token, password="one") == "wrong_password"
    assert harness.join("Ana", token, password="two").token == token


def test_wrong_passwords_are_limited_for_each_address(harness):
    harness.server.context.settings.set_password("right")
    codes = [harness.connect("127.0.0.2").refused("hello", **HELLO, password="wrong") for _ in range(6)]
    assert codes == ["wrong_password"] * 5 + ["too_many_attempts"]
    guesser = harness.connect("127.0.0.2")
    assert guesser.refused("hello", **HELLO, password="right") == "too_many_attempts"
    ana = harness.join("Ana", password="right")
    harness.wait(13)
    guesser.hello("Bo", password="right")
    table = ana.ok("create", game="mu", players=2, password="pw")["table"]
    codes = [guesser.refused("watch", table=table, password="wrong") for _ in range(2)]
    assert codes == ["wrong_password", "too_many_attempts"]


def test_an_owner_needs_no_password_and_the_server_ends_with_it(tmp_path):
    with ServerProcess(tmp_path, "--kept", TABLEE_PASSWORD="open-sesame") as server:
        host = server.connect()
        assert host.refused("keep", key="guess") == "wrong_key"
        assert host.refused("hello", **HELLO) == "password_needed"
        host.ok("keep", key=server_info.read(tmp_path).key)
        host.hello("Ana")
        assert server.connect().refused("hello", **HELLO) == "password_needed"
        host.close()
        server.process.communicate(timeout=20)
        assert server.process.returncode == 0 and server_info.read(tmp_path) is None


def test_a_server_started_by_a_window_runs_while_it_has_an_owner_or_was_told_to_linger(harness):
    def owner(**fields):
        client = harness.connect()
        client.ok("keep", key=harness.server.key, **fields)
        return client

    harness.restart(kept=True)
    first, second = owner(), owner()
    first.close()
    harness.wait(15)
    second.ok("keep", key=harness.server.key, linger=True)
    second.close()
    owner().close()
    harness.wait(15)
    assert not harness.exits
    owner(linger=False).close()
    assert len(harness.exits) == 1
    harness.restart(kept=True)
    harness.wait(11)
    assert len(harness.exits) == 2


def test_no_file_holds_a_token_or_a_password(tmp_path):
    with ServerProcess(tmp_path, TABLEE_PASSWORD="open-sesame") as server:
        assert server.connect().refused("hello", **HELLO, password="near-miss") == "wrong_password"
        ana, bo = (server.join(name, password="open-sesame") for name in ("Ana", "Bo"))
        table = start_table([ana, bo], password="table-secret")
        server.join("Ana", ana.token).act(table, 0)
    assert table in (tmp_path / "server.log").read_text(encoding="utf-8")
    written = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    for secret in ("open-sesame", "near-miss", "table-secret", ana.token, bo.token):
        assert secret.encode() not in written


def test_the_log_is_bounded(tmp_path, monkeypatch):
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setattr(logging.root, "level", logging.root.level)
    monkeypatch.setattr(logging, "raiseExceptions", True)
    startup.start_log(tmp_path)
    for _ in range(600):
        logging.info("x" * 10_000)
    logging.root.handlers[0].close()
    assert 2 * 2**20 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 3 * 2**20
