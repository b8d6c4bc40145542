"""The actions of The White Lotus. `parse_action` reads an action string, and `str` writes one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from typing import ClassVar

# Writing orders at each vote is slow, so those up to this amount are kept.
USUAL_AMOUNT = 255
_ORDER = re.compile(r"([a-z]+) ([0-9]) (0|[1-9][0-9]{0,11})")


@dataclass(frozen=True)
class ProvinceAction:
    verb: ClassVar[str]
    province: str

    def __str__(self) -> str:
        return f"{self.verb} {self.province}"


class Claim(ProvinceAction):
    verb = "claim"


class Resolve(ProvinceAction):
    verb = "resolve"


class Seize(ProvinceAction):
    verb = "seize"


class Lay(ProvinceAction):
    verb = "lay"


@dataclass(frozen=True)
class OrderAction:
    """A sealed order."""

    verb: ClassVar[str]
    target: int
    amount: int

    def __str__(self) -> str:
        return _write_order(self.verb, self.target, self.amount)

    @classmethod
    def template(cls) -> str:
        """For `str.format`, which takes the target by position and the amount by name."""
        return _write_order(cls.verb, "{0}", "{amount}")


class Strike(OrderAction):
    verb = "strike"


class Fight(OrderAction):
    verb = "fight"


@dataclass(frozen=True)
class Expel:
    seat: int

    def __str__(self) -> str:
        return f"expel {self.seat}"


@dataclass(frozen=True)
class Rebel:
    def __str__(self) -> str:
        return "rebel"


@dataclass(frozen=True)
class Decline:
    def __str__(self) -> str:
        return "decline"


OpenAction = Claim | Resolve | Expel | Rebel | Decline | Seize | Lay
Action = OpenAction | Strike | Fight


@lru_cache(maxsize=2048)
def parse_action(text: str) -> Action:
    """Raises ValueError for what is no action. Whether it is legal is for the state to say."""
    match text.split(" "):
        case [Claim.verb, province]:
            return Claim(province)
        case [Resolve.verb, province]:
            return Resolve(province)
        case [Strike.verb, target, amount]:
            return Strike(int(target), int(amount))
        case ["expel", seat]:
            return Expel(int(seat))
        case ["rebel"]:
            return Rebel()
        case ["decline"]:
            return Decline()
        case [Fight.verb, target, amount]:
            return Fight(int(target), int(amount))
        case [Seize.verb, province]:
            return Seize(province)
        case [Lay.verb, province]:
            return Lay(province)
    raise ValueError(f"not an action of The White Lotus: {text!r}")


@lru_cache(maxsize=32)
def write_for_each_province(kind: type[ProvinceAction], provinces: tuple[str, ...]) -> dict[str, str]:
    """The action string for each province of a map. The result is shared, and must not be changed."""
    return {province: str(kind(province)) for province in provinces}


def write_orders_up_to(kind: type[OrderAction], target: int, most: int) -> list[str]:
    """The action strings of the orders against a target, for each amount from 0 to `most`."""
    if most > USUAL_AMOUNT:
        return [_write_order(kind.verb, target, amount) for amount in range(most + 1)]
    return _write_usual_orders(kind.verb, target)[: most + 1]


@cache
def _write_usual_orders(verb: str, target: int) -> list[str]:
    return [_write_order(verb, target, amount) for amount in range(USUAL_AMOUNT + 1)]


class LargeOrders:
    """The orders of a seat that holds more than is usual. They are written out only for whoever lists them."""

    def __init__(self, kind: type[OrderAction], targets: list[int], most: int) -> None:
        self._kind, self._targets, self._most = kind, targets, most

    def __len__(self) -> int:
        return len(self._targets) * (self._most + 1)

    def __iter__(self) -> Iterator[str]:
        return chain.from_iterable(write_orders_up_to(self._kind, target, self._most) for target in self._targets)

    def __contains__(self, text: object) -> bool:
        if not isinstance(text, str) or not (found := _ORDER.fullmatch(text)):
            return False
        return found[1] == self._kind.verb and int(found[2]) in self._targets and int(found[3]) <= self._most


def _write_order(verb: str, target: int | str, amount: int | str) -> str:
    return f"{verb} {target} {amount}"
