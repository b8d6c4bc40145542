"""Test with bots: a pack's balance."""

from functools import partial

from pygame import FRect

from tablee.engine.json_types import Options
from tablee.lab.balance_report import Finding, measure
from tablee.lab.bot_match import Match
from tablee.lab.win_rates import interval
from tablee.packs.pack import Pack
from tablee.system.background_job import BackgroundJob
from tablee_client.components.dialogs import spinner
from tablee_client.components.progress_bar import draw_progress
from tablee_client.language import _, _n
from tablee_client.screens.workshop.finding_texts import charts
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, RIGHT, Canvas
from tablee_client.stage.palette import DUSK, GOLD, GREEN, MIST, NIGHT, PAPER, ROSE, mix
from tablee_client.stage.ui import Ui

GAMES = (40, 200, 1000)
_LINE = 28


class TrialDialog(Screen):
    def __init__(self, nav: Navigator, pack: Pack, options: Options) -> None:
        super().__init__(nav)
        self.job: BackgroundJob[list[Finding]] | None = None
        self._pack = pack
        self._options = options
        self._served = pack.players()
        self._players = min(self._served, key=lambda count: abs(count - 4))
        self._games = GAMES[0]

    @property
    def busy(self) -> bool:
        return bool(self.job and self.job.running)

    def opened(self) -> None:
        self._start(self._players, self._games)

    def closed(self) -> None:
        if self.job:
            self.job.cancel()

    def draw(self, ui: Ui) -> None:
        canvas, job = ui.canvas, self.job
        bounds = self.dialog(ui, 1180, 680 if self._pack.game == "mu" else 440, _("Test with bots"))
        body = FRect(bounds.x, bounds.y, bounds.w, bounds.h - 64)
        if job and job.result:
            self._draw_findings(canvas, body, job.result)
        elif job and job.running:
            spinner(canvas, around((body.centerx, body.centery - 70), 70), self.age)
            words = _("Game {n} of {count}…", n=int(job.share * self._games) + 1, count=self._games)
            canvas.text(words, around(body.center, 600, 40), 22, GOLD, True)
            draw_progress(canvas, around((body.centerx, body.centery + 50), 520, 16), job.share)
        else:
            canvas.text(_("The test stopped before its end. Choose a number of games to try again."), body, 20, ROSE)
        foot = FRect(bounds.x, bounds.bottom - 46, bounds.w, 46)
        games = [(count, _n("{n} game", "{n} games", count)) for count in GAMES]
        ui.choice("games", (foot.x, foot.y, 400, 46), games, self._games, partial(self._start, self._players))
        if len(self._served) > 1:
            canvas.text(_("Players"), (foot.x + 410, foot.y, 110, 46), 16, MIST, align=RIGHT)
            counts = [(count, str(count)) for count in self._served]
            place = (foot.x + 532, foot.y, 58 * len(counts), 46)
            ui.choice("players", place, counts, self._players, lambda players: self._start(players, self._games))
        close = (foot.right - 200, foot.y, 200, 46)
        ui.button("close", close, _("Close"), self.back, primary=True, key_label=key_labels.BACK)

    def _draw_findings(self, canvas: Canvas, box: FRect, findings: list[Finding]) -> None:
        shown = charts(self._pack, findings)
        words, colour = verdict([each for chart in shown for _name, each in chart.rows])
        canvas.text(words, (box.x, box.y - 6, box.w, 28), 19, colour, True)
        note = _("The green band is the fair range. The line is the margin of error, which more games narrow.")
        canvas.text(note, (box.x, box.y + 22, box.w, 22), 15, MIST)
        columns = min(2, len(shown))
        width, tops = min(760, (box.w + 12) / columns - 12), [box.y + 54] * columns
        for chart in shown:
            column = tops.index(min(tops))
            left = box.centerx + (column - columns / 2) * (width + 12) + 6
            panel = FRect(left, tops[column], width, 44 + _LINE * len(chart.rows))
            tops[column] = panel.bottom + 10
            canvas.panel(panel, NIGHT, 12)
            canvas.text(chart.title, (panel.x + 16, panel.y + 6, panel.w - 32, 28), 17, GOLD, True, LEFT)
            for number, (name, finding) in enumerate(chart.rows):
                _draw_finding(
                    canvas, FRect(panel.x + 16, panel.y + 36 + _LINE * number, width - 32, _LINE), name, finding
                )

    def _start(self, players: int, games: int) -> None:
        self.closed()
        self._players, self._games = players, games
        match = Match(self._pack.game, ["normal"] * players, 1, 0, None, self._options, pack=self._pack)
        try:
            self.job = BackgroundJob(partial(measure, match, games))
        except OSError:
            self.job = None


def verdict(findings: list[Finding]) -> tuple[str, str]:
    """The words, and their colour."""
    if off := sum(not each.on_target for each in findings):
        return _n("{n} figure is out of balance.", "{n} figures are out of balance.", off), ROSE
    if any(not each.least <= each.share <= each.most for each in findings):
        return _("Some figures look uneven, but it takes more games to be sure."), GOLD
    return _("Nothing is clearly out of balance."), GREEN


def _draw_finding(canvas: Canvas, box: FRect, name: str, finding: Finding) -> None:
    colour = PAPER if finding.on_target else ROSE
    label = FRect(box.x, box.y, box.w * 0.44, box.h)
    canvas.text(name, label, 15, colour, not finding.on_target, LEFT, may_cut=True)
    canvas.text(_("{n}%", n=round(100 * finding.share)), box, 15, colour, True, RIGHT)
    track = FRect(label.right + 30, box.centery - 7, box.w - label.w - 92, 14)
    if not finding.on_target:
        canvas.sprite("common/warning", around((track.x - 16, box.centery), 18), ROSE)
    canvas.panel(track, DUSK, 4)
    least, most = max(0, finding.least), min(1, finding.most)
    if (least, most) != (0, 1):
        canvas.panel((track.x + track.w * least, track.y, track.w * (most - least), track.h), mix(DUSK, GREEN, 0.4), 4)
    canvas.line([(track.x + track.w * end, track.centery) for end in interval(finding.hits, finding.trials)], colour, 2)
    canvas.disc((track.x + track.w * finding.share, track.centery), 12, colour)
