"""Parts of speech for all word forms, learnt from the spelling and neighbours of a few."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import linalg, sparse

from verbfit.arrays import (
    MISSING,
    Bools,
    Floats,
    Ints,
    Sparse,
    blocks,
    unit_rows,
    unit_vectors,
    with_values,
)
from verbfit_precompute.stages.counting.windows import Sentences, add_up
from verbfit_precompute.stages.tagging.raw_text import NAME, NOUN
from verbfit_precompute.text.lemmas import LemmaTable

# The most frequent forms are articles, prepositions and auxiliaries, which give a word away.
CUE_WORDS = 200
SUFFIX_LENGTHS = (1, 2, 3, 4)
SPELLING_WEIGHT = 0.3
PENALTY = 4.0
# A feature that fewer of the known words have teaches nothing.
FEWEST_EXAMPLES = 3
# Nouns, verbs and adjectives among frequent words: as is usual, as in English, and as in German.
START_SHARES = ((0.5, 0.24, 0.26), (0.6, 0.19, 0.21), (0.42, 0.28, 0.3))
CLEARLY_BETTER = 0.015
# Where a part of speech ends with less, the others have swallowed it.
LEAST_SHARE = 0.05
ROUNDS = 10
_BALANCING_STEPS = 30
_BLOCK = 4_096
_PARTS = np.eye(NAME)


def count_neighbours(table: LemmaTable, sample: Sequence[Sentences]) -> list[Sparse]:
    """Lemmas by what stands before them, and by what stands after. `sample` has lemma ids."""
    size = len(table.lemmas)
    return [add_up(_neighbours(*text, step, size) for text in sample) for step in (-1, 1)]


def features(words: Sequence[str], neighbours: Sequence[Sparse]) -> Sparse:
    """A row for each word. Those after the rows of `neighbours` have only their spelling."""
    written = pa.array(words, pa.string())
    lower = pc.utf8_lower(written)
    spellings = [
        pc.equal(lower, written),
        *(pc.utf8_slice_codeunits(lower, -length) for length in SUFFIX_LENGTHS),
    ]
    company = profiles(neighbours)
    company.resize(len(words), company.shape[1])
    return sparse.hstack([*(SPELLING_WEIGHT * _one_hot(c) for c in spellings), company], "csr")


def profiles(neighbours: Sequence[Sparse]) -> Sparse:
    """What stands beside each word: the square root of the share of each cue word, of other words
    and of punctuation, first before it and then after it.
    """
    roots = (with_values(counts, np.sqrt(counts.data, dtype=np.float32)) for counts in neighbours)
    return sparse.hstack(list(map(unit_rows, roots)), "csr")


class Ridge:
    """Ridge regression from the `known` rows' labels, factorised once for many sets of labels."""

    def __init__(self, features: Sparse, known: Ints) -> None:
        uses = np.bincount(features[known].indices, minlength=features.shape[1])
        self._features = features[:, np.flatnonzero(uses >= FEWEST_EXAMPLES)]
        self._examples = self._features[known]
        gram = np.zeros((self._features.shape[1],) * 2, np.float32)
        for block in blocks(len(known), _BLOCK):
            rows = self._examples[block].toarray()
            gram += rows.T @ rows
        gram[np.diag_indices_from(gram)] += PENALTY
        self._factor = linalg.cho_factor(gram)

    def generalise(self, labels: Floats) -> Floats:
        """From the known rows' share of each class to a score per class for every row."""
        return np.asarray(self._features @ self._weights(labels))

    def smooth(self, labels: Floats) -> Floats:
        """The same for the known rows alone."""
        return np.asarray(self._examples @ self._weights(labels))

    def _weights(self, labels: Floats) -> Floats:
        sums = self._examples.T @ labels.astype(np.float32)
        return np.asarray(linalg.cho_solve(self._factor, sums, check_finite=False))


def settle(ridge: Ridge, votes: Floats, capital: Bools) -> Floats:
    """One class for each frequent word, such that words that behave alike share it.

    Cognates are nearly all nouns, so the votes favour nouns. The parts of speech are therefore
    held to fixed shares at first, while the classifier learns from its own answers, and then set
    free. Of the outcomes of several shares, the first wins unless it can tell another's classes
    clearly better apart. `capital` marks the words that are spelled with one.
    """
    start = votes[:, :NAME] + votes[:, NAME:] * _PARTS[NOUN]
    held = [_self_train(ridge, start, shares) for shares in START_SHARES]
    freed = (_self_train(ridge, labels) for labels in held)
    outcomes = [labels for labels in freed if labels.mean(axis=0).min() >= LEAST_SHARE] or held
    agreements = np.array([_agreement(labels, ridge.smooth(labels)) for labels in outcomes])
    agreements[0] += CLEARLY_BETTER
    labels = outcomes[agreements.argmax()]
    smoothed = ridge.smooth(votes)
    is_name = (labels[:, NOUN] > 0) & (smoothed[:, NAME] > smoothed[:, NOUN])
    is_name |= capital & (smoothed.argmax(axis=1) == NAME)
    return np.column_stack([labels * ~is_name[:, None], is_name])


def _self_train(ridge: Ridge, labels: Floats, shares: Sequence[float] | None = None) -> Floats:
    for _ in range(ROUNDS):
        scores = ridge.smooth(labels)
        if shares:
            scores = (scores - scores.mean(axis=0)) / scores.std(axis=0).clip(1e-9)
            for _ in range(_BALANCING_STEPS):
                scores += shares - np.bincount(scores.argmax(axis=1), minlength=NAME) / len(scores)
        previous, labels = labels, _PARTS[scores.argmax(axis=1)]
        if (previous == labels).all():
            break
    return labels


def _agreement(labels: Floats, scores: Floats) -> float:
    """The correlations of each class's labels with its scores, added up."""
    first, second = (unit_vectors((each - each.mean(axis=0)).T) for each in (labels, scores))
    return float((first * second).sum())


def _one_hot(column: pa.Array) -> Sparse:
    encoded = column.dictionary_encode()
    ones, rows = np.ones(len(column), np.float32), np.arange(len(column) + 1, dtype=np.int32)
    shape = (len(column), len(encoded.dictionary))
    return sparse.csr_array((ones, encoded.indices.to_numpy(), rows), shape=shape)


def _neighbours(words: Ints, bounds: Ints, step: int, size: int) -> Sparse:
    """Words by what stands `step` places on: a cue word, another word, or punctuation."""
    known = words != MISSING
    cues = np.roll(np.where(known, np.minimum(words, CUE_WORDS), CUE_WORDS), -step)
    cues[bounds[:-1] if step < 0 else bounds[1:] - 1] = CUE_WORDS + 1
    cells, counts = np.unique((words * np.int32(CUE_WORDS + 2) + cues)[known], return_counts=True)
    shape = (size, CUE_WORDS + 2)
    return sparse.csr_array((counts.astype(np.int32), np.divmod(cells, shape[1])), shape=shape)
