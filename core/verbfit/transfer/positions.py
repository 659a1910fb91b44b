"""Mapping a verb's positions to those of an English verb, all at once, as an assignment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import (
    MISSING,
    Arrays,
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
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.relations import ANY_PREPOSITION, is_prepositional
from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.transfer.base import Queries, trust

# The first guess: most positions stay, and a preposition tends to stay a preposition.
SAME, BOTH_PREPOSITIONAL, OTHER = 1.0, 0.3, 0.02
# The share that a source position is granted beyond the one that was counted.
_UNSEEN = 0.01
_ROUNDS = 4


@dataclass(frozen=True)
class Matching:
    # A pairing's odds rise by a factor of e with this much more cosine between the head words.
    fit_scale: float = 0.1
    # They fall by a factor of e with this much difference in the share of people.
    person_scale: float = 0.3
    # The power of the English position's share, as far as the source position's own goes.
    share_power: float = 1.0
    # The verb's other positions compete for the English ones if they have this share.
    rival_share: float = 0.08
    # The odds that a rival has no English counterpart, against those of its best one.
    unmatched: float = 0.1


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
        found = self.pairings(prior, queries, query, verb, slot)
        odds = prior.lifts[found.lift_cells] * found.by_shares * found.by_heads
        return found.chances(odds, self.matching.unmatched)

    def pairings(
        self, prior: PositionPrior, queries: Queries, query: Ints, verb: Ints, slot: Ints
    ) -> Pairings:
        source, english, matching = queries.syntax, self.preferences.slots, self.matching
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

        profiles = np.vstack(
            [self._profiles(queries.heads, asked, source), self._slot_profiles(source)[rivals]]
        )
        distinct, columns = np.unique(slot, return_inverse=True)
        theirs, columns = self._english_profiles()[distinct], columns[target]
        cosines = row_dots(profiles[:, :-2], position, theirs[:, :-1], columns)
        people, trusted = profiles[:, -2:][position].T
        unlike = np.abs(people - theirs[columns, -1])
        evidence = trusted * (cosines / matching.fit_scale - unlike / matching.person_scale)
        return Pairings(
            asked=len(slot),
            source=verb[target] * (rank.max(initial=0) + 1) + rank,
            target=target,
            lift_cells=(relations[position], english.relation_ids[slot][target]),
            by_shares=np.minimum(english.shares[slot][target], shares) ** matching.share_power,
            by_heads=np.exp(evidence),
        )

    def _rivals(self, queries: Queries, asked: Sparse) -> tuple[Ints, Ints]:
        """The other frequent slots of each query's verb, and their queries."""
        slots, owners = queries.syntax.of_verbs(queries.verbs)
        frequent = queries.syntax.shares[slots] >= self.matching.rival_share
        slots, owners = slots[frequent], owners[frequent]
        other = asked[owners, slots] == 0 if len(slots) else np.empty(0, bool)
        return slots[other], owners[other]

    def _profiles(self, heads: Sparse, slots: Sparse, source: Slots) -> Floats:
        """For rows of source head words, seen in the marked `slots`: the direction of their
        translations, their share of people, and how far they can be trusted.
        """
        known = heads[:, : self.space.size()]
        english = self.space.neighbours(known.indices, 1).ids[:, 0]
        shape = heads.shape[0], self.preferences.words
        counts = sparse.csr_array(
            (known.data * (english >= 0), english.clip(0), known.indptr), shape
        )
        centres = unit_vectors(self.preferences.vectors.combine(counts.sqrt()))
        unnamed = slots @ source.people + slots @ source.names / 2
        people = (unnamed + counts @ self.preferences.animacy) / (
            unnamed + (slots @ source.names) / 2 + counts.sum(axis=1)
        ).clip(1)
        return np.column_stack([centres, people, trust(np.diff(heads.indptr))]).astype(np.float32)

    @once
    def _slot_profiles(self, source: Slots) -> LazyRows:
        def compute(slots: Ints) -> Floats:
            marks = np.ones(len(slots)), slots, np.arange(len(slots) + 1)
            own = sparse.csr_array(marks, (len(slots), len(source)))
            return self._profiles(source.heads[slots], own, source)

        return LazyRows(len(source), self.preferences.vectors.dimensions + 2, compute)

    @once
    def _english_profiles(self) -> LazyRows:
        model, english = self.preferences, self.preferences.slots

        def compute(slots: Ints) -> Floats:
            heads, names = english.heads[slots], english.names[slots]
            people = english.people[slots] + names / 2 + heads @ model.animacy
            share = people / (english.people[slots] + names + heads.sum(axis=1)).clip(1)
            centres = unit_vectors(model.vectors.combine(model.head_weights(slots)))
            return np.column_stack([centres, share])

        return LazyRows(len(english), model.vectors.dimensions + 1, compute)


def _of_others(groups: Ints, values: Floats) -> Floats:
    """The sum of each value's group without the value itself."""
    return np.asarray((group_sums(groups, values, 0)[groups] - values).clip(0))
