"""Eq. 1: a noun is as plausible as it is similar, on average, to the slot's seen head words."""

import copy

import numpy as np

from verbfit.arrays import (
    Floats,
    Ints,
    Sparse,
    blocks,
    distinct_ids,
    divide_rows,
    nonzero_rows,
    row_dots,
    row_entries,
    unit_rows,
)
from verbfit.preferences.base import Preferences, Support
from verbfit.slots import Slots
from verbfit.spaces.association import ppmi

SYNTACTIC_CONTEXTS = 2_000
# The most frequent nouns hold most of the non-zero cells, and multiply faster as a dense block.
_DENSE_NOUNS = 1_200
_ROW_BLOCK = 512
_FEW_SLOTS, _KEPT_SLOTS = 32, 256


class SimilarityPreferences(Preferences):
    """The mean of cosines equals the dot product with the mean of unit vectors, the centroid.

    `syntax` counts each noun, by word id, in its lemma-relation contexts.
    """

    def __init__(self, slots: Slots, syntax: Sparse) -> None:
        self.slots = slots
        self.words = syntax.shape[0]
        weights = ppmi(syntax).copy()
        weights.eliminate_zeros()
        self._vectors = unit_rows(weights)
        sizes = np.diff(self._vectors.indptr)
        self._has_vector = sizes > 0
        self._dense_nouns = np.flatnonzero(sizes)[:_DENSE_NOUNS]
        self._dense = self._vectors[self._dense_nouns].toarray()
        self._few_slots, self._kept_slots = _FEW_SLOTS, _KEPT_SLOTS
        self._recent: dict[int, Floats] = {}
        self._dense_rows = np.full(self.words, -1)
        self._dense_rows[self._dense_nouns] = np.arange(len(self._dense_nouns))

    def keeping_centroids(self) -> "SimilarityPreferences":
        """A copy that caches every slot's centroid (8 KB each), to score the same tables again."""
        keeping = copy.copy(self)
        keeping._few_slots = keeping._kept_slots = len(self.slots)
        return keeping

    def for_rescoring(self) -> "SimilarityPreferences":
        return self if self._kept_slots == len(self.slots) else self.keeping_centroids()

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        scores: Floats
        if len(slots) > self._few_slots * len(nouns):
            # With many slots and few nouns, it is cheaper to compare each noun with every word than
            # to compute every slot's centroid.
            weights = self._head_weights(slots)
            scores = weights @ (self._vectors @ self._vectors[nouns].toarray().T)
            informed = np.asarray(weights @ self._has_vector > 0)
        else:
            centroids = self._centroids(slots)
            scores, informed = self._dot(nouns, centroids).T, nonzero_rows(centroids)
        scores[~informed] = np.nan
        scores[:, ~self._has_vector[nouns]] = np.nan
        return scores

    def pairs(self, slots: Ints, nouns: Ints) -> Floats:
        if self._kept_slots < len(self.slots) or not len(slots):
            return super().pairs(slots, nouns)
        # With every centroid kept, single products cost less than tables of slots by nouns.
        (distinct, rows), (words, columns) = distinct_ids(slots), distinct_ids(nouns)
        centroids = self._centroids(distinct)
        scores = row_dots(centroids, rows, self._vectors[words].toarray(), columns)
        return np.where(nonzero_rows(centroids)[rows] & self._has_vector[nouns], scores, np.nan)

    def totals(self, slots: Ints, nouns: Sparse, rows: Ints) -> Floats:
        nouns = nouns[:, : self.words]
        if nouns.shape[0] == 1:
            return np.asarray(self._head_weights(slots) @ (self._vectors @ self._combine(nouns)[0]))
        distinct, slot_rows = np.unique(slots, return_inverse=True)
        centroids = self._centroids(distinct)
        totals = np.empty(len(slots), np.float32)
        for block in blocks(nouns.shape[0], _ROW_BLOCK):
            members = np.flatnonzero((rows >= block.start) & (rows < block.stop))
            sums, own = self._combine(nouns[block]), rows[members] - block.start
            totals[members] = row_dots(centroids, slot_rows[members], sums, own)
        return totals

    def support(self, slot: int, noun: int) -> Support:
        heads, counts = row_entries(self.slots.heads, slot)
        known = heads < self.words
        known[known] = self._has_vector[heads[known]]
        heads, counts = heads[known], counts[known]
        similarities = self._dot(heads, self._vectors[[noun]].toarray())[:, 0]
        return Support(heads, counts, similarities, similarities * counts / counts.sum())

    def cosines(self, nouns: Ints, others: Ints) -> Floats:
        """The cosine of `nouns[i]` and `others[i]`; NaN if either has no syntactic contexts."""
        products = (self._vectors[nouns] * self._vectors[others]).sum(axis=1)
        return np.where(self._has_vector[nouns] & self._has_vector[others], products, np.nan)

    def _centroids(self, slots: Ints) -> Floats:
        """One explained score asks for the same few slots several times, so they are kept."""
        if not 0 < len(slots) <= self._few_slots:
            return self._combine(self._head_weights(slots))
        recent = self._recent
        if new := sorted(set(slots.tolist()) - recent.keys()):
            found = self._combine(self._head_weights(np.array(new)))
            has_room = len(recent) < self._kept_slots
            kept = {s: v for s, v in recent.items() if has_room or s in slots}
            # A new dictionary, since other threads may be reading the old one.
            self._recent = recent = kept | dict(zip(new, found, strict=True))
        return np.array([recent[slot] for slot in slots.tolist()])

    def _head_weights(self, slots: Ints) -> Sparse:
        """The weights of Eq. 1: each seen noun's share of its slot, among nouns with a vector."""
        heads = self.slots.heads[slots][:, : self.words]
        return divide_rows(heads, heads @ self._has_vector.astype(np.float32))

    def _combine(self, weights: Sparse) -> Floats:
        """Each row's weighted sum of noun vectors."""
        rare = weights.astype(np.float32, copy=True)
        rare.data[self._dense_rows[rare.indices] >= 0] = 0
        rare.eliminate_zeros()
        frequent = weights[:, self._dense_nouns].astype(np.float32).toarray()
        return np.asarray(frequent @ self._dense + (rare @ self._vectors).toarray())

    def _dot(self, nouns: Ints, vectors: Floats) -> Floats:
        """The dot products: a row for each noun, and a column for each of the `vectors`."""
        rows = self._dense_rows[nouns]
        dense, products = rows >= 0, np.empty((len(nouns), len(vectors)), np.float32)
        products[dense] = self._dense[rows[dense]] @ vectors.T
        products[~dense] = self._vectors[nouns[~dense]] @ vectors.T
        return products
