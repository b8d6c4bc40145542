"""A window inside a network namespace. It joins the lobby that it finds, and prints what happens."""

import os
import sys
from pathlib import Path
from random import Random

from tablee_client.screens.table.screen import TableScreen
from tests.support.playing_by_clicks import move
from tests.support.simulated_user import User


def main():
    user = User(Path(sys.argv[1]), "Bo")
    user.click("join")
    (button,) = user.until(lambda: user.live("lobby:"), patience=2)
    (lobby,) = user.app.servers.discovery.lobbies.values()
    print(f"listed {lobby.name} at {lobby.addresses[0]}", flush=True)
    user.click(button, "new", "kind:1:bot", "kind:2:bot", "start")
    table = user.reach(TableScreen)
    user.my_turn()
    print("playing", flush=True)
    user.until(lambda: "give-up" in user.spots)
    print("reconnecting", flush=True)
    user.my_turn()
    print(f"back at {table.link.locator.where}", flush=True)
    move(user, Random(1))
    user.until(lambda: table.scene.view["pick"] == 1)
    print("moved", flush=True)


if __name__ == "__main__":
    try:
        main()
    except BaseException as error:
        print(repr(error), flush=True)
    # The reactor's threads would keep it alive.
    os._exit(0)
