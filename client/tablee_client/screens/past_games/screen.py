"""The games that have been played here, and who has won them."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from pygame import FRect

from tablee import IllegalAction, InvalidRecord, InvalidSetup, Record
from tablee_client.components.dialogs import Message
from tablee_client.components.outcome_texts import time_text
from tablee_client.components.pager import Pager
from tablee_client.components.table_row import draw_table_row
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, listed
from tablee_client.screens.past_games.win_counts import draw_wins
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage.boxes import around
from tablee_client.stage.palette import GOLD, MIST
from tablee_client.stage.ui import Ui
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.game_notes import not_rated
from tablee_client.storage.past_games import ArchiveError, PastGame, WinCount, without_resigned
from tablee_client.storage.seekable_record import SeekableRecord


class PastGamesScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.games: list[PastGame] = []
        self.wins: dict[str, dict[str, WinCount]] = {}
        self._archive = self.app.profile.archive
        self._changes = -1
        self._problem: ArchiveError | None = None
        self._tab = "games"
        self._game = "all"
        self._pager = Pager()

    def opened(self) -> None:
        self._load()

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def update(self, seconds: float) -> None:
        if self._changes != self._archive.changes:
            self._load()

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Past games"))
        place = (page.right - 220, page.y - 74, 220, 48)
        ui.button("open", place, _("Open a file"), self.nav.choose_record_file, "folder", not self.games)
        page.inflate_ip(-80, 0)
        tabs = [("games", _("Games")), ("wins", _("Wins"))]
        ui.choice("tab", (page.x, page.y - 6, 320, 46), tabs, self._tab, partial(self._choose, "_tab"))
        bounds = FRect(page.x, page.y + 52, page.w, page.h - 40)
        if self._problem:
            _draw_nothing(ui, bounds, "warning", _("Past games cannot be read. {cause}", cause=cause_of(self._problem)))
        elif self._tab == "games":
            titles = [("all", _("All games")), *((game, _(each.title)) for game, each in DESCRIPTORS.items())]
            place = (page.right - 680, page.y - 6, 680, 46)
            ui.choice("game", place, titles, self._game, partial(self._choose, "_game"))
            self._draw_games(ui, bounds)
        elif self.wins:
            draw_wins(ui, bounds, self.wins, self._pager, self.app.profile.name)
        else:
            _draw_nothing(ui, bounds, "crown", _("Finish a game, and its players’ wins will be counted here."))

    def _draw_games(self, ui: Ui, bounds: FRect) -> None:
        games = [game for game in self.games if self._game in ("all", game.summary.game)]
        if not games:
            words = _("Every game that you finish is kept here. You can also drop a record on the window.")
            _draw_nothing(ui, bounds, "history", words)
        for index, box in self._pager.rows(ui, "games", bounds, len(games), 84):
            game = games[index]
            summary = game.summary
            bots = summary.notes.bots if summary.notes else []
            draw_table_row(ui.canvas, box, summary.game, _names(game), _note(game), 440, summary.result, bots)
            button = FRect(box.right - 274, box.centery - 24, 150, 48)
            watch = partial(self._with_record, game, partial(_show, self.nav.show_replay, bots))
            ui.button(f"watch:{index}", button, _("Watch"), watch, "play", primary=index == 0, size=17)
            review = partial(self._with_record, game, partial(_show, self.nav.show_review, bots))
            ui.button(f"review:{index}", button.move(-158, 0), _("Review"), review, "graph", size=17)
            export = partial(self._with_record, game, partial(self.nav.export_record, played=game.time))
            small = FRect(button.right + 8, button.y, 48, 48)
            ui.button(f"export:{index}", small, "", export, "save", tip=_("Export the record"))
            ask = partial(self._ask_to_delete, game)
            ui.button(f"delete:{index}", small.move(56, 0), "", ask, "trash", tip=_("Delete this game"))

    def _choose(self, what: str, value: str) -> None:
        setattr(self, what, value)
        self._pager.first = 0

    def _load(self) -> None:
        self._changes = self._archive.changes
        try:
            self.games = [game for game in self._archive.games() if game.summary.game in DESCRIPTORS]
            self.wins, self._problem = self._archive.wins(), None
        except ArchiveError as error:
            self._problem = error

    def _with_record(self, game: PastGame, then: Callable[[Record], object]) -> None:
        try:
            then(self._archive.record(game.id))
        except (ArchiveError, InvalidRecord, InvalidSetup, IllegalAction) as error:
            self._tell(error)

    def _ask_to_delete(self, game: PastGame) -> None:
        def delete() -> None:
            with suppress(ArchiveError, InvalidRecord):
                self.app.reviews.delete(self._archive.record(game.id))
            try:
                self._archive.delete(game.id)
            except ArchiveError as error:
                self._tell(error)

        words = (
            _("Delete this game for good?") + " " + _("It will no longer count in the wins. Ratings stay as they are.")
        )
        self.nav.open(Message(self.nav, words, (_("Delete"), delete), icon="trash"))

    def _tell(self, error: Exception) -> None:
        self.nav.open(Message(self.nav, cause_of(error)))
        self._load()


def _names(game: PastGame) -> list[str]:
    return without_resigned(game.summary.names, game.summary.resigned)


def _note(game: PastGame) -> str:
    names, result, notes = _names(game), game.summary.result, game.summary.notes
    parts = [time_text(game.time)]
    parts += [_("Daily deal")] if notes and notes.daily else []
    if notes and notes.marks:
        # The crowns already say who won.
        return " · ".join([*parts, not_rated(notes.marks)])
    parts += [_("won by {names}", names=listed([names[seat] for seat in result.winners]))] if result.winners else []
    return " · ".join([*parts, _("by resignation")] if result.reason == "resigned" else parts)


def _draw_nothing(ui: Ui, bounds: FRect, icon: str, words: str) -> None:
    ui.canvas.sprite(f"common/{icon}", around((bounds.centerx, bounds.centery - 90), 84), GOLD)
    ui.canvas.text(words, around((bounds.centerx, bounds.centery + 40), 640, 130), 20, MIST, top=True, may_cut=True)


def _show(show: Callable[[SeekableRecord], object], bots: list[str | None], record: Record) -> None:
    show(SeekableRecord(record, bots))
