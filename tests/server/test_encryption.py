"""`starttls`, against a real server and the standard library's TLS client."""

import json
import socket
import ssl

import pytest
from twisted.internet.task import Clock

from tablee.protocol import limits
from tablee_server.network.certificate import load_certificate
from tablee_server.network.encryption import Encryption
from tests.support.commands import run
from tests.support.protocol_client import start_table
from tests.support.server_process import ServerProcess

STARTTLS = b'{"type": "starttls"}\n'
HELLO = json.dumps({"type": "hello", "protocol": 1, "name": "Eve"}).encode()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("store"), "--host=127.0.0.1") as running:
        yield running
    assert "ERROR" not in (running.folder / "server.log").read_text(encoding="utf-8")


def test_encrypted_and_plain_clients_share_a_port_and_a_table(server):
    ana, bo = server.connect(tls=True).hello("Ana"), server.join("Bo")
    assert ana.first_message["tls"] is True
    assert ana.socket.version() == "TLSv1.3"
    table = start_table([ana, bo])
    assert ana.act(table, 0)["step"] == 1
    assert bo.act(table, 1)["step"] == 2


def test_long_lines_cross_both_ways(server):
    client, ids = server.connect(tls=True), [letter * 900_000 for letter in "abcdefgh"]
    for id in ids:
        client.send({"type": "ping", "id": id})
    assert [client.read()["id"] for _ in ids] == ids


@pytest.mark.parametrize("behind", [HELLO + b"\n", HELLO, b"\n" + HELLO + b"\n" + HELLO])
def test_bytes_in_the_clear_behind_the_request_are_not_obeyed(server, behind):
    client = server.connect()
    client.socket.sendall(b'{"type": "ping"}\n' + STARTTLS + behind)
    assert [client.read(), client.read()] == [{"type": "pong"}, {"type": "starttls"}]
    client.handshake()
    client.socket.sendall(b"\n")
    assert client.drain() == []
    assert client.refused("list") == "hello_first"


def test_a_line_in_the_clear_in_place_of_the_handshake_ends_the_connection(server):
    client = server.connect()
    client.ok("starttls")
    client.socket.sendall(HELLO + b"\n")
    with pytest.raises((EOFError, ConnectionError, ValueError)):
        client.read()


def test_older_tls_is_refused(server):
    client = server.connect()
    client.ok("starttls")
    with pytest.raises((ssl.SSLError, ConnectionError)):
        client.handshake(ssl.TLSVersion.TLSv1_2)


def test_starttls_comes_once_and_before_hello(server):
    assert server.connect(tls=True).refused("starttls") == "cannot_start_tls"
    assert server.join("Ana").refused("starttls") == "already_greeted"


def test_either_end_closes_cleanly_and_the_last_line_is_encrypted(server):
    older = server.connect(tls=True).hello("Ana")
    newer = server.connect(tls=True).hello("Ana", older.token)
    older.expect("error", code="replaced")
    older.socket.suppress_ragged_eofs = False
    assert older.file.read() == b""
    newer.drain()
    assert socket.socket.recv(newer.socket.unwrap(), 1) == b""


def test_a_stalled_handshake_is_aborted_and_nothing_is_written_meanwhile(harness):
    clock, written, aborted = Clock(), [], []
    context = load_certificate(harness.store, harness.folder).context
    encryption = Encryption(context, clock, written.append, lambda: aborted.append(clock.seconds()))
    encryption.receive(b"\x16\x03\x01\x02\x00")
    encryption.send(b"a secret\n")
    clock.pump([1] * 2 * limits.HANDSHAKE_SECONDS)
    assert (written, aborted) == ([], [limits.HANDSHAKE_SECONDS])


def test_a_back_up_keeps_the_certificate_and_require_tls_refuses_hello_in_the_clear(server, tmp_path):
    done = run("tablee-server", "--data", server.folder, "admin", "backup", tmp_path / "tablee.sqlite")
    assert done.returncode == 0, done.stderr
    with ServerProcess(tmp_path, "--host=127.0.0.1", "--require-tls") as restored:
        client = restored.connect()
        assert client.refused("hello", protocol=1, name="Ana") == "tls_needed"
        client.ok("starttls")
        client.handshake()
        assert client.hello("Ana").certificate == server.connect(tls=True).certificate
    holders = [file.name for file in tmp_path.iterdir() if file.is_file() and b"PRIVATE KEY" in file.read_bytes()]
    assert all(name.startswith("tablee.sqlite") for name in holders)


def test_a_damaged_certificate_is_replaced(harness):
    first = load_certificate(harness.store, harness.folder)
    harness.sql("UPDATE meta SET value = substr(value, 1, 60) || substr(value, 90) WHERE key = 'certificate'")
    second = load_certificate(harness.store, harness.folder)
    assert second.replaces_damaged and not first.replaces_damaged
    assert load_certificate(harness.store, harness.folder).fingerprint == second.fingerprint != first.fingerprint
