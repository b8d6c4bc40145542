"""Packs, through the commands."""

import csv
import io
import json
import re
import shlex
import zipfile
from pathlib import Path
from random import Random

import msgspec
import pytest
from PIL import Image

from tablee import games
from tablee.games.lotus.tiles import KINDS
from tablee.games.mu.cards import PER, SYMBOLS, TYPES
from tablee.lab.cli import main
from tablee.packs import limits, mu_sheets
from tablee.packs.lotus import TILE, LotusPack, ProvinceRow, TileRow
from tablee.packs.mu import MuPack
from tablee.packs.mu_sheets import BuildingRow, FaceRow, ProjectRow
from tablee.packs.reading import read_pack
from tablee.packs.registry import PACKS, AnyPack
from tablee.packs.writing import write_folder, zipped
from tablee.protocol import limits as server_limits
from tablee_client import language
from tablee_client.games.lotus import texts as lotus_texts
from tablee_client.games.mu import texts as mu_texts
from tests.support.seeded_games import random_record

FRENCH = {
    **{"name": "Nom", "faith": "Foi", "food": "Nourriture", "token": "Jeton", "north": "Nord", "east": "Est"},
    **{"south": "Sud", "west": "Ouest", "yes": "oui", "no": "non", "any": "au choix", "market": "Marché"},
    **{"now": "Immédiatement", "anytime": "À tout moment", "paddy": "Rizière", "neighbours": "Voisines"},
    **{"military": "Bâtiment militaire", "food_source": "Source de Nourriture", "start": "Départ"},
}


@pytest.fixture
def lab(capfd):
    def run(*arguments):
        status = main([*map(str, arguments)])
        return status, "".join(capfd.readouterr())

    return run


def exported(lab, folder, game):
    assert lab("pack", "export", game, folder)[0] == 0
    return folder


def rows_of(path):
    return list(csv.reader(io.StringIO(path.read_text("utf-8-sig"))))


def save(path, rows, separator=",", encoding="utf-8"):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    path.write_bytes(text.getvalue().encode(encoding))


def change(path, *cells):
    rows = rows_of(path)
    for row, column, value in cells:
        rows[row - 1][rows[0].index(column)] = value
    save(path, rows)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("game", "players"), [("mu", 2), ("mu", 5), ("lotus", 4), ("fondations", 2)])
def test_the_exported_content_deals_exactly_as_the_built_in_game(lab, tmp_path, game, players, lang):
    lab("pack", "export", game, tmp_path, "--lang", lang)
    status, record = lab("pack", "deal", tmp_path, "--players", players, "--seed", 7)
    assert status == 0 and json.loads(record)["setup"] == games.get(game).deal(players, 7)
    status, words = lab("pack", "export", game, tmp_path)
    assert status == 1 and "exists" in words


@pytest.mark.parametrize(("separator", "encoding"), [(";", "cp1252"), ("\t", "utf-16"), (",", "utf-8")])
@pytest.mark.parametrize("game", ["mu", "lotus"])
def test_a_french_spreadsheet_gives_the_same_pack(tmp_path, game, separator, encoding):
    clean = PACKS[game].built_in("Boîte", "fr")
    write_folder(clean, tmp_path)

    def typed(column, cell):
        if column == "name" and cell != "name":
            return f" {cell} "
        words = " ".join(FRENCH.get(word, word) for word in cell.split())
        return f"{cell},0" if cell.isdigit() else f"{words.upper()}\u00a0"

    for path in tmp_path.glob("*.csv"):
        header, *rows = rows_of(path)
        rows = [["Notes", *reversed([*map(typed, header, row)])] for row in (header, *rows)]
        path.unlink()
        title = [["Ma boîte, édition 2"], []]
        save(path.with_name(path.name.upper()), [*title, *rows[:3], [""] * 4, *rows[3:], []], separator, encoding)
    assert read_pack(tmp_path).deal(3, 1) == clean.deal(3, 1)


def test_the_interfaces_own_words_are_understood():
    for lang in language.LANGUAGES:
        with language.using(lang):
            for words, shown in (
                (mu_sheets.SYMBOL, mu_texts.SYMBOLS),
                (mu_sheets.TYPE, mu_texts.TYPES),
                (mu_sheets.WHEN, mu_texts.WHEN),
                (mu_sheets.PER, mu_texts.PER),
                (TILE, lotus_texts.TILES),
            ):
                assert [words.one(language._(text)) for text in shown.values()] == list(shown)


