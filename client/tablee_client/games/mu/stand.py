"""Mū's table as it is shown now: whose city is in the centre, and where each thing is."""

from pygame import FRect

from tablee.engine.game import Json
from tablee.engine.json_types import View
from tablee_client.games.mu import cards
from tablee_client.games.mu.layout import Island, Layout, socket
from tablee_client.stage.boxes import around, in_row
from tablee_client.stage.canvas import Canvas, Picture
from tablee_client.stage.eased_boxes import EasedBoxes
from tablee_client.table.scene import Scene


class Stand:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.layout = Layout(FRect(0, 0, 1280, 668), len(scene.view["players"]))
        self.glide = EasedBoxes()
        # A rival's city that has been brought to the centre.
        self.inspected: int | None = None
        # Cards of the hand that are in the air.
        self.airborne: set[int] = set()
        # How long the wind has been still in all, and how long it has blown.
        self._calm = self._wind = 0.0
        self._veiled = False

    def veil(self, canvas: Canvas, alpha: float) -> None:
        canvas.veil(alpha)
        self._veiled = True

    def wind(self, canvas: Canvas) -> float:
        """The clouds' clock, asked once a frame. It stops under a veil, where the frame's time is needed most."""
        if self._veiled:
            self._calm, self._veiled = canvas.time - self._wind, False
        self._wind = canvas.time - self._calm
        return self._wind

    @property
    def view(self) -> View:
        return self._scene.view

    @property
    def me(self) -> int:
        """The seat whose hand is at the bottom."""
        # A seat that has just been handed over has its view before it has the screen.
        viewer: int | None = self.view["seat"]
        return (self._scene.seat or 0) if viewer is None else viewer

    @property
    def central(self) -> int:
        return self.me if self.inspected is None else self.inspected

    @property
    def own(self) -> Json | None:
        own: Json | None = (self._scene.private_view or self.view)["own"]
        return own

    @property
    def in_project_round(self) -> bool:
        return bool(self.view["round"] == 0)

    @property
    def back(self) -> Picture:
        return cards.back(self.in_project_round)

    def player(self, seat: int) -> Json:
        player: Json = self.view["players"][seat]
        return player

    def card(self, id: str) -> Json:
        known = self.view["cards"]
        card: Json = known["buildings"].get(id) or known["projects"][id]
        return card

    def picture(self, id: str | None) -> Picture:
        return cards.face(self.card(id)) if id else self.back

    def hand(self) -> list[str | None]:
        return list(self.own["hand"]) if self.own else [None] * int(self.player(self.me)["hand_size"])

    def home(self, seat: int) -> FRect:
        """Where a city comes to rest."""
        if seat == self.central:
            return self.layout.centre
        # The central city and one's own change places, and the others stay.
        return self.layout.rival(((self.central if seat == self.me else seat) - self.me - 1) % self.layout.players)

    def island(self, seat: int) -> Island:
        return Island(self.glide.at(("city", seat), self.home(seat)))

    def nameplate(self, seat: int) -> FRect:
        box = self.home(seat)
        return around((box.centerx - 4, box.y - 28), max(154, box.w + 20), 24)

    def hand_places(self, seat: int, count: int) -> list[FRect]:
        if seat == self.me:
            return self.layout.cards(count, self.in_project_round, aside=self.view["phase"] != "pick")
        box = self.home(seat)
        size = (24, 16) if self.in_project_round else (18, 18)
        return [around((box.right + 4 + index, box.y + 3 * index), *size) for index in range(count)]

    def tray(self, seat: int) -> FRect:
        """Where a picked card and waiting tokens lie."""
        if seat == self.me:
            return self.layout.tray
        box = self.home(seat)
        return around((box.right - 8, box.bottom - 14), min(76, box.w * 0.32))

    def waiting_token(self, seat: int, index: int) -> FRect:
        tray = self.tray(seat)
        if seat == self.me:
            return around((tray.centerx - 72 + 72 * index, tray.centery + 6), 62)
        size = max(20, tray.w * 0.4)
        return around((tray.centerx - 0.7 * size * index, tray.centery), size)

    def project(self, seat: int, index: int) -> FRect:
        count = max(5, len(self.player(seat)["projects"]))
        if seat == self.central:
            return self.layout.project(index, count)
        box = self.home(seat)
        width = min(36, max(150, box.w) / count - 2)
        return in_row(index, (box.centerx - 4, box.bottom + 14 + width * 0.62), count, width, width * 37 / 30, 2)

    def project_index(self, seat: int, id: str) -> int:
        return [project["id"] for project in self.player(seat)["projects"]].index(id)

    def socket(self, seat: int, id: str, index: int) -> FRect:
        box = self.project(seat, self.project_index(seat, id))
        return socket(box, index, len(self.card(id)["slots"])) if seat == self.central else around(box.center, 18)

    def medals(self, seat: int) -> FRect:
        """Where Victory tokens are counted."""
        if seat == self.central:
            box = self.layout.project(-1, len(self.player(seat)["projects"]))
            return FRect(box.x + 10, box.bottom - 40, 30, 30)
        plate = self.nameplate(seat)
        return FRect(plate.right - 38, plate.y + 2, 20, 20)
