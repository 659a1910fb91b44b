"""Parts of speech for all word forms, learnt from the endings and neighbours of frequent ones.

If the known nouns often end in -ung and follow die, then so rare a form as Verzollung is a noun
too.
"""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse
from sklearn.linear_model import Ridge

from verbfit.arrays import MISSING, Bools, Floats, Ints, Sparse, row_ids, unit_rows, with_values
from verbfit_precompute.engine.workers import in_threads
from verbfit_precompute.stages.counting.windows import Sentences, add_up
from verbfit_precompute.stages.tagging.raw_text import NAME, NOUN, mean_scores

# This many of the most frequent forms are cue words. They are mostly articles, prepositions and
# auxiliaries, which show a neighbour's part of speech: a noun follows "the".
CUE_WORDS = 200
SUFFIX_LENGTHS = (1, 2, 3, 4)
SPELLING_WEIGHT = 0.3
PENALTY = 4.0
# A feature that fewer of the known words have teaches nothing.
FEWEST_EXAMPLES = 3
# The usual shares of nouns, verbs and adjectives among a language's frequent words.
START_SHARES = (0.5, 0.24, 0.26)
# `settle` runs this many rounds with those shares forced, and then this many without.
HELD_ROUNDS, FREE_ROUNDS = 7, 7
# In each round of `settle`, the original votes are added with the weight ANCHOR, and POOLING of a
# form's score comes from the mean of its lemma's forms.
ANCHOR, POOLING = 0.1, 0.5
# A round that leaves a part of speech less than this share of the forms is ignored.
LEAST_SHARE = 0.05
# In `rescore_rare`, a form seen this often gets half of its scores from each classifier.
HALF_TRUSTED = 10
RARE_EXAMPLES, SHOWN_NEIGHBOURS = 25_000, 3
_BALANCING_STEPS = 30
_TOLERANCE = 1e-3
_PARTS = np.eye(NAME)


def count_neighbours(sample: Sequence[Sentences], words: int) -> Sparse:
    """For each word, how often each cue word stands right before it, and then right after it.

    Each side has two more columns: for any other word, and for punctuation.
    """

    def count(step: int) -> Sparse:
        return add_up(_neighbours(*text, step, words) for text in sample)

    return sparse.hstack(in_threads(count, (-1, 1)), "csr")


def spelling_features(words: Sequence[str]) -> Sparse:
    """A row of ones and zeros for each word: Zeitung has a capital, -g, -ng, -ung and -tung."""
    written = pa.array(words, pa.string())
    lower = pc.utf8_lower(written)
    endings = (pc.utf8_slice_codeunits(lower, -length) for length in SUFFIX_LENGTHS)
    return sparse.hstack(list(map(_one_hot, (pc.equal(lower, written), *endings))), "csr")


def features(spellings: Sparse, neighbours: Sparse) -> Sparse:
    """What the classifier sees of each form: its spelling and its neighbours."""
    return sparse.hstack([SPELLING_WEIGHT * spellings, profiles(neighbours)], "csr")


def rescore_rare(spellings: Sparse, neighbours: Sparse, scores: Floats) -> Floats:
    """Correct the `scores` of rare forms, whose few neighbours can mislead.

    A form seen twice, both times after "die", may still be a verb if it ends in -ierte. A second
    classifier learns how far to trust so few neighbours: it is trained on better known forms with
    most of their neighbours hidden.
    """
    seen = neighbours.sum(axis=1) / 2
    teaching = np.flatnonzero(seen >= HALF_TRUSTED)[-RARE_EXAMPLES:]
    few = neighbours[teaching]
    chances = (SHOWN_NEIGHBOURS / seen[teaching]).clip(max=1)[row_ids(few)]
    few = with_values(few, np.random.default_rng(0).binomial(few.data, chances))
    examples = sparse.hstack([spellings[teaching], profiles(few)], "csr")
    labels = np.eye(scores.shape[1])[scores[teaching].argmax(axis=1)]
    rare = classify(examples, labels, sparse.hstack([spellings, profiles(neighbours)], "csr"))
    trust = (seen / (seen + HALF_TRUSTED))[:, None]
    return np.asarray(trust * scores + (1 - trust) * rare)


def profiles(neighbours: Sparse) -> Sparse:
    """The counts of `count_neighbours` as square roots of shares, so that a frequent and a rare
    noun look alike. Each side is a unit vector.
    """
    roots = with_values(neighbours, np.sqrt(neighbours.data, dtype=np.float32))
    sides = roots[:, : CUE_WORDS + 2], roots[:, CUE_WORDS + 2 :]
    return sparse.hstack(list(map(unit_rows, sides)), "csr")


def shared_features(features: Sparse, known: Ints) -> Sparse:
    """Without the columns that too few of the `known` rows have to learn from."""
    uses = np.bincount(features[known].indices, minlength=features.shape[1])
    return features[:, np.flatnonzero(uses >= FEWEST_EXAMPLES)]


def classify(examples: Sparse, labels: Floats, rows: Sparse) -> Floats:
    """A score for each of the `rows` and each class, by ridge regression from labelled examples."""
    ridge = Ridge(PENALTY, fit_intercept=False, solver="lsqr", tol=_TOLERANCE)
    return np.asarray(ridge.fit(examples, labels).predict(rows))


def settle(examples: Sparse, votes: Floats, lemmas: Ints, capital: Bools) -> Floats:
    """Turn the noisy `votes` of frequent forms into one kind each, as a row with a single 1.

    The classifier is trained on the votes, then again and again on its own answers, until forms
    that behave alike share a kind. Votes favour nouns, as most cognates are nouns, so the first
    rounds force the usual shares of nouns, verbs and adjectives. The votes and the other forms of
    each lemma keep a say, or "adjective" could drift into meaning "plural".
    """

    def smooth(labels: Floats) -> Floats:
        return classify(examples, labels, examples)

    def pooled(scores: Floats) -> Floats:
        means = mean_scores(lemmas, scores, np.ones_like(lemmas))
        return np.asarray((1 - POOLING) * scores + POOLING * means[lemmas])

    anchor = _balanced(smooth(votes[:, :NAME] + votes[:, NAME:] * _PARTS[NOUN]))
    labels = _PARTS[pooled(anchor).argmax(axis=1)]
    for number in range(HELD_ROUNDS + FREE_ROUNDS):
        scores = pooled(smooth(labels) + ANCHOR * anchor)
        found = _PARTS[(_balanced(scores) if number < HELD_ROUNDS else scores).argmax(axis=1)]
        if found.mean(axis=0).min() >= LEAST_SHARE:
            labels = found
    smoothed = smooth(votes)
    is_name = (labels[:, NOUN] > 0) & (smoothed[:, NAME] > smoothed[:, NOUN])
    is_name |= capital & (smoothed.argmax(axis=1) == NAME)
    return np.column_stack([labels * ~is_name[:, None], is_name])


def _balanced(scores: Floats) -> Floats:
    """The scores with a constant added to each column, such that noun, verb and adjective are the
    best for their START_SHARES of the rows.
    """
    scores = (scores - scores.mean(axis=0)) / scores.std(axis=0).clip(1e-9)
    for _ in range(_BALANCING_STEPS):
        scores += START_SHARES - np.bincount(scores.argmax(axis=1), minlength=NAME) / len(scores)
    return np.asarray(scores)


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
