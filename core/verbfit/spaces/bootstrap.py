"""The formulas that give the paper's space its dimensions: cognate seeds, and Eq. 4."""

from collections.abc import Callable

import numpy as np

from verbfit.arrays import Arrays, Floats, Ints
from verbfit.languages import get_language
from verbfit.vocabulary import Vocabulary

FREQUENT_PER_MILLION = 4


def frequent_words(vocabulary: Vocabulary) -> int:
    """How many words occur more than four times per million. Only they can be dimensions."""
    return int((vocabulary.frequencies > FREQUENT_PER_MILLION * vocabulary.tokens / 1e6).sum())


def cognate_seeds(source: Vocabulary, target: Vocabulary, stems: bool = True) -> Ints:
    """Frequent words spelled alike, or with the same stem where the language asks for stems.

    A word joins one dimension at most, so each spelling pairs its most frequent word on each side.
    """
    stemmer = get_language(source.language).stemmer if stems else None
    source_words = _by_spelling(source, stemmer)
    target_words = _by_spelling(target, stemmer and "porter")
    pairs = [(word, target_words[key]) for key, word in source_words.items() if key in target_words]
    return np.array(pairs, np.int32).reshape(-1, 2)


def mutual_neighbours(similarities: Floats) -> Ints:
    """Eq. 4: the pairs (row, column) in which each is the other's nearest neighbour."""
    rows = np.arange(len(similarities))
    best = similarities.argmax(axis=1)
    values = similarities[rows, best]
    rows = rows[(values > 0) & (values == similarities.max(axis=0)[best])]
    # Of two rows that tie for a column, the first and so more frequent one wins.
    columns, first = np.unique(best[rows], return_index=True)
    return np.column_stack([rows[first], columns])


def mutual_within_categories(
    source: Ints, target: Ints, similarities: Callable[[Ints, Ints], Floats]
) -> Ints:
    """Eq. 4 among the words of each class. `source` and `target` give every word's class."""
    pairs = [np.empty((0, 2), np.intp)]
    for category in np.intersect1d(source, target):
        rows, columns = np.flatnonzero(source == category), np.flatnonzero(target == category)
        mutual = mutual_neighbours(similarities(rows, columns))
        pairs.append(np.column_stack([rows[mutual[:, 0]], columns[mutual[:, 1]]]))
    return np.concatenate(pairs)


def more_frequent_half(pairs: Ints, source: Vocabulary, target: Vocabulary) -> Ints:
    """The paper's first footnote: frequency is the geometric mean of the two words'."""
    frequencies = np.sqrt(source.frequencies[pairs[:, 0]] * target.frequencies[pairs[:, 1]])
    return pairs[np.argsort(-frequencies, kind="stable")[: (len(pairs) + 1) // 2]]


def unpack_rounds(arrays: Arrays) -> list[Ints]:
    return np.split(arrays["pairs"], arrays["sizes"].cumsum()[:-1])


def _by_spelling(vocabulary: Vocabulary, stemmer: str | None) -> dict[str, int]:
    spellings = [lemma.lower() for lemma in vocabulary.lemmas[: frequent_words(vocabulary)]]
    if stemmer:
        import snowballstemmer

        spellings = snowballstemmer.stemmer(stemmer).stemWords(spellings)
    words: dict[str, int] = {}
    for word, spelling in enumerate(spellings):
        words.setdefault(spelling, word)
    return words
