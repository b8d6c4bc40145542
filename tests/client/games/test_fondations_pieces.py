"""Fondations' miniatures, and the animations that move them."""

from copy import deepcopy
from pathlib import Path
from typing import get_args

import pygame

from tablee import games, read_record
from tablee.games.fondations.json_types import FondationsEvent
from tablee_client.games.fondations.piece_layout import placed_troops
from tablee_client.games.fondations.scene import FondationsScene
from tablee_client.stage.particles import Particles
from tests.support.fondations_table import CROSS, position
from tests.support.seeded_games import random_record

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


def test_a_piece_that_is_stepping_is_not_drawn_where_it_stood(user):
    position(user, {"1,1": "uu"})
    scene = user.table.scene
    user.click("corner:1,1", "corner:2,1")
    user.until(lambda: scene.lifted.pieces)
    assert scene.view["corners"] == {"1,1": [[2, 0], [0, 0]]}
    assert user.spots["corner:1,1"].tip == "Ana: 1 unit."
