"""Updates that hold only what has changed in a view, for the clients that ask for them in `hello`.

Changes are counted from the table's previous update on the same connection, whichever seat it was for.
"""

from collections.abc import Mapping
from typing import Any, cast

import msgspec

from tablee.engine.json_types import View
from tablee.protocol.server_messages import ChangesUpdate, Update, UpdateFields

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

    def update(self, fields: UpdateFields, previous: SplitView | None, own: _Fields) -> Update | ChangesUpdate:
        """To be encoded. It has the whole view if changes cannot lead to it from `previous`."""
        if previous and previous[0] is not self._earlier:
            self._earlier, self._changes, self._encoded = previous[0], _changes(previous[0], self._common), None
        if previous and self._changes is not None:
            if own is previous[1] or own == previous[1]:
                self._encoded = self._encoded or msgspec.Raw(msgspec.json.encode(self._changes))
                return {**fields, "changes": self._encoded}
            if (own_changes := _changes(previous[1], own)) is not None:
                return {**fields, "changes": {**self._changes, **own_changes}}
        return {**fields, "view": cast(View, {**self._common, **own})}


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
