"""What every transfer does: choose English slots for a source slot, then combine their scores."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol, Self

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse, group_sums
from verbfit.memo import once
from verbfit.preferences.base import Preferences
from verbfit.preferences.valency import valency_doubts
from verbfit.relations import is_prepositional, prepositional
from verbfit.slots import Slots, cell_counts
from verbfit.spaces.base import Neighbours, Space
from verbfit.spaces.senses import Use
from verbfit.transfer.events import (
    Arguments,
    EventScores,
    adjunct_leniency,
    independently,
    together,
)
from verbfit.transfer.relatedness import Relatedness

# A slot seen with this many different nouns has a `trust` of 0.5.
HALF_TRUSTED = 5
# A verb governs a preposition that has this share of its arguments.
GOVERNED = 0.2
# An English position with less than this share of its verb is neither mapped to nor shown.
RARE_POSITION = 0.002
_WITH = prepositional("with")
# A value of `Nouns.sense`: no sense is chosen yet, so the one that fits the slot will be.
OPEN = -2


@dataclass(frozen=True)
class Queries:
    """Source slots to be scored, such as (trinken, obj). Each of them is called a query.

    `translations` has each verb's English verbs. `heads` has a row for each query, which counts the
    nouns seen in that slot by word id.
    """

    verbs: Ints
    relations: Sequence[str]
    translations: Neighbours
    heads: Sparse
    # All slots of the source language.
    syntax: Slots
    # For each query the English position that the user has chosen in place of the model's, or "".
    forced: Sequence[str] = ()
    # English verbs that the user has added to the translations.
    added: tuple[int, ...] = ()
    # For each query, the row of `VerbUses` that its translations come from, or MISSING.
    uses: Ints | None = None
    # For each query, its verb's use as typed (reflexive, prepositions). A user's lexicon is matched
    # against this, and does not correct the verb or position of a query without it.
    typed: Sequence[Use | None] = ()

    def select(self, rows: Ints) -> "Queries":
        def some(values: Sequence[Any]) -> list[Any]:
            return [values[row] for row in rows.tolist()] if values else []

        return replace(
            self,
            verbs=self.verbs[rows],
            relations=some(self.relations),
            translations=self.translations.select(rows, self.translations.ids.shape[1]),
            heads=self.heads[rows],
            forced=some(self.forced),
            uses=None if self.uses is None else self.uses[rows],
            typed=some(self.typed),
        )

    @cached_property
    def is_forced(self) -> Bools:
        return np.array([*map(bool, self.forced)] or [False] * len(self.verbs), bool)

    def unless_forced(self, odds: Any, slots: Slots, query: Ints, slot: Ints) -> Any:
        """The `odds` of English slots, overridden for queries whose position the user has chosen.

        For those queries, a slot in the chosen position gets 1 and any other gets 0.
        """
        if not self.forced:
            return odds
        is_it = slots.in_position(slot, query, self.forced)
        return np.where(self.is_forced[query], is_it, odds)

    def times_seen(self, query: Ints, nouns: Ints) -> Ints:
        """How often `nouns[i]` was seen in the slot of `query[i]`."""
        self.heads.sum_duplicates()
        return cell_counts(self.heads, query, nouns)

    @once
    def matches(self, slots: Slots) -> tuple[Ints, Ints]:
        """The slots in `slots` with a query's verb and relation, and the query of each."""
        return slots.matches(self.verbs, self.relations)

    @cached_property
    def doubts(self) -> Floats:
        """For each query, how doubtful it is that the verb takes this position.

        It is 0 for the object of trinken and high for that of sterben. See `valency_doubts`.
        """
        return valency_doubts(self.syntax, self.verbs, self.relations)


