"""The languages in which sentences can be written."""

from verbfit.languages.de import writer as german
from verbfit.languages.en import writer as english
from verbfit.languages.es import writer as spanish
from verbfit.languages.tags import base_language
from verbfit.languages.writing import Writer

_WRITERS = {"de": german.WRITER, "en": english.WRITER, "es": spanish.WRITER}


def writer_of(language: str) -> Writer | None:
    return _WRITERS.get(base_language(language))
