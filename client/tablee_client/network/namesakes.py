"""Names by which two people of one name can be told apart."""

from collections.abc import Sequence

# A longer name would push its number out of sight.
_KEPT = 10


class Namesakes:
    """Everyone whom a server has mentioned. Those who share a name get their number, which is the same everywhere."""

    def __init__(self) -> None:
        self._people: dict[str, set[int]] = {}

    def label(self, name: str, person: int | None) -> str:
        if person is None:
            return name
        people = self._people.setdefault(name.strip().casefold(), set())
        people.add(person)
        return name if len(people) == 1 else f"{_short(name)} #{person}"

    def labels(self, names: Sequence[str | None], people: Sequence[int | None] | None) -> list[str]:
        """For a table's seats. An empty one has an empty name."""
        seats = list(zip(names, people or [None] * len(names), strict=False))
        for name, person in seats:
            self.label(name or "", person)
        return distinct([self.label(name, person) if name else "" for name, person in seats])


def distinct(names: Sequence[str]) -> list[str]:
    """Seats that still share a name get their own number."""
    folded = [name.strip().casefold() for name in names]
    return [
        f"{_short(name)} ({seat + 1})" if name and folded.count(folded[seat]) > 1 else name
        for seat, name in enumerate(names)
    ]


def _short(name: str) -> str:
    return name if len(name) <= _KEPT + 4 else name[:_KEPT].rstrip() + "…"
