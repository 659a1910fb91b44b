"""The tuned transfer: a weighted mean over verbs, positions and nouns, and the source slot."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import (
    Floats,
    Ints,
    Sparse,
    group_shares,
    group_sums,
    row_dots,
    row_ids,
    unit_vectors,
)
from verbfit.errors import QueryError
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.spaces.base import Space
from verbfit.transfer.base import Nouns, Plan, Queries, Remark, Term, Transfer
from verbfit.transfer.maximum import same_position
from verbfit.transfer.positions import PositionPrior, free_shares
from verbfit.transfer.routes import Routes

# A route with less than this share of the heaviest one's weight is left out.
NEGLIGIBLE = 0.03


@dataclass(frozen=True)
class Weighting:
    nouns: int = 5
    # A translation's weight falls by a factor of e with this much less similarity.
    verb_scale: float = 0.06
    noun_scale: float = 0.07
    # The same for a position, by the cosine of its head words with the source slot's.
    fit_scale: float = 0.1
    # A slot seen with this many different nouns is trusted by half.
    half_trust: float = 5
    # The share of the score that a fully trusted source slot gets.
    source_share: float = 0.45
    # An English position that the source verb's own seems to fill keeps this much of its share.
    least_free: float = 0.1


class WeightedTransfer(Transfer):
    """`own` models the source language's slots, if it has any. Without a `prior`, mapping keeps
    to the positions of Eq. 5.
    """

    uses_all_chosen = False
    preferences: PrototypePreferences

    def __init__(
        self,
        space: Space,
        preferences: PrototypePreferences,
        own: PrototypePreferences | None = None,
        prior: PositionPrior | None = None,
        weighting: Weighting = Weighting(),
    ) -> None:
        if not isinstance(preferences, PrototypePreferences):
            raise QueryError(
                f"The weighted transfer averages slot prototypes, which "
                f"{type(preferences).__name__} lacks. "
                "Use MaximumTransfer, or Model.with_preferences."
            )
        super().__init__(space, preferences)
        self.own = own
        self.prior = prior
        self.weighting = weighting

    def plan(self, queries: Queries, mapping: bool, exhaustive: bool = False) -> Plan:
        slots = self.preferences.slots
        query, rank, slot = self.english_slots(queries)
        verb = query * queries.translations.ids.shape[1] + rank
        prior = self.prior if mapping else None
        odds: Floats
        if prior:
            lifts = prior.lifts[prior.rows(queries.relations)[query], slots.relation_ids[slot]]
            odds = lifts * free_shares(slots, queries, query, slot, self.weighting.least_free)
        else:
            odds = slots.shares[slot] * same_position(
                slots, queries, query, verb, slot, self.monolingual
            )
        odds = odds * self.preferences.informed(slot)
        eligible = _without_negligible(verb, odds) > 0
        odds *= eligible
        if prior:
            fits = self.fits(queries.heads, query[eligible], slot[eligible])
            odds[eligible] *= np.exp(fits / self.weighting.fit_scale)
        fit = group_shares(verb, odds) if prior else np.full(len(slot), np.nan)
        if queries.forced:
            forced = slots.relation_ids[slot] == slots.relation_codes([queries.forced])[0]
            odds = 1.0 * (forced & self.preferences.informed(slot))
        similarities = queries.translations.similarities[query, rank].astype(float)
        weight: Floats = group_shares(verb, odds) * self._trust(slots.distinct_heads[slot])
        weight *= np.exp(similarities / self.weighting.verb_scale)
        weight = group_shares(query, _without_negligible(query, weight))
        return Plan(queries, query, rank, slot, fit, eligible, weight)

    def fits(self, heads: Sparse, query: Ints, slot: Ints) -> Floats:
        """The cosine of English slots with the translated head words of their source slots."""
        heads = heads[:, : self.space.size()]
        english = self.space.neighbours(heads.indices, 1).ids[:, 0]
        weights = np.sqrt(heads.data, dtype=np.float32) * (english >= 0)
        shape = heads.shape[0], self.preferences.words
        translated = sparse.csr_array((weights, english.clip(0), heads.indptr), shape)
        centres = unit_vectors(self.preferences.combine(translated))
        centres *= self._trust(np.diff(heads.indptr))[:, None]
        distinct, rows = np.unique(slot, return_inverse=True)
        return row_dots(centres, query, self.preferences.noun_centres(distinct), rows)

    def translate_nouns(self, nouns: Ints) -> Nouns:
        found = self.space.neighbours(nouns, self.weighting.nouns)
        weights = np.exp(found.similarities / self.weighting.noun_scale)
        weights *= self.preferences.knows(found.ids)
        weights *= weights >= NEGLIGIBLE * weights.max(axis=1, keepdims=True)
        return Nouns(nouns, found.ids, weights / weights.sum(axis=1, keepdims=True).clip(1e-30))

    def scores(self, plan: Plan, query: Ints, nouns: Nouns) -> Floats:
        scores = np.zeros(len(query))
        sides = self._sides(plan, query, nouns)
        for routes, words, weights, share in sides:
            scores += share * routes.mean_scores(len(plan.queries.verbs), query, words, weights)
        return np.where(sum(side[3] for side in sides) > 0, scores, np.nan).astype(np.float32)

    def terms(self, plan: Plan, noun: Nouns) -> list[Term]:
        terms = []
        languages = self.space.target.language, self.space.source.language
        sides = self._sides(plan, np.zeros(1, np.intp), noun)
        for language, (routes, words, weights, share) in zip(languages, sides, strict=False):
            used = weights[0] * share[0] > 0
            values = routes.preferences.table(routes.slot, words[0, used]).tolist()
            shares = (np.outer(routes.weight, weights[0, used]) * share[0]).tolist()
            terms += [
                Term(language, routes.preferences, slot, word, shares[i][j], values[i][j])
                for i, slot in enumerate(routes.slot.tolist())
                for j, word in enumerate(words[0, used].tolist())
            ]
        return sorted(terms, key=lambda term: -term.weight)

    def remarks(self, plan: Plan, query: Ints, nouns: Nouns, mapping: bool) -> Iterator[Remark]:
        queries, lemmas = plan.queries, self.space.target.lemmas
        english = np.isin(query, plan.query[plan.weight > 0]) & nouns.weights.any(axis=1)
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
        if not queries.forced:
            nearest = queries.translations.ids[query, 0]
            yield Remark(
                english & ~np.isin(query, plan.query[plan.eligible & (plan.rank == 0)]),
                lambda i: (
                    f"The corpus lacks this position of {lemmas[nearest[i]]}, so similar verbs "
                    "stand in."
                ),
            )

    def _sides(
        self, plan: Plan, query: Ints, nouns: Nouns
    ) -> list[tuple[Routes, Ints, Floats, Floats]]:
        """For English, then for the source language: the slots in use, each item's nouns and
        their weights, and the language's share of each item's score.
        """
        used, queries = plan.weight > 0, plan.queries
        english = Routes(self.preferences, plan.query[used], plan.slot[used], plan.weight[used])
        usable = np.isin(query, english.query) & nouns.weights.any(axis=1)
        if self.own is None or not self.weighting.source_share:
            return [(english, nouns.english, nouns.weights, 1.0 * usable)]
        matches = self.own.slots.matching(queries.verbs, queries.relations)
        owners, slots = row_ids(matches), matches.indices
        trust = self._trust(self.own.slots.distinct_heads[slots]) * self.own.informed(slots)
        owners, slots, trust = owners[trust > 0], slots[trust > 0], trust[trust > 0]
        own = Routes(self.own, owners, slots, group_shares(owners, self.own.slots.shares[slots]))
        share = group_sums(owners, trust * own.weight, len(queries.verbs))[query]
        share *= self.own.knows(nouns.source)
        share = np.where(usable, self.weighting.source_share * share, share > 0)
        return [
            (english, nouns.english, nouns.weights, usable * (1 - share)),
            (own, nouns.source[:, None], np.ones((len(query), 1), np.float32), share),
        ]

    def _trust(self, nouns: Ints) -> Floats:
        return np.asarray(nouns / (nouns + self.weighting.half_trust))


def _without_negligible(groups: Ints, values: Floats) -> Floats:
    highest = np.zeros(groups.max(initial=0) + 1)
    np.maximum.at(highest, groups, values)
    return np.asarray(values * (values >= NEGLIGIBLE * highest[groups]))