@dataclass(frozen=True)
class Plan:
    """The English slots considered for some queries, a row each, ordered by query and verb."""

    queries: Queries
    query: Ints
    # Which of the query's English verbs the slot belongs to; 0 for the first translation.
    rank: Ints
    slot: Ints
    # The mapping score, or NaN. Under `tuned`, a verb's add up to less than 1 if the source verb's
    # other positions claim its slots.
    fit: Floats
    # Whether mapping may choose the slot.
    eligible: Bools
    # Above 0 for the slots in use.
    weight: Floats
    # Whether positions were mapped (Eq. 6) or kept (Eq. 5).
    mapping: bool = True

    def fits_for(self, queries: Queries) -> Floats:
        """This plan's mapping scores, cut down for the same `queries` with fewer English verbs."""
        return np.asarray(self.fit[self.rank < queries.translations.ids.shape[1]])

    def in_use(self) -> "Plan":
        """Without the slots that add nothing to a score, which are most of them."""
        names = "query", "rank", "slot", "fit", "eligible", "weight"
        return replace(self, **{name: getattr(self, name)[self.weight > 0] for name in names})


class Nouns(NamedTuple):
    """Source nouns, each with the nouns that are looked up in its place and their weights.

    For Saft, `english` holds juice and syrup, and `own` holds Saft itself. For one sense of Bank,
    `own` also holds German nouns like it, such as Stuhl.
    """

    source: Ints
    english: Ints
    weights: Floats
    own: Ints
    own_weights: Floats
    # The noun's sense, as a row of `NounSenses`. OPEN lets the slot choose one, and MISSING scores
    # the noun as a whole word.
    sense: Ints
    # Whether the user has chosen the translation.
    given: Bools

    @classmethod
    def of(cls, source: Ints, english: Ints, weights: Floats) -> "Nouns":
        """Nouns with these English translations, no sense chosen, and only themselves as `own`."""
        ones, sense = np.ones((len(source), 1), np.float32), np.full(len(source), OPEN)
        return cls(
            source, english, weights, source[:, None], ones, sense, np.zeros(len(source), bool)
        )

    def select(self, rows: Ints | slice) -> "Nouns":
        return Nouns._make(column[rows] for column in self)

    def followed_by(self, others: "Nouns") -> "Nouns":
        pairs = zip(self, others, strict=True)
        return Nouns._make(np.concatenate([_widened(a, b), _widened(b, a)]) for a, b in pairs)

    def replaced(self, rows: Ints, others: "Nouns") -> "Nouns":
        order = np.arange(len(self.source))
        order[rows] = len(order) + np.arange(len(rows))
        return self.followed_by(others).select(order)


@dataclass(frozen=True)
class ScoreTerms:
    """The triples that some scores consulted in one language, ordered by item.

    Row j is `noun[j]` in `slot[j]`, and adds `weight[j]` times `value[j]` to the score of
    `item[j]`. An item's weights add up to 1 over both languages.
    """

    language: str
    preferences: Preferences
    item: Ints
    slot: Ints
    noun: Ints
    weight: Floats
    value: Floats
    # How much the score rises if this triple's fit by `preferences` rises by 1.
    corpus_weight: Floats

    def translations(self, items: int, words: int) -> Sparse:
        """A table with a row for each item and a column for each word id: the nouns' weights."""
        return sparse.csr_array((self.weight, (self.item, self.noun)), (items, words))


