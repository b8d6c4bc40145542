"""Which actions can still be taken back."""

# The seat and the step of each action since something was last revealed.
UndoHistory = tuple[tuple[int, int], ...]


def can_take_back(history: UndoHistory, seat: int) -> bool:
    """True if the seat has an action in the history, and the others have since acted only in that same step."""
    for actor, step in reversed(history):
        if actor == seat:
            return step == history[-1][1]
    return False
