"""What every bilingual space offers, and Eq. 2."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Arrays, Floats, Ints, blocks, top_columns
from verbfit.vocabulary import Vocabulary

STORED_NEIGHBOURS = 10
_BLOCK = 4096
_SIMILARITY_STEPS = 30_000


@dataclass(frozen=True)
class Neighbours:
    """Words by ranks. Where a word has fewer neighbours, the id is MISSING and the similarity 0."""

    ids: Ints
    similarities: Floats

    def select(self, words: Ints, k: int) -> "Neighbours":
        return Neighbours(self.ids[words, :k], self.similarities[words, :k])

    def to_arrays(self) -> Arrays:
        """Rank by rank, and each similarity as its drop from the last, which compresses best."""
        steps = np.rint(self.similarities.T * _SIMILARITY_STEPS).astype(np.int16)
        return {
            "neighbours": (self.ids.T + 1).astype(np.min_scalar_type(self.ids.max(initial=0) + 1)),
            "drops": np.diff(steps, axis=0, prepend=np.int16(0)),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Neighbours":
        steps = arrays["drops"].cumsum(axis=0, dtype=np.int16)
        similarities = steps.T / np.float32(_SIMILARITY_STEPS)
        return cls(arrays["neighbours"].T.astype(np.int32) - 1, similarities)


class Space(ABC):
    """Words of two languages, comparable within a word class: noun, name, verb or adjective.

    `reverse=True` asks from English into the source language.
    """

    source: Vocabulary
    target: Vocabulary
    # The nearest English words of every source word, if the build stored them.
    stored: Neighbours | None = None

    @abstractmethod
    def size(self, *, reverse: bool = False) -> int:
        """How many of the most frequent words can be looked up."""

    def comparable(self, *, reverse: bool = False) -> int:
        """How many of those have a vector. The rest carry only their stored neighbours."""
        return self.size(reverse=reverse)

    @abstractmethod
    def candidate_limit(self, *, reverse: bool = False) -> int:
        """How many of the other language's most frequent words can be a neighbour."""

    @abstractmethod
    def similarities(self, words: Ints, others: Ints, *, reverse: bool = False) -> Floats:
        """Words by words of the other language."""

    def translates(self, word: int) -> bool:
        """False for a source word that the build stored no neighbour for."""
        return self.stored is None or bool(self.stored.ids[word, 0] != MISSING)

    def candidates(self, word: int, *, reverse: bool = False) -> Ints:
        """The words of the other language that compete to be this word's translation."""
        own, other = (self.target, self.source) if reverse else (self.source, self.target)
        return np.flatnonzero(
            other.categories[: self.candidate_limit(reverse=reverse)] == own.categories[word]
        )

    def neighbours(self, words: Ints, k: int, *, reverse: bool = False) -> Neighbours:
        """Eq. 2, for the k best translations of each word."""
        if self.stored is not None and not reverse and k <= self.stored.ids.shape[1]:
            return self.stored.select(words, k)
        ids = np.full((len(words), k), MISSING, np.int32)
        similarities = np.zeros((len(words), k), np.float32)
        categories = (self.target if reverse else self.source).categories[words]
        for category in np.unique(categories):
            rows = np.flatnonzero(categories == category)
            others = self.candidates(words[rows[0]], reverse=reverse)
            for block in blocks(len(rows) if len(others) else 0, _BLOCK):
                best, values = top_columns(
                    self.similarities(words[rows[block]], others, reverse=reverse), k
                )
                ids[rows[block], : best.shape[1]] = np.where(values > 0, others[best], MISSING)
                similarities[rows[block], : best.shape[1]] = np.maximum(values, 0)
        return Neighbours(ids, similarities)


class IdentitySpace(Space):
    """Every word is its own translation, which turns a transfer into a monolingual model."""

    def __init__(self, vocabulary: Vocabulary, words: int) -> None:
        self.source = self.target = vocabulary
        self._words = words

    def size(self, *, reverse: bool = False) -> int:
        return self._words

    def candidate_limit(self, *, reverse: bool = False) -> int:
        return self._words

    def similarities(self, words: Ints, others: Ints, *, reverse: bool = False) -> Floats:
        return np.equal.outer(words, others).astype(np.float32)

    def neighbours(self, words: Ints, k: int, *, reverse: bool = False) -> Neighbours:
        return Neighbours(words[:, None], np.ones((len(words), 1), np.float32))
