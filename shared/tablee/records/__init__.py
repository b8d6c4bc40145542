"""Internal: the record of a game."""

__all__: list[str] = []
