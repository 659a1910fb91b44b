"""The inflected forms of a vocabulary's words, stored as changes to the end of each lemma."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import Arrays, Sparse, row_entries
from verbfit.languages import get_language
from verbfit.languages.base import fold
from verbfit.storage.encoding import pack_counts, pack_strings, unpack_counts, unpack_strings
from verbfit.vocabulary import Vocabulary

_COMMON_CHANGES = 40


@dataclass(frozen=True, eq=False)
class Forms:
    """Change i turns the ending `lemma_endings[i]` into `form_endings[i]`, as "ar" into "ó" for
    cazó. Few changes serve many words, so a form takes about a byte. All is in lower case.
    """

    lemma_endings: list[str]
    form_endings: list[str]
    # Word ids by the changes that they take.
    changes: Sparse

    @classmethod
    def from_pairs(cls, pairs: Iterable[tuple[str, int]], vocabulary: Vocabulary) -> "Forms":
        """From pairs of a form and its word id."""
        from rapidfuzz import distance, process

        lower, listed = get_language(vocabulary.language).lower, list(pairs)
        lemmas = list(map(lower, vocabulary.lemmas))
        written, words = [lower(form) for form, _ in listed], [word for _, word in listed]
        bases = [lemmas[word] for word in words]
        stems = process.cpdist(written, bases, scorer=distance.Prefix.similarity).tolist()
        # Number 0 is for a form that is its lemma.
        numbers = {("", ""): 0}
        columns = [
            numbers.setdefault((lemma[stem:], form[stem:]), len(numbers))
            for form, lemma, stem in zip(written, bases, stems, strict=True)
        ]
        cells = np.array([words, columns], np.int32)
        taken = sparse.csr_array((np.ones(len(words), bool), cells), (len(lemmas), len(numbers)))
        uses: list[int] = taken.sum(axis=0).tolist()
        ranked = sorted(list(numbers)[1:], key=lambda change: (-uses[numbers[change]], change))
        changes = taken[:, [numbers[change] for change in ranked]].astype(np.int32)
        return cls([lemma for lemma, _ in ranked], [form for _, form in ranked], changes)

    def undo(self, folded_form: str) -> list[tuple[str, int]]:
        """The lemmas that the form might come from, real or not, each with its change's number.

        For "cazo", one of them is "cazar". Folded text has no capitals or accents.
        """
        return [
            (stem + lemma_ending, change)
            for cut in range(len(folded_form) + 1)
            for stem in [folded_form[:cut]]
            for lemma_ending, change in self._by_form_ending.get(folded_form[cut:], ())
        ]

    def common_lemmas(self, folded_form: str) -> Iterator[str]:
        """The folded lemmas that one of the most used changes would turn into the form."""
        return (lemma for lemma, change in self.undo(folded_form) if change < _COMMON_CHANGES)

    def inflect(self, word_id: int, lemma: str, change: int) -> str | None:
        """The form that the change gives, or None if this word does not take it."""
        if change not in row_entries(self.changes, word_id)[0].tolist():
            return None
        return lemma.removesuffix(self.lemma_endings[change]) + self.form_endings[change]

    def all_of(self, word_id: int, lemma: str) -> list[str]:
        changes = row_entries(self.changes, word_id)[0].tolist()
        return [form for change in changes if (form := self.inflect(word_id, lemma, change))]

    @cached_property
    def _by_form_ending(self) -> dict[str, list[tuple[str, int]]]:
        index = defaultdict(list)
        lemmas, forms = (
            fold("\n".join(endings)).split("\n")
            for endings in (self.lemma_endings, self.form_endings)
        )
        for change in range(len(self.form_endings)):
            index[forms[change]].append((lemmas[change], change))
        return dict(index)

    def to_arrays(self) -> Arrays:
        return {
            "lemma_endings": pack_strings(self.lemma_endings),
            "form_endings": pack_strings(self.form_endings),
            **pack_counts("changes", self.changes),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Forms":
        return cls(
            lemma_endings=unpack_strings(arrays["lemma_endings"]),
            form_endings=unpack_strings(arrays["form_endings"]),
            changes=unpack_counts("changes", arrays),
        )
