"""Players who have gone: calling a bot to stand in, and handing seats on."""

from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee.protocol.server_messages import Person
from tablee_client.components.spectators_switch import draw_spectators_switch
from tablee_client.components.table_frame.player_strip import status
from tablee_client.language import _, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST, NIGHT, ROW
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import emblem


def abandoned_seats(remote: RemoteTable) -> list[int]:
    """The seats that a bot may be asked to stand in for."""
    info = remote.info
    member = info["yours"] or info["creator"]
    return [seat for seat in info["gone"] if not info["bots"][seat]] if member and not info["finished"] else []


class StandInBanner:
    def __init__(self, remote: RemoteTable) -> None:
        self._remote = remote
        self._waited_for: set[int] = set()

    def draw(self, ui: Ui) -> None:
        info = self._remote.info
        if own := [seat for seat in info["yours"] if info["bots"][seat] and not info["finished"]]:
            box = banner(ui, own[0], _("The organiser has let a bot play for you."))
            back = partial(self._remote.channel.request, requests.Resume(self._remote.id))
            ui.button("take-back", (box.right - 314, box.y + 13, 300, 46), _("Take my seat back"), back, "person")
            return
        seats = abandoned_seats(self._remote)
        self._waited_for &= set(seats)
        seat = next((seat for seat in seats if seat not in self._waited_for), None)
        if seat is None or not self._remote.connected:
            return
        words = _(
            "{name} has been away for a minute. A bot can play until they return.",
            name=self._remote.names[seat],
        )
        box = banner(ui, seat, words)
        call = partial(self._remote.channel.request, requests.StandIn(self._remote.id, seat))
        ui.button("stand-in", (box.right - 384, box.y + 13, 220, 46), _("Call a stand-in"), call, "bot", size=16)
        ui.button(
            "wait", (box.right - 154, box.y + 13, 140, 46), _("Wait"), partial(self._waited_for.add, seat), size=16
        )


def banner(ui: Ui, seat: int, words: str) -> FRect:
    box = around((ui.canvas.box.centerx, 104), 860, 72)
    ui.cover(box)
    ui.canvas.shadow(box)
    ui.canvas.panel(box, NIGHT, 16, GOLD)
    emblem(ui.canvas, seat, (box.x + 14, box.y + 14, 44, 44))
    ui.canvas.text(words, (box.x + 70, box.y + 6, 390, 60), 16, align=LEFT, may_cut=True)
    return box


class SeatsDialog(Screen):
    def __init__(self, nav: Navigator, remote: RemoteTable) -> None:
        super().__init__(nav)
        self._remote = remote
        self._newcomer = 0

    def draw(self, ui: Ui) -> None:
        canvas, info = ui.canvas, self._remote.info
        bounds = self.dialog(ui, 900, 240 + 60 * info["players"], _("Seats and spectators"))
        for seat in range(info["players"]):
            self._draw_seat(ui, FRect(bounds.x, bounds.y + 60 * seat, bounds.w, 54), seat)
        names = [self._name(watcher) for watcher in info["watchers"]]
        words = _("Watching: {names}", names=listed(names)) if names else _("Nobody is watching.")
        line = FRect(bounds.x, bounds.bottom - 122, bounds.w - 240, 56)
        canvas.text(words, line, 16, MIST, align=LEFT, may_cut=True)
        if info["creator"] and len(names) > 1:
            ui.button(
                "next", (line.right + 10, line.y + 6, 230, 44), _("Another spectator"), self._next_newcomer, size=16
            )
        if info["creator"]:
            draw_spectators_switch(ui, FRect(bounds.x, bounds.bottom - 50, 296, 50), self._remote)
        self.close_button(ui, bounds)

    def _name(self, person: Person) -> str:
        return self._remote.channel.namesakes.label(person["name"], person["person"])

    def _next_newcomer(self) -> None:
        self._newcomer += 1

    def _draw_seat(self, ui: Ui, box: FRect, seat: int) -> None:
        canvas, info, request = ui.canvas, self._remote.info, self._remote.channel.request
        canvas.panel(box, ROW, 12)
        emblem(canvas, seat, (box.x + 10, box.y + 9, 36, 36))
        canvas.text(self._remote.names[seat], (box.x + 56, box.y, 200, box.h), 18, bold=True, align=LEFT, may_cut=True)
        words, colour = status(info, seat, [])
        canvas.text(words, (box.x + 262, box.y, 110, box.h), 16, colour, align=LEFT)
        if seat in abandoned_seats(self._remote):
            call = partial(request, requests.StandIn(self._remote.id, seat))
            ui.button(
                f"stand-in:{seat}", (box.right - 466, box.y + 6, 210, 42), _("Call a stand-in"), call, "bot", size=16
            )
        vacant = seat in info["gone"] or (info["bots"][seat] and seat not in info["away"])
        if info["creator"] and vacant and info["watchers"] and not info["finished"]:
            newcomer = info["watchers"][self._newcomer % len(info["watchers"])]
            give = partial(request, requests.Give(self._remote.id, seat, newcomer["person"]))
            words = _("Give it to {name}", name=self._name(newcomer))
            ui.button(
                f"give:{seat}", (box.right - 248, box.y + 6, 240, 42), words, give, "person", size=16, may_cut=True
            )
