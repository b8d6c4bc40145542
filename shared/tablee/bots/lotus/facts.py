"""Plain facts of a view, from which reviews and hints give their reasons."""

from tablee.games.lotus.json_types import LotusView
from tablee.games.lotus.score import DRAGON_POINTS


def points(view: LotusView, province: str) -> int:
    """What a province scores. An empty one is taken to get the drawn tile."""
    tile = view["provinces"][province]["tile"] or view["drawn"]
    return (view["aid"][tile]["points"] if tile else 0) + DRAGON_POINTS * (province in view["dragons"])


def borders_group(view: LotusView, province: str, seat: int) -> bool:
    return not set(view["neighbours"][province]).isdisjoint(view["players"][seat]["group"])


def has_best_score(view: LotusView, seat: int) -> bool:
    """Alone."""
    scores = [player["score"] for player in view["players"]]
    return sum(score >= scores[seat] for score in scores) == 1


def influence(view: LotusView, seat: int) -> int:
    return view["players"][seat]["influence"]


def richest_rival(view: LotusView, me: int) -> int:
    return max((seat for seat in range(len(view["players"])) if seat != me), key=lambda seat: influence(view, seat))


def rival_contenders(view: LotusView, me: int) -> list[int]:
    return [seat for seat in view["provinces"][view["conflict"] or ""]["markers"] if seat != me]


def later_conflicts(view: LotusView, me: int) -> list[str]:
    """The seat's other conflicts of this year, the richest first."""
    mine = (id for id, each in view["provinces"].items() if me in each["markers"] and len(each["markers"]) > 1)
    return sorted((id for id in mine if id != view["conflict"]), key=lambda id: -points(view, id))


def is_last_conflict(view: LotusView) -> bool:
    return all(each["owner"] is not None for id, each in view["provinces"].items() if id != view["conflict"])


def head_strengths(view: LotusView, leader: int) -> tuple[int, int]:
    """The most that the leader and the Emperor could each bring to a rebellion, with their bonuses."""
    bonuses, players = view["bonuses"], view["players"]
    assert bonuses is not None
    return bonuses["rebels"] + players[leader]["combat"], bonuses["loyalists"] + players[view["emperor"]]["combat"]
