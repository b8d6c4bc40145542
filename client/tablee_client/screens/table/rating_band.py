"""The part of the results that tells each person here of their rating, and gives a rival the last word."""

from contextlib import suppress

from pygame import FRect

from tablee.bots.rivals import RIVALS, Rival
from tablee.protocol.server_messages import GameResult
from tablee_client.components.outcome_texts import outcome_text
from tablee_client.components.rival_drawing import draw_bot_label, draw_calendar, draw_change, draw_speech
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.palette import GOLD, MIST, NIGHT, PAPER
from tablee_client.storage.career import Career, Outcome
from tablee_client.storage.game_notes import GameNotes, not_rated
from tablee_client.storage.past_games import ArchiveError
from tablee_client.table.common_drawing import emblem
from tablee_client.table.rival_characters import CHARACTERS

# A larger table leaves no space for a portrait.
_MOST_SEATS = 4


class RatingBand:
    def __init__(self, remote: RemoteTable, notes: GameNotes, result: GameResult) -> None:
        self._remote, self._notes, self._result = remote, notes, result
        self._profile = remote.channel.profile
        self._changes = -1
        self.outcomes: dict[int, Outcome] = {}
        self.career = Career()
        people = [seat for seat, bot in enumerate(notes.bots) if not bot]
        on_ladder = (notes.rival or notes.daily) and len(people) == 1 and len(notes.bots) <= _MOST_SEATS
        # Whose game of the ladder this is, if it is one.
        self.climber = remote.info["seats"][people[0]] if on_ladder else None
        self.height = 106 if self.climber else 48
        self.update()

    @property
    def won(self) -> bool:
        return any(outcome.won for outcome in self.outcomes.values())

    @property
    def rival_to_play(self) -> Rival:
        """After a loss to a rival, it is the same one again."""
        return self._notes.rival if self._notes.rival and not self.won else self.career.next_rival

    def update(self) -> None:
        """The outcomes are stored when the record has come. If that fails, its downloader says so."""
        if self._changes != self._profile.archive.changes:
            self._changes, careers = self._profile.archive.changes, self._profile.careers
            with suppress(ArchiveError):
                self.outcomes = careers.at_table(self._remote.channel.server, self._remote.id)
                self.career = careers.career(self.climber, self._remote.info["game"]) if self.climber else Career()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, NIGHT, 12)
        if self.climber:
            left = FRect(box.x + 10, box.y + 6, box.w - 390, box.h - 12)
            if rival := self._notes.rival:
                self._draw_rival(canvas, left, rival)
            else:
                self._draw_daily(canvas, left)
            self._draw_rating(canvas, FRect(box.right - 350, box.y, 340, box.h))
        elif self._notes.marks:
            canvas.text(not_rated(self._notes.marks), box, 16, MIST)
        elif self.outcomes:
            self._draw_everyone(canvas, box)

    def _draw_rival(self, canvas: Canvas, box: FRect, rival: Rival) -> None:
        face, character = FRect(*box.topleft, box.h, box.h), CHARACTERS[rival]
        canvas.sprite(f"bots/{rival}", face)
        draw_bot_label(canvas, (face.centerx, face.bottom - 8))
        rival_won = any(self._notes.bots[seat] == rival for seat in self._result["winners"])
        lines = character.on_winning if rival_won and not self.won else character.on_losing
        words = _(lines[sum(self._result["scores"]) % len(lines)])
        width = min(box.w - face.w - 20, canvas.measure(words, 19).x + 48)
        draw_speech(canvas, FRect(face.right + 20, box.y + 12, width, box.h - 24), words, size=19)

    def _draw_daily(self, canvas: Canvas, box: FRect) -> None:
        page = FRect(box.x + 6, box.y + 4, 68, box.h - 8)
        draw_calendar(canvas, page, self._notes.daily[-2:].lstrip("0"))
        line = FRect(page.right + 18, box.y + 8, box.w - page.w - 24, 34)
        canvas.text(_("Daily deal"), line, 22, GOLD, True, LEFT)
        if first := self.career.daily_results().get(self._notes.daily):
            words = _("Your first try: {result}. There is a new deal tomorrow.", result=outcome_text(first))
            canvas.text(words, line.move(0, 34), 17, align=LEFT)

    def _draw_rating(self, canvas: Canvas, box: FRect) -> None:
        outcome = next(iter(self.outcomes.values()), None)
        if self._notes.marks:
            canvas.text(not_rated(self._notes.marks), box.inflate(-20, -8), 17, MIST)
        elif outcome and outcome.after:
            canvas.text(_("Your rating"), (box.x, box.y + 8, 210, 22), 15, MIST, align=LEFT)
            number = canvas.text(str(outcome.after.points), (box.x, box.y + 28, 130, 58), 42, GOLD, True, LEFT)
            draw_change(canvas, (number.right + 42, number.centery + 2), outcome.change, 19)
            if outcome.won and self._notes.rival and RIVALS[-1] in self.career.beaten:
                canvas.sprite("common/laurel", around((box.right - 56, box.centery), 84))
                canvas.sprite("common/crown", around((box.right - 56, box.centery), 36), GOLD)
            elif outcome.won:
                canvas.sprite(f"bots/{self.rival_to_play}", around((box.right - 56, box.centery - 9), 66))
                canvas.text(_("Next rival"), (box.right - 116, box.bottom - 24, 120, 20), 14, MIST)

    def _draw_everyone(self, canvas: Canvas, box: FRect) -> None:
        width = min(300, box.w / len(self.outcomes))
        for (seat, outcome), place in zip(
            sorted(self.outcomes.items()), row(box.center, len(self.outcomes), width, box.h, 0), strict=True
        ):
            if outcome.after:
                words = _("Rating {n}", n=outcome.after.points)
                across = min(width - 90, canvas.measure(words, 16, True).x)
                left = place.centerx - (across + 86) / 2
                emblem(canvas, seat, (left, place.centery - 12, 24, 24))
                canvas.text(words, (left + 30, place.y, across, place.h), 16, PAPER, True, LEFT)
                draw_change(canvas, (left + across + 62, place.centery), outcome.change, 14)
