"""Fetches the record of each finished game from one server, and keeps it."""

from collections.abc import Mapping
from functools import partial

from tablee import IllegalAction, InvalidRecord, InvalidSetup
from tablee.protocol import requests
from tablee.protocol.server_messages import ServerMessage, TableInfo, TableList
from tablee.records.record import parse_record
from tablee_client.network.errors import NetworkError
from tablee_client.network.note_taking import follow_table, keep_game
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.request_channel import RequestChannel
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.past_games import ArchiveError

# After these, asking again would not help.
_FINAL = ("no_such_table", "unreadable_table", "password_needed", "too_large")


class RecordDownloader:
    """The profile's claim on a game is dropped only once the record is stored, so a cut or a crash loses nothing."""

    def __init__(self, channel: RequestChannel, tables: Mapping[str, RemoteTable]) -> None:
        self._tables = tables
        self._channel = channel
        self._asked: set[str] = set()
        self._listed: set[str] | None = None

    def on_open(self) -> None:
        """`hello` names only the latest finished tables, and none at which the player has given up their seat."""
        channel = self._channel
        self._listed = None
        for table in list(self._tables.values()):
            self.on_table(table.info)
        for id in channel.profile.claimed(channel.server):
            if id not in self._tables:
                self._ask(id)

    def on_table(self, info: TableInfo, before: TableInfo | None = None) -> None:
        channel = self._channel
        if info["started"]:
            try:
                follow_table(channel.profile, channel.server, info, before)
            except ArchiveError as error:
                channel.on_problem(NetworkError("not_kept", cause_of(error)))
        id = info["table"]
        self._tables[id].notes = self._tables[id].notes or channel.profile.notes(channel.server, id)
        if info["finished"] and (
            self._tables[id].finished_record is None or id in channel.profile.claimed(channel.server)
        ):
            self._ask(id)

    def on_listing(self, listing: TableList) -> None:
        """A player who has left a table hears no more of it, but sees it go from the lobby."""
        before, self._listed = self._listed, {table["table"] for table in listing["tables"]}
        for id in self._channel.profile.claimed(self._channel.server):
            if id not in self._listed and (before is None or id in before):
                self._ask(id)

    def _ask(self, id: str) -> None:
        channel = self._channel
        if channel.open and id not in self._asked:
            self._asked.add(id)
            password = self._tables[id].password if id in self._tables else None
            channel.request(
                requests.GetRecord(id, password=password), partial(self._keep, id), partial(self._refused, id)
            )

    def _refused(self, id: str, problem: NetworkError) -> None:
        self._asked.discard(id)
        if problem.code in _FINAL:
            self._channel.profile.forget(self._channel.server, id)

    def _keep(self, id: str, message: ServerMessage) -> None:
        self._asked.discard(id)
        channel, profile = self._channel, self._channel.profile
        try:
            record = parse_record(message.get("record"))
            if (result := record.result(record.replay())) is None:
                return
            if id in self._tables:
                self._tables[id].finished_record = record
            resigned = self._tables[id].info.get("resigned", []) if id in self._tables else []
            keep_game(profile, channel.server, id, record, result, resigned)
        except (ArchiveError, InvalidRecord, InvalidSetup, IllegalAction) as error:
            channel.on_problem(NetworkError("not_kept", cause_of(error)))
        else:
            profile.forget(channel.server, id)
