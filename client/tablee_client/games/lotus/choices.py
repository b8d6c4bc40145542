"""What the player is choosing in The White Lotus."""

from functools import partial

from tablee_client.games.lotus import words
from tablee_client.language import _
from tablee_client.stage.ui import Press
from tablee_client.table.blind_entry import BlindForm, Pick
from tablee_client.table.scene import Scene, Turn

_ON_THE_MAP = ("claim", "resolve", "seize", "lay")


class Choices:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._legal: frozenset[str] = frozenset()
        self.verb = ""
        self.targets: list[int] = []
        self.most = 0
        # The order that is being put together, and whose it is.
        self._seat: int | None = None
        self.target: int | None = None
        self.amount = 0

    def set_turn(self, turn: Turn | None) -> None:
        self._legal = frozenset(turn.legal if turn else ())
        self.verb = turn.legal[0].split()[0] if turn else ""
        orders = turn.options(self.verb) if turn and self.ordering else []
        self.targets = sorted({int(target) for target, _amount in orders})
        self.most = max((int(amount) for _target, amount in orders), default=0)
        if turn and turn.seat != self._seat:
            self.forget()
            self._seat = turn.seat
        if len(self.targets) == 1:
            self.target = self.targets[0]

    @property
    def ordering(self) -> bool:
        return self.verb in ("strike", "fight")

    def forget(self) -> None:
        self.target, self.amount = None, 0

    def action(self, action: str) -> Press:
        return partial(self._scene.send, action) if action in self._legal else None

    def on_province(self, id: str) -> Press:
        return self.action(f"{self.verb} {id}") if self.verb in _ON_THE_MAP else None

    def aim(self, target: int) -> None:
        self.target = target

    def push(self, amount: int) -> Press:
        fits = 0 <= self.amount + amount <= self.most and amount != 0
        return partial(setattr, self, "amount", self.amount + amount) if fits else None

    def seal(self) -> Press:
        action = f"{self.verb} {self.target} {self.amount}"

        def send() -> None:
            self.forget()
            self._scene.send(action)

        return send if action in self._legal else None

    @staticmethod
    def blind_form(turn: Turn) -> BlindForm:
        verb = turn.legal[0].split()[0]
        orders = turn.options(verb)
        pick = Pick(
            _("Press what your target’s card shows."), {int(seat) + 1: seat for seat, _n in orders}, _("target?")
        )
        return BlindForm(f"{verb} {{0}} {{amount}}", [pick], max(int(amount) for _seat, amount in orders))

    def prompt(self, turn: Turn) -> str:
        match self.verb:
            case "claim":
                return _("Put a claim marker on an open province.")
            case "resolve":
                return _("As Emperor, choose the next conflict.")
            case "expel":
                return _("A tie: as Emperor, choose who is out.")
            case "seize":
                return _("Seize a province from the losing side.")
            case "lay":
                return _("Lay your tile on an empty province: {tile}.", tile=words.tile(turn.view["drawn"]))
            case "strike" | "fight" if self.target is None:
                return _("Choose a Dragon card: whom do you strike?")
            case "strike" | "fight":
                return _("Push in as many cards as you dare, then seal your order.")
        return _("Will you lead a rebellion against the Emperor?")

    def why_not(self, id: str) -> str:
        turn = self._scene.turn
        if turn is None:
            return self._scene.why_no_turn()
        province = turn.view["provinces"][id]
        match self.verb:
            case "claim" if province["owner"] is not None:
                return _("That province already has an owner.")
            case "claim" if province["tile"]:
                return _("You already have a marker there.")
            case "claim":
                return _("That province has no tile yet.")
            case "resolve":
                return _("That province is not contested.")
            case "seize":
                return _("It must border your land, and belong to a loser who has not yet lost one.")
            case "lay" if province["tile"]:
                return _("That province already has a tile.")
            case "lay":
                return _("A new tile must border a province that someone owns.")
        return self.prompt(turn)
