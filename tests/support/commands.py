"""The three commands, as users run them."""

import subprocess
import sys
from pathlib import Path


def command_path(name):
    return str(Path(sys.executable).with_name(name))


def run(name, *arguments, **options):
    command = [command_path(name), *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, **options)


def assert_one_line_error(done, *words):
    assert done.returncode != 0
    assert len(done.stderr.splitlines()) == 1, done.stderr
    for word in words:
        assert word in done.stderr
