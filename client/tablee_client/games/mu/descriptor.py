"""Mū as the arcade presents it, with its rules in brief."""

from pkgutil import resolve_name

from tablee.bots.mu.reasons import CARD_FIELDS
from tablee.games.mu.city_geometry import LINES
from tablee.games.mu.json_types import MuView
from tablee_client.games.mu import texts
from tablee_client.language import N_, _
from tablee_client.table.game_descriptor import GameDescriptor, RulePage

_RULES = (
    RulePage(
        N_("The aim"),
        (),
        (
            (
                "mu/buildings/senate",
                N_("Build a city of nine Buildings on your floating island. The most points wins."),
            ),
            ("mu/source-faith", N_("Join half-Sources into whole ones. Each whole Source gives you a token.")),
            ("mu/projects/plan", N_("Tokens complete your Projects, which give points and powers.")),
            ("mu/clash", N_("Five Clashes test your Force, and at the end the Harvest must feed your city.")),
        ),
    ),
    RulePage(
        N_("The draft"),
        ("pick",),
        (
            (
                "mu/back-project",
                N_("There is one round of Projects, then three of Buildings. Each deals you four cards."),
            ),
            (
                "mu/back-building",
                N_(
                    "Everyone secretly chooses a card to play and a card to keep. The played cards are revealed together."
                ),
            ),
            (
                "common/arrow",
                N_(
                    "You pass the other cards on: to the right in Building rounds 1 and 3, and otherwise to the left. The kept card joins those that you receive."
                ),
            ),
            ("common/trash", N_("A round has three picks. After the third, the last card is discarded unseen.")),
        ),
    ),
    RulePage(
        N_("Building"),
        ("place",),
        (
            ("mu/buildings/palace", N_("Place your Building on any free slot, without turning it.")),
            (
                "mu/source-food",
                N_(
                    "Each side that matches the half that it touches, on the rim or on a neighbour, makes a whole Source and gives a token of that symbol."
                ),
            ),
            (
                "mu/buildings/bazaar",
                N_("A Market gives one more token. Other Buildings show Force, Faith or Food in their corners."),
            ),
            (
                "mu/socket-any",
                N_(
                    "A token goes at once on a Project: in a socket of its symbol, or else in one that takes any. A token that fits nowhere is lost."
                ),
            ),
        ),
    ),
    RulePage(
        N_("Projects"),
        ("window",),
        (
            (
                "mu/points",
                N_(
                    "A Project is complete when all its sockets are full. Only then does it give its points and its effect."
                ),
            ),
            ("mu/projects/drum", N_("At once: the effect happens as the Project is completed.")),
            (
                "mu/projects/scaffold",
                N_(
                    "Any time, but only once: click the Project before your pick, before you place, or when you are asked before a Clash or the Harvest."
                ),
            ),
            ("mu/projects/sundial", N_("At the end: the effect counts in the final score.")),
        ),
    ),
    RulePage(
        N_("Clashes"),
        ("destroy",),
        (
            (
                "mu/back-clash",
                N_(
                    "Clashes end each Building round: one after the first, then a known one and a hidden one. Each names a row or a column."
                ),
            ),
            (
                "mu/token-force",
                N_(
                    "Your Force is that of the standing Buildings in the line, plus one for each whole Force Source that touches it. Tokens do not count."
                ),
            ),
            (
                "mu/victory",
                N_(
                    "The most Force takes a Victory token, and the least a Damage marker on that line. If all are level, all win."
                ),
            ),
            (
                "mu/ruin",
                N_(
                    "When a marked row crosses a marked column, that slot is damaged and both markers leave. A Building there is a ruin: only its half-Sources still count."
                ),
            ),
        ),
    ),
    RulePage(
        N_("Harvest and score"),
        ("over",),
        (
            (
                "mu/harvest",
                N_("Food and Faith are counted on whole Sources, standing Buildings and tokens on Projects."),
            ),
            (
                "mu/token-food",
                N_("Each standing Building eats one Food, and then scores 1. Each Food left over scores 2."),
            ),
            ("mu/token-faith", N_("Each Faith scores 1, and each complete Project its points.")),
            ("mu/victory", N_("Each Victory token scores 3. They also break a tie.")),
        ),
    ),
)


def _reason_term(view: MuView, field: str, value: int | str) -> str:
    if field in CARD_FIELDS:
        return texts.card_name(view["cards"], str(value))
    return next((texts.line(line) for line in LINES if field == "line" and line == value), str(value))


DESCRIPTOR = GameDescriptor(
    title=N_("Mū"),
    blurb=N_("Draft cards, build a city in the clouds, join its Sources and hold it through five Clashes."),
    credit=N_("A game by Johan Benvenuto and David Paput. This edition is unofficial, with its own cards and art."),
    usual_players=3,
    load_scene=lambda: resolve_name("tablee_client.games.mu.scene:MuScene"),
    rules=_RULES,
    load_lesson=lambda: resolve_name("tablee_client.games.mu.lesson:LESSON"),
    load_phone=lambda: resolve_name("tablee_client.games.mu.phone:MuPhone"),
    round_name=lambda round: _("Round {n}", n=round) if round else _("Projects"),
    reason_term=_reason_term,
    sharing_modes=(
        ("curtain", N_("Pass the laptop")),
        ("look_away", N_("TV: the others look away")),
        ("blind", N_("TV, our variant: open hands, blind picks")),
    ),
    minutes=lambda players, options: 10 + 2 * players,
)
