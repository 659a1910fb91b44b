"""Finding the words that one written form may be, whatever its case, accents or inflection."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from verbfit.arrays import MISSING
from verbfit.languages import get_language
from verbfit.languages.base import fold, only_adds_accents, respellings
from verbfit.memo import once
from verbfit.reading.forms import Forms
from verbfit.storage.strings import StringIndex, Strings
from verbfit.vocabulary import Vocabulary

_ALPHABET_WORDS = 5_000
_MOST_LETTERS = 60
_ACCENT_WORDS = 2_000
_REGULAR_WORDS = 20
# A lemmatiser's error has a form or two. A word with this many is real, even if it is rare.
_FULL_PARADIGM = 6


class Match(NamedTuple):
    """A word that a typed form may be. Sorted, the most literal and most frequent come first."""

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
    """Looks up one language's words by any of their forms: "haeuser" finds Haus."""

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

    @cached_property
    def _accented(self) -> dict[str, list[str]]:
        """The language's letters with a diacritic, by what is typed without it: n gives ñ."""
        lemmas = self.vocabulary.lemmas
        common = "".join(lemmas[i] for i in range(min(_ACCENT_WORDS, len(lemmas))))
        found = defaultdict(list)
        for letter in sorted({*common.lower(), *common.upper()}):
            if (plain := fold(letter)) != letter.lower() and plain:
                found[plain.upper() if letter.isupper() else plain].append(letter)
        return dict(found)

    def has_accent_twin(self, lemma: str, pos: str) -> bool:
        """Whether one more diacritic gives another lemma, as with Bar and Bär.

        This is a quick test for the usual case, a word typed as its lemma. It loads no forms.
        """
        return any(
            self.vocabulary.find(lemma[:at] + letter + lemma[at + width :], pos) != MISSING
            for at in range(len(lemma))
            for width in (1, 2)
            for letter in self._accented.get(lemma[at : at + width], ())
        )

    def is_fully_inflected(self, word: int) -> bool:
        """Such as ausdrucken, which is rare beside ausdrücken but no misspelling of it."""
        return len(self.forms.all_of(word, self.vocabulary.lemmas[word])) >= _FULL_PARADIGM

    def regularly_inflected_as(self, form: str, pos: str) -> list[int]:
        """The words that a regular ending turns into this form, seen in the corpus or not.

        The stored forms have "fällt" for fallen only. This also finds fällen.
        """
        forms, regular = self.forms, self.regular_changes(pos)
        lemmas = (
            form.removesuffix(forms.form_endings[change]) + forms.lemma_endings[change]
            for _, change in forms.undo(fold(form))
            if change in regular and form.endswith(forms.form_endings[change])
        )
        return sorted({self.vocabulary.find(lemma, pos) for lemma in lemmas} - {MISSING})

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
