"""Fondations' miniatures, and the animations that move them."""

from copy import deepcopy
from itertools import pairwise
from pathlib import Path
from typing import get_args

import pygame
import pytest
from pygame import FRect, Rect

from tablee import games, read_record
from tablee.games.fondations.json_types import FondationsEvent
from tablee_client.games.fondations.board_layout import BoardLayout, corners_of
from tablee_client.games.fondations.combat_badges import badges_box
from tablee_client.games.fondations.pictures import TIERS, picture
from tablee_client.games.fondations.piece_drawing import draw_pieces
from tablee_client.games.fondations.piece_layout import city_box, founder_box, placed_troops
from tablee_client.games.fondations.scene import FondationsScene
from tablee_client.stage.boxes import around
from tablee_client.stage.canvas import Canvas
from tablee_client.stage.particles import Particles
from tests.support.fondations_table import CROSS, position
from tests.support.seeded_games import random_record

KINDS = ("unit", "army", "founder", *TIERS)
STORED = sorted((Path(__file__).parents[2] / "conformance").glob("fondations-*.json"))


def test_each_piece_of_a_full_corner_can_be_clicked_on_the_largest_board_in_the_smallest_window(user):
    feed = position(user, {"4,4": "uaUA"}, CROSS, founders=("0,4", "8,4"))
    scene, scale = user.table.scene, user.app.ui.canvas.scale
    pieces = placed_troops(scene.board(), "4,4", feed.state.view(0)["corners"]["4,4"])
    assert min(piece.box.w for piece in pieces) * scale >= 14
    for piece in pieces:
        assert not any(other.box.collidepoint(piece.box.center) for other in pieces if other is not piece)
        if piece.seat == 0:
            place = (piece.box.centerx * scale, piece.box.centery * scale)
            user.post(pygame.MOUSEMOTION, pos=place)
            user.frame()
            user.click_at(place)
            assert scene.selection.piece[:2] == (piece.kind, "4,4")
            user.press(pygame.K_ESCAPE)


def test_an_animation_shows_only_the_view_before_its_event_or_the_one_after(user):
    game, met = games.get("fondations"), set()
    records = [random_record("fondations", 2, 0, 20, options={"map": "own"}), *map(read_record, STORED)]
    for record in records:
        state = record.start()
        scene = FondationsScene(state.view(0), None, Particles())
        scene.names = record.players
        for event in (event for events in record.play(state) for event in events):
            if event["type"] in met:
                game.apply_event(scene.view, event)
                continue
            met.add(event["type"])
            before, after = deepcopy(scene.view), deepcopy(scene.view)
            game.apply_event(after, event)
            for tween in scene.play(event, state.view(0)):
                tween.draw(user.app.ui.canvas, 0.5)
                assert scene.view in (before, after), event
            assert scene.view == after and not scene.lifted.pieces
    assert len(met) == len(get_args(FondationsEvent))


def drawn(monkeypatch, name):
    """The arguments of each call of one of the canvas's methods, from now on."""
    calls, method = [], getattr(Canvas, name)

    def record(canvas, *arguments, **options):
        calls.append(arguments)
        return method(canvas, *arguments, **options)

    monkeypatch.setattr(Canvas, name, record)
    return calls


def names(shown):
    """Of the sprites among the pictures, whichever way they face."""
    keys = [picture.key[1] if picture.key[0] == "mirrored" else picture.key for picture, *_ in shown]
    return [key[0].removeprefix("fondations/") for key in keys]


def draw_board(user):
    scene = user.table.scene
    draw_pieces(user.app.ui.canvas, scene.board(), scene.view, scene.lifted, None)


def cities(tier, seat):
    return {"0,1": {"seat": 0, "tier": 1}, "5,1": {"seat": 1, "tier": 1}, "2,1": {"seat": seat, "tier": tier}}


AT_WAR = {"war": (True, False)}
BUILDERS = {"2,1": "u", "3,1": "uu", "2,2": "uU", "3,2": "u"}
BIRTHS = {"phase": "births", "to_bear": ["0,1"], "opening": True}
# The corners, the action, and the rest of the position.
ACTIONS = {
    "birth": ({"1,1": "uU"}, "birth 0,1 1,1", BIRTHS),
    "step": ({"1,1": "ua", "2,1": "U"}, "move army 1,1 2,1", {}),
    "founder": ({}, "move founder 0,1 1,1", {}),
    "found": (BUILDERS, "found 2,1", {"founders": ("2,1", "5,1")}),
    "war": (BUILDERS, "upgrade 2,1", {"cities": cities(2, 0)}),
    "recruit": ({"3,1": "uuuu"}, "recruit 3,1", {}),
    "attack": ({"0,0": "aUUU"}, "attack 0,0", AT_WAR),
    "siege": ({"2,1": "uuu", "3,2": "uu"}, "siege 2,1 units 2,1 2,1 3,2 3,2", AT_WAR | {"cities": cities(3, 1)}),
    "raze": ({"2,1": "a"}, "siege 2,1 army 2,1", AT_WAR | {"cities": cities(1, 1), "founders": ("0,1", "2,1")}),
    "slay": ({"2,2": "uu"}, "slay 2,1", AT_WAR | {"founders": ("0,1", "2,1")}),
}


