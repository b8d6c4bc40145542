"""Stores and delivers a line of a table's chat, from a person or a bot."""

from tablee.engine.errors import quoted
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import Offer
from tablee.protocol.server_messages import ChatLine
from tablee_server.live.context import Context
from tablee_server.live.live_table import LiveTable
from tablee_server.live.table_messages import chat_message


def post_line(
    context: Context,
    live: LiveTable,
    seat: int | None,
    name: str,
    to: int | None,
    content: str | Offer,
    person: int | None = None,
) -> None:
    table = live.table
    if to is not None:
        table.seat(to)
    line: ChatLine = {"seat": seat, "name": name, "to": to, "step": len(table.actions)}
    if person is not None:
        line["person"] = person
    if seat is None and table.meta.spectators_apart and person != table.meta.creator:
        line["apart"] = True
    if isinstance(content, str):
        line["text"] = content
    elif content.kind in table.game.offers:
        line["offer"] = {"kind": content.kind, "about": content.about}
    else:
        raise Refusal("unknown_offer", f"{table.game.name} has no offer {quoted(content.kind)}")
    table.chat.add(line)
    context.store.add_chat_line(table.id, line)
    said = chat_message(table.id, line)
    for player, client in live.present.items():
        own = table.meta.seats_of(player)
        if not (own and "apart" in line) and (to is None or {seat, to} & {*own}):
            context.send(client, said)
