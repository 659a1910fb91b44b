"""Handing freed memory back to the system. The GNU C library would keep up to 150 MB of it."""

import ctypes
import sys

_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """Call this before any thread starts: `release` cannot shrink a heap that a thread has made."""
    if _LIBRARY and hasattr(_LIBRARY, "malloc_trim"):
        _LIBRARY.mallopt(_M_ARENA_MAX, 1)


def release() -> None:
    if _LIBRARY and hasattr(_LIBRARY, "malloc_trim"):
        _LIBRARY.malloc_trim(0)
