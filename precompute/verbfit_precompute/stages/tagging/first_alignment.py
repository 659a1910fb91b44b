"""Translating a language's frequent words before anything is known of them but their spelling.

Words that sound like English ones are few, nearly all nouns, and wrong more often than right:
батальон is battalion, but ярмарка is no remark. An alignment that is fitted on all of them in
full detail learns them by heart and finds nothing new. So the doubtful pairs are sifted first, and
the alignment begins with a few coarse dimensions, and gains detail as its pairs get better.
"""

import numpy as np

from verbfit.arrays import Floats, Ints, unit_vectors
from verbfit.spaces.bootstrap import mutual_neighbours
from verbfit_precompute.stages.effort import QUICK
from verbfit_precompute.stages.tuned import alignment

# A pair is kept with this much `agreement`. Chance gives about 0.
AGREEMENT = 0.25
# With fewer such pairs, the best ones are kept all the same.
FEWEST_KEPT = 50
_SIFTING_ROUNDS = 3
# Each round uses this many dimensions of the window view, and pairs up this many frequent words.
DIMENSIONS = range(20, 104, 4)
WORDS = 2_000
# The weight of the view of the small words beside a word, against that of its window.
NEIGHBOURS_WEIGHT = 0.4


def sift(pairs: Ints, window: Floats, english: Floats) -> Ints:
    """The pairs (row of `window`, row of `english`) that fit in with the others."""
    found = agreement(window[pairs[:, 0]], english[pairs[:, 1]])
    return pairs[np.argsort(-found, kind="stable")[: max(FEWEST_KEPT, (found >= AGREEMENT).sum())]]


def agreement(words: Floats, translations: Floats) -> Floats:
    """For each pair of rows, from -1 to 1: are the word and its translation near the same pairs?

    батальон is near эскадрон and far from талант, as battalion is near squadron and far from
    talent. The figure is the correlation of those cosines. Pairs that agree more count more in it.
    """
    tables = [rows @ rows.T for rows in map(unit_vectors, (words, translations))]
    found, others = np.ones(len(words), np.float32), 1 - np.eye(len(words), dtype=np.float32)
    for _ in range(_SIFTING_ROUNDS):
        weights = found.clip(1e-6) * others
        weights /= weights.sum(axis=1, keepdims=True)
        own, other = (table - np.vecdot(table, weights)[:, None] for table in tables)
        found = np.vecdot(*(unit_vectors(side * np.sqrt(weights)) for side in (own, other)))
    return found


def grow(seeds: Ints, window: Floats, beside: Floats, english: Floats, order: Ints) -> Ints:
    """Pairs of a frequent word's row and an English word id, learnt from the `seeds`.

    The columns of the three views go from the coarsest to the finest. `order` lists the English
    ids from the most frequent down.
    """
    pairs, candidates = seeds, order[:WORDS]
    for size in DIMENSIONS:
        rows = np.hstack([window[:, :size], NEIGHBOURS_WEIGHT * beside[:, : size // 3]])
        others = english[:, : rows.shape[1]]
        fitted = alignment.correlate(rows, others, np.concatenate([pairs, seeds]), QUICK.fit)
        own, other = alignment.project(fitted, rows[:WORDS], others[candidates])
        hubs = alignment.hubness(own, other)[:, None] + alignment.hubness(other, own)
        pairs = mutual_neighbours(own @ other.T - hubs / 2)
        pairs[:, 1] = candidates[pairs[:, 1]]
    return pairs
