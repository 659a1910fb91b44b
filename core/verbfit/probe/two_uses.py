"""A word's collocates in two groups, which for a word with two senses are those senses."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Bools, Floats, Sparse, row_entries, unit_rows, with_values
from verbfit.probe.ranking import rank_contexts
from verbfit.probe.words import context_strengths, strongest_contexts
from verbfit.scoring.results import Translation
from verbfit.spaces.counts import CountSpace

COLLOCATES = 30
SMALLEST_GROUP = 5


@dataclass(frozen=True)
class Use:
    """One group of collocates, and what the word would translate as if it had only that use."""

    collocates: tuple[str, ...]
    # The group's share of the word's co-occurrences.
    share: float
    translations: tuple[Translation, ...]


def bisect(similarities: Floats) -> Bools:
    """The two groups with the least similarity between them for that within them."""
    size = len(similarities)
    links = similarities * (1 - np.eye(size))
    if size < 2 * SMALLEST_GROUP or not links.any():
        return np.zeros(size, bool)
    # Spectral clustering: order the words by the second eigenvector, then try each cut.
    scale = 1 / np.sqrt(links.sum(axis=1) + 1e-9)
    order = np.argsort(np.linalg.eigh(links * np.outer(scale, scale))[1][:, -2] * scale)
    sums = links[np.ix_(order, order)].cumsum(axis=0).cumsum(axis=1)
    cuts = np.arange(SMALLEST_GROUP, size - SMALLEST_GROUP + 1)
    first = sums[cuts - 1, cuts - 1]
    across = sums[cuts - 1, -1] - first
    second = sums[-1, -1] - first - 2 * across
    within = np.sqrt(
        np.maximum(first * second, 1e-18) / (cuts * (cuts - 1) * (size - cuts) * (size - cuts - 1))
    )
    separations = np.where(within > 1e-6, 1 - across / (cuts * (size - cuts)) / within, 0)
    best = separations.argmax()
    group = np.isin(np.arange(size), order[: cuts[best]])
    return np.asarray(group != group[0])


def two_uses(space: CountSpace, word: int, *, reverse: bool, k: int = 3) -> tuple[Use, ...]:
    """The larger use first; empty if the word has too few collocates to divide."""
    table, ids = space.table(reverse=reverse), np.array([word])
    collocates, _ = strongest_contexts(context_strengths(table, ids), 0, word, COLLOCATES)
    vectors = unit_rows(table.weights(collocates))
    in_second = bisect(_cosines(vectors))
    if not in_second.any():
        return ()
    # Every other context of the word joins the group that it is more like.
    contexts, counts = row_entries(table.counts[ids], 0)
    centres = np.column_stack([vectors[in_second == side].mean(axis=0) for side in (False, True)])
    likeness = unit_rows(table.weights(contexts)) @ (centres / np.linalg.norm(centres, axis=0))
    sides = likeness.argmax(axis=1)
    sides[contexts.searchsorted(collocates)] = in_second
    masks = np.array([sides == 0, sides == 1])
    weights = table.weights(np.array([word, word]))
    rankings = rank_contexts(
        space, word, with_values(weights, weights.data * masks.ravel()), reverse=reverse
    )
    lemmas = (space.target if reverse else space.source).lemmas
    uses = [
        Use(
            tuple(lemmas[i] for i in collocates[in_second == side]),
            float(counts[masks[side]].sum() / counts.sum()),
            rankings[side].best(k),
        )
        for side in (0, 1)
    ]
    return tuple(sorted(uses, key=lambda use: -use.share))


def _cosines(vectors: Sparse) -> Floats:
    return np.asarray(vectors @ vectors.T.toarray())
