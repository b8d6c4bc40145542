"""Internal: the wire protocol, as both ends use it."""

__all__: list[str] = []
