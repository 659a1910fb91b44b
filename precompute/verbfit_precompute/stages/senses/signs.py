"""Evidence that an English noun translates a second sense of a source noun: bench for Bank.

Bank is similar to bench, also once bank is taken out of its vector. Its contexts that bank lacks
(sitzen, hölzern) translate to contexts of bench. Its compound Parkbank translates as bench. And
bench is unlike bank, and is no better translation of some other German word.
"""

from collections import defaultdict

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Floats, Ints, Sparse, blocks, top_columns
from verbfit.languages import get_language
from verbfit.reading.stand_ins import MIN_PART
from verbfit.spaces.contexts import ContextTable
from verbfit.vocabulary import GENDERS, pos_code
from verbfit_precompute.engine.workers import in_threads
from verbfit_precompute.stages.senses.comparison import SAME_SENSE, Comparison, shared
from verbfit_precompute.stages.senses.uses import Uses

# What a unit of each sign adds to the log odds of a translation.
WEIGHTS = {
    "similarity": 5.0,
    "partial cosine": 14.0,
    "leftover contexts": 13.0,
    "compounds": 1.7,
    "gender": 15.0,
    "likeness to the first": -7.0,
    "rival": -4.0,
}
# More weights in the log odds: for the log frequency rank of the source noun, that of the English
# noun, and the log of how many nouns have the English one on their shortlist. The last holds back
# vague words such as way and sort, which seem to translate hundreds.
RANK_WEIGHT, ENGLISH_RANK_WEIGHT, POPULARITY_WEIGHT = -0.5, -0.6, -0.9
SHORTLIST = 40
# A word of about this frequency rank neither gains nor loses by its rank.
_MIDDLE_RANK = 3_000
# A sense has a gender if the contexts of that gender match it this much better than the other's.
_CLEAR_CONTRAST = 0.06
# A second gender with less than this share is the tagger's noise.
LEAST_GENDER_SHARE = 0.04
_BLOCK, _NOUNS_AT_ONCE = 1_024, 128


