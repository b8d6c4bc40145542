"""Drawing the cities, each with its Projects."""

from collections.abc import Callable
from functools import partial
from math import sin

from pygame import FRect

from tablee.games.mu.actions import Destroy, Mend, Place, Token
from tablee.games.mu.cards import Symbol
from tablee.games.mu.city_geometry import LINES, SLOTS, Line, Side, SlotName
from tablee.games.mu.json_types import MuPlayerView, ProjectView
from tablee_client.games.mu import pictures, texts
from tablee_client.games.mu.display_state import BaseScene, MuDisplayState
from tablee_client.games.mu.layout import Island
from tablee_client.games.mu.selection import Selection
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row, scaled
from tablee_client.stage.canvas import LEFT, Canvas, Picture
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, GREEN, MIST, NIGHT, PAPER, ROSE, SLATE
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import counter, emblem, label, plate


class CityDrawing:
    def __init__(self, scene: BaseScene, model: MuDisplayState, selection: Selection) -> None:
        self._scene = scene
        self._model = model
        self._selection = selection

    def draw(self, ui: Ui, candidate: str | None) -> None:
        """The `candidate` is the Building whose Sources are previewed."""
        model = self._model
        central, bottom = model.central_seat, model.bottom_seat
        to_come = [clash["line"] for clash in model.view["clashes"] if not clash["forces"]]

        def part(name: str, seat: int, draw: Callable[[Ui, int], None], *shown: object, live: bool = False) -> None:
            """A part is drawn again only when the data `shown`, or the city's place, has changed."""
            place = central, bottom, model.island(seat).box
            self._scene.part(ui, (name, seat), partial(draw, ui, seat), shown, place, live=live)

        def rim(seat: int, live: bool) -> None:
            player = model.player(seat)
            draw = partial(self._draw_rim, to_come=to_come)
            part("rim", seat, draw, player["force"], player["rally"], model.markers(seat), to_come, live=live)

        for seat, player in enumerate(model.view["players"]):
            if cell := model.cell(seat):
                part("rival", seat, self._draw_rival, _island_data(player))
                if seat != central:
                    rim(seat, live=seat == bottom)
                held = model.projects(seat), player["victories"], player["harvest"], cell, model.shows_projects(seat)
                part("holdings", seat, self._draw_holdings, held, live=seat == bottom)
        player, projects = model.player(central), model.projects(central)
        previewed = candidate if central == bottom else None
        if not model.layout.equal:
            part("island", central, self._draw_island, _island_data(player))
            counters = player["victories"], player["harvest"], player["rally"]
            part("summary", central, self._draw_summary, len(projects), counters)
        part(
            "slots", central, partial(self._draw_slots, candidate=previewed), _island_data(player), previewed, live=True
        )
        rim(central, live=True)
        if model.shows_projects(central):
            part("projects", central, self._draw_projects, projects, live=True)

    def _draw_island(self, ui: Ui, seat: int) -> None:
        canvas, model = ui.canvas, self._model
        box = model.island(seat).box
        with canvas.in_motion(box != model.city_box(seat)):
            canvas.show(
                pictures.city(model.player(seat), model.view["cards"]["buildings"]), (*box.topleft, box.w, box.h * 1.2)
            )
            if not model.cell(seat):
                emblem(canvas, seat, around((box.x + box.w * 0.04, box.y + box.w * 0.04), box.w * 0.1))

    def _inspect(self, seat: int) -> Press:
        if self._model.layout.equal:
            return None
        return partial(setattr, self._model, "inspected", None if seat == self._model.bottom_seat else seat)

    def _draw_rival(self, ui: Ui, seat: int) -> None:
        model, name = self._model, self._scene.names[seat]
        box = model.city_box(seat)
        tip = _("Back to your city") if seat == model.bottom_seat else _("Look at the city of {name}", name=name)
        if not model.layout.equal and ui.spot(
            Spot(f"city:{seat}", box, self._inspect(seat), tip, rank=-1, sound="whoosh")
        ):
            ui.canvas.glow(box, box.w * 0.09, seat_colour(seat), strong=True)
        self._draw_island(ui, seat)

    def _draw_holdings(self, ui: Ui, seat: int) -> None:
        """The name, the counters and the small Projects of a city that is not in the centre."""
        canvas, model, cell = ui.canvas, self._model, self._model.cell(seat)
        assert cell is not None
        player, box, count = model.player(seat), cell.plate, model.player(seat)["harvest"]
        acts = self._scene.turn is not None and seat == model.bottom_seat
        plate(canvas, box, border=seat_colour(seat) if acts else None)
        emblem(canvas, seat, (box.x + 4, box.y + 3, 24, 24))
        canvas.text(
            self._scene.names[seat], (box.x + 33, box.y + 2, box.w - 38, 26), 19, bold=True, align=LEFT, may_cut=True
        )
        counters = [
            ("victories", "mu/victory", str(player["victories"])),
            ("food", "mu/token-food", f"{count['food']}/{count['need']}"),
        ]
        counters += [("faith", "mu/token-faith", str(count["faith"]))] * (box.w > 180)
        for left, (key, icon, value) in zip((5, 52, 130), counters, strict=False):
            place = FRect(box.x + left, box.bottom - 26, 76 if key == "food" else 48, 23)
            ui.explain(f"{key}:{seat}", place, _(texts.COUNTERS[key]))
            counter(canvas, icon, value, place, ROSE if key == "food" and count["food"] < count["need"] else PAPER)
        for index, project in enumerate(model.projects(seat)):
            card, place = model.project_card(project["id"]), cell.project(index)
            use = self._selection.on_project(project["id"]) if acts and not model.shows_projects(seat) else None
            tip = texts.project_tip(card, None not in project["tokens"])
            pointed = ui.spot(Spot(f"project:{seat}:{project['id']}", place, use or self._inspect(seat), tip, rank=-2))
            canvas.show(pictures.small_project(card, project["tokens"]), place)
            if use:
                canvas.glow(place, 6, strong=pointed)

    def _draw_slots(self, ui: Ui, seat: int, candidate: str | None) -> None:
        for slot in SLOTS:
            self._draw_slot(ui, Island(self._model.city_box(seat)), slot, candidate)

    def _draw_slot(self, ui: Ui, island: Island, slot: SlotName, candidate: str | None) -> None:
        canvas, model, selection = ui.canvas, self._model, self._selection
        player, box, own = model.player(model.central_seat), island.slot(slot), model.central_seat == model.bottom_seat
        built, damaged = player["city"].get(slot), slot in player["damaged"]
        press = selection.on_slot(slot) if own else None
        made = selection.sources(candidate, slot) if candidate and not built else []
        tip = (
            texts.slot_tip(model.building_card(built) if built else None, damaged)
            if built or damaged or not candidate
            else ""
        )
        why = selection.why_not_slot() if own else _("That is not your city.")
        places = selection.may(Place)
        pointed = ui.spot(Spot(f"slot:{slot}", box, press, tip, why, early=places, drop=places, rank=2))
        if press:
            canvas.glow(box.inflate(-14, -14), 10, ROSE if selection.may(Destroy) else GLOW, pointed)
        if candidate and not built:
            card = pictures.building(model.building_card(candidate), damaged) if pointed else None
            draw_sources_preview(canvas, island, slot, made, card)

    def _draw_rim(self, ui: Ui, seat: int, to_come: list[Line | None]) -> None:
        canvas, model = ui.canvas, self._model
        player, island, is_central = model.player(seat), model.island(seat), not model.cell(seat)
        for line in LINES:
            force, is_next = player["force"][line], to_come[:1] == [line]
            if is_central or line in to_come:
                box = island.badge(line)
                force += player["rally"] * is_next
                tip = _("Force in {line}: {n}.", line=texts.line(line), n=force)
                if line in to_come:
                    tip += " " + (
                        _("The next Clash is fought here.") if is_next else _("A later Clash is fought here.")
                    )
                ui.explain(f"force:{seat}:{line}", box, tip)
                draw_force(canvas, island, player, line, to_come)
        for line in model.markers(seat):
            box = island.marker(line)
            press = self._selection.action(Mend(line)) if seat == model.bottom_seat else None
            tip = _("A Damage marker. With one on a row and one on a column, the slot where they cross is damaged.")
            pointed = ui.spot(Spot(f"marker:{seat}:{line}", box, press, tip, rank=2))
            if press:
                canvas.glow(box, box.w, strong=pointed)
            canvas.sprite("mu/damage", box)

    def _draw_summary(self, ui: Ui, seat: int) -> None:
        canvas, model = ui.canvas, self._model
        player, name = model.player(seat), self._scene.names[seat]
        box, count = model.layout.project(-1, len(model.projects(seat))), player["harvest"]
        plate(canvas, box, border=seat_colour(seat))
        emblem(canvas, seat, (box.x + 10, box.y + 8, 24, 24))
        canvas.text(name, (box.x + 40, box.y + 6, box.w - 48, 28), 16, bold=True, align=LEFT, may_cut=True)
        food, need = count["food"], count["need"]
        food_box = FRect(box.x + 10, box.y + box.h * 0.29, box.w - 20, 24)
        tip = _(texts.COUNTERS["food"])
        ui.explain("food", food_box.inflate(0, 14).move(0, 7), tip)
        canvas.show(pictures.token("food"), (*food_box.topleft, 24, 24))
        text_box = (food_box.x + 30, food_box.y, food_box.w - 30, food_box.h)
        canvas.text(
            _("Food {food} / {need}", food=food, need=need), text_box, 15, ROSE if food < need else PAPER, True, LEFT
        )
        pips = max(9, food, need)
        for pip in range(pips):
            colour = GREEN if pip < min(food, need) else GOLD if pip < food else ROSE if pip < need else SLATE
            height = 10 if pip < food else 4
            canvas.panel(
                (
                    food_box.x + pip * food_box.w / pips,
                    food_box.bottom + 12 - height / 2,
                    food_box.w / pips - 2,
                    height,
                ),
                colour,
                2,
            )
        victory_counter = model.victory_counter(seat)
        counts: list[tuple[str, str, int | str, str]] = [
            ("victories", "mu/victory", player["victories"], _(texts.COUNTERS["victories"])),
            ("faith", "mu/token-faith", count["faith"], _(texts.COUNTERS["faith"])),
        ]
        if player["rally"]:
            counts.append(("rally", "mu/shield", f"+{player['rally']}", _("Force added to the next Clash only.")))
        for number, (key, icon, value, tip) in enumerate(counts):
            place = FRect(victory_counter.x + number * (box.w - 16) / 3, victory_counter.y, 62, 28)
            ui.explain(key, place, tip)
            counter(canvas, icon, value, place, PAPER if value else MIST)

    def _draw_projects(self, ui: Ui, seat: int) -> None:
        for index, project in enumerate(self._model.projects(seat)):
            self._draw_project(ui, index, project)

    def _draw_project(self, ui: Ui, index: int, project: ProjectView) -> None:
        canvas, model, selection = ui.canvas, self._model, self._selection
        id, seat = project["id"], model.central_seat
        card, box, own = model.project_card(id), model.project_box(seat, index), seat == model.bottom_seat
        press = selection.on_project(id) if own else None
        why = selection.why_not_project(None not in project["tokens"]) if own else _("That is not your city.")
        takes = selection.may(Token)
        tip = texts.project_tip(card, None not in project["tokens"])
        spot = Spot(f"project:{seat}:{id}", box, press, tip, why, takes, drop=takes, rank=1 + takes)
        pointed = ui.spot(spot)
        with canvas.in_motion(model.island(seat).box != model.city_box(seat)):
            shown = scaled(box, model.island(seat).box.w / model.city_box(seat).w)
            animations.card(canvas, pictures.project(card, project["tokens"], project["used"]), shown)
        if takes and own and not press:
            canvas.panel(box, NIGHT, 12, alpha=0.35)
        if press:
            canvas.glow(box, 12, strong=pointed)
            if not takes:
                label(canvas, _("Use it"), (box.x + 39, box.y + box.h * 0.62 + 2 * sin(4 * canvas.time)), size=15)


