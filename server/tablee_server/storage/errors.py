"""Why a store, or a table in it, cannot be used."""

from pathlib import Path


class StoreError(Exception):
    """The store cannot be opened."""


class StoreInUse(StoreError):
    pass


class StoreDamaged(StoreError):
    def __init__(self, folder: Path, cause: object) -> None:
        advice = "restore a back-up, or save what can be read with `tablee-server admin salvage`"
        super().__init__(f"the store in {folder} is damaged ({cause}): {advice}")


class DamagedTable(Exception):
    pass
