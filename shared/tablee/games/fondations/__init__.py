"""Internal: the rules of Fondations."""

__all__: list[str] = []
