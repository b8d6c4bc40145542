"""What a puzzle says: its goal, its idea, and why a try failed."""

from typing import NamedTuple

from tablee.games.fondations.actions import Birth, EndTurn, Muster, Step, parse_action
from tablee.games.fondations.puzzles.goals import Goal, Task
from tablee.games.fondations.puzzles.lines import Line
from tablee.games.fondations.state import FondationsState
from tablee_client.language import N_, _
from tablee_client.screens.puzzles.feed import Mistake, PuzzleFeed


class GoalText(NamedTuple):
    name: str
    sentence: str
    # What counts, for those who are new to the game.
    rule: str
    icon: str


GOALS: dict[Goal, GoalText] = {
    "build": GoalText(
        N_("Build"),
        N_("Found or upgrade a city in this turn."),
        N_("It takes a unit on each corner of the site, and your founder for a new city."),
        "fondations/found",
    ),
    "raze": GoalText(
        N_("Raze"),
        N_("Raze an enemy city in this turn."),
        N_("Each siege takes one tier. It needs an army or four units, on corners that hold no enemy."),
        "fondations/siege",
    ),
    "two_tiers": GoalText(
        N_("Two tiers"),
        N_("Destroy two enemy tiers in this turn."),
        N_("They may be of one city, or of two."),
        "fondations/attack",
    ),
    "win": GoalText(
        N_("Win"),
        N_("Win in this turn."),
        N_("Slay the enemy founder, or raze the enemy’s last city."),
        "fondations/slay",
    ),
    "defend": GoalText(
        N_("Defend"),
        N_("Stop the enemy from winning in its next turn."),
        N_("When you end your turn, the enemy tries every reply."),
        "fondations/peace",
    ),
    "win_in_two": GoalText(
        N_("Win in two"),
        N_("Win in two turns, whatever the enemy replies."),
        N_("When you end your turn, the enemy tries every reply."),
        "fondations/war",
    ),
}


def idea(task: Task, turn: Line) -> str:
    """What a solution does, without where."""
    actions = [parse_action(action) for action in turn]
    verbs, pieces = {each.verb for each in actions}, {each.piece for each in actions if isinstance(each, Step)}
    if "slay" in verbs:
        aim = _("Raze the founder’s city, then slay.") if "siege" in verbs else _("The enemy founder is in reach.")
    elif task.goal == "build":
        aim = _("Found a new city.") if "found" in verbs else _("Upgrade a city.")
    elif task.goal == "win":
        aim = _("Leave the enemy no city.")
    elif "siege" in verbs:
        with_units = any(each.verb == "siege" and "units" in each.text for each in actions)
        aim = _("Four units can besiege as well as an army.") if with_units else _("Besiege with an army.")
    elif "recruit" in verbs:
        aim = _("Recruit an army.")
    elif task.goal == "win_in_two":
        aim = _("Bring up more troops than the enemy can stop.")
    elif "founder" in pieces:
        aim = _("Your founder has a safer site.")
    else:
        aim = _("Take away the pieces, the routes or the free corners that the enemy needs.")
    means = [_("Muster an army first.")] * ("muster" in verbs) + [_("An attack is part of it.")] * ("attack" in verbs)
    return " ".join([aim, *means])


def failure(feed: PuzzleFeed) -> str:
    state = feed.state
    if state.ending:
        slain = state.ending.reason == "founder"
        return _("That let the enemy slay your founder.") if slain else _("That let the enemy raze your last city.")
    if feed.mistake is None:
        return _("After this reply, you have no way to win in one turn.")
    return f"{_shortfall(feed.task, state)} {_mistake(feed.mistake)}"


def _shortfall(task: Task, state: FondationsState) -> str:
    if task.goal == "build":
        return _("Nothing was built.")
    if task.goal == "raze":
        return _("No city fell.")
    if task.goal == "two_tiers":
        return _("Only one tier fell.") if task.tiers_destroyed(state) else _("No tier fell.")
    return _("The enemy still has its founder and a city.")


def _mistake(mistake: Mistake) -> str:
    action = parse_action(mistake.move[0])
    if isinstance(action, EndTurn):
        return _("There was still a way when you ended the turn.")
    if isinstance(action, Step):
        what = {"unit": _("a unit’s steps"), "army": _("an army’s steps"), "founder": _("the founder’s steps")}
        move = what[action.piece]
    elif isinstance(action, Birth | Muster):
        move = _("a birth") if isinstance(action, Birth) else _("the muster")
    else:
        move = {"attack": _("an attack"), "siege": _("a siege")}.get(action.verb, _("the recruiting"))
    return _("It went wrong at move {n}: {move}.", n=mistake.number, move=move)
