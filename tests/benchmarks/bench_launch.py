"""From launch to the title screen at 1920×1080, beside importing the libraries and drawing one frame."""

import os
import subprocess
import sys
import tempfile
import time

from tests.benchmarks.ratios import alternate, compare
from tests.support.commands import command_path

UNTIL_THE_FIRST_FRAME = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(42)
pygame.Window = Window
"""
TABLEE = """
import runpy, sys
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
"""
LIBRARIES = """
import pygame_gui
from twisted.internet import reactor
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("navy")
window.flip()
"""


def measure(runs):
    with tempfile.TemporaryDirectory() as folder:
        # Both sides get compiled modules, as an installation has.
        environment = os.environ | {"PYTHONPYCACHEPREFIX": f"{folder}/compiled", "PYTHONDONTWRITEBYTECODE": ""}

        def launch(animation, *arguments):
            start = time.perf_counter()
            command = [sys.executable, "-c", UNTIL_THE_FIRST_FRAME + animation, *arguments]
            assert subprocess.run(command, env=environment, timeout=60).returncode == 42, "no frame was drawn"
            return 1000 * (time.perf_counter() - start)

        def ours():
            return launch(TABLEE, command_path("tablee"), "--data", f"{folder}/data", "--size", "1920x1080")

        pairs = alternate(ours, lambda: launch(LIBRARIES), runs + 1)[1:]
    yield compare("Launch to the title screen, beside the libraries and one frame", pairs, "ms", most=1.9)
