"""Frame times at 1920×1080 and 3840×2160 beside a full-screen blit, and the longest frames of what is new.

A game with the most players is watched from a seat, with cold caches. The first event of each type is played, and so is
the last of each combat or reveal. Of those, the busiest is the one with the highest p99. Other moves are skipped.
"""

from collections import defaultdict
from itertools import product
from statistics import median

from tablee_client.shell.frame_presenter import FRAME_SECONDS
from tests.benchmarks.client_helpers import (
    FULL_HD,
    MOST_PLAYERS,
    after_the_title,
    frame,
    full_game,
    milliseconds,
    p99,
    seat_at,
    skip_through,
)
from tests.benchmarks.ratios import compare

# A longer step shows more that is new in each frame, and takes fewer of them.
COLD_STEP = 4 * FRAME_SECONDS
FRAME_MS = 1000 * FRAME_SECONDS
SIZES = (FULL_HD, (3840, 2160))
SCREENS = ("setup", "ladder", "workshop", "past_games", "settings", "puzzles", "unfinished_games", "title")


def blit(user):
    source = user.window.surface.copy()
    return median(milliseconds(user.window.surface.blit, source) for _ in range(60))


def play(user, seconds):
    """The time of each frame until the table is still, with the type of the event that it shows."""
    controller, kind = user.nav.screens[0].controller, "opening"
    while True:
        took = frame(user, seconds)
        kind = (controller.playback.showing or kind) if user.nav.top is user.nav.screens[0] else "results"
        yield kind, took
        if not controller.timeline.busy:
            return


def watch(game, size):
    with after_the_title(size) as user:
        updates = seat_at(user, full_game(game))
        table, first, last = user.nav.top, {}, {}
        for number, update in enumerate(updates):
            for event in update["events"]:
                first.setdefault(event["type"], number)
                last[event["type"]] = number
        major = {last[kind] for kind in table.scene.MAJOR_EVENTS if kind in last}
        entering, cold, late, blits = frame(user), list(play(user, COLD_STEP)), defaultdict(list), []
        for number, update in enumerate(updates):
            if number in major or number in first.values():
                # What the skipped moves have changed would have been drawn as they came.
                for _ in range(20 if number in major else 3):
                    user.frames.run(FRAME_SECONDS)
                table.feed.deliver(update)
                frames = list(play(user, FRAME_SECONDS if number in major else COLD_STEP))
                cold += frames
                if number in major:
                    blits.append(blit(user))
                    for kind, took in frames:
                        late[kind] += [took] * (kind in table.scene.MAJOR_EVENTS and last[kind] == number)
            else:
                skip_through(user, update)
        busiest = max((kind for kind in late if late[kind]), key=lambda kind: p99(late[kind]))
        return busiest, late[busiest], median(blits), entering, cold


def open_screens():
    """The longest of the first frames of each menu, and the blit."""
    with after_the_title() as user:
        longest = {}
        for name in SCREENS:
            opening = milliseconds(getattr(user.nav, f"show_{name}"))
            longest[name] = max(opening + frame(user), *(frame(user) for _ in range(30)))
        return longest, blit(user)


def measure_screens(runs):
    found = [open_screens() for _ in range(runs)]
    slowest = max(SCREENS, key=lambda name: median(longest[name] for longest, _ in found))
    pairs = [(longest[slowest], blit) for longest, blit in found]
    yield compare(f"The longest frame as a menu opens ({slowest}), beside a blit", pairs, "ms", most=100)


def measure(runs):
    yield from measure_screens(runs)
    for size, (game, players) in product(SIZES, MOST_PLAYERS.items()):
        kinds, lates, blits, enterings, colds = zip(*(watch(game, size) for _ in range(runs)), strict=True)
        what = (
            f"p99 frame of {game}, {players} players, {size[1]}p, in {' or '.join(sorted(set(kinds)))}, beside a blit"
        )
        yield compare(what, list(zip(map(p99, lates), blits, strict=True)), "ms", most=15)
        longest = [max(entering, *(took for _, took in cold)) for entering, cold in zip(enterings, colds, strict=True)]
        yield compare("  its longest frame, the first included", list(zip(longest, blits, strict=True)), "ms", most=100)
        worst = sorted((max(cold, key=lambda each: each[1]) for cold in colds), key=lambda each: each[1])[runs // 2]
        slow = median(sum(took > FRAME_MS for _, took in cold) for cold in colds)
        yield (
            f"  its median frame: {median(map(median, lates)):.1f} ms. First showings: {slow:g} of {len(colds[0])} "
            f"frames over {FRAME_MS:.1f} ms, the longest {worst[1]:.0f} ms ({worst[0]}). "
            f"The table's first frame: {median(enterings):.0f} ms"
        )
