"""python -m tests.benchmarks [NAME…]

Each benchmark is a module here, whose `measure(runs)` yields a `Ratio`, or a line of text, for each finding.
"""

import argparse
import importlib
import os
import sys
from pathlib import Path

from tests.benchmarks.ratios import Ratio, Skipped

NAMES = sorted(path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py"))


def line(found):
    if not isinstance(found, Ratio):
        return found
    target = f"at least {found.least}" if found.least else f"at most {found.most}" if found.most else "none"
    sides = f"{found.ours:,.6g} against {found.theirs:,.6g} {found.unit}"
    return f"{found.what}: {sides} = {found.ratio:.2f}× (target: {target}){'' if found.holds else ' MISSED'}"


def main():
    parser = argparse.ArgumentParser("python -m tests.benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(NAMES)} (default: all)")
    parser.add_argument("--runs", type=int, default=5, help="alternating runs of both sides (default: 5)")
    given = parser.parse_args()
    if unknown := set(given.names) - set(NAMES):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    os.environ.update(TABLEE_LOOPBACK="1", PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    missed = 0
    for name in given.names or NAMES:
        try:
            for found in importlib.import_module(f"tests.benchmarks.bench_{name}").measure(given.runs):
                print(line(found), flush=True)
                missed += isinstance(found, Ratio) and not found.holds
        except Skipped as why:
            print(f"{name}: skipped, since {why}", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    finally:
        # A window that has reached a server leaves a thread, which would keep the process alive.
        if windows := sys.modules.get("tests.support.simulated_user"):
            windows.stop_reactor()
