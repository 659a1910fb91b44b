"""Known words that can stand in for an unknown or very rare one: Prüfung for Reifeprüfung."""

import re
from collections.abc import Iterator

from verbfit.languages.base import fold, rewrites
from verbfit.reading.form_index import FormIndex
from verbfit.vocabulary import PARTS_OF_SPEECH

COMPOUND = "compound head"
PHRASE = "head of the phrase"
PREFIXED = "verb without its prefix"
OLD_SPELLING = "modern spelling"

MIN_PART = 3
# After an unknown first part, a short head is likely chance: Hirsch is no kind of Rsch.
MIN_LONE_HEAD = 5
MAX_WORD = 48

# A lower-case word, and the name of the fallback that gave it.
Relative = tuple[str, str]


def stand_ins(forms: FormIndex, word: str, pos: str, limit: int) -> Iterator[tuple[int, str]]:
    """Word ids under the limit and the names of their fallbacks, best first, with repeats."""
    is_name = forms.vocabulary.is_name
    for relative, name in _relatives_to_second_degree(forms, word, pos):
        for match in forms.matches(relative, pos):
            # Accents may shift in derivation, but a compound's head keeps its own.
            literal = not match.respelled or name != COMPOUND or word.isascii()
            if match.id < limit and literal and (name == OLD_SPELLING or not is_name[match.id]):
                yield match.id, name


def _relatives_to_second_degree(forms: FormIndex, word: str, pos: str) -> Iterator[Relative]:
    if len(word) <= MAX_WORD:
        for spelling in forms.language.modern_spellings(word):
            if fold(spelling) in forms.index(pos):
                yield spelling, OLD_SPELLING
    first = []
    for relative in _relatives(forms, word, pos):
        first.append(relative)
        yield relative
    for between, name in first:
        for further, second in _relatives(forms, between, pos):
            if name != COMPOUND or second != COMPOUND:
                yield further, name if second == name else f"{name}, then {second}"
    if pos == "noun" and forms.language.closed_compounds and word.isalpha():
        for cut in range(MIN_PART + 1, min(len(word), MAX_WORD) - MIN_LONE_HEAD + 1):
            yield word[cut:], COMPOUND


def _relatives(forms: FormIndex, word: str, pos: str) -> Iterator[Relative]:
    language = forms.language
    parts = [part for part in re.split(r"[\s_/‐‑–-]+", word) if part]
    if len(parts) > 1:
        yield language.head(parts, pos), PHRASE
        return
    if len(word) > MAX_WORD:
        return
    for name, rules in language.derivations.get(pos, {}).items():
        yield from ((base, name) for base in rewrites(word, rules) if len(base) >= MIN_PART)
    if pos == "verb":
        for cut in range(2, len(word) - MIN_PART):
            if word[:cut] in language.particles or word[:cut] in language.verb_prefixes:
                yield word[cut:], PREFIXED
    if language.closed_compounds:
        yield from ((head, COMPOUND) for head in _compound_heads(forms, word, pos))


def _compound_heads(forms: FormIndex, word: str, pos: str) -> list[str]:
    """The longest head first, among splits whose first part is a word too."""
    return [
        word[cut:]
        for cut in range(MIN_PART, len(word) - MIN_PART + 1)
        if _is_modifier(forms, word[:cut])
    ]


def _is_modifier(forms: FormIndex, part: str) -> bool:
    if part in forms.language.particles:
        return True
    # The first part may be a compound itself, of which only the end is known.
    ends = [part, *(part[cut:] for cut in range(MIN_PART, len(part) - MIN_LONE_HEAD + 1))]
    links = forms.language.compound_links
    stems = (fold(stem) for end in ends for stem in (end, *rewrites(end, links)))
    return any(stem in forms.index(pos) for stem in stems for pos in PARTS_OF_SPEECH)
