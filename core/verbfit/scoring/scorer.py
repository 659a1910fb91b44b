"""Scores for words that are already ids."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse
from verbfit.errors import QueryError
from verbfit.slots import Slots
from verbfit.spaces.base import STORED_NEIGHBOURS, Space
from verbfit.transfer.base import Queries, Transfer

MAX_K = STORED_NEIGHBOURS


@dataclass(frozen=True, eq=False)
class Scorer:
    transfer: Transfer
    # The source slots, whose seen head words decide the argument mapping.
    slots: Slots
    # The number of English verbs, unless the caller says otherwise.
    k: int

    @property
    def space(self) -> Space:
        return self.transfer.space

    def check_k(self, k: int | None) -> int:
        if k is None:
            return self.k
        if not isinstance(k, int | np.integer) or not 1 <= k <= MAX_K:
            raise QueryError(f"k is {k!r}. Use a whole number from 1 to {MAX_K}.")
        return int(k)

    def queries(
        self, verbs: Ints, relations: list[str], k: int, heads: "Sparse | None" = None
    ) -> Queries:
        """Source slots, such as (schießen, obj), with their k English verbs and seen head words.

        `heads` has a row of word counts for each slot, and replaces those of the corpus.
        """
        seen = self.slots.seen(verbs, relations) if heads is None else heads
        return Queries(verbs, relations, self.space.neighbours(verbs, k), seen, self.slots)

    def score_nouns(
        self, verb: int, relation: str, nouns: Ints, k: int | None = None, mapping: bool = True
    ) -> Floats:
        """The plausibility of each noun in one slot, or NaN."""
        queries = self.queries(np.array([verb]), [relation], self.check_k(k))
        plan = self.transfer.plan(queries, mapping)
        return self.transfer.slot_scores(plan, self.transfer.translate_nouns(nouns))
