"""A certificate's fingerprint as a few pictures, which two people can compare at a glance."""

import hashlib
from functools import lru_cache

# One for each hexadecimal digit. Their order is part of the protocol.
PICTURES = (
    *("sun", "moon", "star", "heart", "fish", "leaf", "key", "bell"),
    *("anchor", "house", "apple", "boat", "crown", "drop", "mushroom", "cat"),
)
_SHOWN = 10
# Ten pictures are only 40 bits. A slow hash makes the search for a certificate that matches them this much longer.
_ROUNDS = 2**15


@lru_cache(16)
def pictures_of(fingerprint: str) -> tuple[str, ...]:
    digits = hashlib.pbkdf2_hmac("sha256", fingerprint.encode(), b"tablee", _ROUNDS).hex()
    return tuple(PICTURES[int(digit, 16)] for digit in digits[:_SHOWN])
