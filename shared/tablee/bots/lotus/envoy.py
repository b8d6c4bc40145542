"""Table talk: the offers that a bot makes, and its answers."""

from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random

from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.word import ANSWERS, Word, asked_target, in_force
from tablee.engine.game import Json
from tablee.engine.json_types import View
from tablee.games.lotus.imagine import open_position

# In points: what the bot gives up to join the side that asks, or to leave a province.
GOODWILL = 0.4
FAVOUR = 0.6
# The actions between two of a bot's proposals of one kind, for each player. A year takes about 12.
PAUSE = {"strike": 10, "leave": 30}
# After this many proposals in a row without an agreement, a seat is left in peace until it speaks up.
PATIENCE = 3

# For a seat and a leader, the points that the seat expects from aiming at each head.
Sides = Callable[[Judge, Word, int, int], dict[int, float]]


class Envoy:
    def __init__(self, view: View, offers: Sequence[Json], sides: Sides, rng: Random) -> None:
        self._view, self._me, self._sides, self._rng = view, view["seat"], sides, rng
        # All that was said, with what this bot now adds.
        self.offers = list(offers)
        self.word = Word(view, offers)

    @cached_property
    def judge(self) -> Judge:
        return Judge(open_position(self._view))

    def speak(self) -> list[Json]:
        said = []
        for (seat, listener), offer in list(self.word.waiting.items()):
            if listener != self._me:
                continue
            if in_force(offer, self._view) and seat not in self.word.grudges and self._accepts(offer):
                said.append(self._say("agreed", None, seat))
            elif offer.get("to") == self._me and offer["step"] >= self._view["revealed_at"]:
                said.append(self._say("no", None, seat))
        if self._me in self._view["to_act"] and (proposal := self._proposal()):
            said.append(self._say(*proposal))
        return said

    def _say(self, kind: str, about: str | int | None, to: int | None) -> Json:
        line = {"kind": kind, "about": about, "to": to}
        self.offers.append({**line, "seat": self._me, "step": self._view["step"]})
        self.word = Word(self._view, self.offers)
        return line

    def _accepts(self, offer: Json) -> bool:
        judge, at, me, asker = self.judge, self.judge.at, self._me, offer["seat"]
        if offer["kind"] == "leave":
            return self._leaves(offer["about"], asker)
        target = asked_target(offer, self._view)
        if target is None or target == me:
            return False
        if at.phase == "strike" and (target == asker or not {me, asker} <= {*at.contenders()}):
            return False
        if order := self._view["own"]["order"]:
            return bool(order["target"] == target)
        if me in self.word.aims:
            return self.word.aims[me] == target
        if at.phase == "strike":
            # Two against one is a good bargain, unless it serves the player in the lead.
            return target in self.word.grudges or judge.threat(asker) - judge.threat(target) < 0.6
        sides = self._sides(judge, self.word, me, at.queue[0] if at.leader is None else at.leader)
        return sides[target] + GOODWILL >= max(sides.values())

    def _leaves(self, province: str, asker: int) -> bool:
        judge, at, me = self.judge, self.judge.at, self._me
        if me in at.open[province]:
            sealed = at.conflict == province and self._view["own"]["order"]
            hopeless = asker in at.open[province] and 2 * at.influence[me] < at.influence[asker]
            return not sealed["amount"] if sealed else hopeless
        if not at.markers[me]:
            return at.phase in ("claim", "resolve", "strike", "expel")
        if self.word.left[me]:
            return province in self.word.left[me]
        others = sorted(judge.prospect(me, id) for id, seats in at.open.items() if me not in seats and id != province)
        # Every marker must be placed, so there has to be room elsewhere.
        if len(others) < at.markers[me] or judge.threat(asker) == 1:
            return False
        return judge.prospect(me, province) < min(others[-1], others[-at.markers[me]] + FAVOUR)

    def _proposal(self) -> tuple[str, str | int | None, int | None] | None:
        view, me = self._view, self._me
        if me in self.word.aims:
            return None
        if view["phase"] == "fight" and me in (view["emperor"], view["leader"]):
            kind = "defend" if me == view["emperor"] else "rebel"
            return (kind, None, None) if self._latest(kind) < view["revealed_at"] else None
        kind = {"strike": "strike", "claim": "leave"}.get(view["phase"], "")
        if not kind or view["step"] - self._latest(kind) < PAUSE[kind] * len(view["players"]):
            return None
        judge, at = self.judge, self.judge.at
        friends = [seat for seat in at.seats if seat != me and self._listens(seat)]
        self._rng.shuffle(friends)
        if kind == "leave":
            alone = [id for id, seats in at.open.items() if seats == (me,) and judge.worth(me, id) > 2]
            friends = [seat for seat in friends if 0 < at.markers[seat] < sum(seat not in s for s in at.open.values())]
            if alone and friends and judge.threat(me) < 1:
                return kind, max(alone, key=lambda id: judge.worth(me, id)), max(friends, key=at.influence.__getitem__)
            return None
        rivals = [seat for seat in at.contenders() if seat != me]
        self._rng.shuffle(rivals)
        target = max(rivals, key=lambda seat: judge.threat(seat) + (seat in self.word.grudges))
        allies = [seat for seat in friends if seat in rivals and seat != target]
        if allies and (target in self.word.grudges or judge.threat(target) > judge.threat(me)):
            return kind, target, min(allies, key=judge.threat)
        return None

    def _latest(self, kind: str) -> float:
        steps = (each["step"] for each in self.offers if each["seat"] == self._me and each["kind"] == kind)
        return float(max(steps, default="-inf"))

    def _listens(self, seat: int) -> bool:
        asked = 0
        for each in self.offers:
            if each["seat"] == seat and each["kind"] != "no":
                asked = 0
            elif each["seat"] == self._me and each.get("to") == seat and each["kind"] not in ANSWERS:
                asked += 1
        return asked < PATIENCE and seat not in self.word.grudges
