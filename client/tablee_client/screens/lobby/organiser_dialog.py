"""The organiser's controls for the whole lobby."""

from functools import partial

from pygame import FRect

from tablee.protocol import limits, requests
from tablee.protocol.server_messages import ServerMessage
from tablee_client.components.dialogs import Message, PasswordPrompt
from tablee_client.components.scrolling import Scroller
from tablee_client.language import _, _n
from tablee_client.network.errors import NetworkError
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import HOST
from tablee_client.screens.lobby.prepare_dialog import PrepareDialog
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.palette import GOLD, GREEN, MIST, SLATE
from tablee_client.stage.ui import Ui

_LABELS = 170
_BUTTON = 190


def organise(nav: Navigator, link: ServerLink, password: str | None = None) -> None:
    """Open the controls, once the server has had its admin password."""

    def accepted(reply: ServerMessage) -> None:
        link.admin_password = password or link.admin_password
        nav.open(OrganiserDialog(nav, link))

    def refused(problem: NetworkError) -> None:
        if problem.code in ("password_needed", "wrong_password"):
            why = _("Give the server’s admin password.") if password is None else str(problem)
            nav.open(PasswordPrompt(nav, why, link, partial(organise, nav, link)))
        else:
            nav.open(Message(nav, str(problem)))

    link.request(requests.Organise(password), accepted, refused)


