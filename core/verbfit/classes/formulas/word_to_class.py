"""The probability of a class in a slot, which w2c, c2c and s2c estimate from different tokens."""

from functools import cached_property

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, row_ids, with_values
from verbfit.classes.counts.sample import shares
from verbfit.classes.formulas.base import MAX_CLASSES, ClassModel, ClassRanking, dense_columns

_GIVE_WAY = 0.5


class WordToClass(ClassModel):
    """P(c | slot) = the sum, over the ancestors a of c, of P(c | a) P(a | slot).

    A noun's probability is the same sum over the ancestors of its senses.
    """

    def probabilities(self, counts: Sparse, classes: Ints) -> Floats:
        """P(class | slot) for each of these classes, in a single slot."""
        density = self._density(counts).toarray()[0]
        return np.asarray(self._frequencies[classes] * (self.taxonomy.ancestors[classes] @ density))

    def rank(self, counts: Sparse, position: str) -> ClassRanking:
        """Classes that do not contain one another, or the top of the hierarchy would fill every
        list. A class gives way to one below it that has more than half its probability.
        """
        classes = self._classes_above(counts.indices)
        weights = self.probabilities(counts, classes)
        links = self.taxonomy.ancestors[classes]
        lower, upper = row_ids(links), classes.searchsorted(links.indices)
        lower, upper = lower[lower != upper], upper[lower != upper]
        free = np.ones(len(classes), bool)
        free[upper[weights[lower] > weights[upper] * _GIVE_WAY]] = False
        listed: list[int] = []
        while len(listed) < MAX_CLASSES and free.any():
            best = int(np.where(free, weights, -1).argmax())
            listed.append(best)
            free[np.concatenate([[best], upper[lower == best], lower[upper == best]])] = False
        return ClassRanking.of(classes[listed], weights[listed])

    def _scores(self, counts: Sparse, position: str, nouns: Ints) -> Floats:
        inside = self.taxonomy.propagate(self.sample.noun_senses[nouns])
        classes = np.flatnonzero(np.bincount(inside.indices))
        sums = inside[:, classes].astype(np.float32) @ dense_columns(self._density(counts), classes)
        return np.asarray(sums * self.sample.vocabulary.frequencies[nouns, None].astype(np.float32))

    def _relevance(self, counts: Sparse, position: str, noun: int, heads: Ints) -> Floats:
        inside = self.taxonomy.propagate(self.sample.noun_senses[[noun]]).toarray()[0]
        alone = self._density(self.sample.noun_senses[heads]) @ inside
        return np.asarray(alone / alone.max())

    def _density(self, counts: Sparse) -> Sparse:
        """P(a | slot) over the frequency of a."""
        given_slot = self.taxonomy.propagate(shares(counts), shared=True)
        return with_values(given_slot, given_slot.data / self._frequencies[given_slot.indices])

    @cached_property
    def _frequencies(self) -> Floats:
        return self.taxonomy.totals(self.sample.vocabulary.frequencies @ self.sample.noun_senses)
