"""A table's chat: its lines, who says what to whom, and the ready-made offers."""

from functools import partial
from itertools import takewhile
from math import ceil

from pygame import FRect

from tablee.protocol.offers import offers_in
from tablee.protocol.server_messages import ChatLine, ChatOffer
from tablee_client.components.chat_box import chat_line, draw_chat_field, unsent_lines
from tablee_client.language import _
from tablee_client.stage.canvas import LEFT, Canvas
from tablee_client.stage.easing import span
from tablee_client.stage.palette import INK, MIST, PAPER
from tablee_client.stage.seat_colours import seat_colour
from tablee_client.stage.ui import Ui
from tablee_client.table.controller import TableController
from tablee_client.table.playback import LogLine
from tablee_client.table.scene import Offer

_BUBBLE_SECONDS = 5


class ChatPanel:
    def __init__(self, controller: TableController) -> None:
        self._controller = controller
        self._feed = controller.feed
        self._speaker: int | None = None
        self._to: int | None = None
        # On a shared screen, the seat whose whispers are being read.
        self._reader: int | None = None
        self._heard, self._unread = len(self._feed.chat), False
        self._was_dealing = False
        # What the scene's offers were last made from.
        self._offers_from: object = None
        controller.scene.say = self._send_offer
        # For each seat, its last words and their age.
        self._bubbles: dict[int, tuple[str, float]] = {}

    @property
    def unread(self) -> bool:
        return self._unread

    @property
    def busy(self) -> bool:
        return bool(self._bubbles)

    @property
    def speaker(self) -> int | None:
        here = self._speakers()
        return next((seat for seat in (self._speaker, self._controller.seat, *here) if seat in here), None)

    def _speakers(self) -> list[int]:
        return [seat for seat in self._feed.info["yours"] if seat not in self._controller.seats.on_phones]

    def _is_for_screen(self, line: ChatLine) -> bool:
        """It does not even show that two phones have whispered."""
        ends = {line["seat"], line["to"]}
        return line["to"] is None or ends.isdisjoint(self._feed.phone_seats()) or not ends.isdisjoint(self._speakers())

    def advance(self, seconds: float, in_sight: bool, dealing: bool) -> bool:
        """True when someone has just spoken. Whoever is `dealing` has their whispers shown."""
        chat = self._feed.chat
        # A reconnection brings only the latest lines.
        self._heard = min(self._heard, len(chat))
        playback = self._controller.playback
        # Bots bargain over a conflict long before the animations have reached it.
        due = playback.step if playback.timeline.busy else float("inf")
        new = list(takewhile(lambda line: "text" in line or line.get("step", 0) <= due, chat[self._heard :]))
        self._heard += len(new)
        new = list(filter(self._is_for_screen, new))
        self._unread = not in_sight and (self._unread or bool(new))
        self._bubbles = {
            seat: (text, age + seconds) for seat, (text, age) in self._bubbles.items() if age < _BUBBLE_SECONDS
        }
        if not in_sight:
            self._speaker = self._reader = None
        elif dealing or self._was_dealing:
            self._reader = self.speaker if dealing else None
        self._was_dealing = dealing
        self._share_offers()
        for line in new:
            if line["seat"] is not None and not in_sight:
                self._bubbles[line["seat"]] = (self._words(line), 0)
        return bool(new)

    def _share_offers(self) -> None:
        scene, inputs = self._controller.scene, (self._heard, self._reader, self._controller.shared)
        scene.speaker = self.speaker
        if inputs != self._offers_from:
            self._offers_from = inputs
            scene.heard = offers_in(line for line in self._feed.chat[: self._heard] if not self._is_hidden(line))

    def _is_hidden(self, line: ChatLine) -> bool:
        return line["to"] is not None and self._controller.shared and self._reader not in (line["seat"], line["to"])

    def _send_offer(self, to: int | None, offer: Offer) -> None:
        self._feed.say(self.speaker, to, ChatOffer(kind=offer.kind, about=offer.about))

    def lines(self) -> list[LogLine]:
        names = self._controller.scene.names

        def who(line: ChatLine) -> str:
            name = self._feed.speaker_of(line)
            return name if line["to"] is None else _("{name} to {other}", name=name, other=names[line["to"]])

        said = [
            chat_line(line, who(line), self._words(line))
            for line in filter(self._is_for_screen, self._feed.chat[: self._heard])
        ]
        return said + unsent_lines(self._feed.conversation)

    def draw_controls(self, ui: Ui, bounds: FRect) -> float:
        """Draw from the bottom of the bounds up, and return the height taken."""
        speaker, scene = self.speaker, self._controller.scene
        y = bounds.bottom - 44
        if speaker is None and self._feed.info["yours"]:
            ui.canvas.text(_("Chat on your phones."), (bounds.x, y, bounds.w, 44), 16, MIST)
        else:
            draw_chat_field(ui, FRect(bounds.x, y, bounds.w, 44), self._feed.conversation, self._say)
        if speaker is None:
            return bounds.bottom - y
        offers = [offer for offer in scene.offers(speaker) if offer.about is None or offer.about != self._listener()]
        y -= 40 * ceil(len(offers) / 2) + 2
        for number, offer in enumerate(offers):
            place = (bounds.x + number % 2 * (bounds.w / 2 + 2), y + 40 * (number // 2), bounds.w / 2 - 2, 37)
            send = partial(self._send_offer, self._listener(), offer)
            ui.button(f"offer:{offer.kind}:{offer.about}", place, scene.offer_words(offer), send, size=14, may_cut=True)
        y -= 44
        others = [seat for seat in range(len(scene.names)) if seat != speaker]
        ui.button(
            "to:all",
            (bounds.x + 30, y, 64, 38),
            _("Table"),
            partial(setattr, self, "_to", None),
            chosen=self._listener() is None,
            size=15,
        )
        self._draw_seats(ui, "to", _("To"), others, self._listener(), FRect(bounds.x, y, bounds.w, 38), 98)
        if self._controller.shared:
            y -= 42
            self.draw_speakers(ui, FRect(bounds.x, y, bounds.w - 48, 38))
            reading = self._reader == speaker
            read, tip = (
                partial(setattr, self, "_reader", None if reading else speaker),
                _("Show this player’s whispers"),
            )
            ui.button("whispers", (bounds.right - 44, y, 44, 38), "", read, "eye", chosen=reading, tip=tip)
        return bounds.bottom - y

    def draw_speakers(self, ui: Ui, line: FRect) -> None:
        self._draw_seats(ui, "speaker", _("From"), self._speakers(), self.speaker, line, 46)

    def draw_bubbles(self, canvas: Canvas, chips: list[FRect]) -> None:
        for seat, (text, age) in self._bubbles.items():
            chip, alpha = chips[seat], 1 - span(age, _BUBBLE_SECONDS - 0.4, _BUBBLE_SECONDS)
            box = FRect(chip.x, chip.bottom + 8, chip.w, min(72, canvas.measure(text, 15, width=chip.w - 16).y + 14))
            canvas.panel(box, PAPER, 12, seat_colour(seat), 3, alpha)
            canvas.disc((box.x + 22, box.y), 12, seat_colour(seat), alpha=alpha)
            canvas.text(text, box.inflate(-16, -8), 15, INK, alpha=alpha, may_cut=True)

    def _draw_seats(
        self, ui: Ui, key: str, title: str, seats: list[int], chosen: int | None, line: FRect, left: float
    ) -> None:
        ui.canvas.text(title, (line.x, line.y, 44, line.h), 15, MIST, align=LEFT)
        pitch = min(46, (line.w - left + 4) / len(seats))
        for number, seat in enumerate(seats):
            place, choose = (
                (line.x + left + pitch * number, line.y, pitch - 4, line.h),
                partial(setattr, self, f"_{key}", seat),
            )
            ui.button(
                f"{key}:{seat}",
                place,
                "",
                choose,
                f"emblem-{seat}",
                chosen=seat == chosen,
                tip=self._controller.scene.names[seat],
            )

    def _listener(self) -> int | None:
        return None if self._to == self.speaker else self._to

    def _words(self, line: ChatLine) -> str:
        if self._is_hidden(line):
            return _("(a whisper)")
        if offer := line.get("offer"):
            return self._controller.scene.offer_words(Offer(offer["kind"], offer.get("about")))
        return str(line.get("text", ""))

    def _say(self, text: str) -> None:
        self._feed.say(self.speaker, None if self.speaker is None else self._listener(), text)