@dataclass(frozen=True)
class Scores:
    """The scores of some items, where item i is noun i of `nouns` in the slot of `query[i]`.

    `terms` has the triples that were consulted: the English ones, then any of the source language.
    """

    plan: Plan
    query: Ints
    nouns: Nouns
    terms: Sequence[ScoreTerms]
    # By name, what each witness adds to each item's plausibility.
    witnesses: Mapping[str, Floats]
    # For each noun with several senses in turn, the chance of each sense in its slot.
    sense_chances: Floats = field(default_factory=lambda: np.empty(0))
    # By item: the lines of a user's lexicon that changed its score, and those that agree with it.
    corrected: Mapping[int, Sequence[str]] = field(default_factory=dict)
    confirmed: Mapping[int, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def plausibility(self) -> Floats:
        """NaN for an item that no slot answers for."""
        total = sum(self.witnesses.values())
        return np.where(self.mean([1] * len(self.terms)) > 0, total, np.nan).astype(np.float32)

    @cached_property
    def english(self) -> tuple[Ints, Ints]:
        """The slot and the noun of each item's heaviest English term, or MISSING."""
        terms = self.terms[0]
        rows = best_in_group(terms.item, terms.weight, terms.weight > 0)
        slots, nouns = np.full((2, len(self.query)), MISSING)
        slots[terms.item[rows]], nouns[terms.item[rows]] = terms.slot[rows], terms.noun[rows]
        return slots, nouns

    @cached_property
    def trust(self) -> Floats:
        """Each item's mean `trust` in the slots that it consulted."""
        return self.mean([trust(t.preferences.slots.distinct_heads[t.slot]) for t in self.terms])

    def mean(self, values: Sequence[Floats | int]) -> Floats:
        """Each item's weighted mean of `values`, which has one array for each of the `terms`."""
        pairs = zip(self.terms, values, strict=True)
        sums = [group_sums(t.item, t.weight * value, len(self.query)) for t, value in pairs]
        return sum(sums[1:], sums[0])


class Remark(NamedTuple):
    """A note on some scores: `applies` marks them, and `text(i)` is the note for score i."""

    applies: Bools
    text: Callable[[int], str]


class Corrector(Protocol):
    """A user's lexicon; see corrections.py."""

    @property
    def name(self) -> str: ...

    def score(self, plan: Plan, query: Ints, nouns: Nouns, transfer: "Transfer") -> Scores: ...

    def translations(self, word: int, use: Use, senses: Sequence[int]) -> list[int]: ...


class Transfer(ABC):
    # Without it, the arguments of an event are scored independently.
    relatedness: Relatedness | None = None
    corrections: Corrector | None = None

    def __init__(self, space: Space, preferences: Preferences) -> None:
        self.space = space
        self.preferences = preferences

    @property
    def monolingual(self) -> bool:
        return self.space.source is self.space.target

    @abstractmethod
    def plan(
        self, queries: Queries, mapping: bool, exhaustive: bool = False, wider: Plan | None = None
    ) -> Plan:
        """Choose and weigh the English slots for each query: (drink, obj) for (trinken, obj).

        With `exhaustive`, slots that cannot be chosen get a mapping score too, for display. `wider`
        is a plan of the same queries with more English verbs, whose mapping scores are reused.
        """

    @abstractmethod
    def translate_nouns(self, nouns: Ints) -> Nouns: ...

    @abstractmethod
    def weigh(self, plan: Plan, query: Ints, nouns: Nouns) -> Scores:
        """Score noun i in the slot of `query[i]`, without choosing senses or using a lexicon."""

    @abstractmethod
    def with_preferences(self, preferences: Preferences) -> "Transfer":
        """A copy that asks another English model."""

    @abstractmethod
    def remarks(self, scores: Scores, mapping: bool) -> Iterator[Remark]:
        """The fallbacks behind the scores."""

    def shown_positions(self, plan: Plan) -> tuple[Floats, Bools]:
        """For a plan of one query: each slot's mapping score, and whether it shows as chosen."""
        return plan.fit, plan.weight > 0

    def choose_senses(self, plan: Plan, query: Ints, nouns: Nouns) -> tuple[Nouns, Floats]:
        """The nouns, each set to its likeliest sense in the slot of `query[i]`.

        Also returns the chances of all their senses. This default chooses nothing.
        """
        return nouns, np.empty(0)

    def score(self, plan: Plan, query: Ints, nouns: Nouns) -> Scores:
        if self.corrections:
            return self.corrections.score(plan, query, nouns, self._uncorrected())
        nouns, chances = self.choose_senses(plan, query, nouns)
        return replace(self.weigh(plan, query, nouns), sense_chances=chances)

    def expected_nouns(self, slot: int, count: int) -> Ints:
        """The nouns that a language model expects in an English slot, if one was asked."""
        return np.empty(0, np.intp)

    def slot_scores(self, plan: Plan, nouns: Nouns) -> Floats:
        """The plausibility of many nouns, for a plan with one query."""
        return self.score(plan, np.zeros(len(nouns.source), np.intp), nouns).plausibility

    def score_events(self, scores: Scores, events: Ints, count: int) -> EventScores:
        """Combine the scores of single arguments into those of `count` events.

        Item i is an argument of event `events[i]`. The event numbers must be in ascending order.
        """
        if self.relatedness is None:
            return independently(events, scores.plausibility, count)
        plan, english = scores.plan, scores.terms[0]

        def fits_of(first: Ints, second: Ints) -> Floats:
            nouns = self.translate_nouns(scores.nouns.source[second])
            return self.score(plan, scores.query[first], nouns).plausibility

        translations = english.translations(len(events), len(self.space.target))
        cosines = partial(self.relatedness.cosines, translations)
        leniency = self.leniencies(scores)
        arguments = Arguments(events, scores.plausibility, leniency, cosines, fits_of)
        return together(arguments, count)

    def leniencies(self, scores: Scores) -> Floats:
        """For each argument, a bonus that keeps a place or time from ruling out its event.

        Only a prepositional phrase that the verb does not govern gets one: "im Garten" with essen,
        but not "auf den Bus" with warten.
        """
        queries, english = scores.plan.queries, self.preferences.slots
        slots, owners = queries.matches(queries.syntax)
        shares, heads = (
            group_sums(owners, column[slots], len(queries.verbs))[scores.query]
            for column in (queries.syntax.shares, queries.syntax.distinct_heads)
        )
        oblique = np.array([*map(is_prepositional, queries.relations)], bool)[scores.query]
        instrument = english.relation_ids[scores.english[0]] == english.relation_codes([_WITH])
        return np.asarray((oblique & (shares < GOVERNED)) * adjunct_leniency(heads, instrument))

    @once
    def common_nouns(self, count: int) -> Nouns:
        nouns = self.space.source.common_nouns(count)
        return self.translate_nouns(nouns[nouns < self.space.size()])

    def replace(self, **attributes: Any) -> Self:
        """A copy with, say, another `space`."""
        other = copy.copy(self)
        vars(other).update(attributes)
        vars(other).pop("_memo", None)
        return other

    @once
    def _uncorrected(self) -> Self:
        other = copy.copy(self)
        other.corrections = None
        return other

    def with_slots(self, slots: Slots) -> Self:
        """A copy that uses `slots` in place of all that the model learnt of the source's verbs."""
        return self

    def english_slots(self, queries: Queries) -> tuple[Ints, Ints, Ints]:
        """Every slot with head words of every query's English verbs: query, rank and slot."""
        slots, cells = self.preferences.slots.of_verbs(queries.translations.ids.ravel())
        usable = self.preferences.slots.has_heads[slots]
        query, rank = np.divmod(cells[usable], queries.translations.ids.shape[1])
        return query, rank, slots[usable]


def _widened(column: Any, other: Any) -> Any:
    """A table padded to as many columns as `other` has, with MISSING ids or zero weights."""
    if column.ndim == 1 or column.shape[1] >= other.shape[1]:
        return column
    empty = MISSING if column.dtype.kind == "i" else 0
    wider = np.full((len(column), other.shape[1]), empty, column.dtype)
    wider[:, : column.shape[1]] = column
    return wider


def trust(heads: Ints) -> Floats:
    """From 0 to 1, for slots seen with these numbers of different nouns."""
    return np.asarray(heads / (heads + HALF_TRUSTED))


def highest_in_group(groups: Ints, values: Floats) -> Floats:
    """For each row, the highest value of its group."""
    highest = np.full(groups.max(initial=0) + 1, -np.inf)
    np.maximum.at(highest, groups, values)
    return highest[groups]


def best_in_group(groups: Ints, values: Floats, among: Bools) -> Bools:
    """Mark the highest value of each group, counting only the rows in `among`."""
    rows = np.flatnonzero(among)
    own, values = groups[rows], np.fmax(values[rows], -np.inf, dtype=float)
    rows = rows[values == highest_in_group(own, values)]
    best = np.zeros(len(groups), bool)
    best[rows[np.unique(groups[rows], return_index=True)[1]]] = True
    return best