class Signs:
    """Weighs the evidence for every pair of a source noun and an English noun."""

    def __init__(self, nouns: Comparison, table: ContextTable, uses: Uses) -> None:
        self._nouns, self._table, self._uses = nouns, table, uses
        self._compounds = _compounds(nouns) @ nouns.translations[:, nouns.candidates]
        own, english = nouns.whitened
        parts = [top_columns(english[block] @ own.T, 2) for block in blocks(len(english), _BLOCK)]
        self._rivals, self._rival_cosines = (np.vstack(part) for part in zip(*parts, strict=True))
        self._genders = _two_genders(uses)

    def shortlists(self, words: Ints) -> tuple[Ints, Floats]:
        """For each word, the candidates that may translate another sense, and their log odds."""
        found = in_threads(
            lambda block: top_columns(self._sum(words[block]), SHORTLIST),
            blocks(len(words), _NOUNS_AT_ONCE),
        )
        listed, odds = (np.vstack(part) for part in zip(*found, strict=True))
        odds += POPULARITY_WEIGHT * np.log1p(np.bincount(listed.ravel()))[listed]
        odds += ENGLISH_RANK_WEIGHT * _log_ranks(self._nouns.candidates[listed])
        return listed, odds + RANK_WEIGHT * _log_ranks(words)[:, None]

    def rivals(self, words: Ints) -> Floats:
        """Words by English nouns: the cosine of the best other source word for that English noun.

        Stuhl translates chair so well that chair is an unlikely second sense of Bank.
        """
        is_rival = self._nouns.words[self._rivals[:, 0]] != words[:, None]
        return np.where(is_rival, self._rival_cosines[:, 0], self._rival_cosines[:, -1])

    def _sum(self, words: Ints) -> Floats:
        """Words by English nouns: the weighted sum of all signs; -inf for a synonym of the first
        translation.
        """
        similarities = self._nouns.space.similarities(words, self._nouns.candidates)
        nouns, main = self._nouns, self._nouns.main_sense(similarities)
        compounds = self._compounds[words].toarray()
        contexts = nouns.translated(self._table.weights(words))
        signs = {
            "similarity": similarities,
            "partial cosine": nouns.partial_cosines(words, main),
            "leftover contexts": shared(contexts, nouns.contexts, main),
            # Damped for a noun with hundreds of compounds (Haus), where some match by chance.
            "compounds": np.log1p(compounds / (1 + compounds.sum(axis=1, keepdims=True) / 100)),
            "gender": np.abs([self._gender_contrasts(word) for word in words.tolist()]),
            "likeness to the first": nouns.vectors[similarities.argmax(axis=1)] @ nouns.vectors.T,
            "rival": self.rivals(words),
        }
        total = sum(WEIGHTS[name] * sign for name, sign in signs.items())
        return np.where(signs["likeness to the first"] < SAME_SENSE, total, -np.inf)

    def genders_of(self, word: int, candidates: Ints, shares: Floats) -> tuple[Ints, Floats]:
        """The gender of each sense of a noun: das Steuer is wheel, and die Steuer is tax.

        `candidates` has the first translation of each sense. Genders are 0 unless each of the two
        has a sense. Also returns the `shares` of the senses, scaled to how often each gender
        occurs.
        """
        contrasts = self._gender_contrasts(word)[candidates]
        if min(contrasts.max(), -contrasts.min()) < _CLEAR_CONTRAST:
            return np.zeros(len(candidates), int), shares
        uses, second = np.array(self._genders[word]), (contrasts > 0).astype(int)
        tokens = self._uses.tokens[uses]
        shares = shares / np.bincount(second, shares)[second] * (tokens / tokens.sum())[second]
        genders = np.array([GENDERS.index(self._uses.marks[use]) for use in uses])[second]
        return genders * (np.abs(contrasts) >= _CLEAR_CONTRAST), shares

    def _gender_contrasts(self, word: int) -> Floats:
        """How much better the contexts of das Steuer match each candidate than die Steuer's do."""
        if word not in self._genders:
            return np.zeros(len(self._nouns.candidates), np.float32)
        windows = self._uses.windows[self._genders[word]]
        contexts = self._nouns.translated(self._table.strengths(windows, windows.sum(axis=1)))
        commoner, rarer = shared(contexts, self._nouns.contexts)
        return np.asarray(rarer - commoner)


def _log_ranks(words: Ints) -> Floats:
    return np.log((words + 300) / _MIDDLE_RANK, dtype=np.float32)


def _two_genders(uses: Uses) -> dict[int, list[int]]:
    """For each noun that often has two genders (der and die See), the two rows of `uses`."""
    found = defaultdict(list)
    for use in np.argsort(-uses.tokens, kind="stable").tolist():
        if uses.marks[use] in GENDERS[1:]:
            found[int(uses.words[use])].append(use)
    return {
        word: rows[:2]
        for word, rows in found.items()
        if len(rows) > 1 and uses.tokens[rows[1]] >= LEAST_GENDER_SHARE * uses.tokens[rows].sum()
    }


def _compounds(nouns: Comparison) -> Sparse:
    """Nouns by the words that end in them: Bank has Parkbank and Zentralbank."""
    vocabulary, size = nouns.space.source, nouns.space.size()
    language = get_language(vocabulary.language)
    pairs = []
    if language.closed_compounds:
        heads = {language.lower(vocabulary.lemmas[word]): word for word in nouns.words[::-1]}
        for word in np.flatnonzero(vocabulary.categories[:size] == pos_code("noun")).tolist():
            lemma = language.lower(vocabulary.lemmas[word])
            ends = (lemma[cut:] for cut in range(MIN_PART, len(lemma) - MIN_PART + 1))
            if (head := next((heads[end] for end in ends if end in heads), MISSING)) != MISSING:
                pairs.append((head, word))
    cells = np.array(pairs, np.int32).reshape(-1, 2).T
    ones = np.ones(len(pairs), np.float32)
    return sparse.csr_array((ones, tuple(cells)), shape=(nouns.space.comparable(), len(vocabulary)))
