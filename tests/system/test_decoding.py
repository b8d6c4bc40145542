"""Files open with the same text, however an editor saved them."""

import json
import subprocess
import sys

import pytest
from msgspec import to_builtins

from tablee.system.decoding import decode_text
from tests.support.seeded_games import random_record

RECORDS = [to_builtins(random_record("fondations", 2, 1, most=0)), to_builtins(random_record("mu", 2, 1))]
NAMES = ["Ana", "Zoé", "ÉLÉONORE", "Chloé et François", "L’œuf à 5 €", "coding: cp1252 é"]
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def texts(names):
    yield '{"speed": 2}'
    for name in names:
        for data in ({"format": 1, "name": name}, *(record | {"players": [name, "Bo"]} for record in RECORDS)):
            # Both an odd and an even length, since only an even one could be UTF-16.
            yield json.dumps(data, ensure_ascii=False)
            yield json.dumps(data, ensure_ascii=False) + "\n"
            yield json.dumps(data, ensure_ascii=False, indent=2).replace("\n", "\r\n")


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "marked"])
@pytest.mark.parametrize("encoding", UNICODE)
def test_unicode_is_read_with_or_without_a_byte_order_mark(encoding, mark):
    for text in texts([*NAMES, "Mū", "Дима", "さくら", "😀"]):
        assert decode_text((mark + text).encode(encoding)) == text


def test_windows_1252_is_read():
    for text in texts(NAMES):
        assert decode_text(text.encode("cp1252")) == text


def test_the_library_is_not_loaded_until_a_file_is_read():
    code = "import sys, tablee, tablee.system.decoding; sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], timeout=60, check=False).returncode == 0
