"""The vectors by which the tuned preset compares the nouns of one language."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Arrays, Bools, Floats, Ints, Sparse, nonzero_rows
from verbfit.storage.encoding import pack_vectors
from verbfit.storage.packed import weighted_sums


class WordVectors:
    """Unit vectors by word id, kept as the small integers that the model stores."""

    def __init__(self, known: Bools, packed: NDArray[np.int8]) -> None:
        """`packed` has an empty row, and then one for each known word."""
        self._rows = known.cumsum(dtype=np.int32) * known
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
        return np.asarray((words >= 0) & (self._rows[words] > 0))

    def __getitem__(self, words: Ints) -> Floats:
        """Zero for a word without a vector."""
        rows = self._rows[words]
        vectors: Floats = self._packed.take(rows, axis=0).astype(np.float32)
        vectors *= self._inverse_lengths[rows, None]
        return vectors

    def combine(self, weights: Sparse) -> Floats:
        """For each row of weights by word id, the weighted sum of the words' vectors."""
        return weighted_sums(weights, self.__getitem__)

    @cached_property
    def _inverse_lengths(self) -> Floats:
        squares = np.einsum("ij,ij->i", self._packed, self._packed, dtype=np.int32)
        return np.asarray(squares.clip(1) ** -0.5, np.float32)
