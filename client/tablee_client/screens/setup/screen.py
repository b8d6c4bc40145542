"""Choosing a game, and setting its table."""

from functools import partial
from math import ceil

import msgspec
from pygame import FRect

from tablee import games
from tablee.packs.pack import Pack
from tablee.packs.registry import PACKS
from tablee.protocol import requests
from tablee_client.components import sharing_mode
from tablee_client.components.connecting import connect, follow_seating, request_table
from tablee_client.components.dialogs import Message
from tablee_client.components.game_cover import draw_cover
from tablee_client.components.phones_panel import draw_phones_panel, open_phones
from tablee_client.components.rules_summary import draw_rules_summary
from tablee_client.components.table_options import TableOptions
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.screens.setup.option_picker import OptionPicker
from tablee_client.screens.setup.pack_picker import PackPicker, pack_maps
from tablee_client.screens.setup.phone_seating import PhoneSeating
from tablee_client.screens.setup.seat_list import SeatList
from tablee_client.shell.screen import Navigator, Screen, card
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.gamepads import PadPress
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.palette import GOLD, GREEN, MIST
from tablee_client.stage.ui import Ui
from tablee_client.storage.pack_library import PackFile
from tablee_client.storage.profile import LastTable
from tablee_client.table.common_drawing import label
from tablee_client.table.game_descriptor import MapChoice

_TITLES_A_ROW = 3
_RULEBOOK = "classic"


