"""The tuned model of a slot: a weighted sum of head-word vectors, and a bonus for having seen."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from verbfit.arrays import (
    Arrays,
    Bools,
    Floats,
    Ints,
    Sparse,
    group_sums,
    nonzero_rows,
    row_ids,
    unit_vectors,
)
from verbfit.preferences.base import Preferences, Support
from verbfit.slots import Slots
from verbfit.storage.encoding import pack_counts, pack_vectors, unpack_counts

SEEN_BONUS = 1.0
_WEIGHT_STEPS = 60


class PrototypePreferences(Preferences):
    """The score of noun n is the sum over head words h of weight(slot, h) cos(h, n), plus
    `seen_bonus` times log(1 + count(slot, n)). That count is less `confusion` times the noun's
    count in the opposite slot.

    Word `w` has the vector `packed[rows[w]]`; row 0 is empty. A head word's weight is its number
    of `steps` times its slot's `scale`.
    """

    def __init__(
        self,
        slots: Slots,
        rows: Ints,
        packed: NDArray[np.int8],
        steps: Sparse,
        scales: Floats,
        confusion: float,
    ) -> None:
        self.slots = slots
        self.words = len(rows)
        self.seen_bonus = SEEN_BONUS
        self.confusion = confusion
        self._rows = rows
        self._packed = packed
        self._steps = steps
        self._scales = scales

    @classmethod
    def from_arrays(cls, slots: Slots, arrays: Arrays) -> "PrototypePreferences":
        rows = arrays["known"].cumsum(dtype=np.int32) * arrays["known"]
        steps, scales = unpack_counts("steps", arrays), arrays["scales"].astype(np.float32)
        return cls(slots, rows, arrays["vectors"], steps, scales, float(arrays["confusion"]))

    @staticmethod
    def pack(vectors: Floats, weights: Sparse, confusion: float) -> Arrays:
        """`vectors` has a row for each word id, and `weights` one for each slot."""
        known = nonzero_rows(vectors)
        scales = (weights.max(axis=1).toarray().ravel() / _WEIGHT_STEPS).astype(np.float16)
        steps = weights.copy()
        steps.data = np.rint(steps.data / np.maximum(scales, 1e-7)[row_ids(steps)])
        return {
            "known": known,
            "vectors": pack_vectors(np.vstack([0 * vectors[:1], vectors[known]])),
            "scales": scales,
            "confusion": np.array(confusion),
            **pack_counts("steps", steps.astype(np.int32)),
        }

    def knows(self, words: Ints) -> Bools:
        return (words >= 0) & (self._rows[words] > 0)

    def informed(self, slots: Ints) -> Bools:
        return self._steps.indptr[slots + 1] > self._steps.indptr[slots]

    def vectors(self, words: Ints) -> Floats:
        """Unit vectors; zero for a word without one."""
        rows = self._rows[words]
        vectors = self._packed.take(rows, axis=0).astype(np.float32)
        vectors *= self._inverse_lengths[rows, None]
        return vectors

    def combine(self, weights: Sparse) -> Floats:
        """Each row's weighted sum of word vectors."""
        words, columns = np.unique(weights.indices, return_inverse=True)
        shape = weights.shape[0], len(words)
        compact = sparse.csr_array((weights.data, columns, weights.indptr), shape, np.float32)
        return np.asarray(compact @ self.vectors(words))

    def prototypes(self, slots: Ints) -> Floats:
        return self.combine(self._steps[slots]) * self._scales[slots, None]

    def noun_centres(self, slots: Ints) -> Floats:
        """The direction of each slot's head nouns, without the verb that an adjunct leans on."""
        steps = self._steps[slots]
        steps.data *= steps.indices != self.slots.verbs[slots][row_ids(steps)]
        return unit_vectors(self.combine(steps))

    def bonuses(self, slots: Ints, nouns: Ints) -> Floats:
        """For `nouns[i]` in `slots[i]`."""
        slots, nouns = np.broadcast_arrays(slots, nouns)
        counts = self.counts(slots, nouns).astype(np.float32)
        seen = counts > 0
        counts[seen] -= self.confusion * self.counts(self.slots.opposites[slots[seen]], nouns[seen])
        return np.asarray(self.seen_bonus * np.log1p(counts.clip(0)))

    def counts(self, slots: Ints, nouns: Ints) -> Ints:
        keys = slots.astype(np.int64) * self.words + nouns
        places = self._seen_keys.searchsorted(keys)
        return np.where(
            self._seen_keys[places] == keys, self.slots.heads.data.take(places, mode="clip"), 0
        )

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        scores = self.prototypes(slots) @ self.vectors(nouns).T
        scores += self.bonuses(slots[:, None], nouns)
        scores[~self.informed(slots)] = np.nan
        scores[:, ~self.knows(nouns)] = np.nan
        return scores

    def support(self, slot: int, noun: int) -> Support:
        return self.pooled_support(np.array([slot]), np.array([noun]), np.ones(1))

    def pooled_support(self, slots: Ints, nouns: Ints, weights: Floats) -> Support:
        """The bonus for having seen a noun is credited to that noun as a head word."""
        steps, bonuses = self._steps[slots], weights * self.bonuses(slots, nouns)
        terms, seen = row_ids(steps), bonuses > 0
        heads, rows = np.unique(np.append(steps.indices, nouns[seen]), return_inverse=True)
        distinct, columns = np.unique(nouns, return_inverse=True)
        cosines = self.vectors(heads) @ self.vectors(distinct).T
        shares = steps.data * (weights * self._scales[slots])[terms]
        shares *= cosines[rows[: steps.nnz], columns[terms]]
        contributions = group_sums(rows, np.append(shares, bonuses[seen]), len(heads))
        counts = self.counts(np.unique(slots)[:, None], heads).sum(axis=0)
        return Support(heads, counts, cosines.max(axis=1), contributions)

    @cached_property
    def _inverse_lengths(self) -> Floats:
        squares = np.einsum("ij,ij->i", self._packed, self._packed, dtype=np.int32)
        return np.asarray(squares.clip(1) ** -0.5, np.float32)

    @cached_property
    def _seen_keys(self) -> Ints:
        """Slot and word of each seen pair as one ascending number, and a last that is no pair."""
        heads = self.slots.heads
        return np.append(row_ids(heads) * np.int64(self.words) + heads.indices, np.iinfo(int).max)
