"""Follows the player's seats at one server's tables, and notes what their ratings depend on."""

from tablee import Record, Result
from tablee.protocol.server_messages import TableInfo
from tablee_client.storage.game_notes import GameNotes
from tablee_client.storage.past_games import LocalSeat
from tablee_client.storage.profile import Profile
from tablee_client.storage.ratings import bot_ratings


def follow_table(profile: Profile, server: str, info: TableInfo, before: TableInfo | None) -> None:
    """Claim the seats of a started table. `before` is what was last heard of it. May raise ArchiveError."""
    table, claimed = info["table"], profile.seats_at(server, info["table"])
    if not info["yours"] and not claimed:
        return
    notes = profile.notes(server, table) or GameNotes()
    if not notes.bots:
        # Nothing is known of hints in a game that another version began, or that is first seen when it is over.
        notes.marks += ["older"] * bool(claimed or info["finished"])
        _begin(notes, info)
        profile.keep_notes(server, table, notes)
    taken_over = before and before["started"] and set(info["yours"]) - set(before["yours"])
    if taken_over or any(info["bots"][seat] for seat in info["yours"]):
        profile.mark(server, table, "seat")
    profile.claim(server, info)
    seats = profile.seats_at(server, table)
    if (resigned := [seat for seat, _name, held in seats if not held]) and "older" not in notes.marks:
        names, local = [name or "" for name in info["seats"]], [LocalSeat(seat, name, False) for seat, name, _ in seats]
        profile.careers.add(server, table, info["game"], names, notes, local, None, resigned)


def keep_game(profile: Profile, server: str, table: str, record: Record, result: Result, resigned: list[int]) -> None:
    """May raise ArchiveError."""
    seats, notes = profile.seats_at(server, table), profile.notes(server, table)
    local = [
        LocalSeat(seat, name, held and seat in result.winners and record.players[seat] == name)
        for seat, name, held in seats
    ]
    if notes and "older" not in notes.marks:
        gave_up = [seat for seat, _name, held in seats if not held] + ([record.ended.seat] if record.ended else [])
        profile.careers.add(server, table, record.game, record.players, notes, local, result, gave_up)
    profile.archive.keep(server, table, record, result, local, resigned, notes)


def _begin(notes: GameNotes, info: TableInfo) -> None:
    people = info.get("people") or [None] * info["players"]
    stood_in = {*info["yours"], *info["away"], *info.get("resigned", ())}
    notes.bots = [None if people[seat] or seat in stood_in else bot for seat, bot in enumerate(info["bots"])]
    if info.get("pack"):
        notes.marks.append("pack")
    elif (info["from_record"] and not notes.daily) or info.get("own_content"):
        notes.marks.append("record")
    if len({info["seats"][seat] for seat in info["yours"]}) < len(info["yours"]):
        notes.marks.append("same_name")
    if any(bot and bot not in bot_ratings(info["game"]) for bot in notes.bots):
        notes.marks.append("unmeasured")
