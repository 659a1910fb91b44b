"""Reading words as people type them, and saying how they were read."""

import dataclasses
import functools
import re
from collections.abc import Callable

from verbfit.arrays import MISSING
from verbfit.errors import QueryError
from verbfit.reading.form_index import FormIndex
from verbfit.reading.forms import Forms
from verbfit.reading.noun_phrases import read_noun_phrase
from verbfit.reading.reading import ATTACHED, INFLECTED, Reading, is_quoted, tidy
from verbfit.reading.refusals import kind_of, phrasal_verb, several_words, too_rare
from verbfit.reading.single_word import WordReader
from verbfit.reading.stand_ins import stand_ins
from verbfit.reading.verb_phrases import CountArguments, FindPhrasal, VerbPhrase
from verbfit.vocabulary import Vocabulary, Word

__all__ = ["MAX_LENGTH", "Reader", "Reading", "tidy"]

MAX_LENGTH = 200
_MOST_WORDS = 10
# What a space may have been typed for: a treebank's joint, and the Persian half-space.
_SPACES = (" ", "_", "\u200c")


class Reader:
    """Reads one language's typed words and phrases: "den alten Häusern" is Haus.

    The table of inflected forms loads only when a word is not typed as its lemma.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        load_forms: Callable[[], Forms],
        count_arguments: CountArguments = lambda verb, relation: 0,
        find_phrasal: FindPhrasal = lambda lemma: None,
    ) -> None:
        self.vocabulary = vocabulary
        self._index = FormIndex(vocabulary, load_forms)
        self._count_arguments = count_arguments
        self.find_phrasal = find_phrasal
        self._resolve = functools.lru_cache(maxsize=1 << 16)(self._find)

    def read(
        self,
        typed: str,
        pos: str,
        *,
        limit: int | None = None,
        fallbacks: bool = False,
        suggest: bool | None = True,
    ) -> Reading:
        """The word that is meant, or UnknownWordError. Only ids under `limit` count as known.

        With `fallbacks`, a related word may stand in for an unknown one.
        `suggest=False` spares the search for spellings that are more than one slip away, and
        `suggest=None` that for any.
        """
        if len(typed) > MAX_LENGTH:
            raise QueryError(
                f"The {kind_of(pos)} has {len(typed):,} characters, and the limit is {MAX_LENGTH}. "
                "Give one word."
            )
        limit = len(self.vocabulary) if limit is None else limit
        reading = self._resolve(typed, pos, limit, fallbacks, suggest)
        if reading.word.id >= limit:
            if self.is_phrasal(reading.word):
                raise phrasal_verb(reading.word.lemma)
            raise too_rare(reading.word.lemma, kind_of(pos), reading.word.frequency)
        return reading

    def is_phrasal(self, word: Word) -> bool:
        """Such as "put out", whose id follows those of the vocabulary."""
        return " " in word.lemma and self.find_phrasal(word.lemma) == word

    def stand_ins(self, lemma: str, pos: str, limit: int) -> list[tuple[int, str]]:
        """The ids of related words under the limit, each with its fallback's name, best first."""
        found: dict[int, str] = {}
        for word_id, name in stand_ins(self._index, self._index.language.lower(lemma), pos, limit):
            if self.vocabulary.lemmas[word_id] != lemma:
                found.setdefault(word_id, name)
        return list(found.items())

    def forms_of(self, word: Word) -> set[str]:
        """The lemma and its inflected forms, in lower case and with a capital."""
        if self.is_phrasal(word):
            verb, particle = word.lemma.split()
            bare = self.vocabulary[self.vocabulary.find(verb, "verb")]
            return {f"{form} {particle}" for form in self.forms_of(bare)}
        lower = self._index.language.lower
        forms = {word.lemma, *self._index.forms.all_of(word.id, lower(word.lemma))}
        return forms | {form[0].upper() + form[1:] for form in forms if form}

    def _find(
        self, typed: str, pos: str, limit: int, fallbacks: bool, suggest: bool | None
    ) -> Reading:
        language, reader = self._index.language, WordReader(self._index, limit, fallbacks, suggest)
        text = tidy(typed)
        exact, lower = self.vocabulary.find(text, pos), language.lower(text)
        if not text:
            raise QueryError(f"The {kind_of(pos)} is empty. Give one word.")
        if exact != MISSING and not language.is_function_word(lower):
            beyond_doubt = reader.is_sound(exact) and not self._index.has_accent_twin(text, pos)
            if beyond_doubt or (is_quoted(typed) and exact < limit):
                return Reading(typed, self.vocabulary[exact], form=text)
        reading = self._phrase(reader, text, pos) if " " in text else reader.read(text, pos)
        pronoun = re.search(language.function_words.reflexive, lower) if pos == "verb" else None
        reflexive, steps = bool(pronoun) and lower not in language.reflexives, reading.steps
        if reflexive and not any(step.startswith(("reflexive", ATTACHED)) for step in steps):
            # The corpus has "acordarse" among the inflected forms.
            steps = (ATTACHED, *(step for step in steps if step != INFLECTED))
        return dataclasses.replace(reading, typed=typed, steps=steps, reflexive=reflexive)

    def _phrase(self, reader: WordReader, text: str, pos: str) -> Reading:
        for space in _SPACES:
            whole = reader.find(text.replace(" ", space), pos)
            if whole and space in whole.word.lemma:
                return whole
        if text.count(" ") >= _MOST_WORDS:
            raise several_words(text, kind_of(pos))
        if pos == "noun":
            return read_noun_phrase(reader, text)
        if pos == "verb":
            return VerbPhrase(reader, self._count_arguments, self.find_phrasal, text).read()
        raise several_words(text, kind_of(pos))
