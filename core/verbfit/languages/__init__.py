"""What is particular to each language's words and spelling."""

from verbfit.languages.base import Language
from verbfit.languages.de.words import German
from verbfit.languages.en.words import English
from verbfit.languages.es.words import Spanish
from verbfit.languages.others import plain_language
from verbfit.languages.tags import base_language

__all__ = ["Language", "get_language"]

_LANGUAGES = {"en": English("en"), "de": German("de"), "es": Spanish("es")}


def get_language(code: str) -> Language:
    """A language without rules of its own gets the plain ones."""
    return _LANGUAGES.get(base_language(code)) or plain_language(code)
