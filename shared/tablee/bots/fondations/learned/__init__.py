"""Internal: the learned value of a position, and the search that `master`, the judge and the rivals share."""

__all__: list[str] = []
