"""What a transfer needs from the English model. Any such model combines with any space."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, blocks, expand_ranges, group_sums
from verbfit.slots import Slots

_SLOT_BLOCK = 256


@dataclass(frozen=True)
class Support:
    """Seen head words, each with the part of a score that it accounts for."""

    heads: Ints
    counts: Ints
    similarities: Floats
    contributions: Floats


class Preferences(ABC):
    slots: Slots
    # How many of the most frequent words the model can be asked about.
    words: int

    @abstractmethod
    def table(self, slots: Ints, nouns: Ints) -> Floats:
        """Slots by nouns: the plausibility, or NaN where the model has no evidence."""

    @abstractmethod
    def support(self, slot: int, noun: int) -> Support:
        """The head words behind one score."""

    def for_rescoring(self) -> Self:
        """The same model for scoring one table many times over, if memory can speed that up."""
        return self

    def pooled_support(self, slots: Ints, nouns: Ints, weights: Floats) -> Support:
        """The head words behind a weighted sum of scores. A word's similarity is its highest."""
        supports = [self.support(int(s), int(n)) for s, n in zip(slots, nouns, strict=True)]
        heads, rows = np.unique(np.concatenate([s.heads for s in supports]), return_inverse=True)
        sizes = [len(support.heads) for support in supports]
        first_use = np.isin(np.arange(len(slots)), np.unique(slots, return_index=True)[1])
        counts = np.concatenate([s.counts for s in supports]) * np.repeat(first_use, sizes)
        shares = np.concatenate([s.contributions for s in supports]) * np.repeat(weights, sizes)
        similarities = np.full(len(heads), -np.inf)
        np.maximum.at(similarities, rows, np.concatenate([s.similarities for s in supports]))
        pooled_counts = np.bincount(rows, counts, len(heads)).astype(np.int64)
        return Support(heads, pooled_counts, similarities, group_sums(rows, shares, len(heads)))

    def pairs(self, slots: Ints, nouns: Ints) -> Floats:
        """The plausibility of `nouns[i]` in `slots[i]`."""
        scores = np.empty(len(slots), np.float32)
        distinct, rows = np.unique(slots, return_inverse=True)
        order = np.argsort(rows, kind="stable")
        for block in blocks(len(distinct), _SLOT_BLOCK):
            start, stop = np.searchsorted(rows, [block.start, block.stop], sorter=order)
            members = order[start:stop]
            block_nouns, columns = np.unique(nouns[members], return_inverse=True)
            table = self.table(distinct[block], block_nouns)
            scores[members] = table[rows[members] - block.start, columns]
        return scores

    def totals(self, slots: Ints, nouns: Sparse, rows: Ints) -> Floats:
        """For each slot, the sum of the plausibilities of the nouns in row `rows[i]`, weighted by
        that row's values. A noun without a score adds nothing.
        """
        cells, owners = expand_ranges(nouns.indptr[rows], nouns.indptr[rows + 1])
        scores = np.nan_to_num(self.pairs(slots[owners], nouns.indices[cells]))
        return np.bincount(owners, scores * nouns.data[cells], len(slots)).astype(np.float32)
