"""A table's chat on one seat's phone, with its whispers and offers."""

from functools import partial

from tablee.protocol import requests
from tablee.protocol.limits import CHAT_LENGTH
from tablee.protocol.server_messages import ChatLine
from tablee_client import language
from tablee_client.language import _
from tablee_client.network.errors import NetworkError
from tablee_client.network.remote_table import RemoteTable
from tablee_client.phones.phone import Phone
from tablee_client.stage.canvas import sprite
from tablee_client.stage.palette import GOLD, MIST, PAPER, PINK
from tablee_client.table.phone_page import Button, Lines, Page, Row, TextField
from tablee_client.table.scene import Offer, Scene

_SHOWN_LINES = 40


class ChatPage:
    def __init__(self, remote: RemoteTable, scene: Scene, seat: int, phone: Phone) -> None:
        self._remote, self._scene, self._seat, self._phone = remote, scene, seat, phone
        self._to: int | None = None
        self._read = self._told = len(self.lines())

    def lines(self) -> list[ChatLine]:
        """The window gets the whispers of all its seats."""
        return [each for each in self._remote.chat if each["to"] is None or self._seat in (each["seat"], each["to"])]

    @property
    def unread(self) -> int:
        return sum(line["seat"] != self._seat for line in self.lines()[self._read :])

    def take_whisper(self, with_offers: bool) -> str:
        """The latest whisper to this seat, once."""
        lines = self.lines()
        new, self._told = [line for line in lines[self._told :] if line["to"] == self._seat], len(lines)
        new = [line for line in new if with_offers or "offer" not in line]
        return self._text(new[-1]) if new else ""

    def page(self) -> Page:
        lines, scene = self.lines(), self._scene
        self._read = self._told = len(lines)
        said = [
            (self._text(line), GOLD if line.get("announcement") else PAPER if line["to"] is None else PINK)
            for line in lines[-_SHOWN_LINES:]
        ]
        listeners = [Button("to:all", _("Table"), partial(self._choose, None), chosen=self._to is None)]
        listeners += [
            Button(
                f"to:{seat}",
                name,
                partial(self._choose, seat),
                sprite(f"common/emblem-{seat}"),
                chosen=seat == self._to,
            )
            for seat, name in enumerate(scene.names)
            if seat != self._seat
        ]
        offers = [
            Button(f"offer:{offer.kind}:{offer.about}", scene.offer_words(offer), partial(self.say, self._to, offer))
            for offer in scene.offers(self._seat)
            if self._to is None or offer.about != self._to
        ]
        label = _("Say something…") if self._to is None else _("Whisper to {name}", name=scene.names[self._to])
        blocks = (
            Lines("chat", said or [(_("Nobody has spoken yet."), MIST)]),
            Row("listeners", _("To"), listeners),
            TextField("say", label, _("Send"), CHAT_LENGTH, partial(self.say, self._to)),
            Row("offers", "", offers),
        )
        return Page("", list(blocks))

    def _choose(self, seat: int | None) -> None:
        self._to = seat

    def _text(self, line: ChatLine) -> str:
        who = self._remote.speaker_of(line)
        if line["to"] is not None:
            who = _("{name} to {other}", name=who, other=self._scene.names[line["to"]])
        offer = line.get("offer")
        words = self._scene.offer_words(Offer(offer["kind"], offer.get("about"))) if offer else line.get("text", "")
        return _("{name}: {words}", name=who, words=words)

    def say(self, to: int | None, what: str | Offer) -> None:
        """Not through the table's conversation, which would show on the big screen a line that failed."""

        def failed(problem: NetworkError) -> None:
            with language.using(self._phone.language):
                words = what if isinstance(what, str) else self._scene.offer_words(what)
                self._phone.tell(_("Not sent: {words}", words=words))

        if isinstance(what, Offer):
            self._phone.tell(_("Sent: {words}", words=self._scene.offer_words(what)))
        text, offer = (what, None) if isinstance(what, str) else (None, requests.Offer(what.kind, what.about))
        if what:
            self._remote.channel.request(requests.Say(self._remote.id, self._seat, to, text, offer), failed=failed)
