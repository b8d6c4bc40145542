"""The White Lotus as the arcade presents it, with its maps and its rules in brief."""

from pkgutil import resolve_name

from tablee.bots.lotus.reasons import PROVINCE_FIELDS
from tablee.games.lotus.json_types import LotusView
from tablee.games.lotus.maps import maps
from tablee_client.games.lotus.map_art import map_art
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.language import N_, _, named
from tablee_client.stage.canvas import sprite
from tablee_client.table.game_descriptor import GameDescriptor, MapChoice, RulePage

_RULES = (
    RulePage(
        N_("The aim"),
        (),
        (
            (
                "lotus/tile-palace",
                N_(
                    "Win provinces, year after year. The game ends when every province has an owner, and the most points wins."
                ),
            ),
            (
                "lotus/influence",
                N_("Influence wins conflicts, and combat wins rebellions. What you do not spend, you keep."),
            ),
            (
                "lotus/throne",
                N_(
                    "The Emperor goes first, breaks ties and takes a Victory token each year. Whoever has more palaces than any other takes the throne."
                ),
            ),
            ("common/chat", N_("Bargain as much as you like. Promises bind nobody.")),
        ),
    ),
    RulePage(
        N_("Claims"),
        ("claim",),
        (
            ("lotus/marker", N_("You have three markers, and one more for each paddy, two at most.")),
            (
                "lotus/tile-village",
                N_("In turn, put one on an open province: one with a tile, no owner and no marker of yours."),
            ),
            ("lotus/province", N_("A lone marker takes its province. Several markers make a conflict.")),
        ),
    ),
    RulePage(
        N_("Conflicts"),
        ("resolve", "strike", "expel"),
        (
            (
                "lotus/dragon-card",
                N_("Each contender secretly chooses another as a target, and any amount of influence, even none."),
            ),
            (
                "lotus/conflict",
                N_("All is revealed together. Whoever has the most against them is out. The Emperor breaks a tie."),
            ),
            ("lotus/influence", N_("Played influence is spent, but the player who is out gets half of theirs back.")),
            ("lotus/marker", N_("Those who are left go again, until one takes the province.")),
        ),
    ),
    RulePage(
        N_("Rebellion"),
        ("offer", "fight", "seize"),
        (
            (
                "lotus/lotus",
                N_("Those who own a village are asked, most villages first, whether they will lead a rebellion."),
            ),
            (
                "lotus/combat",
                N_(
                    "Everyone secretly strikes the Emperor or the leader, with any amount of combat. Nobody is neutral."
                ),
            ),
            (
                "lotus/rebellion",
                N_(
                    "Loyalists add 2 for each of the Emperor’s palaces, and win a tie. Rebels add 1 for each of the leader’s villages."
                ),
            ),
            (
                "lotus/province",
                N_("Each winner seizes one province beside their own from a loser. No loser loses two."),
            ),
        ),
    ),
    RulePage(
        N_("Income and tiles"),
        ("lay",),
        (
            ("lotus/income", N_("Everyone takes 10 influence and 2 combat, plus their provinces’ bonuses.")),
            ("lotus/bag", N_("In turn, draw a tile, and one more for each of your temples.")),
            (
                "lotus/tile-paddy",
                N_("Lay each on an empty province beside one that someone owns. It is open to claims next year."),
            ),
        ),
    ),
    RulePage(
        N_("The score"),
        ("over",),
        (
            (
                "lotus/tile-temple",
                N_("Each province scores its tile: 3 for a palace, 2 for a temple, and 1 for the others."),
            ),
            ("lotus/dragon", N_("A Dragon province is worth 2 more points.")),
            ("lotus/victory", N_("Victory tokens: 1 point each")),
            ("lotus/group", N_("The one largest group of neighbouring provinces is worth 3 points.")),
        ),
    ),
)


def _minutes(players: int, name: str) -> int:
    """A rough guide, from the number of sealed votes that bots need on each map."""
    return 5 * round(len(maps()[name].provinces) * (1.1 + 0.15 * players) / 5)


def _maps(players: int, couch: bool) -> list[MapChoice]:
    choices = []
    for key, each in maps().items():
        if players in each.players:
            note = _("{n} provinces, about {minutes} minutes", n=len(each.provinces), minutes=_minutes(players, key))
            note = _("Our variant: {note}", note=note) if each.short else note
            choices.append(MapChoice(key, named(each.name, key), note, sprite(f"lotus/maps/{key}")))
    # Every sealed vote passes the screen around.
    return sorted(choices, key=lambda choice: maps()[choice.value].short != couch)


def _reason_term(view: LotusView, field: str, value: int | str) -> str:
    return MapGeometry(map_art(view)).name(str(value)) if field in PROVINCE_FIELDS else str(value)


DESCRIPTOR = GameDescriptor(
    title=N_("The White Lotus"),
    blurb=N_("Princes bargain, bluff and rebel for the provinces of 14th-century China."),
    credit=N_("A game by Martin Wallace. This edition is unofficial, with its own maps and art."),
    usual_players=4,
    load_scene=lambda: resolve_name("tablee_client.games.lotus.scene:LotusScene"),
    rules=_RULES,
    load_lesson=lambda: resolve_name("tablee_client.games.lotus.lesson:LESSON"),
    load_phone=lambda: resolve_name("tablee_client.games.lotus.phone:LotusPhone"),
    round_name=lambda year: _("Year {n}", n=year),
    reason_term=_reason_term,
    minutes=lambda players, options: _minutes(players, str(options["map"])),
    maps=_maps,
    sharing_modes=(("curtain", N_("Pass the laptop")), ("blind", N_("TV: blind entry by keys or pads"))),
)
