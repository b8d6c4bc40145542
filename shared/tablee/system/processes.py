"""Starting our own modules as child processes."""

import subprocess
import sys
from pathlib import Path

IN_BUNDLE: bool = getattr(sys, "frozen", False)
# Tells a bundle's program to run a module, as `-m` tells Python.
MODULE_FLAG = "--run-module"
# Without this, a child would open a console window on Windows.
NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def module_command(module: str) -> list[str]:
    if IN_BUNDLE:
        # The window's own program has no standard streams on Windows.
        return [str(Path(sys.executable).with_stem("tablee-server")), MODULE_FLAG, module]
    return [sys.executable, "-P", "-m", module]
