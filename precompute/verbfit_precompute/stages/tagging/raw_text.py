"""Raw text whose words a lemma table has found, as the count stage reads it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Ints, Sparse
from verbfit.memo import once
from verbfit.vocabulary import PARTS_OF_SPEECH, Vocabulary
from verbfit_precompute.engine.workers import batches
from verbfit_precompute.stages.counting import windows
from verbfit_precompute.stages.counting.words import WordCounts, vocabulary_ids
from verbfit_precompute.text.lemmas import LemmaTable

# In the order of Vocabulary.categories.
KINDS = (*PARTS_OF_SPEECH, "name", "other")
NOUN, VERB, ADJECTIVE, NAME, FUNCTION_WORD = range(len(KINDS))
_SHARDS_PER_TASK = 3


def spread(shards: Sequence[Path], count: int) -> list[Path]:
    """At most `count` shards, from all over the corpus."""
    return [
        shards[i] for i in np.unique(np.linspace(0, len(shards) - 1, count).round().astype(int))
    ]


def members_of(groups: Ints, count: int) -> Sparse:
    """A row for each group, with a 1 in the column of each of its members."""
    members = np.flatnonzero(groups != MISSING)
    ones = np.ones(len(members), np.int32)
    return sparse.csr_array((ones, (groups[members], members)), shape=(count, len(groups)))


@dataclass(frozen=True, eq=False)
class RawText:
    shards: Mapping[str, Sequence[Path]]
    table: LemmaTable
    # Two kinds for each lemma, mostly the same. Two different ones share its occurrences equally.
    kinds: Ints
    # For each lemma, how often each of the commonest words stands before it and after it.
    neighbours: Sparse
    key: object

    @property
    def paths(self) -> list[Path]:
        return [path for group in self.shards.values() for path in group]

    def count_words(self) -> dict[str, WordCounts]:
        genres = zip(self.shards, self.table.form_counts, self.table.tokens, strict=True)
        return {genre: self._count(forms, int(tokens)) for genre, forms, tokens in genres}

    def count_forms(self, vocabulary: Vocabulary) -> Counter[tuple[str, int]]:
        table, lemmas = self.table, list(vocabulary.lemmas)
        ids = self.word_ids(vocabulary)[table.lemma_ids].tolist()
        rows = zip(table.forms, ids, table.form_counts.sum(axis=0).tolist(), strict=True)
        return Counter(
            {
                (form, word): count
                for form, words, count in rows
                for word in words
                if word != MISSING and form != lemmas[word]
            }
        )

    def count_windows(self, vocabulary: Vocabulary, contexts: int) -> Sparse:
        tasks = batches(self.paths, _SHARDS_PER_TASK)
        read = self.table.reader(self.word_ids(vocabulary))
        return windows.count_shards(read, tasks, (len(vocabulary), contexts))

    def count_neighbours(self, vocabulary: Vocabulary) -> Sparse:
        firsts, seconds = (members_of(ids, len(vocabulary)) for ids in self.word_ids(vocabulary).T)
        return firsts.maximum(seconds) @ self.neighbours

    def _count(self, form_counts: Ints, tokens: int) -> WordCounts:
        frequencies = self.table.by_lemma(form_counts)
        seconds = np.where(self.kinds[:, 0] != self.kinds[:, 1], frequencies // 2, 0)
        counts = Counter({("", KINDS[FUNCTION_WORD]): tokens - int(frequencies.sum())})
        for kinds, shares in zip(self.kinds.T, (frequencies - seconds, seconds), strict=True):
            seen = np.flatnonzero(shares)
            dict.update(counts, zip(self._words(seen, kinds), shares[seen].tolist(), strict=True))
        return counts

    @once
    def word_ids(self, vocabulary: Vocabulary) -> Ints:
        """For each lemma, its id as a word of either of its kinds."""
        firsts, seconds = self.kinds.T
        ids = vocabulary_ids(self._words(np.arange(len(firsts)), firsts), vocabulary)
        both = np.column_stack([ids, ids])
        ambiguous = np.flatnonzero(firsts != seconds)
        both[ambiguous, 1] = vocabulary_ids(self._words(ambiguous, seconds), vocabulary)
        return both

    def _words(self, lemma_ids: Ints, kinds: Ints) -> list[tuple[str, str]]:
        pairs = zip(lemma_ids.tolist(), kinds[lemma_ids].tolist(), strict=True)
        return [(self.table.lemmas[lemma], KINDS[kind]) for lemma, kind in pairs]
