"""Word pairs that start the bootstrap in another script: a user's list, and loanwords."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from anyascii import anyascii
from rapidfuzz import distance, process

from verbfit.arrays import Ints
from verbfit.languages import get_language
from verbfit.languages.spelling import normalise
from verbfit.spaces.bootstrap import frequent_words, mutual_neighbours
from verbfit.tables import notes_of, read_dictionary
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.text.corpus import table_encoding

Pair = tuple[str, str]

# Loanwords are looked for among this many of the most frequent words of each language.
LOAN_WORDS = 8_000
# The mean likeness of all letters and of the consonants alone, as some scripts write few vowels.
LOAN_LIKENESS = 0.85
# Shorter words are alike by chance.
FEWEST_CONSONANTS = 4
# Pairs must outnumber by this factor those that a sample of the words gives when read backwards.
ABOVE_CHANCE, _CONTROL_STEP = 1.5, 4
_VOWEL = "[aeiou]"
# Where the Latin letters end in Unicode, and their second block.
_LATIN = re.compile("[\0-\u02af\u1e00-\u1eff]")
# Letters that one sound has in English or in a transliteration.
_SOUNDS = (("[^a-z\n]", ""), ("x", "cs"), ("ts|z", "s"), ("w", "v"), ("j", "i"))


def read_seeds(path: Path, encoding: str | None, notes: list[str]) -> list[Pair]:
    entries = read_dictionary(path, encoding=table_encoding(path, encoding))
    notes += notes_of(entries)
    return list(zip(map(normalise, entries["source"]), entries["target"], strict=True))


def transliterated_seeds(lemmas: Sequence[str], english: Vocabulary) -> list[Pair]:
    """The frequent words in another script that sound like a frequent English one, and like no
    other more: президент and president. There are none if most of the words are in Latin letters.
    """
    frequent = lemmas[:LOAN_WORDS]
    words = [word for word in frequent if not _LATIN.match(word)]
    if 2 * len(words) < len(frequent):
        return []
    own, others = _sounds(words), _sounds(english.lemmas[:LOAN_WORDS])
    pairs = _alike(own, others)
    backwards = [word[::-1] for word in own[::_CONTROL_STEP]]
    if len(pairs) < ABOVE_CHANCE * _CONTROL_STEP * len(_alike(backwards, others)):
        return []
    return [(words[word], english.lemmas[other]) for word, other in pairs]


def _alike(own: Sequence[str], others: Sequence[str]) -> list[tuple[int, int]]:
    likeness = np.zeros((len(own), len(others)), np.float32)
    for dropped, measure in (("", distance.Indel), (_VOWEL, distance.Levenshtein)):
        spellings = ([re.sub(dropped, "", word) for word in side] for side in (own, others))
        likeness += process.cdist(*spellings, scorer=measure.normalized_similarity) / 2
    likeness[likeness < LOAN_LIKENESS] = 0
    return [
        (word, other)
        for word, other in sorted(mutual_neighbours(likeness).tolist())
        if len(re.sub(_VOWEL, "", others[other])) >= FEWEST_CONSONANTS
    ]


def _sounds(words: Sequence[str]) -> list[str]:
    text = "\n".join(anyascii(word).lower() for word in words)
    for pattern, new in _SOUNDS:
        text = re.sub(pattern, new, text)
    # Without a language, only the spellings that all share are folded.
    return get_language("und").fold_spellings(text.split("\n"))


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
