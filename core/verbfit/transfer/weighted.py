"""How the `tuned` preset scores a triple.

It finds and weighs several English verbs, positions and nouns, gathers their evidence in a Case,
and has formula.py turn that into a score.
"""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, group_shares, group_sums
from verbfit.memo import once
from verbfit.preferences.base import Preferences
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.preferences.standardised import Standardised
from verbfit.preferences.teacher import Teacher
from verbfit.slots import Slots
from verbfit.spaces.base import Neighbours, Space
from verbfit.spaces.senses import NounSenses
from verbfit.transfer import formula, remarks
from verbfit.transfer.base import (
    RARE_POSITION,
    Nouns,
    Plan,
    Queries,
    Remark,
    Scores,
    ScoreTerms,
    Transfer,
    best_in_group,
    highest_in_group,
    trust,
)
from verbfit.transfer.case import Case, Triples
from verbfit.transfer.maximum import same_position
from verbfit.transfer.positions import Matching, PositionMapper, PositionPrior
from verbfit.transfer.sense_choice import SenseChooser, without_associates

# A slot or noun with less than this share of the heaviest one's weight is left out.
NEGLIGIBLE = 0.03
# The share of the English weight that goes to the verbs that a user adds.
ADDED_SHARE = 0.5
# The nouns that a language model expects are chosen among this many common ones.
_EXPECTABLE_NOUNS = 5_000


@dataclass(frozen=True)
class Weighting:
    nouns: int = 5
    # A translation's weight falls by a factor of e with this much less similarity.
    verb_scale: float = 0.06
    noun_scale: float = 0.08
    # The log of an English verb's weight rises by this much with each point of the noun's fit, by
    # the corpus and by the language model. So Prüfung makes bestehen "pass", and not "consist of".
    corpus_choice: float = 0.1
    teacher_choice: float = 0.4
    # The corpus's rate rises by up to this much for a triple that was seen. An unseen noun picks
    # less, or Steak would make löffeln "cook".
    attested_choice: float = 0.6
    matching: Matching = field(default_factory=Matching)


