"""Updates that hold only what has changed in a view, for the clients that ask for them in `hello`.

Changes are counted from the table's previous update on the same connection, whichever seat it was for.
"""

from collections.abc import Mapping
from typing import Any, cast

import msgspec

from tablee.protocol.server_messages import Update

_Fields = Mapping[str, Any]
# A view as the fields that it has in common with other seats', and its other fields.
SplitView = tuple[_Fields, _Fields]


class ViewChanges:
    """The server's side, for one moment of a table. What its views have in common is compared and encoded once."""

    def __init__(self, common: _Fields) -> None:
        self._common = common
        self._earlier: _Fields | None = None
        self._changes: _Fields | None = None
        self._encoded: msgspec.Raw | None = None

    def since(self, previous: SplitView, own: _Fields) -> object:
        """An update's `changes`, to be encoded. None if changes cannot lead from `previous` to this view."""
        common_before, own_before = previous
        if common_before is not self._earlier:
            self._earlier, self._changes, self._encoded = common_before, _changes(common_before, self._common), None
        if self._changes is None:
            return None
        if own is not own_before and own != own_before:
            own_changes = _changes(own_before, own)
            return None if own_changes is None else {**self._changes, **own_changes}
        if self._encoded is None:
            self._encoded = msgspec.Raw(msgspec.json.encode(self._changes))
        return self._encoded


def _changes(before: _Fields, now: _Fields) -> _Fields | None:
    changes = _changed(before, now)
    if changes and "players" in changes:
        pairs = zip(before["players"], now["players"], strict=True)
        players = changes["players"] = [{} if was is player else _changed(was, player) for was, player in pairs]
        if None in players:
            return None
    return changes


def _changed(before: _Fields, now: _Fields) -> dict[str, object] | None:
    """None if a field has come or gone."""
    if len(before) != len(now):
        return None
    try:
        return {name: value for name, value in now.items() if value is not before[name] and value != before[name]}
    except KeyError:
        return None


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
