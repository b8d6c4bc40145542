"""Drawing the cities, each with its Projects."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sin

from pygame import FRect

from tablee.engine.game import Json
from tablee_client.games.mu import cards, words
from tablee_client.games.mu.choices import Choices
from tablee_client.games.mu.layout import LINES, SLOTS, Island
from tablee_client.games.mu.stand import Stand
from tablee_client.language import _
from tablee_client.stage import animations
from tablee_client.stage.boxes import around, row, scaled
from tablee_client.stage.canvas import LEFT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GLOW, GOLD, GREEN, MIST, NIGHT, PAPER, ROSE, SEATS, SLATE
from tablee_client.stage.ui import Press, Ui
from tablee_client.table.common_drawing import counter, emblem, label, plate
from tablee_client.table.scene import Scene

# What each part of a city shows of its player.
_ISLAND = ("rim", "city", "damaged", "sources")
_RIM = ("force", "rally", "markers")
_HOLDINGS = ("projects", "victories")


class Cities:
    def __init__(self, scene: Scene, stand: Stand, choices: Choices) -> None:
        self._scene = scene
        self._stand = stand
        self._choices = choices

    def draw(self, ui: Ui, candidate: str | None) -> None:
        """The `candidate` is the Building whose Sources are previewed."""
        stand = self._stand
        central, me = stand.central, stand.me
        to_come = [clash["line"] for clash in stand.view["clashes"] if not clash["forces"]]

        def part(draw: Callable[..., None], seat: int, keys: Sequence[str], *more: object, live: bool = False) -> None:
            player = stand.player(seat)
            shown = [player[key] for key in keys], more, central, me, stand.island(seat).box
            self._scene.part(ui, (draw, seat), partial(draw, ui, seat, *more), shown, live=live)

        for seat in range(stand.layout.players):
            if seat != central:
                part(self._draw_rival, seat, _ISLAND)
                part(self._draw_rim, seat, _RIM, to_come, live=seat == me)
                part(self._draw_holdings, seat, _HOLDINGS)
        part(self._draw_island, central, _ISLAND)
        part(self._draw_slots, central, _ISLAND, candidate if central == me else None, live=True)
        part(self._draw_rim, central, _RIM, to_come, live=True)
        part(self._draw_accounts, central, (*_HOLDINGS, "harvest", "rally"))
        part(self._draw_projects, central, _HOLDINGS, live=True)

    def _draw_island(self, ui: Ui, seat: int) -> None:
        canvas, stand = ui.canvas, self._stand
        box = stand.island(seat).box
        with canvas.in_motion(box != stand.home(seat)):
            canvas.show(
                cards.city(stand.player(seat), stand.view["cards"]["buildings"]), (*box.topleft, box.w, box.h * 1.2)
            )
            if seat == stand.central:
                emblem(canvas, seat, around((box.x + box.w * 0.04, box.y + box.w * 0.04), box.w * 0.1))

    def _look_at(self, seat: int) -> Press:
        return partial(setattr, self._stand, "inspected", None if seat == self._stand.me else seat)

    def _draw_rival(self, ui: Ui, seat: int) -> None:
        stand, name = self._stand, self._scene.names[seat]
        box = stand.home(seat)
        tip = _("Back to your city") if seat == stand.me else _("Look at the city of {name}", name=name)
        if ui.spot(Spot(f"city:{seat}", box, self._look_at(seat), tip, rank=-1, sound="whoosh")):
            ui.canvas.glow(box, box.w * 0.09, SEATS[seat], strong=True)
        self._draw_island(ui, seat)

    def _draw_holdings(self, ui: Ui, seat: int) -> None:
        """A rival's name, Victory tokens and Projects."""
        canvas, stand = ui.canvas, self._stand
        player, name, look = stand.player(seat), self._scene.names[seat], self._look_at(seat)
        name_box, medals = stand.nameplate(seat), stand.medals(seat)
        plate(canvas, name_box)
        emblem(canvas, seat, (name_box.x + 1, name_box.y + 1, 22, 22))
        words_box = (name_box.x + 28, name_box.y, name_box.w - 68, name_box.h)
        canvas.text(name, words_box, 14, bold=True, align=LEFT, may_cut=True)
        counter(canvas, "mu/victory", player["victories"], (*medals.topleft, 38, medals.h))
        for index, project in enumerate(player["projects"]):
            card, place = stand.card(project["id"]), stand.project(seat, index)
            ui.spot(
                Spot(
                    f"project:{seat}:{project['id']}",
                    place,
                    look,
                    words.project_tip(card, None not in project["tokens"]),
                    rank=-2,
                )
            )
            canvas.show(cards.small_project(card, project["tokens"]), place)

    def _draw_slots(self, ui: Ui, seat: int, candidate: str | None) -> None:
        for slot in SLOTS:
            self._draw_slot(ui, Island(self._stand.home(seat)), slot, candidate)

    def _draw_slot(self, ui: Ui, island: Island, slot: str, candidate: str | None) -> None:
        canvas, stand, choices = ui.canvas, self._stand, self._choices
        player, box, own = stand.player(stand.central), island.slot(slot), stand.central == stand.me
        built, damaged = player["city"].get(slot), slot in player["damaged"]
        press = choices.on_slot(slot) if own else None
        made = choices.sources(candidate, slot) if candidate and not built else []
        if built:
            tip = words.building_tip(stand.card(built), damaged)
        else:
            tip = (
                _("A damaged slot: a Building placed here is a ruin.")
                if damaged
                else ""
                if candidate
                else _("A free slot")
            )
        why = choices.why_not_slot() if own else _("That is not your city.")
        places = choices.may("place")
        pointed = ui.spot(Spot(f"slot:{slot}", box, press, tip, why, early=places, drop=places, rank=2))
        if press:
            canvas.glow(box.inflate(-14, -14), 10, ROSE if choices.may("destroy") else GLOW, pointed)
        if pointed and candidate and not built:
            canvas.show(cards.building(stand.card(candidate), damaged), box)
            for symbol, side in made:
                place = island.source(slot, side, 0.44)
                canvas.glow(place, place.w, strong=True)
                canvas.show(cards.whole_source(symbol), place)
        elif made:
            size = min(30, box.w / 4.2)
            canvas.panel(around(box.center, (size + 2) * len(made) + 8, size + 8), PAPER, 20, alpha=0.92)
            for (symbol, _side), place in zip(made, row(box.center, len(made), size, size, 2), strict=True):
                canvas.show(cards.token(symbol), place)

    def _draw_rim(self, ui: Ui, seat: int, to_come: list[str | None]) -> None:
        canvas, stand = ui.canvas, self._stand
        player, island, central = stand.player(seat), stand.island(seat), seat == stand.central
        for line in LINES:
            force, is_next = player["force"][line], to_come[:1] == [line]
            if central or is_next:
                box = island.badge(line)
                force += player["rally"] * is_next
                tip = _("Force in {line}: {n}.", line=words.line(line), n=force)
                if line in to_come:
                    tip += " " + (
                        _("The next Clash is fought here.") if is_next else _("A later Clash is fought here.")
                    )
                ui.explain(f"force:{seat}:{line}", box, tip)
                canvas.panel(box, GOLD if is_next else NIGHT, 12, GOLD if line in to_come else SLATE)
                icon = "mu/clash" if line in to_come and not is_next else "mu/force"
                counter(canvas, icon, force, (box.x + 4, box.y + 3, 40, 18), NIGHT if is_next else PAPER)
        for line in player["markers"]:
            box = island.marker(line)
            press = self._choices.action(f"mend {line}") if seat == stand.me else None
            tip = _("A Damage marker. With one on a row and one on a column, the slot where they cross is damaged.")
            pointed = ui.spot(Spot(f"marker:{seat}:{line}", box, press, tip, rank=2))
            if press:
                canvas.glow(box, box.w, strong=pointed)
            canvas.sprite("mu/damage", box)

    def _draw_accounts(self, ui: Ui, seat: int) -> None:
        canvas, stand = ui.canvas, self._stand
        player, name = stand.player(seat), self._scene.names[seat]
        box, reaped = stand.layout.project(-1, len(player["projects"])), player["harvest"]
        plate(canvas, box, border=SEATS[seat])
        emblem(canvas, seat, (box.x + 10, box.y + 8, 24, 24))
        canvas.text(name, (box.x + 40, box.y + 6, box.w - 48, 28), 16, bold=True, align=LEFT, may_cut=True)
        food, need = reaped["food"], reaped["need"]
        line = FRect(box.x + 10, box.y + box.h * 0.29, box.w - 20, 24)
        tip = _("Each standing Building eats one Food. A fed Building scores 1, and each Food left over scores 2.")
        ui.explain("food", line.inflate(0, 14).move(0, 7), tip)
        canvas.show(cards.token("food"), (*line.topleft, 24, 24))
        words_box = (line.x + 30, line.y, line.w - 30, line.h)
        canvas.text(
            _("Food {food} / {need}", food=food, need=need), words_box, 15, ROSE if food < need else PAPER, True, LEFT
        )
        pips = max(9, food, need)
        for pip in range(pips):
            colour = GREEN if pip < min(food, need) else GOLD if pip < food else ROSE if pip < need else SLATE
            height = 10 if pip < food else 4
            canvas.panel(
                (line.x + pip * line.w / pips, line.bottom + 12 - height / 2, line.w / pips - 2, height), colour, 2
            )
        medals = stand.medals(seat)
        counts = [
            ("victories", "mu/victory", player["victories"], _("Victory tokens: 3 points each, and they break ties.")),
            ("faith", "mu/token-faith", reaped["faith"], _("Faith: 1 point each.")),
        ]
        if player["rally"]:
            counts.append(("rally", "mu/shield", f"+{player['rally']}", _("Force added to the next Clash only.")))
        for number, (key, icon, value, tip) in enumerate(counts):
            place = FRect(medals.x + number * (box.w - 16) / 3, medals.y, 62, 28)
            ui.explain(key, place, tip)
            counter(canvas, icon, value, place, PAPER if value else MIST)

    def _draw_projects(self, ui: Ui, seat: int) -> None:
        for index, project in enumerate(self._stand.player(seat)["projects"]):
            self._draw_project(ui, index, project)

    def _draw_project(self, ui: Ui, index: int, project: Json) -> None:
        canvas, stand, choices = ui.canvas, self._stand, self._choices
        id, seat = project["id"], stand.central
        card, box, own = stand.card(id), stand.project(seat, index), seat == stand.me
        press = choices.on_project(id) if own else None
        why = choices.why_not_project(None not in project["tokens"]) if own else _("That is not your city.")
        takes = choices.may("token")
        tip = words.project_tip(card, None not in project["tokens"])
        spot = Spot(f"project:{seat}:{id}", box, press, tip, why, takes, drop=takes, rank=1 + takes)
        pointed = ui.spot(spot)
        with canvas.in_motion(stand.island(seat).box != stand.home(seat)):
            shown = scaled(box, stand.island(seat).box.w / stand.home(seat).w)
            animations.card(canvas, cards.project(card, project["tokens"], project["used"]), shown)
        if takes and own and not press:
            canvas.panel(box, NIGHT, 12, alpha=0.35)
        if press:
            canvas.glow(box, 12, strong=pointed)
            if not takes:
                label(canvas, _("Use it"), (box.x + 39, box.y + box.h * 0.62 + 2 * sin(4 * canvas.time)), size=15)
