"""Editing a Project."""

from functools import partial
from typing import get_args

import msgspec
from msgspec.structs import replace
from pygame import FRect

from tablee.games.mu.cards import ProjectSlot, Verb
from tablee.games.mu.json_types import ProjectJson
from tablee.packs import limits
from tablee.packs.mu_cards import VERBS_WITH_AMOUNT, project_of
from tablee.packs.mu_sheets import ProjectRow
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.layout import socket
from tablee_client.language import N_, _
from tablee_client.screens.workshop.mu_form import Change, Form, draw_counter, draw_icons, next_symbol, symbol_digits
from tablee_client.screens.workshop.mu_gallery import GalleryItem
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.ui import Ui

_SLOTS: tuple[ProjectSlot, ...] = get_args(ProjectSlot)
_EFFECTS: dict[Verb | None, tuple[str, str]] = {
    None: ("common/close", N_("No effect")),
    "victory": ("mu/victory", N_("A Victory token")),
    "token": ("mu/socket-any", N_("A token")),
    "rally": ("mu/token-force", N_("Force in the next Clash")),
    "mend": ("mu/mend", N_("Remove a Damage marker")),
    "repair": ("mu/repair", N_("Repair a damaged slot")),
    "food": ("mu/token-food", N_("Food at the end")),
    "score": ("mu/points", N_("Points for each of something")),
}


class ProjectForm(Form[ProjectRow]):
    def blank(self, rows: list[ProjectRow]) -> ProjectRow:
        return ProjectRow()

    def item(self, row: ProjectRow) -> GalleryItem:
        card: ProjectJson = msgspec.json.decode(msgspec.json.encode(project_of(row, "")))
        notes = [_("Starting")] * row.starting + [f"×{row.count}"] * (row.count != 1)
        return GalleryItem(pictures.project(card), texts.project_tip(card) if row.slots else "", " ".join(notes))

    def draw(self, ui: Ui, box: FRect, row: ProjectRow, change: Change[ProjectRow]) -> None:
        def put(field: str, value: object) -> None:
            change(replace(row, **{field: value}), field)

        card, slots = FRect(box.x, box.y + 4, 300, 200), row.slots
        ui.canvas.shadow(card, 16)
        ui.canvas.show(self.item(row).picture, card)
        for index, slot in enumerate(slots):
            after = _SLOTS[(_SLOTS.index(slot) + 1) % len(_SLOTS)]
            press, place = (
                partial(put, "slots", (*slots[:index], after, *slots[index + 1 :])),
                socket(card, index, len(slots)),
            )
            if ui.spot(Spot(f"slot:{index}", place, press, _("Press to change this slot"))):
                ui.canvas.glow(place, place.w / 2)

        def resize(count: int) -> None:
            put("slots", (*slots, slots[-1] if slots else "any")[:count])

        line = FRect(card.right + 20, box.y + 4, box.right - card.right - 20, 44)
        draw_counter(ui, "slots", line, _("Slots"), len(slots), range(1, limits.SLOTS + 1), resize)
        for number, (field, words, allowed) in enumerate(
            (("points", _("Points"), range(limits.POINTS + 1)), ("count", _("Copies"), range(1, limits.PROJECTS + 1))),
            1,
        ):
            draw_counter(ui, field, line.move(0, 52 * number), words, getattr(row, field), allowed, partial(put, field))
        switch, tip = partial(put, "starting", not row.starting), _("Every player starts with it")
        ui.button("starting", line.move(0, 156), _("Starting"), switch, "flag", chosen=row.starting, tip=tip, size=16)
        line = FRect(box.x, card.bottom + 16, box.w, 50)
        ui.canvas.text(_("Effect"), (*line.topleft, 90, line.h), 17, align=LEFT)
        effects = {verb: (sprite, _(tip)) for verb, (sprite, tip) in _EFFECTS.items()}
        place = FRect(line.x + 96, line.y, line.w - 96, line.h)
        draw_icons(ui, "verb", place, effects, row.verb, lambda verb: change(_with_verb(row, verb), None))
        left, right = FRect(box.x, line.bottom + 12, 300, 44), FRect(box.x + 320, line.bottom + 12, box.w - 320, 44)
        if row.when in ("now", "anytime"):
            timings = [(when, _(words)) for when, words in texts.WHEN.items() if when != "end"]
            ui.choice("when", left, timings, row.when, partial(put, "when"))
        if row.per:
            things = [*texts.PER]
            press = partial(put, "per", things[(things.index(row.per) + 1) % len(things)])
            ui.button("per", left, _(texts.PER[row.per]), press, "next", tip=_("What it counts"), size=16)
        if row.symbol:
            ui.button(
                "symbol", right, texts.symbol(row.symbol), partial(put, "symbol", next_symbol(row.symbol)), "next"
            )
        if row.verb in VERBS_WITH_AMOUNT:
            draw_counter(
                ui, "amount", right, _("How many"), row.amount, range(1, limits.POINTS + 1), partial(put, "amount")
            )

    def prompt(self, row: ProjectRow) -> str:
        return _("Add a slot: {symbols} · 4 any", symbols=symbol_digits())

    def with_digit(self, row: ProjectRow, digit: int) -> ProjectRow | None:
        fits = 1 <= digit <= len(_SLOTS) and len(row.slots) < limits.SLOTS
        return replace(row, slots=(*row.slots, _SLOTS[digit - 1])) if fits else None

    def stepped_back(self, row: ProjectRow) -> ProjectRow:
        return replace(row, slots=row.slots[:-1])


def _with_verb(row: ProjectRow, verb: Verb | None) -> ProjectRow:
    """With all that the effect needs, so that it is always a whole one."""
    when = (
        None if verb is None else "end" if verb in ("food", "score") else "anytime" if row.when == "anytime" else "now"
    )
    return replace(
        row,
        verb=verb,
        when=when,
        amount=max(1, row.amount) if verb in VERBS_WITH_AMOUNT else 0,
        symbol=(row.symbol or "force") if verb == "token" else None,
        per=(row.per or "military") if verb == "score" else None,
    )
