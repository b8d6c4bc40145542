"""Internal: the `tablee-server` command."""

__all__: list[str] = []
