"""The paper's space: each dimension is a pair of context words that translate each other."""

from collections.abc import Callable

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, sparse_products
from verbfit.memo import once
from verbfit.spaces.base import Space
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.neighbours import StoredNeighbours
from verbfit.vocabulary import Vocabulary

# Rarer words have vectors too noisy to be offered as translations.
CANDIDATES = 20_000
# For this many words it pays to keep the vectors of all candidates.
_MANY = 200


class CountSpace(Space):
    """`dimensions` has a row for each dimension: the source and the English context word."""

    def __init__(
        self,
        source: Vocabulary,
        target: Vocabulary,
        load_table: Callable[[str], ContextTable],
        dimensions: Ints,
        stored: StoredNeighbours | None = None,
    ) -> None:
        self.source = source
        self.target = target
        self.dimensions = dimensions
        self.stored = stored
        self._load_table = load_table

    def with_dimensions(self, dimensions: Ints) -> "CountSpace":
        """The space of another bootstrap round."""
        return CountSpace(self.source, self.target, self._load_table, dimensions)

    def table(self, *, reverse: bool) -> ContextTable:
        return self._load_table((self.target if reverse else self.source).language)

    def vectors(self, words: Ints, *, reverse: bool) -> Sparse:
        """Unit vectors over the bilingual dimensions."""
        return self.table(reverse=reverse).vectors(words, self.dimensions[:, int(reverse)])

    def size(self, *, reverse: bool = False) -> int:
        if self.stored is not None and not reverse:
            return self.stored.words
        return self.table(reverse=reverse).words

    def candidate_limit(self, *, reverse: bool = False) -> int:
        return min(CANDIDATES, self.table(reverse=not reverse).words)

    def similarities(self, words: Ints, others: Ints, *, reverse: bool = False) -> Floats:
        queries = self.vectors(words, reverse=reverse)
        if len(others) >= _MANY:
            category = int((self.source if reverse else self.target).categories[others[0]])
            if np.array_equal(others, self.candidates_of(category, reverse=reverse)):
                return sparse_products(queries, self.candidate_vectors(category, reverse=reverse))
        return sparse_products(queries, self.vectors(others, reverse=not reverse))

    @once
    def candidate_vectors(self, category: int, *, reverse: bool) -> Sparse:
        """The unit vectors of `candidates_of` the category."""
        return self.vectors(self.candidates_of(category, reverse=reverse), reverse=not reverse)
