"""Internal: files and the command line, as all three commands use them."""

__all__: list[str] = []
