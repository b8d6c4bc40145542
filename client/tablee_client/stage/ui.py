"""One frame's controls: whatever is drawn through here can be pointed at, pressed and explained."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from pygame import FRect, Rect, Surface
from pygame.typing import RectLike

from tablee_client.stage import overlays
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.easing import clamp
from tablee_client.stage.field import Field
from tablee_client.stage.focus import Focus, Spot
from tablee_client.stage.gamepads import Pads
from tablee_client.stage.key_labels import Device, KeyLabel
from tablee_client.stage.palette import MIST, NIGHT, PAPER
from tablee_client.stage.sound import Sound
from tablee_client.stage.widgets import Widgets

T = TypeVar("T")
Press = Callable[[], object] | None

_FIELD_EDGE = "#c9b88f"
_MARGIN_LETTERS = 10
_TIP_DELAY, _TIP_SECONDS = 0.45, 1.5
_NOTICE_SECONDS = 3.5
_ANNOUNCEMENT_SECONDS = 8


class Ui:
    def __init__(self, surface: Surface) -> None:
        self.focus = Focus()
        self.sound = Sound()
        self.pads = Pads()
        # Whether the focus was last moved by a gamepad.
        self.by_pad = False
        # The field for which the on-screen keyboard is wanted, and what its Done does.
        self.keyboard_request: tuple[Field, Press] | None = None
        # Set by a screen on which the buttons mean something else than moving the focus.
        self.focus_hidden = False
        # The field that takes the keys, and what Enter does there.
        self.typing: Field | None = None
        self.submit: Press = None
        # Where that field is drawn, in pixels, and what an input method is composing for it.
        self.typing_box = Rect()
        self.composing = ""
        self.notice = ""
        # The organiser's words, over whatever screen. They take no press.
        self.announcement = ""
        self._announcement_age = 0.0
        # For this many seconds more, no press counts: the screen has just changed by itself.
        self.ignoring_presses = 0.0
        # What no tip may hide.
        self.keep_clear = FRect()
        self._notice_age, self._notice_icon = 0.0, ""
        self._pointed: tuple[str | None, float] = (None, 0.0)
        self._spots: dict[str, Spot] = {}
        self._fields: list[Field] = []
        self._guard: Callable[[Spot], Spot] | None = None
        self.resize(surface)

    def resize(self, surface: Surface) -> None:
        self.canvas = Canvas(surface)
        self.widgets = Widgets(self.canvas)

    @property
    def busy(self) -> bool:
        return bool(self.notice or self.announcement or self.typing) or self._pointed[1] < _TIP_DELAY + 0.3

    def device(self, pad: int | None = None) -> Device:
        """That pad, or else the device in use."""
        return Device(pad is not None or self.by_pad, self.pads.has_shapes(pad))

    @contextmanager
    def guarded(self, guard: Callable[[Spot], Spot]) -> Iterator[None]:
        """Pass each spot that is declared meanwhile through the guard."""
        self._guard = guard
        try:
            yield
        finally:
            self._guard = None

    def spot(self, spot: Spot) -> bool:
        """Declare a spot. True if the focus is on it."""
        self._spots[spot.key] = self._guard(spot) if self._guard else spot
        return self.focus.key == spot.key

    def explain(self, key: str, box: RectLike, tip: str) -> bool:
        return self.spot(Spot(key, FRect(box), tip=tip))

    @contextmanager
    def recording(self) -> Iterator[dict[str, Spot]]:
        """Collect spots instead of declaring them."""
        before, self._spots, self._guard = (self._spots, self._guard), {}, None
        try:
            yield self._spots
        finally:
            self._spots, self._guard = before

    def repeat(self, spots: dict[str, Spot]) -> None:
        self._spots |= {key: self._guard(spot) for key, spot in spots.items()} if self._guard else spots

    def declared(self) -> set[str]:
        return set(self._spots)

    def place_of(self, key: str) -> FRect | None:
        return self._spots[key].box if key in self._spots else None

    def cover(self, box: RectLike | None = None) -> None:
        """Put what has been declared so far, or the part of it in a box, out of reach."""
        if box is None:
            self._spots, self._fields, self.keep_clear, self.focus_hidden = {}, [], FRect(), False
        else:
            self._spots = {key: spot for key, spot in self._spots.items() if not spot.box.colliderect(box)}

    def tell(self, notice: str, icon: str = "warning") -> None:
        self.notice, self._notice_age, self._notice_icon = notice, 0.0, icon

    def announce(self, words: str) -> None:
        self.announcement, self._announcement_age = words, 0.0

    def button(
        self,
        key: str,
        box: RectLike,
        label: str,
        press: Press,
        icon: str | None = None,
        primary: bool = False,
        chosen: bool = False,
        tip: str = "",
        why: str = "",
        size: float = 18,
        may_cut: bool = False,
        key_label: KeyLabel | None = None,
        rank: int | None = None,
    ) -> None:
        """Without a `press` it is greyed, and says `why`."""
        canvas, box = self.canvas, FRect(box)
        rank = 3 * primary if rank is None else rank
        pointed = (
            self.spot(Spot(key, box, press, tip, why, rank=rank, sound="click", key_label=key_label))
            and not self.focus_hidden
        )
        state = "selected" if chosen else "disabled" if not press else "hovered" if pointed else "normal"
        self.widgets.button(canvas.pixels(box), "primary" if primary else "plain", state)
        colour = NIGHT if chosen or (primary and press) else PAPER if press else MIST
        words = box.inflate(-16, -4)
        if icon:
            side = min(box.h * 0.52, 30)
            width = min(canvas.measure(label, size, True).x, words.w - side - 8) if label else -8
            mark = FRect(box.centerx - (width + side + 8) / 2, box.centery - side / 2, side, side)
            canvas.sprite(icon if "/" in icon else f"common/{icon}", mark, colour)
            words = FRect(mark.right + 8, words.y, width, words.h)
        if label:
            canvas.text(label, words, size, colour, True, may_cut=may_cut)

    def choice(
        self,
        key: str,
        box: RectLike,
        options: Sequence[tuple[T, str]],
        value: T,
        change: Callable[[T], object],
        even: bool = True,
    ) -> None:
        """A row of buttons, one of which is chosen. Unless they are `even`, longer labels get wider buttons."""
        box = FRect(box)
        shares = [1 if even else len(label) + _MARGIN_LETTERS for _option, label in options]
        unit = (box.w + 6) / sum(shares)
        for number, (option, label) in enumerate(options):
            cell = (box.x + unit * sum(shares[:number]), box.y, unit * shares[number] - 6, box.h)

            def press(option: T = option) -> None:
                change(option)

            self.button(f"{key}:{option}", cell, label, press, chosen=option == value, size=16)

    def entry(self, key: str, box: RectLike, field: Field, hint: str = "", submit: Press = None) -> None:
        def start_typing() -> None:
            self.typing, self.submit = field, submit

        def ask_for_keyboard() -> None:
            self.keyboard_request = field, submit

        box = FRect(box)
        self._fields.append(field)
        if self.typing is field:
            self.submit = submit
        self.spot(Spot(key, box, start_typing, sound="click"))
        self.canvas.panel(box, PAPER, 9, _FIELD_EDGE, 1)
        # It ends before the keyboard's button, which would hide what is being typed.
        line = FRect(box.x + 6, box.y + 2, box.w - 50, box.h - 4)
        self.widgets.entry(field, self.canvas.pixels(line), self.typing is field)
        if self.typing is field:
            self.typing_box = self.canvas.pixels(line)
        if self.typing is field and self.composing:
            overlays.draw_composition(self.canvas, self.composing, line, self.widgets.caret(field))
        elif not field.text:
            self.canvas.text(hint, box.inflate(-28, -6), 16, "#8a8072", align=LEFT)
        if self.typing is field and self.by_pad:
            ask_for_keyboard()
        elif self.typing is field and self.focus.by_mouse:
            place = around((box.right - 24, box.centery), 38, box.h - 10)
            self.button(f"keyboard:{key}", place, "", ask_for_keyboard, "keyboard")

    def end_frame(self, seconds: float) -> None:
        focus = self.focus
        focus.set_spots(self._spots)
        if self.typing not in self._fields:
            self.typing = None
        if not self.typing:
            self.composing = ""
        self._spots, self._fields = {}, []
        self.widgets.end_frame(seconds)
        self._pointed = (focus.key, self._pointed[1] + seconds if focus.key == self._pointed[0] else 0.0)
        if not focus.by_mouse:
            focused = None if self.focus_hidden else focus.spot
            overlays.draw_focus(self.canvas, self.device(), focus.spots.values(), focused, not self.typing)
        if focus.spot and focus.spot.tip and not focus.dragged and not self.focus_hidden:
            # The focus of keys and pads always rests on something, so their tip goes once it has been read.
            age, lasts = self._pointed[1] - _TIP_DELAY, _TIP_SECONDS + len(focus.spot.tip) / 20
            alpha = clamp((age if focus.by_mouse else min(age, lasts - age)) / 0.15)
            overlays.draw_tip(self.canvas, focus.spot, self.keep_clear, alpha)
        self._announcement_age += seconds
        if self._announcement_age > _ANNOUNCEMENT_SECONDS + len(self.announcement) / 15:
            self.announcement = ""
        if self.announcement:
            overlays.draw_announcement(self.canvas, self.announcement, clamp(self._announcement_age / 0.2 + 0.3))
        self._notice_age += seconds
        if self._notice_age > _NOTICE_SECONDS + len(self.notice) / 30:
            self.notice = ""
        if self.notice:
            overlays.draw_notice(self.canvas, self.notice, self._notice_icon, clamp(self._notice_age / 0.12 + 0.3))
