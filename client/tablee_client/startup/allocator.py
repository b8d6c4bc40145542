"""Keeps freed pictures from counting as the window's memory."""

import ctypes
import platform

# The options of glibc's `mallopt`.
_MMAP_THRESHOLD, _ARENA_MAX = -3, -8
_LARGE_BYTES = 2 * 2**20


def return_large_blocks() -> None:
    """Left to itself, glibc keeps freed blocks of up to 32 MiB, and apart for each thread. Other systems do not."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MMAP_THRESHOLD, _LARGE_BYTES)
        mallopt(_ARENA_MAX, 1)
