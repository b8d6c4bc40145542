"""A table that waits for its players."""

from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee_client.components.dialogs import Message, TextPrompt
from tablee_client.components.game_cover import draw_cover
from tablee_client.components.lobby_address import LobbyAddress
from tablee_client.components.online_screen import OnlineScreen
from tablee_client.components.rules_summary import draw_rules_summary
from tablee_client.components.table_row import table_notes
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage import key_labels
from tablee_client.stage.canvas import LEFT, RIGHT
from tablee_client.stage.palette import GOLD, MIST, PAPER
from tablee_client.stage.ui import Ui
from tablee_client.stage.widgets import Field
from tablee_client.storage.profile import NAME_LENGTH, tidy_name
from tablee_client.table.bot_names import bot_name
from tablee_client.table.common_drawing import emblem


class WaitingRoomScreen(OnlineScreen):
    link: ServerLink

    def __init__(self, nav: Navigator, link: ServerLink, remote: RemoteTable) -> None:
        super().__init__(nav, link)
        self.remote = remote
        self._addresses = LobbyAddress(link)
        self._free = remote.info["seats"].count(None)

    def back(self) -> None:
        self.remote.leave()
        self.nav.leave_table(self.link)

    def update(self, seconds: float) -> None:
        free, self._free = self._free, self.remote.info["seats"].count(None)
        if self._free < free:
            self.app.ui.sound.play("join")
        if self.remote.inbox:
            self.nav.show_table(self.link, self.remote)
        elif self.remote.closed:
            self.nav.leave_table(self.link)
            self.nav.open(Message(self.nav, _("That table no longer exists.")))
        else:
            super().update(seconds)

    def draw(self, ui: Ui) -> None:
        info = self.remote.info
        page = self.page(ui, _("{game}: waiting for players", game=_(DESCRIPTORS[info["game"]].title)))
        draw_cover(ui.canvas, info["game"], FRect(page.x + 28, page.y, 285, 380))
        self._addresses.draw(ui, card(ui, FRect(page.x, page.bottom - 190, 340, 190)))
        bounds = card(ui, FRect(page.x + 360, page.y, 840, page.h))
        for seat in range(info["players"]):
            self._draw_seat(ui, FRect(bounds.x, bounds.y + 6 + 72 * seat, bounds.w, 64), seat)
        foot = FRect(bounds.x, bounds.bottom - 60, bounds.w, 60)
        notes, top = table_notes(info), bounds.y + 12 + 72 * info["players"]
        rest = FRect(bounds.x, top, bounds.w, foot.y - (68 if notes else 14) - top)
        draw_rules_summary(ui.canvas, DESCRIPTORS[info["game"]], rest)
        ui.canvas.text(" · ".join(notes), (foot.x, foot.y - 60, foot.w, 24), 15, GOLD, align=LEFT)
        if info["from_record"]:
            words = _("This table goes on from a saved game, whose secrets its creator may have seen.")
            ui.canvas.text(words, (foot.x, foot.y - 36, foot.w, 24), 15, MIST, align=LEFT)
        if info["creator"]:
            start = None if self._free else partial(self.link.request, requests.Start(self.remote.id))
            why = _("Every seat must be filled first.")
            ui.button("start", (foot.right - 260, foot.y, 260, 60), _("Start"), start, "play", True, why=why, size=22)
        else:
            ui.button(
                "cancel", (foot.right - 200, foot.y + 6, 200, 50), _("Cancel"), self.back, key_label=key_labels.BACK
            )
        ui.canvas.text(self._status(), (foot.x, foot.y, foot.w - 280, 60), 18, align=LEFT)
        self.draw_reconnecting(ui)

    def _sit(self, seat: int) -> None:
        def sit(name: str | None) -> None:
            self.link.request(requests.Sit(self.remote.id, seat, name, password=self.remote.password))

        if not self.remote.info["yours"]:
            sit(None)
            return
        usual, why = _("Player {n}", n=seat + 1), _("For someone at this screen")
        self.nav.open(
            TextPrompt(
                self.nav,
                _("Who sits here?"),
                why,
                Field(most=NAME_LENGTH, is_name=True),
                lambda name: sit(tidy_name(name) or usual),
            )
        )

    def _status(self) -> str:
        if self._free:
            return _("Waiting for the free seats to be taken.")
        return _("Everyone is here!") if self.remote.info["creator"] else _("Waiting for the table’s creator to start.")

    def _draw_seat(self, ui: Ui, box: FRect, seat: int) -> None:
        canvas, info, request = ui.canvas, self.remote.info, self.link.request
        name, own = info["seats"][seat], seat in info["yours"]
        canvas.panel(box, "#2b3559", 14)
        emblem(canvas, seat, (box.x + 12, box.y + 10, 44, 44), 1 if name else 0.35)
        place = (box.x + 70, box.y, 310, box.h)
        canvas.text(name or _("Free seat"), place, 20, PAPER if name else MIST, bool(name), LEFT, may_cut=True)
        button = FRect(box.right - 190, box.y + 10, 180, 44)
        if name is None:
            sit = partial(self._sit, seat)
            ui.button(f"sit:{seat}", button, _("Sit here"), sit, "person", tip=_("For someone at this screen"), size=16)
            if info["creator"]:
                add = partial(request, requests.Sit(self.remote.id, seat, bot_name(seat), bot="normal"))
                place = (button.x - 220, button.y, 210, button.h)
                ui.button(f"bot:{seat}", place, _("Add a bot"), add, "bot", size=16, rank=1)
            return
        who = (
            _("bot") if info["bots"][seat] else _("here") if own else _("away") if seat in info["away"] else _("ready")
        )
        canvas.text(who, (button.x - 170, box.y, 154, box.h), 16, MIST, align=RIGHT)
        if own or info["creator"]:
            ui.button(
                f"free:{seat}",
                button,
                _("Free the seat"),
                partial(request, requests.Free(self.remote.id, seat)),
                size=16,
            )
