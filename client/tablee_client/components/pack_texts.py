"""A pack in a few words."""

from collections.abc import Sequence

from tablee.packs.fondations import FondationsPack
from tablee.packs.lotus import LotusPack
from tablee.packs.mu import MuPack
from tablee.packs.pack import Pack
from tablee_client.language import _, _n


def players_text(players: Sequence[int]) -> str:
    if not players:
        return _("Not enough to play yet")
    if len(players) == 1:
        return _("For {n} players", n=players[0])
    if len(players) == players[-1] - players[0] + 1:
        return _("For {least} to {most} players", least=players[0], most=players[-1])
    return _("For {n} players", n=", ".join(map(str, players)))


def contents_text(pack: Pack) -> str:
    if isinstance(pack, MuPack):
        buildings, projects, starting, _boards = pack.counts()
        cards = _n("{n} Building", "{n} Buildings", buildings), _n("{n} Project", "{n} Projects", projects + starting)
        return " · ".join(cards)
    if isinstance(pack, LotusPack) and pack.provinces is not None:
        return _n("{n} province", "{n} provinces", len(pack.provinces))
    if isinstance(pack, FondationsPack) and pack.maps is not None:
        return _n("{n} map", "{n} maps", len(pack.maps))
    return _("Our maps")
