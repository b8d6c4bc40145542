"""Drawing the board: its pieces, and all that the player can do on it."""

from functools import partial
from math import sin

from pygame import FRect, Vector2

from tablee.engine.json_types import Event
from tablee.games.fondations import advice
from tablee_client.games.fondations import words
from tablee_client.games.fondations.board import EMPTY, TIERS, Board, Piece, corners_of, draw_piece, picture, tile, xy
from tablee_client.games.fondations.choices import CORNER_ACTIONS, Choices
from tablee_client.language import _
from tablee_client.stage.boxes import around, scaled
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, NIGHT, PAPER, RED, ROSE, WHITE
from tablee_client.stage.ui import Ui
from tablee_client.table.common_drawing import label
from tablee_client.table.scene import Scene


class Field:
    def __init__(self, scene: Scene, choices: Choices) -> None:
        self._scene = scene
        self._choices = choices
        self._lacks: dict[str, advice.BuildNeeds] = {}

    def set_turn(self) -> None:
        turn = self._scene.turn
        self._lacks = {}
        if turn and turn.view["phase"] not in ("lay", "settle"):
            found = {site: advice.build_needs(turn.view, turn.seat, site) for site in turn.view["sites"]}
            self._lacks = {site: lack for site, lack in found.items() if lack}

    def draw(self, ui: Ui, board: Board) -> None:
        view, canvas = self._scene.view, ui.canvas
        board.draw_ground(canvas, view["sites"])
        corners = corners_of(view["sites"])
        for site in [*view["sites"], *(option[0] for option in self._choices.options("lay"))]:
            self._mark_site(ui, board, site)
        for corner in corners if view["phase"] not in ("lay", "settle") else ():
            self._mark_corner(ui, board, corner)
        self._draw_path(ui, board)
        for _depth, place, is_site in sorted(
            [(xy(site)[1] + 0.5, site, True) for site in view["sites"]]
            + [(xy(each)[1], each, False) for each in corners]
        ):
            (self._draw_site if is_site else self._draw_corner)(canvas, board, place)
        if self._scene.turn:
            self._draw_costs(canvas, board)
            self._draw_lacks(ui, board)
            self._draw_buttons(ui, board)

    def _mark_site(self, ui: Ui, board: Board, site: str) -> None:
        view, choices, canvas = self._scene.view, self._choices, ui.canvas
        box, press, city = board.site(site), choices.on_site(site), view["cities"].get(site)
        founders = [seat for seat, player in enumerate(view["players"]) if player["founder"] == site]
        tips = []
        if city:
            tips.append(
                _("{thing} of {name}.", thing=_(words.TIERS[city["tier"] - 1]), name=self._scene.names[city["seat"]])
            )
        tips += [_("The founder of {name} is here.", name=self._scene.names[seat]) for seat in founders]
        if site in self._lacks and not choices.selection:
            tips.append(words.lacking(self._lacks[site]))
        grab = partial(choices.select, site, ["founder"], True) if "founder" in choices.movers(site) else None
        why = choices.why_not(self._scene.seat in founders, is_corner=False)
        goal = bool(choices.selection) and not grab
        early = view["phase"] not in ("lay", "settle")
        spot = Spot(f"site:{site}", scaled(box, 0.62), press, " ".join(tips), why, early, grab, goal, rank=1 + goal)
        spot.reach = box
        pointed = ui.spot(spot)
        if site not in view["sites"]:
            canvas.show(tile(site), box, 0.9 if pointed else 0.2)
        if press and view["phase"] == "settle" and pointed and self._scene.seat is not None:
            canvas.show(picture("city", 1 - self._scene.seat), board.stack(site), 0.7)
        if press and not (grab and choices.selection and choices.selection.kind != "founder"):
            strong = pointed or (site == choices.bearing and not choices.mustering)
            size, radius = (0.66, 0.33) if site in view["sites"] else (0.8, 0.08)
            canvas.glow(scaled(box, size), board.cell * radius, strong=strong)

    def _mark_corner(self, ui: Ui, board: Board, corner: str) -> None:
        scene, choices = self._scene, self._choices
        counts, box = scene.view["corners"].get(corner, EMPTY), board.corner(corner)
        own = [piece for piece in board.pieces(corner, counts) if piece.seat == scene.seat]
        nearest = min(own, key=lambda piece: ui.focus.pointer.distance_to(piece.box.center)).kind if own else "unit"
        press = choices.on_corner(corner, nearest)
        kinds = sorted((kind for kind in choices.movers(corner) if kind != "founder"), key=lambda kind: kind != nearest)
        grab = partial(choices.select, corner, kinds, True) if kinds else None
        tip = " ".join(
            _("{name}: {words}", name=scene.names[seat], words=words.pieces(*counts[seat])) + "."
            for seat in (0, 1)
            if any(counts[seat])
        )
        held = choices.selection
        goal = bool(held and held.kind != "founder" and corner in held.routes)
        why = choices.why_not(bool(own), is_corner=True)
        pointed = ui.spot(
            Spot(f"corner:{corner}", box, press, "" if held else tip, why, True, grab, goal, rank=1 + goal)
        )
        if press and (goal or not held or held.place == corner):
            ui.canvas.glow(scaled(box, 0.7) if goal and not any(map(any, counts)) else box, box.w, strong=pointed)
        if press and (choices.mustering or choices.options("birth")) and not any(map(any, counts)):
            ghost = picture("army" if choices.mustering else "unit", scene.seat or 0)
            ui.canvas.show(ghost, ghost.within(scaled(box, 0.46)), 0.9 if pointed else 0.45)

    def _draw_site(self, canvas: Canvas, board: Board, site: str) -> None:
        view = self._scene.view
        city = view["cities"].get(site, {"tier": 0})
        if city["tier"]:
            stack = board.stack(site)
            canvas.sprite(
                "fondations/shadow", around((stack.centerx + stack.w * 0.05, stack.y + stack.h * 0.83), stack.w * 1.25)
            )
        for tier in TIERS[: city["tier"]]:
            canvas.show(picture(tier, city["seat"]), board.stack(site))
        for seat, player in enumerate(view["players"]):
            if player["founder"] == site:
                piece = Piece(seat, "founder", board.founder(site, city["tier"]))
                if self._choices.in_danger and seat == self._scene.seat:
                    canvas.glow(around(piece.box.center, piece.box.h * 1.1), piece.box.h, RED, True)
                self._draw_piece(canvas, piece, site)

    def _draw_corner(self, canvas: Canvas, board: Board, corner: str) -> None:
        if counts := self._scene.view["corners"].get(corner):
            pieces = board.pieces(corner, counts)
            for number, piece in enumerate(pieces):
                last_of_its_kind = piece[:2] not in [other[:2] for other in pieces[number + 1 :]]
                self._draw_piece(canvas, piece, corner if last_of_its_kind else None)

    def _draw_piece(self, canvas: Canvas, piece: Piece, place: str | None) -> None:
        held = self._choices.selection
        chosen = held and (held.kind, held.place, self._scene.seat) == (piece.kind, place, piece.seat)
        lift = piece.box.w * (0.45 + 0.08 * sin(5 * canvas.time)) if chosen else 0
        if chosen:
            canvas.glow(piece.box.move(0, -lift), 4, WHITE, True)
        draw_piece(canvas, piece, lift)

    def _centre(self, board: Board, place: str) -> Vector2:
        held = self._choices.selection
        return Vector2(board.site(place).center) if held and held.kind == "founder" else board.point(place)

    def _draw_path(self, ui: Ui, board: Board) -> None:
        held = self._choices.selection
        kind, _colon, place = (ui.focus.key or "").partition(":")
        if held and place in held.routes and kind == ("site" if held.kind == "founder" else "corner"):
            stops = [held.place, *(step.split()[-1] for step in held.routes[place])]
            ui.canvas.line([self._centre(board, stop) for stop in stops], GLOW, max(4, board.cell * 0.06))

    def _draw_costs(self, canvas: Canvas, board: Board) -> None:
        held, view = self._choices.selection, self._scene.view
        for place, route in held.routes.items() if held else ():
            taken = place in view["cities" if held and held.kind == "founder" else "corners"]
            centre = self._centre(board, place) + Vector2(0.27, -0.27) * board.cell * taken
            size = max(20, board.cell * 0.22)
            canvas.disc(centre, size, GOLD, NIGHT)
            canvas.text(str(len(route)), around(centre, size), max(14, size * 0.62), NIGHT, True)

    def _draw_lacks(self, ui: Ui, board: Board) -> None:
        canvas, choices, seat = ui.canvas, self._choices, self._scene.seat or 0
        ready = {place for _verb, place in choices.actions()}
        for site, lack in self._lacks.items():
            pointed = ui.focus.key == f"site:{site}" and not choices.selection
            if site not in ready and (pointed or not lack.founder) and not choices.options("birth"):
                centre = board.site(site).center + Vector2(0, board.cell * 0.36)
                label(canvas, f"{4 - len(lack.corners)}/4", centre, NIGHT, PAPER, alpha=0.9)
            for corner in lack.corners if pointed else ():
                ghost = around(board.point(corner), board.cell * 0.24)
                canvas.show(picture("unit", seat), ghost, 0.55)
                canvas.panel(scaled(ghost, 1.25), None, 5, WHITE)

    def _draw_buttons(self, ui: Ui, board: Board) -> None:
        choices = self._choices
        for site in dict.fromkeys(option[0] for option in choices.options("muster")):
            tip = _("Muster an army here, instead of all this turn’s births.")
            spot = Spot(
                f"muster:{site}", self._button(board, "muster", site), partial(choices.toggle_muster, site), tip
            )
            self._draw_button(ui, spot, f"army-{self._scene.seat}", choices.mustering == site)
        shown = choices.pending
        for (verb, place), action in choices.actions().items() if not choices.selection else ():
            spot = Spot(f"{verb}:{place}", self._button(board, verb, place), partial(choices.propose, action), rank=2)
            if ui.focus.key == spot.key:
                shown = action
                told = _("{name}: {words}", name=_(words.ACTIONS[verb]), words=choices.describe(action))
                spot.tip = "" if action == choices.pending else told
            self._draw_button(ui, spot, verb, action == choices.pending)
        if shown and shown != "end":
            for box in self._doomed(board, choices.preview(shown)):
                mark = around(box.center, max(15, min(box.w, box.h) * 0.8))
                ui.canvas.disc(mark.center, mark.w, RED, WHITE)
                ui.canvas.sprite("common/close", scaled(mark, 0.8), WHITE)

    def _button(self, board: Board, verb: str, place: str) -> FRect:
        size = max(28, board.cell * 0.3)
        if verb in CORNER_ACTIONS:
            return around(board.point(place) + Vector2(board.cell * 0.28 + size / 2, 0), size)
        return around(board.site(place).center + Vector2(0, board.cell * 0.2), size)

    def _draw_button(self, ui: Ui, spot: Spot, icon: str, chosen: bool) -> None:
        box = spot.box
        ui.canvas.glow(box, box.w, ROSE if icon in ("attack", "siege", "slay") else GLOW, ui.spot(spot) or chosen)
        ui.canvas.disc(box.center, box.w, GOLD if chosen else NIGHT)
        ui.canvas.sprite(f"fondations/{icon}", scaled(box, 0.76))

    def _doomed(self, board: Board, event: Event) -> list[FRect]:
        """The pieces that a fight would remove."""
        view, doomed = self._scene.view, []

        def take(corner: str, seat: int, kind: str, count: int) -> None:
            alike = [piece.box for piece in board.pieces(corner, view["corners"][corner]) if piece[:2] == (seat, kind)]
            doomed.extend(alike[:count])

        if event["type"] == "attacked":
            for seat in (0, 1):
                for index, kind in enumerate(("unit", "army")):
                    take(event["corner"], seat, kind, event["before"][seat][index] - event["after"][seat][index])
        elif event["type"] == "besieged":
            for corner in set(event["corners"]):
                take(corner, event["seat"], event["piece"], event["corners"].count(corner))
            doomed.append(scaled(board.founder(event["site"], event["tier"]), 1.3))
        elif event["type"] == "slain":
            doomed.append(board.founder(event["site"], 0))
        return doomed
