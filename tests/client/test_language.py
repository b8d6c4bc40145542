from string import Formatter

import polib
import pytest

from tablee_assets import ROOT
from tablee_client import language
from tests.support.texts import source_texts

FRENCH = {entry.msgid: entry.msgstr for path in ROOT.glob("locale/fr/*.po") for entry in polib.pofile(str(path))}


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def test_every_text_has_a_french_translation_and_no_translation_is_left_over():
    assert {text for text, french in FRENCH.items() if french} == set(source_texts())


def test_a_translation_has_the_fields_of_its_text():
    assert [text for text, french in FRENCH.items() if fields(text) != fields(french)] == []


@pytest.mark.parametrize(("lang", "expected"), [("en", "0 points"), ("fr", "0 point")])
def test_zero_is_singular_only_in_french(lang, expected):
    language.use(lang)
    assert language._n("{n} point", "{n} points", 0) == expected


def test_a_name_that_looks_like_a_field_or_a_text_stays_as_it_is():
    language.use("fr")
    assert language._("I am {name}", name="{name} Back") == "Je suis {name} Back"


def test_the_language_comes_from_the_system(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de:fr_CA")
    assert language.of_system() == "fr"
