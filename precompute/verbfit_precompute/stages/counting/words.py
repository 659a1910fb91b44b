"""Choosing a language's vocabulary, and numbering a shard's words by it."""

import functools
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from verbfit.arrays import MISSING, Ints
from verbfit.vocabulary import GENDERS, PARTS_OF_SPEECH, Vocabulary, pos_code
from verbfit_precompute.extraction import Tokens

POS_OF_KIND = {"name": "noun"} | {pos: pos for pos in PARTS_OF_SPEECH}
MINIMUM_COUNT = 5
MINIMUM_NAME_COUNT = 20
# German taggers call many common nouns names (Hirsch, Fischer), so a name needs a clear majority.
NAME_SHARE = 0.8

WordCounts = Counter[tuple[str, str]]


def count_words(paths: Iterable[Path]) -> WordCounts:
    counts: WordCounts = Counter()
    for tokens in map(Tokens.load, paths):
        frequencies = np.bincount(tokens.word_ids, minlength=len(tokens.words)).tolist()
        for word, frequency in zip(tokens.words, frequencies, strict=True):
            counts[word] += frequency
    return counts


def choose_vocabulary(counts: WordCounts, language: str, word_list: frozenset[str]) -> Vocabulary:
    """Frequent lemmas, and rare ones too if the word list vouches that they are words."""
    merged: WordCounts = Counter()
    for (lemma, kind), count in counts.items():
        if kind in POS_OF_KIND:
            merged[lemma, POS_OF_KIND[kind]] += count
    rows = []
    for (lemma, pos), count in merged.items():
        is_name = pos == "noun" and counts[lemma, "name"] > NAME_SHARE * count
        minimum = MINIMUM_NAME_COUNT if is_name else 1 if lemma in word_list else MINIMUM_COUNT
        if count >= minimum:
            rows.append((-count, lemma, pos_code(pos), is_name))
    rows.sort()
    return Vocabulary(
        language=language,
        lemmas=[row[1] for row in rows],
        pos_codes=np.array([row[2] for row in rows], np.uint8),
        frequencies=-np.array([row[0] for row in rows], np.int64),
        is_name=np.array([row[3] for row in rows], bool),
        tokens=running_words(counts),
    )


def running_words(counts: WordCounts) -> int:
    return sum(count for (_, kind), count in counts.items() if kind != "punct")


def vocabulary_ids(words: Iterable[tuple[str, str]], vocabulary: Vocabulary) -> Ints:
    """The id of each (lemma, kind); MISSING for function words and words left out."""
    ids = _ids_by_kind(vocabulary)
    found = [ids[kind].get(word, MISSING) if kind in ids else MISSING for word, kind in words]
    return np.array(found, np.int32)


@functools.lru_cache(maxsize=1)
def _ids_by_kind(vocabulary: Vocabulary) -> dict[str, dict[str, int]]:
    """For millions of words this is several times as fast as `Vocabulary.find`."""
    lemmas = list(vocabulary.lemmas)
    ids = {pos: {lemmas[i]: i for i in vocabulary.ids(pos).tolist()} for pos in PARTS_OF_SPEECH}
    return {kind: ids[pos] for kind, pos in POS_OF_KIND.items()}


def count_forms(paths: Iterable[Path], vocabulary: Vocabulary) -> Counter[tuple[str, int]]:
    counts: Counter[tuple[str, int]] = Counter()
    for tokens in map(Tokens.load, paths):
        ids = vocabulary_ids(tokens.words, vocabulary)[tokens.form_counts[:, 0]].tolist()
        frequencies = tokens.form_counts[:, 1].tolist()
        for form, word, count in zip(tokens.forms, ids, frequencies, strict=True):
            if word != MISSING:
                counts[form, word] += count
    return counts


def majority_genders(shards: Iterable[Tokens], vocabulary: Vocabulary) -> Ints:
    """For each noun the index into GENDERS that it was tagged with most often; else 0."""
    counts = np.zeros((len(vocabulary), len(GENDERS)), np.int64)
    for tokens in shards:
        tagged = np.flatnonzero(tokens.genders)
        ids = vocabulary_ids(tokens.words, vocabulary)[tokens.word_ids[tagged]]
        np.add.at(counts, (ids[ids != MISSING], tokens.genders[tagged][ids != MISSING]), 1)
    is_noun = vocabulary.pos_codes == pos_code("noun")
    return np.asarray(counts.argmax(axis=1) * is_noun, np.uint8)


def frequencies_in(counts: WordCounts, vocabulary: Vocabulary) -> Ints:
    """The frequency of each vocabulary word in one part of the corpus."""
    ids, values = vocabulary_ids(counts, vocabulary), list(counts.values())
    # MISSING falls into a first bin of its own.
    return np.bincount(ids - MISSING, values, len(vocabulary) + 1)[1:].astype(np.int32)
