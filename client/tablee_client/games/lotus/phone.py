"""One seat of The White Lotus on a phone."""

from functools import partial
from math import ceil

from pygame import Vector2

from tablee.games.lotus.actions import Decline, Expel, Rebel
from tablee_client import language
from tablee_client.games.lotus import texts
from tablee_client.games.lotus.card_pictures import amount_card, dragon_card
from tablee_client.games.lotus.map_drawing import LEGAL
from tablee_client.games.lotus.own_map.placing import SIZE
from tablee_client.games.lotus.phone_deals import PhoneDeals
from tablee_client.games.lotus.scene import LotusScene
from tablee_client.language import _
from tablee_client.stage import seat_colours
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas, painted, sprite
from tablee_client.stage.palette import GLOW, GOLD, INK, PAPER, RED, WHITE
from tablee_client.table.phone_page import Amount, Block, Board, Button, Lines, Page, Row

# A province's region, before the scale of its map's pieces, and the pixels that a finger needs.
_REGION = (62, 54)
_FINGER = 45


class LotusPhone:
    def __init__(self, scene: LotusScene) -> None:
        self._scene, self._selection, self._geometry = scene, scene.selection, scene.geometry
        self._deals = PhoneDeals(scene)
        # The province that was pressed, and the turn for which it was.
        self._pressed: tuple[str, object] | None = None

    @property
    def _province(self) -> str | None:
        return self._pressed[0] if self._pressed and self._pressed[1] is self._scene.turn else None

    def page(self) -> Page:
        view, selection = self._scene.view, self._selection
        if self._deals.is_open:
            return self._deals.page()
        proposals = self._deals.proposals()
        page = Page("", [self._purse(), *proposals, *self._vote()], shows_offer=bool(proposals))
        # An order needs all the room, and the big screen shows the map.
        page.blocks += [] if selection.ordering else [self._map()]
        page.blocks += self._deals.promises()
        if selection.ordering:
            page.actions = [Button("seal", _("Seal"), selection.seal(), primary=True)]
        elif view["bonuses"] and (rebel := selection.press_for(Rebel())):
            decline = selection.press_for(Decline())
            page.actions = [Button("rebel", _("Lead a rebellion"), rebel), Button("decline", _("Decline"), decline)]
        elif any(map(selection.on_province, view["provinces"])):
            id = self._province
            words = _("Choose {province}", province=self._geometry.name(id)) if id else _("Confirm")
            page.actions = [Button("confirm", words, selection.on_province(id) if id else None, primary=True)]
            if not id:
                page.blocks.append(Lines("province", [(_("Drag the map to see the rest of it."), PAPER)]))
            else:
                page.blocks.append(Lines("province", [(self._scene.map.tip(id), PAPER)]))
        return page

    def _purse(self) -> Row:
        view = self._scene.view
        assert view["seat"] is not None
        player = view["players"][view["seat"]]
        buttons = [
            Button(name, str(player[name]), None, sprite(icon), tip)
            for name, icon, tip in texts.counters(player["income"])
        ]
        if view["drawn"] and self._selection.phase == "lay":
            kind = view["drawn"]
            buttons.append(Button("drawn", texts.tile(kind), None, sprite(f"lotus/tile-{kind}"), _(texts.POWERS[kind])))
        if view["phase"] != "over":
            buttons.append(Button("bargain", _("Deal"), self._deals.open, sprite("lotus/deal")))
        return Row("purse", "", buttons)

    def _vote(self) -> list[Block]:
        view, selection, names = self._scene.view, self._selection, self._scene.names
        if view["bonuses"] and selection.press_for(Rebel()):
            return [
                Lines(
                    "stakes",
                    [
                        (texts.odds(view["bonuses"]), PAPER),
                        (texts.prospects(view, view["seat"] or 0, self._geometry.name), GOLD),
                    ],
                )
            ]
        if view["phase"] not in ("strike", "expel", "fight"):
            return []
        _icon, title, stakes = texts.stakes(view, self._geometry.name)
        heading = Lines("stakes", [(title, GOLD), (stakes, PAPER)])
        if selection.phase == "expel":
            tied = [
                Button(f"expel:{seat}", name, press, sprite(f"common/emblem-{seat}"))
                for seat, name in enumerate(names)
                if (press := selection.press_for(Expel(seat)))
            ]
            return [Row("tied", "", tied), heading]
        return [*self._order(title), heading]

    def _order(self, title: str) -> list[Block]:
        view, selection, names, currency = (
            self._scene.view,
            self._selection,
            self._scene.names,
            self._scene.vote_panel.currency,
        )
        purse = _("Your combat") if currency == "combat" else _("Your influence")
        if order := view["own"] and view["own"]["order"]:
            target = Button(
                "target", texts.target_name(view, names, order["target"]), None, dragon_card(order["target"])
            )
            amount = Button("amount", purse, None, amount_card(currency, order["amount"]))
            return [Row("order", _("Your sealed order"), [target, amount], "cards")]
        if not selection.ordering:
            return []
        targets = [
            Button(
                f"target:{seat}",
                texts.target_name(view, names, seat),
                partial(selection.aim, seat),
                dragon_card(seat),
                _("{name} can play up to {n}.", name=names[seat], n=view["players"][seat][currency]),
                chosen=seat == selection.target,
            )
            for seat in selection.targets
        ]
        return [
            Row("targets", title, targets, "cards"),
            Amount("amount", purse, selection.amount, selection.most, partial(setattr, selection, "amount")),
        ]

    def _map(self) -> Board:
        geometry, provinces = self._geometry, self._scene.view["provinces"]
        legal = [id for id in provinces if self._selection.on_province(id)]
        buttons = [
            Button(
                f"province:{id}",
                geometry.name(id),
                partial(setattr, self, "_pressed", (id, self._scene.turn)) if id in legal else None,
                tip=self._scene.map.tip(id),
                chosen=id == self._province,
                box=around(geometry.centre(id), *(Vector2(_REGION) * geometry.piece)),
            )
            for id in provinces
        ]
        if not legal:
            return Board("map", "", SIZE, self._paint_map, [])
        middle = sum(map(geometry.centre, legal), Vector2()) / len(legal)
        x, y = min(map(geometry.centre, legal), key=middle.distance_to)
        width = ceil(SIZE[0] * _FINGER / (_REGION[1] * geometry.piece))
        return Board("map", "", SIZE, self._paint_map, buttons, width, (x, y))

    def _paint_map(self, canvas: Canvas) -> None:
        geometry, view = self._geometry, self._scene.view
        canvas.show(geometry.picture(), geometry.box)
        for id, province in view["provinces"].items():
            if province["owner"] is not None:
                canvas.show(geometry.tint(id, province["owner"]), geometry.bounds(id))
            if id == view["conflict"]:
                canvas.show(geometry.overlay(id, RED, 0.35, RED, 5), geometry.bounds(id))
            elif id == self._province:
                canvas.show(geometry.overlay(id, GLOW, 0.9, INK, 5), geometry.bounds(id))
            elif self._selection.on_province(id):
                canvas.show(geometry.overlay(id, WHITE, 0.45, LEGAL, 5), geometry.bounds(id))
        geometry.draw_roads(canvas)
        for id, province in view["provinces"].items():
            key = geometry.key, id, id in view["dragons"], str(province), language.current(), seat_colours.current()
            paint = partial(self._scene.map.draw_pieces, id=id, province=province)
            canvas.show(painted(key, SIZE, paint), geometry.box)