class SetupScreen(Screen):
    def __init__(
        self, nav: Navigator, game: str | None, link: ServerLink | None = None, pack: str | None = None
    ) -> None:
        """With a link, the table is made in that lobby. `pack` is an id of the library."""
        super().__init__(nav)
        self._link = link
        self._table_options = TableOptions(self.nav)
        last = [each for each in self.app.profile.tables if each in DESCRIPTORS]
        self._game = game or (last[-1] if last and not link else next(iter(DESCRIPTORS)))
        self._picker = OptionPicker(DESCRIPTORS[self._game])
        has_master = link is None or link.runs_evenings
        self._seating = SeatList(self.app.ui, self.app.profile, self._game, "open" if link else "bot", has_master)
        self._phone_seating = PhoneSeating(self.app.phones, self._seating)
        # The screen's age when it began to wait for phones.
        self._phones_since = 0.0
        self._pack: PackFile[Pack] | None = None
        # By the number of players, and whether they share the screen.
        self._pack_maps: dict[tuple[int, bool], list[MapChoice]] = {}
        self._restore(pack)

    @property
    def colours(self) -> list[int]:
        return self._seating.colours()

    def _restore(self, pack: str | None = None) -> None:
        if table := self.app.profile.tables.get(self._game):
            self._picker.map, self._picker.variant = table.map, table.variant
            if not self._link:
                self._seating.restore(table)
        pack = pack or (table.pack if table else None)
        files = self.app.packs.all(self._game) if pack else []
        self._use_pack(next((file for file in files if file.id == pack and not file.faults), None))

    def _use_pack(self, file: PackFile[Pack] | None) -> None:
        self._pack, self._pack_maps = file, {}
        allowed = range(file.players[0], file.players[-1] + 1) if file else games.get(self._game).players
        self._seating.allowed = allowed
        self._seating.resize(min(max(len(self._seating.seats), allowed[0]), allowed[-1]))

    def take_pad(self, press: PadPress) -> bool:
        if press.button == "start" and press.pad in self._seating.pads:
            self.app.ui.sound.play("click")
            self._start()
            self._seating.share_pads()
            return True
        return self._seating.take_pad(press)

    def opened(self) -> None:
        self.app.phones.host = self._phone_seating
        self.app.phones.leave_table()
        if self._link is None:
            # It starts while the players are chosen.
            self.app.servers.link(COUCH)

    def closed(self) -> None:
        if self.app.phones.host is self._phone_seating:
            self.app.phones.host = None

    def toggle_phones(self) -> None:
        self._phones_since = self.age
        if self.app.phones.is_open:
            for phone in self._seating.phones().values():
                self._seating.seats[self._seating.number_of(phone) or 0].phone = None
            self.app.phones.close()
        elif open_phones(self.nav):
            self._phone_seating.forget()

    def update(self, seconds: float) -> None:
        self._phone_seating.update()
        if self._link and self._link.seated_at:
            follow_seating(self.nav, self._link)

    def back(self) -> None:
        self.nav.leave_table(self._link)

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Set the table"))
        self._draw_game(ui, FRect(page.x, page.y, 340, page.h))
        bounds = card(ui, FRect(page.x + 360, page.y, 840, page.h))
        allowed, count = self._seating.allowed, len(self._seating.seats)
        for number in range(count):
            self._seating.draw_seat(ui, FRect(bounds.x, bounds.y + 4 + 54 * number, bounds.w, 48), number)
        if count + 1 in allowed:
            place = (bounds.x + 58, bounds.y + 4 + 54 * count, 270, 46)
            ui.button("add", place, _("Add a player"), partial(self._seating.resize, count + 1), "plus", size=16)
        top = bounds.y + 12 + 54 * (count + (count + 1 in allowed))
        rest = FRect(bounds.x, top, bounds.w, bounds.bottom - 74 - top)
        if maps := self._maps():
            self._picker.draw(ui, rest, maps, self._options())
        else:
            draw_rules_summary(ui.canvas, DESCRIPTORS[self._game], rest)
        self._draw_foot(ui, bounds)
        self._draw_options(ui, page)
        if self._game in PACKS:
            file = self._pack
            place, words = (page.right - 400, page.y - 74, 230, 48), file.pack.name if file else _("Cards and maps")
            ui.button("pack", place, words, self._pick_pack, "workshop", chosen=bool(file), size=16, may_cut=True)

    def _pick_pack(self) -> None:
        self.nav.open(PackPicker(self.nav, self._game, self._pack.id if self._pack else None, self._use_pack))

    def _draw_options(self, ui: Ui, page: FRect) -> None:
        options = partial(self.nav.open, self._table_options)
        ui.button("options", (page.right - 160, page.y - 74, 160, 48), _("Options"), options, "gear")
        if pad := next((pad for pad in ui.pads.plugged if pad not in self._seating.pads), None):
            words = _("Pad {n}: press {button} to take a seat", n=pad, button=ui.device(pad).name(key_labels.CONFIRM))
            label(ui.canvas, words, (page.right - 420, page.y - 2), GREEN, size=15)

    def _draw_foot(self, ui: Ui, bounds: FRect) -> None:
        start, foot = (
            FRect(bounds.right - 170, bounds.bottom - 60, 170, 60),
            FRect(bounds.x, bounds.bottom - 60, bounds.w - 180, 60),
        )
        descriptor, phones = DESCRIPTORS[self._game], self.app.phones.is_open
        if descriptor.phone or phones:
            tip = _("Each player holds their secrets on their own phone")
            place = (foot.x, foot.y, 148, foot.h)
            ui.button("phones", place, _("Phones"), self.toggle_phones, "phone", chosen=phones, tip=tip, size=16)
            foot = FRect(foot.x + 156, foot.y, foot.w - 156, foot.h)
        here = self._seating.count("here")
        if descriptor.sharing_modes and here > max(1, len(self._seating.phones())):
            sharing_mode.draw_sharing_modes(ui, self.app, self._game, foot)
        else:
            ui.canvas.text(self._summary(), foot, 16, MIST, align=LEFT)
        ui.button("start", start, _("Start"), self._start, "play", True, size=22, key_label=KeyLabel("", "start"))

    def _draw_game(self, ui: Ui, box: FRect) -> None:
        descriptor = DESCRIPTORS[self._game]
        titles = [(game, _(each.title)) for game, each in DESCRIPTORS.items()]
        rows = ceil(len(titles) / _TITLES_A_ROW)
        columns, top = ceil(len(titles) / rows), 56 * rows + 10
        for number in range(rows):
            some = titles[number * columns :][:columns]
            ui.choice("game", (box.x, box.y + 56 * number, box.w, 50), some, self._game, self._choose)
        if self.app.phones.is_open:
            self._draw_phones(ui, FRect(box.x, box.y + top, box.w, box.h - top))
            return
        height = 394 - top
        draw_cover(ui.canvas, self._game, around((box.centerx, box.y + top + height / 2), 0.75 * height, height))
        ui.canvas.text(_(descriptor.blurb), (box.x, box.y + 406, box.w, 88), 17, top=True)
        length = _("About {n} minutes", n=descriptor.minutes(len(self._seating.seats), self._usual_options()))
        ui.canvas.text(length, (box.x, box.y + 496, box.w, 28), 17, GOLD, True)
        ui.canvas.text(_(descriptor.credit), (box.x, box.y + 530, box.w, 60), 14, MIST, top=True)

    def _draw_phones(self, ui: Ui, box: FRect) -> None:
        draw_phones_panel(ui, card(ui, box), self.app.phones, self.age - self._phones_since)

    def _maps(self) -> list[MapChoice]:
        table = len(self._seating.seats), self._seating.count("here") > 1
        if self._pack and table not in self._pack_maps:
            self._pack_maps[table] = pack_maps(self._pack.pack, *table)
        return self._pack_maps[table] if self._pack else DESCRIPTORS[self._game].maps(*table)

    def _usual_options(self) -> dict[str, object]:
        players, couch = len(self._seating.seats), self._seating.count("here") > 1
        return DESCRIPTORS[self._game].options(players, couch, map=self._picker.map, variant=self._picker.variant)

    def _options(self) -> dict[str, object]:
        options, maps = self._usual_options(), [each.value for each in self._maps()]
        if self._pack and maps:
            options["map"] = self._picker.map if self._picker.map in maps else maps[0]
        return options

    def _summary(self) -> str:
        kinds = [seat.kind for seat in self._seating.seats]
        if "open" in kinds:
            return _("The table will wait for friends to join from their own machines.")
        return _("The game is saved after every move.") if "here" in kinds else _("You will watch the bots play.")

    def _choose(self, game: str) -> None:
        self._game, self._picker = game, OptionPicker(DESCRIPTORS[game])
        self._seating.choose(game)
        self._restore()

    def _start(self) -> None:
        if self._seating.seats[0].kind == "here" and not self._seating.seats[0].phone:
            self.app.profile.rename(self._seating.seats[0].name.text)
        pack = self._pack.id if self._pack else None
        table = LastTable(self._seating.last_seats(), self._picker.map, self._picker.variant, pack)
        self.app.profile.keep_table(self._game, None if self._link else table, self._seating.people())
        if self._link:
            self._create(self._link)
        else:
            where = HOST if self._seating.count("open") else COUCH
            connect(self.nav, where, self._create)

    def _create(self, link: ServerLink) -> None:
        options, password = self._options() | self._table_options.chosen(), self._table_options.password.text or None
        if options.get("variant") == _RULEBOOK:
            # It is the server's default, and a server of 1.0.0 knows no such option.
            del options["variant"]
        if options.get("map") == "":
            del options["map"]
        create = requests.Create(
            self._game, len(self._seating.seats), options, password=password, name=self._table_options.table_name
        )
        create.pack = msgspec.to_builtins(self._pack.pack) if self._pack else None
        request_table(self.nav, link, create, self._fill)

    def _fill(self, link: ServerLink, remote: RemoteTable) -> None:
        if self._pack and not remote.info.get("pack"):
            link.request(requests.Close(remote.id))
            self.nav.open(
                Message(self.nav, _("That server is too old for packs. Update it, or use our cards and maps."))
            )
            return
        self._seating.sit(remote)
        self._phone_seating.finish()
        full = not self._seating.count("open")
        self.nav.enter_table(link, remote, starting=full)
        if full:
            link.request(requests.Start(remote.id))
