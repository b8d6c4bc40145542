"""What the organiser of an evening may ask for."""

from random import SystemRandom

from tablee.protocol import requests
from tablee.protocol.framing import Refusal, encode
from tablee.protocol.server_messages import Announcement
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.lobby import Lobby
from tablee_server.handlers.seating import leave_table
from tablee_server.live.context import Context
from tablee_server.live.listing import MAX_LISTED, status_of
from tablee_server.live.live_table import LiveTable
from tablee_server.storage.store import Person
from tablee_server.tables.metadata import NOBODY


class Organiser:
    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._context = context
        self._lobby = lobby

    def organise(self, client: Client, request: requests.Organise) -> None:
        context = self._context
        if not client.organiser:
            if not context.settings.organiser_hash:
                raise Refusal("not_organiser", "this server has no admin password: set TABLEE_ADMIN_PASSWORD")
            context.passwords.check(client, request.password, context.settings.organiser_hash)
            client.organiser = True
        self._reply(client)

    def moderate(self, client: Client, request: requests.Moderate) -> None:
        client.check_organiser()
        context = self._context
        found = [each for each in context.store.find_people(str(request.person)) if each.id == request.person]
        if not found or request.person == client.me.id:
            raise Refusal("no_such_player", f"there is no other player {request.person}")
        match request.action:
            case "mute" | "unmute":
                context.settings.mute(request.person, request.action == "mute")
            case "remove":
                # They may come back, if they know the password as it then is.
                context.store.save_person(found[0]._replace(admitted=False))
                send_away(context, request.person, Refusal("removed", "the organiser has removed you from the lobby"))
            case "ban" | "unban":
                ban(context, found[0], request.action == "ban")
        self._reply(client)

    def set_password(self, client: Client, request: requests.SetPassword) -> None:
        client.check_organiser()
        context = self._context
        context.settings.set_password(request.password)
        # Those who are here need not learn the new one to come back from a cut.
        for present in context.presence.online.values():
            context.store.save_person(present.me)
        self._reply(client)

    def pin(self, client: Client, request: requests.Pin) -> None:
        client.check_organiser()
        self._context.settings.pin(request.text)
        self._reply(client)

    def new_evening(self, client: Client, request: requests.NewEvening) -> None:
        client.check_organiser()
        self._context.settings.begin_evening()
        self._context.hooks.results_changed()
        self._reply(client)

    def announce(self, client: Client, request: requests.Announce) -> None:
        client.check_organiser()
        self._lobby.post(client, request.text, announcement=True)
        message: Announcement = {"type": "announcement", "name": client.me.name, "text": request.text}
        line = encode(message)
        for each in self._context.presence.online.values():
            self._context.send(each, message, line)

    def seat_everyone(self, client: Client, request: requests.SeatEveryone) -> None:
        """Each free person goes to the prepared table that is emptiest for its size."""
        client.check_organiser()
        context, rng = self._context, SystemRandom()
        tables = [context.tables.get(id) for id in context.store.tables_of(NOBODY, False, MAX_LISTED)]
        if not any(map(_free_seats, tables)):
            raise Refusal("seat_taken", "no prepared table has a free seat")
        people = [each for each in context.presence.online.values() if status_of(context, each) == "free"]
        people = [each for each in people if request.me or each is not client]
        rng.shuffle(people)
        rng.shuffle(tables)
        seated: list[tuple[Client, LiveTable]] = []
        while people and (open_tables := [live for live in tables if _free_seats(live)]):
            live, person = max(open_tables, key=_emptiness), people.pop()
            live.table.seat_player(rng.choice(_free_seats(live)), person.me.id, person.me.name)
            context.presence.enter(person, live)
            seated.append((person, live))
        self._reply(client)
        for live in tables:
            context.save(live)
        for person, live in seated:
            context.broadcaster.catch_up(person, live, ())
            context.send(person, {"type": "seated", "table": live.table.id})

    def _reply(self, client: Client) -> None:
        context, settings = self._context, self._context.settings
        context.hooks.lobby_changed()
        context.send(
            client,
            {
                "type": "organising",
                "locked": bool(settings.password_hash),
                "password": settings.password(),
                "banned": [{"person": each.id, "name": each.name} for each in context.store.banned_people(MAX_LISTED)],
            },
        )


def ban(context: Context, person: Person, banned: bool) -> None:
    context.store.save_person(person._replace(banned=banned))
    if banned:
        send_away(context, person.id, Refusal("banned", "you are banned from this server"))


def send_away(context: Context, person: int, reason: Refusal) -> None:
    """Their seats at tables that have not started are freed. The others wait, for a stand-in."""
    if client := context.presence.online.get(person):
        for live in [context.tables.loaded[id] for id in client.tables & context.tables.loaded.keys()]:
            if not live.table.meta.started:
                context.commits.touch(live.table.id)
                leave_table(context, person, live)
        context.presence.log_out(client)
        context.commits.disconnect(client, reason)


def _free_seats(live: LiveTable) -> list[int]:
    return [number for number, seat in enumerate(live.table.meta.seats) if seat.name is None]


def _emptiness(live: LiveTable) -> float:
    return len(_free_seats(live)) / len(live.table.meta.seats)
