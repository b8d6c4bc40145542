"""Phones in mid-game: the dialog in which they join, and the banners about one that is away or asks for a seat."""

from functools import partial

from pygame import FRect

from tablee_client.components.phones_panel import draw_phones_panel
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.phones.table_phones import TablePhones
from tablee_client.screens.table.absent_players import banner
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GREEN, MIST, ROSE, ROW
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import emblem

# A reload is over sooner, and is not worth a banner.
_AWAY_SECONDS = 4


class PhonesDialog(Screen):
    def __init__(self, nav: Navigator, phones: TablePhones, remote: RemoteTable) -> None:
        super().__init__(nav)
        self._phones, self._remote = phones, remote

    def closed(self) -> None:
        if not self.app.phones.seated and not self.app.phones.connected:
            self.app.phones.close()

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 1020, 590, _("Phones"))
        draw_phones_panel(ui, FRect(bounds.x, bounds.y, 320, bounds.h), self.app.phones, self.age)
        seats = FRect(bounds.x + 344, bounds.y, bounds.w - 344, bounds.h)
        for number, seat in enumerate(self._remote.info["yours"]):
            self._draw_seat(ui, FRect(seats.x, seats.y + 68 * number, seats.w, 60), seat)
        self.close_button(ui, seats)

    def _draw_seat(self, ui: Ui, box: FRect, seat: int) -> None:
        canvas, phones, phone = ui.canvas, self._phones, self._phones.seats.get(seat)
        canvas.panel(box, ROW, 12)
        emblem(canvas, seat, (box.x + 10, box.y + 10, 40, 40))
        canvas.text(self._remote.names[seat], (box.x + 60, box.y + 4, 250, 28), 18, bold=True, align=LEFT, may_cut=True)
        words, colour = _("No phone"), MIST
        if phone:
            words, colour = (_("Phone connected"), GREEN) if phone.socket else (_("Phone away"), ROSE)
            on_screen = seat in phones.on_screen
            switch = partial(phones.on_screen.discard if on_screen else phones.on_screen.add, seat)
            place = (box.right - 290, box.y + 8, 230, 44)
            ui.button(f"curtain:{seat}", place, _("Use the curtain"), switch, "eye", chosen=on_screen, size=16)
            remove = partial(self.app.phones.unseat, phone.name)
            ui.button(f"unseat:{seat}", (box.right - 52, box.y + 8, 44, 44), "", remove, "close", tip=_("Remove"))
        canvas.text(words, (box.x + 60, box.y + 32, 250, 22), 15, colour, align=LEFT)


class PhoneRequest(Screen):
    """It asks about each phone that wants a seat which has one."""

    def __init__(self, nav: Navigator, phones: TablePhones, remote: RemoteTable) -> None:
        super().__init__(nav)
        self._phones, self._remote = phones, remote
        self._phone, self._seat = next(iter(phones.requests.items()))

    def update(self, seconds: float) -> None:
        if self._phones.requests.get(self._phone) != self._seat:
            self.nav.close(self)

    def back(self) -> None:
        self._phones.requests.pop(self._phone, None)

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 660, 310)
        emblem(ui.canvas, self._seat, (bounds.centerx - 30, bounds.y, 60, 60))
        name = self._remote.names[self._seat]
        words = _("Another phone asks for the seat of {name}, and would see its secrets. Is it theirs?", name=name)
        ui.canvas.text(words, (bounds.x, bounds.y + 68, bounds.w, 124), 20, may_cut=True)
        no, yes = row((bounds.centerx, bounds.bottom - 25), 2, 230, 50, 16)
        ui.button("no", no, _("No"), self.back, primary=True, key_label=key_labels.BACK)
        ui.button("yes", yes, _("Yes"), partial(self._phones.give_seat, self._phone, self._seat))


class AwayBanner:
    """It offers the curtain to a seat whose phone keeps the table waiting."""

    def __init__(self, phones: TablePhones, remote: RemoteTable) -> None:
        self._phones, self._remote = phones, remote
        self._waited: dict[int, float] = {}

    def update(self, seconds: float, to_act: list[int]) -> None:
        away = [seat for seat, phone in self._phones.seats.items() if not phone.socket and seat in to_act]
        self._waited = {
            seat: self._waited.get(seat, 0) + seconds for seat in away if seat not in self._phones.on_screen
        }

    def draw(self, ui: Ui, show_code: Press) -> None:
        if (seat := next((seat for seat, waited in self._waited.items() if waited > _AWAY_SECONDS), None)) is not None:
            box = banner(
                ui, seat, _("The phone of {name} is away. Wake it, and it comes back.", name=self._remote.names[seat])
            )
            curtain = partial(self._phones.on_screen.add, seat)
            ui.button(
                "use-curtain", (box.right - 384, box.y + 13, 220, 46), _("Use the curtain"), curtain, "eye", size=16
            )
            ui.button("show-code", (box.right - 154, box.y + 13, 140, 46), _("Phones"), show_code, "phone", size=16)
