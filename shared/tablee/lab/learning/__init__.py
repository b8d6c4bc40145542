"""Internal: `tablee-lab learn`. A game takes part by having a module of its name here, with a `RECIPE`."""

__all__: list[str] = []
