"""Leads from one screen to another. It is the only module that knows every screen.

Each screen is imported where it is opened, so that the title shows sooner. `startup.preloading` then imports the rest.
"""

import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tablee import Record, games
from tablee.engine.json_types import Options
from tablee.games.mu.json_types import MuView
from tablee.packs.pack import Pack
from tablee.records.record import encode_record
from tablee_client.components.connecting import connect, export_from_server
from tablee_client.components.dialogs import Message, WaitDialog
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH, HOST
from tablee_client.screens.title.screen import TitleScreen
from tablee_client.shell.screen_stack import ScreenStack
from tablee_client.stage import photos
from tablee_client.stage.field import Field
from tablee_client.stage.ui import Press
from tablee_client.storage.error_texts import cannot_open
from tablee_client.storage.file_browsing import is_folder
from tablee_client.storage.profile import Bookmark
from tablee_client.storage.seekable_record import SeekableRecord, read_seekable_record
from tablee_client.table.bot_names import bot_name
from tablee_client.table.demo_feed import DemoFeed

_PACK_SUFFIXES = (".zip", ".toml", ".csv")


class AppNavigator(ScreenStack):
    """The `Navigator` that screens are given, which describes its methods."""

    def show_title(self) -> None:
        self.go(TitleScreen(self))
        self.app.servers.leave_others()

    def show_setup(self, game: str | None = None, link: ServerLink | None = None) -> None:
        from tablee_client.screens.setup.screen import SetupScreen

        self.go(SetupScreen(self, game, link))

    def show_setup_with_pack(self, game: str, pack: str) -> None:
        from tablee_client.screens.setup.screen import SetupScreen

        self.go(SetupScreen(self, game, pack=pack))

    def show_cards(self, view: MuView) -> None:
        from tablee_client.screens.workshop.mu_gallery import GalleryDialog

        self.open(GalleryDialog(self, view))

    def show_workshop(self) -> None:
        from tablee_client.screens.workshop.screen import WorkshopScreen

        self.go(WorkshopScreen(self))

    def choose_pack_file(self) -> None:
        self.choose_file(self.add_pack, _PACK_SUFFIXES[:2])

    def choose_file(self, then: Callable[[Path], object], suffixes: Sequence[str]) -> None:
        from tablee_client.screens.file_chooser import FileChooser

        def chosen(path: Path) -> None:
            self.close(chooser)
            then(path)

        self.open(chooser := FileChooser(self, chosen, suffixes=suffixes))

    def add_pack(self, path: Path) -> None:
        from tablee_client.screens.workshop.import_dialog import ImportDialog
        from tablee_client.screens.workshop.screen import WorkshopScreen

        if isinstance(self.top, TitleScreen):
            self.show_workshop()
        self.open(ImportDialog(self, path, self.top.edit if isinstance(self.top, WorkshopScreen) else None))

    def open_dropped_file(self, path: Path) -> None:
        if self.top.take_file(path):
            return
        if is_folder(path) or path.suffix.lower() in _PACK_SUFFIXES:
            self.add_pack(path)
        else:
            self.open_record_file(path)

    def show_setup_for_phones(self) -> None:
        from tablee_client.components.phones_panel import open_phones

        self.show_setup()
        open_phones(self)

    def show_unfinished_games(self) -> None:
        from tablee_client.screens.unfinished_games.screen import ContinueScreen

        self.go(ContinueScreen(self))

    def show_past_games(self) -> None:
        from tablee_client.screens.past_games.screen import PastGamesScreen

        self.go(PastGamesScreen(self))

    def show_ladder(self, game: str | None = None, name: str | None = None) -> None:
        from tablee_client.screens.ladder.screen import LadderScreen

        self.go(LadderScreen(self, game, name))

    def show_settings(self) -> None:
        from tablee_client.screens.settings import SettingsDialog

        self.open(SettingsDialog(self))

    def show_host_dialog(self) -> None:
        from tablee_client.screens.host_dialog import HostDialog

        self.open(HostDialog(self))

    def show_join(self) -> None:
        from tablee_client.screens.join import JoinScreen

        self.go(JoinScreen(self))

    def show_keyboard(self, field: Field, submit: Press) -> None:
        from tablee_client.screens.on_screen_keyboard import KeyboardDialog

        self.open(KeyboardDialog(self, field, submit))

    def show_lesson(self, game: str) -> None:
        from tablee_client.tutorial.screen import LessonScreen

        if load := DESCRIPTORS[game].load_lesson:
            self.go(LessonScreen(self, game, load()))

    def show_puzzles(self) -> None:
        from tablee_client.screens.puzzles.list_screen import PuzzleListScreen

        self.app.presenter.cross_fade()
        self.open(PuzzleListScreen(self))

    def show_demo(
        self, game: str, players: int | None, seed: int, chosen: Options | None = None, pack: Pack | None = None
    ) -> None:
        """May raise InvalidSetup."""
        from tablee.packs.mu import MuPack
        from tablee_client.screens.table.screen import TableScreen

        usual = DESCRIPTORS[game].usual_players
        players = min(usual, max(pack.players()) if pack else usual) if players is None else players
        (pack or games.get(game)).deal(players, seed, chosen)
        options = DESCRIPTORS[game].options(players)
        if pack:
            options = {name: value for name, value in options.items() if value in pack.options(players).get(name, ())}
        if isinstance(pack, MuPack):
            photos.use(lambda id: pack.pictures.get(id) or self.app.packs.pictures.get(id))
        names = [bot_name(seat) for seat in range(players)]
        self.go(TableScreen(self, DemoFeed(game, names, seed, options | dict(chosen or {}), pack)))

    def host(self, password: str | None = None) -> None:
        from tablee_client.screens.lobby.screen import LobbyScreen

        connect(self, HOST, lambda link: self.go(LobbyScreen(self, link)), password)

    def join(self, address: str, server: str | None = None) -> None:
        from tablee_client.screens.lobby.screen import LobbyScreen

        def arrive(link: ServerLink) -> None:
            self.app.profile.visited(link.locator.where, link.server)
            self.go(LobbyScreen(self, link))

        # A machine may well be called "host".
        connect(self, f"tcp://{address}" if address in (COUCH, HOST) else address, arrive, server=server)

    def resume(self, bookmark: Bookmark) -> None:
        def arrive(link: ServerLink) -> None:
            if bookmark.table in link.tables and link.server == bookmark.server:
                self.enter_table(link, link.tables[bookmark.table])
            else:
                forget = (_("Forget it"), partial(self.app.profile.remove_bookmark, bookmark.server, bookmark.table))
                self.open(Message(self, _("That server no longer has your seat in this game."), forget))

        connect(self, bookmark.where, arrive, server=bookmark.server)

    def enter_table(self, link: ServerLink, remote: RemoteTable, starting: bool = False) -> None:
        from tablee_client.components.phones_panel import open_phones
        from tablee_client.screens.waiting_room.screen import WaitingRoomScreen

        if remote.info["game"] not in DESCRIPTORS:
            remote.leave()
            self.open(Message(self, _("This version of Tablée does not have that game. Update to the latest.")))
            return
        open_phones(self, remote.id)
        if DESCRIPTORS[remote.info["game"]].phone:
            remote.phone_seats = lambda: set(self.app.phones.at(remote.info))
        remote.results.kinds = DESCRIPTORS[remote.info["game"]].scene.MAJOR_EVENTS
        remote.subscribe()
        if not remote.info["started"] and not starting:
            self.go(WaitingRoomScreen(self, link, remote))
            return

        def answered() -> bool:
            return bool(remote.inbox or remote.closed or remote.refused)

        def arrive() -> None:
            if remote.inbox:
                self.show_table(link, remote)
            elif remote.refused:
                remote.leave()
                save = (_("Export the record"), partial(export_from_server, self, link, remote))
                self.open(Message(self, str(remote.refused), save))

        self.open(WaitDialog(self, _("Setting the table…"), link, answered, arrive, cancelled=remote.leave))

    def show_table(self, link: ServerLink, remote: RemoteTable) -> None:
        from tablee_client.screens.table.screen import TableScreen

        self.go(TableScreen(self, remote, link))

    def leave_table(self, link: ServerLink | None) -> None:
        from tablee_client.screens.lobby.screen import LobbyScreen

        if link and link.alive and link.locator.where != COUCH:
            self.go(LobbyScreen(self, link))
        else:
            self.show_title()

    def choose_record_file(self) -> None:
        from tablee_client.screens.file_chooser import FileChooser

        self.open(FileChooser(self, self.open_record_file))

    def open_record_file(self, path: Path) -> None:
        """Watch it, or say what is wrong with it. A game in progress is left only if its player agrees."""
        from tablee_client.screens.table.screen import TableScreen
        from tablee_client.screens.waiting_room.screen import WaitingRoomScreen
        from tablee_client.tutorial.screen import LessonScreen

        try:
            record = read_seekable_record(path)
        except (OSError, ValueError) as error:
            self.open(Message(self, cannot_open(path, error)))
            return
        base, words = self.screens[0], _("Leave this table to open “{name}”?", name=path.name)
        if isinstance(base, WaitingRoomScreen):
            leave = base.leave
        elif isinstance(base, TableScreen | LessonScreen) and not base.controller.update["result"]:
            leave = partial(self.leave_table, base.link)
            if base.link and base.feed.info["yours"]:
                words += " " + _("The game is saved. Continue brings you back to it.")
        else:
            self.show_replay(record)
            return

        def agreed() -> None:
            leave()
            self.show_replay(record)

        self.open(Message(self, words, (_("Open"), agreed), icon="folder"))

    def show_replay(self, record: SeekableRecord) -> None:
        from tablee_client.screens.file_chooser import FileChooser
        from tablee_client.screens.replay.review_screen import ReviewScreen
        from tablee_client.screens.replay.screen import ReplayScreen

        closing = False
        for screen in self.screens[1:]:
            closing = closing or isinstance(screen, ReplayScreen | ReviewScreen | FileChooser)
            if closing:
                self.close(screen)
        self.open(ReplayScreen(self, record))

    def show_review(self, record: SeekableRecord, seat: int | None = None) -> None:
        from tablee.review.review import judge_of
        from tablee_client.screens.replay.review_screen import ReviewScreen

        open_review = next((each for each in self.screens if isinstance(each, ReviewScreen)), None)
        if open_review and open_review.seekable is record:
            # The replay was opened from it.
            while self.top is not open_review:
                self.close(self.top)
        elif judge_of(record.record.game):
            self.open(ReviewScreen(self, record, seat))
        else:
            self.open(Message(self, _("This game cannot be reviewed.")))

    def resume_record(self, record: Record, seat: int | None, bots: Sequence[str | None] = ()) -> None:
        from tablee_client.screens.setup.resume_record import ResumeRecordScreen

        self.open(ResumeRecordScreen(self, record, seat, bots))

    def export_record(self, record: Record, played: float | None = None) -> None:
        self.export(
            f"{record.game}-{time.strftime('%Y-%m-%d-%H%M', time.localtime(played))}.json", encode_record(record)
        )

    def export(self, name: str, content: bytes) -> None:
        from tablee_client.screens.file_chooser import ExportChooser

        self.open(ExportChooser(self, name, content))

    def quit(self) -> None:
        from tablee_client.screens.quit_warning import QuitWarning, guests_of

        link = self.app.servers.links.get(HOST)
        # Closing the window a second time, over the warning, quits.
        if link and guests_of(link) > 0 and not isinstance(self.top, QuitWarning):
            self.open(QuitWarning(self, link))
        else:
            self.app.quit()
