"""A beginner: it counts the points on the table today, and does not guess what the others will play."""

from collections.abc import Sequence

from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.normal import NormalBot
from tablee.engine.game import View
from tablee.games.lotus import conflict, rebellion, score
from tablee.games.lotus.imagine import open_position
from tablee.games.lotus.position import Position


class EasyBot(NormalBot):
    def choose(self, view: View, legal: Sequence[str], think_ms: int) -> str:
        judge, me, phase = Judge(open_position(view)), view["seat"], view["phase"]
        at = judge.at
        if phase == "strike":
            target = max((seat for seat in at.contenders() if seat != me), key=judge.scores.__getitem__)
            votes = sum(me in at.open[id] for id in conflict.contested(at)) + len(at.contenders()) - 2
            return (
                f"strike {target} {min(at.influence[me], round(at.influence[me] / votes * self.rng.uniform(0.6, 1.2)))}"
            )
        if phase == "offer":
            return "rebel" if _edge(at, me) > 0 else "decline"
        if phase == "fight":
            leader = view["leader"]
            rebel = me == leader or (me != at.emperor and _edge(at, leader) > 0)
            return f"fight {at.emperor if rebel else leader} {at.combat[me]}"
        if phase in ("claim", "seize"):
            return max(
                sorted(legal), key=lambda a: _points(at, a.split()[1]) / (1 + len(at.open.get(a.split()[1], ())))
            )
        return super().choose(view, legal, think_ms)


def _points(at: Position, province: str) -> int:
    return at.board.aid[at.tiles[province]].points + score.DRAGON_POINTS * (province in at.board.dragons)


def _edge(at: Position, leader: int) -> int:
    bonuses = rebellion.bonuses(at, leader)
    return bonuses["rebels"] + at.combat[leader] - bonuses["loyalists"] - at.combat[at.emperor]
