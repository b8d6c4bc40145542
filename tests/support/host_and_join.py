"""Windows that meet in a lobby."""

from tablee_client.screens.lobby.screen import LobbyScreen
from tablee_client.screens.table.screen import TableScreen
from tablee_client.screens.waiting_room.screen import WaitingRoomScreen


def join(user, port):
    user.click("join")
    user.type("address", f"127.0.0.1:{port}")
    user.click("connect")
    return user.reach(LobbyScreen)


def host_and_join(host, guests, *setup):
    """The host sets a table with these clicks, each guest sits down, and the game starts."""
    host.click("host", "open", "new", *setup, "start")
    port = host.reach(WaitingRoomScreen).link.locator.port
    for guest in guests:
        join(guest, port)
        guest.click(guest.until(lambda guest=guest: guest.live("sit:"))[0])
        guest.reach(WaitingRoomScreen)
    host.until(lambda: host.live("start"))
    host.click("start")
    for user in (host, *guests):
        user.reach(TableScreen)
