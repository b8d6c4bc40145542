"""Seeking in the longest replays at 1920×1080: from the request to the end of the frame that shows the position."""

from random import Random
from statistics import median

from tablee import Record, games
from tablee.games.fondations.ending import QUIET_TURNS, TURNS
from tablee_client.screens.replay.screen import ReplayScreen
from tablee_client.shell.frame_presenter import FRAME_SECONDS
from tablee_client.storage.seekable_record import SeekableRecord
from tests.benchmarks.client_helpers import after_the_title, full_game, milliseconds
from tests.benchmarks.ratios import compare

# What people take for no delay at all.
INSTANT_MS = 100
SEEKS = 30


def dragged_out(seed):
    """Random moves that end the game as late as they can, and build only when it would soon be blocked."""
    rng = Random(seed)
    record = Record(1, "fondations", ["Ana", "Bo"], games.get("fondations").deal(2, seed), [])
    state = record.start()

    def fault(seat, action, late):
        after = state.copy()
        events = after.apply(seat, action)
        builds = any(event["type"] in ("founded", "upgraded") for event in events)
        return not after.to_act(), builds != late

    while state.to_act():
        seat = state.to_act()[0]
        legal, late = list(state.legal(seat)), state.view(None)["quiet_turns"] > QUIET_TURNS // 2
        rng.shuffle(legal)
        record.actions.append((seat, min(legal, key=lambda action: fault(seat, action, late))))
        state.apply(*record.actions[-1])
    return record


def seeks(user, record, rng):
    opening = milliseconds(
        lambda: (user.nav.open(ReplayScreen(user.nav, SeekableRecord(record))), user.frames.run(FRAME_SECONDS))
    )
    screen = user.nav.top
    screen.player.playing = False

    def seek(step):
        screen.player.seek(step)
        user.frames.run(FRAME_SECONDS)

    longest = max(milliseconds(seek, rng.randrange(len(record.actions))) for _ in range(SEEKS))
    assert user.nav.top is screen
    user.nav.close(screen)
    return opening, longest


def measure(runs):
    fondations = next(each for each in map(dragged_out, range(50)) if each.replay().result().reason == "turn_limit")
    for what, record in ((f"Fondations, {TURNS} turns", fondations), ("lotus, 6 players", full_game("lotus"))):
        with after_the_title() as user:
            openings, longest = zip(*(seeks(user, record, Random(run)) for run in range(runs)), strict=True)
        what = f"The longest of {SEEKS} seeks in {what}, {len(record.actions)} moves, beside what feels instant"
        yield compare(what, [(each, INSTANT_MS) for each in longest], "ms", most=1)
        yield f"  opening it: {median(openings):.0f} ms"
