"""Passing a table's pack and its pictures on to those who are present. The server never opens a picture."""

from base64 import b64encode

from tablee.packs.pack import Pack
from tablee.packs.pictures import picture_id
from tablee.protocol import limits
from tablee.protocol.framing import Refusal
from tablee.protocol.requests import AtTable, GetPicture, PutPicture
from tablee_server.clients.connected_client import Client
from tablee_server.live.context import Context


def send_pack(context: Context, client: Client, request: AtTable) -> None:
    pack = _pack_at(context, client, request)
    missing = sorted(id for id in pack.picture_ids() if not context.store.pictures.has(id))
    context.send(client, {"type": "pack", "table": request.table, "pack": pack, "missing": missing})


def send_picture(context: Context, client: Client, request: GetPicture) -> None:
    wanted = request.picture in _pack_at(context, client, request).picture_ids()
    content = context.store.pictures.get(request.picture) if wanted else None
    text = b64encode(content).decode() if content else None
    context.send(client, {"type": "picture", "table": request.table, "picture": request.picture, "content": text})


def put_picture(context: Context, client: Client, request: PutPicture) -> None:
    """Anyone present may, since a picture is named after its content."""
    if picture_id(request.content) not in _pack_at(context, client, request).picture_ids():
        raise Refusal("bad_pack", "no card of this table's pack has that picture")
    try:
        context.store.pictures.add(request.content)
        context.store.pictures.keep_latest(limits.PICTURES_KEPT)
    except OSError as error:
        raise Refusal("storage", f"the picture cannot be kept: {error.strerror}") from None
    context.send(client, {"type": "done"})


def _pack_at(context: Context, client: Client, request: AtTable) -> Pack:
    if client.me.id not in context.tables.get(request.table).present:
        raise Refusal("not_at_table", "you are not at this table")
    if (pack := context.store.pack(request.table)) is None:
        raise Refusal("no_pack", "this table has no pack")
    return pack
