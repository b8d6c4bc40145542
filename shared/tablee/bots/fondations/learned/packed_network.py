"""A `Network` for two seats, run about a hundred times faster.

Every hidden unit of both seats is a fixed-point field of one long integer, so one addition serves them all. Features
come in groups, and the integer for each value of a group is worked out once.
"""

from collections.abc import Sequence
from operator import getitem, mul

from tablee.bots.network import Network

_BITS = 28
_ONE = 1 << 16
_SIGN = 1 << _BITS - 1
# The remainder by this is the sum of the fields.
_FIELD = (1 << _BITS) - 1
# Keeps the field of the linear part positive, so that it is never cut off like a hidden unit.
_LINEAR_BIAS = 500.0
_MOST_KEPT = 20_000


class _Sums(dict[Sequence[int], int]):
    def __init__(self, columns: list[int]) -> None:
        self.columns = columns

    def __missing__(self, group: Sequence[int]) -> int:
        if len(self) > _MOST_KEPT:
            self.clear()
        total: int = sum(map(mul, group, self.columns))
        self[group] = total
        return total


class PackedNetwork:
    def __init__(self, network: Network, starts: Sequence[tuple[int, int | None]]) -> None:
        """`starts` says where each group stands in the first seat's row and, if at all, in the second's."""
        units = network.hidden

        def column(first: int, second: int | None) -> int:
            linear = network.linear[first] - (0 if second is None else network.linear[second])
            ours = [abs(unit.output) * unit.weights[first] for unit in units]
            theirs = [0 if second is None else abs(unit.output) * unit.weights[second] for unit in units]
            return _pack([linear, *ours, *theirs])

        ends = [first for first, _ in starts[1:]] + [len(network.names)]
        self._sums = [
            _Sums([column(first + n, None if second is None else second + n) for n in range(end - first)])
            for (first, second), end in zip(starts, ends, strict=True)
        ]
        subtracted = [False, *(unit.output < 0 for unit in units), *(unit.output > 0 for unit in units)]
        self._signs = sum(_SIGN << _BITS * field for field in range(len(subtracted)))
        self._biases = self._signs + _pack([_LINEAR_BIAS, *[abs(unit.output) * unit.bias for unit in units] * 2])
        # Flipping the bits of a field subtracts it from a constant.
        self._flips = sum(_SIGN - 1 << _BITS * field for field, flipped in enumerate(subtracted) if flipped)
        self._offset = _SIGN - self._flips % _FIELD - round(_LINEAR_BIAS * _ONE)

    def log_odds(self, groups: Sequence[Sequence[int]]) -> float:
        """The first seat's score less the second's."""
        fields: int = sum(map(getitem, self._sums, groups), self._biases)
        positive = fields & self._signs
        active = fields & positive - (positive >> _BITS - 1)
        return (((active ^ self._flips) % _FIELD + self._offset) % _FIELD - _SIGN) / _ONE


def _pack(values: Sequence[float]) -> int:
    return sum(round(value * _ONE) << _BITS * field for field, value in enumerate(values))
