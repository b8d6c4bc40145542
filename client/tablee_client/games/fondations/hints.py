"""A bot's turn in Fondations, as a hint."""

from collections.abc import Callable, Sequence
from itertools import groupby

from pygame import Vector2

from tablee.games.fondations import advice
from tablee.games.fondations.actions import (
    END,
    Action,
    Attack,
    Birth,
    EndTurn,
    Lay,
    Muster,
    Recruit,
    Settle,
    Step,
    parse_action,
)
from tablee.games.fondations.imagine import imagine
from tablee.games.fondations.json_types import FondationsView
from tablee_client.games.fondations import board_marks, texts
from tablee_client.games.fondations.board_layout import BoardLayout
from tablee_client.games.fondations.scene_types import FondationsTurn
from tablee_client.games.fondations.selection import button_key
from tablee_client.language import N_, _
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.palette import NIGHT, PINK
from tablee_client.table.common_drawing import label
from tablee_client.table.scene import Hint

# What a player does at once: one action, or all the steps of one piece.
Move = list[Action]
_PURPOSES = {
    "siege": N_("to besiege a city"),
    "upgrade": N_("to upgrade a city"),
    "found": N_("to found a city"),
    "attack": N_("to destroy enemy troops"),
    "recruit": N_("to gain an army"),
    "muster": N_("to gain an army"),
}


def hint(turn: FondationsTurn, plan: Sequence[str], board: Callable[[], BoardLayout]) -> Hint:
    """The arrow and the words are for the first move. All the moves are numbered on the board."""
    moves = _moves(plan)
    first = _first_move(turn, moves[0])
    if len(moves) == 1:
        return first
    words = _("follow the numbers, {purpose}. First, {words}", purpose=_purpose(turn, plan), words=first.words)
    return Hint(first.marks[:1], words, lambda canvas: _draw_plan(canvas, board(), turn.view, moves))


def _purpose(turn: FondationsTurn, plan: Sequence[str]) -> str:
    """The weightiest thing that the rest of the turn does."""
    after, verbs = imagine(turn.view), {parse_action(action).verb for action in plan}
    for action in plan:
        if action != END:
            after.play(action)
    if after.ending:
        return _("to win")
    if advice.founder_in_reach(turn.view) and not advice.founder_in_reach(after.view(turn.seat)):
        return _("to save your founder")
    if verb := next((verb for verb in _PURPOSES if verb in verbs), None):
        return _(_PURPOSES[verb])
    if len(advice.cities_in_reach(after.view(turn.seat))) < len(advice.cities_in_reach(turn.view)):
        return _("to shield a city")
    return _("to prepare a siege") if after.position.war[turn.seat] else _("to prepare your next building")


def rest_of_plan(plan: Sequence[str], planned_from: FondationsView, view: FondationsView) -> Sequence[str]:
    """Positions are compared, since the player may have taken another route to the same place."""
    state = imagine(planned_from)
    for played, action in enumerate(plan[:-1], 1):
        state.play(action)
        if state.view(view["seat"]) == view:
            return plan[played:]
    return ()


def _moves(plan: Sequence[str]) -> list[Move]:
    moves: list[Move] = []
    for action in map(parse_action, plan):
        last = moves[-1][-1] if moves else None
        if (
            isinstance(action, Step)
            and isinstance(last, Step)
            and (last.piece, last.to) == (action.piece, action.start)
        ):
            moves[-1].append(action)
        else:
            moves.append([action])
    return moves


def _draw_plan(canvas: Canvas, board: BoardLayout, view: FondationsView, moves: list[Move]) -> None:
    labels = []
    for number, move in enumerate(moves, 1):
        if steps := [action for action in move if isinstance(action, Step)]:
            board_marks.draw_route(canvas, board, steps[0].piece, [steps[0].start, *(step.to for step in steps)], PINK)
        if not isinstance(move[-1], EndTurn):
            labels.append((tuple(_centre_of(board, move[-1])), number, texts.action_name(view, move[-1])))
    for (x, y), here in groupby(sorted(labels), lambda each: each[0]):
        for line, (_centre, number, name) in enumerate(here):
            label(canvas, f"{number} {name}", (x, y + board.cell * 0.24 + 27 * line), PINK, NIGHT, 15)


def _centre_of(board: BoardLayout, action: Action) -> Vector2:
    assert not isinstance(action, EndTurn)
    if isinstance(action, Step):
        return board_marks.centre_of(board, action.piece, action.to)
    if isinstance(action, Birth | Muster | Recruit | Attack):
        return board.point(action.corner)
    return Vector2(board.site(action.site).center)


def _first_move(turn: FondationsTurn, move: Move) -> Hint:
    match action := move[0]:
        case Lay():
            near = _("lay a site here: you play first, so a compact land suits you.")
            far = _("lay a site here: you play second, so a long land suits you.")
            return Hint([(f"site:{action.site}", "")], far if turn.seat else near)
        case Settle():
            return Hint(
                [(f"site:{action.site}", "")], _("give this site, from which your rival has the hardest start.")
            )
        case Muster():
            return Hint([(f"muster:{action.site}", ""), (f"corner:{action.corner}", "")], _("muster an army here."))
        case Birth():
            reason = _building_reason(turn, action.corner) or _("let the unit be born here.")
            return Hint([(f"corner:{action.corner}", "")], reason)
        case Step():
            spot, steps = "site" if action.piece == "founder" else "corner", [s for s in move if isinstance(s, Step)]
            return Hint([(f"{spot}:{action.start}", ""), (f"{spot}:{steps[-1].to}", "")], _step_reason(turn, steps))
        case EndTurn():
            return Hint([("end", "")], _("end your turn: no other move betters your position."))
        case _:
            outcome = texts.outcome(advice.outcome(turn.view, action))
            return Hint([(button_key(action), "")], outcome[:1].lower() + outcome[1:])


def _step_reason(turn: FondationsTurn, steps: list[Step]) -> str:
    if steps[0].piece == "army":
        return _("march this army.")
    if steps[0].piece == "unit":
        return _building_reason(turn, steps[-1].to) or _("move this unit.")
    after = imagine(turn.view)
    for step in steps:
        after.play(step.text)
    saved = advice.founder_in_reach(turn.view) and not advice.founder_in_reach(after.view(turn.seat))
    return _("take your founder out of reach.") if saved else _("move your founder.")


def _building_reason(turn: FondationsTurn, corner: str) -> str:
    each = (advice.build_needs(turn.view, turn.seat, site) for site in turn.view["sites"])
    goal = next((needs.goal for needs in each if needs and not needs.founder and corner in needs.corners), None)
    if goal == "found":
        return _("this unit helps to found a city.")
    return _("this unit helps to upgrade your city.") if goal else ""
