"""`tablee --install-shortcut`: an entry in the system's menu, with the icon."""

import io
import os
import platform
import plistlib
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs
import pygame
from PIL import Image

from tablee.system.processes import IN_BUNDLE, module_command
from tablee_assets import ROOT
from tablee_client.startup.windows_link import make_link

_ICON = ROOT / "sprites" / "common" / "icon.svg"
_ICON_SIDE = 1024


def install(arguments: Sequence[str] = ()) -> Path:
    """Make the entry, or renew it, and return where it is. May raise OSError."""
    command = [*([sys.executable] if IN_BUNDLE else module_command("tablee_client")), "--from-menu", *arguments]
    if sys.platform == "win32":
        roaming = platformdirs.user_data_path(roaming=True)
        icons = platformdirs.user_data_path("tablee", appauthor=False)
        return _start_menu_link(command, roaming / "Microsoft/Windows/Start Menu/Programs", icons)
    if sys.platform == "darwin":
        return _bundle(command, Path.home() / "Applications")
    return _desktop_entry(command, platformdirs.user_data_path())


def _desktop_entry(command: Sequence[str], share: Path) -> Path:
    icon = _write(share / "icons/hicolor/scalable/apps/tablee.svg", _ICON.read_bytes())
    fields = {
        "Type": "Application",
        "Name": "Tablée",
        "Comment": "Board games for the couch and the LAN",
        "Comment[fr]": "Des jeux de société pour le canapé et le réseau local",
        "Exec": " ".join([*map(_exec_word, command), "%f"]),
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;BoardGame;",
    }
    escapes = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})
    lines = ["[Desktop Entry]", *(f"{name}={value.translate(escapes)}" for name, value in fields.items()), ""]
    return _write(share / "applications/tablee.desktop", "\n".join(lines).encode(errors="surrogateescape"))


def _exec_word(word: str) -> str:
    """Quoted by the Desktop Entry Specification's rules, which are not the shell's."""
    if re.fullmatch(r"[\w/.-]+", word):
        return word
    return '"' + re.sub(r'(["`$\\])', r"\\\1", word).replace("%", "%%") + '"'


def _bundle(command: Sequence[str], applications: Path) -> Path:
    bundle = applications / "Tablée.app"
    about = {
        "CFBundleName": "Tablée",
        "CFBundleIdentifier": "local.tablee",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "tablee",
        "CFBundleIconFile": "tablee.icns",
        "NSHighResolutionCapable": True,
        # Otherwise Apple silicon runs a script under Rosetta, where the installed libraries do not load.
        "LSArchitecturePriority": [platform.machine()],
    }
    _write(bundle / "Contents/Info.plist", plistlib.dumps(about))
    _write(bundle / "Contents/Resources/tablee.icns", icon_file("ICNS"))
    _write(bundle / "Contents/MacOS/tablee", os.fsencode(f"#!/bin/sh\nexec {shlex.join(command)}\n")).chmod(0o755)
    return bundle


def _start_menu_link(command: Sequence[str], programs: Path, icons: Path) -> Path:
    icon = _write(icons / "tablee.ico", icon_file("ICO"))
    link, windowed = programs / "Tablée.lnk", Path(command[0]).with_name("pythonw.exe")
    programs.mkdir(parents=True, exist_ok=True)
    make_link(link, str(windowed) if windowed.exists() else command[0], subprocess.list2cmdline(command[1:]), icon)
    return link


def icon_file(kind: str) -> bytes:
    """In every size that the format takes. `kind` is Pillow's name for it."""
    icon = pygame.image.load_sized_svg(_ICON, (_ICON_SIDE, _ICON_SIDE))
    Image.frombytes("RGBA", icon.size, pygame.image.tobytes(icon, "RGBA")).save(content := io.BytesIO(), kind)
    return content.getvalue()


def _write(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
