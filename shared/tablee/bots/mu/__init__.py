"""Internal: the bots of Mū."""

__all__: list[str] = []
