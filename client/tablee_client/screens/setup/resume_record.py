"""Who takes each seat of a game that goes on from a record."""

from collections.abc import Sequence

import msgspec
from pygame import FRect

from tablee import Record
from tablee.bots.rivals import RIVALS
from tablee.protocol import requests
from tablee_client.components.connecting import connect, request_table
from tablee_client.components.game_cover import draw_cover
from tablee_client.components.table_picture import table_picture
from tablee_client.language import _, _n
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.screens.setup.screen import SetupScreen
from tablee_client.shell.screen import Navigator, card
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, MIST
from tablee_client.stage.ui import Ui
from tablee_client.storage.profile import tidy_name

_LEAST_PICTURE = 120


class ResumeRecordScreen(SetupScreen):
    opaque = True

    def __init__(self, nav: Navigator, record: Record, viewed: int | None, bots: Sequence[str | None]) -> None:
        """The player starts in the seat that they were watching from, among bots."""
        super().__init__(nav, record.game)
        self._record = record
        self._use_pack(None)
        view = record.replay().view(None)
        self._scores = [player["score"] for player in view["players"]]
        self._position = table_picture(object(), view, list(record.players), None)
        names, own = [tidy_name(name) for name in record.players], self.app.profile.name
        taken = viewed if viewed is not None else names.index(own) if own in names else 0
        self._seating.resize(len(names))
        # The record fixes the seats.
        self._seating.allowed = range(len(names), len(names) + 1)
        for number, seat in enumerate(self._seating.seats):
            seat.kind = "here" if number == taken else "bot"
            seat.name.text = own if number == taken and own not in names else names[number]
            if number < len(bots) and (bot := bots[number]):
                seat.level, seat.rival = bot, bot if bot in RIVALS else None

    def back(self) -> None:
        self.nav.close(self)

    def draw(self, ui: Ui) -> None:
        canvas, record = ui.canvas, self._record
        page = self.page(ui, _("Play from here"))
        self._draw_options(ui, page)
        if self.app.phones.is_open:
            self._draw_phones(ui, FRect(page.x - 34, page.y, 308, page.h))
        else:
            draw_cover(canvas, record.game, FRect(page.x + 8, page.y + 20, 246, 328))
            moves = _n("After {n} move", "After {n} moves", len(record.actions))
            canvas.text(moves, (page.x, page.y + 370, 262, 30), 20, GOLD, True)
            words = _("This starts a new table. The record stays as it is.")
            canvas.text(words, (page.x, page.y + 406, 262, 80), 16, MIST, top=True)
        bounds = card(ui, FRect(page.x + 282, page.y, 918, page.h))
        for number in range(len(record.players)):
            box = FRect(bounds.x, bounds.y + 4 + 78 * number, 800, 48)
            self._seating.draw_seat(ui, box, number)
            was = FRect(box.right - 46, box.y, bounds.right - box.right + 46, 24)
            canvas.text(record.players[number], was, 15, bold=True, align=LEFT, may_cut=True)
            points = _n("{n} point", "{n} points", self._scores[number])
            canvas.text(points, was.move(0, 24), 15, MIST, align=LEFT, may_cut=True)
        free = FRect(bounds.x, box.bottom + 22, bounds.w, bounds.bottom - box.bottom - 100)
        if free.h > _LEAST_PICTURE:
            canvas.show(self._position, place := self._position.within(free))
            canvas.panel(place.inflate(4, 4), None, 4, GOLD, 2)
        self._draw_foot(ui, bounds)

    def _start(self) -> None:
        """Unlike a new game, it never renames the profile after the first seat."""
        where = HOST if self._seating.count("open") else COUCH
        connect(self.nav, where, self._create)

    def _create(self, link: ServerLink) -> None:
        options, password = self._table_options.chosen(), self._table_options.password.text or None
        create = requests.Create(record=msgspec.to_builtins(self._record), options=options, password=password)
        request_table(self.nav, link, create, self._fill)
