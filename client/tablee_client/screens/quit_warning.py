"""Asks a host who closes the window what becomes of the lobby's guests."""

from tablee.protocol import requests
from tablee_client.components.dialogs import Message
from tablee_client.language import _, _n
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator


def guests_of(link: ServerLink) -> int:
    return len(link.listing["people"]) - 1 if link.open and link.listing else 0


class QuitWarning(Message):
    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        def leave_running() -> None:
            link.request(requests.Keep(link.locator.key or "", linger=True), lambda reply: nav.app.quit())

        words = _n(
            "{n} other player is in your lobby. If it closes, their games are saved until you host again.",
            "{n} other players are in your lobby. If it closes, their games are saved until you host again.",
            guests_of(link),
        )
        answers = (_("Close the lobby"), nav.app.quit), (_("Leave it running"), leave_running)
        super().__init__(nav, words, *answers, icon="host")
