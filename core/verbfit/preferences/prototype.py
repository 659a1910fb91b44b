"""How the `tuned` preset judges a noun in a slot, within one language.

Each slot is a direction in the space of noun vectors. A noun scores by how far it points that way,
with a bonus if it was seen in the slot.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from verbfit.arrays import (
    TABLE_WASTE,
    Arrays,
    Bools,
    Floats,
    Ints,
    Sparse,
    distinct_ids,
    group_shares,
    group_sums,
    row_dots,
    unit_vectors,
)
from verbfit.memo import LazyRows
from verbfit.preferences.base import Preferences, Support
from verbfit.preferences.vectors import WordVectors
from verbfit.slots import Slots
from verbfit.vocabulary import Vocabulary

REFERENCE_NOUNS = 5_000
# A slot that has been worked out takes 2 KB, and this many of them are kept.
KEPT_SLOTS = 10_000
# Up to this many pairs of slot and noun, a table of them all never pays.
_FEW_TERMS = 150


@dataclass(frozen=True)
class Settings:
    seen_bonus: float = 1.3
    # Parsers take some objects for subjects and the reverse, so that books seem to read. A count
    # loses this share of the noun's count in the opposite slot.
    confusion: float = 0.2
    # In an adjunct (an optional phrase), up to this share of the slot's direction is the verb's own
    # vector: spoon fits "stir with" because it is near stir.
    verb_weight: float = 0.95
    # A prepositional slot counts as more of an adjunct the rarer it is for its verb. With this
    # share of the verb's arguments, it counts as half an adjunct.
    adjunct_share: float = 0.25
    # This share of the mean score of a slot's own nouns is taken off every score in it. So a slot
    # whose nouns are all alike, such as the object of drink, is harder to fit.
    level_weight: float = 0.85


@dataclass(frozen=True, eq=False)
class Learnt:
    """What the build learnt: a direction for each of some `slots`, in ascending order, and for
    each word id the chance that it names a person.
    """

    slots: Ints
    directions: NDArray[np.int8]
    animacy: Floats

    def to_arrays(self) -> Arrays:
        return {
            "learnt.gaps": np.diff(self.slots, prepend=0).astype(np.int32),
            "learnt.directions": self.directions,
            "animacy": np.rint(self.animacy * 10).astype(np.uint8),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Learnt":
        animacy = arrays["animacy"] / np.float32(10)
        return cls(arrays["learnt.gaps"].cumsum(), arrays["learnt.directions"], animacy)


class PrototypePreferences(Preferences):
    """How well a noun fits a slot: for wine as the object of drink,

        direction · vector(wine) − level + seen bonus × log(1 + times seen)

    The direction was learnt against negatives or, for a slot with few head words, is their mean
    (the prototype). Its scores for the common nouns have a standard deviation of one. The level
    is a share of what the slot's own head words reach, so that 0 means the same in every slot.
    """

    def __init__(
        self,
        slots: Slots,
        vocabulary: Vocabulary,
        vectors: WordVectors,
        learnt: Learnt | None = None,
        settings: Settings = Settings(),
    ) -> None:
        self.slots = slots
        self.vocabulary = vocabulary
        self.words = vectors.words
        self.vectors = vectors
        self.learnt = learnt
        self.settings = settings
        # Until a build has learnt it, every noun is as likely to be a person as not.
        self.animacy = learnt.animacy if learnt else np.full(self.words, 0.5, np.float32)
        # A cached row for each slot: its direction and level, which give scores, and then its scale
        # and prototype, which explain them.
        size = vectors.dimensions
        self._rules = LazyRows(len(slots), 2 * size + 2, self._make_rules, KEPT_SLOTS)
        self._rule_columns, self._scale_column = slice(size + 1), size + 1
        self._prototype_columns = slice(size + 2, None)

    @classmethod
    def from_arrays(
        cls, slots: Slots, vocabulary: Vocabulary, arrays: Arrays
    ) -> "PrototypePreferences":
        return cls(slots, vocabulary, WordVectors.from_arrays(arrays), Learnt.from_arrays(arrays))

    def head_weights(self, slots: Ints) -> Sparse:
        """Slots by word ids: the root of each head word's count, as a share of the slot's sum."""
        rows, nouns, _, weights = self._weighted_heads(slots)
        bounds = rows.searchsorted(np.arange(len(slots) + 1))
        return sparse.csr_array((weights, nouns, bounds), (len(slots), self.slots.heads.shape[1]))

    def prototypes(self, slots: Ints) -> Floats:
        """The direction of the weighted mean of each slot's head words, as a unit vector."""
        return self._rules.take(slots, self._prototype_columns)

    def directions(self, slots: Ints) -> Floats:
        return self._rules.take(slots, self._rule_columns)[:, :-1]

    def informed(self, slots: Ints) -> Bools:
        """Whether the slot has a head word with a vector."""
        return np.asarray(self._known_heads[slots] > 0)

    def pairs(self, slots: Ints, nouns: Ints) -> Floats:
        distinct, rows = distinct_ids(slots)
        words, columns = distinct_ids(nouns)
        rules = self._rules.take(distinct, self._rule_columns)
        scores: Floats
        if len(slots) > max(_FEW_TERMS, len(distinct) * len(words) / TABLE_WASTE):
            table = self.vectors.products(words, rules[:, :-1])
            # Few pairs get the seen bonus, so go through the slots' seen nouns and not all pairs.
            owners, heads, counts = self.slots.head_words(distinct)
            places = words[:-1].searchsorted(heads)
            seen = (words[places] == heads).nonzero()[0]
            owners, heads = owners[seen], heads[seen]
            table[owners, places[seen]] += self._bonuses(distinct[owners], heads, counts[seen])
            scores = table.take(rows * np.intp(len(words)) + columns)
        else:
            scores = row_dots(rules[:, :-1], rows, self.vectors[words], columns)
            scores += self._bonuses(slots, nouns, self.slots.counts(slots, nouns))
        scores -= rules[:, -1].take(rows)
        return np.where(self.informed(slots) & self.vectors.knows(nouns), scores, np.nan)

    def sightings(self, slots: Ints, nouns: Ints) -> Floats:
        """How often `nouns[i]` was seen in `slots[i]`, less what may be slips of the parser."""
        return self._sightings(slots, nouns, self.slots.counts(slots, nouns))

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        cells = np.repeat(slots, len(nouns)), np.tile(nouns, len(slots))
        return self.pairs(*cells).reshape(len(slots), len(nouns))

    def support(self, slot: int, noun: int) -> Support:
        return self.pooled_support(np.array([slot]), np.array([noun]), np.ones(1))

    def pooled_support(self, slots: Ints, nouns: Ints, weights: Floats) -> Support:
        """What each head word adds by its likeness to the noun, and the noun by having been seen.

        The rest of the score is what the slot learnt against other nouns, and its level.
        """
        distinct, slot_rows = distinct_ids(slots)
        words, columns = distinct_ids(nouns)
        owners, own, own_counts, own_weights = self._weighted_heads(distinct)
        heads, rows = distinct_ids(np.concatenate([own, words]))
        cosines = self.vectors.products(heads, self.vectors[words])
        shape, cells = (len(distinct), len(words)), rows[: len(own)]
        mixture = group_sums(slot_rows * len(words) + columns, weights, shape[0] * shape[1])
        mixture = mixture.reshape(shape) * self._rules.take(distinct, self._scale_column)[:, None]
        likeness = (mixture @ cosines).take(owners * len(heads) + cells) * own_weights
        bonuses = self._bonuses(slots, nouns, self.slots.counts(slots, nouns))
        seen = group_sums(columns, weights * bonuses, len(words))
        contributions = group_sums(rows, np.concatenate([likeness, seen]), len(heads))
        counts = group_sums(cells, own_counts, len(heads)).astype(np.int64)
        kept = counts.nonzero()[0]
        return Support(heads[kept], counts[kept], cosines.max(axis=0)[kept], contributions[kept])

    def _weighted_heads(self, slots: Ints) -> tuple[Ints, Ints, Ints, Floats]:
        """`Slots.head_words`, and each one's weight."""
        rows, nouns, counts = self.slots.head_words(slots)
        opposites = self.slots.opposites[slots]
        opposed = opposites >= 0
        doubted, confused = opposed[rows].nonzero()[0], np.zeros_like(counts)
        places = (opposed.cumsum() - 1)[rows[doubted]]
        confused[doubted] = self.slots.counts_in(opposites[opposed], places, nouns[doubted])
        weights = np.sqrt(self._trusted(counts, confused)) * self.vectors.knows(nouns)
        return rows, nouns, counts, group_shares(rows, weights).astype(np.float32)

    def _make_rules(self, slots: Ints) -> Floats:
        rows, nouns, _, weights = self._weighted_heads(slots)
        means = self.vectors.sums(rows.searchsorted(np.arange(len(slots) + 1)), nouns, weights)
        spreads = self._spreads(means)
        # The mean likeness of the slot's nouns to each other, leaving out each with itself.
        reached = np.vecdot(means, means) - group_sums(rows, weights**2, len(slots))
        directions = means / spreads[:, None]
        if self.learnt and len(self.learnt.slots):
            places = self.learnt.slots[:-1].searchsorted(slots)
            found = self.learnt.slots[places] == slots
            directions[found] = self._standardised(self.learnt.directions[places[found]])
        distinct, of_slots = distinct_ids(self.slots.verbs[slots])
        verbs = self._standardised(self.vectors[distinct])[of_slots]
        share = self._verb_shares(slots)
        directions += share[:, None] * (verbs - directions)
        scales = (1 - share) / spreads
        levels = self.settings.level_weight * (scales * reached + share * np.vecdot(verbs, means))
        columns = directions, levels[:, None], scales[:, None], unit_vectors(means)
        return np.concatenate(columns, axis=1, dtype=np.float32)

    def _verb_shares(self, slots: Ints) -> Floats:
        shares = self.slots.shares[slots] / self.settings.adjunct_share
        adjunct = self.slots.prepositional[slots] / (1 + shares**2)
        known = self.vectors.knows(self.slots.verbs[slots])
        return np.asarray(self.settings.verb_weight * adjunct * known, np.float32)

    def _standardised(self, directions: NDArray[np.int8] | Floats) -> Floats:
        directions = directions.astype(np.float32)
        return directions / self._spreads(directions)[:, None]

    def _spreads(self, directions: Floats) -> Floats:
        """The standard deviation of each direction's scores for the common nouns."""
        variances = np.vecdot(directions @ self._covariance, directions)
        return np.asarray(np.sqrt(variances.clip(1e-12)))

    def _bonuses(self, slots: Ints, nouns: Ints, counts: Ints) -> Floats:
        return self.settings.seen_bonus * np.log1p(self._sightings(slots, nouns, counts))

    def _sightings(self, slots: Ints, nouns: Ints, counts: Ints) -> Floats:
        """`sightings`, given the raw count `counts[i]` of `nouns[i]` in `slots[i]`."""
        trusted = np.zeros(len(slots), np.float32)
        if len(seen := counts.nonzero()[0]):
            opposites = self.slots.opposites[slots[seen]]
            confused = self.slots.counts(np.maximum(opposites, 0), nouns[seen]) * (opposites >= 0)
            trusted[seen] = self._trusted(counts[seen], confused)
        return trusted

    def _trusted(self, counts: Ints, confused: Ints) -> Floats:
        """The counts, less what the parser may have taken from those of the opposite slot."""
        return np.maximum(counts - self.settings.confusion * confused, 0, dtype=np.float32)

    @cached_property
    def _covariance(self) -> Floats:
        nouns = self.vocabulary.common_nouns(REFERENCE_NOUNS)
        vectors = self.vectors[nouns[self.vectors.knows(nouns)]]
        return vectors.T @ vectors / np.float32(max(len(vectors), 1))

    @cached_property
    def _known_heads(self) -> Floats:
        return np.asarray(self.slots.heads @ self.vectors.knows(np.arange(self.words)))
