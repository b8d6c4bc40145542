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
from tablee_client.stage import key_labels, seat_colours
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.field import Field
from tablee_client.stage.focus import Spot
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.palette import COLOURS, GREEN, MIST, ROSE, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import NAME_LENGTH, LastSeat, LastTable, Profile, SeatKind, tidy_name
from tablee_client.table.bot_names import bot_name, level_name
from tablee_client.table.common_drawing import avatar

_KINDS: dict[SeatKind, str] = {"here": N_("Here"), "bot": N_("Bot"), "open": N_("Network")}


@dataclass
class _Seat:
    kind: SeatKind
    name: Field
    level: str = "normal"
    pad: int | None = None
    phone: Phone | None = None
    # As chosen by a press on its emblem.
    colour: int | None = None
    # The rival who had this seat in a record. It is offered in place of `random`.
    rival: str | None = None


class SeatList:
    def __init__(self, ui: Ui, profile: Profile, game: str, vacant: SeatKind, has_master: bool = True) -> None:
        """`vacant` is the kind of a seat that nobody here has taken."""
        self._ui = ui
        self._vacant = vacant
        self._has_master = has_master
        self._profile = profile
        # The names that nobody has typed.
        self._suggested = {"", profile.name}
        self.seats = [_Seat("here", _name_field(profile.name), pad=ui.pads.latest if ui.by_pad else None)]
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
        self._levels = [level for level in bots.levels(game) if self._has_master or level != "master"]
        self.allowed = games.get(game).players
        people = max((number + 1 for number, seat in enumerate(self.seats) if seat.kind == "here"), default=0)
        self.resize(min(max(people, DESCRIPTORS[game].usual_players), self.allowed[-1]))

    def restore(self, table: LastTable) -> None:
        """Seat those of the last game, unless someone has since taken a seat."""
        if (
            len(table.seats) not in self.allowed
            or any(seat.phone or seat.name.text not in self._suggested for seat in self.seats)
            or any(self.pads[1:])
        ):
            return
        pad = next(iter(self.pads), None)
        self.seats = [_Seat(last.kind, _name_field(last.name), last.level) for last in table.seats]
        self._suggested |= {last.name for last in table.seats}
        if self.seats[0].kind == "here":
            self.seats[0].name.text, self.seats[0].pad = self._profile.name, pad

    def last_seats(self) -> list[LastSeat]:
        return [
            LastSeat(seat.kind, tidy_name(seat.name.text) * (seat.kind == "here"), seat.level) for seat in self.seats
        ]

    def people(self) -> dict[str, int]:
        """Each named person's colour."""
        seats = zip(self.seats, self.colours(), strict=True)
        return {
            tidy_name(seat.name.text): colour
            for seat, colour in seats
            if seat.kind == "here" and tidy_name(seat.name.text)
        }

    def colours(self) -> list[int]:
        """A person has their own if it is free. The others take the first that are left."""
        here = [(number, seat) for number, seat in enumerate(self.seats) if seat.kind == "here"]
        wishes = [(number, seat.colour) for number, seat in here]
        wishes += [(number, self._profile.colour_of(self.name(number))) for number, _seat in here]
        return seat_colours.by_wish(len(self.seats), wishes)

    def _next_colour(self, number: int) -> None:
        colours = self.colours()
        taken = {colour for seat, colour in zip(self.seats, colours, strict=True) if seat.kind == "here"}
        following = ((colours[number] + step) % len(COLOURS) for step in range(1, len(COLOURS)))
        self.seats[number].colour = next((colour for colour in following if colour not in taken), None)

    def _others_known(self) -> list[str]:
        return [name for name in self._profile.people if name not in map(self.name, range(len(self.seats)))]

    def _next_person(self, seat: _Seat) -> None:
        known, others = list(self._profile.people), self._others_known()
        after = known.index(seat.name.text) if seat.name.text in known else -1
        seat.name.text, seat.colour = next((name for name in known[after + 1 :] if name in others), others[0]), None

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
            return seat.kind != "here" or not (seat.phone or seat.pad or seat.name.text not in self._suggested)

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
        for number, (seat, colour) in enumerate(zip(self.seats, self.colours(), strict=True)):
            if seat.kind == "here":
                remote.channel.request(requests.Sit(remote.id, number, self.name(number), colour=colour))
            elif seat.kind == "bot":
                level = self._level(seat)
                if level == "master" and not remote.has_newer_bots:
                    level = "hard"
                    self._ui.announce(_("This server is from an older Tablée, so Hard plays in place of Master."))
                name = level_name(level) if level == seat.rival else bot_name(number)
                remote.channel.request(requests.Sit(remote.id, number, name, bot=level))

    def draw_seat(self, ui: Ui, box: FRect, number: int) -> None:
        seat = self.seats[number]
        avatar(ui.canvas, number, self._level(seat) if seat.kind == "bot" else None, (box.x, box.y, 48, 48))
        if seat.kind == "here":
            change = partial(self._next_colour, number)
            ui.spot(
                Spot(
                    f"colour:{number}", FRect(box.x, box.y, 48, 48), change, _("Another colour"), rank=-1, sound="click"
                )
            )
        kinds = [(kind, _(words)) for kind, words in _KINDS.items()]
        ui.choice(f"kind:{number}", (box.x + 58, box.y, 270, 48), kinds, seat.kind, partial(self._set_kind, seat))
        detail = FRect(box.x + 342, box.y, 400, 48)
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
            if not seat.phone and self._others_known():
                detail.w -= 54
                place, tip = (detail.right + 6, box.y, 48, 48), _("Someone who has played here")
                ui.button(f"person:{number}", place, "", partial(self._next_person, seat), "person", tip=tip)
            if not seat.phone:
                ui.entry(f"name:{number}", detail, seat.name, _("Player {n}", n=number + 1))
        elif seat.kind == "bot":
            levels = [(level, level_name(level)) for level in self._levels_of(seat)]
            ui.choice(f"level:{number}", detail, levels, self._level(seat), partial(setattr, seat, "level"), even=False)
        else:
            ui.canvas.text(_("Open to a friend on the LAN"), detail, 16, MIST, align=LEFT)
        if len(self.seats) - 1 in self.allowed:
            remove = partial(self.seats.pop, number)
            ui.button(f"remove:{number}", (box.right - 48, box.y, 48, 48), "", remove, "close", tip=_("Remove"))

    def _set_kind(self, seat: _Seat, kind: SeatKind) -> None:
        if seat.phone and kind != "here":
            self.unseat_phone(seat.phone)
        seat.kind = kind
        # A player who has moved to another seat keeps their name.
        here = [each for each in self.seats if each.kind == "here"]
        if len(here) == 1 and not here[0].name.text:
            here[0].name.text = self._profile.name
        for each in self.seats:
            if each.kind != "here" and each.name.text == self._profile.name:
                each.name.text = ""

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
        return seat.level if seat.level in self._levels_of(seat) else self._levels[-1]

    def _levels_of(self, seat: _Seat) -> list[str]:
        return [seat.rival, *self._levels[1:]] if seat.rival else self._levels


def _name_field(name: str = "") -> Field:
    return Field(name, NAME_LENGTH, is_name=True)
