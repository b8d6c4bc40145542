"""Argument parsing for the three commands. A mistake ends in one line on stderr."""

import argparse
import io
import sys
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {printable(message)} (see --help)\n")


class _ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *given: object, **named: object) -> NoReturn:
        # Looking it up would slow every launch.
        from importlib.metadata import version

        print(parser.prog, version("tablee"))
        parser.exit()


def command(name: str, description: str) -> Parser:
    # A console that lacks a letter, such as the ū of Mū, must not stop the command.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    parser = Parser(prog=name, description=description)
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show program's version number and exit")
    return parser


def fail(name: str, message: object) -> int:
    print(f"{name}: {printable(str(message))}", file=sys.stderr)
    return 1


def printable(text: str) -> str:
    """One line, with control characters escaped."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def user_path(text: str) -> Path:
    try:
        return Path(text).expanduser().absolute()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"cannot find the home folder in {text}") from None


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            if least <= int(text) <= most:
                return int(text)
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"expected a whole number from {least} to {most}, not {text!r}")

    return parse