def play(user, name, **more):
    """The tweens of one of ACTIONS."""
    corners, action, changes = ACTIONS[name]
    feed = position(user, corners, **changes, **more)
    for event in feed.state.apply(0, action):
        yield from user.table.scene.play(event, feed.state.view(0))


def test_an_animation_begins_with_each_piece_drawn_once_where_it_stood(user, monkeypatch):
    def miniatures():
        pairs = zip(names(shown), shown, strict=True)
        return sorted((name, *map(round, call[1])) for name, call in pairs if name[:-2] in KINDS and call[2] > 0)

    shown = drawn(monkeypatch, "show")
    for corners, action, changes in ACTIONS.values():
        feed = position(user, corners, **changes)
        shown.clear()
        draw_board(user)
        before = miniatures()
        shown.clear()
        tweens = user.table.scene.play(feed.state.apply(0, action)[0], feed.state.view(0))
        next(tweens).draw(user.app.ui.canvas, 0)
        draw_board(user)
        assert before and miniatures() == before, action


def test_with_reduced_motion_nothing_turns_or_travels(user, monkeypatch):
    canvas, shown = user.app.ui.canvas, drawn(monkeypatch, "show")
    for name in ACTIONS:
        for tween in play(user, name):
            canvas.reduced_motion, places = True, []
            for t in (0.3, 0.6):
                shown.clear()
                tween.draw(canvas, t)
                places.append({(call[0].key, *call[1], *call[3:]) for call in shown})
            assert places[0] <= places[1] or places[1] <= places[0], name


@pytest.mark.parametrize(("name", "strengths"), [("attack", ["4", "3"]), ("siege", ["4", "4"])])
def test_a_combat_counts_both_strengths_up_inside_the_window_within_two_seconds(user, monkeypatch, name, strengths):
    canvas, texts, counts, seconds = user.app.ui.canvas, drawn(monkeypatch, "text"), [], 0
    for tween in play(user, name):
        texts.clear()
        tween.draw(canvas, 0)
        assert all(canvas.box.contains(box) for _words, box, *_ in texts)
        counts.append([words for words, *_ in texts])
        seconds += tween.seconds
    assert counts[0] == ["0", "0"] and strengths in counts and counts[-1][1] == "0"
    assert 1.2 <= round(seconds, 2) <= 2


@pytest.mark.parametrize("place", [(-500, -500), (640, 60), (1275, 715), (3000, 300)])
def test_the_strengths_stay_in_the_window_wherever_the_board_is_panned(place):
    window, fight = FRect(0, 0, 1280, 720), around(place, 150)
    assert window.contains(badges_box(window, fight)) and not fight.colliderect(badges_box(window, fight))


@pytest.mark.parametrize("declared", [True, False])
def test_only_a_declaration_of_war_says_that_the_clan_cannot_muster(user, monkeypatch, declared):
    texts, said = drawn(monkeypatch, "text"), set()
    for tween in play(user, "war", house_rules={"declaration_of_war": declared}):
        texts.clear()
        tween.draw(user.app.ui.canvas, 0.9)
        said |= {words for words, *_ in texts}
    assert ("Ana declares war!" if declared else "Ana goes to war!") in said
    assert any("cannot muster" in words for words in said) == declared


def test_a_clan_at_war_flies_pennants_and_one_resting_army_is_marked(user, monkeypatch):
    position(user, {"1,1": "aaA"}, **AT_WAR, cities=cities(3, 0), house_rules={"army_rests": True}, resting="1,1")
    shown = drawn(monkeypatch, "show")
    draw_board(user)
    seen = names(shown)
    assert [before for before, name in pairwise(seen) if name == "pennant"] == ["city-0", "capital-0"]
    assert [before for before, name in pairwise(seen) if name == "resting"] == ["army-0"]


@pytest.mark.parametrize("counts", [[[0, 4], [0, 0]], [[4, 0], [0, 0]], [[0, 3], [0, 0]], [[1, 1], [1, 1]]], ids=str)
def test_a_city_its_founder_and_four_full_corners_leave_each_other_in_sight(user, counts):
    # As flat as a site is ever drawn.
    board = BoardLayout.fitting(FRect(0, 0, 1, 1), FRect(0, 0, 400, 150))
    for tier in TIERS:
        figures = [(tier, 0, city_box(board, "0,0")), ("founder", 0, founder_box(board, "0,0", 1))]
        for corner in corners_of(["0,0"]):
            figures += [(kind, seat, box) for seat, kind, box in placed_troops(board, corner, counts)]
        nearer = pygame.Mask((400, 300))
        for kind, seat, box in sorted(figures, key=lambda figure: -figure[2].bottom):
            shape, place = pygame.mask.from_surface(picture(kind, seat).rasterise(Rect(box).size)), (box.x, box.y + 50)
            assert nearer.overlap_area(shape, place) / shape.count() < (0.25 if kind == tier else 0.4), kind
            nearer.draw(shape, place)
