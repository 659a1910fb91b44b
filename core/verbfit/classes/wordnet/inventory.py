"""The senses of one language's nouns or verbs, as synsets of the English WordNet."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from verbfit.arrays import MISSING, Arrays, Ints, expand_ranges
from verbfit.storage.strings import StringIndex, Strings


def lookup_form(word: str) -> str:
    """WordNet ignores case, and writes spaces as underscores."""
    return " ".join(unicodedata.normalize("NFC", word).lower().replace("_", " ").split())


@dataclass(frozen=True, eq=False)
class SenseInventory:
    """Lemma i has the senses `synsets[bounds[i]:bounds[i + 1]]`, sense 1 first."""

    lemmas: Sequence[str]
    bounds: Ints
    synsets: Ints

    def senses(self, word: str) -> list[int]:
        return list(self.all_senses([word])[0].tolist())

    def all_senses(self, words: Sequence[str]) -> tuple[Ints, Ints]:
        """Every sense of the words, and for each the index of its word."""
        places = self._index.places
        found = (places(word) or places(lookup_form(word)) or [MISSING] for word in words)
        rows = np.array([each[-1] for each in found], np.int32)
        known = np.flatnonzero(rows != MISSING)
        cells, owners = expand_ranges(self.bounds[rows[known]], self.bounds[rows[known] + 1])
        return self.synsets[cells], known[owners]

    def words(self, synset: int) -> list[str]:
        rows = self.bounds.searchsorted(np.flatnonzero(self.synsets == synset), "right") - 1
        return [self.lemmas[row] for row in rows]

    @cached_property
    def _index(self) -> StringIndex:
        return StringIndex(self.lemmas)

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "SenseInventory":
        bounds = np.append(0, arrays["lengths"].cumsum()).astype(np.int32)
        return cls(Strings(arrays["lemmas"]), bounds, arrays["synsets"])
