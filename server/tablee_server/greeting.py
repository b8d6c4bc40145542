"""`hello`: new and returning players."""

import logging
import secrets

from tablee.protocol import limits
from tablee.protocol.address import is_loopback
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Hello
from tablee_server.client import Client
from tablee_server.hall import Hall
from tablee_server.passwords import hash_password, matches
from tablee_server.store import Person, Store

log = logging.getLogger(__name__)

FINISHED_TABLES_SHOWN = 20


def set_password(store: Store, password: str | None) -> None:
    """A new password is asked of everyone once; after that their token is enough."""
    stored = store.setting("password")
    if not password:
        store.set_setting("password", "")
    elif not stored or not matches(password, stored):
        store.set_setting("password", hash_password(password))
        store.ask_everyone_for_the_password()
    store.commit()


def hello(hall: Hall, client: Client, request: Hello) -> None:
    if client.person is not None:
        raise Refusal("already_greeted", "this connection has already said hello")
    person, token = _identify(hall, client, request)
    if older := hall.people.get(person.id):
        hall.dismiss(older)
        hall.batch.hang_up(older, Refusal("replaced", "you have connected again from elsewhere"))
    client.person = person
    hall.people[person.id] = client
    hall.batch.if_not_stored(lambda: _take_back(hall, client))
    log.info("player %d came from %s", person.id, client.address)
    hall.send(client, {"type": "welcome", "token": token, "person": person.id})
    hall.on_listing()
    tables = hall.store.tables_of(person.id, False, 2 * limits.TABLES_PER_PLAYER)
    for id in tables + hall.store.tables_of(person.id, True, FINISHED_TABLES_SHOWN):
        try:
            room = hall.room(id)
        except Refusal as refusal:
            hall.send(client, refusal.message)
            continue
        hall.enter(client, room)
        hall.announce(room)
        hall.catch_up(client, room, room.table.header.seats_of(person.id) or [None])


def _identify(hall: Hall, client: Client, request: Hello) -> tuple[Person, str]:
    store, name, token = hall.store, request.name.strip(), request.token
    person = store.person(token) if token else None
    if person.banned if person else not is_loopback(client.address) and store.address_banned(client.address):
        raise Refusal("banned", "you are banned from this server")
    password = store.setting("password")
    if password and not client.has_key and not (person and person.admitted):
        hall.check_password(client, request.password, password)
    if person is None or token is None:
        token = secrets.token_urlsafe(24)
        return store.add_person(token, name, client.address), token
    if (person.name, person.admitted) != (name, True):
        person = person._replace(name=name, admitted=True)
        store.save_person(person)
    store.note_address(person, client.address)
    return person, token


def _take_back(hall: Hall, client: Client) -> None:
    del hall.people[client.me.id]
    client.person = None
