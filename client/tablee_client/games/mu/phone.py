"""One seat of Mū on a phone."""

from functools import partial

from pygame import FRect

from tablee.games.mu.actions import Mend, Pass, Pick, Place, Token
from tablee.games.mu.city_geometry import LINES, SLOTS, SlotName
from tablee.games.mu.json_types import MuPlayerView
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.city_drawing import draw_force, draw_sources_preview
from tablee_client.games.mu.layout import Island
from tablee_client.games.mu.scene import MuScene
from tablee_client.language import _
from tablee_client.stage.canvas import Canvas, sprite
from tablee_client.stage.palette import GOLD
from tablee_client.table.phone_page import Block, Board, Button, Page, Row

_SIZE = (342, 322)
_ISLAND = Island(FRect(33, 14, 296, 296))


class MuPhone:
    def __init__(self, scene: MuScene) -> None:
        self._scene, self._model, self._selection = scene, scene.model, scene.selection
        # The slot that was pressed, and the turn for which it was.
        self._pressed: tuple[SlotName, object] | None = None

    @property
    def _player(self) -> MuPlayerView:
        return self._model.player(self._model.bottom_seat)

    @property
    def _slot(self) -> SlotName | None:
        return self._pressed[0] if self._pressed and self._pressed[1] is self._scene.turn else None

    @property
    def _chooses_slot(self) -> bool:
        return any(map(self._selection.on_slot, SLOTS))

    def page(self) -> Page:
        selection = self._selection
        hand, city, projects = self._hand(), self._city(), self._projects()
        blocks: list[Block]
        if selection.may(Mend):
            blocks = [self._markers(), city, projects, hand]
        elif self._chooses_slot:
            blocks = [self._waiting(), city, projects, hand]
        elif selection.may(Token) or selection.may(Pass):
            blocks = [self._waiting(), projects, city, hand]
        else:
            blocks = [hand, projects, city] if self._model.in_project_round else [hand, city, projects]
        return Page("", [*blocks, self._counters(), self._clashes()], self._actions())

    def _actions(self) -> list[Button]:
        selection = self._selection
        if selection.may(Pick):
            return [Button("confirm", _("Confirm"), selection.confirm(), primary=True)]
        if self._chooses_slot:
            words = _("Build here") if selection.may(Place) else _("Confirm")
            return [Button("confirm", words, self._slot and selection.on_slot(self._slot), primary=True)]
        return [Button("pass", _("Pass"), selection.action(Pass()), primary=True)] if selection.may(Pass) else []

    def _hand(self) -> Row:
        model, selection, own, cards = self._model, self._selection, self._model.own, self._scene.view["cards"]
        assert own is not None
        picks = selection.may(Pick)
        play, keep = (selection.play, selection.keep) if picks else (own["play"], own["keep"])
        buttons = [
            Button(
                f"card:{id}",
                texts.card_name(cards, id),
                partial(selection.choose_card, id) if picks else None,
                model.picture(id),
                texts.card_tip(cards, id),
                chosen=id in (play, keep),
                tag=pictures.tag(id == play, model.view["pick"]) if id in (play, keep) else None,
            )
            for id in own["hand"]
        ]
        return Row("hand", _("Your hand"), buttons, "wide" if model.in_project_round else "cards")

    def _waiting(self) -> Row:
        """The Building or the tokens that are to be placed."""
        selection, tokens, buttons = self._selection, self._player["tokens"], []
        if id := self._player["building"]:
            card = self._model.building_card(id)
            name, tip = texts.building_name(card), texts.building_tip(card)
            return Row("waiting", "", [Button("building", name, None, pictures.building(card), tip)], "cards")
        for index, symbol in enumerate(tokens):
            press = partial(selection.choose_token, symbol) if selection.may(Token) else None
            chosen = selection.token == symbol and index == tokens.index(symbol)
            buttons.append(
                Button(f"token:{index}:{symbol}", texts.symbol(symbol), press, pictures.token(symbol), chosen=chosen)
            )
        return Row("waiting", "", buttons)

    def _markers(self) -> Row:
        seat, picture = self._model.bottom_seat, sprite("mu/damage")
        buttons = [
            Button(f"marker:{seat}:{line}", texts.line(line), self._selection.action(Mend(line)), picture)
            for line in self._player["markers"]
        ]
        return Row("markers", "", buttons)

    def _projects(self) -> Row:
        buttons = []
        for project in self._player["projects"]:
            card, press = self._model.project_card(project["id"]), self._selection.on_project(project["id"])
            buttons.append(
                Button(
                    f"project:{self._model.bottom_seat}:{project['id']}",
                    texts.project_name(card),
                    press,
                    pictures.project(card, project["tokens"], project["used"]),
                    texts.project_tip(card, None not in project["tokens"]),
                    tag=(_("Use it"), GOLD) if press and not self._selection.may(Token) else None,
                )
            )
        return Row("projects", _("Your Projects"), buttons, "wide")

    def _city(self) -> Board:
        return Board("city", _("Your city"), _SIZE, self._paint_city, [self._slot_button(slot) for slot in SLOTS])

    def _slot_button(self, slot: SlotName) -> Button:
        def press() -> None:
            self._pressed = slot, self._scene.turn

        built = self._player["city"].get(slot)
        tip = texts.slot_tip(self._model.building_card(built) if built else None, slot in self._player["damaged"])
        name = ", ".join(texts.line(line) for line in LINES if line in slot)
        legal = self._selection.on_slot(slot)
        return Button(f"slot:{slot}", name, legal and press, tip=tip, chosen=slot == self._slot, box=_ISLAND.slot(slot))

    def _paint_city(self, canvas: Canvas) -> None:
        model, selection, player, box = self._model, self._selection, self._player, _ISLAND.box
        canvas.show(pictures.city(player, model.view["cards"]["buildings"]), (*box.topleft, box.w, box.h * 1.2))
        candidate = player["building"] if selection.may(Place) else selection.play if selection.may(Pick) else None
        if candidate and not model.in_project_round:
            for slot in [slot for slot in SLOTS if slot not in player["city"]]:
                card = pictures.building(model.building_card(candidate), slot in player["damaged"])
                made = selection.sources(candidate, slot)
                draw_sources_preview(canvas, _ISLAND, slot, made, card if slot == self._slot else None)
        to_come = [clash["line"] for clash in model.view["clashes"] if not clash["forces"]]
        for line in LINES:
            draw_force(canvas, _ISLAND, player, line, to_come)
        for line in player["markers"]:
            canvas.sprite("mu/damage", _ISLAND.marker(line))

    def _counters(self) -> Row:
        player, count = self._player, self._player["harvest"]
        counters = [
            ("food", "mu/token-food", _("Food {food} / {need}", food=count["food"], need=count["need"])),
            ("faith", "mu/token-faith", str(count["faith"])),
            ("victories", "mu/victory", str(player["victories"])),
        ]
        return Row(
            "counters",
            "",
            [Button(key, words, None, sprite(icon), _(texts.COUNTERS[key])) for key, icon, words in counters],
        )

    def _clashes(self) -> Row:
        buttons = [
            Button(
                f"clash:{number}",
                _("Round {n}", n=clash["round"]),
                picture=pictures.clash(clash["line"]),
                tip=texts.clash_tip(clash, self._scene.names),
            )
            for number, clash in enumerate(self._scene.view["clashes"])
            if not clash["forces"]
        ]
        return Row("clashes", _("Clashes"), buttons)
