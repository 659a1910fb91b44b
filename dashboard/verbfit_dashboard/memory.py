"""Handing freed memory back to the system. The GNU C library would keep about 100 MB of it."""

import ctypes
import os
import sys

_LIBRARY = ctypes.CDLL(None) if sys.platform == "linux" else None
# Other C libraries lack this function.
_GNU = _LIBRARY if hasattr(_LIBRARY, "malloc_trim") else None
_M_ARENA_MAX = -8


def share_one_heap() -> None:
    """`release` cannot shrink a thread's own heap, or Arrow's. Call this before either exists."""
    if _GNU:
        _GNU.mallopt(_M_ARENA_MAX, 1)
        os.environ.setdefault("ARROW_DEFAULT_MEMORY_POOL", "system")


def release() -> None:
    if _GNU:
        _GNU.malloc_trim(0)
