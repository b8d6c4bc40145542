"""A first game of The White Lotus: one whole year, and then the last conflict of the last."""

from pygame import FRect

from tablee.games.lotus.json_types import LotusView
from tablee_client.games.lotus import lesson_positions
from tablee_client.games.lotus.layout import Layout
from tablee_client.language import N_
from tablee_client.table.lesson import Chapter, Do, JumpTo, Lesson, Play, Propose, Say

_CLAIMS = (
    Say(N_("Welcome, prince! Provinces are worth points, and the most points wins.")),
    Play("2 claim p11"),
    Do(
        N_("Each year, you claim three provinces that have a tile. Start with this village."),
        N_("Only a province with a tile can be claimed. We will need this village later."),
        "province:p10",
        ("claim p10",),
    ),
    Play("1 claim p6; 2 claim p7"),
    Do(
        N_("Each tile has a power. Claim this paddy: it gives one more claim each year."),
        N_("Nobody else wants the paddy, so it will cost you nothing."),
        "province:p12",
        ("claim p12",),
    ),
    Play("1 claim p7; 2 claim p2"),
    Do(
        N_("Both rivals want this temple, worth 2 points. Claim it too!"),
        N_("You may claim where others have. Let’s fight for the temple."),
        "province:p7",
        ("claim p7",),
    ),
    Say(N_("A lone marker takes its province. Where markers meet, there is a conflict."), "province:p7"),
    Play("1 claim p5"),
)
_CONFLICT = (
    Say(N_("Everyone secretly spends influence against a rival. Whoever is hit hardest is out."), "influence:0"),
    Propose(2, "strike", 1),
    Say(N_("{other} offers to strike {rival} with you. You can bargain too, but promises bind nobody!"), "bargain"),
    Play("1 strike 0 4; 2 strike 1 2"),
    Do(
        N_("Let’s trust {other}. Take the Dragon card of {rival}, play 3 influence, and seal."),
        N_("Two against one is cheaper: strike {rival}, with 3."),
        "target:1 amount:3 seal",
        ("strike 1 3",),
        in_full=True,
    ),
    Play("2 strike 0 3"),
    Do(
        N_("{rival} is out, and gets half its bid back. Against {other}, play 5, and seal."),
        N_("Spent influence is gone, but a small bid would lose. Play 5."),
        "amount:5 seal",
        ("strike 2 5",),
        in_full=True,
    ),
    Say(N_("The temple is yours! But {rival} has the most palaces, and so takes the throne."), "province:p6 emperor"),
    Say(N_("The Emperor plays first, breaks ties, and takes a Victory token each year."), "victories:1 emperor"),
)
_REBELLION = (
    Play("2 decline"),
    Do(
        N_("With a village, you may rebel against the Emperor. Raise the White Lotus!"),
        N_("Declining is safe, but a rebellion could win you that palace."),
        "rebel",
        ("rebel",),
    ),
    Say(
        N_("Everyone secretly takes a side. Palaces help the Emperor, and villages help you."),
        "contender:1 contender:0",
    ),
    Play("1 fight 0 2; 2 fight 1 1"),
    Do(
        N_("Rebellions are fought with red combat cards. Play all 3, and seal."),
        N_("The Emperor wins a tie, so hold nothing back."),
        "amount:3 seal",
        ("fight 1 3",),
        in_full=True,
    ),
    Do(
        N_("{other} joined you, and you won! Winners seize a province next to their own. Take the palace."),
        N_("It must be a loser’s, and border yours. The palace is the best: 3 points."),
        "province:p6",
        ("seize p6",),
    ),
)
_INCOME = (
    Say(N_("Income! Everyone takes 10 influence and 2 combat. Some tiles add more."), "influence:0+combat:0"),
    Play("1 lay p1; 2 lay p3"),
    Do(
        N_("Then everyone lays a new tile, next to an owned province. Lay yours here."),
        N_("This one borders your land, and its Dragon is worth 2 more points."),
        "province:p16",
        ("lay p16",),
        "left",
    ),
    Do(
        N_("Your temple lets you lay a second tile. They can all be claimed next year."),
        N_("Lay it beside your own land, to grow one large group."),
        "province:p15",
        ("lay p15",),
    ),
    Say(N_("That was one year. The game ends when every province has an owner. Let’s skip ahead!"), "left"),
)
_END = (
    JumpTo(lesson_positions.last_conflict),
    Play("1 strike 0 7"),
    Do(
        N_("The very last province is a palace. No need to save influence: play it all, and seal!"),
        N_("Influence is worth nothing at the end. Play all of it."),
        "amount:9 seal",
        ("strike 1 9",),
        in_full=True,
    ),
    Say(
        N_("The throne is yours! Each tile scores its points, and 2 more under a red Dragon seal."),
        "province:p16+province:p17",
    ),
    Say(N_("Each Victory token adds 1, and the largest group of provinces 3. Let’s count!"), "victories:0"),
)


def _coach_area(area: FRect, view: LotusView) -> FRect:
    """Under the three players' panels."""
    layout = Layout(area, len(view["players"]))
    last = layout.player_panels[-1]
    return FRect(last.x, last.bottom + 6, last.w, min(340, layout.prompt.bottom - last.bottom - 6))


LESSON = Lesson[LotusView](
    players=3,
    setup=lesson_positions.setup,
    chapters=(
        Chapter(N_("Claims"), "lotus/marker", _CLAIMS),
        Chapter(N_("Conflicts"), "lotus/influence", _CONFLICT),
        Chapter(N_("Rebellion"), "lotus/lotus", _REBELLION),
        Chapter(N_("Income"), "lotus/income", _INCOME),
        Chapter(N_("The score"), "lotus/throne", _END),
    ),
    coach_area=_coach_area,
    always_allowed=("aid", "aid-sheet"),
    framed_widely=("province",),
    pointed_from_below=("rebel",),
)
