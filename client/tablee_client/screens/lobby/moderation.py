"""What the organiser can do to one person, or to one table."""

from functools import partial

from pygame import FRect

from tablee.protocol import requests
from tablee.protocol.server_messages import ListedTable
from tablee_client.components.dialogs import Message
from tablee_client.components.table_row import table_title
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST, PAPER, ROSE, ROW
from tablee_client.stage.ui import Ui
from tablee_client.table.bot_names import bot_name
from tablee_client.table.common_drawing import emblem


class PersonDialog(Screen):
    def __init__(self, nav: Navigator, link: ServerLink, person: int) -> None:
        super().__init__(nav)
        self._link, self._id = link, person

    def draw(self, ui: Ui) -> None:
        people = self._link.listing["people"] if self._link.listing else []
        person = next((each for each in people if each["person"] == self._id), None)
        name = self._link.namesakes.label(person["name"], self._id) if person else _("They have left.")
        bounds = self.dialog(ui, 720, 400)
        ui.canvas.text(name, (bounds.x, bounds.y - 6, bounds.w, 42), 26, GOLD, True, may_cut=True)
        muted = bool(person and person.get("muted"))
        mute = requests.Moderate(self._id, "unmute" if muted else "mute")
        remove, ban = requests.Moderate(self._id, "remove"), requests.Moderate(self._id, "ban")
        choices = (
            ("mute", _("Unmute") if muted else _("Mute"), "muted", mute, _("Muted, they can play but not talk.")),
            ("remove", _("Remove"), "back", remove, _("They can come back, if they know the password.")),
            ("ban", _("Ban"), "close", ban, _("They cannot come back until you lift the ban, under Organise.")),
        )
        for number, (key, words, icon, request, effect) in enumerate(choices):
            y = bounds.y + 60 + 72 * number
            ui.button(key, (bounds.x, y, 240, 54), words, partial(self._send, request) if person else None, icon)
            ui.canvas.text(effect, (bounds.x + 260, y, bounds.w - 260, 54), 16, MIST, align=LEFT)
        self.close_button(ui, bounds)

    def _send(self, request: requests.Moderate) -> None:
        self.nav.close(self)
        self._link.request(request)


class TableDialog(Screen):
    def __init__(self, nav: Navigator, link: ServerLink, table: str) -> None:
        super().__init__(nav)
        self._link, self._id = link, table

    def update(self, seconds: float) -> None:
        if self._table() is None:
            self.nav.close(self)

    def draw(self, ui: Ui) -> None:
        if (table := self._table()) is None:
            return
        bounds = self.dialog(ui, 800, 190 + 60 * table["players"])
        ui.canvas.text(table_title(table), (bounds.x, bounds.y - 6, bounds.w, 42), 26, GOLD, True, may_cut=True)
        for seat, name in enumerate(self._link.namesakes.labels(table["seats"], table.get("people"))):
            self._draw_seat(ui, FRect(bounds.x, bounds.y + 54 + 60 * seat, bounds.w, 54), table, seat, name)
        foot = FRect(bounds.x, bounds.bottom - 50, 236, 50)
        ui.button("close-table", foot, _("Close the table"), partial(self._ask_to_close, table), "trash", size=16)
        if not table["started"]:
            start = None if None in table["seats"] else partial(self._link.request, requests.Start(self._id))
            ui.button("start", foot.move(254, 0), _("Start"), start, "play", why=_("Every seat must be filled first."))
        ui.button("close", foot.move(508, 0), _("Back"), self.back, primary=True, key_label=key_labels.BACK)

    def _draw_seat(self, ui: Ui, box: FRect, table: ListedTable, seat: int, name: str) -> None:
        canvas, request = ui.canvas, self._link.request
        person, bot = table["people"][seat], table["bots"][seat]
        online = {each["person"] for each in (self._link.listing["people"] if self._link.listing else ())}
        canvas.panel(box, ROW, 12)
        emblem(canvas, table["colours"][seat], (box.x + 10, box.y + 9, 36, 36), 1 if name else 0.35)
        place = (box.x + 56, box.y, 250, box.h)
        canvas.text(name or _("Free seat"), place, 18, PAPER if name else MIST, bool(name), LEFT, may_cut=True)
        if bot:
            words, colour = _("stood in") if person else _("bot"), MIST
        elif person and person not in online:
            words, colour = _("away"), ROSE
        else:
            words, colour = _("thinking") if seat in table.get("to_act", ()) else "", GOLD
        canvas.text(words, (box.x + 316, box.y, 150, box.h), 16, colour, align=LEFT)
        button = (box.right - 258, box.y + 6, 250, 42)
        if table["started"] and person and not bot:
            hand = partial(request, requests.StandIn(self._id, seat))
            ui.button(f"stand-in:{seat}", button, _("Hand to a bot"), hand, "bot", size=16)
        elif not table["started"] and name:
            ui.button(
                f"free:{seat}", button, _("Free the seat"), partial(request, requests.Free(self._id, seat)), size=16
            )
        elif not table["started"]:
            add = partial(request, requests.Sit(self._id, seat, bot_name(seat, table["seats"]), bot="normal"))
            ui.button(f"bot:{seat}", button, _("Add a bot"), add, "bot", size=16)

    def _table(self) -> ListedTable | None:
        tables = self._link.listing["tables"] if self._link.listing else []
        return next((each for each in tables if each["table"] == self._id), None)

    def _ask_to_close(self, table: ListedTable) -> None:
        close = partial(self._link.request, requests.Close(self._id))
        words = _("Close this table? Its game will be deleted.") if table["started"] else _("Close this table?")
        self.nav.close(self)
        self.nav.open(Message(self.nav, words, (_("Close the table"), close), icon="trash"))
