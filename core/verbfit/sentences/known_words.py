"""What the corpus and the word list say of single words, to check a parser against.

Nothing here asks whether a noun suits a verb, so an odd sentence is read like a sound one.
"""

from contextlib import suppress
from functools import cached_property, lru_cache

import numpy as np

from verbfit.arrays import MISSING, Floats
from verbfit.errors import QueryError
from verbfit.languages import get_language
from verbfit.languages.de import sentence_rules as german
from verbfit.languages.en import sentence_rules as english
from verbfit.languages.en.separable import SEPARABLE_VERBS
from verbfit.languages.es import sentence_rules as spanish
from verbfit.languages.parsing import GRAMMARS, get_lemmatiser
from verbfit.languages.word_list import lemma_table
from verbfit.parse_arrays.parses import Analysis
from verbfit.reading.reader import Reader
from verbfit.relations import CORE_RELATIONS, OBJECT, SUBJECT
from verbfit.slots import Slots

_RULES = {"de": german.RULES, "en": english.RULES, "es": spanish.RULES}
# A word seen less often as a verb is likelier the tagger's slip: "piano", "soup".
_LEAST_VERB_FREQUENCY = 12
# What an unseen verb counts as having had: subjects, objects and datives.
_USUAL_ARGUMENTS = np.array([4.0, 5.0, 0.2])
_COMMONER_THAN_NAME = 20
_CACHED_WORDS = 1 << 16


class KnownWords:
    def __init__(self, reader: Reader, slots: Slots) -> None:
        self._reader, self._slots = reader, slots
        self.language = get_language(reader.vocabulary.language)
        self.grammar = GRAMMARS[self.language.code]
        self.rules = _RULES[self.language.code]
        self.lemmatiser = get_lemmatiser(self.language.code)
        self.frequency = lru_cache(_CACHED_WORDS)(self._frequency)
        self.verb_of = lru_cache(_CACHED_WORDS)(self._verb_of)
        self.valency = lru_cache(_CACHED_WORDS)(self._valency)

    def _frequency(self, lemma: str, pos: str) -> int:
        word = self._reader.vocabulary.find(lemma, pos)
        return 0 if word == MISSING else int(self._reader.vocabulary.frequencies[word])

    def is_phrasal_verb(self, verb: str, particle: str) -> bool:
        lemma = f"{verb} {particle}"
        return lemma in SEPARABLE_VERBS or self._reader.find_phrasal(lemma) is not None

    def _verb_of(self, form: str) -> str:
        """The likeliest verb that has this form, or "": vaciar for "vacía", bite for "bit"."""
        if self.language.is_function_word(form) or not form.isalpha():
            return self.rules.verb_twins.get(form, "")
        lemma, kind = self.lemmatiser.correct(Analysis(form, "", "VERB", "", ""))
        verbs = [lemma] if kind == "verb" else []
        with suppress(QueryError):
            reading = self._reader.read(form, "verb", suggest=None)
            verbs += [reading.word.lemma] * reading.is_plain

        def likelihood(verb: str) -> tuple[bool, int]:
            # "fells" is fell and "apila" is apilar, though the word list says fall and apelar.
            is_regular = verb != form and (verb.startswith(form) or form.startswith(verb))
            frequency = self.frequency(verb, "verb")
            return is_regular and frequency >= _LEAST_VERB_FREQUENCY, frequency

        verb = max(verbs, key=likelihood, default="")
        is_attested = self.frequency(verb, "verb") >= _LEAST_VERB_FREQUENCY
        return verb if is_attested or self.lemmatiser.can_be_verb(form) else ""

    def noun_of(self, form: str) -> str:
        """The likeliest lemma of the form as a noun: ratón for "ratones", goose for "geese"."""
        form = form if self.language.capital_nouns else form.lower()
        lemmas = [form, self.lemmatiser.correct(Analysis(form, form, "NOUN", "", ""))[0]]
        # The list also has "wounded" under wound, and "lighter" under light.
        if self.language.capital_nouns or not form.endswith(("ed", "ing", "er")):
            lemmas.append(lemma_table(self.language.code).get(form, form))
        return max(lemmas, key=lambda lemma: self.frequency(lemma, "noun"))

    def is_common_noun(self, form: str) -> bool:
        """Whether a word with a capital is rather a common noun than a name: "Dogs", not "Bill"."""
        vocabulary, lemma = self._reader.vocabulary, self.noun_of(form)
        word = vocabulary.find(lemma, "noun")
        as_name = self.frequency(form, "noun") * (lemma != form)
        is_common = word != MISSING and not vocabulary.is_name[word]
        return is_common and self.frequency(lemma, "noun") > _COMMONER_THAN_NAME * as_name

    def noun_share(self, form: str) -> float:
        """How much of a verb form's frequency is a noun's: near 1 for "hermana", 0 for "comí"."""
        noun = self.frequency(self.noun_of(form), "noun")
        return noun / (noun + self.frequency(self.verb_of(form.lower()), "verb") + 1)

    def _valency(self, verb: str) -> tuple[float, float]:
        """How often the verb has an object, and how often a dative, each from 0 to 1.

        The first is 0 for schlafen and 0.8 for verhaften; the second is near 1 for helfen.
        """
        if verb in self.grammar.dative_verbs:
            return 0.0, 1.0
        word = self._reader.vocabulary.find(verb, "verb")
        counts = [self._slots.count(word, relation) for relation in CORE_RELATIONS]
        subjects, objects, datives = (counts + _USUAL_ARGUMENTS).tolist()
        transitive = verb not in self.grammar.intransitives
        return transitive * objects / (subjects + objects), datives / (objects + datives)

    def subject_share(self, noun: str) -> float:
        """How often the noun is a subject rather than an object, of any verb. People mostly are."""
        word = self._reader.vocabulary.find(noun, "noun")
        return 0.5 if word == MISSING else float(self._subject_shares[word])

    @cached_property
    def _subject_shares(self) -> Floats:
        slots = self._slots
        subjects, objects = (
            slots.heads.T @ (slots.relation_ids == code).astype(float) + 2
            for code in slots.relation_codes([SUBJECT, OBJECT])
        )
        return np.asarray(subjects / (subjects + objects))
