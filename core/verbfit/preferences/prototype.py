"""The tuned model of a slot: a direction among the nouns' vectors, and a bonus for having seen."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import (
    TABLE_WASTE,
    Arrays,
    Bools,
    Floats,
    Ints,
    Sparse,
    distinct_ids,
    divide_rows,
    group_sums,
    row_dots,
    row_ids,
    with_values,
)
from verbfit.memo import LazyRows
from verbfit.preferences.base import Preferences, Support
from verbfit.preferences.vectors import WordVectors
from verbfit.slots import Slots
from verbfit.vocabulary import Vocabulary

REFERENCE_NOUNS = 5_000
# The width, in points of the score, over which a person's floor takes over.
_SOFTNESS = 1.5
# A slot that has been worked out takes 2 KB, and this many of them are kept.
KEPT_SLOTS = 10_000


@dataclass(frozen=True)
class Settings:
    seen_bonus: float = 1.3
    # Parsers take some objects for subjects and the reverse, so that books seem to read. A count
    # loses this share of the noun's count in the opposite slot.
    confusion: float = 0.2
    # The verb's own weight in a pure adjunct: a spoon suits "stir with" as it goes with stirring.
    verb_weight: float = 0.95
    # A prepositional slot with this share of its verb's arguments is halfway to being an adjunct.
    adjunct_share: float = 0.25
    # A choosy slot asks more of a noun: this share of what its own head words reach.
    level_weight: float = 0.7
    # What a person gains over a thing in a slot that holds only pronouns.
    animacy_weight: float = 4.0
    # Where pronouns stand, anyone can: times their share, this sets a soft floor for any person.
    anyone: float = 2.0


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
    def from_arrays(cls, arrays: Arrays) -> "Learnt | None":
        """None for a model of format 1, whose slots are plain prototypes."""
        if "animacy" not in arrays:
            return None
        animacy = arrays["animacy"] / np.float32(10)
        return cls(arrays["learnt.gaps"].cumsum(), arrays["learnt.directions"], animacy)


class PrototypePreferences(Preferences):
    """How well a noun fits a slot: for wine as the object of drink,

        direction · vector(wine) − level + seen bonus × log(1 + times seen) + animacy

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
        # Without it, every noun is as likely to be a person as not, and animacy adds nothing.
        self.animacy = learnt.animacy if learnt else np.full(self.words, 0.5, np.float32)
        # Each slot's prototype, and then the sum of its head words' squared weights.
        self._means = LazyRows(len(slots), vectors.dimensions + 1, self._make_means, KEPT_SLOTS)
        # Each slot's direction and then its level.
        self._rules = LazyRows(len(slots), vectors.dimensions + 1, self._make_rules, KEPT_SLOTS)

    @classmethod
    def from_arrays(
        cls, slots: Slots, vocabulary: Vocabulary, arrays: Arrays
    ) -> "PrototypePreferences":
        return cls(slots, vocabulary, WordVectors.from_arrays(arrays), Learnt.from_arrays(arrays))

    def head_weights(self, slots: Ints) -> Sparse:
        """Slots by word ids: the root of each head word's count, as a share of the slot's sum."""
        heads = self.slots.heads[slots]
        counts = self._trusted(slots[row_ids(heads)], heads.indices, heads.data)
        weights = with_values(heads, np.sqrt(counts) * self.vectors.knows(heads.indices))
        return divide_rows(weights, np.asarray(weights.sum(axis=1)))

    def prototypes(self, slots: Ints) -> Floats:
        """The weighted mean of each slot's head words."""
        return self._means[slots][:, :-1].copy()

    def directions(self, slots: Ints) -> Floats:
        return self._rules[slots][:, :-1]

    def informed(self, slots: Ints) -> Bools:
        """Whether the slot has a head word with a vector."""
        return np.asarray(self._known_heads[slots] > 0)

    def pairs(self, slots: Ints, nouns: Ints) -> Floats:
        distinct, rows = distinct_ids(slots)
        words, columns = distinct_ids(nouns)
        rules, vectors = self._rules[distinct], self.vectors[words]
        scores: Floats
        if len(distinct) * len(words) < TABLE_WASTE * len(slots):
            scores = (rules[:, :-1] @ vectors.T)[rows, columns]
        else:
            scores = row_dots(rules[:, :-1], rows, vectors, columns)
        scores += self._bonuses(slots, nouns) - rules[rows, -1]
        scores += self.animacy_bonuses(slots, nouns)
        if self.learnt:
            open_to = self.settings.anyone * self.slots.person_shares[slots] * self.animacy[nouns]
            scores = _SOFTNESS * np.log(np.exp(scores / _SOFTNESS) + open_to)
        return np.where(self.informed(slots) & self.vectors.knows(nouns), scores, np.nan)

    def animacy_bonuses(self, slots: Ints, nouns: Ints) -> Floats:
        """Above 0 for a person and below for a thing, as far as pronouns fill the slot."""
        people = self.settings.animacy_weight * self.slots.person_shares[slots]
        return np.asarray(people * (self.animacy[nouns] - 0.5))

    def table(self, slots: Ints, nouns: Ints) -> Floats:
        cells = np.repeat(slots, len(nouns)), np.tile(nouns, len(slots))
        return self.pairs(*cells).reshape(len(slots), len(nouns))

    def support(self, slot: int, noun: int) -> Support:
        return self.pooled_support(np.array([slot]), np.array([noun]), np.ones(1))

    def pooled_support(self, slots: Ints, nouns: Ints, weights: Floats) -> Support:
        """What each head word adds by its likeness to the noun, and the noun by having been seen.

        The rest of the score is what the slot learnt against other nouns, its level and animacy.
        """
        distinct, slot_rows = distinct_ids(slots)
        words, columns = distinct_ids(nouns)
        own = self.head_weights(distinct)
        heads, rows = distinct_ids(np.append(own.indices, words))
        cosines = self.vectors[heads] @ self.vectors[words].T
        mixture = np.zeros((len(distinct), len(words)))
        np.add.at(mixture, (slot_rows, columns), weights)
        scales = (1 - self._verb_shares(distinct)) / self._spreads(self.prototypes(distinct))
        owners, cells = row_ids(own), rows[: own.nnz]
        likeness = np.vecdot(mixture[owners], cosines[cells]) * own.data * scales[owners]
        seen = group_sums(columns, weights * self._bonuses(slots, nouns), len(words))
        contributions = group_sums(rows, np.append(likeness, seen), len(heads))
        counts = group_sums(cells, self.slots.heads[distinct].data, len(heads)).astype(np.int64)
        kept = counts > 0
        return Support(heads[kept], counts[kept], cosines.max(axis=1)[kept], contributions[kept])

    def _make_means(self, slots: Ints) -> Floats:
        weights = self.head_weights(slots)
        squares = with_values(weights, weights.data**2).sum(axis=1)
        return np.column_stack([self.vectors.combine(weights), squares])

    def _make_rules(self, slots: Ints) -> Floats:
        means = self.prototypes(slots)
        spreads = self._spreads(means)
        # What a head word scores on average, without its likeness to itself.
        reached = np.vecdot(means, means) - self._means[slots][:, -1]
        directions = means / spreads[:, None]
        if self.learnt and len(self.learnt.slots):
            places = self.learnt.slots.searchsorted(slots).clip(max=len(self.learnt.slots) - 1)
            found = self.learnt.slots[places] == slots
            directions[found] = self._standardised(self.learnt.directions[places[found]])
        verbs = self._standardised(self.vectors[self.slots.verbs[slots]])
        share = self._verb_shares(slots)
        directions += share[:, None] * (verbs - directions)
        reached = (1 - share) * reached / spreads + share * np.vecdot(verbs, means)
        return np.column_stack([directions, self.settings.level_weight * reached])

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

    def _bonuses(self, slots: Ints, nouns: Ints) -> Floats:
        counts = self._trusted(slots, nouns, self.slots.counts(slots, nouns))
        return np.asarray(self.settings.seen_bonus * np.log1p(counts))

    def _trusted(self, slots: Ints, nouns: Ints, counts: Ints) -> Floats:
        """The counts, less those that the parser may have taken from the opposite slot."""
        trusted, opposites = counts.astype(np.float32), self.slots.opposites[slots]
        doubted = np.flatnonzero((counts > 0) & (opposites >= 0))
        confused = self.slots.counts(opposites[doubted], nouns[doubted])
        trusted[doubted] -= self.settings.confusion * confused
        return trusted.clip(0)

    @cached_property
    def _covariance(self) -> Floats:
        nouns = self.vocabulary.common_nouns(REFERENCE_NOUNS)
        vectors = self.vectors[nouns[self.vectors.knows(nouns)]]
        return vectors.T @ vectors / np.float32(max(len(vectors), 1))

    @cached_property
    def _known_heads(self) -> Floats:
        return np.asarray(self.slots.heads @ self.vectors.knows(np.arange(self.words)))
