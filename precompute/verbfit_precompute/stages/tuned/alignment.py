"""Turning a source language's vectors towards the English ones, by pairs that the model finds."""

from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import Floats, Ints, unit_vectors
from verbfit.spaces.bootstrap import mutual_within_categories
from verbfit.spaces.dense import ADJUSTMENTS, Adjustments, DenseSpace, Points
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.workers import by_rows
from verbfit_precompute.stages.effort import AlignmentSettings

HUB_NEIGHBOURS = 10
_BLOCK = 512


@dataclass(frozen=True)
class Alignment:
    """Each language's way into the shared space."""

    source: Floats
    english: Floats


def align(
    source: Vocabulary,
    target: Vocabulary,
    features: Floats,
    english: Floats,
    seeds: Ints,
    fit: AlignmentSettings,
    order: Ints,
) -> tuple[Alignment, Ints]:
    """Fit to the pairs, then take the mutual nearest neighbours as the next pairs, and again.

    `order` lists the English ids from the most frequent down. Also returns the last pairs.
    """
    pairs, alignment = seeds, correlate(features, english, seeds, fit)
    for words in fit.round_words:
        candidates = order[:words]
        sides = project(alignment, features[:words], english[candidates])
        found = _mutual_pairs(source, _selection(target, candidates), *sides, fit.hub_words)
        pairs = np.column_stack([found[:, 0], candidates[found[:, 1]]]) if len(found) else seeds
        alignment = correlate(features, english, pairs, fit)
    return alignment, pairs


def correlate(features: Floats, english: Floats, pairs: Ints, fit: AlignmentSettings) -> Alignment:
    """Canonical correlation analysis with a ridge."""
    rows = features[pairs[:, 0]], english[pairs[:, 1]]
    first, second = (_whitening(side, fit.ridge) for side in rows)
    covariance = first.T @ (rows[0].T @ rows[1]) @ second / len(pairs)
    left, correlations, right = np.linalg.svd(covariance, full_matrices=False)
    kept = slice(fit.dimensions)
    weights = correlations[kept] ** fit.power
    return Alignment(first @ left[:, kept] * weights, second @ right[kept].T * weights)


def project(alignment: Alignment, features: Floats, english: Floats) -> tuple[Floats, Floats]:
    return unit_vectors(features @ alignment.source), unit_vectors(english @ alignment.english)


def hubness(vectors: Floats, others: Floats) -> Floats:
    """Each word's mean cosine with its nearest `others`, less the average word's."""
    count = min(HUB_NEIGHBOURS, len(others))

    def nearest(block: slice) -> Floats:
        cosines = vectors[block] @ others.T
        cosines.partition(-count)
        return np.asarray(cosines[:, -count:].mean(axis=1))

    means = by_rows(nearest, len(vectors), _BLOCK)
    return np.asarray(means - means.mean())


def space_of(
    source: Vocabulary,
    target: Vocabulary,
    own: Points,
    english: Points,
    adjustments: Adjustments = ADJUSTMENTS,
) -> DenseSpace:
    sizes = len(own.vectors), len(english.vectors)
    return DenseSpace(
        source, target, lambda side: english if side else own, sizes, None, adjustments
    )


def _whitening(rows: Floats, ridge: float) -> Floats:
    """The matrix that makes the columns of `rows` uncorrelated, as far as the ridge allows."""
    covariance = (rows.T @ rows).astype(float) / len(rows)
    covariance[np.diag_indices_from(covariance)] += ridge * covariance.trace() / min(rows.shape)
    return np.linalg.inv(np.linalg.cholesky(covariance).T).astype(np.float32)


def _selection(vocabulary: Vocabulary, words: Ints) -> Vocabulary:
    columns = ("pos_codes", "frequencies", "is_name")
    return replace(
        vocabulary,
        lemmas=[vocabulary.lemmas[word] for word in words.tolist()],
        **{name: getattr(vocabulary, name)[words] for name in columns},
    )


def _mutual_pairs(
    source: Vocabulary, target: Vocabulary, own: Floats, english: Floats, hub_words: int
) -> Ints:
    """Eq. 4 in the tuned space, with the hub penalty on both sides."""
    own_hubs, english_hubs = hubness(own, english[:hub_words]), hubness(english, own[:hub_words])
    space = space_of(source, target, Points(own, own_hubs), Points(english, english_hubs))
    penalties = space.adjustments.hub_penalty * own_hubs[:, None]

    def similarities(rows: Ints, columns: Ints) -> Floats:
        return by_rows(
            lambda block: space.similarities(rows[block], columns) - penalties[rows[block]],
            len(rows),
            2 * _BLOCK,
        )

    categories = source.categories[: len(own)], target.categories[: len(english)]
    return mutual_within_categories(*categories, similarities)