def test_every_fault_is_listed_once_with_its_place_and_the_nearest_word(lab, tmp_path):
    exported(lab, tmp_path, "mu")
    change(
        tmp_path / "buildings.csv",
        *((2, "north", "fiath"), (3, "force", "2,5"), (4, "west", ""), (5, "token", "food")),
        *((6, "art", "citadle"), (7, "count", "1,000"), (61, "type", "marchée")),
    )
    change(tmp_path / "projects.csv", (4, "when", "end"), (1, "count", "cuont"))
    save(
        tmp_path / "boards.csv", [["Boards"], [], *rows_of(tmp_path / "boards.csv"), ["6", "force", "a", "b", "c", "d"]]
    )
    assert lab("pack", "check", tmp_path) == (
        1,
        """boards.csv, row 14: This row has more cells than the header. A value that holds the separator needs double quotes.
buildings.csv, row 2, column north: 'fiath' is unknown. Did you mean 'faith'?
buildings.csv, row 3, column force: '2,5' is not a whole number from 0 to 99.
buildings.csv, row 4, column west: A value is missing.
buildings.csv, row 5, column token: Only a market has a token.
buildings.csv, row 6, column art: 'citadle' is unknown. Did you mean 'citadel'?
buildings.csv, row 7, column count: '1,000' could be read in two ways. Write it with no decimals and no separator.
buildings.csv, row 61, column type: 'marchée' is unknown. Did you mean 'Marché'?
projects.csv, row 1, column count: There is no column 'cuont'. Did you mean 'count'?
projects.csv, row 4, column when: This effect cannot happen at the end.
""",
    )
    assert lab("pack", "deal", tmp_path)[1].count("tablee-lab") == 10


@pytest.mark.parametrize(
    ("game", "file", "old", "new", "words"),
    [
        ("lotus", "provinces.csv", "Ningxia/Xining", "Ningzia/Xining", "row 2, column neighbours: 'Ningzia' is unk"),
        ("lotus", "provinces.csv", "Ningxia/Xining", "Xining", "row 3, column neighbours: 'Liangzhou' does not"),
        ("lotus", "provinces.csv", "\nYulin", '\n"Yulin', "row 4: A double quote"),
        ("lotus", "tiles.csv", "village,14", "village,1", "tiles.csv, column count: The map needs 31 tiles"),
        ("lotus", "tiles.csv", "village,14,1,0", "village,200,1,100", "purses would grow too large"),
        ("lotus", "tiles.csv", "combat", "notes", "row 1, column combat: This column is missing"),
        ("lotus", "pack.toml", "format = 1", "format = 2", "needs a newer"),
        ("lotus", "pack.toml", '"lotus"', '"lotos"', "row 2, column game: 'lotos' is unknown"),
        ("lotus", "pack.toml", '"lotus"', "lotus", "pack.toml, row 2: This is not valid TOML"),
        ("fondations", "maps.toml", "..###.", "..##..", "row 3, column drawing: A map has 18 sites, not 17"),
        ("fondations", "maps.toml", "..###.", "..##x.", "not 'x'"),
        ("fondations", "maps.toml", "..###.", "..##...#", "must be joined"),
    ],
)
def test_one_mistake_gives_one_fault(lab, tmp_path, game, file, old, new, words):
    path = exported(lab, tmp_path, game) / file
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode(), 1))
    status, printed = lab("pack", "check", tmp_path)
    assert len(printed.splitlines()) == 1 and status == 1 and words in printed


@pytest.mark.parametrize(("name", "words"), [("building.csv", "Did you mean"), ("buildings.xlsx", "Save this sheet")])
def test_a_misnamed_file_does_not_pass_for_the_built_in_content(lab, tmp_path, name, words):
    (exported(lab, tmp_path, "mu") / "buildings.csv").rename(tmp_path / name)
    status, printed = lab("pack", "check", tmp_path)
    assert status == 1 and printed.startswith(name) and words in printed


def test_names_and_photos_come_back_unchanged_from_a_zip(lab, tmp_path):
    folder = exported(lab, tmp_path / "box", "mu")
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (2000, 1000), "red").save(folder / "Ma Tour.JPG", exif=exif)
    names = ["=1+1", "'=x", "-a; @b", 'a "b", c']
    change(folder / "buildings.csv", (2, "art", "ma tour"))
    pack = read_pack(folder)
    pack.buildings[1:5] = [msgspec.structs.replace(pack.buildings[1], name=name) for name in names]
    (tmp_path / "box.zip").write_bytes(zipped(pack))
    assert read_pack(tmp_path / "box.zip") == pack == msgspec.json.decode(msgspec.json.encode(pack), type=AnyPack)
    assert b"\n'=1+1," in pack.files()["buildings.csv"]
    kept = Image.open(io.BytesIO(pack.pictures[pack.buildings[0].art]))
    assert kept.size == (192, 384) and not kept.getexif()


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: {"../evil.txt": b""}, "outside the pack"),
        (lambda: {"box/buildings.csv": b"," * (limits.TEXT_BYTES + 1)}, "over the limit of 1 MiB"),
        (lambda: {f"box/{n}": b"" for n in range(limits.FILES)}, "at most 2000 files"),
        (lambda: {"box/a.png": b"junk"}, "damaged"),
        (lambda: {"box/a.png": png(9000)}, "64 million pixels"),
        (lambda: {"box/a.png": png(9), "__MACOSX/box/._pack.toml": b""}, "for 2, 3, 4, 5 players"),
    ],
)
def test_a_zip_is_refused_past_the_limits(lab, tmp_path, files, words):
    rows = b"name,type,force,faith,food,token,north,east,south,west,count,art\n,farm,,,1,,foi,foi,foi,foi,60,a.png"
    with zipfile.ZipFile(tmp_path / "box.zip", "w") as archive:
        usual = {"box/pack.toml": b'format=1\ngame="M\xc5\xab"\nname="x"', "box/buildings.csv": rows}
        for name, content in (usual | files()).items():
            archive.writestr(name, content)
    assert words in lab("pack", "check", tmp_path / "box.zip")[1]
    assert [path.name for path in tmp_path.iterdir()] == ["box.zip"]


