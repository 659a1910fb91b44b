"""What can be measured about a word, its nearest neighbour and the translation one expected.

Each signal takes arrays of word ids, and gives NaN where a word lacks the data.
"""

import numpy as np

from verbfit.arrays import MISSING, Bools, Floats, Ints, row_ids, unit_rows
from verbfit.languages import get_language
from verbfit.loading.language import LanguageParts
from verbfit.memo import once
from verbfit.model import Model
from verbfit.probe.profiles import context_strengths
from verbfit.spaces.base import Space
from verbfit.storage import part_names

# Fewer occurrences than this say nothing about how a word spreads over genres.
_FEWEST_FOR_GENRES = 20
# How many of the most frequent words have their nearest neighbour counted.
VOTERS = 10_000


def frequency(side: LanguageParts, words: Ints) -> Floats:
    return np.where(words == MISSING, np.nan, side.vocabulary().frequencies[words])


def spelled_alike(own: LanguageParts, words: Ints, other: LanguageParts, partners: Ints) -> Bools:
    def spellings(side: LanguageParts, ids: Ints) -> list[str]:
        lemmas = side.vocabulary().lemmas
        return get_language(side.language).fold_spellings([lemmas[i] for i in ids.tolist()])

    pairs = zip(spellings(own, words), spellings(other, partners), strict=True)
    return np.array([first == second for first, second in pairs], bool)


def genre_gap(own: LanguageParts, words: Ints, other: LanguageParts, partners: Ints) -> Floats:
    """How differently two words spread over the genres that both corpora have, from 0 to 1."""
    shared = [name for name in own.genres().names if name in other.genres().names]
    if len(shared) < 2:
        return np.full(len(words), np.nan)
    gaps = _genre_shares(own, words, shared) - _genre_shares(other, partners, shared)
    return np.asarray(np.abs(gaps).sum(axis=0) / 2)


def topical_similarity(side: LanguageParts, words: Ints, others: Ints) -> Floats:
    """The cosine of two words of one language, by the words near them."""
    table = side.contexts()
    known = _both_below(words, others, table.words)
    first, second = (unit_rows(table.weights(ids[known])) for ids in (words, others))
    return _spread((first * second).sum(axis=1).astype(float), known)


def syntactic_similarity(side: LanguageParts, words: Ints, others: Ints) -> Floats:
    """The cosine of two nouns of one language, by the verbs and modifiers that they take."""
    if not len(side.slots()):
        return np.full(len(words), np.nan)
    preferences = side.similarity_preferences()
    known = _both_below(words, others, preferences.words)
    return _spread(preferences.cosines(words[known], others[known]), known)


def collocate_rank(side: LanguageParts, words: Ints, others: Ints) -> Floats:
    """Where each of the `others` ranks among the collocates of its word; inf if it is none."""
    table = side.contexts()
    known = _both_below(words, others, table.words)
    strengths = context_strengths(table, words[known])
    rows, count = row_ids(strengths), int(known.sum())
    own = np.bincount(rows, strengths.data * (strengths.indices == others[known][rows]), count)
    ranks = np.bincount(rows, strengths.data >= own[rows], count)
    return _spread(np.where(own > 0, ranks, np.inf), known)


def count_choices(space: Space, *, reverse: bool) -> Ints:
    """For each candidate, the number of frequent words whose nearest neighbour it is."""
    words = np.arange(min(VOTERS, space.comparable(reverse=reverse)))
    nearest = space.neighbours(words, 1, reverse=reverse).ids[:, 0]
    return np.bincount(
        nearest[nearest != MISSING], minlength=space.candidate_limit(reverse=reverse)
    )


@once
def hub_counts(model: Model, *, reverse: bool) -> Ints:
    """A hub is the nearest neighbour of far more words than it can translate."""
    part = part_names.hubs(model.language, model.preset)
    if reverse and part in model.bundle.store and model.space.stored is not None:
        return model.bundle.store.read(part)["reverse"]
    return count_choices(model.space, reverse=reverse)


def _genre_shares(side: LanguageParts, words: Ints, names: list[str]) -> Floats:
    genres = side.genres()
    rows = [genres.names.index(name) for name in names]
    known = (words != MISSING) & (words < genres.frequencies.shape[1])
    counts = genres.frequencies[rows][:, np.where(known, words, 0)]
    rates = counts / genres.tokens[rows, None]
    enough = known & (counts.sum(axis=0) >= _FEWEST_FOR_GENRES)
    return np.asarray(rates / np.where(enough, rates.sum(axis=0), np.nan))


def _both_below(words: Ints, others: Ints, limit: int) -> Bools:
    return np.asarray((np.minimum(words, others) != MISSING) & (np.maximum(words, others) < limit))


def _spread(values: Floats, known: Bools) -> Floats:
    spread = np.full(len(known), np.nan)
    spread[known] = values
    return spread
