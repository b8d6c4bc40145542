"""`starttls` and `hello`: encryption, new and returning players, and the server's password."""

import logging
import secrets
from functools import partial

from tablee.protocol import limits
from tablee.protocol.address import is_loopback
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Hello, StartTls
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context
from tablee_server.storage.store import Person

log = logging.getLogger(__name__)

FINISHED_TABLES_SHOWN = 20


def start_tls(context: Context, client: Client, request: StartTls) -> None:
    """The server sends the reply at once, and then calls `client.start_tls`."""
    if client.person is not None:
        raise Refusal("already_greeted", "starttls comes before hello")
    if client.start_tls is None:
        raise Refusal("cannot_start_tls", "this connection is already encrypted, or cannot be")
    client.encrypted = True
    context.send(client, {"type": "starttls"})


def hello(context: Context, client: Client, request: Hello) -> None:
    if client.person is not None:
        raise Refusal("already_greeted", "this connection has already said hello")
    if context.require_tls and not client.encrypted:
        raise Refusal("tls_needed", "this server takes only encrypted connections: update Tablée, or send starttls")
    person, token = _identify(context, client, request)
    if older := context.presence.online.get(person.id):
        context.presence.log_out(older)
        context.commits.disconnect(older, Refusal("replaced", "you have connected again from elsewhere"))
    context.presence.log_in(client, person)
    client.organiser = client.has_key
    context.chat_allowances.open(person.id)
    client.wants_changes, client.bargains = request.changes, request.bargains
    log.info("player %d came from %s", person.id, client.address)
    context.send(client, {"type": "welcome", "token": token, "person": person.id})
    context.hooks.lobby_changed()
    tables = context.store.tables_of(person.id, False, 2 * limits.TABLES_PER_PLAYER)
    for id in reversed(tables + context.store.tables_of(person.id, True, FINISHED_TABLES_SHOWN)):
        context.commits.run_next(client, partial(_return_to, context, client, id))


def _return_to(context: Context, client: Client, id: str) -> None:
    live = context.tables.get(id)
    context.presence.enter(client, live)
    context.broadcaster.publish_presence(live, client)
    context.broadcaster.catch_up(client, live, live.table.meta.seats_of(client.me.id) or [None])


def _identify(context: Context, client: Client, request: Hello) -> tuple[Person, str]:
    store, name, token = context.store, request.name.strip(), request.token
    person = store.person(token) if token else None
    if person.banned if person else not is_loopback(client.address) and store.address_banned(client.address):
        raise Refusal("banned", "you are banned from this server")
    password = context.settings.password_hash
    if password and not client.has_key and not (person and person.admitted):
        context.passwords.check(client, request.password, password)
    if person is None or token is None:
        token = secrets.token_urlsafe(24)
        return store.add_person(token, name, client.address), token
    if (person.name, person.admitted) != (name, True):
        person = person._replace(name=name, admitted=True)
        store.save_person(person)
    store.save_address(person, client.address)
    return person, token
