"""Drawing the board: its pieces, and all that the player can do on it."""

from functools import partial

from pygame import FRect, Vector2

from tablee.games.fondations import advice
from tablee.games.fondations.actions import Attack, EndTurn, PointAction, Recruit, parse_step, place_of
from tablee.games.fondations.json_types import PointEvent, Troop
from tablee_client.games.fondations import texts
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.casualties import casualties
from tablee_client.games.fondations.land.drawing import draw_free_site, draw_land
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import picture
from tablee_client.games.fondations.piece_drawing import PieceAt, draw_pieces
from tablee_client.games.fondations.piece_layout import city_box, founder_box, placed_troops
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.games.fondations.selection import FIGHTS, Selection, button_key
from tablee_client.language import _
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, NIGHT, PAPER, RED, ROSE, WHITE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import label


class BoardDrawing:
    def __init__(self, scene: BaseScene, selection: Selection, lifted: LiftedPieces) -> None:
        self._lifted = lifted
        self._scene = scene
        self._selection = selection
        self._needs: dict[str, advice.BuildNeeds] = {}

    def set_turn(self) -> None:
        turn = self._scene.turn
        self._needs = {}
        if turn and turn.view["phase"] not in ("lay", "settle"):
            found = {site: advice.build_needs(turn.view, turn.seat, site) for site in turn.view["sites"]}
            self._needs = {site: needs for site, needs in found.items() if needs}

    def draw(self, ui: Ui, board: BoardLayout) -> None:
        view, canvas = self._scene.view, ui.canvas
        draw_land(canvas, board, view["sites"])
        corners = corners_of(view["sites"])
        for site in [*view["sites"], *self._selection.legal.lays]:
            self._mark_site(ui, board, site)
        for corner in corners if view["phase"] not in ("lay", "settle") else ():
            self._mark_corner(ui, board, corner)
        self._draw_path(ui, board)
        held, seat = self._selection.piece, self._scene.seat or 0
        draw_pieces(canvas, board, view, self._lifted, held and PieceAt(seat, held.kind, held.place))
        if self._scene.turn:
            self._draw_costs(canvas, board)
            self._draw_needs(ui, board)
            self._draw_buttons(ui, board)

    def _mark_site(self, ui: Ui, board: BoardLayout, site: str) -> None:
        view, selection, canvas = self._scene.view, self._selection, ui.canvas
        box, press, city = board.site(site), selection.on_site(site), view["cities"].get(site)
        founders = self._lifted.founders_left(view, site)
        tips = []
        if city:
            tips.append(
                _("{thing} of {name}.", thing=_(texts.TIERS[city["tier"] - 1]), name=self._scene.names[city["seat"]])
            )
        tips += [_("The founder of {name} is here.", name=self._scene.names[seat]) for seat in founders]
        if site in self._needs and not selection.piece:
            tips.append(texts.still_needed(self._needs[site]))
        grab = (
            partial(selection.select, site, ["founder"], True) if "founder" in selection.legal.movable(site) else None
        )
        why = selection.why_not(self._scene.seat in founders, is_corner=False)
        goal = bool(selection.piece) and not grab
        playing = view["phase"] not in ("lay", "settle")
        spot = Spot(f"site:{site}", scaled(box, 0.62), press, " ".join(tips), why, playing, grab, goal, rank=1 + goal)
        spot.reach = box
        pointed = ui.spot(spot)
        if site not in view["sites"]:
            draw_free_site(canvas, board, site, pointed)
        if press and view["phase"] == "settle" and pointed and self._scene.seat is not None:
            canvas.show(picture("city", 1 - self._scene.seat), city_box(board, site), 0.7)
        if press and not (grab and selection.piece and selection.piece.kind != "founder"):
            strong = pointed or (site == selection.birth_site and not selection.muster_site)
            size, radius = (0.66, 0.33) if site in view["sites"] else (0.8, 0.08)
            canvas.glow(scaled(box, size), board.cell * radius, strong=strong)

    def _mark_corner(self, ui: Ui, board: BoardLayout, corner: str) -> None:
        scene, selection = self._scene, self._selection
        counts, box = self._lifted.troops_left(scene.view, corner), board.corner(corner)
        own = [piece for piece in placed_troops(board, corner, counts) if piece.seat == scene.seat]
        under_pointer = min(own, key=lambda piece: ui.focus.pointer.distance_to(piece.box.center), default=None)
        nearest: Troop = under_pointer.kind if under_pointer else "unit"
        press = selection.on_corner(corner, nearest)
        kinds = selection.legal.movable_troops(corner, nearest)
        grab = partial(selection.select, corner, kinds, True) if kinds else None
        tip = " ".join(
            _("{name}: {words}", name=scene.names[seat], words=texts.pieces(*counts[seat])) + "."
            for seat in (0, 1)
            if any(counts[seat])
        )
        held = selection.piece
        goal = bool(held and held.kind != "founder" and corner in held.routes)
        why = selection.why_not(bool(own), is_corner=True)
        pointed = ui.spot(
            Spot(f"corner:{corner}", box, press, "" if held else tip, why, True, grab, goal, rank=1 + goal)
        )
        if press and (goal or not held or held.place == corner):
            ui.canvas.glow(scaled(box, 0.7) if goal and not any(map(any, counts)) else box, box.w, strong=pointed)
        if press and (selection.muster_site or selection.legal.births) and not any(map(any, counts)):
            ghost = picture("army" if selection.muster_site else "unit", scene.seat or 0)
            ui.canvas.show(ghost, ghost.within(scaled(box, 0.46)), 0.9 if pointed else 0.45)

    def _centre(self, board: BoardLayout, place: str) -> Vector2:
        held = self._selection.piece
        return Vector2(board.site(place).center) if held and held.kind == "founder" else board.point(place)

    def _draw_path(self, ui: Ui, board: BoardLayout) -> None:
        held = self._selection.piece
        kind, _colon, place = (ui.focus.key or "").partition(":")
        if held and place in held.routes and kind == ("site" if held.kind == "founder" else "corner"):
            stops = [held.place, *(parse_step(step).to for step in held.routes[place])]
            ui.canvas.line([self._centre(board, stop) for stop in stops], GLOW, max(4, board.cell * 0.06))

    def _draw_costs(self, canvas: Canvas, board: BoardLayout) -> None:
        held, view = self._selection.piece, self._scene.view
        for place, route in held.routes.items() if held else ():
            taken = place in (view["cities"] if held and held.kind == "founder" else view["corners"])
            centre = self._centre(board, place) + Vector2(0.27, -0.27) * board.cell * taken
            size = max(20, board.cell * 0.22)
            canvas.disc(centre, size, GOLD, NIGHT)
            canvas.text(str(len(route)), around(centre, size), max(14, size * 0.62), NIGHT, True)

    def _draw_needs(self, ui: Ui, board: BoardLayout) -> None:
        canvas, selection, seat = ui.canvas, self._selection, self._scene.seat or 0
        ready = set(map(place_of, selection.legal.point_actions))
        for site, needs in self._needs.items():
            pointed = ui.focus.key == f"site:{site}" and not selection.piece
            if site not in ready and (pointed or not needs.founder) and not selection.legal.births:
                centre = board.site(site).center + Vector2(0, board.cell * 0.36)
                label(canvas, f"{4 - len(needs.corners)}/4", centre, NIGHT, PAPER, alpha=0.9)
            for corner in needs.corners if pointed else ():
                ghost = around(board.point(corner), board.cell * 0.24)
                canvas.show(picture("unit", seat), ghost, 0.55)
                canvas.panel(scaled(ghost, 1.25), None, 5, WHITE)

    def _draw_buttons(self, ui: Ui, board: BoardLayout) -> None:
        selection = self._selection
        for site in dict.fromkeys(muster.site for muster in selection.legal.musters):
            tip = _("Muster an army here, instead of all this turn’s births.")
            spot = Spot(f"muster:{site}", _site_button(board, site), partial(selection.toggle_muster, site), tip)
            self._draw_button(ui, spot, f"army-{self._scene.seat}", selection.muster_site == site)
        previewed = selection.pending
        for action in selection.buttons() if not selection.piece else ():
            spot = Spot(button_key(action), _action_button(board, action), partial(selection.propose, action), rank=2)
            if ui.focus.key == spot.key:
                previewed = action
                tip = _("{name}: {words}", name=_(texts.ACTIONS[action.verb]), words=selection.describe(action))
                spot.tip = "" if action == selection.pending else tip
            self._draw_button(ui, spot, action.verb, action == selection.pending, isinstance(action, FIGHTS))
        if previewed and not isinstance(previewed, EndTurn):
            for box in self._removed_by(board, selection.preview(previewed)):
                mark = around(box.center, max(15, min(box.w, box.h) * 0.8))
                ui.canvas.disc(mark.center, mark.w, RED, WHITE)
                ui.canvas.sprite("common/close", scaled(mark, 0.8), WHITE)

    def _draw_button(self, ui: Ui, spot: Spot, icon: str, chosen: bool, fight: bool = False) -> None:
        box = spot.box
        ui.canvas.glow(box, box.w, ROSE if fight else GLOW, ui.spot(spot) or chosen)
        ui.canvas.disc(box.center, box.w, GOLD if chosen else NIGHT)
        ui.canvas.sprite(f"fondations/{icon}", scaled(box, 0.76))

    def _removed_by(self, board: BoardLayout, event: PointEvent) -> list[FRect]:
        """The pieces that a fight would remove."""
        if event["type"] == "slain":
            return [founder_box(board, event["site"], 0)]
        if event["type"] != "attacked" and event["type"] != "besieged":
            return []
        boxes = [box for each in casualties(self._scene.view, event) for box in each.boxes(board)[: each.number]]
        if event["type"] == "besieged":
            boxes.append(scaled(founder_box(board, event["site"], event["tier"]), 1.3))
        return boxes


def _button_size(board: BoardLayout) -> float:
    return max(28, board.cell * 0.3)


def _site_button(board: BoardLayout, site: str) -> FRect:
    return around(board.site(site).center + Vector2(0, board.cell * 0.2), _button_size(board))


def _action_button(board: BoardLayout, action: PointAction) -> FRect:
    if isinstance(action, Recruit | Attack):
        size = _button_size(board)
        return around(board.point(action.corner) + Vector2(board.cell * 0.28 + size / 2, 0), size)
    return _site_button(board, action.site)
