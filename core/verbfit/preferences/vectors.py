"""The vectors by which the tuned preset compares the nouns of one language."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Arrays, Bools, Floats, Ints, Sparse, blocks, nonzero_rows
from verbfit.storage.encoding import pack_vectors
from verbfit.storage.packed import CACHED_VECTORS, weighted_sums


class WordVectors:
    """Unit vectors by word id, kept as the small integers that the model stores."""

    def __init__(self, known: Bools, packed: NDArray[np.int8]) -> None:
        """`packed` has an empty row, and then one for each known word."""
        self._rows = known.cumsum(dtype=np.int32) * known
        # The id MISSING (-1) and too high ids land on the extra entry at the end.
        self._known = np.append(known, False)
        self._packed = packed
        self.words, self.dimensions = len(known), packed.shape[1]

    @staticmethod
    def pack(vectors: Floats) -> Arrays:
        known = nonzero_rows(vectors)
        return {
            "known": known,
            "vectors": pack_vectors(np.vstack([0 * vectors[:1], vectors[known]])),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "WordVectors":
        return cls(arrays["known"], arrays["vectors"])

    def knows(self, words: Ints) -> Bools:
        return self._known[np.minimum(words, self.words)]

    def __getitem__(self, words: Ints) -> Floats:
        """Zero for a word without a vector."""
        rows = self._rows[words]
        vectors = self._unscaled(rows)
        vectors *= self._inverse_lengths[rows, None]
        return vectors

    def combine(self, weights: Sparse) -> Floats:
        """For each row of weights by word id, the weighted sum of the words' vectors."""
        return self.sums(weights.indptr, weights.indices, weights.data)

    def sums(self, bounds: Ints, words: Ints, weights: Floats) -> Floats:
        """For each span between two `bounds`, the weighted sum of its words' vectors."""
        rows = self._rows[words]
        return weighted_sums(bounds, rows, weights * self._inverse_lengths[rows], self._unscaled)

    def products(self, words: Ints, others: Floats) -> Floats:
        """`others @ self[words].T`, without holding thousands of vectors at once."""
        rows, products = self._rows[words], np.empty((len(words), len(others)), np.float32)
        for block in blocks(len(rows), CACHED_VECTORS):
            np.matmul(self._unscaled(rows[block]), others.T, out=products[block])
        return np.asarray(np.multiply(products.T, self._inverse_lengths[rows], order="C"))

    def _unscaled(self, rows: Ints) -> Floats:
        return self._packed.take(rows, axis=0).astype(np.float32)

    @cached_property
    def _inverse_lengths(self) -> Floats:
        squares = np.einsum("ij,ij->i", self._packed, self._packed, dtype=np.int32)
        return np.asarray(squares.clip(1) ** -0.5, np.float32)
