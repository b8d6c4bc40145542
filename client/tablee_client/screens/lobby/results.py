"""The evening's finished games, and its standings."""

import time

from pygame import FRect

from tablee.protocol.server_messages import FinishedGame
from tablee_client.components.scrolling import BAR, Scroller
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.server_link import ServerLink
from tablee_client.screens.lobby.seat_names import draw_seat_names
from tablee_client.screens.lobby.standings import Standing, standings, standings_csv
from tablee_client.shell.screen import Navigator
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, RIGHT, Canvas
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER, ROW
from tablee_client.stage.ui import Ui

_COLUMN = 48
_TOTAL = 100


class Results:
    def __init__(self, nav: Navigator, link: ServerLink) -> None:
        self.scroller = Scroller("results")
        self._nav, self._link = nav, link
        self._standings: tuple[list[FinishedGame], list[Standing]] = [], []

    def draw_games(self, ui: Ui, bounds: FRect) -> None:
        canvas, games = ui.canvas, [game for game in self._link.results if game["game"] in DESCRIPTORS]
        if not games:
            _draw_nothing(canvas, bounds, "history")
        for index, box in self.scroller.rows(ui, bounds, len(games), 77):
            game = games[index]
            canvas.panel(box, ROW, 14)
            canvas.sprite(f"{game['game']}/cover", (box.x + 8, box.y + 7, 43, box.h - 14))
            title = " · ".join(filter(None, [game["name"], _(DESCRIPTORS[game["game"]].title)]))
            line = FRect(box.x + 62, box.y + 3, box.w - 74, 24)
            canvas.text(title, (line.x, line.y, line.w - 250, line.h), 17, GOLD, True, LEFT, may_cut=True)
            notes = [_("by resignation")] * bool(game["resigned"] and len(game["seats"]) == 2)
            notes += [_("not counted")] * game["from_record"] + [time.strftime("%H:%M", time.localtime(game["time"]))]
            canvas.text(" · ".join(notes), line, 14, MIST, align=RIGHT)
            names = self._link.namesakes.labels(game["seats"], game["people"])
            winners = set(game["winners"]) - set(game["resigned"])
            draw_seat_names(canvas, line.move(0, 38), names, game["colours"], game["scores"], winners)

    def draw_standings(self, ui: Ui, bounds: FRect, button: FRect) -> None:
        canvas, rows = ui.canvas, self._rows()
        export = (
            (lambda: self._nav.export(time.strftime("standings-%Y-%m-%d.csv"), standings_csv(rows))) if rows else None
        )
        ui.button("export", button, _("Export as CSV"), export, "save", why=_("No game has ended yet."), size=16)
        if not rows:
            _draw_nothing(canvas, bounds, "crown")
            return
        right = bounds.right - BAR - _TOTAL
        columns = {game: right - _COLUMN * (len(DESCRIPTORS) - number) for number, game in enumerate(DESCRIPTORS)}
        canvas.text(_("Wins, out of games played"), (bounds.x + 8, bounds.y, 300, 44), 15, MIST, align=LEFT)
        for game, x in columns.items():
            ui.explain(f"column:{game}", (x, bounds.y, _COLUMN, 44), _(DESCRIPTORS[game].title))
            canvas.sprite(f"{game}/cover", (x, bounds.y, _COLUMN, 44))
        for index, box in self.scroller.rows(
            ui, FRect(bounds.x, bounds.y + 50, bounds.w, bounds.h - 50), len(rows), 40, 4
        ):
            row = rows[index]
            leads = row.rank == 1 and row.wins.total() > 0
            canvas.panel(box, ROW, 10, GOLD if leads else None)
            canvas.disc((box.x + 22, box.centery), 28, GOLD if leads else NIGHT)
            canvas.text(str(row.rank), around((box.x + 22, box.centery), 34), 15, NIGHT if leads else PAPER, True)
            canvas.text(row.name, (box.x + 46, box.y, 270, box.h), 17, bold=True, align=LEFT, may_cut=True)
            for game, x in columns.items():
                canvas.text(
                    str(row.wins[game] or "–"), (x, box.y, _COLUMN, box.h), 16, PAPER if row.wins[game] else MIST
                )
            total = _("{wins} of {played}", wins=row.wins.total(), played=row.played)
            canvas.text(total, (right, box.y, _TOTAL, box.h), 17, GOLD, True)

    def _rows(self) -> list[Standing]:
        if self._standings[0] is not self._link.results:
            self._standings = self._link.results, standings(self._link.results, self._link.namesakes)
        return self._standings[1]


def _draw_nothing(canvas: Canvas, bounds: FRect, icon: str) -> None:
    canvas.sprite(f"common/{icon}", around((bounds.centerx, bounds.centery - 70), 84), GOLD)
    canvas.text(_("No game has ended yet."), around((bounds.centerx, bounds.centery + 20), bounds.w, 60), 20, MIST)