class WeightedTransfer(Transfer):
    """`prototypes` is the tuned model of the English slots, and `own` that of the source language's
    slots, if it has any. Without a `prior`, positions stay where they are (Eq. 5).

    `preferences` speaks for the English corpus: the prototypes, unless `with_preferences` gave
    another model.
    """

    witnesses: Sequence[formula.Witness] = formula.WITNESSES

    def __init__(
        self,
        space: Space,
        prototypes: PrototypePreferences,
        own: PrototypePreferences | None = None,
        prior: PositionPrior | None = None,
        teacher: Teacher | None = None,
        weighting: Weighting = Weighting(),
    ) -> None:
        super().__init__(space, prototypes)
        self.prototypes = prototypes
        self.own = own
        self.prior = prior
        self.teacher = teacher
        self.weighting = weighting

    def with_preferences(self, preferences: Preferences) -> "WeightedTransfer":
        nouns = self.space.target.common_nouns(len(self.space.target))
        return self.replace(preferences=Standardised(preferences, self.prototypes, nouns))

    def with_slots(self, slots: Slots) -> "WeightedTransfer":
        if self.monolingual:
            return self
        relations = slots.relations, self.prototypes.slots.relations
        prior = PositionPrior.first_guess(*relations) if len(slots) else None
        return self.replace(own=None, prior=prior)

    @once
    def mapper(self) -> PositionMapper:
        return PositionMapper(self.space, self.prototypes, self.weighting.matching)

    def plan(
        self, queries: Queries, mapping: bool, exhaustive: bool = False, wider: Plan | None = None
    ) -> Plan:
        slots = self.prototypes.slots
        query, rank, slot = self.english_slots(queries)
        verb = query * queries.translations.ids.shape[1] + rank
        informed = self.prototypes.informed(slot)
        added, similarities = self._added(queries, slot), queries.translations.similarities
        behind = (similarities - similarities.max(axis=1, keepdims=True))[query, rank]
        closeness = np.where(added, 1, np.exp(behind.astype(float) / self.weighting.verb_scale))
        fit = np.full(len(slot), np.nan)
        odds: Floats
        if mapping and self.prior:
            rows = informed & (slots.shares[slot] >= RARE_POSITION)
            rows &= exhaustive | (closeness >= NEGLIGIBLE**2)
            if wider:
                fit = wider.fits_for(queries)
            else:
                asked = query[rows], verb[rows], slot[rows]
                fit[rows] = self.mapper().chances(self.prior, queries, *asked)
            odds = _without_negligible(verb, np.nan_to_num(fit))
        else:
            same = same_position(slots, queries, query, verb, slot, self.monolingual)
            odds = _without_negligible(verb, slots.shares[slot] * same * informed)
        eligible = odds > 0
        odds = queries.unless_forced(odds, slots, query, slot)
        weight: Floats = group_shares(verb, odds * informed) * trust(slots.distinct_heads[slot])
        if mapping and self.prior:
            # A verb weighs less if the source verb's other positions claim its slots.
            weight *= np.where(
                queries.is_forced[query], 1, group_sums(verb, np.nan_to_num(fit), 0)[verb]
            )
        weight *= closeness * (closeness >= NEGLIGIBLE**2)
        groups = 2 * query + added
        weight = group_shares(groups, _without_negligible(groups, weight))
        return Plan(queries, query, rank, slot, fit, eligible, weight, mapping)

    def shown_positions(self, plan: Plan) -> tuple[Floats, Bools]:
        """Each position's chance if its verb is the translation, and each verb's heaviest one."""
        chances = group_shares(plan.rank, np.nan_to_num(plan.fit))
        chosen = best_in_group(plan.rank, plan.weight, plan.weight > 0)
        return np.where(np.isnan(plan.fit), np.nan, chances), chosen

    def translate_nouns(self, nouns: Ints) -> Nouns:
        found = self.space.neighbours_as("noun", nouns, self.weighting.nouns)
        return Nouns.of(nouns, found.ids, self._noun_weights(self.prototypes, found))

    def choose_senses(self, plan: Plan, query: Ints, nouns: Nouns) -> tuple[Nouns, Floats]:
        if (senses := self.space.noun_senses()) is None:
            return nouns, np.empty(0)

        def fit(plan: Plan, query: Ints, nouns: Nouns) -> Floats:
            case = self.case(plan, query, nouns)
            unbiased = replace(case, sense_rarity=0 * case.sense_rarity)
            total = sum(formula.contributions(unbiased, self.witnesses).values())
            return np.where(case.english.mean(1) + case.source.mean(1) > 0, total, np.nan)

        english, own = (
            functools.partial(self._noun_weights, m) for m in (self.prototypes, self.own)
        )
        return SenseChooser(self._choosable(senses), english, own, fit).choose(plan, query, nouns)

    def weigh(self, plan: Plan, query: Ints, nouns: Nouns) -> Scores:
        return self._scores(plan, query, nouns, self.case(plan, query, nouns))

    def case(self, plan: Plan, query: Ints, nouns: Nouns) -> Case:
        """Gather the evidence on noun i in the slot of `query[i]`, for the formula's witnesses."""
        used, queries = plan.weight > 0, plan.queries
        slots = plan.query[used], plan.slot[used], plan.weight[used]
        english = Triples.crossing(self.prototypes, slots, query, nouns.english, nouns.weights)
        by_corpus = np.nan_to_num(self.preferences.pairs(english.slot, english.noun))
        by_teacher, opposite = self._teacher_fits(english)
        source = self._source_triples(queries, query, nouns)
        seen = self._sightings(english if self.monolingual else source, queries, query, nouns)
        english = self._chosen_by_fit(english, queries, by_corpus, by_teacher, seen)
        rarity = np.zeros(len(query))
        if senses := self.space.noun_senses():
            rarity[nouns.sense >= 0] = senses.rarities[nouns.sense[nouns.sense >= 0]]
        return Case(
            english=english,
            source=source,
            corpus_fits=by_corpus,
            teacher_fits=by_teacher,
            opposite_fits=opposite,
            source_fits=source.model.pairs(source.slot, source.noun),
            trust=source.mean(trust(source.model.slots.distinct_heads[source.slot])),
            sightings=seen,
            valency_doubt=self._valency_doubts(queries)[query] / (1 + seen / formula.WELL_ATTESTED),
            sense_rarity=rarity,
        )

    def expected_nouns(self, slot: int, count: int) -> Ints:
        if self.teacher is None:
            return super().expected_nouns(slot, count)
        return self.teacher.expected(slot, self._expectable_nouns(), count)

    def remarks(self, scores: Scores, mapping: bool) -> Iterator[Remark]:
        yield remarks.on_valency(self.space, scores)
        yield from remarks.on_english_slots(self.space, scores)
        if mapping and not self.monolingual:
            yield remarks.on_unseen_positions(scores, self.prior is not None)

    def _scores(self, plan: Plan, query: Ints, nouns: Nouns, case: Case) -> Scores:
        """The score, and each triple that was consulted with its weight and its own score."""
        said = formula.contributions(case, self.witnesses)
        total = sum(said.values(), np.zeros(len(query)))
        english, source = case.english, case.source
        corpus = formula.ENGLISH_CORPUS.weight_in(case)[english.item]
        teacher = formula.LANGUAGE_MODEL.weight_in(case)[english.item]
        own = (formula.SOURCE_SLOT.weight_in(case) * case.trust)[source.item]

        def terms(triples: Triples, share: Floats, by_corpus: Floats, adds: Floats) -> ScoreTerms:
            is_english = triples is english
            return ScoreTerms(
                (self.space.target if is_english else self.space.source).language,
                self.preferences if is_english else triples.model,
                triples.item,
                triples.slot,
                triples.noun,
                weight=triples.weight * share[triples.item],
                value=adds + (total - triples.mean(adds))[triples.item],
                corpus_weight=triples.weight * by_corpus,
            )

        by_english = corpus * case.corpus_fits + teacher * case.teacher_fits
        found = [terms(english, 1 - case.source_share, corpus, by_english)]
        if self.own:
            found.append(terms(source, case.source_share, own, own * case.source_fits))
        return Scores(plan, query, nouns, found, said)

    def _sightings(self, own: Triples, queries: Queries, query: Ints, nouns: Nouns) -> Floats:
        """How often each triple was seen with its own verb and noun, and not with similar ones."""
        typed = own.noun == nouns.source[own.item]
        typed &= own.model.slots.verbs[own.slot] == queries.verbs[query[own.item]]
        seen = own.model.sightings(own.slot[typed], own.noun[typed])
        return group_sums(own.item[typed], seen, len(query))

    def _teacher_fits(self, english: Triples) -> tuple[Floats, Floats]:
        """The language model's fit for each noun in its slot, and in the opposite one."""
        fits, slots = np.zeros(len(english.slot)), self.prototypes.slots
        if self.teacher is None:
            return fits, fits
        fits = np.nan_to_num(self.teacher.fits(english.slot, english.noun))
        rivals = self.teacher.fits(slots.opposites[english.slot], english.noun)
        return fits, np.where(np.isnan(rivals), fits, rivals)

    @once
    def _choosable(self, senses: NounSenses) -> NounSenses:
        own, english = self.own, self.prototypes
        return without_associates(senses, english.animacy, own.animacy) if own else senses

    def _chosen_by_fit(
        self,
        english: Triples,
        queries: Queries,
        by_corpus: Floats,
        by_teacher: Floats,
        seen: Floats,
    ) -> Triples:
        """The better the noun fits an English slot, the more that slot weighs."""
        weight, settings = english.weight, self.weighting
        if not self.monolingual:
            rates = settings.corpus_choice + settings.attested_choice * seen / (seen + 1)
            fits = rates[english.item] * by_corpus + settings.teacher_choice * by_teacher
            fits = group_sums(english.use, group_shares(english.use, weight) * fits, 0)
            weight = weight * np.exp(fits)[english.use]
        if queries.added:
            added = self._added(queries, english.slot)
            weight = group_shares(2 * english.item + added, weight)
            weight = weight * np.where(added, ADDED_SHARE, 1 - ADDED_SHARE)
        return replace(english, weight=group_shares(english.item, weight))

    def _source_triples(self, queries: Queries, query: Ints, nouns: Nouns) -> Triples:
        if (own := self.own) is None:
            none = np.empty(0, np.intp)
            return Triples(self.prototypes, len(query), none, none, none, np.empty(0), none)
        slots, owners = queries.matches(own.slots)
        informed = own.informed(slots)
        found = owners[informed], slots[informed], own.slots.shares[slots[informed]]
        weights = nouns.own_weights * own.vectors.knows(nouns.own)
        return Triples.crossing(own, found, query, nouns.own, weights)

    def _noun_weights(self, model: PrototypePreferences | None, found: Neighbours) -> Floats:
        """Each row adds up to 1 over the words that the model can judge."""
        weights = np.exp(found.similarities / self.weighting.noun_scale)
        weights *= model.vectors.knows(found.ids) if model else 0
        weights *= weights >= NEGLIGIBLE * weights.max(axis=1, keepdims=True)
        return np.asarray(weights / weights.sum(axis=1, keepdims=True).clip(1e-30))

    def _added(self, queries: Queries, slots: Ints) -> Bools:
        if not queries.added:
            return np.zeros(len(slots), bool)
        return np.isin(self.prototypes.slots.verbs[slots], queries.added)

    def _valency_doubts(self, queries: Queries) -> Floats:
        """Each query's valency doubt, or 0 if there is no model of the source language's slots.

        A few triples from a treebank or a table are too few to show that a verb lacks a position.
        """
        if self.own is None and not self.monolingual:
            return np.zeros(len(queries.verbs))
        return queries.doubts

    @once
    def _expectable_nouns(self) -> Ints:
        return self.space.target.common_nouns(_EXPECTABLE_NOUNS)


def _without_negligible(groups: Ints, values: Floats) -> Floats:
    return np.asarray(values * (values >= NEGLIGIBLE * highest_in_group(groups, values)))
