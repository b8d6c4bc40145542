"""Internal: the rules of The White Lotus."""

__all__: list[str] = []
