from collections import Counter
from string import Formatter

import polib
import pytest

from tablee_assets import ROOT
from tablee_client import language
from tests.support.translatable_texts import source_texts

FRENCH = [entry for path in ROOT.glob("locale/fr/*.po") for entry in polib.pofile(str(path))]


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_a_french_translation_and_no_translation_is_left_over():
    assert {(entry.msgid, entry.msgid_plural) for entry in FRENCH if entry.translated()} == source_texts()


def test_a_text_has_one_translation():
    assert [text for text, count in Counter(entry.msgid for entry in FRENCH).items() if count > 1] == []


def test_a_translation_has_the_fields_of_its_text():
    pairs = [(entry.msgid, entry.msgstr) for entry in FRENCH if not entry.msgid_plural]
    for entry in FRENCH:
        if entry.msgid_plural:
            pairs += zip((entry.msgid, entry.msgid_plural), entry.msgstr_plural.values(), strict=True)
    assert [text for text, french in pairs if fields(text) != fields(french)] == []


@pytest.mark.parametrize(
    ("lang", "expected"),
    [("en", "-2 moves, 0 moves, 1 move, 2 moves"), ("fr", "-2 coups, 0 coup, 1 coup, 2 coups")],
)
def test_zero_is_singular_only_in_french(lang, expected):
    language.use(lang)
    assert ", ".join(language._n("{n} move", "{n} moves", n) for n in (-2, 0, 1, 2)) == expected


def test_an_empty_text_stays_empty():
    language.use("fr")
    assert language._("") == ""


def test_a_name_that_looks_like_a_field_or_a_text_stays_as_it_is():
    language.use("fr")
    assert language._("I am {name}", name="{name} Back") == "Je suis {name} Back"


def test_the_language_comes_from_the_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de:fr_CA")
    assert language.of_system() == "fr"


@pytest.mark.parametrize(
    ("name", "expected"), [("Ana", "d’Ana"), ("Émile", "d’Émile"), ("Bo", "de Bo"), ("Yann", "de Yann"), ("", "de ")]
)
def test_french_drops_the_e_of_de_before_a_vowel(name, expected):
    language.use("fr")
    assert language._("Look at the city of {name}", name=name) == f"Voir la cité {expected}"
