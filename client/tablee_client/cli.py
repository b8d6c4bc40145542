"""The `tablee` command."""

import argparse
import gc
import os
import re
import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from platformdirs import user_data_path

from tablee import InvalidSetup, games
from tablee.protocol.address import BadAddress, parse_address
from tablee.system.command_line import command, fail, user_path

NAME = "tablee"
_NO_DISPLAY = "there is no display. Without one, run a lobby with tablee-server, or try tablee --demo mu --shots DIR"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = command(NAME, "Tablée, a board-game arcade for the couch and the LAN.")
    parser.add_argument("file", nargs="?", type=user_path, metavar="FILE", help="a record to watch, or to go on with")
    parser.add_argument("--join", type=_address, metavar="HOST[:PORT]", help="go straight to a server")
    parser.add_argument("--phones", action="store_true", help="go straight to a set-up that waits for phones")
    parser.add_argument("--name", help="your name at the table")
    folder = user_data_path("tablee", appauthor=False)
    parser.add_argument(
        "--data", type=user_path, default=folder, metavar="DIR", help="where games and settings are kept"
    )
    parser.add_argument("--size", type=_size, metavar="WxH", help="the window's size, from 1024x640")
    parser.add_argument("--lang", choices=("en", "fr"), help="the language (default: from the settings or the system)")
    parser.add_argument("--demo", choices=games.names(), metavar="GAME", help="watch bots play: %(choices)s")
    parser.add_argument("--shots", type=user_path, metavar="DIR", help="save pictures of the demo, with no display")
    parser.add_argument("--players", type=int, metavar="N", help="the demo's number of players")
    parser.add_argument("--seed", type=int, metavar="N", help="the demo's seed")
    parser.add_argument("--variant", help="the demo's rules, such as balanced or classic in fondations")
    parser.add_argument("--map", help="the demo's map")
    parser.add_argument("--pack", type=user_path, help="the demo's own cards or maps, as a folder or a zip")
    parser.add_argument("--install-shortcut", action="store_true", help="add Tablée to the system's menu, and exit")
    # Nobody reads stderr there, so faults are explained in a window.
    parser.add_argument("--from-menu", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args(arguments)
    if given.file and (given.demo or given.join or given.install_shortcut):
        parser.error("FILE goes with none of --demo, --join and --install-shortcut")
    if given.phones and (given.file or given.demo or given.join):
        parser.error("--phones goes with none of FILE, --demo and --join")
    for flag in ("shots", "players", "seed", "variant", "map", "pack"):
        if getattr(given, flag) is not None and not given.demo:
            parser.error(f"--{flag} goes with --demo")
    given.seed = secrets.randbits(64) if given.seed is None else given.seed
    given.options = {name: value for name in ("variant", "map") if (value := getattr(given, name)) is not None}
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if given.install_shortcut:
        return _install_shortcut([] if given.data == folder else ["--data", str(given.data)])
    if given.file and not given.from_menu and (fault := _fault_of_file(given)):
        return fail(NAME, fault)
    if given.pack:
        from tablee.packs.faults import InvalidPack
        from tablee.packs.reading import load_pack

        try:
            given.pack = load_pack(given.pack, given.demo)
        except InvalidPack as error:
            return max(fail(NAME, fault) for fault in error.faults)
    if given.shots:
        os.environ["SDL_VIDEODRIVER"] = "dummy"

    from tablee_client.screens.title import early_pictures
    from tablee_client.stage.window import NoDisplay, alert, open_with_sound

    try:
        with _without_collecting():
            if window := None if given.shots else open_with_sound(given.size):
                early_pictures.begin(window.surface.size)
            from tablee_client.startup import main_loop
        return main_loop.save_shots(given) if given.shots else main_loop.run(given, window)
    except NoDisplay:
        return fail(NAME, _NO_DISPLAY)
    except InvalidSetup as error:
        return fail(NAME, error)
    except (OSError, sqlite3.Error) as error:
        words = f"cannot write in {given.shots or given.data}: {getattr(error, 'strerror', None) or error}"
        if given.from_menu:
            alert(words)
        return fail(NAME, words)
    except KeyboardInterrupt:
        return 130


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Imports make many objects and no garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def _fault_of_file(given: argparse.Namespace) -> str:
    from tablee_client import language
    from tablee_client.storage.error_texts import cannot_open
    from tablee_client.storage.json_file import JsonFile
    from tablee_client.storage.seekable_record import read_seekable_record
    from tablee_client.storage.settings import Settings

    try:
        read_seekable_record(given.file)
    except (OSError, ValueError) as error:
        settings = JsonFile(given.data / "settings.json", Settings).value
        language.use(given.lang or settings.language or language.of_system())
        # `fail` would escape the no-break spaces of French.
        return cannot_open(given.file, error).replace("\xa0", " ").replace("\u202f", " ")
    return ""


def _install_shortcut(arguments: Sequence[str]) -> int:
    from tablee_client.startup import desktop_shortcut

    try:
        print(f"installed {desktop_shortcut.install(arguments)}")
    except OSError as error:
        return fail(NAME, f"cannot make the shortcut: {error.filename}: {error.strerror}")
    return 0


def _size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"\s*([0-9]{3,4})\s*[xX×*,]\s*([0-9]{3,4})\s*", text)
    if not size or not (1024 <= int(size[1]) <= 7680 and 640 <= int(size[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"expected WIDTHxHEIGHT from 1024x640 to 7680x4320, not {text!r}")
    return int(size[1]), int(size[2])


def _address(text: str) -> str:
    try:
        return str(parse_address(text))
    except BadAddress as error:
        raise argparse.ArgumentTypeError(str(error)) from None
