"""Internal: the `tablee` command."""

__all__: list[str] = []
