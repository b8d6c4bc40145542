"""`tablee --install-shortcut`."""

import configparser
import os
import platform
import plistlib
import shlex
import subprocess
import sys

import pygame
import pytest
from PIL import Image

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
    icon = Image.open(contents / "Resources" / about["CFBundleIconFile"])
    assert icon.format == "ICNS" and icon.width >= 256


def test_windows_is_asked_for_a_link_that_opens_no_console(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr(desktop_shortcut, "make_link", lambda *values: asked.extend(values))
    (tmp_path / "pythonw.exe").touch()
    command = [str(tmp_path / "python.exe"), "--data", "C:\\mes jeux"]
    link = desktop_shortcut._start_menu_link(command, tmp_path, tmp_path)
    assert asked[:3] == [link, str(tmp_path / "pythonw.exe"), '--data "C:\\mes jeux"']
    assert {(16, 16), (256, 256)} <= Image.open(asked[3]).info["sizes"]


@pytest.mark.skipif(sys.platform != "win32", reason="it needs Windows")
def test_a_link_keeps_letters_outside_the_code_page(tmp_path):
    (folder := tmp_path / "Mū 遊び").mkdir()
    (folder / "python.exe").touch()
    link = desktop_shortcut._start_menu_link([str(folder / "python.exe"), "--data", "Жюль"], folder, folder)
    assert all(text.encode("utf-16-le") in link.read_bytes() for text in ("Mū 遊び", "Жюль"))
