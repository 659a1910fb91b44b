"""The verb of a phrase such as "sich erinnern an", "nimmt teil" or "wurde verhaftet"."""

import dataclasses
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

from verbfit.errors import UnknownWordError
from verbfit.languages import Language
from verbfit.languages.base import fold
from verbfit.languages.en.separable import SEPARABLE_VERBS
from verbfit.reading.reading import (
    AUXILIARY,
    INFINITIVE_MARKER,
    INFLECTED,
    PARTICLE_JOINED,
    SAME_FORM,
    Reading,
    Twin,
    words_of,
)
from verbfit.reading.refusals import RefusedWordError, several_words
from verbfit.reading.single_word import WordReader
from verbfit.reading.twins import read_as
from verbfit.relations import OBJECT, SUBJECT, prepositional
from verbfit.vocabulary import ENGLISH, Word

# How often a verb, by its id, was seen with a relation.
CountArguments = Callable[[int, str], int]
# The verb with a lemma such as "put out", if the model has it.
FindPhrasal = Callable[[str], Word | None]

# A particle or a preposition must be this many times as frequent as the other to rule it out.
_CLEARLY = 3
# Objects for each subject: a verb with fewer than the first is intransitive, and one with more
# than the second is transitive.
_INTRANSITIVE, _TRANSITIVE = 0.25, 0.6


