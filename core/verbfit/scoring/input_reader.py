"""What a user types, read as the words and relations that one space can answer for."""

import contextlib
import dataclasses
import functools
import itertools
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from verbfit.arrays import MISSING
from verbfit.errors import QueryError, UnknownWordError
from verbfit.languages import get_language
from verbfit.reading import twins
from verbfit.reading.noun_phrases import longer_names
from verbfit.reading.reader import Reader
from verbfit.reading.reading import Reading, is_quoted, tidy
from verbfit.reading.refusals import RefusedWordError, all_of, kind_of
from verbfit.reading.relations import (
    ReadRelation,
    as_typed_with,
    parse_relation,
    with_preposition_of,
)
from verbfit.relations import OBJECT, SUBJECT, prepositional
from verbfit.scoring.typed_senses import in_position, with_typed_sense
from verbfit.slots import Slots
from verbfit.spaces.base import Space
from verbfit.vocabulary import PARTS_OF_SPEECH, Word

Read = TypeVar("Read")
# A rare word is likelier foreign if another language has it this many times as often.
_FOREIGN = 20
# A verb with fewer objects than this for each subject is intransitive.
_INTRANSITIVE = 0.25


@dataclass(frozen=True, eq=False)
class InputReader:
    space: Space
    slots: Slots
    # The reader of a language, by its code.
    reader_of: Callable[[str], Reader]
    # Whether a related word may stand in for one that is unknown or too rare.
    fallbacks: bool
    # Given a language, phrases and their head noun, finds a phrase that does not name a kind of
    # that noun, as "hot dog" names no dog. None if there is no such phrase.
    find_idiom: Callable[[str, list[str], str], str | None] = lambda language, phrases, head: None
    # The codes of all the model's languages, for the hint that a word belongs to another one.
    languages: Sequence[str] = ()

    def word(
        self, typed: str, pos: str, *, reverse: bool = False, suggest: bool | None = True
    ) -> Reading:
        """The word that the user means, or UnknownWordError. `reverse` reads English."""
        space = self.space
        language = (space.target if reverse else space.source).language
        reader = self.reader_of(language)
        limit = space.size(reverse=reverse)
        try:
            reading = reader.read(
                typed, pos, limit=limit, fallbacks=self.fallbacks, suggest=suggest
            )
        except RefusedWordError:
            raise
        except UnknownWordError as error:
            if hint := self._hint_of_language(error.word, pos, language):
                message = f"{hint} {error}"
                raise RefusedWordError(error.word, error.kind, message, error.suggestions) from None
            raise
        word, reading = reading.word, self._unless_foreign(reading)
        if pos == "noun":
            self._refuse_idiom(reading)
            if not reverse and space.source is not space.target:
                reading = with_typed_sense(space, reading)
        if self.fallbacks and not reverse and not space.translates(reading.word.id):
            if reading.is_doubtful:
                message = f'The model cannot translate "{word.lemma}". {reading.description}'
                raise RefusedWordError(tidy(typed), kind_of(pos), message, [*reading.alternatives])
            for other, name in reader.stand_ins(word.lemma, pos, limit):
                if space.translates(other):
                    both = ", then ".join(dict.fromkeys(filter(None, (reading.fallback, name))))
                    return dataclasses.replace(reading, word=space.source[other], fallback=both)
        return reading

    def translation(self, typed: str, pos: str, *, suggest: bool = True) -> Reading:
        """An English word to score with. It may be a phrasal verb, which the space cannot place."""
        english = self.reader_of(self.space.target.language)
        if pos == "verb" and " " in tidy(typed):
            with contextlib.suppress(QueryError):
                reading = english.read(typed, pos, limit=len(self.space.target), suggest=None)
                if english.is_phrasal(reading.word):
                    return reading
        return self.word(typed, pos, reverse=True, suggest=suggest)

    def _unless_foreign(self, reading: Reading) -> Reading:
        """The reading, with a doubt added if the word seems to belong to another language.

        Only names, rare words and stand-ins are checked: "water" is rare in German text and common
        in English. A word in quotes is taken as typed.
        """
        word = reading.word
        if (reader := self.reader_of(word.language)).is_phrasal(word):
            return reading
        is_name = reader.vocabulary.is_name[word.id]
        suspect = is_name or reading.fallback or word.frequency < twins.DOUBTFUL_BELOW
        if not suspect or is_quoted(reading.typed):
            return reading
        text = tidy(reading.typed)
        as_typed = word.frequency if word.lemma == text or not (is_name or reading.fallback) else 0
        hint = self._hint_of_language(text, word.pos, word.language, as_typed)
        return dataclasses.replace(reading, doubt=hint, twins=()) if hint else reading

    def _hint_of_language(self, text: str, pos: str, language: str, frequency: int = 0) -> str:
        """A sentence if another language has the word far more often than `frequency`."""
        least = max(twins.DOUBTFUL_BELOW, _FOREIGN * frequency)
        for code in (code for code in self.languages if code != language):
            other = self.reader_of(code).vocabulary
            word = other.find(text, pos)
            if word != MISSING and not other.is_name[word] and other.frequencies[word] >= least:
                name, own = get_language(code).name, get_language(language).name
                return f'"{text}" looks {name}, but the language chosen is {own}.'
        return ""

    def _refuse_particle_as_preposition(self, verb: Word) -> None:
        """The phrasal verb "get on" has no object: in "get on the bus", "on" is a preposition."""
        if not self.reader_of(verb.language).is_phrasal(verb):
            return
        language, (bare, particle) = get_language(verb.language), verb.lemma.split()
        objects, subjects = (self.slots.count(verb.id, name) for name in (OBJECT, SUBJECT))
        loose = particle in language.function_words.loose_particles
        if objects < _INTRANSITIVE * subjects and language.is_preposition(particle) and not loose:
            raise QueryError(
                f'"{verb.lemma}" seldom has an object. For "{particle}" as a preposition, type '
                f'{bare}, and give "{particle}" as the relation.'
            )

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

    def triple(
        self, verb: str, relation: str, noun: str, alongside: Sequence[str] = ()
    ) -> tuple[Reading, ReadRelation, Reading]:
        """All three, each read in the light of the others. An error names every fault at once.

        `alongside` are the relations of the verb's other arguments in an event.
        """
        errors: dict[int, QueryError] = {}

        def attempt(place: int, read: Callable[[], Read]) -> Read | None:
            try:
                return read()
            except QueryError as error:
                errors[place] = error
                return None

        read_verb = attempt(0, lambda: self.word(verb, "verb"))
        read_noun = attempt(2, lambda: self.word(noun, "noun"))
        position = attempt(1, lambda: self.position(read_verb or MISSING, relation, read_noun))
        if not (read_verb and position and read_noun):
            raise all_of([errors[place] for place in sorted(errors)])
        read_verb, read_noun = self.together(read_verb, position.relation, read_noun, alongside)
        return read_verb, position, read_noun

    def together(
        self, verb: Reading, relation: str, noun: Reading, alongside: Sequence[str] = ()
    ) -> tuple[Reading, Reading]:
        """The verb and the noun, each read again in the light of the other and of the relation.

        A typed text may also mean other words, its `twins`. They are compared by how often the
        corpus has them in this triple, or would have by chance.
        """
        noun = in_position(noun, relation)
        if not (verb.twins or noun.twins):
            return verb, noun
        slots, vocabulary = self.slots, self.space.source
        typed = [prepositional(verb.preposition)] if verb.preposition else []
        verb = twins.verb_taking(verb, [relation, *typed, *alongside], slots.count)

        def seen(verb: Word, noun: Word) -> int:
            own = slots.matches(np.array([verb.id]), [relation])[0]
            return int(slots.counts(own, np.full(len(own), noun.id)).sum())

        def expected(verb: Word, noun: Word) -> float:
            by_chance = (slots.count(verb.id, relation) + 1) * noun.frequency / vocabulary.tokens
            return seen(verb, noun) + by_chance

        if vocabulary.is_name[noun.word.id]:
            noun = twins.unless_misspelt(noun, lambda twin: seen(verb.word, twin))
        return (
            twins.weighed(verb, lambda twin: expected(twin, noun.word)),
            twins.weighed(noun, lambda twin: expected(verb.word, twin)),
        )

    def relation(self, verb: Reading | int, typed: str, noun: Reading | None = None) -> str:
        """The relation that `position` finds, without the note on how it was read."""
        return self.position(verb, typed, noun).relation

    def position(
        self, verb: Reading | int, typed: str, noun: Reading | None = None
    ) -> ReadRelation:
        """The position as the model stores it: "im" is pobj:in, and a personal a is obj.

        How the verb was typed matters, so give a word id only where nothing was typed: the subject
        of "wurde verhaftet" is obj, and the object of "warten auf" is pobj:auf. So does a
        preposition before the `noun`: "auf den Bus".
        """
        word = verb.word.id if isinstance(verb, Reading) else int(verb)
        language = self.space.source.language
        asked = parse_relation(typed, language, self.slots.known_relations(word))
        note = ""
        count = functools.partial(self.slots.count, word)
        if noun and (own := with_preposition_of(noun, asked, count)) != asked:
            asked, note = own, f'"{tidy(noun.typed)}" is scored as {own}.'
        if isinstance(verb, Reading):
            asked, moved = as_typed_with(verb, asked)
            note = moved or note
            if asked == OBJECT:
                self._refuse_particle_as_preposition(verb.word)
        relation = self.slots.stored_relation(word, asked, language)
        if relation != asked:
            note = (
                f"With {self.space.source.lemmas[word]}, this preposition mostly marks a direct "
                "object, so it is read as obj."
            )
        return ReadRelation(relation, note)
