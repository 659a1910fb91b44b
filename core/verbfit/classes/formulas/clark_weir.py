"""Clark and Weir: generalise a sense upwards until a chi-square test objects."""

from dataclasses import dataclass

import numpy as np
from scipy.special import chdtri

from verbfit.arrays import Floats, Ints, Sparse, blocks, group_sums, row_entries, with_values
from verbfit.classes.counts.sample import by_position
from verbfit.classes.formulas.base import ClassModel, ClassRanking, best_sense, dense_columns
from verbfit.memo import once

SIGNIFICANCE = 0.05
_SLOTS_AT_ONCE = 64


@dataclass(frozen=True)
class _Position:
    """Counts for each class in one position of all verbs."""

    direct: Floats
    total: Floats
    in_children: Floats
    # The chi-square value above which the children differ; infinite with fewer than two seen.
    critical: Floats


class ClarkWeir(ClassModel):
    """P(sense | verb) = P(verb | top) P(sense) / P(verb), where top is the sense's generalisation.

    The tops of a slot overlap, so these terms need not sum to one, and are divided by their sum
    over all senses. A noun scores as its most probable sense.
    """

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        return np.asarray(super().table(slots, nouns) / self._sums(slots)[:, None])

    def chi_square(self, counts: Sparse, position: str) -> Sparse:
        """Slots by classes: Pearson's statistic for the table of a class's children against
        "this verb" and "other verbs".
        """
        background = self._position(position)
        seen = self.taxonomy.propagate(counts)
        squares = with_values(seen, seen.data**2 / background.total[seen.indices])
        observed, squares = seen @ self.taxonomy.parents, squares @ self.taxonomy.parents
        rate = observed.data / background.in_children[observed.indices]
        variance = rate * (1 - rate)
        # Both products have the same cells in the same order, since all their terms are positive.
        spread = squares.data - observed.data * rate
        return with_values(observed, spread / np.where(variance > 1e-12, variance, np.inf))

    def generalise(self, counts: Sparse, position: str, classes: Ints) -> Ints:
        """Classes by slots: the position in `classes` of each one's top. For the objects of eat,
        bread climbs to food, and stops there because food's siblings differ. Of several parents,
        the one with the lowest statistic is tried.
        """
        statistics = dense_columns(self.chi_square(counts, position), classes)
        differ = statistics > self._position(position).critical[classes, None]
        own = np.arange(len(classes), dtype=np.int32)[:, None]
        tops = own.repeat(counts.shape[0], axis=1)
        lowest = np.empty_like(statistics)
        for children, parents, first in self.taxonomy.descent(classes):
            climbed = np.where(differ[parents], own[children], tops[parents])
            if first:
                tops[children], lowest[children] = climbed, statistics[parents]
            else:
                better = statistics[parents] < lowest[children]
                tops[children] = np.where(better, climbed, tops[children])
                lowest[children] = np.minimum(statistics[parents], lowest[children])
        return tops

    def rank(self, counts: Sparse, position: str) -> ClassRanking:
        """The tops that favour the verb, by the share of its head words that generalise to each."""
        senses, seen = row_entries(counts, 0)
        classes = self._classes_above(senses)
        tops = self.generalise(counts, position, classes)[classes.searchsorted(senses), 0]
        favoured = self._rate_ratio(counts, position, classes)[:, 0] > 1 + 1e-5
        return ClassRanking.of(
            classes, group_sums(tops, seen / seen.sum(), len(classes)) * favoured
        )

    def _scores(self, counts: Sparse, position: str, nouns: Ints) -> Floats:
        senses = self.sample.noun_senses[nouns]
        classes = self._classes_above(senses.indices)
        return best_sense(senses, classes, self._terms(counts, position, classes)[0])

    def _relevance(self, counts: Sparse, position: str, noun: int, heads: Ints) -> Floats:
        senses = row_entries(self.sample.noun_senses, noun)[0]
        classes = self._classes_above(senses)
        terms, tops = self._terms(counts, position, classes)
        rows = classes.searchsorted(senses)
        return self._share_in(heads, classes[tops[rows[terms[rows].argmax()], 0]])

    def _sums(self, slots: Ints) -> Floats:
        """Each slot's terms added up over all senses. That is costly, so it is kept."""
        sums = self._known_sums()
        new = np.unique(slots[np.isnan(sums[slots]) & (self.sample.noun_tokens[slots] > 0)])
        for position, members in by_position([self.slots.relation(slot) for slot in new]):
            classes = np.flatnonzero(self._position(position).total)
            for block in blocks(len(members), _SLOTS_AT_ONCE):
                chosen = new[members[block]]
                counts = self.slots.heads[chosen] @ self.sample.noun_senses
                terms = self._terms(counts, position, classes)[0]
                sums[chosen] = terms.sum(axis=0, dtype=np.float64)
        return sums[slots]

    @once
    def _known_sums(self) -> Floats:
        return np.full(len(self.slots), np.nan, np.float32)

    def _terms(self, counts: Sparse, position: str, classes: Ints) -> tuple[Floats, Ints]:
        tops = self.generalise(counts, position, classes)
        direct = self._position(position).direct
        prior = (direct[classes, None] / direct.sum()).astype(np.float32)
        return np.take_along_axis(
            self._rate_ratio(counts, position, classes), tops, 0
        ) * prior, tops

    def _rate_ratio(self, counts: Sparse, position: str, classes: Ints) -> Floats:
        """Classes by slots: P(verb | class) / P(verb), well over 1 for food and eat."""
        background = self._position(position)
        seen = self.taxonomy.propagate(counts)
        rates = dense_columns(
            with_values(seen, seen.data / background.total[seen.indices]), classes
        )
        return np.asarray(rates * (background.direct.sum() / counts.sum(axis=1)).astype(np.float32))

    @once
    def _position(self, position: str) -> _Position:
        direct = self.sample.position_counts(position)
        total = self.taxonomy.totals(direct)
        children = ((total > 0) @ self.taxonomy.parents).astype(np.int32)
        critical = chdtri(np.arange(1, children.max()), SIGNIFICANCE)
        by_children = np.append([np.inf, np.inf], critical).astype(np.float32)
        return _Position(direct, total, total @ self.taxonomy.parents, by_children[children])
