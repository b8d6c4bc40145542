"""Fondations' continent: its size, its coast, how it grows, and how it is rasterised."""

import threading
from concurrent.futures import wait
from math import hypot

import pygame
import pytest
from pygame import FRect, Surface

from tablee import games
from tablee.games.fondations.board import beside
from tablee.games.fondations.maps import maps
from tablee_client.games.fondations.board_layout import BoardLayout, extent
from tablee_client.games.fondations.land.drawing import draw_land, draw_sea, land_picture, tiles_in_view
from tablee_client.games.fondations.land.geography import Geography
from tablee_client.games.fondations.land.grid import SITE_DEPTH, SITE_WIDTH, Grid
from tablee_client.games.fondations.land.painting import Part
from tablee_client.games.fondations.land.sea_life import draw_sea_life
from tablee_client.games.fondations.land.terrain import TERRAINS, terrain_at
from tablee_client.games.fondations.layout import Layout
from tablee_client.stage.background_rasteriser import RASTERISER
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.surface_cache import CACHE

ISLAND = maps()["island"].sites
# A hole at 1,1, whose shores meet only at the corner 2,1.
AROUND_A_HOLE = ("0,0", "1,0", "0,1", "0,2", "1,2", "2,2", "2,1")
BOUNDS = Layout(FRect(0, 52, 1280, 668)).board


@pytest.fixture(autouse=True)
def _display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    CACHE.reset(9_000_000)


def random_sites(seed):
    return tuple(games.get("fondations").deal(2, seed, {"map": "random", "variant": "balanced"})["sites"])


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def test_contours_outline_an_island_and_its_lake():
    rows = [".....", ".###.", ".#.#.", ".###.", "....."]
    values = [1.0 if mark == "#" else -1.0 for row in rows for mark in row]
    coast, lake = Grid(range(5), range(5)).contours(values)
    assert len(coast) == 12
    assert {(x, round(y, 1)) for x, y in lake} == {(15, 16.8), (20, 12.6), (20, 21), (25, 16.8)}


@pytest.mark.parametrize(
    "sites", [*(each.sites for each in maps().values() if each.compact), *map(random_sites, range(4))]
)
def test_the_land_covers_half_of_the_window_on_the_default_maps(sites):
    box = extent(sites).inflate(2, 2)
    land = Part(sites, tuple(box), with_water=False).rasterise((320, 240))
    for size in ((1280, 720), (1920, 1080)):
        window = Canvas(Surface(size, pygame.SRCALPHA))
        place = window.pixels(BoardLayout.fitting(extent(sites), BOUNDS).box(box))
        window.surface.blit(pygame.transform.scale(land, place.size), place)
        assert pygame.mask.from_surface(window.surface).count() >= 0.5 * size[0] * size[1]


@pytest.mark.parametrize("sites", [("0,0",), AROUND_A_HOLE, maps()["marsh"].sites, ISLAND])
def test_pieces_stand_on_grass_and_no_free_square_looks_like_a_site(sites):
    land = Geography(sites)

    def at(values, x, y):
        return values[land.grid.nearest((x * SITE_WIDTH, y * SITE_DEPTH))]

    steps = [(x / 10, y / 10) for x in range(-2, 3) for y in range(-2, 3) if hypot(x, y) < 2.5]
    assert all(at(land.grass, x + east, y + south) > 0 for x, y in land.corners for east, south in steps)
    for x, y in {near for site in land.terrains for near in beside(site)} - set(land.terrains):
        water = [at(land.shore, x + east / 10, y + south / 10) < 0 for east in range(10) for south in range(10)]
        assert sum(water) >= 20, (x, y)


def test_a_hole_is_a_lake():
    picture = Part(AROUND_A_HOLE, (0, 0, 3, 3)).rasterise((90, 90))
    lake, site = picture.get_at((45, 47)), picture.get_at((15, 45))
    assert lake.b > lake.r + 50 and site.g > site.b + 30


