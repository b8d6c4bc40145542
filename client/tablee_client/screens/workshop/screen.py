"""The packs of this machine."""

from functools import partial
from itertools import count

from msgspec.structs import replace
from pygame import FRect

from tablee.packs.fondations import FondationsPack, with_map
from tablee.packs.lotus import LotusPack
from tablee.packs.mu import MuPack
from tablee.packs.pack import Pack
from tablee.packs.registry import PACKS
from tablee_client import language
from tablee_client.components.dialogs import Message
from tablee_client.components.game_cover import draw_cover
from tablee_client.components.pack_texts import contents_text, players_text
from tablee_client.components.pager import Pager
from tablee_client.games import DESCRIPTORS
from tablee_client.language import N_, _
from tablee_client.screens.workshop.editors import EDITORS
from tablee_client.shell.screen import Navigator, Screen, card
from tablee_client.stage.boxes import around, row
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.focus import Spot
from tablee_client.stage.palette import GOLD, GREEN, MIST, PAPER, ROSE, ROW, SLATE
from tablee_client.stage.ui import Ui
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.pack_library import PackFile

_PURPOSES = {
    "mu": N_("Enter the cards of your box, or try a deck of your own."),
    "fondations": N_("Draw your own continents."),
    "lotus": N_("Draw a map, and change the tiles."),
}
_FIRST_STEPS = {
    "mu": (("workshop", N_("Press a card’s sides and symbols.")), ("eye", N_("Give it a picture, or a photo."))),
    "fondations": (("workshop", N_("Drag on the sea to lay 18 sites.")), ("save", N_("Or save a game’s board."))),
    "lotus": (("workshop", N_("Place and name the provinces.")), ("link", N_("Join them by borders and roads."))),
}
_LAST_STEPS = (("graph", N_("Let bots test its balance.")), ("play", N_("Play it, and share it.")))


class WorkshopScreen(Screen):
    def __init__(self, nav: Navigator) -> None:
        super().__init__(nav)
        self.files: list[PackFile[Pack]] = []
        self._pagers = {game: Pager() for game in EDITORS}
        self._was_on_top = False

    def opened(self) -> None:
        self._load()
        if problems := self.app.packs.problems:
            self.nav.open(
                Message(self.nav, _("A pack cannot be read, and is left as it is. {cause}", cause=problems[0]))
            )

    def back(self) -> None:
        self.nav.show_title()

    def update(self, seconds: float) -> None:
        on_top = self.nav.top is self
        if on_top and not self._was_on_top:
            self._load()
        self._was_on_top = on_top

    def scroll(self, by: int) -> None:
        for pager in self._pagers.values():
            pager.first += by

    def edit(self, file: PackFile[Pack]) -> None:
        self.nav.open(EDITORS[file.pack.game](self.nav, file))

    def draw(self, ui: Ui) -> None:
        page = self.page(ui, _("Workshop"))
        tip = _("A zip, or the pack.toml of a folder. You can also drop it on the window.")
        ui.button(
            "import",
            (page.right - 220, page.y - 74, 220, 48),
            _("Add a pack"),
            self.nav.choose_pack_file,
            "folder",
            tip=tip,
        )
        games = [game for game in DESCRIPTORS if game in EDITORS]
        for game, box in zip(games, row(page.center, len(games), 389, page.h, 16), strict=True):
            self._draw_game(ui, card(ui, box).inflate(8, 0), game)

    def _draw_game(self, ui: Ui, bounds: FRect, game: str) -> None:
        canvas = ui.canvas
        draw_cover(canvas, game, FRect(bounds.x, bounds.y, 132, 176))
        side = FRect(bounds.x + 146, bounds.y, bounds.w - 146, 176)
        canvas.text(_(_PURPOSES[game]), (*side.topleft, side.w, 70), 16, MIST, align=LEFT, top=True)
        for key, words, icon, top, empty in (
            ("copy", _("Copy ours"), "copy", side.bottom - 96, False),
            ("empty", _("Start empty"), "plus", side.bottom - 44, True),
        ):
            press = partial(self._add, game, empty)
            ui.button(f"{key}:{game}", (side.x, top, side.w, 44), words, press, icon, size=16, rank=1)
        area = FRect(bounds.x, bounds.y + 194, bounds.w, bounds.h - 186)
        files = [file for file in self.files if file.pack.game == game]
        if not files:
            _draw_steps(canvas, area, game)
        for index, box in self._pagers[game].rows(ui, game, area, len(files), 92):
            self._draw_pack(ui, box, f"{game}:{index}", files[index])

    def _draw_pack(self, ui: Ui, box: FRect, key: str, file: PackFile[Pack]) -> None:
        canvas, words = ui.canvas, FRect(box.x + 14, box.y + 6, box.w - 74, 26)
        reach = FRect(box.x, box.y, box.w - 54, box.h)
        pointed = ui.spot(Spot(f"pack:{key}", reach, partial(self.edit, file), rank=2, sound="click"))
        canvas.panel(box, SLATE if pointed else ROW, 12, GOLD if pointed else None)
        canvas.text(file.pack.name, words, 18, PAPER, True, LEFT, may_cut=True)
        canvas.text(contents_text(file.pack), words.move(0, 24), 14, MIST, align=LEFT, may_cut=True)
        state = _("Unfinished") if file.faults else players_text(file.players)
        canvas.text(state, words.move(0, 46), 15, ROSE if file.faults else GREEN, True, LEFT)
        ask = partial(self._ask_to_delete, file)
        ui.button(
            f"delete:{key}", (box.right - 52, box.centery - 22, 44, 44), "", ask, "trash", tip=_("Delete this pack")
        )

    def _load(self) -> None:
        self.files = self.app.packs.all()

    def _add(self, game: str, empty: bool) -> None:
        taken = {file.pack.name for file in self.files if file.pack.game == game}
        # Guests see the name too, and keep it if they save the pack.
        usual = _("{name}’s box", name=self.app.profile.name)
        names = (usual + f" {number}" * (number > 1) for number in count(1))
        pack: Pack = PACKS[game].built_in(next(name for name in names if name not in taken), language.current())
        try:
            self.edit(self.app.packs.add(_emptied(pack) if empty else pack))
        except OSError as error:
            self.nav.open(Message(self.nav, cause_of(error)))

    def _ask_to_delete(self, file: PackFile[Pack]) -> None:
        def delete() -> None:
            try:
                self.app.packs.delete(file.id)
            except OSError as error:
                self.nav.open(Message(self.nav, cause_of(error)))

        words = _("Delete “{name}” for good? Its games can still be replayed.", name=file.pack.name)
        self.nav.open(Message(self.nav, words, (_("Delete"), delete), icon="trash"))


def _draw_steps(canvas: Canvas, area: FRect, game: str) -> None:
    """What there is to do, until there is a pack to list."""
    for number, (icon, words) in enumerate((*_FIRST_STEPS[game], *_LAST_STEPS)):
        line = FRect(area.x, area.y + 8 + 82 * number, area.w, 72)
        canvas.sprite(f"common/{icon}", around((line.x + 36, line.centery), 34), GOLD)
        canvas.text(_(words), (line.x + 70, line.y + 4, line.w - 80, line.h - 8), 16, MIST, align=LEFT)


def _emptied(pack: Pack) -> Pack:
    """What people seldom change is kept: Mū's boards, and the tiles of The White Lotus."""
    if isinstance(pack, MuPack):
        return replace(pack, buildings=[], projects=[])
    if isinstance(pack, LotusPack):
        return replace(pack, provinces=[])
    return with_map(FondationsPack(pack.name), _("Map {n}", n=1), ())
