"""The lemmas of one language, numbered from the most frequent down."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from verbfit.arrays import MISSING, Arrays, Bools, Floats, Ints
from verbfit.errors import QueryError
from verbfit.storage.encoding import pack_strings
from verbfit.storage.strings import StringIndex, Strings

# "adj" includes adverbs, which German does not tell from adjectives. Names count as nouns.
PARTS_OF_SPEECH = ("noun", "verb", "adj")
# As Universal Dependencies name them. A gender code indexes these; 0 is no known gender.
GENDERS = ("", "Masc", "Fem", "Neut", "Com")
ENGLISH = "en"


@dataclass(frozen=True)
class Word:
    id: int
    lemma: str
    pos: str
    language: str
    frequency: int


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """Because ids follow frequency, `id < n` means "among the n most frequent words"."""

    language: str
    lemmas: "list[str] | Strings"
    pos_codes: Ints
    frequencies: Ints
    is_name: Bools
    # Words of running text in the corpus, function words included.
    tokens: int
    # Whether the parts of speech were guessed from plain text, so that a verb may be among nouns.
    guessed: bool = False

    def __len__(self) -> int:
        return len(self.lemmas)

    def __getitem__(self, word_id: int | np.integer) -> Word:
        pos = PARTS_OF_SPEECH[self.pos_codes[word_id]]
        frequency = int(self.frequencies[word_id])
        return Word(int(word_id), self.lemmas[word_id], pos, self.language, frequency)

    def find(self, lemma: str, pos: str) -> int:
        """The id of exactly this lemma, or MISSING."""
        code = pos_code(pos)
        for word in reversed(self._index.places(lemma)):
            if self.pos_codes.item(word) == code:
                return word
        return MISSING

    def ids(self, pos: str, limit: int | None = None) -> Ints:
        """The words of one part of speech among the `limit` most frequent of all."""
        return np.flatnonzero(self.pos_codes[:limit] == pos_code(pos))

    def zipf(self, words: Ints | int) -> Floats:
        """The Zipf scale, log10 of the frequency per billion words: 3 is once in a million."""
        return np.asarray(np.log10(self.frequencies[words] * 1e9 / self.tokens))

    def common_nouns(self, count: int) -> Ints:
        nouns = self.ids("noun")
        return nouns[~self.is_name[nouns]][:count]

    def with_words(self, words: Sequence[Word]) -> "Vocabulary":
        """A copy with these words at its end, however frequent they are."""
        codes = np.array([pos_code(word.pos) for word in words], self.pos_codes.dtype)
        return replace(
            self,
            lemmas=Strings(pack_strings([*self.lemmas, *(word.lemma for word in words)])),
            pos_codes=np.append(self.pos_codes, codes),
            # The logarithm of a frequency is often taken, so an unseen word counts as seen once.
            frequencies=np.append(self.frequencies, [max(word.frequency, 1) for word in words]),
            is_name=np.pad(self.is_name, (0, len(words))),
        )

    @cached_property
    def categories(self) -> Ints:
        """The part of speech, with names set apart: a word translates within its category."""
        return np.where(self.is_name, len(PARTS_OF_SPEECH), self.pos_codes)

    @cached_property
    def _index(self) -> StringIndex:
        return StringIndex(self.lemmas)

    def to_arrays(self) -> Arrays:
        guessed: Arrays = {"guessed": np.array(True)} if self.guessed else {}
        return {
            "lemmas": pack_strings(self.lemmas),
            "pos_codes": self.pos_codes.astype(np.uint8),
            "frequencies": self.frequencies.astype(np.int64),
            "is_name": self.is_name,
            "tokens": np.array(self.tokens, np.int64),
            **guessed,
        }

    @classmethod
    def from_arrays(cls, language: str, arrays: Arrays) -> "Vocabulary":
        return cls(
            language=language,
            lemmas=Strings(arrays["lemmas"]),
            pos_codes=arrays["pos_codes"],
            frequencies=arrays["frequencies"],
            is_name=arrays["is_name"],
            tokens=int(arrays["tokens"]),
            guessed="guessed" in arrays,
        )


def pos_code(pos: str) -> int:
    if pos not in PARTS_OF_SPEECH:
        raise QueryError(f'The part of speech "{pos}" is unknown. Use noun, verb or adj.')
    return PARTS_OF_SPEECH.index(pos)
