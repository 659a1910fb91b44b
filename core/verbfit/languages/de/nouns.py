"""German nouns, where the tagger's number and gender settle what the word list leaves open."""

import re
from functools import cached_property

from verbfit.languages.base import fold, table
from verbfit.languages.lemmas import CheckedLemmatiser

ADJECTIVE_ENDING = re.compile("e[mnrs]?$")
_NOUN_ENDING = re.compile("(e|e?[ns]|ern?|ens|nen|se[ns]?)?")
# Plurals that have a meaning of their own, and forms that the word list gets wrong.
_NOUN_FORMS = table("daten:daten schulden:schulden herzen:herz herzens:herz willens:wille")
MIN_HEAD = 4
MIN_MODIFIER = 3


class GermanNouns(CheckedLemmatiser):
    """Forms and lemmas are in lower case."""

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The headwords that conjugate."""
        return frozenset(
            lemma
            for form, lemma in self.table.items()
            if form[-1] == "t" and lemma[-1] == "n" and lemma.islower()
            # The list misspells aussehen and its like with ß.
            if not form.startswith(lemma) and (lemma[:3], form[:4]) != ("auß", "auss")
        )

    def noun(self, form: str, lemma: str, morph: str) -> str:
        """The whole word if it is listed, else its longest listed head."""
        if form.endswith(("leute", "leuten")):
            return form.removesuffix("n")
        # The tagger's gender is reliable for a simple word, but not for a compound.
        uninflected = lemma == form and "Gender=Fem" in morph and "Number=Sing" in morph
        if uninflected and form.endswith("e") and self.is_known(form.capitalize()):
            return form
        starts = [0, form.rfind("-") + 1, *range(MIN_MODIFIER, len(form) - MIN_HEAD + 1)]
        for start in starts:
            head = form[start:]
            if self.is_known(head.capitalize()):
                return form[:start] + self._listed_noun(head, lemma[start:], morph)
            if start == 0 and (nominalised := self._nominalised(form)):
                return nominalised
        inflected = "Number=Plur" in morph or form.endswith("s")
        return lemma if inflected and _declines(lemma, form) else form

    def is_adjective(self, word: str) -> bool:
        return len(word) > 2 and word + "em" in self.table

    def _listed_noun(self, form: str, lemma: str, morph: str) -> str:
        if form in _NOUN_FORMS:
            return _NOUN_FORMS[form]
        plural, feminine = "Number=Plur" in morph, "Gender=Fem" in morph
        listed = self.table.get(form.capitalize(), form.capitalize())
        # The list files some nouns under a verb or an adjective: Futter, Wunde.
        if listed[0].islower():
            guess = lemma if _declines(lemma, form) else form
            return (
                guess if guess.capitalize() in self.headwords else self._nominalised(form) or guess
            )
        listed = listed.lower()
        if form.endswith(("in", "innen")) and listed == form.rpartition("in")[0]:
            return listed + "in"
        if adjectival := self._adjectival(form, listed):
            return adjectival
        # A feminine singular has no ending: Tapete is not the plural of Tapet.
        own_lemma = form in (listed, self.table.get(form.capitalize() + "n", "").lower())
        if feminine and not plural and form.endswith("e") and own_lemma:
            return form
        if lemma.capitalize() not in self.headwords or not _declines(lemma, form):
            return listed
        # Kanten is feminine, so not a form of Kant; Burschen is not, but Bursch has no genitive.
        if form == listed + "n" == lemma + "en" and feminine == self._has_genitive(lemma):
            return listed
        return listed if plural and lemma == form and not form.endswith("er") else lemma

    def _adjectival(self, form: str, listed: str) -> str:
        """Nouns that decline as adjectives take the form that follows "der" and "die"."""
        has_genitive = self._has_genitive(listed)
        if listed.endswith(("er", "es")) and self.is_known(listed[:-1].capitalize() + "m"):
            # Alter is a noun in its own right, and Alte is none of its forms.
            return "" if has_genitive and form.startswith(listed) else listed[:-1]
        if has_genitive:
            return ""
        declined = form != listed == ADJECTIVE_ENDING.sub("", form)
        return (
            listed + "e"
            if declined and listed.endswith(("nd", "t", "r")) and self.is_adjective(listed)
            else ""
        )

    def _has_genitive(self, noun: str) -> bool:
        return noun.capitalize() + ("es" if noun.endswith(("z", "ß", "ss")) else "s") in self.table

    def _nominalised(self, form: str) -> str:
        if form in self.verbs:
            return form
        stem = ADJECTIVE_ENDING.sub("", form)
        return stem + "e" if stem != form and self.is_adjective(stem) else ""


def capitalise(noun: str, form: str) -> str:
    """Each part of a hyphenated noun keeps its capitals: EU-Kommission, Know-how."""
    if len(form) <= 4 and not form[1:].islower():
        return form
    *modifiers, head = noun.split("-")
    *written, written_head = form.split("-")
    if not modifiers or len(written) != len(modifiers):
        return noun.capitalize()
    return "-".join([*written, head if written_head.islower() else head.capitalize()])


def _declines(noun: str, form: str) -> bool:
    noun, form = fold(noun), fold(form)
    return form.startswith(noun) and _NOUN_ENDING.fullmatch(form[len(noun) :]) is not None
