"""A replay's controls: its buttons and seek bar, and the choice of whose view is shown."""

from functools import partial

import pygame
from pygame import FRect

from tablee_client.components.progress_bar import draw_progress
from tablee_client.language import _
from tablee_client.screens.replay.record_playback import RecordPlayback
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, RIGHT
from tablee_client.stage.easing import clamp
from tablee_client.stage.focus import Focus, Spot
from tablee_client.stage.palette import DUSK, GOLD, MIST, NIGHT, PAPER, PINK, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import emblem

_SEEK = "seek"
# How many leaps cross a whole game.
_JUMPS = 20
_EVERYTHING = 132


class ReplayControls:
    """It lies where a table has its prompt."""

    def __init__(self, player: RecordPlayback) -> None:
        self._player = player
        self._track = FRect()

    def take_key(self, event: pygame.Event, focus: Focus) -> bool:
        player, key = self._player, event.key
        on_bar = focus.key == _SEEK and not focus.by_mouse
        if key == pygame.K_SPACE:
            player.toggle()
        elif key in (pygame.K_HOME, pygame.K_END):
            self._go(0 if key == pygame.K_HOME else player.seekable.last)
        elif key == pygame.K_PAGEUP or (key == pygame.K_LEFT and on_bar and player.step):
            self._jump(-1)
        elif key == pygame.K_PAGEDOWN or (key == pygame.K_RIGHT and on_bar):
            self._jump(1)
        elif key in (pygame.K_COMMA, pygame.K_BACKSPACE):
            player.step_back()
        elif key in (pygame.K_PERIOD, pygame.K_SEMICOLON):
            # On AZERTY, the semicolon is the key beside the comma.
            player.step_on()
        else:
            return False
        return True

    def scroll(self, by: int) -> None:
        self._go(self._player.step + by)

    def follow(self, focus: Focus) -> None:
        if focus.dragged == _SEEK:
            self._point(focus)

    def draw(self, ui: Ui, hint: str) -> None:
        canvas, player = ui.canvas, self._player
        step, last, bounds = player.step, player.seekable.last, player.areas.prompt
        box = ui.keep_clear = around(bounds.center, min(bounds.w, 980), 44).clamp(canvas.box.inflate(0, -4))
        ui.cover(box)
        canvas.shadow(box, 12, 3)
        canvas.panel(box, NIGHT, 12, SLATE, 1)
        plays = player.playing
        buttons: tuple[tuple[str, str, str, Press], ...] = (
            ("first", "rewind", _("To the start (Home)"), partial(self._go, 0)),
            ("previous", "back", _("One move back (,)"), player.step_back),
            ("toggle", "pause" if plays else "play", _("Play or pause (Space)"), player.toggle),
            ("next", "next", _("One move on (.)"), player.step_on),
            ("last", "skip", _("To the end (End)"), partial(self._go, last)),
        )
        for number, (key, icon, tip, press) in enumerate(buttons):
            main = key == "toggle" and player.seekable.result is not None
            ui.button(key, (box.x + 4 + 46 * number, box.y + 3, 44, 38), "", press, icon, main, tip=tip)
        words = FRect(box.x + 246, box.y + 3, box.w - 260, 22)
        count = canvas.text(f"{step} / {last}", words, 14, GOLD, True, RIGHT)
        caption = (*words.topleft, words.w - count.w - 12, words.h)
        canvas.text(hint or self._caption(), caption, 15, PINK if hint else PAPER, bool(hint), LEFT, may_cut=True)
        track = self._track = FRect(words.x, box.bottom - 15, words.w, 6)
        reach = FRect(words.x - 8, box.y + 3, words.w + 16, 38)
        press, tip = partial(self._point, ui.focus), _("Drag to seek, or use Left and Right")
        pointed = ui.spot(Spot(_SEEK, reach, press, tip, grab=press, drop=True, sound="click"))
        done = track.w * step / max(1, last)
        draw_progress(canvas, track, step / max(1, last))
        canvas.disc((track.x + done, track.centery), 17 if pointed else 13, PAPER, GOLD)

    def _caption(self) -> str:
        player = self._player
        controller, ended = player.controller, player.seekable.record.ended
        if controller.timeline.busy:
            return controller.playback.caption
        if player.at_end and player.seekable.result is None:
            return _("The record stops here. “Play from here” goes on with it.")
        if player.at_end and ended:
            return _("{name} resigns.", name=controller.scene.names[ended.seat])
        lines = controller.playback.log
        return lines[-1].text if lines else ""

    def _go(self, step: int) -> None:
        self._player.playing = False
        self._player.seek(step)

    def _jump(self, way: int) -> None:
        self._player.seek(self._player.step + way * max(1, self._player.seekable.last // _JUMPS))

    def _point(self, focus: Focus) -> None:
        player = self._player
        step = round(clamp((focus.pointer.x - self._track.x) / self._track.w) * player.seekable.last)
        if not focus.by_mouse:
            player.toggle()
        elif step != player.step:
            player.seek(step)


def draw_seats(ui: Ui, player: RecordPlayback, bounds: FRect) -> None:
    canvas, scene = ui.canvas, player.controller.scene
    width = min(200, (bounds.w - _EVERYTHING) / len(scene.names) - 6)
    places = row((bounds.centerx - (_EVERYTHING + 6) / 2 + 3, bounds.centery), len(scene.names), width, 44, 6)
    for seat, (name, box) in enumerate(zip(scene.names, places, strict=True)):
        chosen, tip = seat == player.seat, _("See the game as {name} saw it", name=name)
        pointed = ui.spot(Spot(f"view:{seat}", box, partial(player.show, seat), tip, sound="click"))
        canvas.panel(box, SLATE if chosen or pointed else DUSK, 12, seat_colour(seat) if chosen else None)
        emblem(canvas, seat, (box.x + 6, box.y + 6, 32, 32))
        canvas.text(name, (box.x + 43, box.y + 3, box.w - 47, 20), 15, PAPER, True, LEFT, may_cut=True)
        score = str(scene.view["players"][seat]["score"])
        canvas.text(score, (box.x + 43, box.y + 22, box.w - 70, 20), 16, GOLD, True, LEFT, may_cut=True)
        if chosen:
            canvas.sprite("common/eye", (box.right - 27, box.y + 22, 20, 20), MIST)
    ui.button(
        "view:all",
        (places[-1].right + 6, bounds.y + 5, _EVERYTHING - 6, 42),
        _("Everything"),
        partial(player.show, None),
        "eye",
        chosen=player.seat is None,
        tip=_("Show every secret"),
        size=15,
    )
