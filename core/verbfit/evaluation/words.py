"""The words of a gold standard or of a user's dictionary, read as typed words are."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np
import pandas as pd

from verbfit.arrays import MISSING, Ints
from verbfit.errors import QueryError
from verbfit.languages import get_language
from verbfit.languages.en.variants import british_and_american
from verbfit.model import Model
from verbfit.reading.reader import Reading
from verbfit.tables import alternatives
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Word

# The marks that dictionaries put into a headword: an|fangen, Was·ser, Bank¹, Bank 2.
_HEADWORD_MARKS = re.compile(r"(?<=\w)[·•ˈ](?=\w)|ˈ")
_SYLLABLE_BAR = re.compile(r"(?<=\w)\|+(?=[a-zäöüß])")
_HOMONYM_NUMBER = re.compile(r"^[¹²³⁴]|(?<=[^\W\d]{2}) ?[1-9¹²³⁴]$")
# A translation does not suggest a part of speech if it is this many times commoner as another.
_STRAY_READING = 200
_COMMON_FROM = 50


@dataclass
class ListedWord:
    """A word of a user's dictionary with all its translations, or why it cannot be judged."""

    line: int
    typed: str
    pos: str
    word: Word | None
    reason: str
    # As she wrote them, and as the model might.
    translations: dict[str, None] = field(default_factory=dict)
    spellings: set[str] = field(default_factory=set)


def word_ids(model: Model, words: Iterable[tuple[str, str]], *, reverse: bool = False) -> Ints:
    """Each (word, part of speech) read as a query would read it, or MISSING."""

    def find(word: str, pos: str) -> int:
        with suppress(QueryError):
            return model.read(word, pos, reverse=reverse, suggest=False).word.id
        return MISSING

    return np.array([find(word, pos) for word, pos in words], np.int64)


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
                word, reason = reader.choose(typed, target, tag)
                pos = word.pos if word else tag
                listed = found.get((typed, pos, reason)) or ListedWord(
                    line, typed, pos, word, reason
                )
                found[typed, pos, reason] = listed
                listed.translations[target] = None
                if word:
                    listed.spellings |= reader.english_spellings(
                        _without_preposition(typed, target), pos
                    )
    return list(found.values())


def accepted_words(model: Model, listed: str, pos: str) -> list[Word]:
    """The model's English words that a dictionary's cell accepts: both for "dew, a rope"."""
    reader, english = _EntryReader(model), model.space.target
    spellings = (sorted(reader.english_spellings(target, pos)) for target in alternatives(listed))
    ids = [english.find(spelling, pos) for own in spellings for spelling in own]
    return [english[word] for word in dict.fromkeys(ids) if word != MISSING]


class _EntryReader:
    """Reads each distinct word once."""

    def __init__(self, model: Model) -> None:
        # A stand-in is another word than the one that she listed.
        self._reader = replace(model.reader, fallbacks=False)
        self._articles = get_language(model.language).articles
        self._source = cache(self._read_source)
        self._english = cache(self._read_english)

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
        return any(isinstance(self._source(typed, pos), Reading) for pos in PARTS_OF_SPEECH)

    def choose(self, typed: str, target: str, tag: str) -> tuple[Word | None, str]:
        """The word that an entry means, or why there is none."""
        if not (typed and target):
            return None, f"The {'translation' if typed else 'source word'} is missing."
        if tag and tag not in PARTS_OF_SPEECH:
            return None, f'The part of speech "{tag}" is not noun, verb or adj.'
        english, marked = self._english(target), tag or _marked_pos(target)
        uses = {pos: english[pos].frequency if pos in english else 0 for pos in PARTS_OF_SPEECH}
        ranked = sorted(uses, key=lambda pos: -uses[pos])
        fitting = [pos for pos in ranked if uses[pos] * _STRAY_READING >= uses[ranked[0]]]
        fitting = [marked] if marked else fitting

        def unlikeliness(reading: Reading) -> tuple[bool, int, int]:
            word = reading.word
            changes = len(reading.steps) + (word.lemma not in typed.split())
            is_name = bool(self._reader.space.source.is_name[word.id])
            return is_name, changes, -word.frequency * max(uses[word.pos], 1)

        for options in (fitting, () if marked else ranked):
            readings = (self._source(typed, pos) for pos in options)
            if known := [reading for reading in readings if isinstance(reading, Reading)]:
                return min(known, key=unlikeliness).word, ""
        return None, str(self._source(typed, fitting[0]))

    def english_spellings(self, target: str, pos: str) -> set[str]:
        """ "the houses" accepts house, "colour" accepts color, and "ice cream" neither word."""
        bare, english = _bare_english(target).lower(), self._english(target)
        lemma = [english[pos].lemma.lower()] if pos in english else []
        joined = {bare.replace(" ", joint) for joint in (" ", "_", "-", "")}
        return {spelling for word in {*joined, *lemma} for spelling in british_and_american(word)}

    def _read_source(self, typed: str, pos: str) -> Reading | str:
        try:
            return self._reader.word(_HOMONYM_NUMBER.sub("", typed), pos, suggest=False)
        except QueryError as error:
            return str(error)

    def _read_english(self, target: str) -> dict[str, Word]:
        bare, reader = _bare_english(target), self._reader.reader_of(ENGLISH)
        ids = {pos: reader.vocabulary.find(bare, pos) for pos in PARTS_OF_SPEECH}
        words = {pos: reader.vocabulary[i] for pos, i in ids.items() if i != MISSING}
        # A common lemma is meant as it stands, and trying other readings would take far longer.
        if any(word.frequency >= _COMMON_FROM for word in words.values()):
            return words
        for pos in PARTS_OF_SPEECH if " " not in bare else ():
            with suppress(QueryError):
                words[pos] = reader.read(bare, pos, suggest=None).word
        return words


def _without_preposition(source: str, target: str) -> str:
    """Drops the preposition of "wait for" beside "warten auf", which is judged as warten."""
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
