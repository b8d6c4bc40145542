"""Updates that hold only what has changed in a view, for the clients that ask for them in `hello`.

Changes are counted from the table's previous update on the same connection, whichever seat it was for.
"""

from collections.abc import Mapping
from typing import Any, cast

import msgspec

from tablee.protocol.server_messages import Update

_Fields = Mapping[str, Any]


def shorten(update: Update, previous: _Fields | None) -> Update:
    """The update with `changes` in place of `view`. It stays whole if changes cannot lead from `previous` to it."""
    view: _Fields = update["view"]
    if previous is None or previous.keys() != view.keys():
        return update
    changes = _changed(previous, view)
    if "players" in changes:
        players: list[_Fields] = []
        changes["players"] = players
        for before, now in zip(previous["players"], view["players"], strict=True):
            if before is now:
                players.append({})
            elif before.keys() == now.keys():
                players.append(_changed(before, now))
            else:
                return update
    short = {**update, "changes": changes}
    del short["view"]
    return cast(Update, short)


def _changed(before: _Fields, now: _Fields) -> dict[str, object]:
    return {name: value for name, value in now.items() if value is not before[name] and value != before[name]}


class ViewRestorer:
    """The client's side. It must be given every update that comes on its connection."""

    def __init__(self) -> None:
        # By table. As text, since a view is changed in place by whoever animates it.
        self._latest: dict[str, bytes] = {}

    def restore(self, update: Update) -> None:
        """Put the whole `view` in place of `changes`."""
        fields = cast(dict[str, Any], update)
        if (changes := fields.pop("changes", None)) is not None:
            view = fields["view"] = msgspec.json.decode(self._latest[update["table"]])
            for player, changed in zip(view["players"], changes.pop("players", ()), strict=False):
                player.update(changed)
            view.update(changes)
        self._latest[update["table"]] = msgspec.json.encode(update["view"])
