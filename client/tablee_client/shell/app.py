"""What all screens of one window share: its display, settings, profile and links to servers."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tablee.packs.picture_store import PictureStore
from tablee.protocol.server_messages import Announcement
from tablee_client import language
from tablee_client.language import _
from tablee_client.network.server_links import ServerLinks
from tablee_client.phones.hub import PhoneHub
from tablee_client.shell.frame_presenter import FramePresenter
from tablee_client.stage import photos
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.window import Window
from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.profile import Profile
from tablee_client.storage.reviews import Reviews
from tablee_client.storage.settings import Settings

if TYPE_CHECKING:
    from tablee_client.storage.pack_library import PackLibrary


class App:
    def __init__(self, reactor: Any, window: Window, data: Path, name: str | None = None) -> None:
        """May raise OSError or sqlite3.Error, if the data folder cannot be used."""
        self.window = window
        self.data = data
        self.profile = Profile(data, name)
        self.settings_file = JsonFile(data / "settings.json", Settings)
        self.settings = self.settings_file.value
        # A language from the command line holds until one is chosen in the settings.
        self.language: str | None = None
        self.presenter = FramePresenter(window)
        self.ui = self.presenter.ui
        self.servers = ServerLinks(reactor, data, self.profile, self.settings, lambda error: self.ui.tell(str(error)))
        self.servers.on_announcement = self._announce
        self.phones = PhoneHub(reactor, self.profile.folder)
        self.reviews = Reviews(data)
        photos.use(PictureStore(data).get)
        # A screen that was left holds its pictures in reference cycles, until they are collected.
        self.left_a_screen = False
        self.running = True
        # Why a window that is not in front wants to be, until it is.
        self.attention = ""
        self.in_front = True
        # The seconds since anyone last touched anything.
        self.idle = 0.0
        self.apply_settings()

    @cached_property
    def packs(self) -> "PackLibrary":
        from tablee_client.storage.pack_library import PackLibrary

        return PackLibrary(self.data)

    def apply_settings(self) -> None:
        settings, canvas = self.settings, self.ui.canvas
        language.use(self.language or settings.language or language.of_system())
        self.window.set_full_screen(settings.full_screen)
        Canvas.card_text_scale = canvas.text_scale = settings.text_scale
        canvas.reduced_motion = settings.reduced_motion
        self.ui.sound.volume = settings.sounds

    def change(self, setting: str, value: object) -> None:
        setattr(self.settings, setting, value)
        if setting == "language":
            self.language = None
        self.settings_file.save()
        self.apply_settings()

    def call_attention(self, why: str) -> None:
        self.ui.sound.play("turn")
        if not self.in_front:
            self.attention = why
            self.window.flash()

    def _announce(self, announcement: Announcement) -> None:
        self.ui.announce(_("{name}: {words}", name=announcement["name"], words=announcement["text"]))
        self.call_attention(_("Announcement"))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self.reviews.close()
        self.phones.close()
        self.servers.close()
        self.profile.close()
