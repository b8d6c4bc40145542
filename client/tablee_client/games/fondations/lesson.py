"""A first game of Fondations. It skips the turns in which units only gather."""

from collections import Counter

from pygame import FRect

from tablee.games.fondations.house_rules import BALANCED
from tablee.games.fondations.json_types import FondationsView
from tablee.games.fondations.state import POINTS, STEPS
from tablee_client.games.fondations.layout import Layout
from tablee_client.language import N_
from tablee_client.table.lesson import Chapter, Do, JumpTo, Lesson, Play, Say

_AROUND_HOME = "1,1 2,1 1,2 2,2"


def _jump_to(
    turn: int, units: str, rival_units: str, to_bear: str = "", rival_tier: int = 1, armies: str = ""
) -> JumpTo[FondationsView]:
    """The learner's turn, with a piece for each corner named. With no city `to_bear`, its births are over."""

    def position(view: FondationsView) -> FondationsView:
        own, troops, theirs = Counter(units.split()), Counter(armies.split()), Counter(rival_units.split())
        return view | {
            "turn": turn,
            "corners": {
                corner: [[own[corner], troops[corner]], [theirs[corner], 0]] for corner in own + troops + theirs
            },
            "players": [clan | {"muster_barred": False} for clan in view["players"]],
            "cities": view["cities"] | {"5,1": {"seat": 1, "tier": rival_tier}},
            "phase": "births" if to_bear else "movement",
            "to_bear": to_bear.split(),
            "opening": bool(to_bear),
            "progress": False,
            "steps": STEPS,
            "points": POINTS,
        }

    return JumpTo(position)


