"""What the player is choosing in The White Lotus."""

from functools import partial

from tablee.games.lotus.actions import Action, OrderAction, ProvinceAction, parse_action
from tablee.games.lotus.json_types import Phase
from tablee_client.games.lotus.scene_types import LotusTurn, SceneBase
from tablee_client.language import _
from tablee_client.stage.ui import Press
from tablee_client.table.blind_entry import BlindForm, Question


class Selection:
    def __init__(self, scene: SceneBase) -> None:
        self._scene = scene
        # The phase in which someone here may choose, and the legal actions.
        self.phase: Phase | None = None
        self._legal: frozenset[Action] = frozenset()
        self._by_province: dict[str, Action] = {}
        self._orders: dict[tuple[int | None, int], Action] = {}
        self.targets: list[int] = []
        self.most = 0
        # The order that is being put together, and whose it is.
        self._seat: int | None = None
        self.target: int | None = None
        self.amount = 0

    def set_turn(self, turn: LotusTurn | None) -> None:
        self.phase = turn.view["phase"] if turn else None
        self._legal = frozenset(map(parse_action, turn.legal if turn else ()))
        self._by_province = {action.province: action for action in self._legal if isinstance(action, ProvinceAction)}
        orders = [action for action in self._legal if isinstance(action, OrderAction)]
        self._orders = {(order.target, order.amount): order for order in orders}
        self.targets = sorted({order.target for order in orders})
        self.most = max((order.amount for order in orders), default=0)
        if turn and turn.seat != self._seat:
            self.clear_order()
            self._seat = turn.seat
        if len(self.targets) == 1:
            self.target = self.targets[0]

    @property
    def ordering(self) -> bool:
        return bool(self._orders)

    def clear_order(self) -> None:
        self.target, self.amount = None, 0

    def press_for(self, action: Action | None) -> Press:
        return partial(self._scene.send, str(action)) if action in self._legal else None

    def on_province(self, id: str) -> Press:
        return self.press_for(self._by_province.get(id))

    def aim(self, target: int) -> None:
        self.target = target

    def choose_amount(self, amount: int) -> Press:
        return partial(setattr, self, "amount", amount) if 0 <= amount <= self.most else None

    def seal(self) -> Press:
        order = self._orders.get((self.target, self.amount))

        def send() -> None:
            self.clear_order()
            self._scene.send(str(order))

        return None if order is None else send


def blind_form(turn: LotusTurn) -> BlindForm:
    orders = [action for action in map(parse_action, turn.legal) if isinstance(action, OrderAction)]
    targets = {order.target + 1: str(order.target) for order in orders}
    pick = Question(_("Whom do you strike? Press the key on their Dragon card."), targets, _("target?"))
    return BlindForm(orders[0].template(), [pick], max(order.amount for order in orders))
