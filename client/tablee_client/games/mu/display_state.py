"""Mū's table as it is shown now: whose city is in the centre, what is in flight, and where each thing is."""

from dataclasses import dataclass

from pygame import FRect

from tablee.games.mu.cards import Symbol
from tablee.games.mu.city_geometry import Line
from tablee.games.mu.json_types import (
    BuildingJson,
    MuEvent,
    MuPlayerView,
    MuSetup,
    MuView,
    OwnView,
    ProjectJson,
    ProjectView,
)
from tablee.games.mu.schedule import PROJECT_ROUND
from tablee_client.games.mu import pictures
from tablee_client.games.mu.layout import Cell, Island, Layout, socket
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Picture
from tablee_client.stage.eased_boxes import EasedBoxes
from tablee_client.table.scene import Scene

BaseScene = Scene[MuView, MuEvent, MuSetup]


@dataclass
class InFlight:
    """The things of one seat that an animation is drawing. The table leaves them out meanwhile."""

    # Indices in the hand.
    hand: range = range(0)
    picked_card: bool = False
    building: bool = False
    project: str | None = None
    # An index among the waiting tokens.
    token: int | None = None
    markers: tuple[Line, ...] = ()
    # A Project that is drawn as used while what its effect gives is still on the way.
    effect: str | None = None


class MuDisplayState:
    def __init__(self, scene: BaseScene) -> None:
        self._scene = scene
        self.layout = Layout(FRect(0, 0, 1280, 668), len(scene.view["players"]))
        self.eased_boxes = EasedBoxes()
        # A rival's city that has been brought to the centre.
        self.inspected: int | None = None
        self.in_flight: list[InFlight] = []
        self.clear_in_flight()

    def clear_in_flight(self) -> None:
        self.in_flight = [InFlight() for _ in self.view["players"]]

    @property
    def view(self) -> MuView:
        return self._scene.view

    @property
    def bottom_seat(self) -> int:
        """The seat whose hand is at the bottom."""
        # A seat that has just been handed over has its view before it has the screen.
        viewer = self.view["seat"]
        return (self._scene.seat or 0) if viewer is None else viewer

    @property
    def central_seat(self) -> int:
        return self.bottom_seat if self.inspected is None else self.inspected

    @property
    def own(self) -> OwnView | None:
        return (self._scene.private_view or self.view)["own"]

    @property
    def in_project_round(self) -> bool:
        return self.view["round"] == PROJECT_ROUND

    @property
    def back(self) -> Picture:
        return pictures.back(self.in_project_round)

    def player(self, seat: int) -> MuPlayerView:
        return self.view["players"][seat]

    def has_picked(self, seat: int) -> bool:
        return self.player(seat)["picked"] and not self.in_flight[seat].picked_card

    def waiting_building(self, seat: int) -> str | None:
        return None if self.in_flight[seat].building else self.player(seat)["building"]

    def waiting_tokens(self, seat: int) -> list[Symbol]:
        flying = self.in_flight[seat].token
        return [symbol for index, symbol in enumerate(self.player(seat)["tokens"]) if index != flying]

    def markers(self, seat: int) -> list[Line]:
        return [line for line in self.player(seat)["markers"] if line not in self.in_flight[seat].markers]

    def projects(self, seat: int) -> list[ProjectView]:
        flying = self.in_flight[seat]
        return [
            {**project, "used": True} if project["id"] == flying.effect else project
            for project in self.player(seat)["projects"]
            if project["id"] != flying.project
        ]

    def building_card(self, id: str) -> BuildingJson:
        return self.view["cards"]["buildings"][id]

    def project_card(self, id: str) -> ProjectJson:
        return self.view["cards"]["projects"][id]

    def picture(self, id: str | None) -> Picture:
        return pictures.face(self.view["cards"], id) if id else self.back

    def hand(self) -> list[str | None]:
        return list(self.own["hand"]) if self.own else [None] * self.player(self.bottom_seat)["hand_size"]

    def at_foot(self, seat: int) -> bool:
        """Whether its hand lies along the bottom of the table."""
        return seat == self.bottom_seat and (
            not self.layout.equal or (self._scene.played_here and self.view["phase"] == "pick")
        )

    def shows_projects(self, seat: int) -> bool:
        """Whether they are shown in full."""
        if self.layout.equal:
            return seat == self.bottom_seat and self._scene.played_here and self.view["phase"] not in ("pick", "over")
        return seat == self.central_seat

    def cell(self, seat: int) -> Cell | None:
        """None for the city in the centre."""
        if self.layout.equal:
            return self.layout.cells[seat]
        if seat == self.central_seat:
            return None
        # The central city and one's own change places, and the others stay.
        place = self.central_seat if seat == self.bottom_seat else seat
        return self.layout.cells[(place - self.bottom_seat - 1) % self.layout.players]

    def city_box(self, seat: int) -> FRect:
        """Where a city comes to rest."""
        return cell.city.copy() if (cell := self.cell(seat)) else self.layout.centre

    def island(self, seat: int) -> Island:
        return Island(self.eased_boxes.at(("city", seat), self.city_box(seat)))

    def hand_places(self, seat: int, count: int) -> list[FRect]:
        if self.at_foot(seat):
            return self.layout.cards(count, self.in_project_round, aside=self.view["phase"] != "pick")
        box = self.city_box(seat)
        size = (24, 16) if self.in_project_round else (18, 18)
        return [around((box.right - 2 + index, box.y + 3 * index), *size) for index in range(count)]

    def has_large_tray(self, seat: int) -> bool:
        return seat == self.bottom_seat and not self.layout.equal

    def tray(self, seat: int) -> FRect:
        """Where a picked card and waiting tokens lie. It covers no Building."""
        if self.has_large_tray(seat):
            return self.layout.tray
        return cell.tray if (cell := self.cell(seat)) else around(self.layout.centre.bottomright, 54)

    def token_box(self, seat: int, index: int) -> FRect:
        tray = self.tray(seat)
        if self.has_large_tray(seat):
            return around((tray.centerx - 72 + 72 * index, tray.centery + 6), 62)
        return around((tray.x + 14 + 28 * (index % 2), tray.y + 14 + 28 * (index // 2)), 30)

    def project_box(self, seat: int, index: int) -> FRect:
        cell = self.cell(seat)
        if cell and not self.shows_projects(seat):
            return cell.project(index)
        return self.layout.project(index, max(5, len(self.projects(seat))))

    def project_index(self, seat: int, id: str) -> int:
        return [project["id"] for project in self.projects(seat)].index(id)

    def socket(self, seat: int, id: str, index: int) -> FRect:
        box = self.project_box(seat, self.project_index(seat, id))
        return (
            socket(box, index, len(self.project_card(id)["slots"]))
            if self.shows_projects(seat)
            else around(box.center, 18)
        )

    def victory_counter(self, seat: int) -> FRect:
        """Where Victory tokens are counted."""
        if cell := self.cell(seat):
            return FRect(cell.plate.x + 5, cell.plate.bottom - 26, 22, 22)
        box = self.layout.project(-1, len(self.projects(seat)))
        return FRect(box.x + 10, box.bottom - 40, 30, 30)
