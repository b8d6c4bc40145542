"""Connecting to a server and asking it for a table, behind a dialog that waits and asks for passwords."""

from collections.abc import Callable

import msgspec

from tablee import InvalidRecord
from tablee.protocol import requests
from tablee.protocol.address import BadAddress
from tablee.protocol.server_messages import ServerMessage
from tablee.records.record import parse_record
from tablee_client.components.dialogs import Message, PasswordPrompt, WaitDialog
from tablee_client.components.fingerprint import CertificateWarning
from tablee_client.language import _
from tablee_client.network.errors import NetworkError
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.shell.screen import Navigator
from tablee_client.storage.error_texts import cause_of

_PASSWORD_CODES = ("password_needed", "wrong_password")


def connect(
    nav: Navigator,
    where: str,
    then: Callable[[ServerLink], object],
    password: str | None = None,
    port: int | None = None,
    server: str | None = None,
    salvage: bool = False,
) -> None:
    try:
        link = nav.app.servers.link(where, password, port, server, salvage)
    except BadAddress as error:
        nav.open(Message(nav, cause_of(error)))
        return

    def arrived() -> None:
        if where == HOST and password is not None:
            # The lobby may have been running already, under another.
            link.request(requests.SetPassword(password), lambda reply: nav.app.profile.keep_lobby_password(password))
        then(link)

    def failed(problem: NetworkError) -> None:
        if problem.code in _PASSWORD_CODES:
            why = str(problem)
            if (server or nav.app.profile.server_at(link.locator.where)) not in (None, link.server):
                why = _("This is not the server that you joined here before. Check it with the host before you type.")
            nav.open(PasswordPrompt(nav, why, link, lambda typed: connect(nav, where, then, typed, server=link.server)))
        elif problem.code == "certificate_changed" and where not in (COUCH, HOST):
            nav.open(CertificateWarning(nav, link, lambda: connect(nav, where, then, server=link.server)))
        elif problem.code == "store_damaged":
            rebuild = (_("Rebuild it"), lambda: connect(nav, where, then, password, port, salvage=True))
            nav.open(Message(nav, str(problem), rebuild))
        elif problem.code == "port_in_use":
            retry = (_("Use another port"), lambda: connect(nav, where, then, password, port=0))
            nav.open(Message(nav, str(problem), retry))
        else:
            nav.open(Message(nav, str(problem)))

    def cancelled() -> None:
        if where != COUCH and not link.open:
            link.close()

    own = {COUCH: _("Setting the table…"), HOST: _("Opening your lobby…")}
    words = own.get(where) or _("Connecting to {address}…", address=link.locator.where)
    nav.open(WaitDialog(nav, words, link, lambda: link.open, arrived, failed, cancelled))


def request_table(
    nav: Navigator, link: ServerLink, request: requests.Request, then: Callable[[ServerLink, RemoteTable], object]
) -> None:
    """Send a request that is answered with a table. A password is asked for if one is needed."""

    def retry(password: str) -> None:
        request_table(nav, link, msgspec.structs.replace(request, password=password), then)

    def failed(problem: NetworkError) -> None:
        needs_password = problem.code in _PASSWORD_CODES
        nav.open(PasswordPrompt(nav, str(problem), link, retry) if needs_password else Message(nav, str(problem)))

    def answered(message: ServerMessage) -> None:
        assert message["type"] == "table"
        remote = link.tables[message["table"]]
        if not nav.is_open(wait):
            remote.leave()
            return
        nav.close(wait)
        if isinstance(request, requests.Create | requests.EnterTable):
            remote.password = request.password or remote.password
        then(link, remote)

    wait = WaitDialog(nav, _("Setting the table…"), link, lambda: False, lambda: None, failed)
    nav.open(wait)
    link.request(request, answered, wait.fail)


def export_from_server(nav: Navigator, link: ServerLink, remote: RemoteTable) -> None:
    def export(message: ServerMessage) -> None:
        try:
            nav.export_record(parse_record(message.get("record")))
        except InvalidRecord as error:
            nav.open(Message(nav, cause_of(error)))

    link.request(requests.GetRecord(remote.id, password=remote.password), export)


def follow_seating(nav: Navigator, link: ServerLink) -> None:
    """Go to the table at which the organiser has seated the player."""
    id, link.seated_at = link.seated_at, None
    if remote := link.tables.get(id or ""):
        nav.enter_table(link, remote)
        nav.app.call_attention(_("You have a seat"))