_FIRST_TURN = (
    Say(N_("Welcome to Fondations! To win, destroy your rival’s last city, or slay their founder.")),
    Do(
        N_("Each player places the other’s first city. Put the city of {rival} over here."),
        N_("Any site is allowed, but a rival at the edge has less room to grow."),
        "site:5,1",
        ("settle 5,1",),
    ),
    Play("1 settle 1,1"),
    Say(
        N_("This is your city, with your founder on top. A turn is births, then movement, then actions."),
        "site:1,1 step:0+step:2",
    ),
    Do(
        N_("Each turn, each of your cities bears one unit on a corner. Choose this one."),
        N_("Births come first, on a corner of your city. This one faces the free land."),
        "corner:2,1",
        ("birth 1,1 2,1",),
    ),
    Do(
        N_("You have four steps to share. Units walk from corner to corner: pick yours, then where it goes."),
        N_("We are surrounding the site next door. Pick the unit, then the marked corner."),
        "corner:2,1 corner:3,1",
        ("move unit 2,1 3,1",),
        "step:1",
    ),
    Do(
        N_("Your founder walks from site to site. Move it next door, where your second city will stand."),
        N_("A city is founded where the founder stands. Pick it, then the marked site."),
        "site:1,1 site:2,1",
        ("move founder 1,1 2,1",),
    ),
    Do(
        N_("You need not use every step. End your turn."),
        N_("With one unit, there is nothing to build yet. End your turn."),
        "end",
        ("end",),
    ),
    Play("1 birth 5,1 6,1; 1 end"),
)
_BUILDING = (
    Say(N_("You played first, so with our balanced rules you cannot build before your fifth turn."), "waiting:0"),
    Say(
        N_("To found a city, your founder needs a unit on all four corners. Let’s skip ahead."), "corner:2,1+corner:3,2"
    ),
    _jump_to(8, "3,1 3,2 2,2", "6,1 6,2 5,2", to_bear="1,1"),
    Do(
        N_("Only one corner is missing. Let this turn’s unit be born there."),
        N_("The founder needs a unit on each of its four corners, and this one is empty."),
        "corner:2,1",
        ("birth 1,1 2,1",),
    ),
    Do(
        N_("Now found your city! It takes the four units, and all four action points of your turn."),
        N_("All four corners are yours. Press the button beside your founder."),
        "found:2,1",
        ("found 2,1",),
        "step:2",
    ),
    Say(N_("Two cities bear two units a turn. Let’s skip ahead again."), "site:1,1+site:2,1"),
    _jump_to(12, _AROUND_HOME, "6,1", rival_tier=2),
    Do(
        N_("Four units around a city can upgrade it. Raise a citadel!"),
        N_("Your units surround your first city. Press the button beside it."),
        "upgrade:1,1",
        ("upgrade 1,1",),
    ),
    Say(N_("Upgrade a citadel, and you have your capital. But then you can never found or upgrade again."), "site:1,1"),
    _jump_to(16, _AROUND_HOME, "6,1 6,2 5,1", rival_tier=2),
    Do(
        N_("Only a clan with a capital may fight. Four new units are ready: raise yours!"),
        N_("Your units surround your citadel. Press the button beside it."),
        "upgrade:1,1",
        ("upgrade 1,1",),
    ),
    Say(N_("You are at war, for good! The city, the citadel and the capital are three tiers."), "site:1,1"),
    Say(
        N_(
            "With our balanced rules, the first clan at war cannot muster on its next turn. So it can pay to wait, and found more cities."
        ),
        "barred:0",
    ),
    Say(N_("If nobody builds or destroys for too long, the game is blocked, and the most tiers wins."), "blocking"),
)
_ARMIES = (
    _jump_to(20, "4,2 4,2 4,2 4,2", "6,1 6,2 5,1", to_bear="1,1 2,1", rival_tier=2, armies="2,1"),
    Do(
        N_("At war, a capital or a citadel can muster an army, instead of all your births. Try it."),
        N_("An army is as strong as four units. Press the button beside your capital, then the corner."),
        "muster:1,1 corner:2,2",
        ("muster 1,1 2,2",),
    ),
    Do(
        N_("With our balanced rules, a new army rests for this turn. March your other army to the enemy’s gate."),
        N_("To besiege a city, you must stand on its corner. Pick the army, then the marked corner."),
        "corner:2,1 corner:5,1",
        ("move army 2,1 3,1", "move army 3,1 4,1", "move army 4,1 5,1"),
    ),
    Do(
        N_("Four units on one corner can also become an army. Recruit it, then end your turn."),
        N_("Recruiting takes all four action points, so the fighting must wait a turn."),
        "recruit:4,2 end",
        ("recruit 4,2", "end"),
    ),
    Play("1 birth 5,1 5,1; 1 move founder 5,1 4,1; 1 end"),
    Say(
        N_(
            "Enemies can share a corner, and {rival} cannot attack without a capital. I will place your two births, and then: to battle!"
        ),
        "corner:5,1",
    ),
    Play("0 birth 1,1 1,1; 0 birth 2,1 3,1"),
)
_WAR = (
    Do(
        N_("Attack, for 1 action point! Units fall one for one, but an army sweeps them all away."),
        N_("You cannot besiege from a corner that enemies hold. Attack them first, and confirm."),
        "attack:5,1 confirm",
        ("attack 5,1",),
    ),
    Do(
        N_("The corner is free: besiege! You give up an army, or four units, and the city loses a tier."),
        N_("Your army now holds a free corner of the citadel. Besiege it, and confirm."),
        "siege:5,1 confirm",
        ("siege 5,1 army 5,1",),
    ),
    Say(
        N_("One more siege would destroy this last city, and win by conquest. But look who is outside…"),
        "site:5,1 site:4,1",
    ),
    Do(
        N_("A founder outside a city can be slain from a free corner of its site. Strike!"),
        N_("Your other army is beside the enemy founder. Slay it, and confirm."),
        "slay:4,1 confirm",
        ("slay 4,1",),
        "corner:4,2",
    ),
    Say(N_("You win! In a real game, keep your own founder safe in a city once war begins.")),
)


def _coach_area(area: FRect, view: FondationsView) -> FRect:
    """Below the board, which is only three sites deep."""
    board = Layout(area).board
    return FRect(board.x + 6, area.bottom - 112, board.w - 12, 104)


LESSON = Lesson[FondationsView](
    players=2,
    setup=lambda: {"sites": [f"{x},{y}" for y in range(3) for x in range(6)], "house_rules": BALANCED},
    chapters=(
        Chapter(N_("A turn"), "fondations/founder-0", _FIRST_TURN),
        Chapter(N_("Cities"), "fondations/icon-capital-0", _BUILDING),
        Chapter(N_("Armies"), "fondations/army-0", _ARMIES),
        Chapter(N_("War"), "fondations/war", _WAR),
    ),
    coach_area=_coach_area,
    pointed_from_below=("found", "upgrade", "muster", "siege", "slay"),
)