def png(side):
    Image.new("1", (side, side)).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def random_mu(rng):
    def building():
        kind, counts = rng.choice(TYPES[: rng.randint(1, 5)]), [rng.choice((0, 0, 1, 2, 99)) for _ in SYMBOLS]
        token = rng.choice(SYMBOLS) if kind == "market" else None
        return BuildingRow(rng.choice(("", "🎲" * 60)), kind, *counts, token, *rng.choices(SYMBOLS, k=4), copies)

    def project(starting):
        slots = tuple(rng.choices((*SYMBOLS, "any"), k=rng.choice((1, 1, 3, 12))))
        when, amount = rng.choice(("now", "anytime")), rng.choice((1, 999))
        effects = [(when, verb) for verb in ("victory", "mend", "repair")] + [(), (when, "rally", amount)]
        effects += [
            (when, "token", 0, "food"),
            ("end", "food", amount),
            ("end", "score", amount, None, rng.choice(PER)),
        ]
        return ProjectRow("🎲" * 60, starting, slots, rng.choice((0, 999)), *rng.choice(effects))

    copies = rng.choice((1, 5))
    projects = [project(True) for _ in range(rng.randint(0, 4))] + [project(False) for _ in range(rng.choice((9, 200)))]
    faces = [FaceRow(str(n), *(tuple(rng.choices(SYMBOLS, k=3)) for _ in range(4))) for n in range(rng.randint(2, 6))]
    return MuPack("", [building() for _ in range(rng.choice((25, 37, 60)))], projects, faces)


def random_lotus(rng):
    size = rng.choice((2, 5, 20, 80))
    pairs = {(n, rng.randrange(n)) for n in range(1, size) for _ in range(rng.randint(1, 3))}
    provinces = [
        ProvinceRow(
            *(f"P{n}", rng.random(), rng.random(), rng.random() < 0.2, n == 0 or rng.random() < 0.3),
            tuple(f"P{sum(pair) - n}" for pair in sorted(pairs) if n in pair),
        )
        for n in range(size)
    ]
    kinds = rng.sample(KINDS, rng.randint(1, 5))
    tiles = [TileRow(kind, rng.choice((1, 30, 200)), *rng.choices((0, 0, 1, 3, 100), k=3)) for kind in kinds]
    return LotusPack("", tiles, provinces)


@pytest.mark.parametrize("make", [random_mu, random_lotus])
def test_a_random_pack_that_passes_the_check_is_played_to_its_end_within_the_servers_limits(make):
    packs = [pack for seed in range(12) if not list((pack := make(Random(seed))).faults())]
    assert len(packs) > 5
    for seed, pack in enumerate(packs):
        players, game = Random(seed).choice(pack.players()), games.get(pack.game)
        setup = pack.deal(players, seed)
        assert len(msgspec.json.encode(setup)) <= server_limits.SETUP_BYTES
        record = random_record(pack.game, players, seed, server_limits.RECORD_ACTIONS, setup=setup)
        state = record.start()
        assert max(game.most_legal(state) for _ in record.play(state)) <= server_limits.LEGAL_ACTIONS_ON_A_LINE
        assert state.result()


def test_the_manuals_example_runs(lab, tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/packs.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    Path("isle").mkdir()
    for name, text in re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)```", page, re.M | re.S):
        Path("isle", name).write_text(text)
    lines = re.search(r"```sh\n(.*?)```", page, re.S)[1].splitlines()
    checked, dealt, played = (lab(*shlex.split(line)[1:]) for line in lines)
    assert checked == (0, "The isle: a pack for lotus, for 3, 4, 5, 6 players\n")
    assert json.loads(dealt[1])["setup"]["places"]["p3"] == {"name": "Port", "x": 3, "y": 1}
    assert played[0] == 0 and "3 games" in played[1]


def test_balance_names_a_packs_own_cards(lab, tmp_path):
    change(exported(lab, tmp_path, "mu") / "projects.csv", (2, "name", "[/b]"))
    change(tmp_path / "boards.csv", *((row, "north", "food food food") for row in range(2, 12)))
    status, printed = lab("balance", "mu", "--pack", tmp_path, "--bot", "random", "--games", 1)
    assert status == 0 and "[/b]" in printed and "food food food" in printed
    assert "This pack is for mu" in lab("balance", "lotus", "--pack", tmp_path)[1]
