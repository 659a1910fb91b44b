"""Finding the words that one written form may be, whatever its case, accents or inflection."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from verbfit.languages import get_language
from verbfit.languages.base import fold, only_adds_accents, respellings
from verbfit.memo import once
from verbfit.reading.forms import Forms
from verbfit.storage.strings import StringIndex, Strings
from verbfit.vocabulary import Vocabulary

_ALPHABET_WORDS = 5_000
_MOST_LETTERS = 60
_REGULAR_WORDS = 20


class Match(NamedTuple):
    """Matches sort from the most literal to the least, and then by frequency."""

    respelled: bool
    inflected: bool
    id: int


class FoldedLemmas(StringIndex):
    """The lemmas of one part of speech, without their case and accents."""

    def __init__(self, vocabulary: Vocabulary, pos: str) -> None:
        self._ids, lemmas = vocabulary.ids(pos).astype(np.int32), list(vocabulary.lemmas)
        # One call on the joined text is many times faster than a call a word.
        folded = fold("".join(f"{lemmas[i]}\n" for i in self._ids.tolist()))
        super().__init__(Strings(np.frombuffer(folded.encode(), np.uint8)))

    def words(self, folded: str) -> list[int]:
        places = self.places(folded)
        return places and [self._ids.item(place) for place in places]


class FormIndex:
    def __init__(self, vocabulary: Vocabulary, load_forms: Callable[[], Forms]) -> None:
        self.vocabulary = vocabulary
        self.language = get_language(vocabulary.language)
        self._load_forms = load_forms
        self._indexes: dict[str, FoldedLemmas] = {}

    @cached_property
    def forms(self) -> Forms:
        return self._load_forms()

    @cached_property
    def letters(self) -> str:
        """The language's alphabet, folded."""
        letters = Counter(fold("".join(self.vocabulary.lemmas[:_ALPHABET_WORDS])))
        return "".join(letter for letter, _ in letters.most_common(_MOST_LETTERS))

    @once
    def regular_changes(self, pos: str) -> frozenset[int]:
        """The changes of `forms` that many words of this part of speech take."""
        uses = self.forms.changes[self.vocabulary.ids(pos)].sum(axis=0)
        return frozenset(np.flatnonzero(uses >= _REGULAR_WORDS).tolist())

    def matches(self, word: str, pos: str) -> list[Match]:
        """Every reading of a lower-case word, best first."""
        return sorted(
            {
                Match(written != word, inflected, word_id)
                for spelling in (word, *respellings(word, self.language.typed_letters))
                for written, inflected, word_id in self._alike(fold(spelling), pos)
                if written == word or only_adds_accents(spelling, written)
            }
        )

    def index(self, pos: str) -> FoldedLemmas:
        if pos not in self._indexes:
            self._indexes[pos] = FoldedLemmas(self.vocabulary, pos)
        return self._indexes[pos]

    def _alike(self, folded: str, pos: str) -> Iterator[tuple[str, bool, int]]:
        """The lemmas and forms that fold to this: as written, whether inflected, and word id."""
        index, lemmas, lower = self.index(pos), self.vocabulary.lemmas, self.language.lower
        for word_id in index.words(folded):
            yield lower(lemmas[word_id]), False, word_id
        undone = self.forms.undo(folded)
        for at in index.among(map(itemgetter(0), undone)):
            lemma, change = undone[at]
            for word_id in index.words(lemma):
                if form := self.forms.inflect(word_id, lower(lemmas[word_id]), change):
                    yield form, True, word_id
