"""Drawing the board: the land, its marks and its pieces, with a spot for each site and corner."""

from collections import Counter
from functools import partial

from pygame import FRect, Vector2

from tablee.games.fondations import advice
from tablee.games.fondations.actions import parse_step, place_of
from tablee.games.fondations.json_types import Troop
from tablee_client.games.fondations import board_marks, texts
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.dangers import Dangers
from tablee_client.games.fondations.land.drawing import draw_free_site, draw_land
from tablee_client.games.fondations.lifted_pieces import LiftedPieces
from tablee_client.games.fondations.pictures import picture
from tablee_client.games.fondations.piece_drawing import PieceAt, draw_pieces
from tablee_client.games.fondations.piece_layout import city_box, placed_troops
from tablee_client.games.fondations.scene_types import BaseScene
from tablee_client.games.fondations.selection import Selection
from tablee_client.games.fondations.turn_history import PlayedTurn
from tablee_client.language import _
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, NIGHT, PAPER, WHITE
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

    def draw(self, ui: Ui, board: BoardLayout, trail: PlayedTurn | None, dangers: Dangers) -> None:
        view, canvas, held = self._scene.view, ui.canvas, self._selection.piece
        draw_land(canvas, board, view["sites"])
        if trail:
            board_marks.draw_trail(canvas, board, trail)
        for site in dangers.sites:
            board_marks.draw_danger(canvas, board, site)
        for site in [*view["sites"], *self._selection.legal.lays]:
            self._declare_site(ui, board, site, dangers)
        for corner in corners_of(view["sites"]) if view["phase"] not in ("lay", "settle") else ():
            self._declare_corner(ui, board, corner)
        (self._draw_route if held else self._draw_reach)(ui, board)
        draw_pieces(canvas, board, view, self._lifted, held and PieceAt(view["player"], held.kind, held.place))
        if trail:
            board_marks.draw_trail_badges(canvas, board, trail)
        for site in dangers.sites:
            board_marks.draw_danger_badge(canvas, board, view, site, site == dangers.founder)
        self._draw_costs(canvas, board)
        self._draw_needs(ui, board)
        self._draw_default_births(canvas, board)

    def _declare_site(self, ui: Ui, board: BoardLayout, site: str, dangers: Dangers) -> None:
        view, selection, canvas, names = self._scene.view, self._selection, ui.canvas, self._scene.names
        box, press, city = board.site(site), selection.on_site(site), view["cities"].get(site)
        founders = self._lifted.founders_left(view, site)
        tips = []
        if city:
            tips.append(_("{thing} of {name}.", thing=_(texts.TIERS[city["tier"] - 1]), name=names[city["seat"]]))
        tips += [_("The founder of {name} is here.", name=names[seat]) for seat in founders]
        tips += [_("It could be besieged next turn!")] * (site in dangers.cities)
        tips += [_("Your founder is in the enemy’s reach!")] * (site == dangers.founder)
        if site in self._needs and not selection.piece:
            tips.append(texts.still_needed(self._needs[site], texts.building_wait(view, view["player"]) > 0))
        movable = "founder" in selection.legal.movable(site)
        grab = partial(selection.select, site, ["founder"], True) if movable else None
        why = selection.why_not(self._scene.seat in founders, is_corner=False)
        goal = bool(selection.piece) and not grab
        playing = view["phase"] not in ("lay", "settle")
        spot = Spot(f"site:{site}", scaled(box, 0.56), press, " ".join(tips), why, playing, grab, goal, rank=1 + goal)
        spot.reach = box
        pointed = ui.spot(spot)
        if site not in view["sites"]:
            draw_free_site(canvas, board, site, pointed)
        if press and not (grab and selection.piece and selection.piece.kind != "founder"):
            strong = pointed or (site == selection.birth_site and not selection.muster_site)
            _glow(canvas, around(box.center, board.cell * (0.74 if city else 0.5)), strong)
        if press and view["phase"] == "settle" and pointed:
            canvas.show(picture("city", 1 - view["player"]), city_box(board, site), 0.8)

    def _declare_corner(self, ui: Ui, board: BoardLayout, corner: str) -> None:
        scene, selection, held = self._scene, self._selection, self._selection.piece
        counts, box = self._lifted.troops_left(scene.view, corner), board.corner(corner)
        troops = placed_troops(board, corner, counts)
        own = [piece for piece in troops if piece.seat == scene.seat]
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
        goal = bool(held and held.kind != "founder" and corner in held.routes)
        why = selection.why_not(bool(own), is_corner=True, place=corner)
        spot = Spot(f"corner:{corner}", box, press, "" if held else tip, why, True, grab, goal, rank=1 + goal)
        spot.reach = box.unionall([troop.box for troop in troops])
        pointed = ui.spot(spot)
        empty = not any(map(any, counts))
        if press and (goal or not held or held.place == corner):
            _glow(ui.canvas, around(box.center, board.cell * (0.4 if empty else 0.58)), pointed)
        if press and pointed and empty and (selection.muster_site or selection.legal.births):
            ghost = picture("army" if selection.muster_site else "unit", scene.view["player"])
            ui.canvas.show(ghost, ghost.within(scaled(box, 0.6)), 0.8)

    def _draw_route(self, ui: Ui, board: BoardLayout) -> None:
        held = self._selection.piece
        kind, _colon, place = (ui.focus.key or "").partition(":")
        if held and place in held.routes and kind == ("site" if held.kind == "founder" else "corner"):
            stops = [held.place, *(parse_step(step).to for step in held.routes[place])]
            board_marks.draw_route(ui.canvas, board, held.kind, stops, GLOW)

    def _draw_reach(self, ui: Ui, board: BoardLayout) -> None:
        """Of the piece that is pointed at. On a shared corner, that of the clan which is waiting."""
        view = self._scene.view
        kind, _colon, place = (ui.focus.key or "").partition(":")
        if view["phase"] in ("lay", "settle", "over") or ui.focus_hidden or self._selection.pending:
            return
        for seat in (1 - view["player"], view["player"]):
            units, armies = view["corners"][place][seat] if kind == "corner" and place in view["corners"] else (0, 0)
            if units or armies or (kind == "site" and view["players"][seat]["founder"] == place):
                piece = PieceAt(seat, "unit" if units else "army" if armies else "founder", place)
                board_marks.draw_reach(ui.canvas, board, seat, piece.kind, advice.reach(view, *piece))
                return

    def _draw_costs(self, canvas: Canvas, board: BoardLayout) -> None:
        held, view, size = self._selection.piece, self._scene.view, max(22, board.cell * 0.2)
        if held is None:
            return
        for place, route in held.routes.items():
            taken = place in (view["cities"] if held.kind == "founder" else view["corners"])
            centre = board_marks.centre_of(board, held.kind, place) + Vector2(0.27, -0.25) * board.cell * taken
            canvas.disc(centre, size, GOLD, NIGHT)
            canvas.text(str(len(route)), around(centre, size), max(14, size * 0.66), NIGHT, True)

    def _draw_default_births(self, canvas: Canvas, board: BoardLayout) -> None:
        births = [] if self._selection.muster_site else self._selection.default_births
        for corner, count in Counter(birth.corner for birth in births).items():
            beside = Vector2(0.22, 0.16) * board.cell * (corner in self._scene.view["corners"])
            label(canvas, f"+{count}", board.point(corner) + beside, NIGHT, GOLD, 18)

    def _draw_needs(self, ui: Ui, board: BoardLayout) -> None:
        canvas, selection, seat = ui.canvas, self._selection, self._scene.view["player"]
        ready = set(map(place_of, selection.legal.point_actions))
        for site, needs in self._needs.items():
            pointed = ui.focus.key == f"site:{site}" and not selection.piece
            begun = not needs.founder and len(needs.corners) < 4 and not selection.legal.births
            if site not in ready and (pointed or begun):
                centre = board.site(site).midbottom - Vector2(0, board.cell * 0.08)
                label(canvas, f"{4 - len(needs.corners)}/4", centre, NIGHT, PAPER, 16, alpha=0.9)
            for corner in needs.corners if pointed else ():
                ghost = around(board.point(corner), board.cell * 0.28)
                canvas.sprite(f"fondations/unit-{seat}", ghost, alpha=0.55)
                canvas.panel(scaled(ghost, 1.15), None, 8, WHITE)


def _glow(canvas: Canvas, box: FRect, strong: bool) -> None:
    """A ring on the ground, where something may be chosen."""
    canvas.sprite("fondations/marks/pointed" if strong else "fondations/marks/glow", box)
