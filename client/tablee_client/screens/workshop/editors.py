"""Each game's editor."""

from collections.abc import Callable
from typing import Any

from tablee_client.screens.workshop.fondations_editor import FondationsEditor
from tablee_client.screens.workshop.lotus_editor import LotusEditor
from tablee_client.screens.workshop.mu_editor import MuEditor
from tablee_client.shell.screen import Navigator, Screen
from tablee_client.storage.pack_library import PackFile

EDITORS: dict[str, Callable[[Navigator, PackFile[Any]], Screen]] = {
    "mu": MuEditor,
    "fondations": FondationsEditor,
    "lotus": LotusEditor,
}
