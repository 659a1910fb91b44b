"""What an event's arguments add to each other: a mechanic is likelier to check brakes."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import (
    Bools,
    Floats,
    Ints,
    Sparse,
    blocks,
    expand_ranges,
    group_sums,
    row_entries,
    unit_vectors,
)
from verbfit.preferences.prototype import REFERENCE_NOUNS
from verbfit.storage.packed import PackedVectors, weighted_sums
from verbfit.vocabulary import Vocabulary

_BLOCK = 8_192
_LINK_WORDS = 10_000
# English words by pairs of arguments.
Links: TypeAlias = dict[tuple[int, int], tuple[str, ...]]


class Gate(NamedTuple):
    """A logistic step from 0 to 1."""

    middle: float
    width: float

    def __call__(self, values: Floats) -> Floats:
        return np.asarray((1 + np.tanh((values - self.middle) / (2 * self.width))) / 2)


POSSIBLE, IN_ORDER = Gate(-0.8, 0.55), Gate(-2.5, 0.7)


class Arguments(NamedTuple):
    """A row for each argument of some events, which are numbered in ascending order."""

    events: Ints
    # The score in its slot alone.
    fits: Floats
    oblique: Bools
    # Weights by English word id.
    translations: Sparse
    # The fit of the noun of argument `second[i]` in the slot of argument `first[i]`.
    fits_of: Callable[[Ints, Ints], Floats]


@dataclass(frozen=True)
class Interplay:
    # In a possible event, an argument's score moves this share of the way from its own fit to
    # `unrelated` plus `relatedness_weight` times the cosine with the other arguments.
    share: float = 0.7
    unrelated: float = 1.5
    relatedness_weight: float = 25.0
    # Whether an event is possible, by the fit of its worst argument.
    possible: Gate = POSSIBLE
    # A place, time or instrument counts there as fitting this much better, as its slot is vague.
    oblique_leniency: float = 2.0
    # Whether two nouns are the right way round, by how much better they fit than when swapped.
    in_order: Gate = IN_ORDER
    # The event's score is a soft minimum of its arguments': the lower this, the harder.
    softness: float = 1.2


@dataclass(frozen=True)
class EventScores:
    # By event; NaN if it has no argument, or one without a score.
    plausibility: Floats
    # By argument: its score given the others.
    arguments: Floats
    # By ordered pair of one event's arguments: what `other` adds to the score of `argument`.
    argument: Ints
    other: Ints
    relatedness: Floats
    in_order: Floats
    adds: Floats


@dataclass(frozen=True, eq=False)
class CoArguments:
    """Relates nouns by their English translations. `load_vectors` gives those by word id."""

    english: Vocabulary
    load_vectors: Callable[[], NDArray[np.int8] | Floats]
    interplay: Interplay = Interplay()

    def score(self, arguments: Arguments, count: int) -> EventScores:
        """Being related saves neither an event with an impossible argument, nor two nouns that
        are the wrong way round: no song sings its singer.
        """
        settings, events, fits = self.interplay, arguments.events, arguments.fits
        sizes = np.bincount(events, minlength=count)
        other, argument = expand_ranges(events.searchsorted(events), sizes.cumsum()[events])
        other, argument = other[other != argument], argument[other != argument]
        relatedness = self._cosines(arguments.translations, argument, other)
        losses = np.nan_to_num(fits[argument] - arguments.fits_of(argument, other))
        in_order = settings.in_order(losses + losses[np.lexsort((argument, other))])
        aims = in_order * (settings.unrelated + settings.relatedness_weight * relatedness)
        worst = _lowest(events, fits + settings.oblique_leniency * arguments.oblique, count)
        shares = settings.share * settings.possible(worst) / (sizes - 1).clip(1)
        adds = np.nan_to_num(shares[events[argument]] * (aims - fits[argument]))
        given = fits + group_sums(argument, adds, len(fits))
        whole = _soft_minimum(events, given, count, settings.softness)
        return EventScores(whole, given, argument, other, relatedness, in_order, adds)

    def links(self, translations: Sparse, count: int) -> Links:
        """For each two rows of translations, the common English words that lie nearest to both."""
        common = np.arange(min(_LINK_WORDS, len(self._vectors)))
        nearness = self._vectors.products(self.centres(translations), common)
        nearness[:, self.english.is_name[common]] = -1
        links = {}
        for first, second in combinations(range(len(nearness)), 2):
            own = (row_entries(translations, row)[0] for row in (first, second))
            to_both = np.minimum(nearness[first], nearness[second])
            found = self._nearest(to_both, np.concatenate([*own]), count)
            links[first, second] = links[second, first] = found
        return links

    def _nearest(self, nearness: Floats, left_out: Ints, count: int) -> tuple[str, ...]:
        own = {self.english.lemmas[word] for word in left_out.tolist()}
        best = np.argsort(-nearness)[: 2 * (count + len(own))]
        lemmas = dict.fromkeys(self.english.lemmas[word] for word in best[nearness[best] > 0])
        return tuple(lemma for lemma in lemmas if lemma not in own)[:count]

    def _cosines(self, translations: Sparse, first: Ints, second: Ints) -> Floats:
        cosines = np.zeros(len(first), np.float32)
        for block in blocks(len(first), _BLOCK):
            pair = (self.centres(translations[rows[block]]) for rows in (first, second))
            cosines[block] = np.vecdot(*pair)
        return cosines

    def centres(self, translations: Sparse) -> Floats:
        """A unit vector for each row of weights by English word id."""
        known = translations[:, : len(self._vectors)]
        cells = known.indptr, known.indices, known.data
        return unit_vectors(weighted_sums(*cells, self._vectors.__getitem__))

    @cached_property
    def _vectors(self) -> PackedVectors:
        """About the mean of the common nouns, so that unrelated ones have a cosine of 0."""
        vectors = self.load_vectors()
        nouns = self.english.common_nouns(REFERENCE_NOUNS)
        centre = unit_vectors(vectors[nouns[nouns < len(vectors)]]).mean(axis=0)
        return PackedVectors(vectors, centre)


def independently(events: Ints, fits: Floats, count: int) -> EventScores:
    """The paper's model knows nothing of other arguments, and an event gets the mean of its own."""
    sizes, nothing = np.bincount(events, minlength=count), np.empty(0, np.intp)
    means = np.where(sizes > 0, group_sums(events, fits, count) / sizes.clip(1), np.nan)
    return EventScores(means, fits, nothing, nothing, *np.empty((3, 0)))


def _lowest(events: Ints, values: Floats, count: int) -> Floats:
    lowest = np.full(count, np.inf)
    np.fmin.at(lowest, events, values)
    return np.where(np.isfinite(lowest), lowest, np.nan)


def _soft_minimum(events: Ints, values: Floats, count: int, softness: float) -> Floats:
    """Between the minimum and the mean, and exactly the value of an event's only argument."""
    lowest, sizes = _lowest(events, values, count), np.bincount(events, minlength=count)
    above = group_sums(events, np.exp((lowest[events] - values) / softness), count)
    return np.asarray(lowest - softness * np.log(above.clip(1e-300) / sizes.clip(1)))
