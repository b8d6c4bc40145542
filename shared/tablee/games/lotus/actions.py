"""The actions of The White Lotus. `parse_action` reads an action string, and `str` writes one."""

from dataclasses import dataclass
from functools import lru_cache
from typing import ClassVar

_AMOUNTS_PER_BATCH = 64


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
    # Writing them at each vote is slow. They are cached in whole batches, so that a few lists serve every `most`.
    return _write_order_batches(kind.verb, target, most // _AMOUNTS_PER_BATCH + 1)[: most + 1]


@lru_cache(maxsize=128)
def _write_order_batches(verb: str, target: int, batches: int) -> list[str]:
    return [_write_order(verb, target, amount) for amount in range(batches * _AMOUNTS_PER_BATCH)]


def _write_order(verb: str, target: int | str, amount: int | str) -> str:
    return f"{verb} {target} {amount}"
