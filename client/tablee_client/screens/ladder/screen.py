"""A person's ladder in one game: the rivals, the rating, the daily deal and the history."""

from datetime import date
from functools import partial

from pygame import FRect

from tablee import IllegalAction, InvalidRecord, InvalidSetup
from tablee.bots.rivals import Rival
from tablee_client.components import ladder_games
from tablee_client.components.dialogs import Message
from tablee_client.components.outcome_texts import outcome_text
from tablee_client.components.pager import Pager
from tablee_client.components.rival_drawing import draw_bot_label, draw_calendar, draw_speech
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _, _n, alphabetical
from tablee_client.network.server_locators import COUCH
from tablee_client.screens.ladder.history import draw_outcome
from tablee_client.screens.ladder.standing import draw_rating_chart, draw_standing
from tablee_client.screens.ladder.steps import draw_steps
from tablee_client.shell.screen import Navigator, Screen, card
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.palette import GOLD, GREEN, MIST, PAPER, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.career import Career, Outcome
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.past_games import ArchiveError
from tablee_client.storage.seekable_record import SeekableRecord
from tablee_client.table.rival_characters import CHARACTERS

_SIDE = 372
_GAP = 16


class LadderScreen(Screen):
    def __init__(self, nav: Navigator, game: str | None, name: str | None) -> None:
        super().__init__(nav)
        self.game = game or ""
        self.name = name or self.app.profile.name
        self.career = Career()
        self._names = [self.name]
        # The rival that is shown in place of the next one.
        self._chosen: Rival | None = None
        self._tab = "rivals"
        self._pager = Pager()
        self._today, self._tried_today = date.today(), False
        self._changes = -1
        self._problem: ArchiveError | None = None

    def opened(self) -> None:
        self._load()
        # It starts while a game is chosen.
        self.app.servers.link(COUCH)

    def back(self) -> None:
        self.nav.show_title()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def update(self, seconds: float) -> None:
        if (self._changes, self._today) != (self.app.profile.archive.changes, date.today()):
            self._load()

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Ladder"))
        several, tip = len(self._names) > 1, _("Someone who has played here")
        why = _("Everyone who plays on this machine gets a ladder of their own.")
        place = (page.right - 240, page.y - 74, 240, 48)
        press = self._next_person if several else None
        ui.button("person", place, self.name, press, "person", tip=tip * several, why=why, may_cut=True)
        titles = [(game, _(each.title)) for game, each in DESCRIPTORS.items()]
        ui.choice(
            "game", (page.x + _SIDE + _GAP, page.y - 6, page.w - _SIDE - _GAP, 46), titles, self.game, self._choose
        )
        tabs = [("rivals", _("Rivals")), ("history", _("History"))]
        ui.choice("tab", (page.x, page.y - 6, _SIDE, 46), tabs, self._tab, partial(setattr, self, "_tab"))
        side = FRect(page.x, page.y + 52, _SIDE, 548)
        main = FRect(side.right + _GAP, side.y, page.w - _SIDE - _GAP, side.h)
        if self._problem:
            words = _("Past games cannot be read. {cause}", cause=cause_of(self._problem))
            ui.canvas.sprite("common/warning", around((page.centerx, page.centery - 60), 84), GOLD)
            ui.canvas.text(words, around((page.centerx, page.centery + 70), 640, 130), 20, MIST, top=True, may_cut=True)
        elif self._tab == "history":
            self._draw_history(ui, card(ui, side), main)
        else:
            self._draw_rivals(ui, card(ui, side), main)

    def _draw_rivals(self, ui: Ui, side: FRect, main: FRect) -> None:
        rival, hills = self._chosen or self.career.next_rival, FRect(*main.topleft, main.w, 410)
        self._draw_rival(ui, side, rival)
        ui.canvas.shadow(hills, 16)
        ui.canvas.sprite("ladder/hills", hills)
        ui.canvas.panel(hills, None, 16, SLATE, 1)
        draw_standing(ui.canvas, FRect(hills.x + 24, hills.y + 16, 250, 160), self.career)
        draw_steps(ui, hills, self.game, self.career, rival, partial(setattr, self, "_chosen"))
        foot = FRect(main.x, hills.bottom + _GAP, main.w, main.bottom - hills.bottom - _GAP)
        self._draw_daily(ui, card(ui, foot))

    def _draw_rival(self, ui: Ui, box: FRect, rival: Rival) -> None:
        canvas, character, games = ui.canvas, CHARACTERS[rival], self.career.against(rival)
        face = around((box.centerx, box.y + 102), 204)
        canvas.sprite(f"bots/{rival}", face)
        draw_bot_label(canvas, (face.right - 14, face.bottom - 26))
        line = character.before[len(games) % len(character.before)]
        draw_speech(canvas, FRect(box.x, face.bottom + 18, box.w, 76), _(line), from_above=True)
        canvas.text(_(character.name), (box.x, box.y + 306, box.w, 42), 30, GOLD, True)
        canvas.text(_(character.style), (box.x, box.y + 348, box.w, 66), 17, top=True)
        if games:
            words = _("Your wins: {wins} of {played}", wins=sum(each.won for each in games), played=len(games))
            canvas.text(words, (box.x, box.y + 422, box.w, 26), 15, MIST)
        begun = ladder_games.unfinished_against(self.app.profile, self.name, self.game, rival)
        words = _("Continue") if begun else _("Play {name}", name=_(character.name))
        play = partial(ladder_games.play_rival, self.nav, self.name, self.game, rival)
        press, why = play if ladder_games.has_rivals(self.game) else None, _("The rivals do not play this game.")
        ui.button("play-rival", (box.x, box.bottom - 60, box.w, 60), words, press, "play", True, why=why, size=22)

    def _draw_daily(self, ui: Ui, box: FRect) -> None:
        canvas, today = ui.canvas, self._today
        page = FRect(box.x, box.y + 2, 76, box.h - 4)
        draw_calendar(canvas, page, str(today.day))
        result = self.career.daily_results().get(today.isoformat())
        begun = ladder_games.unfinished_daily(self.app.profile, self.name, self.game, today)
        if result:
            state = outcome_text(result)
        elif self._tried_today:
            state = _("Your first try is unfinished.")
        else:
            state = _("The same for everyone. Only your first try counts.")
        line = FRect(page.right + 16, box.y - 2, box.w - page.w - 196, 30)
        canvas.text(_("Daily deal"), line, 20, GOLD, True, LEFT)
        colour, days = GREEN if result and result.won else PAPER, self.career.days_in_a_row(today)
        canvas.text(state, (line.x, line.bottom, line.w, 42), 16, colour, bool(result), LEFT, top=True)
        if days > 1:
            canvas.text(_n("{n} day in a row", "{n} days in a row", days), line.move(0, 68), 14, MIST, align=LEFT)
        words = _("Continue") if begun else _("Try again") if self._tried_today else _("Play")
        tip = _("Only your first try counts.") if self._tried_today and not begun else ""
        play = partial(ladder_games.play_daily, self.nav, self.name, self.game, today)
        ui.button("daily", (box.right - 170, box.centery - 26, 170, 52), words, play, "calendar", tip=tip, size=17)

    def _draw_history(self, ui: Ui, side: FRect, main: FRect) -> None:
        draw_standing(ui.canvas, side, self.career)
        draw_rating_chart(ui.canvas, FRect(side.x, side.y + 170, side.w, side.h - 170), self.career)
        outcomes = self.career.outcomes
        if not outcomes:
            ui.canvas.sprite(f"bots/{self.career.next_rival}", around((main.centerx, main.centery - 70), 140))
            words = _("Your games will be listed here, with whom you played.")
            ui.canvas.text(words, around((main.centerx, main.centery + 50), 560, 70), 20, MIST)
        for index, box in self._pager.rows(ui, "history", main, len(outcomes), 78):
            outcome = outcomes[-1 - index]
            draw_outcome(ui.canvas, box, outcome)
            if outcome.past_game is not None:
                place, review = (
                    around((box.right - 35, box.centery), 48),
                    partial(self._review, outcome.past_game, outcome),
                )
                ui.button(f"review:{index}", place, "", review, "graph", tip=_("Review the game"))

    def _review(self, past_game: int, outcome: Outcome) -> None:
        try:
            record = self.app.profile.archive.record(past_game)
            self.nav.show_review(SeekableRecord(record, outcome.notes.bots), outcome.seat)
        except (ArchiveError, InvalidRecord, InvalidSetup, IllegalAction) as error:
            self.nav.open(Message(self.nav, cause_of(error)))

    def _choose(self, game: str) -> None:
        self.game, self._chosen, self._pager.first = game, None, 0
        self._load()

    def _next_person(self) -> None:
        self.name = self._names[(self._names.index(self.name) + 1) % len(self._names)]
        self._choose(self.game)

    def _load(self) -> None:
        profile = self.app.profile
        self._changes, self._today, self._problem = profile.archive.changes, date.today(), None
        try:
            last = self.game or profile.careers.last_game(self.name)
            self.game = last if last and last in DESCRIPTORS else next(iter(DESCRIPTORS))
            self._names = sorted({self.name, profile.name, *profile.people, *profile.careers.names()}, key=alphabetical)
            self.career = profile.careers.career(self.name, self.game, with_older=True)
            self._tried_today = profile.careers.has_tried(self.name, self.game, self._today.isoformat())
        except ArchiveError as error:
            self._problem = error
