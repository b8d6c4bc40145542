"""Who takes each seat of a table that is being set."""

from dataclasses import dataclass
from functools import partial

from pygame import FRect

from tablee import bots, games
from tablee.protocol import requests
from tablee_client.games import DESCRIPTORS
from tablee_client.language import N_, _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.phones.phone import Phone
from tablee_client.stage import key_labels
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import GREEN, MIST, ROSE, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.stage.widgets import Field
from tablee_client.storage.profile import NAME_LENGTH, tidy_name
from tablee_client.table.bot_names import bot_name, level_name
from tablee_client.table.common_drawing import emblem

_KINDS = {"here": N_("Here"), "bot": N_("Bot"), "open": N_("Network")}


@dataclass
class _Seat:
    kind: str
    name: Field
    level: str = "normal"
    pad: int | None = None
    phone: Phone | None = None


class SeatList:
    def __init__(self, ui: Ui, name: str, game: str, vacant: str) -> None:
        """`vacant` is the kind of a seat that nobody here has taken."""
        self._ui = ui
        self._vacant = vacant
        self._own_name = name
        self.seats = [_Seat("here", _name_field(name), pad=ui.pads.latest if ui.by_pad else None)]
        self.choose(game)
        # Whoever held a pad at the last table is likely to hold it still.
        self._known = dict(ui.pads.holders)

    @property
    def pads(self) -> list[int | None]:
        """For each person here, their pad."""
        return [seat.pad for seat in self.seats if seat.kind == "here"]

    def count(self, kind: str) -> int:
        return sum(seat.kind == kind for seat in self.seats)

    def choose(self, game: str) -> None:
        self._levels, self.allowed = bots.levels(game), games.get(game).players
        people = max((number + 1 for number, seat in enumerate(self.seats) if seat.kind == "here"), default=0)
        self.resize(min(max(people, DESCRIPTORS[game].usual_players), self.allowed[-1]))

    def resize(self, count: int) -> None:
        del self.seats[count:]
        while len(self.seats) < count:
            self.seats.append(_Seat(self._vacant, _name_field()))

    def take_pad(self, press: PadPress) -> bool:
        """A pad that has no seat takes one. A guest's gives it up again with Back."""
        here = [seat for seat in self.seats if seat.kind == "here"]
        own = next((seat for seat in here if seat.pad == press.pad), None)
        if own and press.button == key_labels.BACK.button and own is not here[0]:
            own.kind, own.pad = self._vacant, None
            self._ui.sound.play("undo")
            self.share_pads()
            return True
        return own is None and press.button in ("a", "start") and bool(here) and self._join(press.pad)

    def phones(self) -> dict[str, Phone]:
        """By the names of their seats."""
        return {self.name(n): seat.phone for n, seat in enumerate(self.seats) if seat.phone and seat.kind == "here"}

    def number_of(self, phone: Phone) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.phone is phone and seat.kind == "here"), None)

    def seat_phone(self, phone: Phone, name: str) -> bool:
        """It takes the seat of its name, or else one that nobody has claimed. False if there is none."""

        def is_free(seat: _Seat) -> bool:
            return seat.kind != "here" or not (seat.phone or seat.pad or seat.name.text not in ("", self._own_name))

        named = [seat for seat in self.seats if seat.kind == "here" and seat.name.text.casefold() == name.casefold()]
        if taken := self._take(named or [seat for seat in self.seats if is_free(seat)]):
            self.unseat_phone(phone)
            taken.kind, taken.phone, taken.pad, taken.name.text = "here", phone, None, name
        return taken is not None

    def unseat_phone(self, phone: Phone) -> None:
        for seat in self.seats:
            if seat.phone is phone:
                seat.kind, seat.phone, seat.name.text = self._vacant, None, ""

    def sit(self, remote: RemoteTable) -> None:
        self.share_pads()
        for number, seat in enumerate(self.seats):
            if seat.kind == "here":
                remote.channel.request(requests.Sit(remote.id, number, self.name(number)))
            elif seat.kind == "bot":
                remote.channel.request(requests.Sit(remote.id, number, bot_name(number), bot=self._level(seat)))

    def draw_seat(self, ui: Ui, box: FRect, number: int) -> None:
        seat = self.seats[number]
        emblem(ui.canvas, number, (box.x, box.y, 48, 48))
        kinds = [(kind, _(words)) for kind, words in _KINDS.items()]
        ui.choice(f"kind:{number}", (box.x + 58, box.y, 318, 48), kinds, seat.kind, partial(self._set_kind, seat))
        detail = FRect(box.x + 394, box.y, 348, 48)
        if seat.kind == "here":
            if seat.phone:
                colour = GREEN if seat.phone.socket else ROSE
                ui.canvas.sprite("common/phone", (detail.x, box.y + 6, 36, 36), colour)
                name = (detail.x + 44, box.y, detail.w - 44, 48)
                ui.canvas.text(self.name(number), name, 20, colour, True, LEFT, may_cut=True)
            elif seat.pad:
                detail.w -= 76
                colour = GREEN if seat.pad in ui.pads.plugged else SLATE
                ui.canvas.sprite("common/pad", (detail.right + 10, box.y + 4, 40, 40), colour)
                ui.canvas.text(str(seat.pad), (detail.right + 50, box.y, 26, 48), 20, colour, True)
            if not seat.phone:
                ui.entry(f"name:{number}", detail, seat.name, _("Player {n}", n=number + 1))
        elif seat.kind == "bot":
            levels = [(level, level_name(level)) for level in self._levels]
            ui.choice(f"level:{number}", detail, levels, self._level(seat), partial(setattr, seat, "level"))
        else:
            ui.canvas.text(_("Open to a friend on the LAN"), detail, 16, MIST, align=LEFT)
        if len(self.seats) - 1 in self.allowed:
            remove = partial(self.seats.pop, number)
            ui.button(f"remove:{number}", (box.right - 48, box.y, 48, 48), "", remove, "close", tip=_("Remove"))

    def _set_kind(self, seat: _Seat, kind: str) -> None:
        if seat.phone and kind != "here":
            self.unseat_phone(seat.phone)
        seat.kind = kind

    def _take(self, free: list[_Seat]) -> _Seat | None:
        """The best of these for a newcomer, or a new seat if the game has room."""
        if not free and len(self.seats) + 1 in self.allowed:
            self.resize(len(self.seats) + 1)
            free = self.seats[-1:]
        if free:
            self._ui.sound.play("join")
        return min(free, key=lambda seat: ("here", "bot", "open").index(seat.kind), default=None)

    def _join(self, pad: int) -> bool:
        plugged = self._ui.pads.plugged
        taken = self._take(
            [seat for seat in self.seats if seat.kind != "here" or not (seat.pad in plugged or seat.phone)]
        )
        if not taken:
            return False
        for seat in self.seats:
            seat.pad = None if seat.pad == pad else seat.pad
        taken.kind, taken.pad = "here", pad
        if not taken.name.text and self._known.get(pad, "") not in map(self.name, range(len(self.seats))):
            taken.name.text = self._known.get(pad, "")
        self.share_pads()
        return True

    def share_pads(self) -> None:
        seats = enumerate(self.seats)
        self._ui.pads.holders = {seat.pad: self.name(n) for n, seat in seats if seat.pad and seat.kind == "here"}

    def name(self, number: int) -> str:
        return tidy_name(self.seats[number].name.text) or _("Player {n}", n=number + 1)

    def _level(self, seat: _Seat) -> str:
        return seat.level if seat.level in self._levels else self._levels[-1]


def _name_field(name: str = "") -> Field:
    return Field(name, NAME_LENGTH, is_name=True)
