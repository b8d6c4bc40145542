"""`tablee --install-shortcut`."""

import configparser
import io
import os
import platform
import plistlib
import shlex
import struct
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from tablee_client.startup import desktop_shortcut
from tests.support.commands import assert_one_line_error, run

COMMAND = ["/mes jeux/l'été/python", "-m", "tablee_client", "--data", '/100% "a" $b `c` \\d']
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it would write in the real menu")


def entry_of(path):
    parser = configparser.RawConfigParser()
    parser.read(path, "utf-8")
    return parser["Desktop Entry"]


@on_linux
def test_the_command_writes_an_entry_that_starts_tablee_and_says_where(tmp_path):
    done = run("tablee", "--install-shortcut", env=os.environ | {"XDG_DATA_HOME": str(tmp_path / "à moi")})
    path = tmp_path / "à moi/applications/tablee.desktop"
    assert (done.returncode, done.stdout, done.stderr) == (0, f"installed {path}\n", "")
    assert pygame.image.load(entry_of(path)["Icon"]).width > 0
    *command, file = shlex.split(entry_of(path)["Exec"])
    assert file == "%f" and b"FILE" in subprocess.check_output([*command, "--help"], cwd=tmp_path)


@on_linux
def test_a_menu_that_cannot_be_written_ends_in_one_line(tmp_path):
    (tmp_path / "file").touch()
    done = run("tablee", "--install-shortcut", env=os.environ | {"XDG_DATA_HOME": str(tmp_path / "file")})
    assert_one_line_error(done, "cannot make the shortcut", str(tmp_path))


def test_a_desktop_entry_quotes_as_its_specification_says(tmp_path):
    quoted = r""""/mes jeux/l'été/python" -m tablee_client --data "/100%% \\"a\\" \\$b \\`c\\` \\\\d" %f"""
    assert entry_of(desktop_shortcut._desktop_entry(COMMAND, tmp_path))["Exec"] == quoted


def test_a_macos_bundle_has_its_script_and_icon(tmp_path):
    contents = desktop_shortcut._bundle(COMMAND, tmp_path) / "Contents"
    about = plistlib.loads((contents / "Info.plist").read_bytes())
    assert about["LSArchitecturePriority"] == [platform.machine()]
    script = contents / "MacOS" / about["CFBundleExecutable"]
    assert os.access(script, os.X_OK) and shlex.split(script.read_text("utf-8"), comments=True) == [
        "exec",
        *COMMAND,
    ]
    icon = (contents / "Resources" / about["CFBundleIconFile"]).read_bytes()
    assert struct.unpack(">4sI4sI", icon[:16]) == (b"icns", len(icon), b"ic08", len(icon) - 8)
    assert pygame.image.load(io.BytesIO(icon[16:])).size == (256, 256)


def test_windows_is_asked_for_a_link_that_opens_no_console(tmp_path, monkeypatch):
    asked = {}

    def powershell(command, env, **options):
        asked.update(env)
        return subprocess.CompletedProcess(command, 0)

    monkeypatch.setattr(subprocess, "run", powershell)
    (tmp_path / "pythonw.exe").touch()
    link = desktop_shortcut._start_menu_link(
        [str(tmp_path / "python.exe"), "--data", "C:\\mes jeux"], tmp_path, tmp_path
    )
    assert (asked["TABLEE_LINK"], asked["TABLEE_TARGET"]) == (str(link), str(tmp_path / "pythonw.exe"))
    assert asked["TABLEE_ARGUMENTS"] == '--data "C:\\mes jeux"'
    icon = Path(asked["TABLEE_ICON"]).read_bytes()
    length, start = struct.unpack_from("<2I", icon, 14)
    assert icon[:6] == b"\0\0\1\0\1\0" and start + length == len(icon)
    assert pygame.image.load(io.BytesIO(icon[start:])).size == (256, 256)
