"""What Test with bots shows of a balance report, in the player's words."""

from collections.abc import Callable
from typing import NamedTuple

from tablee.lab.balance_report import Finding
from tablee.lab.win_rates import interval
from tablee.packs.mu import MuPack
from tablee.packs.mu_cards import board_names, project_rows
from tablee.packs.pack import Pack
from tablee_client import language
from tablee_client.games.mu import texts as mu_texts
from tablee_client.language import N_, _

# Of a long list, only so many of the best and of the worst are shown.
_ENDS = 3
_NAMES: dict[str, str] = {
    **{str(symbol): name for symbol, name in mu_texts.SYMBOLS.items()},
    "cities that go short": N_("Cities short of Food"),
    "loyalists": N_("Loyalists"),
    "rebels": N_("Rebels"),
    "First seat wins": N_("The first seat wins"),
    "Ends by conquest": N_("Ends by conquest"),
    "Ends by conquest or slaying": N_("Ends by conquest or slaying"),
    "Winner founded a third city": N_("The winner founded a third city"),
    "Shared win": N_("The win is shared"),
}


class Chart(NamedTuple):
    title: str
    rows: list[tuple[str, Finding]]


def charts(pack: Pack, findings: list[Finding]) -> list[Chart]:
    def chart(title: str, groups: tuple[str, ...], name: Callable[[str], str] = lambda name: _(_NAMES[name])) -> Chart:
        rows = sorted(each for each in findings if each.group.startswith(groups))
        if len(rows) > 2 * _ENDS:
            # Ranked by what is sure, so that one lucky game does not lead.
            best = sorted(rows, key=lambda each: -interval(each.hits, each.trials)[0])[:_ENDS]
            rest = (each for each in rows if each not in best)
            worst = sorted(rest, key=lambda each: interval(each.hits, each.trials)[1])[:_ENDS]
            rows = sorted(best + worst, key=lambda each: -each.share)
        return Chart(title, [(name(each.name), each) for each in rows])

    if isinstance(pack, MuPack):
        boards = board_names(pack.boards)
        ours = {en.name: own.name for en, own in zip(project_rows(), project_rows(language.current()), strict=True)}
        return [
            chart(
                _("Wins by Project held: the best and the worst"),
                ("Wins by Project",),
                lambda name: ours.get(name, name),
            ),
            chart(
                _("Wins by board: the best and the worst"),
                ("Wins by board",),
                lambda name: _("Board {name}", name=boards[name]),
            ),
            chart(_("Wins by a city’s leading symbol"), ("Wins by a city",)),
            chart(_("Food"), ("Food",)),
        ]
    place = chart(_("Wins by turn order in the first year"), ("Wins by place",), lambda name: _("No. {n}", n=name[-1]))
    found = [place, chart(_("Rebellions won"), ("Rebellions",)), chart(_("On this map"), ("Map:",))]
    return [each for each in found if each.rows]
