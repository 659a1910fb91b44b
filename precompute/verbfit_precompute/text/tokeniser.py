"""Words and sentences in any script that has spaces between words, found by array operations."""

import sys
import unicodedata

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from verbfit.arrays import Ints
from verbfit.languages.spelling import JOINERS, plain_typography

_UNKNOWN, _GAP, _PAUSE, _END, _JOINER, _LETTER = range(6)
_ENDS = ".!?:…\n\u2029。！？؟۔।॥։።"
# Filled in as characters turn up.
_ROLES = np.full(sys.maxunicode + 1, _UNKNOWN, np.uint8)


def tokenise(text: str) -> tuple[pa.Array, Ints, Ints]:
    """The words; the index of each sentence's first word; and that of each word after a comma,
    a bracket or other punctuation that ends no sentence. `text` is in normal form C, as shards are.
    """
    data = f"\n{plain_typography(text)}\n".encode()
    roles = _byte_roles(data)
    inside = roles == _LETTER
    joiners = np.flatnonzero(roles == _JOINER)
    if len(joiners):
        # A joiner is a run of bytes. Runs are cut where two hyphens make a dash.
        firsts = joiners[roles[joiners - 1] != _JOINER]
        lasts = joiners[roles[joiners + 1] != _JOINER]
        single = (firsts == lasts) | (np.frombuffer(data, np.uint8)[firsts] >= 0x80)
        joins = single & inside[firsts - 1] & inside[lasts + 1]
        inside[joiners] = np.repeat(joins, lasts - firsts + 1)
    edges = np.flatnonzero(inside[1:] != inside[:-1]).astype(np.int32) + np.int32(1)
    if not len(edges):
        return pa.array([], pa.string()), np.empty(0, np.int32), np.empty(0, np.int32)
    words_and_gaps = pa.StringArray.from_buffers(
        len(edges) - 1, pa.py_buffer(edges), pa.py_buffer(data)
    )
    words = words_and_gaps.take(np.arange(0, len(edges), 2, dtype=np.int32))

    starts = edges[::2].copy()

    def words_after(role: int) -> Ints:
        after = starts.searchsorted(np.flatnonzero(roles == role).astype(np.int32))
        return after[(np.diff(after, prepend=-1) > 0) & (after < len(words))].astype(np.int32)

    return words, words_after(_END), words_after(_PAUSE)


def _role(character: str) -> int:
    if character in _ENDS:
        return _END
    if character in JOINERS:
        return _JOINER
    category = unicodedata.category(character)[0]
    return _LETTER if category in "LMN" else _PAUSE if category == "P" else _GAP


_ASCII_ROLES = bytes(_role(chr(code)) if code < 0x80 else _UNKNOWN for code in range(0x100))


def _byte_roles(data: bytes) -> NDArray[np.uint8]:
    """For each byte of UTF-8, the role of the character that it is part of."""
    roles = np.frombuffer(data.translate(_ASCII_ROLES), np.uint8).copy()
    wide = np.flatnonzero(roles == _UNKNOWN)
    wide_bytes = np.frombuffer(data, np.uint8)[wide]
    codes = np.frombuffer(wide_bytes.tobytes().decode().encode("utf-32-le"), "<u4")
    for code in set(codes[_ROLES[codes] == _UNKNOWN].tolist()):
        _ROLES[code] = _role(chr(code))
    roles[wide] = _ROLES[codes][(wide_bytes >= 0xC0).cumsum() - 1]
    return roles
