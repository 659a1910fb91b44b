"""One language's word-by-context table, from which any language pair's space is cut."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Arrays, Ints, Sparse, unit_rows, with_values
from verbfit.spaces.association import ppmi
from verbfit.storage.encoding import pack_counts
from verbfit.storage.packed import PackedCounts

WINDOW = 3
CONTEXT_SMOOTHING = 0.75
CELLS_PER_WORD = 250


@dataclass(frozen=True, eq=False)
class ContextTable:
    """Distance-weighted window counts. Rows and columns are word ids; the columns are the most
    frequent words. The totals are those of the full table, before weak cells were dropped.
    """

    counts: "Sparse | PackedCounts"
    word_totals: Ints
    context_totals: Ints

    @property
    def words(self) -> int:
        return self.counts.shape[0]

    @property
    def contexts(self) -> int:
        return self.counts.shape[1]

    def weigh(self, counts: Sparse, word_totals: Ints) -> Sparse:
        """Positive PMI for any rows of counts over this table's contexts."""
        return ppmi(counts, CONTEXT_SMOOTHING, word_totals, self.context_totals)

    def strengths(self, counts: Sparse, word_totals: Ints) -> Sparse:
        """How sure each association is: PMI alone would favour contexts seen once."""
        strengths = self.weigh(counts, word_totals)
        strengths.data *= np.sqrt(counts.data, dtype=np.float32)
        return strengths

    def strongest(self, counts: Sparse, word_totals: Ints, cells: int = CELLS_PER_WORD) -> Sparse:
        """The counts of each row's surest associations, without the rest."""
        strength = self.strengths(counts, word_totals).data
        kept = strength > 0
        bounds = counts.indptr.tolist()
        for row in np.flatnonzero(np.diff(bounds) > cells).tolist():
            span = slice(bounds[row], bounds[row + 1])
            weakest = np.partition(strength[span], -cells)[-cells]
            stronger = strength[span] > weakest
            # Of equally strong contexts, the more frequent ones stay.
            stronger[np.flatnonzero(strength[span] == weakest)[: cells - stronger.sum()]] = True
            kept[span] &= stronger
        pruned = with_values(counts, counts.data * kept).copy()
        pruned.eliminate_zeros()
        return pruned

    def weights(self, words: Ints | slice) -> Sparse:
        return self.weigh(self.counts[words], self.word_totals[words])

    def vectors(self, words: Ints | slice, dimensions: Ints) -> Sparse:
        """Unit vectors over the given context words."""
        return unit_rows(self.weights(words)[:, dimensions])

    def to_arrays(self) -> Arrays:
        return {
            **pack_counts("counts", self.counts[:]),
            "word_totals": self.word_totals.astype(np.int64),
            "context_totals": self.context_totals.astype(np.int64),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "ContextTable":
        return cls(PackedCounts("counts", arrays), arrays["word_totals"], arrays["context_totals"])
