"""Mapping a verb's positions to those of an English verb, all at once, as an assignment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import (
    MISSING,
    Arrays,
    Bools,
    Floats,
    Ints,
    Sparse,
    expand_ranges,
    group_shares,
    group_sums,
    row_dots,
    unit_vectors,
)
from verbfit.memo import LazyRows, once
from verbfit.preferences.prototype import KEPT_SLOTS, PrototypePreferences
from verbfit.relations import ANY_PREPOSITION, SUBJECT, is_prepositional
from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.transfer.base import Queries, trust

# The first guess: most positions stay, and a preposition tends to stay a preposition.
SAME, BOTH_PREPOSITIONAL, OTHER = 1.0, 0.3, 0.02
# The share that a source position is granted beyond the one that was counted.
_UNSEEN = 0.01
_ROUNDS = 4
# A query has hundreds of pairings, so at most this many are mapped at once.
_QUERY_BLOCK = 1_000
# A source position with this share of its verb is surely governed by it.
_GOVERNED = 0.2


@dataclass(frozen=True)
class Matching:
    """The log odds that a source position becomes an English one are a sum with these weights."""

    # On the log of the prior's lift.
    lift: float = 0.6
    # On the log of the English position's share of its verb, and of the smaller of the two shares.
    share: float = 1.2
    common_share: float = 0.8
    # On the log of how much more than other verbs the English one has this preposition: wait for.
    government: float = 0.6
    # On the cosine of the two slots' head words, and on the fit of the translated ones.
    likeness: float = 5.0
    fit: float = 0.6
    # Against making a subject of what was none: people fill every subject, so they prove little.
    promotion: float = 2.7
    # The verb's other positions compete for the English ones if they have this share.
    rival_share: float = 0.05
    # The odds that a rival has no English counterpart, against those of its best one.
    unmatched: float = 0.03
    # The chances are raised to this power, since an unlikely position only adds noise to a score.
    sharpness: float = 2.0


@dataclass(frozen=True, eq=False)
class PositionPrior:
    """`lifts[i, j]` says how much more often than by chance source relation i becomes English
    relation j, over all verbs. The last row serves the relations that are not listed.
    """

    relations: list[str]
    lifts: Floats

    @classmethod
    def first_guess(cls, source: list[str], english: list[str]) -> "PositionPrior":
        def lift(own: str, other: str) -> float:
            if is_prepositional(own) and is_prepositional(other):
                return BOTH_PREPOSITIONAL
            return SAME if own == other else OTHER

        rows = [[lift(own, other) for other in english] for own in (*source, ANY_PREPOSITION)]
        return cls(source, np.array(rows))

    def rows(self, relations: Sequence[str]) -> Ints:
        codes = {relation: code for code, relation in enumerate(self.relations)}
        return np.array([codes.get(relation, MISSING) for relation in relations], np.intp)

    def to_arrays(self) -> Arrays:
        return {"relations": pack_strings(self.relations), "lifts": self.lifts.astype(np.float16)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "PositionPrior":
        return cls(unpack_strings(arrays["relations"]), arrays["lifts"].astype(np.float32))


@dataclass(frozen=True)
class Pairings:
    """Source positions, each set against every position of an English verb: a row a pairing.

    The first `asked` rows are those of the positions asked about; the rest, of their rivals.
    """

    asked: int
    # Rows that share a source position and an English verb compete, as do those of one `target`.
    source: Ints
    target: Ints
    # Into the prior's lifts.
    lift_cells: tuple[Ints, Ints]
    # The odds that the positions' shares give, and those that their head words give.
    by_shares: Floats
    by_heads: Floats

    def chances(self, odds: Floats, unmatched: float) -> Floats:
        """The chance of each asked pairing, if no two source positions share an English one.

        Belief propagation: in each round a rival claims an English position as far as it has no
        other to go to. teilnehmen has no object, so that of attend is left for its "an".
        """
        odds = group_shares(self.source, odds)
        spare = np.where(np.arange(len(odds)) < self.asked, 1e-9, unmatched)
        free: Floats = np.ones(len(odds))
        for _ in range(_ROUNDS):
            claims = odds / (_of_others(self.source, odds * free) + spare)
            free = 1 / (1 + _of_others(self.target, claims))
        return group_shares(self.source[: self.asked], (odds * free)[: self.asked])


@dataclass(frozen=True, eq=False)
class PositionMapper:
    space: Space
    preferences: PrototypePreferences
    matching: Matching = Matching()

    def chances(
        self, prior: PositionPrior, queries: Queries, query: Ints, verb: Ints, slot: Ints
    ) -> Floats:
        """For each English `slot`, the chance that it stands for the position of its `query`.

        `verb` groups the slots of one query's English verb, and their chances add up to one.
        """
        chances, count = np.empty(len(slot)), len(queries.verbs)
        # All in one product, whose last digits would otherwise depend on where the blocks end.
        self.preferences.directions(np.unique(slot))
        for block in np.array_split(np.arange(count), count // _QUERY_BLOCK + 1):
            rows = np.flatnonzero(np.isin(query, block))
            if len(rows):
                own = queries if len(block) == count else _some(queries, block)
                groups = query[rows] - block[0], verb[rows] - verb[rows[0]]
                found = self.pairings(prior, own, *groups, slot[rows])
                odds = prior.lifts[found.lift_cells] ** self.matching.lift * found.by_shares
                chances[rows] = found.chances(odds * found.by_heads, self.matching.unmatched)
        return group_shares(verb, chances**self.matching.sharpness)

    def pairings(
        self, prior: PositionPrior, queries: Queries, query: Ints, verb: Ints, slot: Ints
    ) -> Pairings:
        source, english = queries.syntax, self.preferences.slots
        asked = source.matching(queries.verbs, queries.relations)
        rivals, owners = self._rivals(queries, asked)
        # Source positions are numbered: first the queries', then the rivals.
        count = len(queries.verbs)
        bounds = owners.searchsorted(np.arange(count + 1))
        rival, contested = expand_ranges(bounds[query], bounds[query + 1])
        position, target = (
            np.append(query, count + rival),
            np.append(np.arange(len(slot)), contested),
        )
        rank = np.append(0 * query, 1 + rival - bounds[query[contested]])
        relations = np.append(
            prior.rows(queries.relations), prior.rows(source.relations)[source.relation_ids[rivals]]
        )
        shares = np.append(asked @ source.shares, source.shares[rivals])[position] + _UNSEEN

        subjects = np.append(
            [relation == SUBJECT for relation in queries.relations],
            source.relation_ids[rivals] == source.relation_codes([SUBJECT]),
        ).astype(bool)
        centres = np.vstack([self._centres(queries.heads), self._slot_centres(source)[rivals]])
        distinct, columns = np.unique(slot, return_inverse=True)
        evidence = row_dots(centres, position, self._english_profiles(distinct), columns[target])
        return Pairings(
            asked=len(slot),
            source=verb[target] * (rank.max(initial=0) + 1) + rank,
            target=target,
            lift_cells=(relations[position], english.relation_ids[slot][target]),
            by_shares=self._by_shares(slot[target], shares, subjects[position]),
            by_heads=np.exp(evidence),
        )

    def _rivals(self, queries: Queries, asked: Sparse) -> tuple[Ints, Ints]:
        """The other frequent slots of each query's verb, and their queries."""
        slots, owners = queries.syntax.of_verbs(queries.verbs)
        frequent = queries.syntax.shares[slots] >= self.matching.rival_share
        slots, owners = slots[frequent], owners[frequent]
        other = asked[owners, slots] == 0 if len(slots) else np.empty(0, bool)
        return slots[other], owners[other]

    def _by_shares(self, slots: Ints, shares: Floats, subjects: Bools) -> Floats:
        """The odds of English slots for source positions with these shares of their verbs."""
        english, weights = self.preferences.slots, self.matching
        theirs, relations = english.shares[slots], english.relation_ids[slots]
        odds = weights.share * np.log(theirs) + weights.common_share * np.log(
            theirs.clip(max=shares)
        )
        governed = english.prepositional[slots] * (shares / _GOVERNED).clip(max=1)
        odds += weights.government * governed * np.log(theirs / english.relation_shares[relations])
        promoted = (relations == english.relation_codes([SUBJECT])) & ~subjects
        return np.asarray(np.exp(odds - weights.promotion * promoted))

    def _centres(self, heads: Sparse) -> Floats:
        """For rows of source head words, the direction of their translations, as far as trusted."""
        known = heads[:, : self.space.size()]
        english = self.space.neighbours(known.indices, 1).ids[:, 0]
        weights = np.sqrt(known.data * (english >= 0), dtype=np.float32)
        shape = heads.shape[0], self.preferences.words
        translated = sparse.csr_array((weights, english.clip(0), known.indptr), shape)
        centres = unit_vectors(self.preferences.vectors.combine(translated))
        return centres * trust(np.diff(heads.indptr)).astype(np.float32)[:, None]

    @once
    def _slot_centres(self, source: Slots) -> LazyRows:
        width = self.preferences.vectors.dimensions
        return LazyRows(
            len(source), width, lambda slots: self._centres(source.heads[slots]), KEPT_SLOTS // 2
        )

    def _english_profiles(self, slots: Ints) -> Floats:
        """For each English slot, the vector whose product with a centre is all the evidence."""
        model, weights = self.preferences, self.matching
        centres = unit_vectors(model.prototypes(slots))
        return weights.likeness * centres + weights.fit * model.directions(slots)


def _some(queries: Queries, rows: Ints) -> Queries:
    """Those source slots, which is all that pairings ask of queries."""
    relations = [queries.relations[row] for row in rows.tolist()]
    english = queries.translations.select(rows, queries.translations.ids.shape[1])
    return Queries(queries.verbs[rows], relations, english, queries.heads[rows], queries.syntax)


def _of_others(groups: Ints, values: Floats) -> Floats:
    """The sum of each value's group without the value itself."""
    return np.asarray((group_sums(groups, values, 0)[groups] - values).clip(0))
