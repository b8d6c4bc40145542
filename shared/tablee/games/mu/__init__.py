"""Internal: the rules of Mū."""

__all__: list[str] = []
