"""Internal: what every game shares."""

__all__: list[str] = []
