"""Opening and exporting records, and what is said of a bad one."""

import json
import os

import pygame
import pytest
from msgspec import to_builtins

from tablee import read_record, write_record
from tablee_client import language
from tablee_client.components.dialogs import Message
from tablee_client.screens.file_chooser import FileChooser
from tablee_client.screens.replay.screen import ReplayScreen
from tablee_client.storage.error_texts import cause_of
from tablee_client.storage.file_browsing import typed_path
from tablee_client.storage.json_file import JsonFile
from tablee_client.storage.seekable_record import SeekableRecord
from tablee_client.storage.settings import Settings
from tests.support.commands import assert_one_line_error, run
from tests.support.seeded_games import random_record

RECORD = random_record("mu", 2, 1, most=4)
MU = to_builtins(RECORD) | {"players": ["Zoé", "Bo"]}
LOTUS = to_builtins(random_record("lotus", 3, 1, most=0))
SITES = {"format": 1, "game": "fondations", "players": ["Ana", "Bo"], "actions": []}
CARD, PROJECT = MU["setup"]["buildings"][0], MU["setup"]["projects"][0]


def set_up(record, **changes):
    return record | {"setup": record["setup"] | changes}


def realm(**neighbours):
    return set_up(LOTUS, neighbours=neighbours, dragons=[], tiles={"a": "village"})


BAD = [
    (b" \r\n", "Il est vide."),
    (b'{\r\n"format": 1,\r\n  oops}', "« o » est inattendu à la ligne 3, colonne 3"),
    (b'{\r"format": 1,\r"game"', "s’interrompt à la ligne 3, colonne 7"),
    (b"\x89PNG\x81", "autre chose que du texte"),
    (b"[" * 100_000, "trop imbriqué"),
    ({"speed": 2}, "pas de champ « format »"),
    (MU | {"format": 2}, "au format 2, qui demande une version plus récente"),
    (MU | {"format": 0}, "« format » doit être le nombre 1"),
    (MU | {"rules": 7}, "révision 7"),
    (MU | {"game": "go"}, "Son jeu, 'go',"),
    (MU | {"players": ["Zoé"]}, "« players » en compte 1"),
    (MU | {"players": ["Zoé", 2]}, "entre guillemets. Voyez le champ « players[1] »"),
    (MU | {"actions": [["0", "pass"]]}, "Il faut un nombre entier. Voyez le champ « actions[0][0] »"),
    (MU | {"actions": [[0]]}, "trop peu d’éléments. Voyez le champ « actions[0] »"),
    (MU | {"actions": {}}, "entre crochets"),
    (MU | {"setup": []}, "entre accolades. Voyez le champ « setup »"),
    (MU | {"ended": {"reason": "bored", "seat": 0}}, "'bored' est inconnue. Voyez le champ « ended.reason »"),
    (MU | {"ended": {"reason": "resigned", "seat": 5}}, "la place 5"),
    (SITES, "Il manque le champ « setup »"),
    (MU | {"actions": [*MU["actions"], [0, "dance"]]}, "Le coup 5, 'dance', est joué par Zoé, et les règles"),
    (MU | {"actions": [[9, "pass"]]}, "Le coup 1, 'pass', est joué par la place 9"),
    (SITES | {"setup": {"sites": ["0,0"]}, "actions": [[1, "lay 0,1"]]}, "par Bo, alors que la partie attend Ana"),
    (set_up(MU, rims=[]), "Il faut 2 plateaux"),
    (set_up(MU, projects=[]), "8 Projets"),
    (set_up(MU, buildings=[]), "24 Bâtiments"),
    (set_up(MU, clashes=["a"]), "5 Affrontements"),
    (set_up(MU, clashes=["a"] * 5), "'a' figure 5 fois"),
    (set_up(MU, buildings=[CARD | {"type": "market", "token": None}]), "lui seul. Voyez le champ « setup.buildings[0]"),
    (set_up(MU, projects=[PROJECT | {"effect": {"when": "end", "verb": "mend"}}]), "au mauvais moment"),
    (set_up(MU, projects=[PROJECT | {"points": -1}]), "au moins 0. Voyez le champ « setup.projects[0].points »"),
    (set_up(LOTUS, bag=[]), "31 jetons"),
    (set_up(LOTUS, aid={}), "ne dit rien de"),
    (set_up(LOTUS, emperor=3), "La place de l’Empereur"),
    (set_up(LOTUS, tiles={}), "Aucune province"),
    (realm(a=["b"]), "La province 'b' n’est pas sur la carte"),
    (realm(a=["b"], b=[]), "Les frontières de la province 'a'"),
    (realm(a=[], b=[]), "plusieurs morceaux"),
    (SITES | {"setup": {"sites": ["0;0"]}}, "mal écrit. Voyez le champ « setup.sites[0] »"),
    (SITES | {"setup": {"sites": [f"{x},0" for x in range(12)]}}, "9 emplacements sur 9"),
]


