"""A first game of Mū, against one rival. The coach plays the picks that would teach nothing new."""

from pygame import FRect

from tablee.games.mu.json_types import MuView
from tablee_client.games.mu.layout import Layout
from tablee_client.games.mu.lesson_setup import setup
from tablee_client.language import N_
from tablee_client.table.lesson import Chapter, Do, Lesson, Play, Say

_CITY = "slot:a1+slot:c3"


def _turn(picks: str, rival_picks: str, slot: str, rival_slot: str) -> str:
    return f"0 pick {picks}; 1 pick {rival_picks}; 0 place {slot}; 0 token *; 1 place {rival_slot}; 1 token *"


_DRAFT = (
    Say(N_("Welcome to Mū! You will build a city of nine Buildings on this island. The most points wins."), _CITY),
    Say(
        N_("First, everyone collects Projects. They are worth points once you complete them."),
        "project:0:well project:0:hearth",
    ),
    Play("1 pick silo bell"),
    Do(
        N_("Each turn you play one card and keep one. Play the Arch, then keep the Drum."),
        N_("The Arch and the Drum suit the city that we will build."),
        "card:arch card:drum",
        ("pick arch drum",),
    ),
    Say(
        N_("You kept the Drum and passed the rest on. The two new cards come from {rival}."), "card:garden+card:statue"
    ),
    Play("0 pick drum garden; 1 pick bell library; 0 pick garden bridge; 1 pick library statue", seen=False),
    Say(
        N_("A round has three picks, so I took two more Projects for you. Now for the Buildings!"),
        "project:0:drum+project:0:garden",
    ),
)
_SOURCES = (
    Play("1 pick i5 i6"),
    Do(
        N_("Buildings are picked in the same way. Play the Farm, and keep the Fort."),
        N_("We need Food first, and Force next: play the Farm, and keep the Fort."),
        "card:i1 card:i2",
        ("pick i1 i2",),
    ),
    Play("1 place a1; 1 token *"),
    Do(
        N_("Each side shows half a Source. Build in this corner, where two green halves meet the rim’s."),
        N_("Any free slot is allowed, but only this corner matches both green halves."),
        "slot:a1",
        ("place a1",),
        "building:0",
    ),
    Do(
        N_("Two whole Sources give two tokens! Put both on the Well, which asks for Food."),
        N_("A token needs a socket of its own symbol, or one that takes any. These two will fill the Well."),
        "project:0:well project:0:well",
        ("token food well", "token food well"),
    ),
    Say(N_("The Well is complete: its 3 points are yours."), "project:0:well"),
)
_CLASHES = (
    Say(
        N_("A Clash ends this round. Its card shows where: the north row. You will need Force there."),
        "clash:0 slot:a1+slot:c1",
    ),
    Play("1 pick i6 i3"),
    Do(
        N_("Your Fort has two red swords of Force. Play it, and keep the Temple."),
        N_("The Fort brings the most Force to the Clash. Play it, and keep the Temple."),
        "card:i2 card:i7",
        ("pick i2 i7",),
    ),
    Play("1 place c3; 1 token *"),
    Do(
        N_("Build it beside the Farm. Halves also join between neighbours."),
        N_("The Clash is in the north row, and here two red halves match."),
        "slot:b1",
        ("place b1",),
    ),
    Do(
        N_("Put both Force tokens on the Arch. Some Projects have an effect: this one gives a Victory token."),
        N_("The Arch needs exactly these two Force tokens."),
        "project:0:arch project:0:arch",
        ("token force arch", "token force arch"),
    ),
    Play("0 pick i7 i4; 1 pick i3 i8; 0 place b2; 0 token food garden", seen=False),
    Say(
        N_("I built your Temple. Now the Clash! Two swords and two red Sources give you 4 Force in this row."),
        "force:0:1+slot:a1+slot:c1",
    ),
    Play("1 place b2; 1 token *"),
    Say(
        N_("The strongest takes a Victory token, worth 3 points. The weakest takes a Damage marker."),
        "victories marker:1:1",
    ),
    Play(f"{_turn('j1 j2', 'j5 j6', 'c3', 'c2')}; {_turn('j2 j7', 'j6 j3', 'a2', 'a3')}", seen=False),
    Play("0 pick j7 j4; 1 pick j3 j8; 0 place c1; 0 token *", seen=False),
    Say(
        N_("On to the end of round II. It has two Clashes, and one is hidden. This time you are weak…"),
        "clash:1+clash:2",
    ),
    Play("1 place b1; 1 token *"),
    Say(
        N_("Ouch! Where a lost row crosses a lost column, the Building is a ruin. Only its halves still count."),
        "slot:c3",
    ),
)
_HARVEST = (
    Play(f"{_turn('k1 k2', 'k5 k6', 'b3', 'a2')}; {_turn('k2 k7', 'k6 k3', 'c2', 'b3')}", seen=False),
    Play("1 pick k3 k8"),
    Do(
        N_("Let’s skip to the last pick. Play the Market: the card left over is discarded."),
        N_("A Market gives a token of its own, and your Drum needs it."),
        "card:k7",
        ("pick k7 k4",),
    ),
    Play("1 place c1; 1 token *"),
    Do(
        N_("Build it, and put its Force token on the Drum. A token that fits nowhere is lost."),
        N_("Only one slot is free, and only the Drum has room for a token."),
        "slot:a3 project:0:drum",
        ("place a3", "token force drum"),
    ),
    Say(N_("The Harvest is near. Each Building eats one Food and scores 1. Each spare Food scores 2."), "food"),
    Do(
        N_("Two last Clashes! The Drum works once, when you choose. Use it now, for 3 more Force."),
        N_("Without the Drum, you would lose this Clash."),
        "project:0:drum",
        ("use drum",),
        "force:0:a force:1:a",
    ),
    Say(N_("Each purple star of Faith is 1 point. Add your Projects and Victory tokens!"), "victories+faith"),
)


def _coach_area(area: FRect, view: MuView) -> FRect:
    """Under the rival's city."""
    column = Layout(area, 2).rivals
    return FRect(column.x + 10, column.bottom - 244, 340, 244)


LESSON = Lesson[MuView](
    players=2,
    setup=setup,
    chapters=(
        Chapter(N_("The draft"), "mu/projects/plan", _DRAFT),
        Chapter(N_("Sources"), "mu/token-food", _SOURCES),
        Chapter(N_("Clashes"), "mu/clash", _CLASHES),
        Chapter(N_("The Harvest"), "mu/harvest", _HARVEST),
    ),
    coach_area=_coach_area,
    always_allowed=("building", "token"),
    framed_widely=("slot",),
)