@dataclass
class _Parts:
    verbs: list[str] = field(default_factory=list)
    auxiliaries: list[str] = field(default_factory=list)
    # Particles and prepositions, which are often the same words.
    adjuncts: list[str] = field(default_factory=list)
    steps: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class VerbPhrase:
    reader: WordReader
    count: CountArguments
    find_phrasal: FindPhrasal
    text: str

    @property
    def language(self) -> Language:
        return self.reader.index.language

    def read(self) -> Reading:
        parts = self._parts()
        if not parts.verbs:
            parts.verbs = [parts.auxiliaries.pop()] if parts.auxiliaries else parts.adjuncts[:1]
            parts.adjuncts = [word for word in parts.adjuncts if word not in parts.verbs]
        if len(parts.verbs) != 1 or len(parts.adjuncts) > 2:
            raise self._several_words(parts.verbs)
        form = parts.verbs[0]
        reading = self._as_participle(self._with_adjuncts(form, parts.adjuncts), parts.auxiliaries)
        passive = self._is_passive(form, parts.auxiliaries, reading)
        small, steps = self.language.function_words, parts.steps
        for word in parts.auxiliaries:
            kind = "passive auxiliary" if passive else AUXILIARY
            steps.append(
                f'{"modal" if small.auxiliaries[word] in small.modals else kind} "{word}" left out'
            )
        return dataclasses.replace(reading, steps=(*steps, *reading.steps), passive=passive)

    def _as_participle(self, verb: Reading, auxiliaries: list[str]) -> Reading:
        """An auxiliary shows that "gehört" is the participle of hören, and not from gehören."""
        small = self.language.function_words
        for auxiliary in reversed(auxiliaries):
            lemma = small.participles.get(f"{small.auxiliaries[auxiliary]}+{verb.form}")
            if lemma and (other := self.reader.find(lemma, "verb")):
                if other.word == verb.word:
                    return verb
                twins = tuple(twin for twin in verb.twins if twin.word != other.word)
                verb = dataclasses.replace(verb, twins=twins)
                return read_as(verb, Twin(other.word, SAME_FORM, 1), INFLECTED)
        return verb

    def _parts(self) -> _Parts:
        language, parts = self.language, _Parts()
        small, words = language.function_words, words_of(language.lower(self.text))
        fillers = small.people | small.pronouns | small.placeholders | language.reflexives
        for word, following in zip(words, [*words[1:], ""], strict=False):
            if word in language.reflexives and re.search(small.reflexive, " ".join(words)):
                parts.steps.append(f'reflexive "{word}" left out')
            elif word in fillers and (following or parts.verbs):
                parts.steps.append(f'pronoun "{word}" left out')
            elif word in language.infinitive_markers and following and following not in fillers:
                parts.steps.append(f'{INFINITIVE_MARKER} "{word}" left out')
            elif word in small.auxiliaries:
                parts.auxiliaries.append(word)
            elif self._is_adjunct(word, parts.verbs):
                parts.adjuncts.append(word)
            else:
                parts.verbs.append(word)
        return parts

    def _is_adjunct(self, word: str, verbs: list[str]) -> bool:
        language = self.language
        listed = word in language.particles or word in language.function_words.loose_particles
        if listed or language.is_preposition(word) or (verbs and self._phrasal(verbs[0], word)):
            return True
        verb = self.reader.find(verbs[0], "verb") if verbs else None
        return bool(verb and not language.articles and self._count(verb, word))

    def _with_adjuncts(self, form: str, adjuncts: list[str]) -> Reading:
        language = self.language
        if not adjuncts:
            return self.reader.read(form, "verb")
        if len(adjuncts) == 1 and (phrasal := self._phrasal(form, adjuncts[0])):
            return phrasal
        loose = set(adjuncts) & language.function_words.loose_particles
        if loose := loose or {word for word in adjuncts if self._is_separable(form, word)}:
            verb = self.reader.read(form, "verb").word.lemma
            message = (
                f'"{self.text}" is a verb with a particle, and the model does not keep it apart '
                f'from "{verb}". Try a verb of one word. For "{min(loose)}" as a preposition, give '
                "it as the relation."
            )
            raise RefusedWordError(self.text, "verb", message)
        if len(adjuncts) == 2:
            for particle, preposition in (adjuncts, adjuncts[::-1]):
                if language.is_preposition(preposition) and (joined := self._join(particle, form)):
                    return self._with_preposition(joined, preposition)
            raise self._several_words([form])
        word = adjuncts[0]
        joined = self._join(word, form)
        if not language.is_preposition(word) and word in language.particles:
            joined = joined or self.reader.read(word + form, "verb")
            return self._with_step(joined, PARTICLE_JOINED)
        if joined and not self.reader.find(form, "verb"):
            return joined
        plain = self._with_preposition(self.reader.read(form, "verb"), word)
        return self._likelier(plain, joined, form) if joined else plain

    def _is_separable(self, form: str, particle: str) -> bool:
        verb = self.reader.find(form, "verb") if self.language.code == ENGLISH else None
        return bool(verb and f"{verb.word.lemma} {particle}" in SEPARABLE_VERBS)

    def _phrasal(self, form: str, particle: str) -> Reading | None:
        """The particle picks among the form's verbs: "wound up" is wind up."""
        for match in self.reader.index.matches(form, "verb"):
            bare = self.reader.index.vocabulary[match.id]
            if not match.respelled and (word := self.find_phrasal(f"{bare.lemma} {particle}")):
                return Reading(self.text, word, (INFLECTED,) * match.inflected, form=form)
        return None

    def _likelier(self, plain: Reading, joined: Reading, form: str) -> Reading:
        """Choose between a preposition and a particle: "wartet auf" is warten auf, or aufwarten."""
        preposition = plain.preposition or ""
        apart = self._count(plain, preposition)
        together = max(self.count(joined.word.id, relation) for relation in (SUBJECT, OBJECT))
        # Dictionaries cite a verb with its preposition after the infinitive, and never a particle.
        is_cited = form == plain.word.lemma and not self.text.lower().startswith(preposition + " ")
        if together <= _CLEARLY**2 * apart if is_cited else _CLEARLY * together < apart:
            return plain
        if is_cited or together < _CLEARLY * apart:
            doubt = f'It could also be "{plain.word.lemma} {preposition}".'
            return dataclasses.replace(joined, doubt=doubt)
        return joined

    def _join(self, particle: str, form: str) -> Reading | None:
        if particle not in self.language.particles:
            return None
        plain = self.reader.find(form, "verb")
        lemma = self.language.function_words.auxiliaries.get(
            form, plain.word.lemma if plain else ""
        )
        for verb in filter(None, (lemma, form)):
            joined = self.reader.find(particle + verb, "verb")
            if joined and fold(joined.word.lemma).startswith(fold(particle)):
                return self._with_step(joined, PARTICLE_JOINED)
        return None

    def _is_passive(self, form: str, auxiliaries: list[str], verb: Reading) -> bool:
        small = self.language.function_words
        lemmas = {small.auxiliaries[word] for word in auxiliaries}
        if not lemmas & (small.passive | small.stative) or re.search(small.active_form, form):
            return False
        passives = [word for word in auxiliaries if small.auxiliaries[word] in small.passive]
        objects, subjects = (self.count(verb.word.id, name) for name in (OBJECT, SUBJECT))
        if not passives:
            if not _INTRANSITIVE * subjects <= objects <= _TRANSITIVE * subjects:
                return objects > _TRANSITIVE * subjects
        elif form == verb.word.lemma and self._may_be_future(auxiliaries):
            if not re.search(small.infinitive_participle, form):
                return False
        # The subject of "was waited for" is no object of wait.
        elif (
            verb.preposition in (None, *self.language.agent_markers)
            or objects >= _TRANSITIVE * subjects
        ):
            return True
        raise RefusedWordError(
            self.text,
            "verb",
            f'"{self.text}" does not show who acts: it may be active or passive. Type '
            f"{verb.word.lemma}, and give the noun's position in the active clause.",
            [verb.word.lemma],
        )

    def _may_be_future(self, auxiliaries: list[str]) -> bool:
        """Whether the phrase may be a future, which has one auxiliary, in front: "wird essen"."""
        lone = len(auxiliaries) == 1 and auxiliaries[0] in self.language.function_words.future
        return lone and not self.text.lower().endswith(auxiliaries[0])

    def _count(self, verb: Reading, preposition: str) -> int:
        return self.count(verb.word.id, prepositional(preposition))

    def _with_preposition(self, verb: Reading, word: str) -> Reading:
        preposition = self.language.restored_preposition(word) or word
        verb = dataclasses.replace(verb, preposition=preposition)
        return self._with_step(verb, f'with the preposition "{verb.preposition}"')

    def _with_step(self, reading: Reading, step: str) -> Reading:
        return dataclasses.replace(reading, steps=tuple(dict.fromkeys((*reading.steps, step))))

    def _several_words(self, words: list[str]) -> RefusedWordError:
        verbs = []
        for word in words:
            with suppress(UnknownWordError):
                verb = self.reader.read(word, "verb")
                verbs += [verb.word.lemma] * self.reader.is_sound(verb.word.id)
        return several_words(self.text, "verb", verbs)
