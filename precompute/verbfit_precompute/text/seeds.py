"""The word pairs that an alignment starts from: a user's list, cognates and loanwords."""

import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from anyascii import anyascii
from rapidfuzz import distance, process

from verbfit.arrays import Ints
from verbfit.languages import get_language
from verbfit.languages.spelling import normalise
from verbfit.lexicon import read_lexicon
from verbfit.spaces.bootstrap import cognate_seeds, frequent_words, mutual_neighbours
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.text.corpus import table_encoding

Pair = tuple[str, str]

# Loanwords are looked for among this many of the most frequent words of each language.
LOAN_WORDS = 8_000
# The mean likeness of all letters and of the consonants alone, as some scripts write few vowels.
LOAN_LIKENESS = 0.85
# Shorter words are alike by chance.
FEWEST_CONSONANTS = 4
# The same two bounds where the corpus will check each pair: минута and minute pass these.
LOOSE_LIKENESS, LOOSE_CONSONANTS = 0.8, 3
# Pairs must outnumber by this factor those that a sample of the words gives when read backwards.
ABOVE_CHANCE, _CONTROL_STEP = 1.5, 4
_VOWEL = re.compile("[aeiou]")
# Letters that one sound has in English or in a transliteration.
_SOUNDS = (("[^a-z\n]", ""), ("x", "cs"), ("ts|z", "s"), ("w", "v"), ("j", "i"))


def read_seeds(path: Path, language: str, encoding: str | None, notes: list[str]) -> list[Pair]:
    """The translations of a lexicon file, apart from those that hold only with some argument."""
    lexicon = read_lexicon(path, encoding=table_encoding(path, encoding), language=language)
    notes += lexicon.notes
    return [
        (normalise(line.source), line.target)
        for line in lexicon.in_language(language).lines
        if line.target and not (line.noun or line.relation)
    ]


def starting_pairs(
    source: Vocabulary, target: Vocabulary, listed: Sequence[Pair], loans: bool = True
) -> Ints:
    """The ids of the listed pairs, then of the words spelled as in English, then of loanwords.

    Without `loans`, stems are compared if the language asks for that.
    """
    pairs = seed_ids(listed, source, target)
    others = [cognate_seeds(source, target, stems=not loans)]
    if loans:
        frequent = (words.lemmas[: frequent_words(words)] for words in (source, target))
        others.append(loanwords(*frequent))
    for more in others:
        taken = np.isin(more[:, 0], pairs[:, 0]) | np.isin(more[:, 1], pairs[:, 1])
        pairs = np.concatenate([pairs, more[~taken]], dtype=np.int32)
    return pairs


def loanwords(words: Sequence[str], english: Sequence[str]) -> Ints:
    """The places of the frequent words that sound like a frequent English one, and like no other
    more, in any script: presidente or президент, and president.
    """
    own, others = _sounds(words[:LOAN_WORDS]), _sounds(english[:LOAN_WORDS])
    pairs = _alike(own, others)
    backwards = [word[::-1] for word in own[::_CONTROL_STEP]]
    by_chance = len(pairs) < ABOVE_CHANCE * _CONTROL_STEP * len(_alike(backwards, others))
    return pairs[:0] if by_chance else pairs


def sound_alikes(words: Sequence[str], english: Sequence[str]) -> Ints:
    """Like `loanwords`, but so generous that most pairs are chance. They need sifting."""
    own, others = _sounds(words[:LOAN_WORDS]), _sounds(english[:LOAN_WORDS])
    return _alike(own, others, LOOSE_LIKENESS, LOOSE_CONSONANTS)


def _alike(
    own: Sequence[str],
    others: Sequence[str],
    enough: float = LOAN_LIKENESS,
    fewest_consonants: int = FEWEST_CONSONANTS,
) -> Ints:
    consonants = [np.array([_VOWEL.sub("", w) for w in side], object) for side in (own, others)]
    long = np.flatnonzero([len(word) >= fewest_consonants for word in consonants[1]])
    # Neither half of the mean is above one, so nothing under the cutoff can be enough.
    likeness = process.cdist(
        own,
        [others[word] for word in long.tolist()],
        scorer=distance.Indel.normalized_similarity,
        score_cutoff=2 * enough - 1,
    )
    rows, columns = np.divmod(np.flatnonzero(likeness > 0), len(long))
    skeletons = consonants[0][rows], consonants[1][long[columns]]
    means = process.cpdist(*skeletons, scorer=distance.Levenshtein.normalized_similarity)
    means = (means + likeness[rows, columns]) / 2
    likeness[rows, columns] = means * (means >= enough)
    pairs = mutual_neighbours(likeness)
    return np.column_stack([pairs[:, 0], long[pairs[:, 1]]])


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
