"""The server's certificate, which its store keeps beside its id."""

import ssl
import subprocess
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from tablee.protocol.tls import fingerprint
from tablee.system.files import retry, write_whole
from tablee.system.processes import NO_CONSOLE, module_command
from tablee_server.storage import database
from tablee_server.storage.errors import StoreError
from tablee_server.storage.store import Store

_SETTING = "certificate"
_MAKER = module_command("tablee_server.network.make_certificate")


class Certificate(NamedTuple):
    context: ssl.SSLContext
    fingerprint: str
    # The store's own could not be read, and this one has taken its place.
    replaces_damaged: bool = False


def load_certificate(store: Store, folder: Path) -> Certificate:
    """The store's certificate, made if it has none. May raise StoreError, OSError or sqlite3.Error."""
    if stored := store.setting(_SETTING):
        try:
            return _load(stored, folder)
        except (ssl.SSLError, ValueError):
            pass
    made = _make()
    certificate = _load(made, folder)
    store.set_setting(_SETTING, made)
    store.commit()
    return certificate._replace(replaces_damaged=bool(stored))


def stored_fingerprint(folder: Path) -> str:
    """Safe while the server runs."""
    with closing(database.connect(folder)) as db:
        row = db.execute("SELECT value FROM meta WHERE key = ?", (_SETTING,)).fetchone()
    try:
        return _fingerprint_of(row[0] if row else "")
    except ValueError:
        raise StoreError("the store has no certificate yet: start its server once") from None


def _fingerprint_of(pem: str) -> str:
    return fingerprint(ssl.PEM_cert_to_DER_cert(pem[pem.index("-----BEGIN CERTIFICATE") :]))


def _make() -> str:
    done = subprocess.run(_MAKER, stdin=subprocess.DEVNULL, capture_output=True, creationflags=NO_CONSOLE)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise StoreError(f"cannot make the server's certificate: {cause or f'status {done.returncode}'}")
    return done.stdout.decode()


def _load(pem: str, folder: Path) -> Certificate:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # No client resumes a session, so tickets would be wasted work.
    context.num_tickets = 0
    # `ssl` reads a key only from a file.
    file = folder / "certificate.tmp"
    try:
        write_whole(file, pem.encode(), 0o600)
        context.load_cert_chain(file, password="")
    finally:
        retry(lambda: file.unlink(missing_ok=True))
    return Certificate(context, _fingerprint_of(pem))
