"""The paper's transfer: the best score among k English verbs, for one English noun."""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Bools, Ints, Sparse, expand_ranges, group_sums, row_ids
from verbfit.preferences.base import Preferences
from verbfit.relations import (
    ANY_PREPOSITION,
    INDIRECT_OBJECT,
    OBJECT,
    is_prepositional,
    prepositional,
)
from verbfit.slots import Slots
from verbfit.spaces.base import IdentitySpace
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
)

MINIMUM_SHARE = 0.1


class MaximumTransfer(Transfer):
    """Eq. 5 without mapping and Eq. 6 with it. Eq. 3 is Eq. 5 with k = 1."""

    def plan(
        self, queries: Queries, mapping: bool, exhaustive: bool = False, wider: Plan | None = None
    ) -> Plan:
        slots = self.preferences.slots
        query, rank, slot = self.english_slots(queries)
        verb = query * queries.translations.ids.shape[1] + rank
        eligible = slots.shares[slot] >= MINIMUM_SHARE
        fit = np.full(len(slot), np.nan, np.float32)
        used = same_position(slots, queries, query, verb, slot, self.monolingual)
        if mapping and not self.monolingual:
            heads = self._translated_heads(queries.heads)
            informed = (np.diff(heads.indptr) > 0)[query]
            scored = informed & (slots.shares[slot] >= RARE_POSITION if exhaustive else eligible)
            if wider:
                fit = wider.fits_for(queries)
            else:
                fit[scored] = self.preferences.totals(slot[scored], heads, query[scored])
            used = np.where(informed, best_in_group(verb, fit, informed & eligible), used)
        used = queries.unless_forced(used, slots, query, slot)
        return Plan(queries, query, rank, slot, fit, eligible, used.astype(np.float32), mapping)

    def translate_nouns(self, nouns: Ints) -> Nouns:
        english = self.space.neighbours_as("noun", nouns, 1).ids
        known = (english != MISSING) & (english < self.preferences.words)
        return Nouns.of(nouns, english, known.astype(np.float32))

    def weigh(self, plan: Plan, query: Ints, nouns: Nouns) -> Scores:
        used = plan.weight > 0
        owners, slots = plan.query[used], plan.slot[used]
        items = np.flatnonzero(nouns.weights[:, 0])
        rows, cells = expand_ranges(
            owners.searchsorted(query[items]), owners.searchsorted(query[items], "right")
        )
        item, slot, noun = items[cells], slots[rows], nouns.english[items[cells], 0]
        values = self.preferences.pairs(slot, noun)
        best = best_in_group(item, values, ~np.isnan(values))
        ones = np.ones(best.sum())
        columns = item[best], slot[best], noun[best], ones, values[best], ones
        terms = ScoreTerms(self.space.target.language, self.preferences, *columns)
        said = {"English corpus": group_sums(terms.item, terms.value, len(query))}
        return Scores(plan, query, nouns, [terms], said)

    def with_preferences(self, preferences: Preferences) -> "MaximumTransfer":
        space = (
            IdentitySpace(self.space.source, preferences.words) if self.monolingual else self.space
        )
        return MaximumTransfer(space, preferences)

    def remarks(self, scores: Scores, mapping: bool) -> Iterator[Remark]:
        plan, query = scores.plan, scores.query
        if mapping and not self.monolingual:
            yield Remark(
                ~np.isin(query, plan.query[~np.isnan(plan.fit) & plan.eligible])
                & ~plan.queries.is_forced[query],
                lambda _: (
                    "No translatable head word was seen in this position, so it cannot be mapped "
                    "and keeps its place (Eq. 5)."
                ),
            )

    def _translated_heads(self, heads: Sparse) -> Sparse:
        """For each query and English noun, how many of the slot's seen nouns translate to it."""
        known = heads[:, : self.space.size()]
        english = self.space.neighbours(known.indices, 1).ids[:, 0]
        found = english != MISSING
        cells = (row_ids(known)[found], english[found])
        shape = (heads.shape[0], len(self.space.target))
        return sparse.csr_array((np.ones(found.sum(), np.float32), cells), shape=shape)


def same_position(
    slots: Slots, queries: Queries, query: Ints, verb: Ints, slot: Ints, monolingual: bool
) -> Bools:
    """Which English slots keep the source's position, as Eq. 5 asks: (drink, obj) for an object.

    A German or Spanish preposition has no English equal, so it gets the verb's frequent
    prepositional slots. An indirect object also gets "to", or else the object. Rows are English
    slots, and `verb` numbers each query's English verbs.
    """
    relation = slots.relation_ids[slot]
    same = relation == slots.relation_codes(queries.relations)[query]
    asked = np.array(queries.relations, dtype=np.str_)
    open_ended = asked == ANY_PREPOSITION
    if not monolingual:
        open_ended = np.array([is_prepositional(name) for name in queries.relations], bool)
        to, direct = slots.relation_codes([prepositional("to"), OBJECT])
        recipient = same | (relation == to)
        recipient |= (relation == direct) & (np.bincount(verb, recipient)[verb] == 0)
        same = np.where((asked == INDIRECT_OBJECT)[query], recipient, same)
    frequent = slots.prepositional[slot] & (slots.shares[slot] >= MINIMUM_SHARE)
    frequent |= best_in_group(verb, slots.shares[slot], slots.prepositional[slot])
    return np.where(open_ended[query], frequent, same)
