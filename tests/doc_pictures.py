"""Makes the pictures in docs/images from seeded games: `python -m tests.doc_pictures`.

It needs Pillow and Chromium.
"""

import os
import tempfile
from contextlib import closing
from io import BytesIO
from pathlib import Path
from random import Random

from tablee import write_record

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "TABLEE_LOOPBACK": "1"}

import msgspec
import pygame
from PIL import Image

from tablee_client.screens.table.screen import TableScreen
from tests.support.browser_phones import Browser, BrowserPhone
from tests.support.scenes import RecordFeed, show_table
from tests.support.seeded_games import random_record
from tests.support.simulated_user import User, stop_reactor

FOLDER = Path(__file__).parents[1] / "docs" / "images"
SIZE, GIF_SIZE = (1280, 720), (768, 432)
GIF_FRAME_SECONDS, GIF_SECONDS_A_GAME = 0.08, 4.4
BOTS = ("Comet", "Pebble", "Thistle", "Ember")


def fullness(view):
    return len(msgspec.json.encode([view.get(part) for part in ("cities", "corners", "provinces", "players")]))


def fullest(game, players, event, seeds, options=None):
    """The record, and the step of it, at which this event happens on the fullest table."""
    found = []
    for seed in seeds:
        record = random_record(game, players, seed, levels=["normal"] * players, options=options)
        record.players[:] = BOTS[:players]
        state = record.start()
        for step, events in enumerate(record.play(state)):
            if state.to_act() and any(each["type"] == event for each in events):
                found.append((fullness(state.view(None)), seed, step, record))
    *_rank, step, record = max(found, key=lambda each: each[:3])
    return record, step


def open_at(user, record, step, seat=0):
    """The table before this step, and the updates that follow."""
    feed = RecordFeed(record, seat)
    feed.info["bots"] = ["normal"] * len(record.players)
    show_table(user, feed)
    for _ in range(step):
        feed.deliver(next(feed.updates))
        user.table.controller.take_updates()
        user.table.controller.skip()
    for _ in range(4):
        user.frame(1)
    return feed


def phase_at(record, step):
    return msgspec.structs.replace(record, actions=record.actions[:step]).replay().view(None)["phase"]


def picture(user):
    return Image.frombytes("RGB", SIZE, user.picture())


def into_event(user, feed, event, seconds):
    feed.deliver(next(feed.updates))
    while user.table.controller.playback.showing != event:
        user.frame(0.02)
    for _ in range(round(seconds / 0.05)):
        user.frame(0.05)


def film(user, feed):
    frames = []
    for _ in range(round(GIF_SECONDS_A_GAME / GIF_FRAME_SECONDS)):
        if not user.table.controller.timeline.busy and (update := next(feed.updates, None)):
            feed.deliver(update)
        user.frame(GIF_FRAME_SECONDS)
        frames.append(picture(user).resize(GIF_SIZE, Image.Resampling.LANCZOS))
    # One palette and no dithering, so that what stands still is stored once.
    sample = Image.new("RGB", (GIF_SIZE[0], 4 * GIF_SIZE[1]))
    for number in range(4):
        sample.paste(frames[number * len(frames) // 4], (0, number * GIF_SIZE[1]))
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def phones_picture(user):
    """Mū on the big screen, between two of its phones."""
    user.nav.show_title()
    user.click("play", "phones")
    with closing(Browser(user)) as browser:
        phones, rng = [BrowserPhone(browser, size=(380, 720)).join(f"Player {n}") for n in (1, 2, 3)], Random(1)
        user.click("start")
        table = user.reach(TableScreen)
        while (table.controller.update["view"]["round"], table.controller.update["view"]["pick"]) < (3, 0):
            for phone in phones:
                phone.play_one_tap(rng)
        user.post(pygame.MOUSEMOTION, pos=(0, 700), rel=(0, 0), buttons=(0, 0, 0))
        whole = Image.new("RGB", (SIZE[0] + 2 * 396, SIZE[1]), "white")
        for phone, left in zip(phones, (0, SIZE[0] + 412), strict=False):
            user.until(lambda phone=phone: phone.play_one_tap(rng))
            phone.run(lambda phone=phone: phone.page.wait_for_timeout(500))
            whole.paste(Image.open(BytesIO(phone.run(phone.page.screenshot))), (left, 0))
        whole.paste(picture(user), (396, 0))
    return whole


def menu_pictures(user):
    def save(name):
        user.post(pygame.MOUSEMOTION, pos=(0, 700), rel=(0, 0), buttons=(0, 0, 0))
        for _ in range(4):
            user.frame(1)
        picture(user).save(FOLDER / f"{name}.png", optimize=True)

    user.nav.show_title()
    user.click("ladder")
    save("ladder")
    user.nav.show_title()
    user.click("workshop", "copy:mu", "card:3")
    save("workshop")
    user.nav.show_title()
    record = random_record("mu", 3, 2, levels=["easy", "normal", "normal"])
    record.players[:] = BOTS[:3]
    write_record(record, path := user.app.data / "game.json")
    user.nav.open_record_file(path)
    user.click("review", "point:0")
    save("review")


def main(data):
    user, frames = User(data, "Player 1", size=SIZE), []
    balanced = {"map": "random", "variant": "balanced"}
    for game, players, event, seeds, options, still, combat in (
        ("mu", 4, "clash", [1], None, "mu", "mu-clash"),
        ("fondations", 2, "besieged", range(12), balanced, "fondations", "fondations-siege"),
        ("lotus", 4, "fought", [1], None, "lotus", None),
    ):
        record, step = fullest(game, players, event, seeds, options)
        # In The White Lotus, the stage would hide the map.
        shown = range(step - 8, 0, -1)
        open_at(user, record, next(at for at in shown if phase_at(record, at) == "claim" or game != "lotus"))
        picture(user).save(FOLDER / f"{still}.png", optimize=True)
        if combat:
            into_event(user, open_at(user, record, step), event, 0.95)
            picture(user).save(FOLDER / f"{combat}.png", optimize=True)
        frames += film(user, open_at(user, record, step - 3))
    milliseconds = round(1000 * GIF_FRAME_SECONDS)
    frames[0].save(FOLDER / "play.gif", save_all=True, append_images=frames[1:], duration=milliseconds, loop=0)
    menu_pictures(user)
    phones_picture(user).save(FOLDER / "phones.png", optimize=True)
    user.close()
    stop_reactor()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
