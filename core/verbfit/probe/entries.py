"""The entries of a user's dictionary, read as typed words are."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache

import pandas as pd

from verbfit.arrays import MISSING
from verbfit.errors import QueryError
from verbfit.languages import get_language
from verbfit.languages.en.variants import british_and_american
from verbfit.model import Model
from verbfit.reading.reader import Reader, Reading
from verbfit.tables import alternatives
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Word

# The marks that dictionaries put into a headword: an|fangen, Was·ser, Bank¹, Bank 2.
_HEADWORD_MARKS = re.compile(r"(?<=\w)[·•ˈ](?=\w)|ˈ")
_SYLLABLE_BAR = re.compile(r"(?<=\w)\|+(?=[a-zäöüß])")
_HOMONYM_NUMBER = re.compile(r"^[¹²³⁴]|(?<=[^\W\d]{2}) ?[1-9¹²³⁴]$")
# A translation does not suggest a part of speech if it is this many times commoner as another.
_STRAY_READING = 200
_COMMON_FROM = 50
# Both presets judge one dictionary, so what it says in English is remembered for so many words.
_REMEMBERED = 1 << 15


@dataclass
class ListedWord:
    """A word of a user's dictionary with all its translations, or why it cannot be judged."""

    line: int
    typed: str
    pos: str
    reading: Reading | None
    reason: str
    # As she wrote them, and as the model might.
    translations: dict[str, None] = field(default_factory=dict)
    spellings: set[str] = field(default_factory=set)


def listed_words(model: Model, entries: pd.DataFrame) -> list[ListedWord]:
    """Every source word of `tables.read_dictionary`, once for each part of speech that it has.

    Without a tag, the translation decides: "essen; to eat" lists the verb and not the noun.
    """
    reader = _EntryReader(model)
    tags = entries["pos"].tolist() if "pos" in entries else [""] * len(entries)
    found: dict[tuple[str, str, str], ListedWord] = {}
    columns = entries.index.tolist(), entries["source"].tolist(), entries["target"].tolist(), tags
    for line, sources, targets, tag in zip(*columns, strict=True):
        for typed in reader.source_words(sources):
            for target in alternatives(targets) or [targets]:
                reading, reason = reader.choose(typed, target, tag)
                pos = reading.word.pos if reading else tag
                new = ListedWord(line, typed, pos, reading, reason)
                listed = found.setdefault((typed, pos, reason), new)
                listed.translations[target] = None
                if reading:
                    bare = _without_preposition(typed, target)
                    listed.spellings.update(_spellings(model.bundle.reader(ENGLISH), bare, pos))
    return list(found.values())


def accepted_words(model: Model, listed: str, pos: str) -> list[Word]:
    """The model's English words that a dictionary's cell accepts: both for "dew, a rope"."""
    reader, english = model.bundle.reader(ENGLISH), model.space.target
    spellings = (_spellings(reader, target, pos) for target in alternatives(listed))
    ids = [english.find(spelling, pos) for own in spellings for spelling in own]
    return [english[word] for word in dict.fromkeys(ids) if word != MISSING]


