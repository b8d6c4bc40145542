"""The waiting room, put together."""

from functools import partial

from pygame import FRect

from tablee import games
from tablee.packs.pack import Pack
from tablee.protocol import requests
from tablee_client.components.chat_box import ChatBox
from tablee_client.components.connecting import follow_seating
from tablee_client.components.dialogs import Message
from tablee_client.components.game_cover import draw_cover
from tablee_client.components.lobby_address import LobbyAddress
from tablee_client.components.online_screen import OnlineScreen
from tablee_client.components.rules_dialog import RulesDialog
from tablee_client.components.rules_summary import draw_rules_summary
from tablee_client.components.spectators_switch import draw_spectators_switch
from tablee_client.components.table_row import table_notes, table_title
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n, listed
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.screens.waiting_room.seat_rows import HEIGHT, draw_seat, is_ready
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST
from tablee_client.stage.ui import Ui


class WaitingRoomScreen(OnlineScreen):
    link: ServerLink

    def __init__(self, nav: Navigator, link: ServerLink, remote: RemoteTable) -> None:
        super().__init__(nav, link)
        self.remote = remote
        self.chat = ChatBox(remote.conversation, remote.speaker_of, partial(remote.say, None, None))
        self._pack_players: list[int] = []
        self._addresses = LobbyAddress(link)
        self._free, self._heard = remote.info["seats"].count(None), len(remote.chat)

    @property
    def _in_charge(self) -> bool:
        return self.remote.info["creator"] or self.link.organising is not None

    def back(self) -> None:
        info = self.remote.info
        others = any(
            name and not info["bots"][seat] and seat not in info["yours"] for seat, name in enumerate(info["seats"])
        )
        if info["creator"] and not others and not info.get("prepared"):
            words = _("Leave? This table will be closed, since nobody else sits at it.")
        elif info["yours"]:
            words = _n("Leave, and give up your seat?", "Leave, and give up your {n} seats?", len(info["yours"]))
        else:
            self.leave()
            return
        self.nav.open(Message(self.nav, words, (_("Leave"), self.leave), icon="back"))

    def leave(self) -> None:
        self.remote.leave()
        self.nav.leave_table(self.link)

    def scroll(self, by: int) -> None:
        self.chat.view.scroll(by)

    def update(self, seconds: float) -> None:
        app, remote = self.app, self.remote
        free, self._free = self._free, remote.info["seats"].count(None)
        heard, self._heard = self._heard, len(remote.chat)
        if free and not self._free:
            app.call_attention(_("The table is full"))
        elif self._free < free or self._heard > heard:
            app.ui.sound.play("join" if self._free < free else "chat")
        if remote.inbox:
            self.nav.show_table(self.link, remote)
            app.call_attention(_("The game has started"))
        elif remote.closed:
            self.nav.leave_table(self.link)
            self.nav.open(Message(self.nav, _("That table has been closed.")))
        elif self.link.seated_at:
            follow_seating(self.nav, self.link)
        else:
            super().update(seconds)

    def draw(self, ui: Ui) -> None:
        info = self.remote.info
        page = self.page(
            ui, _("{game}: waiting for players", game=table_title(info)) if self._free else table_title(info)
        )
        page = FRect(page.x - 24, page.y - 10, page.w + 48, page.h + 26)
        self._draw_game(ui, FRect(page.x, page.y, 250, page.h))
        bounds = card(ui, FRect(page.x + 260, page.y, 660, page.h))
        for seat in range(info["players"]):
            box = FRect(bounds.x, bounds.y + HEIGHT * seat, bounds.w, HEIGHT - 6)
            draw_seat(self.nav, box, self.remote, seat, self._in_charge)
        if self._in_charge and "people" in info:
            self._draw_tools(ui, FRect(bounds.x, bounds.y + HEIGHT * info["players"] + 4, bounds.w, 44))
        top = bounds.y + HEIGHT * info["players"] + 54
        draw_rules_summary(
            ui.canvas,
            DESCRIPTORS[info["game"]],
            FRect(bounds.x, top, bounds.w, bounds.bottom - 72 - 28 * bool(info["watchers"]) - top),
        )
        self._draw_foot(ui, FRect(bounds.x, bounds.bottom - 60, bounds.w, 60))
        self.chat.draw(ui, card(ui, FRect(page.right - 318, page.y, 318, page.h)).inflate(16, 8))
        self.draw_reconnecting(ui)

    def _draw_game(self, ui: Ui, box: FRect) -> None:
        info, descriptor = self.remote.info, DESCRIPTORS[self.remote.info["game"]]
        draw_cover(ui.canvas, info["game"], FRect(box.x + 8, box.y, 234, 312))
        notes = FRect(box.x, box.y + 320, box.w, 84)
        ui.canvas.text(" · ".join(table_notes(info)), notes, 15, GOLD, may_cut=True)
        if info["from_record"]:
            ui.explain(
                "notes", notes, _("This table goes on from a saved game, whose secrets its creator may have seen.")
            )
        rules = partial(self.nav.open, RulesDialog(self.nav, descriptor, ""))
        ui.button("rules", (box.x, box.y + 410, box.w, 48), _("Rules"), rules, "book")
        self._addresses.draw(ui, card(ui, FRect(box.x, box.bottom - 146, box.w, 146)).inflate(16, 8))

    def _players_of(self, pack: Pack) -> list[int]:
        """It is too slow to work out for every frame."""
        self._pack_players = self._pack_players or pack.players()
        return self._pack_players

    def _draw_tools(self, ui: Ui, line: FRect) -> None:
        info, id, request = self.remote.info, self.remote.id, self.link.request
        pack, count = self.remote.pack_transfer.pack, info["players"]
        fixed = info["from_record"] or info.get("own_content")
        allowed = () if fixed else self._players_of(pack) if pack else games.get(info["game"]).players
        spare = None in info["people"]
        fewer = partial(request, requests.Arrange(id, players=count - 1)) if count - 1 in allowed and spare else None
        more = partial(request, requests.Arrange(id, players=count + 1)) if count + 1 in allowed else None
        why = _("This game cannot have that many seats.")
        why_not_fewer = why if spare else _("Free a seat first.")
        ui.button("fewer", (line.x, line.y, 56, line.h), "", fewer, "minus", tip=_("One seat fewer"), why=why_not_fewer)
        ui.button("more", (line.x + 62, line.y, 56, line.h), "", more, "plus", tip=_("One seat more"), why=why)
        shuffle = partial(request, requests.Arrange(id, shuffle=True))
        ui.button("shuffle", (line.x + 130, line.y, 190, line.h), _("Shuffle"), shuffle, "shuffle", size=15)
        draw_spectators_switch(ui, FRect(line.x + 332, line.y, line.w - 332, line.h), self.remote)

    def _draw_foot(self, ui: Ui, foot: FRect) -> None:
        info, button = self.remote.info, FRect(foot.right - 230, foot.y, 230, foot.h)
        if watchers := [self.link.namesakes.label(each["name"], each["person"]) for each in info["watchers"]]:
            words = _("Watching: {names}", names=listed(watchers))
            ui.canvas.text(words, (foot.x, foot.y - 34, foot.w, 26), 15, MIST, align=LEFT, may_cut=True)
        ui.canvas.text(self.status(), (foot.x, foot.y - 6, foot.w - 244, foot.h + 12), 17, align=LEFT, may_cut=True)
        if info["creator"] or (self._in_charge and not info["yours"]):
            start = None if self._free else self._start
            ui.button(
                "start", button, _("Start"), start, "play", True, why=_("Every seat must be filled first."), size=22
            )
        elif info["yours"] and "ready" in info:
            ready = info["ready"][info["yours"][0]]
            switch = partial(self.link.request, requests.Ready(self.remote.id, not ready))
            ui.button("ready", button, _("I am ready"), switch, "check", not ready, ready, size=20, rank=3)

    def status(self) -> str:
        info = self.remote.info
        if not info["yours"] and not self._in_charge:
            if self._free:
                return _("Press Sit here to play, or stay to watch.")
            return _("Every seat is taken. Stay, and you will watch the game.")
        if self._free and self._in_charge:
            return _("Wait for the free seats to be taken, or add bots.")
        if info["yours"] and not is_ready(info, info["yours"][0]) and "ready" in info:
            return _("Say when you are ready.")
        if self._free:
            return _("Waiting for the free seats to be taken.")
        if late := [name for seat, name in enumerate(self.remote.names) if not is_ready(info, seat)]:
            return _n("{names} is not ready yet.", "{names} are not ready yet.", len(late), names=listed(late))
        return _("Everyone is ready!") if info["creator"] else _("Waiting for the table’s creator to start.")

    def _start(self) -> None:
        start = partial(self.link.request, requests.Start(self.remote.id))
        if away := [self.remote.names[seat] for seat in self.remote.info["away"]]:
            words = _n(
                "{names} is away. Start anyway?", "{names} are away. Start anyway?", len(away), names=listed(away)
            )
            self.nav.open(Message(self.nav, words, (_("Start"), start)))
        else:
            start()
