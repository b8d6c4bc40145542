"""Internal: the `tablee-lab` command."""

__all__: list[str] = []
