"""Tokens and passwords are stored only as hashes."""

import hashlib
import hmac
import secrets
import unicodedata


def hash_token(token: str) -> bytes:
    # A token is 192 random bits, so it needs neither salt nor slowness.
    return hashlib.sha256(token.encode()).digest()


def hash_password(password: str, salt: str | None = None) -> str:
    salt = salt or secrets.token_hex(16)
    typed = unicodedata.normalize("NFC", password).encode()
    return f"{salt}:{hashlib.scrypt(typed, salt=salt.encode(), n=2**12, r=8, p=1).hex()}"


def password_matches(password: str, stored: str) -> bool:
    return hmac.compare_digest(hash_password(password, stored.partition(":")[0]), stored)
