"""The labelled buttons beside where actions happen, the card that confirms one, and the end of the turn."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from tablee.games.fondations.actions import Attack, EndTurn, PointAction, Recruit, Siege
from tablee_client.games.fondations import board_marks, texts
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.free_space import FreeSpace
from tablee_client.games.fondations.layout import Layout
from tablee_client.games.fondations.piece_layout import city_box, placed_troops
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.games.fondations.selection import Selection, button_key
from tablee_client.language import _, _n
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.key_labels import KeyLabel
from tablee_client.stage.palette import GOLD, NIGHT, PAPER, ROSE
from tablee_client.stage.ui import Press, Ui

_HEIGHT = 40
_TEXT = 17
_CARD_WIDTH = 290
_END_KEY, _BIRTHS_KEY = KeyLabel("E", ""), KeyLabel("B", "")


class ActionButtons:
    """Made anew for each frame."""

    def __init__(self, ui: Ui, scene: BaseScene, selection: Selection, board: BoardLayout, layout: Layout) -> None:
        self._ui = ui
        self._view = scene.view
        self._selection = selection
        self._board = board
        self._layout = layout
        self._buttons: list[Callable[[], None]] = []
        self._space = FreeSpace(layout.board, self._pieces_and_choices())

    def draw(self) -> None:
        selection, pending = self._selection, self._selection.pending
        if selection.legal.may_end:
            self._draw_end()
        if isinstance(pending, EndTurn):
            self._draw_card(pending, None)
        elif pending:
            board_marks.draw_losses(self._ui.canvas, self._board, self._view, selection.preview(pending))
            self._draw_card(pending, self._place_of(pending, with_corners=isinstance(pending, Siege)))
        elif not selection.piece:
            self._add_births()
            for action in selection.buttons():
                self._add_action(action)
            for draw_button in self._buttons:
                draw_button()

    def _draw_end(self) -> None:
        """It keeps its place while a card is open, so that a double click can neither confirm nor cancel."""
        selection, legal = self._selection, self._selection.legal
        press = None if selection.pending else partial(selection.propose, EndTurn())
        spent, why = not legal.steps and not legal.point_actions, _("Confirm, or cancel.")
        box = self._layout.button
        self._ui.button("end", box, _("End the turn"), press, None, spent, why=why, size=20, key_label=_END_KEY)

    def _add_births(self) -> None:
        selection, seat = self._selection, self._view["player"]
        if (births := selection.default_births) and not selection.muster_site:
            words = _n("Place the unit", "Place {n} units", len(births))
            tip = _("Each city bears its unit on a corner marked +1. To choose yourself, press a glowing corner.")
            press, city = selection.bear_by_default, self._site_box(births[0].site)
            self._add_button("births", words, f"unit-{seat}", city, press, tip, True, rank=3, key_label=_BIRTHS_KEY)
        for site in dict.fromkeys(muster.site for muster in selection.legal.musters):
            tip = _("Muster an army here, instead of all this turn’s births.")
            press = partial(selection.toggle_muster, site)
            words = _("Births instead") if selection.muster_site == site else _("Muster an army")
            self._add_button(f"muster:{site}", words, f"army-{seat}", self._site_box(site), press, tip)

    def _add_action(self, action: PointAction) -> None:
        selection, key = self._selection, button_key(action)
        pointed = self._ui.focus.key == key
        tip, press = selection.describe(action) if pointed else "", partial(selection.propose, action)
        words, place = texts.action_name(self._view, action), self._place_of(action)
        self._add_button(key, words, action.verb, place, press, tip, not isinstance(action, Recruit))
        if pointed:
            board_marks.draw_losses(self._ui.canvas, self._board, self._view, selection.preview(action))

    def _add_button(
        self,
        key: str,
        words: str,
        icon: str,
        place: FRect,
        press: Press,
        tip: str,
        primary: bool = False,
        rank: int = 2,
        key_label: KeyLabel | None = None,
    ) -> None:
        """Its dots are drawn now, so that they pass under every button."""
        if not self._layout.board.colliderect(place):
            return
        ui = self._ui
        box = self._space.take((ui.canvas.measure(words, _TEXT, True).x + 54, _HEIGHT), place)
        self._draw_leader(box, place)
        ui.canvas.shadow(box, 12, 3)
        icon = f"fondations/{icon}"
        self._buttons.append(
            partial(
                ui.button, key, box, words, press, icon, primary, tip=tip, size=_TEXT, rank=rank, key_label=key_label
            )
        )

    def _draw_leader(self, box: FRect, place: FRect) -> None:
        """Dots from a button to what it concerns."""
        end = Vector2(place.center)
        start = Vector2(around(end, 0).clamp(box).center)
        length = start.distance_to(end)
        for distance in range(6, round(length - min(place.size) * 0.5), 11):
            self._ui.canvas.disc(start.move_towards(end, distance), 9, PAPER, NIGHT)

    def _draw_card(self, action: PointAction | EndTurn, place: FRect | None) -> None:
        """What the action would do. With no place, it stands to the left of End the turn."""
        ui, canvas, selection = self._ui, self._ui.canvas, self._selection
        paragraphs = [] if isinstance(action, EndTurn) else [(selection.describe(action), PAPER)]
        paragraphs += [(each, ROSE) for each in selection.warnings(action)]
        heights = [canvas.measure(text, 16, width=_CARD_WIDTH - 24).y + 6 for text, _colour in paragraphs]
        box = FRect(0, 0, _CARD_WIDTH, 104 + sum(heights))
        if place:
            box = self._space.take(box.size, place)
        else:
            box.bottomright = self._layout.board.bottomright
        ui.explain("card", box, "")
        canvas.shadow(box)
        canvas.panel(box, NIGHT, 14, GOLD, alpha=0.95)
        canvas.text(texts.action_name(self._view, action), (box.x + 8, box.y + 8, box.w - 16, 30), 19, GOLD, True)
        top = box.y + 42
        for (text, colour), height in zip(paragraphs, heights, strict=True):
            canvas.text(text, (box.x + 12, top, box.w - 24, height), 16, colour, top=True)
            top += height
        cancel = FRect(box.x + 10, box.bottom - 54, box.w / 2 - 14, 44)
        ui.button("cancel", cancel, _("Cancel"), selection.clear, size=_TEXT)
        confirm = partial(selection.propose, action)
        ui.button("confirm", cancel.move(cancel.w + 8, 0), _("Confirm"), confirm, primary=True, size=_TEXT)

    def _place_of(self, action: PointAction, with_corners: bool = False) -> FRect:
        if isinstance(action, Recruit | Attack):
            return self._board.corner(action.corner)
        if with_corners:
            return self._board.site(action.site).unionall([*map(self._board.corner, corners_of([action.site]))])
        return self._site_box(action.site)

    def _site_box(self, site: str) -> FRect:
        return scaled(self._board.site(site), 0.62)

    def _pieces_and_choices(self) -> list[FRect]:
        board, view, legal = self._board, self._view, self._selection.legal
        sites = [*view["cities"], *(clan["founder"] for clan in view["players"] if clan["founder"])]
        troops = [troop.box for at, counts in view["corners"].items() for troop in placed_troops(board, at, counts)]
        choices = {*view["corners"], *(each.corner for each in legal.births), *(each.corner for each in legal.musters)}
        return [*(city_box(board, site) for site in sites), *troops, *(scaled(board.corner(at), 0.7) for at in choices)]
