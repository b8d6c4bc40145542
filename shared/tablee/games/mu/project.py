"""A Project in front of its owner, with the tokens on it."""

from typing import NamedTuple

from tablee.games.mu.cards import Project, Symbol


class OwnedProject(NamedTuple):
    card: Project
    tokens: tuple[Symbol | None, ...]
    used: bool = False

    @property
    def complete(self) -> bool:
        return None not in self.tokens

    def slot_for(self, symbol: Symbol) -> int | None:
        """A free slot of the token's own symbol, or else a free `any` slot."""
        fallback = None
        for index, wanted in enumerate(self.card.slots):
            if self.tokens[index] is None:
                if wanted == symbol:
                    return index
                if wanted == "any" and fallback is None:
                    fallback = index
        return fallback

    def with_token(self, index: int, symbol: Symbol) -> "OwnedProject":
        return OwnedProject(self.card, (*self.tokens[:index], symbol, *self.tokens[index + 1 :]))


def begin(card: Project) -> OwnedProject:
    return OwnedProject(card, (None,) * len(card.slots))
