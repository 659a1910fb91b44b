"""A user's list of word pairs, from which the bootstrap starts where spelling gives no cognates."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from verbfit.arrays import Ints
from verbfit.spaces.bootstrap import frequent_words
from verbfit.tables import read_dictionary
from verbfit.vocabulary import Vocabulary

Pair = tuple[str, str]


def read_seeds(path: Path) -> list[Pair]:
    entries = read_dictionary(path)
    return list(zip(entries["source"], entries["target"], strict=True))


def seed_ids(seeds: Sequence[Pair], source: Vocabulary, target: Vocabulary) -> Ints:
    """The pairs of words frequent enough to be a dimension. A word joins its first pair only."""
    words, english_words = _frequent_spellings(source), _frequent_spellings(target)
    pairs = [
        (words.pop(word.lower()), english_words.pop(english.lower()))
        for word, english in seeds
        if word.lower() in words and english.lower() in english_words
    ]
    return np.array(pairs, np.int32).reshape(-1, 2)


def _frequent_spellings(vocabulary: Vocabulary) -> dict[str, int]:
    ids = reversed(range(frequent_words(vocabulary)))
    return {vocabulary.lemmas[word].lower(): word for word in ids}
