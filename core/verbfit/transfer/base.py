"""What every transfer does: choose English slots for a source slot, then combine their scores."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, Sparse
from verbfit.memo import once
from verbfit.preferences.base import Preferences
from verbfit.slots import Slots
from verbfit.spaces.base import Neighbours, Space


@dataclass(frozen=True)
class Queries:
    """Source slots, each with its English verbs and its seen head words (queries by word ids)."""

    verbs: Ints
    relations: Sequence[str]
    translations: Neighbours
    heads: Sparse
    # All slots of the source language.
    syntax: Slots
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


class Nouns(NamedTuple):
    """Source nouns; and, by ranks, the English nouns in use for each and their weights."""

    source: Ints
    english: Ints
    weights: Floats

    def select(self, rows: Ints | slice) -> "Nouns":
        return Nouns(self.source[rows], self.english[rows], self.weights[rows])

    def followed_by(self, others: "Nouns") -> "Nouns":
        return Nouns._make(np.concatenate(pair) for pair in zip(self, others, strict=True))


@dataclass(frozen=True)
class Term:
    """One addend of a plausibility: `weight` times the fit of a noun in a slot."""

    language: str
    preferences: Preferences
    slot: int
    noun: int
    weight: float
    plausibility: float


class Remark(NamedTuple):
    """Which of some scores a note is about, and its text for score i."""

    applies: Bools
    text: Callable[[int], str]


class Transfer(ABC):
    # Whether every slot with a weight counts as chosen, or only each verb's heaviest.
    uses_all_chosen = True

    def __init__(self, space: Space, preferences: Preferences) -> None:
        self.space = space
        self.preferences = preferences

    @property
    def monolingual(self) -> bool:
        return self.space.source is self.space.target

    @abstractmethod
    def plan(self, queries: Queries, mapping: bool, exhaustive: bool = False) -> Plan:
        """With `exhaustive`, slots that cannot be chosen get a mapping score too, for display."""

    @abstractmethod
    def translate_nouns(self, nouns: Ints) -> Nouns: ...

    @abstractmethod
    def scores(self, plan: Plan, query: Ints, nouns: Nouns) -> Floats:
        """The plausibility of noun i in query `query[i]`, or NaN."""

    @abstractmethod
    def terms(self, plan: Plan, noun: Nouns) -> list[Term]:
        """The addends of one noun's score, for a plan with one query."""

    @abstractmethod
    def remarks(self, plan: Plan, query: Ints, nouns: Nouns, mapping: bool) -> Iterator[Remark]:
        """The fallbacks behind `scores(plan, query, nouns)`."""

    def slot_scores(self, plan: Plan, nouns: Nouns) -> Floats:
        """The plausibility of many nouns, for a plan with one query."""
        return self.scores(plan, np.zeros(len(nouns.source), np.intp), nouns)

    @once
    def common_nouns(self, count: int) -> Nouns:
        nouns = self.space.source.common_nouns(count)
        return self.translate_nouns(nouns[nouns < self.space.size()])

    def with_space(self, space: Space) -> Self:
        other = copy.copy(self)
        other.space = space
        vars(other).pop("_memo", None)
        return other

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
