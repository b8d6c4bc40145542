"""Keeps freed pictures from counting as the window's memory. Only glibc's allocator needs this."""

import ctypes
import platform
from functools import cache

# The options of `mallopt`.
_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
_LARGE_BYTES = 2 * 2**20


def return_large_blocks() -> None:
    """Left to itself, glibc keeps freed blocks of up to 32 MiB, and apart for each thread."""
    if glibc := _glibc():
        glibc.mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
        glibc.mallopt(_ARENA_MAX, 1)


def return_free_pages() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)


@cache
def _glibc() -> ctypes.CDLL | None:
    return ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None
