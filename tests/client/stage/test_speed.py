"""What makes frames quick leaves them as they would be without it."""

import time
from collections import Counter
from contextlib import nullcontext
from random import Random

import pygame
import pytest

from tablee_client.screens.table.screen import TableScreen
from tablee_client.stage import retained_layer, shapes
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.canvas import Canvas, Picture, painted
from tablee_client.stage.surface_cache import CACHE, SurfaceCache
from tablee_client.stage.timeline import Timeline
from tablee_client.startup.main_loop import steady_frame_times
from tablee_client.table.demo_feed import DemoFeed
from tests.support.cached_parts_check import check_parts
from tests.support.scenes import RecordFeed, show_table, sit_down
from tests.support.seeded_games import random_record


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("game", ["mu", "fondations", "lotus"])
def test_a_table_that_is_repainted_in_patches_is_the_same_as_one_painted_whole(user, monkeypatch, game):
    feed = RecordFeed(random_record(game, 2 if game == "fondations" else 3, 1, most=60), 0, [0])
    show_table(user, feed)
    user.frame(1)
    seen = set()
    for number, update in enumerate(feed.updates):
        feed.deliver(update)
        user.frame(0.3)
        if number % 6 == 0:
            # A count that an animation has just made shows in the next frame.
            user.frame(0)
            patched = user.picture()
            with monkeypatch.context() as patch:
                patch.setattr(Canvas, "retained", lambda canvas, height=None: nullcontext())
                user.frame(0)
            assert user.picture() == patched
            seen.add(patched)
    assert len(seen) > 3


def test_a_layer_notices_that_two_things_have_changed_places(user):
    kept, box = retained_layer.Layer((4, 4), pygame.Surface((4, 4))), (0, 0, 4, 4)
    red, blue = ((retained_layer.veil, (colour, 255), box) for colour in ("red", "blue"))
    outside = (retained_layer.veil, ("green", 255), (9, 9, 1, 1))
    for calls, top in (([red, blue], "blue"), ([blue, red], "red"), ([outside, red, blue], "blue")):
        kept.paint(calls)
        assert kept.surface.get_at((1, 1)) == pygame.Color(top)


@pytest.mark.parametrize("height", [40, 61, 200, 333])
def test_a_panel_of_repeated_bands_is_the_whole_panel(user, height):
    banded, whole = pygame.Surface((100, 340)), pygame.Surface((100, 340))
    Canvas(banded, 1).panel((0, 0, 100, height), "#336699", 12, "#ffcc00", 2)
    whole.blit(shapes.panel((100, height), 12, "#336699", "#ffcc00", 2))
    assert pixels(banded) == pixels(whole)


def test_a_card_that_is_painted_with_a_draft_ends_up_exact(user, monkeypatch):
    monkeypatch.setattr("tablee_client.stage.sprites.of_the_games", lambda: [("lotus/dragon-back", None)])
    card = painted("a card", (140, 200), lambda canvas: canvas.sprite("lotus/dragon-back", canvas.box))

    def draw():
        CACHE.begin_frame()
        canvas = Canvas(pygame.Surface((210, 300)), 1)
        canvas.show(card, canvas.box)
        return pixels(canvas.surface)

    exact = draw()
    # With room for the title too, whose frames would otherwise push the card out.
    CACHE.reset(16_000_000)
    with steady_frame_times(user.app) as small_jobs:
        next(small_jobs)
        user.until(lambda: not RASTERISER.making_previews)
        assert draw() != exact
        user.until(lambda: draw() == exact)


def test_a_card_that_is_prepared_is_painted_a_piece_in_each_frame(user, monkeypatch):
    monkeypatch.setattr("tablee_client.stage.sprites.of_the_games", list)
    monkeypatch.setattr("tablee_client.stage.surface_cache._MAKING_SECONDS", 0)
    made, canvas = [], Canvas(pygame.Surface((30, 10)), 1)

    def piece(number):
        return Picture(("piece", number), (10, 10), lambda size: made.append(number) or pygame.Surface(size))

    card = painted("pieces", (30, 10), lambda on: [on.show(piece(n), (10 * n, 0, 10, 10)) for n in range(3)])
    with steady_frame_times(user.app):
        for frame in (1, 2, 3):
            CACHE.begin_frame()
            canvas.prepare(card, canvas.box)
            assert made == list(range(frame))
    assert CACHE.find(("pieces", (30, 10)))


def test_large_pictures_push_out_neither_the_small_ones_nor_one_that_is_still_shown():
    cache = SurfaceCache(1_000_000)
    icon = id(cache.get("icon", lambda: pygame.Surface((20, 20))))
    shown = cache.get("shown", lambda: pygame.Surface((500, 500)))
    for number in range(10):
        cache.get(number, lambda: pygame.Surface((500, 500)))
    assert cache.find(0) is None and cache.find("shown") is None
    assert id(cache.find("icon")) == icon
    assert cache.get("shown", lambda: pygame.Surface((1, 1))) is shown


def test_the_chart_of_the_results_is_worked_out_over_several_frames(user, monkeypatch):
    record, charted = random_record("mu", 3, 1), []
    monkeypatch.setattr("tablee_client.components.results_dialog.draw_chart", lambda *given: charted.append(given[2]))
    feed = sit_down(user, record, 0)
    feed.finished_record = record
    user.click("see-table", "results")
    user.frame(0.01)
    assert not charted
    user.until(lambda: charted, seconds=0.05)
    assert len(charted[0]) == len(record.actions) + 1 and charted[0][-1] == feed.state.result().scores


def test_a_demo_whose_bots_think_in_a_thread_plays_the_game_of_its_seed():
    threaded, direct = (DemoFeed("lotus", ["A", "B", "C"], 5) for _ in range(2))
    expected, deadline = [*direct.inbox[0].shown, *direct.updates], time.monotonic() + 60
    while not threaded.latest[0]["result"] and time.monotonic() < deadline:
        threaded.idle()
    assert [update for step in threaded.inbox for update in step.shown] == expected


@pytest.mark.parametrize(("game", "players"), [("mu", 3), ("fondations", 2), ("lotus", 3)])
def test_a_part_that_is_repeated_is_what_would_have_been_drawn(user, monkeypatch, game, players):
    repeated = check_parts(monkeypatch)
    feed = RecordFeed(random_record(game, players, 1, levels=["easy"] * players), 0, [0])
    table, rng, shown = TableScreen(user.nav, feed), Random(1), Counter()
    user.nav.go(table)
    # Only the declarations are compared, and painting them would take most of the time.
    monkeypatch.setattr(retained_layer, "paint", lambda target, calls, patch: None)
    monkeypatch.setattr(Timeline, "draw", lambda timeline, canvas: None)
    for update in feed.updates:
        feed.deliver(update)
        kinds = [event["type"] for event in update["events"]]
        shown.update(kinds)
        if all(shown[kind] > 3 for kind in kinds):
            table.controller.advance(0)
            table.controller.skip()
            continue
        user.frame(0.2)
        while table.controller.timeline.busy:
            user.frame(0.2)
        if user.top is table:
            user.hover(rng.choice(sorted(user.spots)))
            user.frame(0)
    assert len(repeated) >= 6 and repeated.total() > 500
