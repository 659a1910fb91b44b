"""The tuned transfer: a weighted mean over verbs, positions and nouns, and the source slot."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from verbfit.arrays import (
    MISSING,
    Bools,
    Floats,
    Ints,
    expand_ranges,
    group_shares,
    group_sums,
)
from verbfit.errors import QueryError
from verbfit.memo import once
from verbfit.preferences.base import Preferences
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.preferences.valency import LACKING
from verbfit.slots import Slots
from verbfit.spaces.base import Neighbours, Space
from verbfit.transfer.base import Nouns, Plan, Queries, Remark, Scores, Terms, Transfer, trust
from verbfit.transfer.maximum import same_position
from verbfit.transfer.positions import Matching, PositionMapper, PositionPrior
from verbfit.transfer.senses import SenseChooser

# A slot or noun with less than this share of the heaviest one's weight is left out.
NEGLIGIBLE = 0.03
# Nothing is mapped to an English position with less than this share of its verb.
RARE_POSITION = 0.002


@dataclass(frozen=True)
class Weighting:
    nouns: int = 5
    # Whether the slot chooses among the senses of a noun.
    senses: bool = True
    # What it takes off the score that the sense in use is e times less likely than the likeliest.
    rare_sense_weight: float = 1.0
    # A translation's weight falls by a factor of e with this much less similarity.
    verb_scale: float = 0.06
    noun_scale: float = 0.07
    # An English verb's weight rises by a factor of e as the noun fits it this much better.
    choice_scale: float = 5.0
    # The share of the score that a fully trusted source slot gets.
    source_share: float = 0.45
    # What each unit of doubt that the verb has the position takes off the score.
    valency_weight: float = 2.0
    # The share of the score that goes to the English verbs that a user adds.
    added_share: float = 0.5
    matching: Matching = field(default_factory=Matching)


class WeightedTransfer(Transfer):
    """`own` models the source language's slots, if it has any. Without a `prior`, mapping keeps
    to the positions of Eq. 5.
    """

    uses_all_chosen = False
    preferences: PrototypePreferences

    def __init__(
        self,
        space: Space,
        preferences: Preferences,
        own: PrototypePreferences | None = None,
        prior: PositionPrior | None = None,
        weighting: Weighting = Weighting(),
    ) -> None:
        if not isinstance(preferences, PrototypePreferences):
            raise QueryError(
                "The weighted transfer compares slot prototypes, which "
                f"{type(preferences).__name__} lacks. "
                "Use MaximumTransfer, or Model.with_preferences."
            )
        super().__init__(space, preferences)
        self.own = own
        self.prior = prior
        self.weighting = weighting

    def with_slots(self, slots: Slots) -> "WeightedTransfer":
        if self.monolingual:
            return self
        relations = slots.relations, self.preferences.slots.relations
        prior = PositionPrior.first_guess(*relations) if len(slots) else None
        return self.replace(own=None, prior=prior)

    @once
    def mapper(self) -> PositionMapper:
        return PositionMapper(self.space, self.preferences, self.weighting.matching)

    def plan(self, queries: Queries, mapping: bool, exhaustive: bool = False) -> Plan:
        slots = self.preferences.slots
        query, rank, slot = self.english_slots(queries)
        verb = query * queries.translations.ids.shape[1] + rank
        informed = self.preferences.informed(slot)
        added, similarities = self._added(queries, slot), queries.translations.similarities
        behind = (similarities - similarities.max(axis=1, keepdims=True))[query, rank]
        closeness = np.where(added, 1, np.exp(behind.astype(float) / self.weighting.verb_scale))
        fit = np.full(len(slot), np.nan)
        odds: Floats
        if mapping and self.prior:
            rows = informed & (slots.shares[slot] >= RARE_POSITION)
            rows &= exhaustive | (closeness >= NEGLIGIBLE**2)
            fit[rows] = self.mapper().chances(
                self.prior, queries, query[rows], verb[rows], slot[rows]
            )
            odds = _without_negligible(verb, np.nan_to_num(fit))
        else:
            same = same_position(slots, queries, query, verb, slot, self.monolingual)
            odds = _without_negligible(verb, slots.shares[slot] * same * informed)
        eligible = odds > 0
        odds = queries.unless_forced(odds, slots, query, slot)
        weight: Floats = group_shares(verb, odds * informed) * trust(slots.distinct_heads[slot])
        weight *= closeness * (closeness >= NEGLIGIBLE**2)
        groups = 2 * query + added
        weight = group_shares(groups, _without_negligible(groups, weight))
        return Plan(queries, query, rank, slot, fit, eligible, weight, mapping)

    def translate_nouns(self, nouns: Ints) -> Nouns:
        found = self.space.neighbours_as("noun", nouns, self.weighting.nouns)
        return Nouns.of(nouns, found.ids, self._noun_weights(self.preferences, found))

    def choose_senses(self, plan: Plan, query: Ints, nouns: Nouns) -> tuple[Nouns, Floats]:
        chooser = self._sense_chooser()
        return chooser.choose(plan, query, nouns) if chooser else (nouns, np.empty(0))

    def _sense_chooser(self) -> SenseChooser | None:
        if not self.weighting.senses or (senses := self.space.noun_senses()) is None:
            return None
        return SenseChooser(
            senses,
            self.weighting.rare_sense_weight,
            functools.partial(self._noun_weights, self.preferences),
            functools.partial(self._noun_weights, self.own),
            lambda plan, query, nouns: (
                Scores(plan, query, nouns, self.terms(plan, query, nouns)).plausibility
            ),
        )

    def _noun_weights(self, preferences: PrototypePreferences | None, found: Neighbours) -> Floats:
        """Each row adds up to 1 over the words that the preferences can judge."""
        weights = np.exp(found.similarities / self.weighting.noun_scale)
        weights *= preferences.vectors.knows(found.ids) if preferences else 0
        weights *= weights >= NEGLIGIBLE * weights.max(axis=1, keepdims=True)
        return np.asarray(weights / weights.sum(axis=1, keepdims=True).clip(1e-30))

    def terms(self, plan: Plan, query: Ints, nouns: Nouns) -> list[Terms]:
        english, added = self._english_terms(plan, query, nouns)
        items, found = len(query), [english]
        # Each item's score is shared out among the added verbs, the source slot and the rest.
        has_added = group_sums(english.item, added, items) > 0
        has_rest = group_sums(english.item, ~added, items) > 0
        source: Floats = np.zeros(items)
        if self.own is not None and self.weighting.source_share:
            own, trusted = self._source_terms(self.own, plan.queries, query, nouns)
            source = np.where(has_rest, self.weighting.source_share * trusted, trusted > 0)
            found.append(own)
            # Who fills the source slot holds in English too, even if the mapping is wrong.
            bonuses = own.weight * self.own.animacy_bonuses(own.slot, own.noun)
            english.value[:] += group_sums(own.item, bonuses, items)[english.item]
        chosen = has_added * np.where(has_rest | (source > 0), self.weighting.added_share, 1)
        rest = (1 - chosen) * (1 - source)
        english.weight[:] *= np.where(added, chosen[english.item], rest[english.item])
        for terms in found[1:]:
            terms.weight[:] *= ((1 - chosen) * source)[terms.item]
        doubts = self._doubts(plan.queries)[query]
        penalties = self.weighting.valency_weight * doubts
        if chooser := self._sense_chooser():
            penalties = penalties + chooser.charges(nouns.sense)
        for terms in found:
            # However well a noun would fit, that counts only as far as the position exists.
            terms.value[:] += terms.value.clip(0) * np.expm1(-doubts)[terms.item]
            terms.value[:] -= penalties[terms.item]
        return found

    def remarks(self, scores: Scores, mapping: bool) -> Iterator[Remark]:
        plan, query, lemmas = scores.plan, scores.query, self.space.target.lemmas
        queries, english = plan.queries, scores.english[0] != MISSING
        on_valency = functools.cache(functools.partial(self._valency_remark, queries))
        yield Remark(
            (self._doubts(queries) >= LACKING)[query],
            lambda i: on_valency(query[i]),
        )
        yield Remark(
            ~english,
            lambda _: (
                "No English slot fits, so the score rests on the source language's own triples."
            ),
        )
        if mapping and not self.monolingual:
            instead = "it cannot be mapped and keeps its place (Eq. 5)"
            if self.prior is not None:
                instead = "it is mapped as it is for other verbs"
            yield Remark(
                english & (np.diff(queries.heads.indptr) == 0)[query],
                lambda _: f"No head word was seen in this position, so {instead}.",
            )
        if not queries.is_forced.all():
            nearest = queries.translations.ids[query, 0]
            own = group_sums(plan.query, plan.eligible & (plan.rank == 0), len(queries.verbs))
            yield Remark(
                english & ((own == 0) & ~queries.is_forced)[query],
                lambda i: (
                    f"The corpus lacks this position of {lemmas[nearest[i]]}, so similar verbs "
                    "stand in."
                ),
            )

    def _english_terms(self, plan: Plan, query: Ints, nouns: Nouns) -> tuple[Terms, Bools]:
        """Every English slot in use with every English noun; and which terms a user added.

        The better a noun fits a slot, the more the slot weighs: the noun picks the verb's sense.
        """
        used = plan.weight > 0
        language, slots = self.space.target.language, (plan.slot[used], plan.weight[used])
        terms, uses = _cross(
            language,
            self.preferences,
            plan.query[used],
            *slots,
            query,
            nouns.english,
            nouns.weights,
        )
        added = self._added(plan.queries, terms.slot)
        if not self.monolingual:
            fits = group_sums(uses, terms.weight * terms.value, 0) / group_sums(
                uses, terms.weight, 0
            )
            terms.weight[:] *= np.exp(fits / self.weighting.choice_scale)[uses]
        terms.weight[:] = group_shares(2 * terms.item + added, terms.weight)
        return terms, added

    def _source_terms(
        self, own: PrototypePreferences, queries: Queries, query: Ints, nouns: Nouns
    ) -> tuple[Terms, Floats]:
        """The source language's own slots; and how far each item's can be trusted, from 0 to 1."""
        slots, owners = queries.matches(own.slots)
        informed = own.informed(slots)
        owners, slots = owners[informed], slots[informed]
        weights = nouns.own_weights * own.vectors.knows(nouns.own)
        language, shares = self.space.source.language, own.slots.shares[slots]
        terms, _ = _cross(language, own, owners, slots, shares, query, nouns.own, weights)
        terms.weight[:] = group_shares(terms.item, terms.weight)
        trusted = terms.weight * trust(own.slots.distinct_heads[terms.slot])
        return terms, group_sums(terms.item, trusted, len(query))

    def _added(self, queries: Queries, slots: Ints) -> Bools:
        if not queries.added:
            return np.zeros(len(slots), bool)
        return np.isin(self.preferences.slots.verbs[slots], queries.added)

    def _doubts(self, queries: Queries) -> Floats:
        """A few triples from a treebank or a user's table say nothing of what a verb lacks."""
        if self.own is None and not self.monolingual:
            return np.zeros(len(queries.verbs))
        return queries.doubts

    def _valency_remark(self, queries: Queries, query: int) -> str:
        slots, verb, relation = queries.syntax, queries.verbs[query, None], queries.relations[query]
        own = slots.of_verbs(verb)[0]
        seen = sum(int(slots.tokens[slot]) for slot in own if slots.relation(slot) == relation)
        return (
            f"{self.space.source.lemmas[verb[0]]} does not seem to take {relation}, which lowers "
            f"the score: the parser found it for {seen:,} of its {slots.tokens[own].sum():,} "
            "arguments" + (", as few as its own mistakes would give." if seen else ".")
        )


