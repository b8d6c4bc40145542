"""Starting a game against a rival, or a daily deal, in one press."""

from collections.abc import Callable, Sequence
from datetime import date

import msgspec

from tablee import bots, games
from tablee.bots.rivals import RIVALS, Rival
from tablee.protocol import requests
from tablee_client.components import daily_deal
from tablee_client.components.connecting import connect, request_table
from tablee_client.components.dialogs import Message
from tablee_client.games import DESCRIPTORS
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.server_link import ServerLink
from tablee_client.network.server_locators import COUCH
from tablee_client.shell.screen import Navigator
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.game_notes import GameNotes
from tablee_client.storage.past_games import ArchiveError
from tablee_client.storage.profile import Bookmark, Profile
from tablee_client.table.bot_names import bot_name, level_name


def has_rivals(game: str) -> bool:
    try:
        return all(bots.get(game, rival) for rival in RIVALS)
    except LookupError:
        return False


def unfinished(profile: Profile, name: str, game: str, wanted: Callable[[GameNotes], bool]) -> Bookmark | None:
    for mark in profile.bookmarks:
        notes, seats = profile.notes(mark.server, mark.table), profile.seats_at(mark.server, mark.table)
        if mark.game == game and notes and wanted(notes) and any(each[1:] == (name, True) for each in seats):
            return mark
    return None


def unfinished_against(profile: Profile, name: str, game: str, rival: Rival) -> Bookmark | None:
    """Not a position that is being tried again."""
    return unfinished(profile, name, game, lambda notes: notes.rival == rival and "record" not in notes.marks)


def unfinished_daily(profile: Profile, name: str, game: str, day: date) -> Bookmark | None:
    return unfinished(profile, name, game, lambda notes: notes.daily == day.isoformat())


def play_rival(nav: Navigator, name: str, game: str, rival: Rival) -> None:
    """At the game's smallest table, as the rivals were measured. An unfinished game against that rival comes first."""
    profile, players = nav.app.profile, games.get(game).players[0]
    if bookmark := unfinished_against(profile, name, game, rival):
        nav.resume(bookmark)
        return
    try:
        # The seats go round, since they are not all equal.
        seat = len(profile.careers.career(name, game).outcomes) % players
    except ArchiveError as error:
        nav.open(Message(nav, cause_of(error)))
        return

    def fill(link: ServerLink, remote: RemoteTable) -> None:
        if remote.has_newer_bots:
            _start(nav, link, remote, name, seat, rival, [level_name(rival)] * players)
        else:
            link.request(requests.Close(remote.id))
            words = _(
                "An older Tablée is running this machine’s games, and has no rivals. Close it, then restart this one."
            )
            nav.open(Message(nav, words))

    create = requests.Create(game, players, DESCRIPTORS[game].options(players))
    connect(nav, COUCH, lambda link: request_table(nav, link, create, fill))


def play_daily(nav: Navigator, name: str, game: str, day: date) -> None:
    profile = nav.app.profile
    if bookmark := unfinished_daily(profile, name, game, day):
        nav.resume(bookmark)
        return
    record, seat = daily_deal.daily_deal(game, day)

    def fill(link: ServerLink, remote: RemoteTable) -> None:
        try:
            first = profile.careers.begin_daily(name, game, day.isoformat())
        except ArchiveError as error:
            link.request(requests.Close(remote.id))
            nav.open(Message(nav, cause_of(error)))
            return
        profile.keep_notes(link.server, remote.id, GameNotes(marks=[] if first else ["repeat"], daily=day.isoformat()))
        _start(nav, link, remote, name, seat, daily_deal.LEVEL, [bot_name(each) for each in range(len(record.players))])

    create = requests.Create(record=msgspec.to_builtins(record))
    connect(nav, COUCH, lambda link: request_table(nav, link, create, fill))


def _start(
    nav: Navigator, link: ServerLink, remote: RemoteTable, name: str, own: int, bot: str, bot_names: Sequence[str]
) -> None:
    link.request(requests.Sit(remote.id, own, name, colour=nav.app.profile.colour_of(name) or 0))
    for seat, each in enumerate(bot_names):
        if seat != own:
            link.request(requests.Sit(remote.id, seat, each, bot=bot))
    nav.enter_table(link, remote, starting=True)
    link.request(requests.Start(remote.id))
