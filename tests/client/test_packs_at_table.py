"""Mū's editor, and games that are dealt from packs."""

import io

import pygame
import pytest
from msgspec.structs import replace
from PIL import Image

from tablee.packs.fondations import FondationsPack, drawing_of, with_map
from tablee.packs.lotus import LotusPack
from tablee.packs.mu import MuPack
from tablee.packs.mu_sheets import BuildingRow, ProjectRow
from tablee.packs.pictures import picture_id, reduced
from tablee_client.components.dialogs import Message
from tablee_client.components.results_dialog import ResultsDialog
from tablee_client.games.mu import pictures
from tablee_client.screens.table.screen import TableScreen
from tests.support.host_and_join import host_and_join

TEAL = (0, 160, 160)


def photo(size=(900, 600)):
    Image.new("RGB", size, TEAL).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def box_with_photo():
    pack, content = MuPack.built_in("Box"), reduced(photo())
    buildings = [replace(row, name=f"Own {n}", art=picture_id(content)) for n, row in enumerate(pack.buildings[::2])]
    return replace(pack, buildings=buildings, pictures={picture_id(content): content})


def digits(user, text):
    user.press(*map(ord, text))


def shows_photo(card):
    return all(
        abs(a - b) < 6
        for a, b in zip(pictures.building(card).rasterise((200, 200)).get_at((100, 70)), TEAL, strict=False)
    )


def test_a_building_is_eight_digits_and_its_name_and_the_next_is_one_key_away(user):
    user.click("workshop", "empty:mu")
    for keys, name in (("11231200", "Fort"), ("573332010", ""), ("2", "")):
        digits(user, keys)
        if name:
            user.post(pygame.TEXTINPUT, text=name)
            user.press(pygame.K_RETURN)
        elif len(keys) > 1:
            digits(user, "3")
            user.press(pygame.K_RETURN)
    editor = user.top
    assert editor.pack.buildings == [
        BuildingRow("Fort", "military", 2, 0, 0, None, "force", "faith", "food", "force"),
        BuildingRow("", "market", 0, 1, 0, "food", "food", "food", "food", "faith"),
        BuildingRow("", "religious"),
    ]
    assert editor.fault_place(editor.file.faults[0]) == "Buildings, no. 3"
    user.press(pygame.K_z, mod=pygame.KMOD_LCTRL)
    assert len(editor.pack.buildings) == 2


def test_cards_and_boards_are_edited_by_pressing_them(user, tmp_path):
    user.click("workshop", "copy:mu", "card:2")
    editor = user.top
    before = editor.row
    user.click("side:north", "side:north", "side:north", "food:plus", "count:plus", "picture", "art:temple")
    assert editor.pack.buildings[2] == replace(before, food=before.food + 1, count=2, art="temple")
    (path := tmp_path / "mine.PNG").write_bytes(photo())
    user.post(pygame.DROPFILE, file=str(path))
    user.frame()
    assert editor.row.art == picture_id(reduced(photo())) and shows_photo(card_of(editor))
    path.write_bytes(b"not one")
    user.post(pygame.DROPFILE, file=str(path))
    assert "mine.PNG" in user.reach(Message).words
    user.click("answer:0", "tab:projects")
    while "card:32" not in user.spots:
        user.click("gallery:next")
    user.click("card:32")
    digits(user, "214")
    user.click("slot:0", "points:plus", "verb:rally", "when:anytime", "verb:score", "per", "amount:plus")
    assert editor.pack.projects[32] == ProjectRow(
        "", False, ("food", "force", "any"), 1, "end", "score", 2, None, "religious"
    )
    user.click("tab:boards")
    digits(user, "111222333123")
    face = editor.pack.boards[0]
    assert (face.north, face.east, face.west) == (("force",) * 3, ("faith",) * 3, ("food", "faith", "force"))
    assert not editor.file.faults


def card_of(editor):
    return next(card for card in editor.pack.deal(5, 1)["buildings"] if card["art"] == editor.row.art)


def test_a_guest_sees_the_photos_and_saves_the_pack(open_window):
    ana, pack = open_window(), box_with_photo()
    ana.app.packs.add(pack)
    bo = open_window("Bo")
    ana.others, bo.others = [bo], [ana]
    host_and_join(ana, [bo], "game:mu", "pack", "pack:1")
    table = bo.table
    # Thirty Buildings are enough for two.
    assert table.feed.info["players"] == 2
    cards = table.controller.update["view"]["cards"]["buildings"].values()
    assert all(card["name"]["en"].startswith("Own") for card in cards)
    bo.until(lambda: bo.app.packs.pictures.has(*pack.pictures))
    assert shows_photo(next(iter(cards))) and table.notes.marks == ["pack"]
    bo.click("menu", "cards", "tab:projects", "tab:boards", "close", "save-pack")
    assert [bo.app.packs.with_pictures(file.pack) for file in bo.app.packs.all()] == [pack]


def test_a_board_is_saved_kept_in_a_rematch_and_played_from_its_pack(user):
    table = user.start("game:fondations")
    sites = table.controller.update["view"]["sites"]
    user.click("menu", "save-board", "save-board", "resign", "answer:1")
    (file,) = user.app.packs.all()
    assert [row.drawing for row in file.pack.maps] == [drawing_of(sites)]
    user.reach(ResultsDialog)
    user.click("same-board")
    user.until(lambda: user.table is not table)
    assert user.reach(TableScreen).controller.update["view"]["sites"] == sites
    user.click("menu", "leave", "workshop", "pack:fondations:0", "play", "start")
    table = user.reach(TableScreen)
    assert drawing_of(table.controller.update["view"]["sites"]) == drawing_of(sites)
    assert table.feed.info["pack"] == "Saved boards" and table.feed.info["options"]["variant"] == "balanced"


@pytest.mark.parametrize("game", ["lotus", "fondations"])
def test_the_set_up_offers_a_packs_maps_and_remembers_the_pack(user, game):
    if game == "lotus":
        ours = LotusPack.built_in("Mine")
        pack = replace(ours, provinces=[replace(row, x=row.x + 1) for row in ours.provinces])
    else:
        pack = with_map(FondationsPack.built_in("Mine"), "Last", [f"{x},{y}" for x in range(9) for y in range(2)])
    user.app.packs.add(pack)
    user.start(f"game:{game}", "pack", "pack:1", *["other-maps", "map:map-1"] * (game == "fondations"))
    user.click("menu", "leave")
    view = user.start().controller.update["view"]
    assert len(view["places"]) == len(pack.provinces) if game == "lotus" else "8,1" in view["sites"]
