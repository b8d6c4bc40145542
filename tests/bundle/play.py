"""Plays in a bundle, as its users would: `python -m tests.bundle.play FOLDER`, on Linux with Xvfb and xdotool.

The window runs with no Python in reach. It starts a game against bots, is killed, and continues it. Then it
resigns a rated game.
"""

import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random

from tests.support.polling import wait_until

# Places in a window of 1280×720.
MU_COVER, START, CONTINUE = (340, 350), (1135, 644), (337, 652)
LADDER, PLAY_RIVAL, MENU, RESIGN, CONFIRM = (540, 652), (190, 650), (30, 26), (810, 387), (765, 465)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def rows(path, table):
    try:
        with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as db:
            return db.execute(f"SELECT count() FROM {table}").fetchone()[0]
    except sqlite3.Error:
        return 0


def moves(data):
    return rows(data / "couch/tablee.sqlite", "actions")


def main(bundle, scratch, stack):
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    display = ":" + stack.enter_context(running(*screen, stdout=subprocess.PIPE)).stdout.readline().strip()
    alone = {"DISPLAY": display, "HOME": str(scratch), "TABLEE_LOOPBACK": "1", "PATH": "/nowhere", "LANG": "C.UTF-8"}
    alone |= {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    data = scratch / "Zoé 遊び"
    window = [bundle / "tablee", "--data", data, "--size", "1280x720", "--lang", "en"]

    def run(program, *arguments):
        return subprocess.check_output([bundle / program, *map(str, arguments)], env=alone, text=True, timeout=240)

    def xdotool(*arguments):
        return subprocess.run(
            ["xdotool", *map(str, arguments)], env=os.environ | {"DISPLAY": display}, capture_output=True
        )

    def click(place):
        xdotool("mousemove", *place, "sleep", 0.2, "click", 1, "sleep", 1.5)

    def open_window():
        process = stack.enter_context(running(*window, env=alone))
        found = wait_until(lambda: xdotool("search", "--onlyvisible", "--pid", process.pid).stdout.split())
        xdotool("windowfocus", found[0].decode())
        time.sleep(3)
        return process

    def play_until(count):
        """Space skips an animation, and Enter presses what the keys are on."""

        def press():
            xdotool("key", "--delay", 100, "space", *rng.choices(["Left", "Right"], k=rng.randrange(3)), "Return")
            return moves(data) >= count

        wait_until(press, 90)

    rng = Random(1)
    first = open_window()
    click(MU_COVER)
    click(START)
    play_until(8)
    first.kill()
    wait_until(lambda: not (data / "couch/running.json").exists(), 60)
    before, second = moves(data), open_window()
    click(CONTINUE)
    play_until(before + 6)
    second.kill()
    assert not (data / "crash.log").exists()
    print(f"played {before} moves, was killed, and continued to {moves(data)}")

    wait_until(lambda: not (data / "couch/running.json").exists(), 60)
    third = open_window()
    click(LADDER)
    click(PLAY_RIVAL)
    wait_until(lambda: rows(data / "couch/tablee.sqlite", "tables") == 2)
    time.sleep(3)
    for place in (MENU, RESIGN, CONFIRM):
        click(place)
    wait_until(lambda: rows(data / "past-games.sqlite3", "outcomes WHERE instr(outcome, 'after')"))
    third.kill()
    assert not (data / "crash.log").exists()
    print("resigned to a rival, and was rated")

    with running(*window, "--phones", env=alone, stdout=subprocess.PIPE) as phones:
        address = phones.stdout.readline().removeprefix("phones at ").strip()
        assert b"<html" in urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address).read()
    with running(
        bundle / "tablee-server", "--port", "0", "--data", scratch / "lobby", env=alone, stdout=subprocess.PIPE
    ) as server:
        assert server.stdout.readline().startswith("listening on 127.0.0.1:")
    run("tablee-lab", "pack", "export", "lotus", scratch / "box")
    arena = ["arena", "lotus", "--pack", scratch / "box", "--bots", "master,easy,easy", "--games", 2, "--think-ms", 2]
    assert json.loads(run("tablee-lab", *arena, "--jobs", 2, "--json"))["games"] == 2
    assert "Share" in run("tablee-lab", *arena, "--jobs", 1)
    assert "saved" in run("tablee", "--demo", "fondations", "--shots", scratch / "shots", "--lang", "fr")
    print("the phones' page, the server and the lab work")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder, ExitStack() as processes:
        main(Path(sys.argv[1]).absolute(), Path(folder), processes)
