"""What a paper reports of an item's words: lemma, frequency, length, times seen, translations."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from verbfit.arrays import MISSING, Bools, Floats, Ints, row_ids
from verbfit.reading.reading import tidy
from verbfit.scoring.batch import ScoredRows, Sentences, Words
from verbfit.scoring.scorer import Scorer
from verbfit.vocabulary import Vocabulary

# By their labels, each with a value for every row.
Columns = dict[str, NDArray[Any]]

_MOST_TRANSLATIONS = 3
_SMALLEST_SHARE = 0.1


def word_columns(vocabulary: Vocabulary, words: Words) -> Columns:
    """The lemma, Zipf frequency and length of each row's word.

    If a related word stands in for the typed one, the lemma is the stand-in's, the frequency is
    NaN, and the length is that of the typed word.
    """
    lemmas, ids, lengths = [], [], []
    for reading in words.readings:
        word = reading.word if reading and not reading.fallback else None
        lemmas.append(reading.word.lemma if reading else "")
        ids.append(word.id if word else MISSING)
        lengths.append(len(word.lemma if word else tidy(reading.typed)) if reading else math.nan)
    own = np.array(ids, np.intp)
    zipfs = np.where(own == MISSING, np.nan, vocabulary.zipf(own).astype(float).round(2))
    return {
        "lemma": np.array(lemmas, object)[words.codes],
        "zipf": zipfs[words.codes],
        "length": np.array(lengths, float)[words.codes],
    }


def verb_columns(scorer: Scorer, rows: ScoredRows) -> Columns:
    english = rows.scores.terms[0]
    verbs = english.preferences.slots.verbs[english.slot]
    own = word_columns(scorer.space.source, rows.items.typed_verbs)
    return own | _translations(scorer, rows, verbs)


def noun_columns(scorer: Scorer, rows: ScoredRows) -> Columns:
    own = word_columns(scorer.space.source, rows.items.typed_nouns)
    return own | _translations(scorer, rows, rows.scores.terms[0].noun)


def seen_columns(scorer: Scorer, rows: ScoredRows) -> Columns:
    """How often the triple occurred in its own language's corpus, and translated in the English."""
    columns: Columns = {}
    stand_ins = _stand_ins(rows.items.typed_verbs) | _stand_ins(rows.items.typed_nouns)
    for language, counts in scorer.seen(rows.scores).items():
        label = "seen" if language == scorer.space.source.language else "seen_in_english"
        columns[label] = np.full(len(rows.plausibility), np.nan)
        columns[label][rows.read] = counts
        columns[label][stand_ins] = np.nan
    return columns


def _stand_ins(words: Words) -> Bools:
    return np.array([bool(r and r.fallback) for r in words.readings], bool)[words.codes]


def prefixed(prefix: str, columns: Columns) -> Columns:
    return {f"{prefix}_{label}": values for label, values in columns.items()}


def _translations(scorer: Scorer, rows: ScoredRows, words: Ints) -> Columns:
    """The column "translations": each row's main English words, such as "deer, stag".

    `words` has the verb, or the noun, of each English triple that was consulted.
    """
    if scorer.transfer.monolingual:
        return {}
    terms, texts = rows.scores.terms[0], np.full(len(rows.plausibility), "", object)
    lemmas = scorer.space.target.lemmas
    texts[rows.read] = _heaviest(terms.item, words, terms.weight, len(rows.read), lemmas)
    return {"translations": texts}


def _heaviest(
    items: Ints, words: Ints, weights: Floats, count: int, lemmas: Sequence[str]
) -> Sentences:
    """For each of `count` items, the words that carry most of its weight: "deer, stag"."""
    used = weights > 0
    sums = sparse.csr_array((weights[used], (items[used], words[used])), (count, len(lemmas)))
    owners = row_ids(sums)
    # Of two equal weights the commoner word comes first, whatever the last digits of their sums.
    order = np.lexsort((-sums.data.round(9), owners))
    ranks = np.arange(len(order)) - sums.indptr[owners]
    heavy = sums.data[order] >= _SMALLEST_SHARE * sums.sum(axis=1)[owners]
    shown = (ranks == 0) | (heavy & (ranks < _MOST_TRANSLATIONS))
    ids = np.full((count, _MOST_TRANSLATIONS), len(lemmas))
    ids[owners[shown], ranks[shown]] = sums.indices[order][shown]
    shape = (len(lemmas) + 1,) * _MOST_TRANSLATIONS
    codes, distinct = pd.factorize(np.asarray(np.ravel_multi_index(tuple(ids.T), shape)))
    lists = np.column_stack(np.unravel_index(distinct, shape)).tolist()
    texts = [", ".join(lemmas[i] for i in row if i < len(lemmas)) for row in lists]
    return np.array(texts, object).take(codes)
