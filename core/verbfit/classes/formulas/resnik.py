"""Resnik's selectional preference strength and selectional association."""

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, row_entries, row_ids, with_values
from verbfit.classes.counts.sample import shares
from verbfit.classes.formulas.base import ClassModel, ClassRanking, best_sense, dense_columns
from verbfit.memo import once

# A slot that diverges less than this from its position prefers nothing.
_NO_STRENGTH = 1e-9


class Resnik(ClassModel):
    """A noun scores as the most strongly associated class that contains one of its senses."""

    def strength(self, counts: Sparse, position: str) -> Floats:
        """In bits, how far each slot's classes diverge from those of the position at large."""
        return np.asarray(self._divergence(counts, position).sum(axis=1))

    def association(self, counts: Sparse, position: str) -> Sparse:
        """Each class's share of the strength: food has much of it for the objects of eat."""
        terms = self._divergence(counts, position)
        strength = terms.sum(axis=1)
        strength[strength < _NO_STRENGTH] = np.inf
        return with_values(terms, terms.data / strength[row_ids(terms)])

    def rank(self, counts: Sparse, position: str) -> ClassRanking:
        return ClassRanking.of(*row_entries(self.association(counts, position), 0))

    def _scores(self, counts: Sparse, position: str, nouns: Ints) -> Floats:
        senses = self.sample.noun_senses[nouns]
        classes = self._classes_above(senses.indices)
        best = dense_columns(self.association(counts, position), classes)
        for children, parents, _ in self.taxonomy.descent(classes):
            best[children] = np.maximum(best[children], best[parents])
        return best_sense(senses, classes, best)

    def _relevance(self, counts: Sparse, position: str, noun: int, heads: Ints) -> Floats:
        classes = self._classes_above(row_entries(self.sample.noun_senses, noun)[0])
        best = dense_columns(self.association(counts, position), classes).argmax()
        return self._share_in(heads, classes[best])

    def _divergence(self, counts: Sparse, position: str) -> Sparse:
        given_verb = self.taxonomy.propagate(shares(counts), shared=True)
        ratios = given_verb.data / self._prior(position)[given_verb.indices]
        return with_values(given_verb, given_verb.data * np.log2(ratios))

    @once
    def _prior(self, position: str) -> Floats:
        counts = self.sample.position_counts(position)
        return self.taxonomy.totals(counts / counts.sum(), shared=True)
