"""What an English language model expects in each slot, stored as two thin matrices."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import MISSING, Arrays, Floats, Ints, distinct_ids, row_dots, top_columns

# The factors are rounded to integers. In any one column, a step of 1 changes a fit by about this.
_STEP = 0.012


@dataclass(frozen=True, eq=False)
class Factors:
    """A row of small integers for each of some slots or nouns, whose `ids` ascend."""

    ids: Ints
    packed: NDArray[np.int8]

    def rows(self, ids: Ints) -> Ints:
        """The row of each id, or MISSING."""
        return self._rows.take(np.minimum(ids, len(self._rows) - 1))

    def renumbered(self, ids: Ints) -> "Factors":
        """A copy in which row i belongs to `ids[i]`. A row whose new id is MISSING is dropped."""
        kept, rows = np.unique(ids, return_index=True)
        return Factors(kept[kept != MISSING], self.packed[rows[kept != MISSING]])

    @cached_property
    def _rows(self) -> Ints:
        # One extra entry at the end is MISSING. The id MISSING (-1) and too high ids land on it.
        rows = np.full(self.ids.max(initial=0) + 2, MISSING, np.int32)
        rows[self.ids] = np.arange(len(self.ids))
        return rows


@dataclass(frozen=True, eq=False)
class Teacher:
    """The fit of wine as the object of drink is the sum of slot × noun × unit over the columns.

    It is the log of how many times likelier the language model finds wine after "You can drink a"
    than after other verbs.
    """

    slots: Factors
    nouns: Factors
    units: Floats

    def fits(self, slots: Ints, nouns: Ints) -> Floats:
        """The fit of `nouns[i]` in `slots[i]`; NaN if the model was not asked about either."""
        slots, nouns = self.slots.rows(slots), self.nouns.rows(nouns)
        known = (slots != MISSING) & (nouns != MISSING)
        (slots, rows), (nouns, columns) = distinct_ids(slots[known]), distinct_ids(nouns[known])
        left, right = self.slots.packed[slots] * self.units, self.nouns.packed[nouns]
        fits = np.full(len(known), np.nan, np.float32)
        fits[known] = row_dots(left, rows, right.astype(np.float32), columns)
        return fits

    def expected(self, slot: int, nouns: Ints, count: int) -> Ints:
        """The `count` of these nouns that fit the slot best, if the model was asked about it."""
        [row] = self.slots.rows(np.array([slot]))
        nouns = np.compress(self.nouns.rows(nouns) != MISSING, nouns)
        if row == MISSING or not len(nouns):
            return nouns[:0]
        vectors = self.nouns.packed.take(self.nouns.rows(nouns), axis=0).astype(np.float32)
        fits = vectors @ (self.slots.packed[row] * self.units)
        return np.asarray(nouns[top_columns(fits[None], count)[0][0]])

    @classmethod
    def pack(cls, slots: Ints, left: Floats, nouns: Ints, right: Floats) -> "Teacher":
        """Store the table of fits `left @ right.T` as small integers.

        `left` has a row for each of the `slots`, and `right` for each of the `nouns`. A column that
        affects the fits less is rounded more coarsely.
        """

        def rounded(own: Floats, other: Floats) -> tuple[NDArray[np.int8], Floats]:
            steps = np.maximum(_STEP / np.sqrt((other**2).mean(axis=0)), abs(own).max(axis=0) / 127)
            return np.rint(own / steps).astype(np.int8), steps

        (by_slot, slot_steps), (by_noun, noun_steps) = rounded(left, right), rounded(right, left)
        units = (slot_steps * noun_steps).astype(np.float32)
        every = np.arange(len(slots)), np.arange(len(nouns))
        factors = Factors(every[0], by_slot).renumbered(slots)
        return cls(factors, Factors(every[1], by_noun).renumbered(nouns), units)

    def to_arrays(self) -> Arrays:
        arrays: Arrays = {"units": self.units}
        for name, factors in (("slots", self.slots), ("nouns", self.nouns)):
            arrays[f"{name}.gaps"] = np.diff(factors.ids, prepend=0).astype(np.int32)
            # Column by column, like values stand together and compress better.
            arrays[f"{name}.columns"] = factors.packed.T.copy()
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Teacher":
        slots, nouns = (
            Factors(arrays[f"{name}.gaps"].cumsum(), arrays[f"{name}.columns"].T.copy())
            for name in ("slots", "nouns")
        )
        return cls(slots, nouns, arrays["units"])