@pytest.mark.parametrize(("content", "words"), BAD, ids=[words for _, words in BAD])
def test_a_bad_record_is_explained_in_french(tmp_path, content, words):
    path = tmp_path / "game.json"
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    with pytest.raises(ValueError) as refusal:
        SeekableRecord(read_record(path))
    language.use("fr")
    assert words in cause_of(refusal.value).replace("\xa0", " ")


def test_a_bad_file_on_the_command_line_ends_in_one_line(tmp_path):
    (tmp_path / "ma partie é.json").write_text("{]")
    done = run("tablee", "--data", tmp_path, "--lang", "fr", "ma partie é.json", cwd=tmp_path)
    assert_one_line_error(done, "« ma partie é.json »", "ligne 1, colonne 2")


def test_bad_settings_are_explained_in_the_language_chosen_afterwards(tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": 99}')
    language.use("en")
    file = JsonFile(tmp_path / "settings.json", Settings)
    language.use("fr")
    assert file.problem.replace("\xa0", " ").endswith("au plus 8.0. Voyez le champ « speed ».")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_record_opens_as_editors_save_it(tmp_path, encoding):
    text = f"\n\n{json.dumps(MU, indent=1, ensure_ascii=False)}\n\n\x1a".replace("\n", "\r\n")
    (tmp_path / "game.json").write_bytes(text.encode(encoding, "replace"))
    record = read_record(tmp_path / "game.json")
    assert (record.players, record.actions) == (["Zoé", "Bo"], RECORD.actions)


def test_a_path_is_read_as_file_managers_copy_it(tmp_path):
    path = tmp_path / "e\u0301te\u0301 1.json"
    path.touch()
    for text in (f' "{path}" ', f"'{path}'", path.as_uri(), "été 1.json"):
        assert typed_path(text, tmp_path).samefile(path)


def test_the_chooser_reaches_a_record_with_the_keys_of_a_pad_and_survives_a_bad_one(open_window, tmp_path):
    user, folder = open_window(lang="fr"), tmp_path / "mes jeux" / "d’été"
    folder.mkdir(parents=True)
    write_record(RECORD, folder / "b.JSON")
    (folder / "a.json").write_text("{")
    (folder / "notes.txt").touch()
    user.app.profile.browse(folder.parent)
    user.nav.choose_record_file()
    user.frame()
    user.press(pygame.K_DOWN, pygame.K_RETURN)
    assert user.live("entry:") == ["entry:a.json", "entry:b.JSON"]
    user.press(pygame.K_RETURN)
    assert "a.json" in user.top.words and "ligne 1, colonne 2" in user.top.words
    user.press(pygame.K_ESCAPE)
    user.until(lambda: user.app.ui.focus.key == "entry:b.JSON" or user.press(pygame.K_TAB))
    user.press(pygame.K_RETURN)
    assert user.reach(ReplayScreen).seekable.record == RECORD
    assert (len(user.nav.screens), user.app.profile.browsed, (folder / "a.json").read_text()) == (2, folder, "{")


def test_what_is_not_a_file_gets_a_message(user, tmp_path):
    cases = {tmp_path: "It is a folder.", tmp_path / "none": "no such file"}
    if os.name != "nt":
        # Windows calls such a name invalid or missing, depending on its settings.
        cases[tmp_path / ("x" * 999)] = "too long"
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        cases[tmp_path / "pipe"] = "not a record"
    for path, words in cases.items():
        user.nav.open_record_file(path)
        assert words in user.reach(Message).words
        user.click("answer:0")


def test_a_running_game_is_exported_from_its_menu_and_replaces_nothing(user, tmp_path):
    (tmp_path / "game.json").write_text("mine")
    user.app.profile.browse(tmp_path)
    user.start("game:fondations")
    user.click("menu", "export")
    user.reach(FileChooser)
    user.type("path", "nowhere/game")
    user.click("choose")
    assert "no such file or folder" in user.top.words
    user.click("answer:0", "entry:game.json", "choose", "answer:1")
    assert str(tmp_path / "game (2).json") in user.top.words
    assert (tmp_path / "game.json").read_text() == "mine"
    assert read_record(tmp_path / "game (2).json").players == ["Ana", "Pebble"]