class _EntryReader:
    """Reads each distinct word once."""

    def __init__(self, model: Model) -> None:
        # A stand-in is another word than the one that she listed.
        self._reader = replace(model.reader, fallbacks=False)
        self._articles = get_language(model.language).articles
        self._source = cache(self._read_source)
        self._english = model.bundle.reader(ENGLISH)

    def source_words(self, cell: str) -> list[str]:
        """ "Auto, Wagen" lists two words, and "Hund, der" or "Hund, -e" one."""
        joined = _HEADWORD_MARKS.sub("", cell)
        # The bar in "an|fangen" parts one word, and that in "fallen|gefallen" two.
        if not self._is_listed_apart(joined):
            joined = _SYLLABLE_BAR.sub("", joined)
        first, *more = alternatives(joined) or [cell]
        return [first, *(w for w in more if w[0].isalpha() and w.lower() not in self._articles)]

    def _is_listed_apart(self, cell: str) -> bool:
        parts = _SYLLABLE_BAR.split(cell)
        return len(parts) > 1 and self._is_known(parts[-1]) and not self._is_known("".join(parts))

    def _is_known(self, typed: str) -> bool:
        return any(self._source(typed, pos) for pos in PARTS_OF_SPEECH)

    def choose(self, typed: str, target: str, tag: str) -> tuple[Reading | None, str]:
        """The word that an entry means, or why there is none."""
        if not (typed and target):
            return None, f"The {'translation' if typed else 'source word'} is missing."
        if tag and tag not in PARTS_OF_SPEECH:
            return None, f'The part of speech "{tag}" is not noun, verb or adj.'
        marked = tag or _marked_pos(target)
        # How often the translation is used as each part of speech that the entry may have.
        uses = {marked: 0} if marked else _uses(self._english, target)
        ranked = sorted(uses, key=lambda pos: -uses[pos])
        fitting = [pos for pos in ranked if uses[pos] * _STRAY_READING >= uses[ranked[0]]]

        def unlikeliness(reading: Reading) -> tuple[bool, int, int]:
            word = reading.word
            changes = len(reading.steps) + (word.lemma not in typed.split())
            is_name = bool(self._reader.space.source.is_name[word.id])
            return is_name, changes, -word.frequency * max(uses.get(word.pos, 0), 1)

        def likeliest(options: Iterable[str]) -> Reading | None:
            readings = filter(None, (self._source(typed, pos) for pos in options))
            return min(readings, key=unlikeliness, default=None)

        # A word that is a lemma as it stands cannot be beaten, so slower readings are not tried.
        find, words = self._reader.space.source.find, typed.split()
        plain = likeliest(pos for pos in fitting if any(find(w, pos) != MISSING for w in words))
        if plain and not any(unlikeliness(plain)[:2]):
            return plain, ""
        if reading := likeliest(fitting) or likeliest(ranked):
            return reading, ""
        try:
            bare = _HOMONYM_NUMBER.sub("", typed)
            return self._reader.word(bare, fitting[0], suggest=False), ""
        except QueryError as error:
            return None, str(error)

    def _read_source(self, typed: str, pos: str) -> Reading | None:
        # Spellings to suggest are slow to find, and only an entry that fails altogether needs them.
        with suppress(QueryError):
            return self._reader.word(_HOMONYM_NUMBER.sub("", typed), pos, suggest=None)
        return None


@lru_cache(_REMEMBERED)
def _spellings(english: Reader, target: str, pos: str) -> tuple[str, ...]:
    """What a translation accepts: house for "the houses", color for "colour". The phrase "ice
    cream" accepts neither of its words.
    """
    bare = _bare_english(target)
    words = {bare.lower().replace(" ", joint) for joint in (" ", "_", "-", "")}
    if word := _english_word(english, bare, pos):
        words.add(word.lemma.lower())
    return tuple(sorted({spelling for word in words for spelling in british_and_american(word)}))


def _uses(english: Reader, target: str) -> dict[str, int]:
    words = {pos: _english_word(english, _bare_english(target), pos) for pos in PARTS_OF_SPEECH}
    return {pos: word.frequency if word else 0 for pos, word in words.items()}


@lru_cache(_REMEMBERED)
def _english_word(english: Reader, text: str, pos: str) -> Word | None:
    vocabulary = english.vocabulary
    exact = {own: i for own in PARTS_OF_SPEECH if (i := vocabulary.find(text, own)) != MISSING}
    # A common lemma is meant as it stands, and trying other readings would take far longer.
    if " " not in text and all(vocabulary.frequencies[i] < _COMMON_FROM for i in exact.values()):
        with suppress(QueryError):
            return english.read(text, pos, suggest=None).word
    return vocabulary[exact[pos]] if pos in exact else None


def _without_preposition(source: str, target: str) -> str:
    """Drops the preposition of "wait for" beside "warten auf", which is read as a use of warten."""
    verb, _, last = target.rpartition(" ")
    both_phrases = verb and " " in source and last in get_language(ENGLISH).prepositions
    return verb if both_phrases else target


def _marked_pos(target: str) -> str:
    english, (first, _, rest) = get_language(ENGLISH), target.lower().partition(" ")
    if rest and first in english.infinitive_markers:
        return "verb"
    return "noun" if rest and first in english.articles else ""


def _bare_english(target: str) -> str:
    words = target.split()[bool(_marked_pos(target)) :]
    return " ".join(word for word in words if word != "oneself")