def test_a_new_site_changes_only_the_land_around_it():
    def picture(sites, box):
        return pixels(Part(sites, box, False).rasterise((200, 200)))

    before, far, near = AROUND_A_HOLE, (1.2, -1, 3, 5), (-2, -1, 2, 5)
    after = (*before, "-1,2")
    assert picture(before, near) != picture(after, near)
    assert picture(before, far) == picture(after, far)


def test_terrains_are_all_there_differ_between_continents_and_never_change():
    continents = list(map(random_sites, range(10)))
    layouts = {tuple(terrain_at(sites, site) for site in sites) for sites in continents}
    assert len(layouts) == len(set(continents))
    assert all(layout.count(terrain) >= 3 for layout in layouts for terrain in TERRAINS)
    for count, site in enumerate(ISLAND, 1):
        assert terrain_at(ISLAND[:count], site) == terrain_at(ISLAND, site)


def test_tiles_join_into_the_whole_picture():
    tiled = Canvas(Surface((500, 420)), 1)
    whole = tiled.surface.copy()
    draw_land(tiled, BoardLayout(FRect(100, 84, 100, 84)), AROUND_A_HOLE)
    whole.blit(Part(AROUND_A_HOLE, (-1, -1, 5, 5)).rasterise(whole.size))
    alike = pygame.mask.from_threshold(whole, "black", (24, 24, 24, 255), tiled.surface).count()
    assert alike >= 0.9995 * 500 * 420


def test_a_zoomed_board_has_tiles_only_in_view_and_panning_keeps_their_sizes():
    canvas, sites = Canvas(Surface((1920, 1080))), maps()["gorge"].sites

    def tiles(shift):
        board = BoardLayout(FRect(-300 + shift, -200 + shift, 181.3, 140.7))
        return {picture.key: place for picture, place in tiles_in_view(canvas, board, sites)}

    still, panned = tiles(0), tiles(0.4)
    assert 0 < sum(place.w * place.h for place in still.values()) < 2 * 1920 * 1080
    assert {key: place.size for key, place in still.items()} == {key: place.size for key, place in panned.items()}


def test_in_the_real_loop_a_thread_rasterises_while_drafts_are_shown(monkeypatch):
    threads, rasterise = set(), Part.rasterise
    monkeypatch.setattr(Part, "rasterise", lambda *args: threads.add(threading.current_thread()) or rasterise(*args))
    sites, board = ("40,40",), BoardLayout(FRect(-3900, -3260, 100, 84))

    def frame():
        canvas = Canvas(Surface((300, 280)), 1)
        CACHE.begin_frame()
        draw_land(canvas, board, sites)
        return canvas.surface

    with RASTERISER.open():
        draft = frame()
        wait(list(RASTERISER._requests.values()))
        final = [frame() for _tile in range(9)][-1]
    assert threads and threading.current_thread() not in threads
    assert draft.get_at(board.site(sites[0]).center).g > 100
    CACHE.reset(9_000_000)
    assert pixels(draft) != pixels(final) == pixels(frame())


def test_thumbnails_are_asked_for_one_at_a_time_so_that_a_table_never_waits_for_them_all(monkeypatch):
    released, made = threading.Event(), []
    monkeypatch.setattr(Part, "rasterise", lambda part, size: made.append(released.wait(5)) or Surface(size))

    def frame():
        CACHE.begin_frame()
        for x in range(50, 54):
            Canvas(Surface((20, 20)), 1).show(land_picture((f"{x},0",)), (0, 0, 20, 20))

    with RASTERISER.open():
        frame()
        released.set()
        wait(list(RASTERISER._requests.values()))
        assert len(made) == 1
        for _ in range(20):
            frame()
            wait(list(RASTERISER._requests.values()))
    assert len(made) == 4


@pytest.mark.parametrize("reduced", [False, True])
def test_the_sea_moves_unless_motion_is_reduced(reduced):
    def picture(time):
        canvas = Canvas(Surface((640, 360)))
        canvas.time, canvas.reduced_motion = time, reduced
        draw_sea(canvas)
        draw_sea_life(canvas, BoardLayout.fitting(extent(ISLAND), BOUNDS), ISLAND)
        return pixels(canvas.surface)

    assert (picture(1) == picture(2)) == reduced
