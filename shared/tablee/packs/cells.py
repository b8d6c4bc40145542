"""Reading one value, however it was typed. Each reader takes a trimmed cell, and may raise CodedError."""

import difflib
import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Generic, TypeVar

from tablee.engine.errors import CodedError, quoted
from tablee.packs import limits, problems

T = TypeVar("T")
_NUMBER = re.compile(r"[+-]?([0-9]{1,20}([.,][0-9]{0,20})?|[.,][0-9]{1,20})([eE][+-]?[0-9]{1,2})?")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")
_NOTHING = ("", "none", "no", "aucun", "aucune", "non", "rien")
# A longer cell is no misspelling of a word, and comparing it would be slow.
_COMPARED = 80


def trimmed(cell: str) -> str:
    visible = re.sub("[\u200b\u2060\ufeff]", "", cell)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def folded(text: str) -> str:
    """Without case, accents or punctuation between words."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter))
    return " ".join(re.split(r"[\s_'’\u2010-\u2014-]+", plain.casefold())).strip()


def nearest(text: str, words: Iterable[str], least_likeness: float = 0) -> str | None:
    spellings = {folded(word): word for word in words}
    found = difflib.get_close_matches(folded(text[:_COMPARED]), spellings, 1, least_likeness)
    return spellings[found[0]] if found else None


def unknown_word(text: str, words: Iterable[str]) -> problems.UnknownWord:
    return problems.UnknownWord(quoted(text), quoted(nearest(text, words) or ""))


class Words(Generic[T]):
    """The values that a cell may name, each with its spellings in English and French."""

    def __init__(self, spellings: dict[T, str]) -> None:
        self._written = [word for words in spellings.values() for word in words.split(", ")]
        self._values = {folded(word): value for value, words in spellings.items() for word in words.split(", ")}

    def one(self, cell: str) -> T | None:
        if folded(cell) in self._values:
            return self._values[folded(cell)]
        if folded(cell) in _NOTHING:
            return None
        raise CodedError(unknown_word(cell, self._written))

    def several(self, cell: str) -> tuple[T, ...]:
        parts, found = re.findall(r"[^\s,;/+|]+", cell), []
        while parts:
            # Some spellings, such as "au choix", have several words.
            length = next((n for n in (3, 2) if folded(" ".join(parts[:n])) in self._values), 1)
            if (value := self.one(" ".join(parts[:length]))) is not None:
                found.append(value)
            del parts[:length]
        return tuple(found)


_YES_OR_NO = Words({True: "yes, oui, true, vrai, y, o, x, 1, 1.0, 1,0", False: "no, non, false, faux, n, 0, 0.0, 0,0"})


def yes(cell: str) -> bool:
    return bool(_YES_OR_NO.one(cell))


def name(cell: str) -> str:
    if len(cell) > limits.NAME_LENGTH:
        raise CodedError(problems.NameTooLong(limits.NAME_LENGTH))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in cell):
        raise CodedError(problems.NotPlainText())
    return cell


def whole(most: int, if_empty: int = 0) -> Callable[[str], int]:
    def read(cell: str) -> int:
        if not cell:
            return if_empty
        if _THOUSANDS.fullmatch(cell):
            raise CodedError(problems.MayBeThousands(quoted(cell)))
        number = Decimal(0) if folded(cell) in _NOTHING else _number(cell)
        if number is None or not 0 <= number <= most or number % 1:
            raise CodedError(problems.NotWhole(quoted(cell), 0, most))
        return int(number)

    return read


def coordinate(cell: str) -> float:
    number = _number(cell or "0")
    if number is None or abs(number) > limits.COORDINATE:
        raise CodedError(problems.NotACoordinate(quoted(cell), limits.COORDINATE))
    # Adding zero turns -0.0 into 0.0.
    return float(number) + 0.0


def _number(cell: str) -> Decimal | None:
    text = re.sub(r"(?<=[0-9]) (?=[0-9]{3}\b)", "", cell).replace("−", "-").removeprefix("'")
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None
