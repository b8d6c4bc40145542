"""Internal: the bots of The White Lotus."""

__all__: list[str] = []
