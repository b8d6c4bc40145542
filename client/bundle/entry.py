"""The one script behind a bundle's three programs. Its name says which it is."""

import multiprocessing
import runpy
import sys
from importlib import import_module
from pathlib import Path

from tablee.system.processes import MODULE_FLAG

_COMMANDS = {"tablee-server": "tablee_server.cli", "tablee-lab": "tablee.lab.cli"}


def main() -> int:
    multiprocessing.freeze_support()
    arguments = sys.argv[1:]
    if arguments[:1] == [MODULE_FLAG]:
        del sys.argv[:2]
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
        return 0
    module = _COMMANDS.get(Path(sys.executable).stem, "tablee_client.cli")
    # After a double click nobody reads stderr, so faults are explained in a window.
    double_clicked = not any(each.startswith("-") for each in arguments) and not (sys.stderr and sys.stderr.isatty())
    if double_clicked and module not in _COMMANDS.values():
        arguments.append("--from-menu")
    status: int = import_module(module).main(arguments)
    return status


if __name__ == "__main__":
    sys.exit(main())
