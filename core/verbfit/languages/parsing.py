"""Each language's rules for parsed text. They load apart from those for typed words."""

import functools

from verbfit.languages.de import grammar as german
from verbfit.languages.de.lemmas import GermanLemmatiser
from verbfit.languages.en import grammar as english
from verbfit.languages.en.lemmas import EnglishLemmatiser
from verbfit.languages.es import grammar as spanish
from verbfit.languages.es.lemmas import SpanishLemmatiser
from verbfit.languages.lemmas import Lemmatiser

GRAMMARS = {"en": english.GRAMMAR, "de": german.GRAMMAR, "es": spanish.GRAMMAR}
_LEMMATISERS = {"en": EnglishLemmatiser, "de": GermanLemmatiser, "es": SpanishLemmatiser}


@functools.cache
def get_lemmatiser(language: str) -> Lemmatiser:
    return _LEMMATISERS.get(language, Lemmatiser)(language)
