"""Repairs of the tagger's lemmas, a module for each language."""

import functools

from verbfit_precompute.lemmatisers.base import Lemma, Lemmatiser
from verbfit_precompute.lemmatisers.english import EnglishLemmatiser
from verbfit_precompute.lemmatisers.german import GermanLemmatiser
from verbfit_precompute.lemmatisers.spanish import SpanishLemmatiser

__all__ = ["Lemma", "Lemmatiser", "get_lemmatiser"]

_LEMMATISERS = {"en": EnglishLemmatiser, "de": GermanLemmatiser, "es": SpanishLemmatiser}


@functools.cache
def get_lemmatiser(language: str) -> Lemmatiser:
    return _LEMMATISERS.get(language, Lemmatiser)(language)
