"""The argument slots of one language's verbs, and the head words seen in them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import repeat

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
)
from verbfit.languages import get_language
from verbfit.relations import (
    ANY_PREPOSITION,
    OBJECT,
    SUBJECT,
    is_prepositional,
    prepositional,
)
from verbfit.storage.encoding import pack_counts, pack_strings, unpack_counts, unpack_strings

_RARE_RELATION = 1e-4
# Up to this many counts are searched one by one, and more in all rows at once.
_FEW_CELLS = 400
_COLUMNS = ("verbs", "relation_ids", "tokens", "people", "names", "reflexive", "marked")


@dataclass(frozen=True, eq=False)
class Slots:
    """Slot i is position `relations[relation_ids[i]]` of verb `verbs[i]`; slots sort by verb."""

    relations: list[str]
    verbs: Ints
    relation_ids: Ints
    # Argument tokens of any kind; then those that are personal pronouns, that are names, whose
    # verb is reflexive, and that carry an object marker such as the Spanish personal a.
    tokens: Ints
    people: Ints
    names: Ints
    reflexive: Ints
    marked: Ints
    # Slots by word ids: how often each common noun was the head. This is the paper's Seen.
    # Each row's columns are in ascending order.
    heads: Sparse

    def __len__(self) -> int:
        return len(self.verbs)

    def relation(self, slot: int | np.integer) -> str:
        return self.relations[int(self.relation_ids[slot])]

    def of_verbs(self, verbs: Ints) -> tuple[Ints, Ints]:
        """All slots of the verbs, and for each the index of its verb in `verbs`."""
        verbs = verbs.astype(self.verbs.dtype)
        return expand_ranges(
            self.verbs.searchsorted(verbs), self.verbs.searchsorted(verbs, "right")
        )

    def relation_codes(self, relations: Sequence[str]) -> Ints:
        return np.array([self._codes.get(relation, MISSING) for relation in relations], np.int32)

    def count(self, verb: int, relation: str) -> int:
        """The arguments that the verb was seen with in this position."""
        own = self._of_verb(verb)
        in_position = self.relation_ids[own] == self._codes.get(relation, MISSING)
        return int(self.tokens[own][in_position].sum())

    def known_relations(self, verb: int = MISSING) -> list[str]:
        """The most frequent first. A very rare one is a parser's slip, unless the verb has it."""
        rare = [self.relations[code] for code in self.relation_ids[self._of_verb(verb)].tolist()]
        return list(dict.fromkeys(self._common_relations + rare))

    def stored_relation(self, verb: int, relation: str, language: str) -> str:
        """An object marker is obj where the verb mostly uses it so: "matar a" in Spanish."""
        marker = get_language(language).object_marker
        if marker is None or relation != prepositional(marker):
            return relation
        own = self._of_verb(verb)
        marked = self.marked[own][self.relation_ids[own] == self._codes.get(OBJECT, MISSING)]
        return OBJECT if marked.sum() > self.count(verb, relation) else relation

    def _of_verb(self, verb: int) -> slice:
        return slice(*self.verbs.searchsorted(np.array([verb, verb + 1], self.verbs.dtype)))

    def matches(self, verbs: Ints, relations: Sequence[str]) -> tuple[Ints, Ints]:
        """The queries' slots, and the query of each. Plain pobj matches any preposition."""
        slots, queries = self.of_verbs(verbs)
        matches = self.in_position(slots, queries, relations)
        return slots[matches], queries[matches]

    def find(self, verbs: Ints, relations: Sequence[str]) -> Ints:
        """Each verb's slot in its relation, or MISSING."""
        slots, queries = self.matches(verbs, relations)
        found = np.full(len(verbs), MISSING)
        found[queries] = slots
        return found

    def in_position(self, slots: Ints, queries: Ints, relations: Sequence[str]) -> Bools:
        """Whether `slots[i]` is the position `relations[queries[i]]` of its verb."""
        matches: Bools = self.relation_ids[slots] == self.relation_codes(relations)[queries]
        if ANY_PREPOSITION in relations:
            any_preposition = np.array([relation == ANY_PREPOSITION for relation in relations])
            matches |= any_preposition[queries] & self.prepositional[slots]
        return matches

    def seen(self, verbs: Ints, relations: Sequence[str]) -> Sparse:
        """Queries by word ids: the head words seen with each verb in its relation."""
        slots, queries = self.matches(verbs, relations)
        rows, nouns, counts = self.head_words(slots)
        bounds = queries[rows].searchsorted(np.arange(len(verbs) + 1)).astype(nouns.dtype)
        seen = sparse.csr_array((counts, nouns, bounds), shape=(len(verbs), self.heads.shape[1]))
        seen.sum_duplicates()
        return seen

    def head_words(self, slots: Ints) -> tuple[Ints, Ints, Ints]:
        """Each head word of the slots: the index of its slot in `slots`, its id and its count."""
        cells, rows = expand_ranges(self.heads.indptr[slots], self.heads.indptr[slots + 1])
        return rows, self.heads.indices[cells], self.heads.data[cells]

    def counts(self, slots: Ints, nouns: Ints) -> Ints:
        """How often `nouns[i]` was seen in `slots[i]`."""
        return cell_counts(self.heads, slots, nouns)

    def counts_in(self, slots: Ints, rows: Ints, nouns: Ints) -> Ints:
        """How often `nouns[i]` was seen in `slots[rows[i]]`. Faster with many nouns a slot."""
        owners, seen, counts = self.head_words(slots)
        if not len(seen):
            return np.zeros(len(rows), counts.dtype)
        width = np.intp(self.heads.shape[1])
        keys, asked = owners * width + seen, rows * width + nouns
        places = keys[:-1].searchsorted(asked)
        return np.asarray(counts[places] * (keys[places] == asked))

    def widened(self, words: int) -> "Slots":
        """With a column for each of so many words. The counts are shared, not copied."""
        if self.heads.shape[1] >= words:
            return self
        cells = self.heads.data, self.heads.indices, self.heads.indptr
        return replace(self, heads=sparse.csr_array(cells, shape=(len(self), words)))

    def of_first_words(self, words: int) -> "Slots":
        """What there was before `followed_by`. The counts are shared, not copied."""
        count, heads = int(self.verbs.searchsorted(words)), self.heads
        columns = {name: getattr(self, name)[:count] for name in _COLUMNS}
        own = sparse.csr_array(
            (heads.data, heads.indices, heads.indptr[: count + 1]), (count, words)
        )
        return Slots(self.relations, heads=own, **columns)

    def followed_by(self, others: "Slots") -> "Slots":
        """With the slots of some later verbs, which have the same list of `relations`."""
        heads = [self.widened(others.heads.shape[1]).heads, others.heads]
        columns = {name: np.append(getattr(self, name), getattr(others, name)) for name in _COLUMNS}
        return Slots(self.relations, heads=sparse.vstack(heads, format="csr"), **columns)

    @cached_property
    def person_shares(self) -> Floats:
        """The share of each slot's tokens that are personal pronouns. A name counts as half."""
        return np.asarray((self.people + self.names / 2) / (self.tokens + 2), np.float32)

    @cached_property
    def shares(self) -> Floats:
        """Each slot's share of all argument tokens of its verb."""
        return np.asarray(self.tokens / np.bincount(self.verbs, self.tokens)[self.verbs])

    @cached_property
    def relation_shares(self) -> Floats:
        """Each relation's share of the argument tokens of all verbs."""
        return np.asarray(np.bincount(self.relation_ids, self.tokens) / self.tokens.sum())

    @cached_property
    def prepositional(self) -> Bools:
        return np.array([is_prepositional(name) for name in self.relations], bool)[
            self.relation_ids
        ]

    @cached_property
    def opposites(self) -> Ints:
        """For a subject slot, its verb's object slot, and the reverse; otherwise MISSING."""
        codes = self.relation_codes([SUBJECT, OBJECT])
        subjects, objects = (np.flatnonzero(self.relation_ids == code) for code in codes)
        _, i, j = np.intersect1d(self.verbs[subjects], self.verbs[objects], return_indices=True)
        opposites = np.full(len(self), MISSING)
        opposites[subjects[i]], opposites[objects[j]] = objects[j], subjects[i]
        return opposites

    @cached_property
    def has_heads(self) -> Bools:
        return self.distinct_heads > 0

    @cached_property
    def distinct_heads(self) -> Ints:
        return np.diff(self.heads.indptr)

    @cached_property
    def _common_relations(self) -> list[str]:
        shares = self.relation_shares
        common = np.argsort(-shares)[: (shares > _RARE_RELATION).sum()]
        return [self.relations[code] for code in common.tolist()]

    @cached_property
    def _codes(self) -> dict[str, int]:
        return {relation: code for code, relation in enumerate(self.relations)}

    def to_arrays(self) -> Arrays:
        return {
            "relations": pack_strings(self.relations),
            **{name: getattr(self, name).astype(np.int32) for name in _COLUMNS},
            **pack_counts("heads", self.heads),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Slots":
        return cls(
            relations=unpack_strings(arrays["relations"]),
            heads=unpack_counts("heads", arrays),
            **{name: arrays[name] for name in _COLUMNS},
        )

    @classmethod
    def empty(cls, words: int) -> "Slots":
        """The slots of a language for which nothing was parsed."""
        columns = dict.fromkeys(_COLUMNS, np.empty(0, np.int32))
        return cls(relations=[], heads=sparse.csr_array(np.empty((0, words), np.int32)), **columns)


def cell_counts(heads: Sparse, rows: Ints, nouns: Ints) -> Ints:
    """`heads[rows, nouns]` by binary search. SciPy would scan thousands of nouns for each cell."""
    if not heads.nnz:
        return np.zeros(len(rows), heads.dtype)
    starts, ends = heads.indptr[rows], heads.indptr[rows + 1]
    if len(rows) <= _FEW_CELLS:
        searches = repeat(heads.indices.data), *(a.tolist() for a in (nouns, starts, ends))
        cells = np.fromiter(map(bisect_left, *searches), np.intp, len(rows))
    else:
        cells, left = starts.astype(np.intp), ends - starts
        while (half := left >> 1).any():
            cells += half * (heads.indices.take(cells + half, mode="clip") <= nouns)
            left -= half
    found = (cells < ends) & (heads.indices.take(cells, mode="clip") == nouns)
    return np.asarray(heads.data.take(cells, mode="clip") * found)
