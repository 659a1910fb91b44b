"""Mapping a verb's positions to those of an English verb, all at once, as an assignment."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from verbfit.arrays import (
    MISSING,
    Arrays,
    Bools,
    Floats,
    Ints,
    blocks,
    distinct_ids,
    expand_ranges,
    group_shares,
    group_sums,
    unit_vectors,
)
from verbfit.memo import LazyRows, once
from verbfit.preferences.prototype import KEPT_SLOTS, PrototypePreferences
from verbfit.relations import ANY_PREPOSITION, SUBJECT, is_prepositional
from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.transfer.base import GOVERNED, Queries, trust

# The prior before any is learnt: a subject or object most likely stays one, a preposition becomes
# some preposition, and any other change is rare.
SAME, BOTH_PREPOSITIONAL, OTHER = 1.0, 0.3, 0.02
# Added to each source position's share of its verb, so that an unseen one is not 0.
_UNSEEN = 0.01
_ROUNDS = 4
# A query has hundreds of pairings, so at most this many are mapped at once.
_QUERY_BLOCK = 400


@dataclass(frozen=True)
class Matching:
    """The log odds that a source position becomes an English one are a sum with these weights."""

    # Weight of the log of `PositionPrior.lifts`: how usual this change of relation is.
    lift: float = 0.6
    # Weights of two logs: the English position's share of its verb's arguments, and the smaller of
    # that and the source position's share.
    share: float = 1.2
    common_share: float = 0.8
    # Weight of the log of how much more the English verb uses this preposition than verbs in
    # general do. It favours the "for" of wait.
    government: float = 0.6
    # Weights of how like the English slot's nouns the source slot's nouns are, once translated, and
    # of how well they fit the English slot.
    likeness: float = 5.0
    fit: float = 0.6
    # A penalty for mapping any other position to an English subject. Most subjects are people, so
    # any slot with people in it looks like one.
    promotion: float = 2.7
    # The source verb's other positions with at least this share of its arguments are "rivals": they
    # compete with the position asked about for the English ones.
    rival_share: float = 0.05
    # The odds that a rival maps to no English position, against those of mapping to any.
    unmatched: float = 0.03
    # The chances are raised to this power, since an unlikely position only adds noise to a score.
    sharpness: float = 2.0
    # An English verb's weight is scaled by the chance that rivals leave it, to this power. For the
    # object of bestehen, "consist" loses to "pass", since aus claims its "of".
    crowding: float = 0.5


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
        return np.array([self._codes.get(relation, MISSING) for relation in relations], np.intp)

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {relation: code for code, relation in enumerate(self.relations)}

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
    # Group numbers. Rows with one `source` are the options of one source position within one
    # English verb. Rows with one `target` compete for the same English slot.
    source: Ints
    target: Ints
    # Each pairing's row and column in `PositionPrior.lifts`.
    lift_cells: tuple[Ints, Ints]
    # Two factors of the odds: from how frequent the positions are, and from their seen nouns.
    by_shares: Floats
    by_heads: Floats

    def chances(self, odds: Floats, unmatched: float) -> Floats:
        """The chance of each asked pairing, if no two source positions share an English one.

        teilnehmen has no object to claim the object of attend, so its "an" phrase gets it. A
        position's chances add up to less than 1 if rivals claim the English positions that suit it.
        The method is belief propagation: the fewer options a rival has, the stronger its claim.
        """
        odds = group_shares(self.source, odds)
        spare = np.where(np.arange(len(odds)) < self.asked, 1e-9, unmatched)
        free: Floats = np.ones(len(odds))
        for _ in range(_ROUNDS):
            claims = odds / (_of_others(self.source, odds * free) + spare)
            free = 1 / (1 + _of_others(self.target, claims))
        return np.asarray(odds * free)[: self.asked]


@dataclass(frozen=True, eq=False)
class PositionMapper:
    space: Space
    preferences: PrototypePreferences
    matching: Matching = Matching()

    def chances(
        self, prior: PositionPrior, queries: Queries, query: Ints, verb: Ints, slot: Ints
    ) -> Floats:
        """For each English `slot`, the chance that it stands for the position of its `query`.

        `verb` groups the slots of one query's English verb. Their chances add up to one, or less
        if the source verb's other positions claim them.
        """
        chances, count = np.empty(len(slot)), len(queries.verbs)
        if count > _QUERY_BLOCK:
            # Fill the cache in one go, so that the blocks need not each compute common slots.
            self.preferences.directions(np.unique(slot))
        for block in blocks(count, _QUERY_BLOCK):
            rows = slice(*query.searchsorted([block.start, block.stop]))
            if rows.start < rows.stop:
                own = queries if count <= _QUERY_BLOCK else queries.select(np.arange(count)[block])
                groups = query[rows] - block.start, verb[rows] - verb[rows.start]
                found = self.pairings(prior, own, *groups, slot[rows])
                odds = prior.lifts[found.lift_cells] ** self.matching.lift * found.by_shares
                chances[rows] = found.chances(odds * found.by_heads, self.matching.unmatched)
        left = group_sums(verb, chances, 0)[verb] ** self.matching.crowding
        return np.asarray(group_shares(verb, chances**self.matching.sharpness) * left)

    def pairings(
        self, prior: PositionPrior, queries: Queries, query: Ints, verb: Ints, slot: Ints
    ) -> Pairings:
        """The rows are as in `chances`, with `query` in ascending order."""
        source, english = queries.syntax, self.preferences.slots
        asked, askers = queries.matches(source)
        rivals, owners = self._rivals(queries)
        # Source positions are numbered: first the queries', then the rivals.
        count = len(queries.verbs)
        bounds = owners.searchsorted(np.arange(count + 1))
        rival, contested = expand_ranges(bounds[query], bounds[query + 1])
        position = np.concatenate([query, count + rival])
        target = np.concatenate([np.arange(len(slot)), contested])
        rank = np.concatenate([0 * query, 1 + rival - bounds[query[contested]]])
        names = [*queries.relations, *map(source.relation, rivals.tolist())]
        relations, subjects = prior.rows(names), np.array([name == SUBJECT for name in names], bool)
        own_shares = group_sums(askers, source.shares[asked], count)
        shares = np.concatenate([own_shares, source.shares[rivals]])[position] + _UNSEEN

        heads = queries.heads
        own_centres = self._centres(heads.indptr, heads.indices, heads.data)
        rival_centres = self._slot_centres(source)[rivals]
        distinct, columns = distinct_ids(slot)
        profiles = self._english_profiles(distinct)
        # The log odds from seen nouns: a row for each English slot, and a column for the position
        # asked about and then for each of its rivals.
        evidence = np.empty((len(slot), np.diff(bounds).max(initial=0) + 1), np.float32)
        firsts = query.searchsorted(np.arange(count + 1)).tolist()
        for i, (rows, own) in enumerate(
            zip(pairwise(firsts), pairwise(bounds.tolist()), strict=True)
        ):
            centres = np.concatenate([own_centres[i : i + 1], rival_centres[slice(*own)]])
            theirs = profiles.take(columns[slice(*rows)], axis=0)
            evidence[slice(*rows), : len(centres)] = theirs @ centres.T
        return Pairings(
            asked=len(slot),
            source=verb[target] * evidence.shape[1] + rank,
            target=target,
            lift_cells=(relations[position], english.relation_ids[slot][target]),
            by_shares=self._by_shares(slot[target], shares, subjects[position]),
            by_heads=np.exp(evidence[target, rank]),
        )

    def _rivals(self, queries: Queries) -> tuple[Ints, Ints]:
        """The other frequent slots of each query's verb, and their queries."""
        slots, owners = queries.syntax.of_verbs(queries.verbs)
        other = queries.syntax.shares[slots] >= self.matching.rival_share
        other &= ~queries.syntax.in_position(slots, owners, queries.relations)
        return slots[other], owners[other]

    def _by_shares(self, slots: Ints, shares: Floats, subjects: Bools) -> Floats:
        """The factor of the odds that comes from how frequent the two positions are.

        Pairing i is of the English `slots[i]` and a source position that has `shares[i]` of its
        verb's arguments. `subjects[i]` says whether that position is the subject.
        """
        english, weights = self.preferences.slots, self.matching
        theirs, relations = english.shares[slots], english.relation_ids[slots]
        odds = weights.share * np.log(theirs) + weights.common_share * np.log(
            theirs.clip(max=shares)
        )
        governed = english.prepositional[slots] * (shares / GOVERNED).clip(max=1)
        odds += weights.government * governed * np.log(theirs / english.relation_shares[relations])
        promoted = (relations == english.relation_codes([SUBJECT])) & ~subjects
        return np.asarray(np.exp(odds - weights.promotion * promoted))

    def _centres(self, bounds: Ints, nouns: Ints, counts: Ints) -> Floats:
        """For each slot's head words, which lie between two `bounds`: the mean vector of their
        English translations. It is shorter for a slot with few of them.
        """
        known = nouns < self.space.size()
        english = self.space.neighbours(nouns * known, 1).ids[:, 0]
        weights = np.sqrt(counts * (known & (english >= 0)), dtype=np.float32)
        centres = self.preferences.vectors.sums(bounds, np.maximum(english, 0), weights)
        return unit_vectors(centres) * trust(bounds[1:] - bounds[:-1]).astype(np.float32)[:, None]

    @once
    def _slot_centres(self, source: Slots) -> LazyRows:
        def centres(slots: Ints) -> Floats:
            rows, nouns, counts = source.head_words(slots)
            return self._centres(rows.searchsorted(np.arange(len(slots) + 1)), nouns, counts)

        return LazyRows(len(source), self.preferences.vectors.dimensions, centres, KEPT_SLOTS // 2)

    def _english_profiles(self, slots: Ints) -> Floats:
        """For each English slot, a vector whose product with a source slot's centre is the log of
        the odds that their head words give.
        """
        model, weights = self.preferences, self.matching
        profiles = weights.likeness * model.prototypes(slots)
        profiles += weights.fit * model.directions(slots)
        return profiles


def _of_others(groups: Ints, values: Floats) -> Floats:
    """The sum of each value's group without the value itself."""
    return np.maximum(group_sums(groups, values, 0)[groups] - values, 0)
