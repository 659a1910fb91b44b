"""Articles, pronouns, conjunctions and the like, told from content words by their neighbours."""

from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Bools, Floats, Ints, unit_vectors
from verbfit_precompute.stages.tagging.raw_text import NAME, NOUN, VERB

# Function words are looked for among the CANDIDATES most frequent words. The words ranked from
# OPEN_FROM to PROFILED_WORDS serve as examples of content words.
CANDIDATES, OPEN_FROM, PROFILED_WORDS = 2_000, 1_000, 5_000
# A word that makes up FUNCTION_SHARE of the corpus is a function word. One that is clearly a noun,
# or a verb with many forms, must make up SURE_SHARE.
FUNCTION_SHARE, SURE_SHARE = 1 / 400, 1 / 100
INFLECTED, RICHLY_INFLECTED = 3, 6
# A word is clearly a noun if it has several forms, scores above NOUN_SCORE as a noun or name, and
# follows punctuation less than NOUN_OPENING of the time.
NOUN_SCORE, NOUN_OPENING = 0.6, 0.25
# What a unit of each sign adds to the log odds of a function word. They are those of a logistic
# regression on spaCy's tags for the frequent German and Spanish words.
WEIGHTS = {
    "always": 2.6,
    "likeness to one of the commonest words": 8.7,
    "likeness to a group of rare words": -6.3,
    "following punctuation": 4.0,
    "log of its forms": -1.4,
    "log of its rank": -0.5,
    "taken for a verb": -3.9,
    "taken for a noun": -2.2,
}
# A word that inflects needs these log odds, since losing an adjective such as genau costs more.
INFLECTED_ODDS = 1.0
# A word is taken for an article if a noun follows it this often.
ARTICLE_NOUNS = 0.6
# A language has articles if its median noun follows one USUAL_ARTICLES of the time. In such a
# language, a "noun" that does so less than FEW_ARTICLES of the time is taken for a pronoun.
USUAL_ARTICLES, FEW_ARTICLES = 0.4, 0.02
# A word without articles stays a noun if it follows the same two words this often: "in May".
FIXED_COMPANY = 0.75
_COMMONEST_SHARE = 1 / 500
_WORDS_PER_CLUSTER = 40
_CLUSTERING_ROUNDS = 4


def find_function_words(
    lemmas: Sequence[str], profiles: Floats, shares: Floats, scores: Floats, forms: Ints
) -> Bools:
    """Each argument has a row for each of the most frequent words: its spelling, its neighbours'
    `profiles`, its share of the corpus, its score for each kind, and its number of forms.

    obwohl has the neighbours of dass more than those of any kind of rare word, and has one form.
    A frequent noun has the neighbours of rare nouns.
    """
    kinds, opening = scores.argmax(axis=1), profiles[:, profiles.shape[1] // 2 - 1]
    nouns = (scores[:, NOUN] + scores[:, NAME] > NOUN_SCORE) & (opening**2 < NOUN_OPENING)
    nouns &= forms > 1
    verbs = kinds == VERB
    plain = nouns | (verbs & (forms >= RICHLY_INFLECTED))
    sure = shares >= np.where(plain, SURE_SHARE, FUNCTION_SHARE)
    if len(profiles) < CANDIDATES:
        return sure
    pronouns = _lack_articles(profiles, shares, kinds) & (forms <= 1)
    profiles = unit_vectors(profiles - profiles[OPEN_FROM:].mean(axis=0))
    commonest = profiles @ profiles[shares >= _COMMONEST_SHARE].T
    np.fill_diagonal(commonest, 0)
    groups = profiles @ _cluster_centres(profiles[OPEN_FROM:]).T
    signs = {
        "always": 1,
        "likeness to one of the commonest words": commonest.max(axis=1, initial=0),
        "likeness to a group of rare words": groups.max(axis=1),
        "following punctuation": opening,
        "log of its forms": np.log(forms.clip(1, RICHLY_INFLECTED)),
        "log of its rank": np.log(np.arange(len(forms)) + 20),
        "taken for a verb": verbs,
        "taken for a noun": kinds == NOUN,
    }
    odds = sum(WEIGHTS[name] * np.asarray(sign) for name, sign in signs.items())
    likely = pronouns | (odds > np.where(forms >= INFLECTED, INFLECTED_ODDS, 0))
    likely &= np.arange(len(forms)) < CANDIDATES
    capital = np.array([lemma[0].isupper() for lemma in lemmas])
    return np.asarray(sure | likely & ~(capital | nouns | verbs & (forms >= INFLECTED)))


def _lack_articles(profiles: Floats, shares: Floats, kinds: Ints) -> Bools:
    """Pronouns that score as nouns. French quoi follows many prepositions but never an article.

    A month has no article either, but follows the same one or two words, and stays a noun.
    """
    before, nouns = profiles[:, : profiles.shape[1] // 2] ** 2, kinds == NOUN
    cues = before[:, :-2]
    articles = (shares * np.isin(kinds, (NOUN, NAME))) @ cues >= ARTICLE_NOUNS * (shares @ cues)
    with_article = cues @ articles
    if not nouns.any() or np.median(with_article[nouns]) < USUAL_ARTICLES:
        return np.zeros(len(kinds), bool)
    fixed = np.sort(before, axis=1)[:, -2:].sum(axis=1) > FIXED_COMPANY
    return np.asarray(nouns & (with_article < FEW_ARTICLES) & ~fixed)


def _cluster_centres(vectors: Floats) -> Floats:
    """Spherical k-means. A centre is free of the noise in one rare word's counts."""
    centres = vectors[::_WORDS_PER_CLUSTER]
    for _ in range(_CLUSTERING_ROUNDS):
        members = np.eye(len(centres), dtype=np.float32)[(vectors @ centres.T).argmax(axis=1)]
        centres = unit_vectors(members.T @ vectors)
    return centres
