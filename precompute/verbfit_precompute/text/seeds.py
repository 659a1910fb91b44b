"""A user's list of word pairs, from which the bootstrap starts where spelling gives no cognates."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from verbfit.arrays import Ints
from verbfit.languages import get_language
from verbfit.languages.spelling import normalise
from verbfit.spaces.bootstrap import frequent_words
from verbfit.tables import notes_of, read_dictionary
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.text.corpus import table_encoding

Pair = tuple[str, str]


def read_seeds(path: Path, encoding: str | None, notes: list[str]) -> list[Pair]:
    entries = read_dictionary(path, encoding=table_encoding(path, encoding))
    notes += notes_of(entries)
    return list(zip(map(normalise, entries["source"]), entries["target"], strict=True))


def seed_ids(seeds: Sequence[Pair], source: Vocabulary, target: Vocabulary) -> Ints:
    """The pairs of words frequent enough to be a dimension. A word joins its first pair only."""
    words, english_words = _frequent_spellings(source), _frequent_spellings(target)
    lower = get_language(source.language).lower
    pairs = [
        (words.pop(lower(word)), english_words.pop(english.lower()))
        for word, english in seeds
        if lower(word) in words and english.lower() in english_words
    ]
    return np.array(pairs, np.int32).reshape(-1, 2)


def _frequent_spellings(vocabulary: Vocabulary) -> dict[str, int]:
    lower = get_language(vocabulary.language).lower
    ids = reversed(range(frequent_words(vocabulary)))
    return {lower(vocabulary.lemmas[word]): word for word in ids}
