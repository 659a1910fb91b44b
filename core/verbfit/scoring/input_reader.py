"""What a user types, read as the words and relations that one space can answer for."""

import contextlib
import dataclasses
import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from verbfit.arrays import MISSING
from verbfit.errors import QueryError, UnknownWordError
from verbfit.reading.noun_phrases import longer_names
from verbfit.reading.reader import Reader, Reading, tidy
from verbfit.reading.refusals import RefusedWordError, all_of, kind_of
from verbfit.reading.relations import ReadRelation, as_typed_with, parse_relation
from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.vocabulary import PARTS_OF_SPEECH

Read = TypeVar("Read")


@dataclass(frozen=True, eq=False)
class InputReader:
    space: Space
    slots: Slots
    # The reader of a language, by its code.
    reader_of: Callable[[str], Reader]
    # Whether a related word may stand in for one that is unknown or too rare.
    fallbacks: bool
    # Given a language, phrases and their head noun: a phrase that is no kind of its head.
    find_idiom: Callable[[str, list[str], str], str | None] = lambda language, phrases, head: None

    def word(self, typed: str, pos: str, *, reverse: bool = False, suggest: bool = True) -> Reading:
        """The word that the user means, or UnknownWordError. `reverse` reads English."""
        space = self.space
        reader = self.reader_of((space.target if reverse else space.source).language)
        limit = space.size(reverse=reverse)
        reading = reader.read(typed, pos, limit=limit, fallbacks=self.fallbacks, suggest=suggest)
        if pos == "noun":
            self._refuse_idiom(reading)
        if self.fallbacks and not reverse and not space.translates(reading.word.id):
            if reading.doubt:
                raise RefusedWordError(tidy(typed), kind_of(pos), reading.doubt)
            for word, name in reader.stand_ins(reading.word.lemma, pos, limit):
                if space.translates(word):
                    both = ", then ".join(dict.fromkeys(filter(None, (reading.fallback, name))))
                    return dataclasses.replace(reading, word=space.source[word], fallback=both)
        return reading

    def _refuse_idiom(self, noun: Reading) -> None:
        language, head = noun.word.language, noun.word.lemma
        phrases = (
            longer_names(noun)
            if re.search("[ -]", noun.typed) and not re.search("[ _-]", head)
            else []
        )
        if phrases and (idiom := self.find_idiom(language, phrases, head)):
            message = (
                f'"{idiom}" can mean something that is no kind of "{head}", and the model knows '
                f"single words only. Type a synonym, or {head} if you mean that."
            )
            raise RefusedWordError(tidy(noun.typed), "noun", message, [head])

    def search(self, typed: str) -> list[Reading]:
        """Every word of either language that the text can mean, the most literal first."""
        found = []
        for reverse, pos in itertools.product((False, True), PARTS_OF_SPEECH):
            with contextlib.suppress(UnknownWordError):
                found.append(self.word(typed, pos, reverse=reverse, suggest=False))
        return sorted(
            found,
            key=lambda r: (
                bool(r.fallback),
                r.word.lemma != typed.strip(),
                len(r.steps),
                r.word.id,
            ),
        )

    def triple(self, verb: str, relation: str, noun: str) -> tuple[Reading, ReadRelation, Reading]:
        """The error names everything that cannot be read, not only the first."""
        errors: list[QueryError] = []

        def attempt(read: Callable[[], Read]) -> Read | None:
            try:
                return read()
            except QueryError as error:
                errors.append(error)
                return None

        read_verb = attempt(lambda: self.word(verb, "verb"))
        position = attempt(lambda: self.position(read_verb or MISSING, relation))
        read_noun = attempt(lambda: self.word(noun, "noun"))
        if not (read_verb and position and read_noun):
            raise all_of(errors)
        return read_verb, position, read_noun

    def relation(self, verb: Reading | int, typed: str) -> str:
        """`position` without its note."""
        return self.position(verb, typed).relation

    def position(self, verb: Reading | int, typed: str) -> ReadRelation:
        """The position as the model stores it: "im" is pobj:in, and a personal a is obj.

        How the verb was typed matters, so give a word id only where nothing was typed: the subject
        of "wurde verhaftet" is obj, and the object of "warten auf" is pobj:auf.
        """
        word = verb.word.id if isinstance(verb, Reading) else int(verb)
        language = self.space.source.language
        asked = parse_relation(typed, language, self.slots.known_relations(word))
        asked, note = as_typed_with(verb, asked) if isinstance(verb, Reading) else (asked, "")
        relation = self.slots.stored_relation(word, asked, language)
        if relation != asked:
            note = (
                f"With {self.space.source.lemmas[word]}, this preposition mostly marks a direct "
                "object, so it is read as obj."
            )
        return ReadRelation(relation, note)
