"""pygame-gui's buttons and text fields, scaled with the window and declared anew with each frame."""

import json
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any

import pygame
from pygame import Rect, Surface
from pygame_gui import UIManager
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UITextEntryLine

from tablee_assets import ROOT
from tablee_client.stage import shapes
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.field import Field
from tablee_client.stage.palette import INK
from tablee_client.stage.surface_cache import CACHE
from tablee_client.stage.text import clean
from tablee_client.stage.text_field_font import EntryFont

_SCALED = ("shape_corner_radius", "border_width", "shadow_width", "padding", "size")
# A button of each look is drawn at this size, and stretched between its corners.
_MODEL, _CORNER = (32, 48), 13
_LOOKS = list(product(("plain", "primary"), ("normal", "hovered", "selected", "disabled")))


class Widgets:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        theme = json.loads((ROOT / "theme.json").read_bytes(), object_hook=self._scale)
        self._manager = UIManager(canvas.surface.size, theme, enable_live_theme_updates=False)
        # Four megabytes that only the manager's `update` would use, which is never called.
        self._manager.ui_theme.shape_cache.cache_surfaces.clear()
        self._entries: dict[Field, UITextEntryLine] = {}
        self._drawn: set[Field] = set()
        self._models: dict[tuple[str, str], Surface] = {}

    def button(self, box: Rect, style: str, state: str) -> None:
        def stretched() -> Surface:
            return shapes.stretch(self._model(style, state), box.size, round(_CORNER * self._canvas.scale))

        self._canvas.widget(CACHE.get(("button", style, state, self._canvas.scale, box.size), stretched), box)

    def warm(self) -> Iterator[None]:
        """One look at each step: pygame-gui takes milliseconds over a button."""
        for look in _LOOKS:
            self._model(*look)
            yield

    def entry(self, field: Field, box: Rect, typing: bool) -> None:
        entry = self._entries.get(field)
        if entry and entry.rect != box:
            self._entries.pop(field).kill()
        if field not in self._entries:
            self._entries[field] = self._entry(field, box)
        entry = self._entries[field]
        _follow(entry, field)
        if typing:
            _focus(entry, field)
        elif entry.is_focused:
            entry.unfocus()
        self._drawn.add(field)
        entry.update(0)
        if entry.image:
            self._canvas.widget(entry.image.copy(), box)

    def caret(self, field: Field) -> float:
        """How far from the field's left edge it is, in design units."""
        entry = self._entries[field]
        before = "•" * entry.edit_position if field.hidden else field.text[: entry.edit_position]
        width = entry.font.size(before)[0] if entry.font else 0
        return (entry.padding[0] + width) / self._canvas.scale

    def type_into(self, field: Field, event: pygame.Event) -> None:
        """Raises pygame.error on copying or pasting, while another program holds the clipboard."""
        entry = self._entries.get(field)
        if entry is None:
            return
        if event.type == pygame.KEYDOWN and _pastes(event):
            # The widget's own paste would let in what no font can be given.
            event = pygame.Event(pygame.TEXTINPUT, text=pygame.scrap.get_text().strip())
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(pygame.TEXTINPUT, text=clean(event.text, field.most))
        if hasattr(event, "pos"):
            # A drag selects up to here. The manager would ask the system, but it is never updated.
            self._manager.mouse_position = event.pos
        _follow(entry, field)
        _focus(entry, field)
        entry.process_event(event)
        # Its picture takes two updates to follow, and the frame makes only one before it is drawn.
        entry.update(0)
        field.text = entry.get_text()

    def end_frame(self, seconds: float) -> None:
        for entry in self._entries.values():
            entry.update(seconds)
        for field in self._entries.keys() - self._drawn:
            self._entries.pop(field).kill()
        self._drawn.clear()

    def _entry(self, field: Field, box: Rect) -> UITextEntryLine:
        entry = UITextEntryLine(box, self._manager)
        if entry.font:
            entry.font = entry.hidden_font = EntryFont(entry.font.get_point_size(), INK)
        entry.hidden_text_char = "•"
        entry.text_colour = entry.selected_text_colour = pygame.Color("white")
        entry.set_text_length_limit(field.most)
        entry.set_text_hidden(field.hidden)
        return entry

    def _model(self, style: str, state: str) -> Surface:
        if (style, state) not in self._models:
            self._models[style, state] = self._button(self._canvas.pixels(((0, 0), _MODEL)).size, style, state)
        return self._models[style, state]

    def _button(self, size: tuple[int, int], style: str, state: str) -> Surface:
        button = UIButton(Rect((0, 0), size), "", self._manager, object_id=ObjectID(None, f"@{style}"))
        changes: dict[str, Callable[[], None]] = {
            "hovered": button.on_hovered,
            "selected": button.select,
            "disabled": button.disable,
        }
        if state in changes:
            changes[state]()
        button.update(0)
        image = button.image.copy() if button.image else Surface(size, pygame.SRCALPHA)
        button.kill()
        return image

    def _scale(self, block: dict[str, Any]) -> dict[str, Any]:
        for name in block.keys() & _SCALED:
            lengths = (round(int(length) * self._canvas.scale) for length in block[name].split(","))
            block[name] = ",".join(map(str, lengths))
        return block


def _follow(entry: UITextEntryLine, field: Field) -> None:
    """The field's owner may have changed its text, as when a line of chat is sent."""
    if entry.get_text() != field.text:
        entry.set_text(clean(field.text, field.most))
        field.text = entry.get_text()


def _focus(entry: UITextEntryLine, field: Field) -> None:
    if not entry.is_focused:
        # pygame-gui would come back to the start of the text.
        entry.edit_position, entry.cursor_has_moved_recently = len(entry.get_text()), True
        entry.focus()
    if field.select_all:
        entry.select_range, field.select_all = [0, len(entry.get_text())], False


def _pastes(event: pygame.Event) -> bool:
    mod = getattr(event, "mod", 0)
    # AltGr arrives as Ctrl and Alt together.
    command = mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not mod & pygame.KMOD_ALT
    return bool((event.key == pygame.K_v and command) or (event.key == pygame.K_INSERT and mod & pygame.KMOD_SHIFT))