def draw_sources_preview(
    canvas: Canvas, island: Island, slot: SlotName, made: list[tuple[Symbol, Side]], card: Picture | None
) -> None:
    """The Sources that a Building would make on a slot: in their places if its `card` is shown, or else as tokens."""
    box = island.slot(slot)
    if card:
        canvas.show(card, box)
        for symbol, side in made:
            place = island.source(slot, side, 0.44)
            canvas.glow(place, place.w, strong=True)
            canvas.show(pictures.whole_source(symbol), place)
    elif made:
        size = min(30, box.w / 4.2)
        canvas.panel(around(box.center, (size + 2) * len(made) + 8, size + 8), PAPER, 20, alpha=0.92)
        for (symbol, _side), place in zip(made, row(box.center, len(made), size, size, 2), strict=True):
            canvas.show(pictures.token(symbol), place)


def draw_force(canvas: Canvas, island: Island, player: MuPlayerView, line: Line, to_come: list[Line | None]) -> None:
    box, is_next = island.badge(line), to_come[:1] == [line]
    canvas.panel(box, GOLD if is_next else NIGHT, 12, GOLD if line in to_come else SLATE)
    icon = "mu/clash" if line in to_come and not is_next else "mu/force"
    force = player["force"][line] + player["rally"] * is_next
    counter(canvas, icon, force, (box.x + 4, box.y + 3, 40, 18), NIGHT if is_next else PAPER)


def _island_data(player: MuPlayerView) -> object:
    """All that the picture of an island shows."""
    return player["rim"], player["city"], player["damaged"], player["sources"]
