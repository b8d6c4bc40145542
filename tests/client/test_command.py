"""The `tablee` command, as a process."""

import os
import sys

import pygame
import pytest

from tablee import games
from tests.support.commands import assert_one_line_error, run


@pytest.mark.parametrize("game", games.names())
def test_a_demo_saves_its_pictures_with_no_display_and_no_sound_card(game, tmp_path):
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("SDL", "DISPLAY", "WAYLAND"))}
    done = run("tablee", "--demo", game, "--shots", tmp_path / "é", "--size", "1024x640", "--seed", 1, env=bare)
    assert (done.returncode, done.stderr) == (0, "")
    pictures = [pygame.image.load(path) for path in (tmp_path / "é").iterdir()]
    assert 10 <= len(pictures) <= 40
    assert {picture.size for picture in pictures} == {(1024, 640)}
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(pictures)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_in_one_line(tmp_path):
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("SDL", "DISPLAY", "WAYLAND"))}
    bare["XDG_RUNTIME_DIR"] = str(tmp_path)
    assert_one_line_error(run("tablee", "--data", tmp_path, env=bare), "no display", "tablee-server", "--demo")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--demo chess", "chess"),
        ("--demo mu --players 9 --shots {folder}", "2 to 5"),
        ("--demo mu --size 10x10", "1024x640"),
        ("--demo mu --shots {file}/under", "cannot write"),
        ("--shots {folder}", "--demo"),
        ("--join 1.2.3:x", "port"),
        ("--data {file}", "cannot write"),
        pytest.param(
            "--data ~nobody-at-all/x ",
            "home folder",
            marks=pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses home folders"),
        ),
    ],
)
def test_a_mistake_ends_in_one_line(arguments, cause, tmp_path):
    (tmp_path / "file").touch()
    words = [word.format(folder=tmp_path, file=tmp_path / "file") for word in arguments.split()]
    assert_one_line_error(run("tablee", "--data", tmp_path / "data", *words, cwd=tmp_path), cause)
