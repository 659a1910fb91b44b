"""The nearest words of each of many words, and how they are stored."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Arrays, Floats, Ints

_SIMILARITY_STEPS = 30_000
_COARSE_STEP = 0.002
# More would overflow 16 bits.
_HIGHEST_SIMILARITY = 1.09


@dataclass(frozen=True)
class Neighbours:
    """Words by ranks. Where a word has fewer neighbours, the id is MISSING and the similarity 0."""

    ids: Ints
    similarities: Floats

    @classmethod
    def empty(cls, words: int, k: int) -> "Neighbours":
        return cls(np.full((words, k), MISSING, np.int32), np.zeros((words, k), np.float32))

    def rounded(self) -> "Neighbours":
        """With similarities in coarse steps, which take less room."""
        steps = np.ceil(self.similarities / _COARSE_STEP)
        return Neighbours(self.ids, (steps * _COARSE_STEP).clip(0, _HIGHEST_SIMILARITY))

    def row(self, word: int) -> "Neighbours":
        return Neighbours(self.ids[word, None], self.similarities[word, None])

    def put(self, word: int, found: "Neighbours") -> None:
        """Fill a word's row from the one row of `found`, as far as its similarities are above 0."""
        count = int((found.similarities > 0).sum())
        self.ids[word], self.similarities[word] = MISSING, 0
        self.ids[word, :count] = found.ids[0, :count]
        self.similarities[word, :count] = found.similarities[0, :count]

    def select(self, words: Ints, k: int) -> "Neighbours":
        return Neighbours(self.ids[words, :k], self.similarities[words, :k])

    def merged(self, others: "Neighbours") -> "Neighbours":
        """The best of both for each word, and as many as before."""
        ids = np.hstack([self.ids, others.ids])
        values = np.hstack([self.similarities, others.similarities])
        best = np.argsort(-values, axis=1, kind="stable")[:, : self.ids.shape[1]]
        return Neighbours(np.take_along_axis(ids, best, 1), np.take_along_axis(values, best, 1))

    def to_arrays(self) -> Arrays:
        """Rank by rank, and each similarity as its drop from the last, which compresses best."""
        steps = np.rint(self.similarities.T * _SIMILARITY_STEPS).astype(np.int16)
        return {
            "neighbours": (self.ids.T + 1).astype(np.min_scalar_type(self.ids.max(initial=0) + 1)),
            "drops": np.diff(steps, axis=0, prepend=np.int16(0)),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Neighbours":
        return StoredNeighbours(arrays).select(slice(None), len(arrays["drops"]))


class StoredNeighbours:
    """What `Neighbours.to_arrays` made, in half the memory. Words are unpacked when asked for."""

    def __init__(self, arrays: Arrays) -> None:
        self._ids = arrays["neighbours"].T
        self._steps = arrays["drops"].cumsum(axis=0, dtype=np.int16).T
        self.words, self.ranks = len(self._ids), len(arrays["drops"])

    def __contains__(self, word: int) -> bool:
        """Whether the word has a neighbour."""
        return word < self.words and bool(self._ids[word, 0])

    def select(self, words: Ints | slice, k: int) -> Neighbours:
        """A word beyond the stored ones, such as one that a lexicon adds, has no neighbours."""
        if not isinstance(words, slice) and words.max(initial=0) >= self.words:
            found, beyond = self.select(words * (words < self.words), k), words >= self.words
            found.ids[beyond], found.similarities[beyond] = MISSING, 0
            return found
        similarities = self._steps[words, :k] / np.float32(_SIMILARITY_STEPS)
        return Neighbours(self._ids[words, :k].astype(np.int32) - 1, similarities)
