"""A beginner: it counts the points on the table today, and does not guess what the others will play."""

from collections.abc import Sequence

from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.prince import Prince, Turn
from tablee.bots.lotus.word import Word
from tablee.games.lotus import conflict, rebellion, score
from tablee.games.lotus.position import Order, Position


class EasyBot(Prince):
    def strike(self, turn: Turn) -> Order:
        judge, word, me, _ = turn
        at = judge.at
        target = int(self.best([str(seat) for seat in at.contenders() if seat != me], lambda s: _dislike(turn, int(s))))
        # In the last year, no promise shields a player who is about to win.
        if judge.years or judge.threat(target) < 1:
            target = word.aims.get(me, target)
        votes = sum(me in at.open[id] for id in conflict.contested(at)) + len(at.contenders()) - 2
        purse = at.influence[me]
        return target, purse if votes == 1 else round(purse / votes * self.rng.uniform(0.7, 1.3))

    def fight(self, turn: Turn, leader: int) -> Order:
        judge, word, me, _ = turn
        sides = self.sides(judge, word, me, leader)
        return word.aims.get(me, max(sides, key=sides.__getitem__)), judge.at.combat[me]

    def leads(self, turn: Turn) -> bool:
        at, me = turn.judge.at, turn.me
        return _edge(at, me) > 0 and bool(at.board.around(at.lands[me]) & at.lands[at.emperor])

    def sides(self, judge: Judge, word: Word, me: int, leader: int) -> dict[int, float]:
        """The stronger head looks the safer friend."""
        edge = 0.1 * (_edge(judge.at, leader) - 0.5)
        sides = {judge.at.emperor: edge, leader: -edge}
        return {head: points + (head in word.grudges) for head, points in sides.items() if head != me}

    def pick(self, turn: Turn, options: Sequence[str]) -> str:
        at, me = turn.judge.at, turn.me
        if at.phase == "expel":
            return self.best([seat for seat in options if int(seat) != me], lambda seat: _dislike(turn, int(seat)))

        def rate(id: str) -> float:
            near = bool(at.board.borders[id] & at.lands[me])
            if at.phase == "lay":
                return near
            points = at.board.aid[at.tiles[id]].points + score.DRAGON_POINTS * (id in at.board.dragons) + 0.3 * near
            return points / (1 + len(at.open[id])) if at.phase == "claim" else points

        return self.best(options, rate)


def _dislike(turn: Turn, seat: int) -> float:
    return turn.judge.threat(seat) + 2 * (seat in turn.word.grudges)


def _edge(at: Position, leader: int) -> int:
    bonuses = rebellion.bonuses(at, leader)
    return bonuses["rebels"] + at.combat[leader] - bonuses["loyalists"] - at.combat[at.emperor]
