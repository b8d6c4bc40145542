"""Translation. The source is English, and `locale/<language>/*.po` holds the others."""

import gettext
import locale
import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cache
from io import BytesIO

import polib

from tablee_assets import ROOT

LANGUAGES = {"en": "English", "fr": "Français"}
_language = "en"
# In French, "de Ana" is written "d’Ana".
_ELIDED = re.compile(r"\b(de|que) \{(\w+)\}")
_VOWELS = tuple("aeiouœæ")


def use(language: str) -> None:
    global _language
    _language = language


@contextmanager
def using(language: str) -> Iterator[None]:
    before = current()
    use(language)
    try:
        yield
    finally:
        use(before)


def current() -> str:
    return _language


def of_system() -> str:
    # The seats' states use this module, and need no display.
    import pygame

    wishes = [*os.environ.get("LANGUAGE", "").split(":"), os.environ.get("LC_ALL", "")]
    wishes += [each["language"] for each in pygame.system.get_pref_locales()]
    with suppress(ValueError):
        wishes.append(locale.getlocale()[0] or "")
    return first_known(wishes)


def first_known(wishes: Sequence[str]) -> str:
    return next((wish[:2].lower() for wish in wishes if wish[:2].lower() in LANGUAGES), "en")


def _(text: str, /, **fields: object) -> str:
    # To gettext, the empty text is the catalogue's header.
    text = text and _catalogue(_language).gettext(text)
    return _fill(text, fields) if fields or "{" in text else text


def _n(one: str, many: str, n: int, /, **fields: object) -> str:
    """The form that suits `n`, which is also a field."""
    # gettext's rules are for counts, and a score may be negative.
    return _fill(_catalogue(_language).ngettext(one, many, abs(n)), {"n": n, **fields})


def _fill(text: str, fields: Mapping[str, object]) -> str:
    def elide(found: re.Match[str]) -> str:
        word, field = found.groups()
        return f"{word[:-1]}’{{{field}}}" if alphabetical(str(fields[field])).startswith(_VOWELS) else found[0]

    return (_ELIDED.sub(elide, text) if _language == "fr" and "e {" in text else text).format_map(fields)


def N_(text: str) -> str:
    """Marks a text that is translated later, where it is shown."""
    return text


def named(names: Mapping[str, str] | None, otherwise: str) -> str:
    """A name that content gives in several languages."""
    return (names and (names.get(_language) or names.get("en"))) or otherwise


def listed(words: Sequence[str]) -> str:
    if len(words) < 2:
        return "".join(words)
    return _("{first} and {last}", first=", ".join(words[:-1]), last=words[-1])


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    """All of a language's files as one catalogue."""
    merged = polib.POFile()
    for path in sorted((ROOT / "locale" / language).glob("*.po")):
        file = polib.pofile(str(path))
        merged.extend(file)
        merged.metadata.update(file.metadata)
    return gettext.GNUTranslations(BytesIO(merged.to_binary())) if merged else gettext.NullTranslations()


def alphabetical(name: str) -> str:
    """A sort key that puts É beside E."""
    return unicodedata.normalize("NFKD", name).casefold()
