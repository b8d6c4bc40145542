"""The ways from one screen to another."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from tablee import games
from tablee.engine.game import Json
from tablee.protocol.address import BadAddress
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.errors import Problem
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.screens.dialogs import Message, PasswordPrompt, Wait
from tablee_client.screens.lan import hosting, lobby, waiting_room
from tablee_client.screens.play import table
from tablee_client.screens.start import title
from tablee_client.screens.start.seating import bot_name
from tablee_client.storage.profile import Bookmark
from tablee_client.table.demo_feed import DemoFeed

if TYPE_CHECKING:
    from tablee_client.app import App

_PASSWORD_CODES = ("password_needed", "wrong_password")


def home(app: "App") -> None:
    app.go(title.TitleScreen(app))
    app.servers.leave_others()


def quit(app: "App") -> None:
    hosting.ask_to_quit(app)


def away_from_table(app: "App", link: ServerLink | None) -> None:
    if link and link.alive and link.locator.where != COUCH:
        app.go(lobby.LobbyScreen(app, link))
    else:
        home(app)


def demo(app: "App", game: str, players: int | None, seed: int) -> None:
    """May raise InvalidSetup."""
    players = DESCRIPTORS[game].usual_players if players is None else players
    games.get(game).deal(players, seed)
    app.go(table.TableScreen(app, DemoFeed(game, [bot_name(seat) for seat in range(players)], seed)))


def connect(
    app: "App",
    where: str,
    then: Callable[[ServerLink], object],
    password: str | None = None,
    port: int | None = None,
    server: str | None = None,
) -> None:
    try:
        link = app.servers.link(where, password, port, server)
    except BadAddress:
        app.open(Message(app, str(Problem("bad_address"))))
        return

    def failed(problem: Problem) -> None:
        if problem.code in _PASSWORD_CODES:
            app.open(PasswordPrompt(app, str(problem), lambda typed: connect(app, where, then, typed, server=server)))
        elif problem.code == "port_in_use":
            app.open(
                Message(app, str(problem), (_("Use another port"), lambda: connect(app, where, then, password, port=0)))
            )
        else:
            app.open(Message(app, str(problem)))

    def cancelled() -> None:
        if where != COUCH and not link.open:
            link.close()

    words = (
        _("Setting the table…") if where in (COUCH, HOST) else _("Connecting to {address}…", address=link.locator.where)
    )
    app.open(Wait(app, words, link, lambda: link.open, lambda: then(link), failed, cancelled))


def host(app: "App", password: str | None = None) -> None:
    connect(app, HOST, lambda link: app.go(lobby.LobbyScreen(app, link)), password)


def join(app: "App", address: str, server: str | None = None) -> None:
    def arrive(link: ServerLink) -> None:
        app.profile.visited(link.locator.where)
        app.go(lobby.LobbyScreen(app, link))

    # A machine may well be called "host".
    connect(app, f"tcp://{address}" if address in (COUCH, HOST) else address, arrive, server=server)


def resume(app: "App", mark: Bookmark) -> None:
    def arrive(link: ServerLink) -> None:
        if mark.table in link.tables and link.server == mark.server:
            enter(app, link.tables[mark.table])
        else:
            forget = (_("Forget it"), lambda: app.profile.unmark(mark.server, mark.table))
            app.open(Message(app, _("That server no longer has your seat in this game."), forget))

    connect(app, mark.where, arrive, server=mark.server)


def ask_for_table(
    app: "App", link: ServerLink, kind: str, then: Callable[[RemoteTable], object], **fields: object
) -> None:
    """Send a request that is answered with a table. A password is asked for if one is needed."""

    def failed(problem: Problem) -> None:
        if problem.code in _PASSWORD_CODES:
            again = PasswordPrompt(
                app, str(problem), lambda typed: ask_for_table(app, link, kind, then, **fields | {"password": typed})
            )
            app.open(again)
        else:
            app.open(Message(app, str(problem)))

    def answered(message: Json) -> None:
        remote = link.tables[message["table"]]
        if wait not in app.screens:
            remote.leave()
            return
        app.close(wait)
        remote.password = str(fields.get("password") or "") or remote.password
        then(remote)

    wait = Wait(app, _("Setting the table…"), link, lambda: False, lambda: None, failed)
    app.open(wait)
    link.request(kind, answered, wait.fail, **fields)


def enter(app: "App", remote: RemoteTable, starting: bool = False) -> None:
    """Go to a table: to its game, or to the wait for its start."""
    if remote.info["game"] not in DESCRIPTORS:
        remote.leave()
        app.open(Message(app, _("This version of Tablée does not have that game. Update to the latest.")))
        return
    remote.attend()
    if not remote.info["started"] and not starting:
        app.go(waiting_room.RoomScreen(app, remote))
        return

    def arrive() -> None:
        if remote.inbox:
            app.go(table.TableScreen(app, remote))

    words = _("Setting the table…")
    app.open(Wait(app, words, remote.link, lambda: remote.inbox or remote.closed, arrive, cancelled=remote.leave))
