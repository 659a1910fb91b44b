"""What every transfer does: choose English slots for a source slot, then combine their scores."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, Sparse
from verbfit.preferences.base import Preferences
from verbfit.spaces.base import Neighbours, Space


@dataclass(frozen=True)
class Queries:
    """Source slots, each with its English verbs and its seen head words (queries by word ids)."""

    verbs: Ints
    relations: Sequence[str]
    translations: Neighbours
    heads: Sparse
    # An English position that the user has chosen in place of the model's.
    forced: str | None = None


@dataclass(frozen=True)
class Plan:
    """The English slots considered for some queries, a row each, ordered by query and verb."""

    queries: Queries
    query: Ints
    # The rank of the slot's verb among the query's translations.
    rank: Ints
    slot: Ints
    # The mapping score, NaN without seen head words.
    fit: Floats
    # Whether mapping may choose the slot.
    eligible: Bools
    # Above 0 for the slots in use.
    weight: Floats


@dataclass(frozen=True)
class Term:
    """One addend of a plausibility: `weight` times the fit of an English noun in an English slot."""

    slot: int
    noun: int
    weight: float
    plausibility: float


class Transfer(ABC):
    def __init__(self, space: Space, preferences: Preferences) -> None:
        self.space = space
        self.preferences = preferences

    @abstractmethod
    def plan(self, queries: Queries, mapping: bool, exhaustive: bool = False) -> Plan:
        """With `exhaustive`, slots that cannot be chosen get a mapping score too, for display."""

    @abstractmethod
    def translate_nouns(self, nouns: Ints) -> tuple[Ints, Floats]:
        """Nouns by ranks: the English nouns in use and their weights."""

    @abstractmethod
    def scores(self, plan: Plan, query: Ints, english: Ints, weights: Floats) -> Floats:
        """The plausibility of item i: query `query[i]` with the translations in row i. Or NaN."""

    @abstractmethod
    def terms(self, plan: Plan, english: Ints, weights: Floats) -> list[Term]:
        """The addends of one item's score, for a plan with one query."""

    def english_slots(self, queries: Queries) -> tuple[Ints, Ints, Ints]:
        """Every slot with head words of every query's English verbs: query, rank and slot."""
        slots, cells = self.preferences.slots.of_verbs(queries.translations.ids.ravel())
        usable = self.preferences.slots.has_heads[slots]
        query, rank = np.divmod(cells[usable], queries.translations.ids.shape[1])
        return query, rank, slots[usable]


def best_in_group(groups: Ints, values: Floats, among: Bools) -> Bools:
    """Mark the highest value of each group, counting only the rows in `among`."""
    rows = np.flatnonzero(among)
    rows = rows[np.lexsort((-values[rows], groups[rows]))]
    best = np.zeros(len(groups), bool)
    best[rows[np.diff(groups[rows], prepend=-1) != 0]] = True
    return best


def any_in_group(groups: Ints, flags: Bools) -> Bools:
    """For each row, whether any row of its group is flagged."""
    return np.asarray(np.bincount(groups, flags)[groups] > 0)