class OrganiserDialog(Screen):
    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        super().__init__(nav)
        self._link = link
        self._notice = Field(self._pinned(), limits.CHAT_LENGTH)
        self._announcement = Field(most=limits.CHAT_LENGTH)
        self._password = Field(self._known_password() or "", limits.PASSWORD_LENGTH)
        self._banned = Scroller("banned")

    def scroll(self, by: int) -> None:
        self._banned.scroll(by)

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 1040, 660, _("Organise"))
        line = FRect(bounds.x + _LABELS, bounds.y, bounds.w - _LABELS, 48)
        labels = (
            (_("Tables"), 0),
            (_("Announcement"), 120),
            (_("Notice"), 180),
            (_("Password"), 240),
            (_("Banned"), 340),
        )
        for words, y in labels:
            ui.canvas.text(words, (bounds.x, bounds.y + y, _LABELS - 10, 48), 18, GOLD, True, LEFT)
        self._draw_tables(ui, line)
        self._draw_texts(ui, line.move(0, 120))
        self._draw_password(ui, line.move(0, 240))
        ui.canvas.panel((bounds.x, bounds.y + 328, bounds.w, 2), SLATE, 1)
        self._draw_banned(ui, FRect(line.x, bounds.y + 342, line.w, 140))
        ui.button(
            "new-evening",
            (bounds.x, bounds.bottom - 50, 280, 50),
            _("Begin a new evening"),
            self._ask_to_begin,
            size=16,
        )
        self.close_button(ui, bounds)

    def _draw_tables(self, ui: Ui, line: FRect) -> None:
        nav, link = self.nav, self._link
        prepared = [each for each in (link.listing["tables"] if link.listing else ()) if each.get("prepared")]
        seats = sum(each["seats"].count(None) for each in prepared)
        people = [each for each in (link.listing["people"] if link.listing else ()) if each.get("status") == "free"]
        free = sum(self._link.seats_organiser or each["person"] != link.person for each in people)
        prepare = partial(nav.open, PrepareDialog(nav, link))
        ui.button("prepare", (line.x, line.y, 260, 48), _("Prepare tables"), prepare, "plus", size=17)
        seat, why = (
            partial(self._seat_everyone, free - seats) if seats and free else None,
            _("That needs a prepared seat, and someone free."),
        )
        ui.button(
            "seat", (line.x + 270, line.y, 340, 48), _("Seat everyone at random"), seat, "shuffle", why=why, size=17
        )
        ui.button(
            "me",
            (line.right - _BUTTON, line.y, _BUTTON, 48),
            _("Me too"),
            self._toggle_me,
            "check" if self._link.seats_organiser else "close",
            chosen=self._link.seats_organiser,
            size=17,
        )
        words = _("Prepared seats that are free: {seats}. People to seat: {people}.", seats=seats, people=free)
        ui.canvas.text(words, (line.x, line.y + 54, line.w, 26), 16, MIST, align=LEFT)
        hint = _("In the lobby, press a person to mute, remove or ban them, and a table’s gear to manage it.")
        ui.canvas.text(hint, (line.x, line.y + 80, line.w, 26), 15, MIST, align=LEFT)

    def _draw_texts(self, ui: Ui, line: FRect) -> None:
        field, button = (
            FRect(line.topleft, (line.w - _BUTTON - 10, 48)),
            FRect(line.right - _BUTTON, line.y, _BUTTON, 48),
        )
        announce = self._announce if self._announcement.text.strip() else None
        ui.entry("announcement", field, self._announcement, _("It also reaches those at tables"), announce)
        ui.button("announce", button, _("Announce"), announce, "megaphone", why=_("Type something first."), size=17)
        ui.entry("notice", field.move(0, 60), self._notice, _("It stays over the lobby’s chat"), self._pin)
        if self._notice.text.strip() not in ("", self._pinned()) or not self._pinned():
            pin = self._pin if self._notice.text.strip() else None
            ui.button("pin", button.move(0, 60), _("Pin"), pin, "pin", why=_("Type something first."), size=17)
        else:
            ui.button("unpin", button.move(0, 60), _("Take it down"), self._unpin, "close", size=17)

    def _draw_password(self, ui: Ui, line: FRect) -> None:
        known = self._known_password()
        hint = _("Set, but not known here") if known is None else _("None: anyone may come in")
        change = self._change_password if self._password.text != known else None
        ui.entry("password", (line.x, line.y, line.w - _BUTTON - 10, 48), self._password, hint, change)
        words = _("Change it") if self._password.text or known == "" else _("Remove it")
        why = _("Type a new password first.")
        ui.button("set-password", (line.right - _BUTTON, line.y, _BUTTON, 48), words, change, "lock", why=why, size=17)
        state = _("The lobby is open to all.") if known == "" else _("The lobby is locked. Those who are in it stay.")
        ui.canvas.text(state, (line.x, line.y + 52, line.w, 26), 15, MIST if known == "" else GREEN, align=LEFT)

    def _draw_banned(self, ui: Ui, box: FRect) -> None:
        banned = self._link.organising["banned"] if self._link.organising else []
        if not banned:
            ui.canvas.text(_("Nobody."), (box.x, box.y, box.w, 44), 16, MIST, align=LEFT)
        for index, line in self._banned.rows(ui, box, len(banned), 48):
            id = banned[index]["person"]
            name = self._link.namesakes.label(banned[index]["name"], id)
            ui.canvas.text(name, (line.x, line.y, line.w - 220, line.h), 18, align=LEFT, may_cut=True)
            lift = partial(self._link.request, requests.Moderate(id, "unban"))
            ui.button(f"unban:{id}", (line.right - 200, line.y, 200, line.h), _("Lift the ban"), lift, size=16)

    def _pinned(self) -> str:
        return (self._link.listing and self._link.listing.get("notice")) or ""

    def _known_password(self) -> str | None:
        """Empty for none, and None if there is one that nobody here knows."""
        told = self._link.organising["password"] if self._link.organising else None
        if told is None and self._link.locator.where == HOST:
            return self.app.profile.lobby_password or None
        return told

    def _toggle_me(self) -> None:
        self._link.seats_organiser = not self._link.seats_organiser

    def _seat_everyone(self, left_out: int) -> None:
        self.nav.close(self)
        if left_out > 0:
            self.app.ui.tell(
                _n(
                    "{n} person found no seat. Prepare another table.",
                    "{n} people found no seat. Prepare another table.",
                    left_out,
                )
            )
        self._link.request(requests.SeatEveryone(self._link.seats_organiser))

    def _announce(self) -> None:
        def sent(reply: ServerMessage) -> None:
            self._announcement.text = ""

        self._link.request(requests.Announce(self._announcement.text.strip()), sent)

    def _pin(self) -> None:
        self._link.request(requests.Pin(self._notice.text.strip() or None))

    def _unpin(self) -> None:
        self._notice.text = ""
        self._pin()

    def _change_password(self) -> None:
        password = self._password.text

        def changed(reply: ServerMessage) -> None:
            if self._link.locator.where == HOST:
                self.app.profile.keep_lobby_password(password)

        self._link.request(requests.SetPassword(password), changed)

    def _ask_to_begin(self) -> None:
        begin = (_("Begin"), partial(self._link.request, requests.NewEvening()))
        words = _("Start the results and the standings afresh? Export them first if you want to keep them.")
        self.nav.open(Message(self.nav, words, begin, icon="history"))
