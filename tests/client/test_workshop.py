"""The workshop, and the editors of maps."""

from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import Vector2

from tablee import games
from tablee.games.fondations.maps import sites_of
from tablee.lab.balance_report import Finding
from tablee.packs.lotus import LotusPack, borders
from tablee.packs.reading import read_pack
from tablee.packs.writing import write_folder
from tablee_client.components.dialogs import Message
from tablee_client.games.lotus.map_art import map_art
from tablee_client.games.lotus.map_geometry import MapGeometry
from tablee_client.games.lotus.own_map.outlines import land
from tablee_client.games.lotus.own_map.placing import fitted
from tablee_client.screens.workshop import trial_dialog
from tablee_client.screens.workshop.faults_dialog import FaultsDialog
from tablee_client.screens.workshop.lotus_editor import LotusEditor
from tablee_client.screens.workshop.trial_dialog import verdict
from tablee_client.stage.palette import GOLD, GREEN, ROSE
from tests.packs.test_packs import random_lotus


def stroke(user, *keys):
    user.post(pygame.MOUSEBUTTONDOWN, pos=user.place_of(keys[0]), button=1)
    for key in keys[1:]:
        user.hover(key)
    user.post(pygame.MOUSEBUTTONUP, pos=user.place_of(keys[-1]), button=1)
    user.frame()


def test_a_map_of_fondations_is_drawn_undone_kept_and_shared(open_window, tmp_path):
    user = open_window()
    user.click("workshop", "empty:fondations")
    for y in (2, 3, 4):
        assert "play" not in user.live()
        stroke(user, *(f"site:{x},{y}" for x in range(2, 8)))
    assert user.top.pack.maps[0].drawing == "######\n" * 3 and "play" in user.live()
    user.press(pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert len(sites_of(user.top.pack.maps[0].drawing)) == 12
    user.click("faults")
    assert user.top.rows[0].line == "Map 1: A map has 18 sites, not 12."
    user.click("fault:0", "redo")
    user.type("map-name", "=Plain")
    pack = user.top.pack
    user.close()
    user = open_window()
    user.click("workshop", "pack:fondations:0", "share")
    user.type("path", str(tmp_path / "shared"))
    user.click("choose")
    assert read_pack(tmp_path / "shared.zip") == pack and pack.maps[0].name == "=Plain"


def test_a_quick_drag_lays_every_site_on_its_way_and_an_undo_moves_none(user):
    user.click("workshop", "empty:fondations")
    stroke(user, "site:0,2", "site:5,2")
    stroke(user, "site:0,3", "site:5,3")
    assert user.top.pack.maps[0].drawing == "######\n" * 2
    user.press(pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert sorted(user.top._sites) == [(x, 2) for x in range(6)]


def test_a_name_that_is_typed_after_a_cards_digits_replaces_its_old_one(user):
    user.click("workshop", "copy:mu", "card:1")
    user.press(*(pygame.key.key_code(digit) for digit in "31231002"))
    user.frame()
    user.post(pygame.TEXTINPUT, text="Potato")
    user.press(pygame.K_RETURN)
    assert user.top.pack.buildings[1].name == "Potato"


def test_a_map_of_the_white_lotus_is_placed_named_and_joined(user):
    user.click("workshop", "empty:lotus")
    for place, name in (((480, 200), "Cape"), ((580, 200), "Capel"), ((530, 290), "Port"), ((900, 480), "Isle")):
        user.click_at(place)
        for letter in name:
            user.post(pygame.TEXTINPUT, text=letter)
            user.frame()
    editor = user.top
    assert [row.name for row in editor.pack.provinces] == ["Cape", "Capel", "Port", "Isle"]
    assert [str(fault.problem) for fault in editor.file.faults] == ["'Isle' is not joined to the rest of the map."]
    user.click("dragon", "tool:join", "province:2", "tool:join")
    user.drag("province:0", "ground")
    assert borders(editor.pack.provinces) == {
        "p0": ["p1", "p2"],
        "p1": ["p0", "p2"],
        "p2": ["p0", "p1", "p3"],
        "p3": ["p2"],
    }
    assert editor.pack.provinces[0].x > 400 and not editor.file.faults
    user.click("province:1", "delete", "tab:tiles", "temple:points:plus")
    setup = editor.pack.deal(3, 1)
    assert setup["aid"]["temple"]["points"] == 3 and setup["dragons"] == ["p2"]
    geometry = MapGeometry(map_art(games.get("lotus").start(3, setup).view(None)))
    assert [geometry.name(id) for id in setup["neighbours"]] == ["Cape", "Port", "Isle"]


def test_a_pad_alone_places_provinces(user):
    user.click("workshop", "empty:lotus")
    for button in ("DPAD_RIGHT", "A", "DPAD_RIGHT", "A"):
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            user.post(kind, instance_id=1, button=getattr(pygame, f"CONTROLLER_BUTTON_{button}"))
        user.frame()
    assert len(user.top.pack.provinces) == 2 and not user.top.file.faults


@pytest.mark.parametrize("seed", range(6))
def test_neighbours_share_a_border_or_a_road_and_no_others_touch(seed):
    rows = random_lotus(Random(seed)).provinces[:20] if seed else LotusPack.built_in("").provinces
    joined = borders(rows)
    drawn = land(fitted({f"p{n}": Vector2(row.x, row.y) for n, row in enumerate(rows)}), joined)
    for one, other in combinations(joined, 2):
        close = [a for a in drawn.outlines[one] if min(map(a.distance_to, drawn.outlines[other])) < 5]
        if other in joined[one]:
            assert len(close) > 2 or tuple(sorted((one, other))) in drawn.roads
        else:
            assert not close


def test_a_dropped_pack_is_added_whole_or_not_at_all(user, tmp_path, monkeypatch):
    write_folder(LotusPack.built_in("Box"), folder := tmp_path / "box")
    clean = (folder / "tiles.csv").read_bytes()
    (folder / "tiles.csv").write_bytes(clean.replace(b"paddy", b"pady").replace(b"temple,5", b"temple,x"))
    user.post(pygame.DROPFILE, file=str(folder))
    rows = user.reach(FaultsDialog).rows
    assert [row.place for row in rows] == ["tiles.csv, row 3, column count", "tiles.csv, row 5, column tile"]
    assert not user.app.packs.all()
    (folder / "tiles.csv").write_bytes(clean)
    user.click("close")
    for _twice in range(2):
        user.post(pygame.DROPFILE, file=str(folder))
        user.reach(LotusEditor)
        user.click("back")
    assert [file.pack for file in user.app.packs.all()] == [LotusPack.built_in("Box")]
    monkeypatch.setattr(trial_dialog, "GAMES", (1, 2))
    user.click("pack:lotus:0", "test")
    findings = user.until(lambda: user.top.job.result)
    assert sum(each.hits for each in findings if each.group.startswith("Wins by place")) == 1
    user.frame()


def test_a_damaged_pack_is_reported_and_left_alone(user):
    user.click("workshop", "copy:lotus", "back", "back")
    (path,) = (user.app.data / "packs").iterdir()
    path.write_bytes(damaged := path.read_bytes()[:-40])
    user.click("workshop")
    assert path.name in user.reach(Message).words and path.read_bytes() == damaged


@pytest.mark.parametrize(("wins", "games", "colour"), [(21, 40, GREEN), (28, 40, GOLD), (140, 200, ROSE)])
def test_an_uneven_share_of_few_games_is_not_called_fair(wins, games, colour):
    assert verdict([Finding("", "first seat", 0.4, 0.6, wins, games)])[1] == colour
