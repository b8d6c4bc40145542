"""The order of rounds and Clashes. Round 0 is the Project round, and Clashes count from 0."""

PROJECT_ROUND = 0
CLASH_ROUND = (1, 2, 2, 3, 3)
FACE_DOWN = (2, 4)


def direction(round: int) -> int:
    """Cards go to seat + 1 (left) or to seat − 1 (right)."""
    return -1 if round % 2 else 1


def clash_outcome(forces: list[int]) -> tuple[list[int], list[int]]:
    """Its winners and its losers. If all are level, all win."""
    most, least = max(forces), min(forces)
    winners = [seat for seat, force in enumerate(forces) if force == most]
    return winners, [seat for seat, force in enumerate(forces) if force == least < most]
