"""Table talk: the offers that a bot makes, its answers, and the promises that come of them."""

from collections.abc import Sequence
from random import Random

from tablee.bots.lotus.judgement import Judge
from tablee.bots.lotus.war import War
from tablee.engine.game import Json, View
from tablee.games.lotus.imagine import open_position
from tablee.games.lotus.position import Position

ANSWERS = ("agreed", "no")
# In points: what the bot gives up to join the side that asks.
GOODWILL = 0.4


def in_force(offer: Json, view: View) -> bool:
    """A province is left until it has an owner. Any other offer is about the next reveal."""
    if offer["kind"] == "leave":
        province = view["provinces"].get(offer.get("about"))
        return province is not None and province["tile"] is not None and province["owner"] is None
    return bool(offer["step"] >= view["revealed_at"])


def promised_target(promises: Sequence[Json], at: Position) -> int | None:
    return next((target for each in promises if (target := _target(each, at)) is not None), None)


def _target(offer: Json, at: Position) -> int | None:
    """The seat that an offer asks to aim at, in the present vote."""
    if offer["kind"] == "strike":
        return offer.get("about") if at.phase == "strike" and offer.get("about") in at.contenders() else None
    return {"rebel": at.emperor, "defend": at.leader}.get(offer["kind"]) if at.phase == "fight" else None


class Envoy:
    """Works out afresh, from all that was said, what is promised and what awaits an answer."""

    def __init__(self, view: View, offers: Sequence[Json], rng: Random) -> None:
        self._view, self._me, self._rng = view, view["seat"], rng
        self._judge = Judge(open_position(view))
        promises = []
        # An answer is to the latest offer of the seat that it goes to.
        self._waiting: dict[int, Json] = {}
        for offer in offers:
            if offer["seat"] != self._me:
                if offer["kind"] not in ANSWERS and offer.get("to") in (None, self._me):
                    self._waiting[offer["seat"]] = offer
            elif offer["kind"] in ANSWERS:
                answered = self._waiting.pop(offer.get("to", -1), None)
                if answered and offer["kind"] == "agreed":
                    promises.append(answered)
            elif offer["kind"] != "leave":
                promises.append(offer)
        self.promises = [each for each in promises if in_force(each, view) and each.get("about") != self._me]

    def speak(self) -> list[Json]:
        said: list[Json] = []
        for seat, offer in self._waiting.items():
            if in_force(offer, self._view) and self._accepts(offer):
                self.promises.append(offer)
                said.append({"kind": "agreed", "about": None, "to": seat})
            elif offer.get("to") == self._me and offer["step"] >= self._view["revealed_at"]:
                said.append({"kind": "no", "about": None, "to": seat})
        if proposal := self._proposal():
            self.promises.append({**proposal, "seat": self._me, "step": self._view["step"]})
            said.append(proposal)
        return said

    def _accepts(self, offer: Json) -> bool:
        judge, at, me = self._judge, self._judge.at, self._me
        if offer["kind"] == "leave":
            return self._leaves(offer["about"], offer["seat"])
        if offer["kind"] != "strike" and at.phase == "offer":
            return self._joins(at.queue[0], at.emperor if offer["kind"] == "rebel" else at.queue[0])
        target = _target(offer, at)
        if target is None or target == me:
            return False
        if at.phase == "strike" and (target == offer["seat"] or not {me, offer["seat"]} <= {*at.contenders()}):
            return False
        if order := self._view["own"]["order"]:
            return bool(order["target"] == target)
        if (promised := promised_target(self.promises, at)) is not None:
            return promised == target
        if at.leader is not None:
            return self._joins(at.leader, target)
        # Two against one is a good bargain, unless it serves the player in the lead.
        return judge.threat(offer["seat"]) - judge.threat(target) < 0.6

    def _joins(self, leader: int, target: int) -> bool:
        other_side = "defend" if target == self._judge.at.emperor else "rebel"
        if target == self._me or any(each["kind"] == other_side for each in self.promises):
            return False
        war = War(self._judge, self._me, leader, self._rng)
        return war.best(target)[0] + GOODWILL >= war.best()[0]

    def _leaves(self, province: str, asker: int) -> bool:
        judge, at, me = self._judge, self._judge.at, self._me
        if me in at.open[province]:
            sealed = at.conflict == province and self._view["own"]["order"]
            hopeless = asker in at.open[province] and 2 * at.influence[me] < at.influence[asker]
            return not sealed["amount"] if sealed else hopeless
        if not at.markers[me]:
            return at.phase in ("claim", "resolve", "strike", "expel")
        left = {each["about"] for each in self.promises if each["kind"] == "leave"}
        others = [id for id, seats in at.open.items() if me not in seats and id != province and id not in left]
        # Every marker must be placed, so there has to be room elsewhere.
        if len(others) < at.markers[me] or judge.threat(asker) == 1:
            return False
        return max(judge.prospect(me, id) for id in others) > judge.prospect(me, province)

    def _proposal(self) -> Json | None:
        judge, at, me = self._judge, self._judge.at, self._me
        if me not in self._view["to_act"] or promised_target(self.promises, at) is not None:
            return None
        if at.phase == "fight" and me in (at.emperor, at.leader):
            return {"kind": "defend" if me == at.emperor else "rebel", "about": None, "to": None}
        rivals = sorted((seat for seat in at.contenders() if seat != me), key=judge.threat)
        if at.phase == "strike" and len(rivals) > 1 and judge.threat(rivals[-1]) == 1 > judge.threat(rivals[0]):
            return {"kind": "strike", "about": rivals[-1], "to": rivals[0]}
        return None
