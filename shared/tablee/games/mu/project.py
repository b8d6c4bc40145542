"""A Project in front of its owner, with the tokens on it."""

from functools import lru_cache

from msgspec import Struct

from tablee.games.mu.cards import SYMBOLS, Project, ProjectSlot, Symbol


class OwnedProject(Struct, frozen=True):
    card: Project
    tokens: tuple[Symbol | None, ...]
    used: bool = False

    @property
    def complete(self) -> bool:
        return None not in self.tokens

    def with_token(self, index: int, symbol: Symbol) -> "OwnedProject":
        tokens = [*self.tokens]
        tokens[index] = symbol
        return OwnedProject(self.card, tuple(tokens))

    def with_effect_used(self) -> "OwnedProject":
        return OwnedProject(self.card, self.tokens, True)


@lru_cache(maxsize=4096)
def slots_for_tokens(slots: tuple[ProjectSlot, ...], tokens: tuple[Symbol | None, ...]) -> dict[Symbol, int]:
    """Where each token that fits would go: on a free slot of its own symbol, or else on a free `any` slot."""
    free = [wanted if token is None else None for wanted, token in zip(slots, tokens, strict=True)]
    return {symbol: free.index(kind) for symbol in SYMBOLS for kind in ("any", symbol) if kind in free}


def new_project(card: Project) -> OwnedProject:
    return OwnedProject(card, (None,) * len(card.slots))
