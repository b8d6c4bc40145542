"""The score, at the end or so far."""

from tablee.engine.game import Result
from tablee.games.lotus.position import Position

DRAGON_POINTS = 2
GROUP_POINTS = 3


def groups(at: Position) -> list[int]:
    return [at.board.largest_group(land) for land in at.lands]


def parts(at: Position, largest: list[int]) -> list[dict[str, int]]:
    """Each seat's points, given its largest group."""
    sizes = [group.bit_count() for group in largest]
    most = max(sizes)
    return [
        {
            "provinces": sum(
                [worth.points * (land & at.laid[kind]).bit_count() for kind, worth in at.board.aid.items()]
            ),
            "dragons": DRAGON_POINTS * (land & at.board.dragon_set).bit_count(),
            "victories": at.victories[seat],
            "group": GROUP_POINTS if sizes[seat] == most and sizes.count(most) == 1 else 0,
        }
        for seat, land in enumerate(at.lands)
    ]


def final_result(at: Position) -> Result:
    scores = [sum(each.values()) for each in parts(at, groups(at))]
    return Result(scores, [seat for seat in at.seats if scores[seat] == max(scores)], "points")
