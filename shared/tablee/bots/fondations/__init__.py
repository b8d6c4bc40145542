"""Internal: the bots of Fondations."""

__all__: list[str] = []
