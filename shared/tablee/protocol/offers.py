"""The offers among a table's lines of chat."""

from collections.abc import Iterable

from tablee.engine.json_types import HeardOffer
from tablee.protocol.server_messages import ChatLine


def offers_in(lines: Iterable[ChatLine]) -> list[HeardOffer]:
    return [
        {"seat": line["seat"], "to": line["to"], "step": line.get("step", 0), **line["offer"]}
        for line in lines
        if "offer" in line and line["seat"] is not None
    ]