def _cross(
    language: str,
    preferences: Preferences,
    owners: Ints,
    slots: Ints,
    slot_weights: Floats,
    query: Ints,
    nouns: Ints,
    noun_weights: Floats,
) -> tuple[Terms, Ints]:
    """Each of item i's `nouns[i]` in each of the `slots` whose owner is `query[i]`; and a number
    that the terms of one item and slot share.
    """
    bounds = owners.searchsorted(np.arange(query.max(initial=0) + 2))
    rows, items = expand_ranges(bounds[query], bounds[query + 1])
    answers = (noun_weights != 0).ravel().nonzero()[0]
    firsts = answers.searchsorted(np.arange(len(nouns) + 1) * nouns.shape[1])
    answered = (firsts[1:] > firsts[:-1])[items]
    rows, items = rows[answered], items[answered]
    cells, uses = expand_ranges(firsts[items], firsts[items + 1])
    item, slot, cells = items[uses], slots[rows][uses], answers[cells]
    noun, weight = nouns.take(cells), slot_weights[rows][uses] * noun_weights.take(cells)
    return Terms(
        language, preferences, item, slot, noun, weight, preferences.pairs(slot, noun)
    ), uses


def _without_negligible(groups: Ints, values: Floats) -> Floats:
    highest = np.zeros(groups.max(initial=0) + 1)
    np.maximum.at(highest, groups, values)
    return np.asarray(values * (values >= NEGLIGIBLE * highest[groups]))
