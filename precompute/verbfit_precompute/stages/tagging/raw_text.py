"""A text without a parse, in which every occurrence of a form has the same lemma and kind."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from verbfit.arrays import MISSING, Arrays, Floats, Ints, Sparse, divide_rows, with_values
from verbfit.memo import once
from verbfit.storage.encoding import pack_strings, unpack_strings
from verbfit.vocabulary import PARTS_OF_SPEECH, Vocabulary
from verbfit_precompute.engine.workers import batches
from verbfit_precompute.stages.counting import windows
from verbfit_precompute.stages.counting.words import WordCounts, vocabulary_ids
from verbfit_precompute.text.corpus_lemmas import LemmaTable, ranked

# In the order of Vocabulary.categories.
KINDS = (*PARTS_OF_SPEECH, "name", "other")
NOUN, VERB, ADJECTIVE, NAME, FUNCTION_WORD = range(len(KINDS))
_SHARDS_PER_TASK = 3


def spread(shards: Sequence[Path], count: int) -> list[Path]:
    """At most `count` of the corpus's files, evenly spaced from the first to the last."""
    places = np.linspace(0, len(shards) - 1, count).round().astype(int)
    return [shards[i] for i in np.unique(places)]


def members_of(groups: Ints, count: int) -> Sparse:
    """A table of groups by items, with a 1 where the item belongs to the group.

    With forms as items and their lemmas as `groups`, it sums the rows of sagte and sagt into a row
    for sagen.
    """
    members = np.flatnonzero(groups != MISSING)
    ones = np.ones(len(members), np.int32)
    return sparse.csr_array((ones, (groups[members], members)), shape=(count, len(groups)))


def mean_scores(groups: Ints, scores: Floats, counts: Ints) -> Floats:
    """For each group of forms, the mean of their scores. A form weighs the root of its count, so
    that a very frequent one does not decide alone.
    """
    members = members_of(groups, int(groups.max()) + 1)
    weights = with_values(members, np.sqrt(counts, dtype=np.float32)[members.indices])
    return np.asarray(divide_rows(weights, np.asarray(weights.sum(axis=1), float)) @ scores)


@dataclass(frozen=True)
class Readings:
    """What each form stands for. Spanish muestra is the noun muestra and the verb mostrar.

    `lemmas` and `kinds` list all such words, from the most frequent down.
    """

    lemmas: list[str]
    kinds: Ints
    # For each form, two indexes into `lemmas`, the likelier first. They are equal unless the form
    # is ambiguous, in which case each word gets half of its occurrences.
    of_forms: Ints

    @classmethod
    def of(cls, lemmas: NDArray[np.object_], kinds: Ints, counts: Ints) -> "Readings":
        """`lemmas` and `kinds` have a row of two for each form, and `counts` its occurrences."""
        names, ids = ranked(lemmas.ravel().tolist(), counts.repeat(2))
        keys, ids = np.unique(ids * len(KINDS) + kinds.ravel(), return_inverse=True)
        order = np.argsort(-np.bincount(ids, counts.repeat(2)), kind="stable")
        name_ids, word_kinds = np.divmod(keys[order], len(KINDS))
        of_forms = np.argsort(order).astype(np.int32)[ids].reshape(-1, 2)
        return cls([names[i] for i in name_ids.tolist()], word_kinds.astype(np.uint8), of_forms)

    def to_arrays(self) -> Arrays:
        return {"lemmas": pack_strings(self.lemmas), "kinds": self.kinds, "of_forms": self.of_forms}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Readings":
        return cls(unpack_strings(arrays["lemmas"]), arrays["kinds"], arrays["of_forms"])

    @cached_property
    def words(self) -> list[tuple[str, str]]:
        return list(zip(self.lemmas, map(KINDS.__getitem__, self.kinds.tolist()), strict=True))


@dataclass(frozen=True, eq=False)
class RawText:
    """The text as the counting stage reads it: word counts, form counts and window counts."""

    shards: Mapping[str, Sequence[Path]]
    # The forms and their counts. Its "lemmas" are only usual spellings, as sagte for Sagte.
    table: LemmaTable
    readings: Readings
    key: object
    guessed: ClassVar[bool] = True

    @property
    def paths(self) -> list[Path]:
        return [path for group in self.shards.values() for path in group]

    def count_words(self) -> dict[str, WordCounts]:
        genres = zip(self.shards, self.table.form_counts, self.table.tokens, strict=True)
        return {genre: self._count(forms, int(tokens)) for genre, forms, tokens in genres}

    def count_forms(self, vocabulary: Vocabulary) -> Counter[tuple[str, int]]:
        ids, lemmas = self._form_ids(vocabulary)[self.table.lemma_ids], list(vocabulary.lemmas)
        rows = np.nonzero(ids != MISSING)[0]
        forms, counts = np.array(self.table.forms, object), self.table.form_counts.sum(axis=0)
        found = zip(forms[rows], ids[ids != MISSING].tolist(), counts[rows].tolist(), strict=True)
        return Counter({(form, word): n for form, word, n in found if form != lemmas[word]})

    def count_windows(self, vocabulary: Vocabulary, contexts: int) -> Sparse:
        tasks = batches(self.paths, _SHARDS_PER_TASK)
        read = self.table.reader(self._form_ids(vocabulary))
        return windows.count_shards(read, tasks, (len(vocabulary), contexts))

    @once
    def word_ids(self, vocabulary: Vocabulary) -> Ints:
        """For each word of the readings, its id in the vocabulary or MISSING."""
        return vocabulary_ids(self.readings.words, vocabulary)

    def _form_ids(self, vocabulary: Vocabulary) -> Ints:
        return self.word_ids(vocabulary)[self.readings.of_forms]

    def _count(self, form_counts: Ints, tokens: int) -> WordCounts:
        frequencies, words = self.table.by_lemma(form_counts), self.readings.words
        halves = np.column_stack([frequencies - frequencies // 2, frequencies // 2])
        totals = np.bincount(self.readings.of_forms.ravel(), halves.ravel()).astype(int).tolist()
        counts = Counter({word: n for word, n in zip(words, totals, strict=True) if n})
        counts["", KINDS[FUNCTION_WORD]] = tokens - int(frequencies.sum())
        return counts
