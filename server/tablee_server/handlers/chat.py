"""`say`: text and ready-made offers, at a table or in the lobby."""

from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Offer, Say
from tablee_server.bots.bot_seats import BotSeats
from tablee_server.clients.connected_client import Client
from tablee_server.handlers.lobby import Lobby
from tablee_server.live.context import Context
from tablee_server.live.table_chat import post_line


class Chat:
    def __init__(self, context: Context, lobby: Lobby, bots: BotSeats) -> None:
        self._context = context
        self._lobby = lobby
        self._bots = bots

    def say(self, client: Client, request: Say) -> None:
        contents = [each for each in (request.text, request.offer) if each is not None]
        if len(contents) != 1:
            raise Refusal("bad_message", "say needs either a text or an offer")
        if self._context.settings.is_muted(client.me.id):
            raise Refusal("muted", "the organiser has muted you")
        if request.table is None:
            self._context.chat_allowances.spend(client, seated=False)
            self._lobby.say(client, request)
        else:
            self._say_at_table(client, request, request.table, contents[0])

    def _say_at_table(self, client: Client, request: Say, id: str, content: str | Offer) -> None:
        live = self._context.tables.get(id)
        table, player = live.table, client.me.id
        if player not in live.present:
            raise Refusal("not_at_table", "sit or watch before you talk")
        own = table.meta.seats_of(player)
        seat = own[0] if own and request.seat is None else request.seat
        if seat is not None:
            table.check_holder(player, seat)
        elif request.offer or request.to is not None:
            raise Refusal("not_your_seat", "a spectator makes no offer, and talks to the whole table")
        name = client.me.name if seat is None else table.seat(seat).name or ""
        self._context.chat_allowances.spend(client, seated=seat is not None)
        post_line(self._context, live, seat, name, request.to, content, player)
        if request.offer:
            self._bots.offer_made(live, seat, request.to)
