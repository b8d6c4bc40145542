"""One phone that has given the code, across all its connections."""

from collections import deque
from typing import Protocol

from tablee_client import language
from tablee_client.phones.messages import Tap
from tablee_client.phones.page_encoding import EncodedPage, FramedPage, Json
from tablee_client.phones.vector_drawing import PictureSet

_REMEMBERED_TAPS = 64
# Past this many, the pictures are numbered and sent afresh, so that neither side grows all evening.
_MOST_PICTURES = 1500


class Socket(Protocol):
    def send(self, message: Json) -> None: ...

    def close(self) -> None: ...


class Phone:
    def __init__(self, token: str, name: str = "") -> None:
        self.token = token
        # That of its seat. It is empty until the phone has had one.
        self.name = name
        self.language = "en"
        self.socket: Socket | None = None
        # Goes with the next page.
        self.notice = ""
        # What its page was last made from.
        self.shown: object = None
        self._taps: deque[str] = deque(maxlen=_REMEMBERED_TAPS)
        self._pictures = PictureSet()
        self._page: EncodedPage | None = None

    def attach(self, socket: Socket) -> None:
        self.socket, self.shown, self._pictures, self._page = socket, None, PictureSet(), None

    def tap(self, tap: Tap) -> None:
        if tap.id not in self._taps:
            self._taps.append(tap.id)
            if self._page and tap.choice == self._page.choice:
                self._page.tap(tap.key, tap.value)

    def tell(self, notice: str) -> None:
        self.notice, self.shown = notice, None

    def show(self, page: FramedPage, answers: str | None = None) -> None:
        """Send it if it has changed, or if it `answers` a tap."""
        assert language.current() == self.language
        if len(self._pictures) > _MOST_PICTURES:
            self._pictures = PictureSet()
        before, self._page = self._page, EncodedPage(page, self._pictures)
        pictures = self._pictures.take_unsent()
        if self.socket and (answers or pictures or self.notice or not before or before.json != self._page.json):
            self.socket.send({"page": self._page.json, "pictures": pictures, "answers": answers, "notice": self.notice})
            self.notice = ""
