"""Named, empty tables that the organiser sets for others."""

from functools import partial
from itertools import count, islice

from pygame import FRect

from tablee import games
from tablee.protocol import requests
from tablee_client.components.table_options import TableOptions
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n
from tablee_client.network.server_link import ServerLink
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.ui import Ui

_MOST_TABLES = 6


class PrepareDialog(Screen):
    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        super().__init__(nav)
        self._link = link
        self._options = TableOptions(nav)
        self._tables = 1
        self._choose_game(next(iter(DESCRIPTORS)))

    def draw(self, ui: Ui) -> None:
        bounds = self.dialog(ui, 860, 470, _("Prepare tables"))
        line = FRect(bounds.x + 190, bounds.y, bounds.w - 190, 48)
        for number, words in enumerate((_("Game"), _("Seats at each"), _("Tables"), _("Name"))):
            ui.canvas.text(words, (bounds.x, bounds.y + 66 * number, 180, 48), 18, align=LEFT)
        ui.choice(
            "game", line, [(game, _(each.title)) for game, each in DESCRIPTORS.items()], self._game, self._choose_game
        )
        for number, (key, values, value, choose) in enumerate(
            (
                ("seats", games.get(self._game).players, self._seats, self._choose_seats),
                ("tables", range(1, _MOST_TABLES + 1), self._tables, self._choose_tables),
            ),
            1,
        ):
            place = (line.x, line.y + 66 * number, (line.w + 6) * len(values) / _MOST_TABLES - 6, 48)
            ui.choice(key, place, [(each, str(each)) for each in values], value, choose)
        ui.entry("table-name", line.move(0, 198), self._options.name, self._names()[0], self._prepare)
        cancel, options, go = row((bounds.centerx, bounds.bottom - 25), 3, 256, 50, 16)
        ui.button("cancel", cancel, _("Cancel"), self.back, key_label=key_labels.BACK)
        ui.button("options", options, _("Options"), partial(self.nav.open, self._options), "gear")
        ui.button("go", go, _n("Prepare {n} table", "Prepare {n} tables", self._tables), self._prepare, primary=True)

    def _choose_game(self, game: str) -> None:
        self._game, self._seats = game, DESCRIPTORS[game].usual_players

    def _choose_seats(self, seats: int) -> None:
        self._seats = seats

    def _choose_tables(self, tables: int) -> None:
        self._tables = tables

    def _names(self) -> list[str]:
        """Several are numbered, past the numbers that are in use."""
        given = self._options.table_name
        taken = {table.get("name") for table in (self._link.listing["tables"] if self._link.listing else ())}
        if given and self._tables == 1 and given not in taken:
            return [given]
        names = (f"{given} {number}" if given else _("Table {n}", n=number) for number in count(1))
        return list(islice((name for name in names if name not in taken), self._tables))

    def _prepare(self) -> None:
        options = DESCRIPTORS[self._game].options(self._seats) | self._options.chosen()
        password = self._options.password.text or None
        self.nav.close(self)
        for name in self._names():
            self._link.request(requests.Create(self._game, self._seats, options, None, password, name, prepared=True))
