"""Repairs of the tagger's lemmas, a module for each language."""

import functools

from verbfit.languages.de.lemmas import GermanLemmatiser
from verbfit.languages.en.lemmas import EnglishLemmatiser
from verbfit.languages.es.lemmas import SpanishLemmatiser
from verbfit.languages.lemmas import Lemma, Lemmatiser

__all__ = ["Lemma", "Lemmatiser", "get_lemmatiser"]

_LEMMATISERS = {"en": EnglishLemmatiser, "de": GermanLemmatiser, "es": SpanishLemmatiser}


@functools.cache
def get_lemmatiser(language: str) -> Lemmatiser:
    return _LEMMATISERS.get(language, Lemmatiser)(language)
