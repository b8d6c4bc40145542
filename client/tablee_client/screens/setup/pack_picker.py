"""Choosing the pack that a table is dealt from, and the maps that it then offers."""

from collections.abc import Callable
from functools import partial
from typing import cast

from pygame import FRect

from tablee import games
from tablee.games.fondations.maps import sites_of
from tablee.games.lotus.json_types import LotusView
from tablee.packs.fondations import FondationsPack
from tablee.packs.lotus import LotusPack
from tablee.packs.pack import Pack
from tablee_client.components.pack_texts import contents_text, players_text
from tablee_client.components.pager import Pager
from tablee_client.games import DESCRIPTORS
from tablee_client.games.fondations.land.drawing import land_picture
from tablee_client.games.lotus.map_art import map_art
from tablee_client.language import _
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.stage import key_labels
from tablee_client.stage.boxes import row
from tablee_client.stage.canvas import LEFT, RIGHT
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, GREEN, MIST, PAPER, ROSE, ROW, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.pack_library import PackFile
from tablee_client.table.game_descriptor import MapChoice


def pack_maps(pack: Pack, players: int, couch: bool) -> list[MapChoice]:
    """A value of "" stands for a pack's only map, which takes no option."""
    if isinstance(pack, FondationsPack) and pack.maps:
        return [MapChoice(each.key, each.name, "", land_picture(sites_of(each.drawing))) for each in pack.maps]
    if isinstance(pack, LotusPack) and pack.provinces:
        view = games.get("lotus").start(players, pack.deal(players, 0)).view(None)
        return [MapChoice("", pack.name, contents_text(pack), map_art(cast(LotusView, view)).picture)]
    offered = pack.options(players).get("map", [])
    return [each for each in DESCRIPTORS[pack.game].maps(players, couch) if each.value in offered]


class PackPicker(Screen):
    def __init__(
        self, nav: Navigator, game: str, chosen: str | None, choose: Callable[[PackFile[Pack] | None], object]
    ) -> None:
        super().__init__(nav)
        self._files: list[PackFile[Pack] | None] = [None, *self.app.packs.all(game)]
        self._chosen, self._choose = chosen, choose
        self._pager = Pager()

    def scroll(self, by: int) -> None:
        self._pager.first += by

    def draw(self, ui: Ui) -> None:
        height = min(5, len(self._files)) * 78 + 44 * (len(self._files) > 5)
        bounds = self.dialog(ui, 720, height + 166, _("Cards and maps"))
        for index, box in self._pager.rows(ui, "packs", FRect(*bounds.topleft, bounds.w, height), len(self._files), 78):
            self._draw_pack(ui, box, index)
        close, workshop = row((bounds.centerx, bounds.bottom - 25), 2, 260, 50, 16)
        ui.button("close", close, _("Close"), self.back, key_label=key_labels.BACK)
        ui.button("workshop", workshop, _("Workshop"), self.nav.show_workshop, "workshop")

    def _draw_pack(self, ui: Ui, box: FRect, index: int) -> None:
        canvas, file = ui.canvas, self._files[index]
        chosen, ready = (file.id if file else None) == self._chosen, not (file and file.faults)
        press, why = partial(self._take, file) if ready else None, _("Finish this pack in the workshop first.")
        pointed = ui.spot(Spot(f"pack:{index}", box, press, why=why, rank=1 + chosen, sound="click"))
        canvas.panel(box, SLATE if pointed else ROW, 12, GOLD if chosen else None)
        words = FRect(box.x + 16, box.y + 8, box.w - 230, 28)
        canvas.text(file.pack.name if file else _("Our own"), words, 19, PAPER, True, LEFT, may_cut=True)
        note = contents_text(file.pack) if file else _("What comes with Tablée")
        canvas.text(note, words.move(0, 26), 15, MIST, align=LEFT, may_cut=True)
        if file:
            state = players_text(file.players) if ready else _("Unfinished")
            canvas.text(state, (words.right, box.y, 198, box.h), 15, GREEN if ready else ROSE, True, RIGHT)

    def _take(self, file: PackFile[Pack] | None) -> None:
        self.back()
        self._choose(file)
