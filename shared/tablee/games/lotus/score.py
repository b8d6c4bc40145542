"""The score, at the end or so far."""

from tablee.engine.game import Result
from tablee.games.lotus.json_types import ScoreParts
from tablee.games.lotus.state_data import Position

DRAGON_POINTS = 2
GROUP_POINTS = 3


def largest_groups(position: Position) -> list[int]:
    return [position.board.largest_group(land) for land in position.lands]


def parts(position: Position, groups: list[int]) -> list[ScoreParts]:
    """Each seat's points, given its largest group."""
    board, sizes = position.board, [group.bit_count() for group in groups]
    most = max(sizes)
    return [
        {
            "provinces": sum(
                [worth.points * (land & position.laid[kind]).bit_count() for kind, worth in board.aid.items()]
            ),
            "dragons": DRAGON_POINTS * (land & board.dragon_set).bit_count(),
            "victories": position.victories[seat],
            "group": GROUP_POINTS if sizes[seat] == most and sizes.count(most) == 1 else 0,
        }
        for seat, land in enumerate(position.lands)
    ]


def total(points: ScoreParts) -> int:
    return points["provinces"] + points["dragons"] + points["victories"] + points["group"]


def final_result(position: Position) -> Result:
    scores = [total(each) for each in parts(position, largest_groups(position))]
    return Result(scores, [seat for seat in position.seats if scores[seat] == max(scores)], "points")
