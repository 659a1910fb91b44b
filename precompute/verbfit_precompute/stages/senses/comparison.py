"""Comparing source words with English words by their vectors and by their translated contexts."""

from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import (
    Floats,
    Ints,
    Sparse,
    row_dots,
    sparse_products,
    top_columns,
    unit_rows,
    unit_vectors,
)
from verbfit.spaces.base import STORED_NEIGHBOURS
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.dense import DenseSpace, partial_cosines
from verbfit_precompute.stages.tuned.views import principal_axes

# English words with a cosine above this are taken to translate one sense.
SAME_SENSE = 0.5
# A translation's weight falls by a factor of e with this much less similarity.
_SCALE = 0.1
_CONTEXT_TRANSLATIONS = 3
_MAIN_TRANSLATIONS = 10
_WHITENING, _RIDGE = 0.3, 0.05


class Comparison:
    """All source nouns beside all English nouns, or all verbs beside all verbs.

    `words` are the source ids and `candidates` the English ids. Methods return tables with a column
    for each candidate.
    """

    def __init__(self, space: DenseSpace, english: ContextTable, category: int) -> None:
        self.space = space
        self.words = np.flatnonzero(space.source.categories[: space.comparable()] == category)
        self.candidates = space.candidates_of(category)
        self.possible = min(len(self.words), len(self.candidates)) >= STORED_NEIGHBOURS
        self.vectors = space.vectors(self.candidates, reverse=True)
        self._english = english

    @cached_property
    def whitened(self) -> tuple[Floats, Floats]:
        """The vectors of `words` and `candidates`, stretched along the directions in which words
        differ least. A rare sense shows mostly there.
        """
        own = self.space.vectors(self.words, reverse=False)
        own, english = (vectors - vectors.mean(axis=0) for vectors in (own, self.vectors))
        variances, directions = principal_axes(np.vstack([own, english]), own.shape[1])
        whitening = directions / (variances + _RIDGE * variances.mean()) ** _WHITENING
        return unit_vectors(own @ whitening), unit_vectors(english @ whitening)

    @cached_property
    def translations(self) -> Sparse:
        """Source words by English words: 1 for the first translation, and less for the next.

        A word that is too rare to be translated has an empty row.
        """
        found = self.space.neighbours(np.arange(self.space.size()), _CONTEXT_TRANSLATIONS)
        shape = len(self.space.source), len(self.space.target)
        return _weighted_rows(found.ids, found.similarities, found.ids >= 0, shape)

    @cached_property
    def context_translations(self) -> Sparse:
        return self.translations[:, : self._english.contexts]

    @cached_property
    def contexts(self) -> Sparse:
        """A unit row for each candidate: its positive PMI with each English context word."""
        listed = self.candidates < self._english.words
        weights = self._english.weights(self.candidates * listed)
        return unit_rows(sparse.csr_array(weights * listed[:, None]))

    def main_sense(self, similarities: Floats) -> Sparse:
        """Weights for the first translation and its near-synonyms: bank and lender, not bench."""
        best, values = top_columns(similarities, _MAIN_TRANSLATIONS)
        firsts = best[:, 0].repeat(best.shape[1])
        alike = row_dots(self.vectors, firsts, self.vectors, best.ravel()) > SAME_SENSE
        return _weighted_rows(best, values, alike.reshape(best.shape), similarities.shape)

    def partial_cosines(self, words: Ints, main: Sparse) -> Floats:
        """How far each word points to a candidate once its `main` sense is taken out of its vector:
        Bank without bank points to bench.
        """
        own, english = self.whitened
        return partial_cosines(
            own[self.words.searchsorted(words)], unit_vectors(main @ english), english
        )

    def translated(self, weights: Sparse) -> Sparse:
        """Weights of source context words, moved to their translations: from sitzen to sit."""
        return weights @ self.context_translations[: weights.shape[1]]


def shared(rows: Sparse, english: Sparse, explained: "Sparse | None" = None) -> Floats:
    """How far each row of translated contexts overlaps with those of each English word, as a
    cosine.

    `explained` marks English words for each row, whose contexts are left out first. Without money
    and loan, which bank explains, the contexts of Bank are those of bench.
    """
    if explained is not None:
        rows = rows - rows * ((explained @ english) > 0)
    return sparse_products(unit_rows(rows), english)


def _weighted_rows(
    columns: Ints, similarities: Floats, kept: np.ndarray, shape: tuple[int, ...]
) -> Sparse:
    weights = np.exp((similarities - similarities[:, :1]) / _SCALE)
    cells = np.nonzero(kept)[0].astype(np.int32), columns[kept].astype(np.int32)
    return sparse.csr_array((weights[kept], cells), shape=(shape[0], shape[1]))
