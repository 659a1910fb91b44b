"""What the models over the noun hierarchy share: they rank classes, and they score nouns."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, row_entries
from verbfit.classes.counts.sample import Sample, by_position, pooled
from verbfit.preferences.base import Preferences, Support

# The longest list of classes that can be asked for.
MAX_CLASSES = 50


@dataclass(frozen=True)
class ClassRanking:
    """Classes and their weights, best first."""

    classes: Ints
    weights: Floats

    @classmethod
    def of(cls, classes: Ints, weights: Floats) -> "ClassRanking":
        # Rounding keeps the order of ties free of floating-point noise.
        order = np.lexsort((classes, -weights.round(12)))
        order = order[weights[order] > 0]
        return cls(classes[order], weights[order])


class ClassModel(Preferences):
    """A method that ranks a slot's classes and scores nouns by the classes that they are in.

    In the methods below, `counts` has a row for each slot and a column for each noun synset.
    """

    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        self.taxonomy = sample.wordnet.nouns
        self.slots = sample.slots
        self.words = len(sample.vocabulary)

    @abstractmethod
    def rank(self, counts: Sparse, position: str) -> ClassRanking:
        """The classes that a single slot prefers."""

    @abstractmethod
    def _scores(self, counts: Sparse, position: str, nouns: Ints) -> Floats:
        """Nouns by slots. The caller passes only nouns in WordNet, and slots with counts."""

    @abstractmethod
    def _relevance(self, counts: Sparse, position: str, noun: int, heads: Ints) -> Floats:
        """How much one token of each head word bears on the noun's score in a single slot."""

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        scores = np.full((len(slots), len(nouns)), np.nan, np.float32)
        counts = self.slots.heads[slots] @ self.sample.noun_senses
        seen = np.flatnonzero(np.diff(counts.indptr))
        known = np.flatnonzero(self.sample.in_wordnet[nouns])
        if len(known):
            for position, members in by_position([self.slots.relation(s) for s in slots[seen]]):
                rows = seen[members]
                scores[np.ix_(rows, known)] = self._scores(counts[rows], position, nouns[known]).T
        return scores

    def support(self, slot: int, noun: int) -> Support:
        heads, seen = row_entries(self.slots.heads, slot)
        known = self.sample.in_wordnet[heads] & self.sample.in_wordnet[noun]
        heads, seen = heads[known], seen[known]
        if not len(heads):
            return Support(heads, seen, np.empty(0), np.empty(0))
        counts = self.slots.heads[[slot]] @ self.sample.noun_senses
        position = pooled(self.slots.relation(slot))
        relevance = self._relevance(counts, position, noun, heads)
        score = self.table(np.array([slot]), np.array([noun]))[0, 0]
        total = relevance @ seen
        return Support(heads, seen, relevance, relevance * seen * (score / total if total else 0))

    def _classes_above(self, synsets: Ints) -> Ints:
        return np.flatnonzero(np.bincount(self.taxonomy.ancestors[synsets].indices))

    def _share_in(self, heads: Ints, synset: int) -> Floats:
        """The share of each word's senses that lie in a class."""
        inside = self.taxonomy.propagate(self.sample.noun_senses[heads])
        return inside[:, [synset]].toarray()[:, 0]


def best_sense(senses: Sparse, classes: Ints, scores: Floats) -> Floats:
    """Each noun's highest score in any of its senses: chicken as food, for the object of eat.

    `senses` is nouns by synsets, and `scores` has a row for each of the sorted `classes`.
    """
    rows, starts, lengths = (
        classes.searchsorted(senses.indices),
        senses.indptr,
        np.diff(senses.indptr),
    )
    best = scores[rows[starts[:-1]]]
    for rank in range(1, lengths.max()):
        longer = np.flatnonzero(lengths > rank)
        best[longer] = np.maximum(best[longer], scores[rows[starts[longer] + rank]])
    return best


def dense_columns(matrix: Sparse, columns: Ints) -> Floats:
    """The chosen columns as rows, so that a step down the hierarchy reads contiguous memory."""
    return np.asarray(matrix[:, columns].T.astype(np.float32).toarray(order="C"))
