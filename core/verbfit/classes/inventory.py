"""The senses of one language's nouns or verbs, as synsets of the English WordNet."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import MISSING, Arrays, Ints, expand_ranges
from verbfit.storage.encoding import unpack_strings


def lookup_form(word: str) -> str:
    """WordNet ignores case, and writes spaces as underscores."""
    return " ".join(unicodedata.normalize("NFC", word).lower().replace("_", " ").split())


@dataclass(frozen=True, eq=False)
class SenseInventory:
    """Lemma i has the senses `synsets[bounds[i]:bounds[i + 1]]`, sense 1 first."""

    lemmas: list[str]
    bounds: Ints
    synsets: Ints

    def senses(self, word: str) -> list[int]:
        return list(self.all_senses([word])[0].tolist())

    def all_senses(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """Every sense of the words, and for each the index of its word."""
        get = self._rows.get
        rows = np.array([get(word) or get(lookup_form(word), MISSING) for word in words], np.int32)
        known = np.flatnonzero(rows != MISSING)
        cells, owners = expand_ranges(self.bounds[rows[known]], self.bounds[rows[known] + 1])
        return self.synsets[cells], known[owners]

    def words(self, synset: int) -> list[str]:
        rows = self.bounds.searchsorted(np.flatnonzero(self.synsets == synset), "right") - 1
        return [self.lemmas[row] for row in rows]

    @cached_property
    def _rows(self) -> dict[str, int]:
        return dict(zip(self.lemmas, range(len(self.lemmas)), strict=True))

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "SenseInventory":
        bounds = np.append(0, arrays["lengths"].cumsum(dtype=np.int64))
        return cls(unpack_strings(arrays["lemmas"]), bounds, arrays["synsets"])
