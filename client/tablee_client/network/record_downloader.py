"""Fetches the record of each finished game from one server, and keeps it."""

from functools import partial
from typing import TYPE_CHECKING

from tablee import IllegalAction, InvalidRecord, InvalidSetup
from tablee.engine.game import Json
from tablee.records.record import parse_record
from tablee_client.network.errors import Problem
from tablee_client.storage.error_messages import cause_of
from tablee_client.storage.past_games import ArchiveError, Sitting

if TYPE_CHECKING:
    from tablee_client.network.server_link import ServerLink

# After these, asking again would not help.
_FINAL = ("no_such_table", "unreadable_table", "password_needed")


class RecordDownloader:
    """The profile's claim on a game is dropped only once the record is stored, so a cut or a crash loses nothing."""

    def __init__(self, link: "ServerLink") -> None:
        self._link = link
        self._asked: set[str] = set()
        self._listed: set[str] | None = None

    def arrived(self) -> None:
        """`hello` names only the latest finished tables, and none at which the player has given up their seat."""
        link = self._link
        self._listed = None
        for table in list(link.tables.values()):
            self.notice(table.info)
        for id in link.profile.claimed(link.server):
            if id not in link.tables:
                self._ask(id)

    def notice(self, info: Json) -> None:
        """Take in a `table` message."""
        link = self._link
        if info["started"]:
            link.profile.claim(link.server, info)
        id = info["table"]
        if info["finished"] and (link.tables[id].finished_record is None or id in link.profile.claimed(link.server)):
            self._ask(id)

    def listed(self, listing: Json) -> None:
        """A player who has left a table hears no more of it, but sees it go from the lobby."""
        before, self._listed = self._listed, {table["table"] for table in listing["tables"]}
        for id in self._link.profile.claimed(self._link.server):
            if id not in self._listed and (before is None or id in before):
                self._ask(id)

    def _ask(self, id: str) -> None:
        link = self._link
        if link.open and id not in self._asked:
            self._asked.add(id)
            password = link.tables[id].password if id in link.tables else None
            link.request("record", partial(self._keep, id), partial(self._refused, id), table=id, password=password)

    def _refused(self, id: str, problem: Problem) -> None:
        self._asked.discard(id)
        if problem.code in _FINAL:
            self._link.profile.forget(self._link.server, id)

    def _keep(self, id: str, message: Json) -> None:
        self._asked.discard(id)
        link, profile = self._link, self._link.profile
        try:
            record = parse_record(message.get("record"))
            if (result := record.result(record.replay())) is None:
                return
            if id in link.tables:
                link.tables[id].finished_record = record
            sittings = [
                Sitting(seat, name, held and seat in result.winners and record.players[seat] == name)
                for seat, name, held in profile.seats_at(link.server, id)
            ]
            profile.archive.keep(link.server, id, record, result, sittings)
        except (ArchiveError, InvalidRecord, InvalidSetup, IllegalAction) as error:
            link.on_problem(Problem("not_kept", cause_of(error)))
        else:
            profile.forget(link.server, id)
