"""`tablee --install-shortcut`: an entry in the system's menu, with the icon."""

import io
import os
import platform
import plistlib
import re
import shlex
import struct
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs
import pygame

from tablee_assets import ROOT

_ICON = ROOT / "sprites" / "common" / "icon.svg"
_ICON_SIDE = 256
# Values travel in the environment, so that no path needs PowerShell's quoting.
_MAKE_LINK = (
    "$ErrorActionPreference = 'Stop'; $link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:TABLEE_LINK); "
    "$link.TargetPath = $env:TABLEE_TARGET; $link.Arguments = $env:TABLEE_ARGUMENTS; "
    "$link.IconLocation = $env:TABLEE_ICON; $link.Save()"
)


def install(arguments: Sequence[str] = ()) -> Path:
    """Make the entry, or renew it, and return where it is. May raise OSError."""
    command = [sys.executable, "-P", "-m", "tablee_client", "--from-menu", *arguments]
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
    png = _icon_png()
    icns = struct.pack(">4sI4sI", b"icns", len(png) + 16, b"ic08", len(png) + 8) + png
    _write(bundle / "Contents/Resources/tablee.icns", icns)
    _write(bundle / "Contents/MacOS/tablee", os.fsencode(f"#!/bin/sh\nexec {shlex.join(command)}\n")).chmod(0o755)
    return bundle


def _start_menu_link(command: Sequence[str], programs: Path, icons: Path) -> Path:
    png = _icon_png()
    # One picture, whose sides of 0 mean 256, after 22 bytes of header.
    icon = _write(icons / "tablee.ico", struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png)
    link, windowed = programs / "Tablée.lnk", Path(command[0]).with_name("pythonw.exe")
    programs.mkdir(parents=True, exist_ok=True)
    values = {
        "TABLEE_LINK": str(link),
        "TABLEE_TARGET": str(windowed) if windowed.exists() else command[0],
        "TABLEE_ARGUMENTS": subprocess.list2cmdline(command[1:]),
        "TABLEE_ICON": str(icon),
    }
    shell = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _MAKE_LINK]
    done = subprocess.run(shell, env=os.environ | values, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise OSError(0, done.stderr.strip().partition("\n")[0], str(link))
    return link


def _icon_png() -> bytes:
    png = io.BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(_ICON, (_ICON_SIDE, _ICON_SIDE)), png, "png")
    return png.getvalue()


def _write(path: Path, content: bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    return path
