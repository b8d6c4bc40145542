"""Which actions can still be taken back."""

# The seat and the step of each action since something was last revealed.
Trail = tuple[tuple[int, int], ...]


def can_take_back(trail: Trail, seat: int) -> bool:
    """True if the seat has an action in the trail, and the others have since acted only in that same step."""
    for index in range(len(trail) - 1, -1, -1):
        if trail[index][0] == seat:
            return trail[index][1] == trail[-1][1]
    return False
