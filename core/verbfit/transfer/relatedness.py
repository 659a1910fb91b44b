"""How much two nouns have to do with each other, by their English translations."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Floats, Ints, Sparse, blocks, row_entries, unit_vectors
from verbfit.preferences.prototype import REFERENCE_NOUNS
from verbfit.storage.packed import PackedVectors, weighted_sums
from verbfit.vocabulary import Vocabulary

_BLOCK = 8_192
_LINK_WORDS = 10_000
# For each pair of argument indexes, the English words that are near to both nouns.
Links: TypeAlias = dict[tuple[int, int], tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class Relatedness:
    """A noun is given as a row of weights by English word id. `load_vectors` gives the vectors."""

    english: Vocabulary
    load_vectors: Callable[[], NDArray[np.int8] | Floats]

    def links(self, translations: Sparse, count: int) -> Links:
        """For each two rows of translations, the common English words that lie nearest to both."""
        common = np.arange(min(_LINK_WORDS, len(self._vectors)))
        nearness = self._vectors.products(self.centres(translations), common)
        nearness[:, self.english.is_name[common]] = -1
        links = {}
        for first, second in combinations(range(len(nearness)), 2):
            own = (row_entries(translations, row)[0] for row in (first, second))
            to_both = np.minimum(nearness[first], nearness[second])
            found = self._nearest(to_both, np.concatenate([*own]), count)
            links[first, second] = links[second, first] = found
        return links

    def _nearest(self, nearness: Floats, left_out: Ints, count: int) -> tuple[str, ...]:
        own = {self.english.lemmas[word] for word in left_out.tolist()}
        best = np.argsort(-nearness)[: 2 * (count + len(own))]
        lemmas = dict.fromkeys(self.english.lemmas[word] for word in best[nearness[best] > 0])
        return tuple(lemma for lemma in lemmas if lemma not in own)[:count]

    def cosines(self, translations: Sparse, first: Ints, second: Ints) -> Floats:
        cosines = np.zeros(len(first), np.float32)
        for block in blocks(len(first), _BLOCK):
            pair = (self.centres(translations[rows[block]]) for rows in (first, second))
            cosines[block] = np.vecdot(*pair)
        return cosines

    def centres(self, translations: Sparse) -> Floats:
        """A unit vector for each row of weights by English word id."""
        known = translations[:, : len(self._vectors)]
        cells = known.indptr, known.indices, known.data
        return unit_vectors(weighted_sums(*cells, self._vectors.__getitem__))

    @cached_property
    def _vectors(self) -> PackedVectors:
        """English vectors less the mean common noun, so unrelated nouns have a cosine near 0."""
        vectors = self.load_vectors()
        nouns = self.english.common_nouns(REFERENCE_NOUNS)
        centre = unit_vectors(vectors[nouns[nouns < len(vectors)]]).mean(axis=0)
        return PackedVectors(vectors, centre)
