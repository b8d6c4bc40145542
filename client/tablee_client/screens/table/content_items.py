"""What a table's menu offers about its cards and its map: looking them up, and keeping them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import cast

from tablee.engine.json_types import View
from tablee.games.fondations.board import SITES
from tablee.games.fondations.json_types import FondationsView
from tablee.games.fondations.maps import sites_of
from tablee.games.mu.json_types import MuView
from tablee.packs import limits
from tablee.packs.fondations import FondationsPack, drawing_of, with_map
from tablee.packs.pack import Pack
from tablee_client.components.dialogs import Message
from tablee_client.language import _
from tablee_client.network.remote_table import RemoteTable
from tablee_client.network.table_feed import TableFeed
from tablee_client.shell.screen import Navigator
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.pack_library import PackLibrary


def content_items(nav: Navigator, feed: TableFeed, view: View) -> Iterator[tuple[str, str, str, Callable[[], None]]]:
    """Each as its key, its words, its icon and its press."""
    if view["game"] == "mu":
        yield "cards", _("Cards and boards"), "copy", partial(nav.show_cards, cast(MuView, view))
    if view["game"] == "fondations" and len(sites := cast(FondationsView, view)["sites"]) == SITES:
        yield "save-board", _("Save this board"), "workshop", partial(_keep, nav, partial(_with_board, sites))
    if isinstance(feed, RemoteTable) and (pack := feed.pack_transfer.pack):
        yield "save-pack", _("Save this pack"), "workshop", partial(_keep, nav, lambda library: library.add(pack).pack)


def _keep(nav: Navigator, add: Callable[[PackLibrary], Pack]) -> None:
    try:
        nav.app.ui.tell(_("It is in your workshop, in the pack “{name}”.", name=add(nav.app.packs).name), "check")
    except OSError as error:
        nav.open(Message(nav, cause_of(error)))


def _with_board(sites: list[str], library: PackLibrary) -> Pack:
    """It goes into the pack of saved boards, unless it is there already."""
    name = _("Saved boards")
    for file in library.all("fondations"):
        pack = file.pack
        if isinstance(pack, FondationsPack) and pack.name == name and len(rows := pack.maps or []) < limits.MAPS:
            if all(drawing_of(sites_of(row.drawing)) != drawing_of(sites) for row in rows):
                file.change(with_map(pack, _("Map {n}", n=len(rows) + 1), sites))
            if file.problem:
                raise OSError(file.problem)
            return pack
    return library.add(with_map(FondationsPack(name), _("Map {n}", n=1), sites)).pack
