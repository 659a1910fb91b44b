"""What the corpus says about one word: how often, in which genres, and beside which words."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Ints, Sparse, row_entries
from verbfit.loading.bundle import Bundle
from verbfit.model import Model
from verbfit.spaces.contexts import ContextTable
from verbfit.vocabulary import Word

MILLION = 1_000_000
# A part of speech this much rarer than the word's usual one is mostly a tagging error.
_LIKELY = 0.01
# Each tier's name and the least number of occurrences per million words that it takes.
TIERS = (("very frequent", 100), ("frequent", 10), ("infrequent", 1), ("rare", 0))


@dataclass(frozen=True)
class Collocate:
    word: str
    pos: str
    # Co-occurrences within the window, nearer ones counting more.
    count: int
    strength: float


@dataclass(frozen=True)
class GenreUse:
    genre: str
    count: int
    per_million: float


@dataclass(frozen=True)
class WordProfile:
    """`genres` and `collocates` are empty for a word too rare to have them stored."""

    word: Word
    per_million: float
    tier: str
    genres: tuple[GenreUse, ...]
    collocates: tuple[Collocate, ...]


def profile(bundle: Bundle, word: Word, collocates: int = 20) -> WordProfile:
    tokens = bundle.language(word.language).vocabulary().tokens
    rate, tier = word.frequency * MILLION / tokens, str(tiers(np.array(word.frequency), tokens))
    uses, company = _genre_uses(bundle, word), _collocates(bundle, word, collocates)
    return WordProfile(word, rate, tier, uses, company)


def likely_readings(model: Model, typed: str) -> list[Word]:
    """What the text may mean in either language, the likeliest first: "essen" gives the verb and
    the noun Essen, but "gehen" only the verb, which is 470 times as frequent as the noun.
    """
    readings = model.reader.search(typed)
    words = [r.word for r in readings if not r.fallback] or [r.word for r in readings]
    return [
        word
        for word in words
        if all(
            word.frequency >= _LIKELY * w.frequency for w in words if w.language == word.language
        )
    ]


def tiers(frequencies: Ints, tokens: int) -> NDArray[np.str_]:
    """The name of each word's tier, in a corpus of so many words."""
    reached = [frequencies * MILLION / tokens >= least for _, least in TIERS]
    return np.select(reached, [name for name, _ in TIERS], "")


def context_strengths(table: ContextTable, words: Ints) -> Sparse:
    return table.strengths(table.counts[words], table.word_totals[words])


def _collocates(bundle: Bundle, word: Word, count: int) -> tuple[Collocate, ...]:
    table, vocabulary = bundle.contexts(word.language), bundle.language(word.language).vocabulary()
    if word.id >= table.words:
        return ()
    contexts, values = row_entries(context_strengths(table, np.array([word.id])), 0)
    order = np.argsort(-values, kind="stable")
    best = order[(contexts[order] != word.id) & (values[order] > 0)][:count]
    counts = table.counts[[word.id]].toarray()[0]
    return tuple(
        Collocate(vocabulary.lemmas[i], vocabulary[i].pos, int(counts[i]), strength)
        for i, strength in zip(contexts[best].tolist(), values[best].tolist(), strict=True)
    )


def _genre_uses(bundle: Bundle, word: Word) -> tuple[GenreUse, ...]:
    genres = bundle.language(word.language).genres()
    if word.id >= genres.frequencies.shape[1]:
        return ()
    counts, sizes = genres.frequencies[:, word.id].tolist(), genres.tokens.tolist()
    return tuple(
        GenreUse(name, count, count * MILLION / size)
        for name, count, size in zip(genres.names, counts, sizes, strict=True)
        if size
    )
