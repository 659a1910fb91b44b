"""Articles, pronouns, conjunctions and the like, told from content words by their neighbours."""

from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, unit_vectors
from verbfit_precompute.stages.tagging.raw_text import NAME, NOUN, VERB

# Function words are looked for among this many of the most frequent words. The words after them,
# up to PROFILED_WORDS, stand for the open classes.
CANDIDATES, PROFILED_WORDS = 1_000, 5_000
# Only a plain noun or a richly inflected verb makes up more of a corpus than the first share, and
# no content word more than the second.
FUNCTION_SHARE, SURE_SHARE = 1 / 400, 1 / 100
INFLECTED, RICHLY_INFLECTED = 3, 6
# An uninflected word that follows punctuation this often is a conjunction or a question word.
CLAUSE_OPENING = 0.6
# A plain noun has at least this score as one, and follows punctuation less often than that.
NOUN_SCORE, NOUN_OPENING = 0.6, 0.25
_WORDS_PER_CLUSTER = 40
_CLUSTERING_ROUNDS = 4
_GROWTH_ROUNDS = 3


def find_function_words(
    lemmas: Sequence[str], profiles: Floats, shares: Floats, scores: Floats, forms: Ints
) -> Bools:
    """Each argument has a row for each of the most frequent words: its spelling, its
    `neighbour_profiles`, its share of the corpus, its score for each kind, and its number of forms.
    """
    kinds, opening = scores.argmax(axis=1), profiles[:, profiles.shape[1] // 2 - 1] ** 2
    capital = np.array([lemma[0].isupper() for lemma in lemmas])
    nouns = (scores[:, NOUN] + scores[:, NAME] > NOUN_SCORE) & (opening < NOUN_OPENING)
    verbs = (kinds == VERB) & (forms > 1)
    plain = (nouns & (forms > 1)) | (verbs & (forms >= RICHLY_INFLECTED))
    sure = shares >= np.where(plain, SURE_SHARE, FUNCTION_SHARE)
    if len(profiles) < 2 * CANDIDATES:
        return sure
    openers = (opening > CLAUSE_OPENING) & (forms <= np.where(kinds == VERB, 1, 2)) & ~capital
    sure[:CANDIDATES] |= openers[:CANDIDATES]
    return _grow(profiles, sure, nouns | verbs | capital | (forms >= INFLECTED))


def _grow(profiles: Floats, sure: Bools, barred: Bools) -> Bools:
    """The `sure` function words, and those that stand where they do. A row for each word.

    obwohl has the neighbours of dass more than those of any kind of rare word, so it joins; a
    frequent noun has those of rare nouns. Content words that are `barred` never join.
    """
    profiles = unit_vectors(profiles - profiles[CANDIDATES:].mean(axis=0))
    frequent = profiles[:CANDIDATES]
    openness = (frequent @ _cluster_centres(profiles[CANDIDATES:]).T).max(axis=1)
    closer = frequent @ frequent.T > openness[:, None]
    found = sure.copy()
    for _ in range(_GROWTH_ROUNDS):
        found[:CANDIDATES] |= closer[:, found[:CANDIDATES]].any(axis=1) & ~barred[:CANDIDATES]
    return found


def _cluster_centres(vectors: Floats) -> Floats:
    """Spherical k-means. A centre is free of the noise in one rare word's counts."""
    centres = vectors[::_WORDS_PER_CLUSTER]
    for _ in range(_CLUSTERING_ROUNDS):
        members = np.eye(len(centres), dtype=np.float32)[(vectors @ centres.T).argmax(axis=1)]
        centres = unit_vectors(members.T @ vectors)
    return centres
