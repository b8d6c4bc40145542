"""Imports, between the title's frames, what the other screens need."""

import sys
from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

_PACKAGES = ("tablee_client.components", "tablee_client.games", "tablee_client.screens", "tablee_client.tutorial")


def preload() -> Iterator[None]:
    """One module at each step."""
    for name in _PACKAGES:
        for module in walk_packages(import_module(name).__path__, f"{name}."):
            if module.name not in sys.modules:
                import_module(module.name)
                yield
