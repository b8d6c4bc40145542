"""Which colour, with its emblem, each seat has at the table that is being shown."""

from collections.abc import Sequence

from tablee_client.stage.palette import COLOURS

_IN_ORDER = tuple(range(len(COLOURS)))
_numbers = _IN_ORDER


def use(numbers: Sequence[int] | None) -> None:
    """With None, each seat has the colour of its own number."""
    global _numbers
    given = dict.fromkeys(number for number in numbers or () if number in _IN_ORDER)
    _numbers = (*given, *(number for number in _IN_ORDER if number not in given))


def current() -> tuple[int, ...]:
    return _numbers


def seat_colour(seat: int) -> str:
    return COLOURS[_numbers[seat]]


def by_wish(seats: int, wishes: Sequence[tuple[int, int | None]]) -> list[int]:
    """Each wish is a seat and a colour, granted if that is still free. The other seats take the first that are left."""
    given: dict[int, int] = {}
    for seat, wish in wishes:
        if wish is not None and wish not in given.values():
            given.setdefault(seat, wish)
    free = (colour for colour in range(len(COLOURS)) if colour not in given.values())
    return [given[seat] if seat in given else next(free) for seat in range(seats)]
