"""Turning a source language's vectors towards the English ones, by pairs that the model finds."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints, blocks, unit_vectors
from verbfit.spaces.bootstrap import mutual_within_categories
from verbfit.spaces.dense import CORRECTIONS, Corrections, DenseSpace, Points
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.stages.tuned.views import principal_axes

DIMENSIONS = 256
# Added to the variances before whitening, as a share of their mean. With the smaller one, a few
# wrong seeds would be fitted so closely that each round found them again.
RIDGE, WARMING_RIDGE = 0.1, 1.0
HUB_NEIGHBOURS = 10
_HUB_WORDS = 20_000
_BLOCK = 2_048


@dataclass(frozen=True)
class Alignment:
    """Each language's way into the shared space."""

    source: Floats
    english: Floats


@dataclass(frozen=True)
class Rounds:
    """Each round pairs up words among this many of the most frequent on either side."""

    words: Sequence[int] = (6_000, 10_000, 15_000, 20_000, 20_000)
    # Rounds before those, for seeds of which many are wrong.
    warming: Sequence[int] = ()


def align(
    source: Vocabulary,
    target: Vocabulary,
    features: Floats,
    english: Floats,
    seeds: Ints,
    rounds: Rounds = Rounds(),
) -> Alignment:
    """Fit to the pairs, then take the mutual nearest neighbours as the next pairs, and again."""
    pairs = seeds
    for number, words in enumerate((*rounds.warming, *rounds.words)):
        ridge = WARMING_RIDGE if number < len(rounds.warming) else RIDGE
        alignment = correlate(features, english, pairs, ridge)
        found = _mutual_pairs(source, target, *project(alignment, features[:words], english[:words]))
        pairs = found if len(found) else seeds
    return correlate(features, english, pairs)


def correlate(features: Floats, english: Floats, pairs: Ints, ridge: float = RIDGE) -> Alignment:
    """Canonical correlation analysis with a ridge. A direction counts by its correlation."""
    rows = features[pairs[:, 0]], english[pairs[:, 1]]
    first, second = (_whitening(side, ridge) for side in rows)
    covariance = (rows[0] @ first).T @ (rows[1] @ second) / len(pairs)
    left, correlations, right = np.linalg.svd(covariance, full_matrices=False)
    weights = correlations[:DIMENSIONS]
    return Alignment(
        first @ left[:, :DIMENSIONS] * weights, second @ right[:DIMENSIONS].T * weights
    )


def project(alignment: Alignment, features: Floats, english: Floats) -> tuple[Floats, Floats]:
    return unit_vectors(features @ alignment.source), unit_vectors(english @ alignment.english)


def hubness(vectors: Floats, others: Floats) -> Floats:
    """Each word's mean cosine with its nearest frequent words of the other language, centred."""
    count = min(HUB_NEIGHBOURS, len(others))
    means = np.concatenate(
        [
            np.partition(vectors[block] @ others[:_HUB_WORDS].T, -count)[:, -count:].mean(axis=1)
            for block in blocks(len(vectors), _BLOCK)
        ]
    )
    return np.asarray(means - means.mean())


def space_of(
    source: Vocabulary,
    target: Vocabulary,
    own: Points,
    english: Points,
    corrections: Corrections = CORRECTIONS,
) -> DenseSpace:
    sizes = len(own.vectors), len(english.vectors)
    return DenseSpace(
        source, target, lambda side: english if side else own, sizes, None, corrections
    )


def _whitening(rows: Floats, ridge: float) -> Floats:
    variances, directions = principal_axes(rows, rows.shape[1])
    return np.asarray(directions / np.sqrt(variances + ridge * variances.mean()))


def _mutual_pairs(source: Vocabulary, target: Vocabulary, own: Floats, english: Floats) -> Ints:
    """Eq. 4 in the tuned space, with the hub penalty on both sides."""
    points = Points(own, hubness(own, english)), Points(english, hubness(english, own))
    space = space_of(source, target, *points)

    def similarities(rows: Ints, columns: Ints) -> Floats:
        values = space.similarities(rows, columns)
        values -= space.corrections.hub_penalty * points[0].hubness[rows, None]
        return values

    categories = source.categories[: len(own)], target.categories[: len(english)]
    return mutual_within_categories(*categories, similarities)
