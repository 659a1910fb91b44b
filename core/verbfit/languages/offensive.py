"""Slurs and obscenities, for an interface that should not show them unasked.

Each language lists its own. A list starts from the words of Princeton WordNet 3.0's usage domains
"obscenity", "ethnic slur" and "disparagement", which German and Spanish reach through their links
to WordNet. The selection and the additions are model-labelled. A word with a common plain sense
(cock, Schwanz, zorra) is not listed.

In an entry `*` stands for any letters, and a hyphen also for a space. Letter case is ignored.
"""

import functools
import re
from collections.abc import Iterable

from verbfit.languages.de import offensive as german
from verbfit.languages.en import offensive as english
from verbfit.languages.es import offensive as spanish

_LISTS = {"de": german, "en": english, "es": spanish}
_LETTER = r"[^\W\d_]"


class Mask:
    """Hides the offensive words of the languages, but for those in the texts that it allows.

    >>> Mask(["de", "en"], allowed=["Nutten"]).apply("Nutte: whore, hooker")
    'Nutte: w••••, hooker'
    """

    def __init__(self, languages: Iterable[str], allowed: Iterable[str] = ()) -> None:
        self._entries, self._any = _patterns(frozenset(languages))
        self._allowed: set[re.Pattern[str]] = set()
        for text in allowed:
            self.allow(text)

    def allow(self, text: str) -> None:
        """Let the words of this text through, in all their forms."""
        for word in set(self._any.findall(text)):
            self._allowed |= self._entries_of(word)

    def apply(self, text: str, language: str | None = None) -> str:
        """`language` keeps its plain words that are spelled like offensive ones: Spanish negro."""
        plain = _LISTS[language].PLAIN if language in _LISTS else ()

        def hide(match: re.Match[str]) -> str:
            word = match[0]
            shown = word.lower() in plain or self._entries_of(word) <= self._allowed
            return word if shown else word[0] + "•" * (len(word) - 1)

        return self._any.sub(hide, text)

    def _entries_of(self, word: str) -> set[re.Pattern[str]]:
        return {entry for entry in self._entries if entry.fullmatch(word)}


@functools.cache
def _patterns(languages: frozenset[str]) -> tuple[list[re.Pattern[str]], re.Pattern[str]]:
    """A pattern for each entry, and one that finds any of them as a whole word."""
    entries = [
        f"{_expression(entry)}(?:{'|'.join(_LISTS[language].ENDINGS)})?"
        for language in sorted(languages & _LISTS.keys())
        for entry in _LISTS[language].OFFENSIVE.split()
    ]
    # "(?!)" never matches, which suits languages without a list.
    any_entry = f"(?<!{_LETTER})(?={_LETTER})(?:{'|'.join(entries) or '(?!)'})(?!{_LETTER})"
    return [re.compile(entry, re.I) for entry in entries], re.compile(any_entry, re.I)


def _expression(entry: str) -> str:
    return entry.replace("*", f"{_LETTER}*").replace("-", "[-_ ]").replace("ß", "(?:ß|ss)")
