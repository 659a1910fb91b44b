"""Many short strings, and an index to them, in a fifth of the memory of a list and a dictionary."""

from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Ints
from verbfit.storage.encoding import unpack_strings

_HASH_BITS = (1 << 30) - 1
# With this many marks for each string or more, at most one absent string in eight is searched for.
_MARKS = 8


class Strings(Sequence[str]):
    """What `pack_strings` made, read like a list."""

    def __init__(self, packed: NDArray[np.uint8]) -> None:
        self._text = packed.tobytes()
        ends = np.flatnonzero(packed == ord("\n"))
        self._starts, self._ends = _integers(np.append(0, ends + 1)[:-1]), _integers(ends)

    def __len__(self) -> int:
        return len(self._ends)

    @overload
    def __getitem__(self, place: int | np.integer) -> str: ...
    @overload
    def __getitem__(self, place: slice) -> list[str]: ...
    def __getitem__(self, place: int | np.integer | slice) -> str | list[str]:
        if isinstance(place, slice):
            return list(self)[place]
        return self._text[self._starts[place] : self._ends[place]].decode()

    def __iter__(self) -> Iterator[str]:
        return iter(unpack_strings(np.frombuffer(self._text, np.uint8)))


class StringIndex:
    """The places of each string in `texts`, as a dictionary of lists would give them."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts = texts
        hashes = np.fromiter(map(hash, texts), np.int64, len(texts)) & _HASH_BITS
        # A hash and a place share one number, which sorts faster than a stable order of hashes.
        hashes, places = np.divmod(np.sort(hashes << 32 | np.arange(len(texts))), 1 << 32)
        self._hashes, self._places = _integers(np.append(hashes, -1)), _integers(places)
        self._mask = (1 << (_MARKS * len(texts)).bit_length()) - 1 & _HASH_BITS
        marks = np.zeros(self._mask + 1, bool)
        marks[hashes & self._mask] = True
        self._marks = marks.tobytes()

    def __reduce__(self) -> tuple[type, tuple[Sequence[str]]]:
        """Another process has other hashes."""
        return StringIndex, (self.texts,)

    def places(self, text: str) -> list[int]:
        """In ascending order."""
        key, found = hash(text) & _HASH_BITS, []
        if self._marks[key & self._mask]:
            at = bisect_left(self._hashes, key, 0, len(self._places))
            while self._hashes[at] == key:
                if self.texts[self._places[at]] == text:
                    found.append(self._places[at])
                at += 1
        return found

    def among(self, texts: Iterable[str]) -> list[int]:
        """The numbers of those that occur. This is quick for many strings of which few do."""
        marks, mask = self._marks, self._mask
        return [i for i, text in enumerate(texts) if marks[hash(text) & mask] and self.places(text)]


def _integers(values: Ints) -> "array[int]":
    """One element of these is read several times faster than one of a NumPy array."""
    return array("i", values.astype(np.intc).tobytes())
