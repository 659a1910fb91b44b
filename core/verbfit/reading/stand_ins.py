"""Known words that can stand in for an unknown or very rare one: Prüfung for Reifeprüfung."""

import functools
import re
from collections.abc import Iterator
from operator import itemgetter

from verbfit.languages import Language
from verbfit.languages.base import fold, respellings, rewrites
from verbfit.memo import once
from verbfit.reading.form_index import FormIndex
from verbfit.vocabulary import PARTS_OF_SPEECH

COMPOUND = "compound head"
PHRASE = "head of the phrase"
PREFIXED = "verb without its prefix"
OLD_SPELLING = "modern spelling"
OTHER_FORM = "another form of the word"

MIN_PART = 3
# Almost any three letters spell some rare word. So a short part of a compound must be among this
# many most frequent words, by its length.
_PART_RANKS = {3: 20_000, 4: 35_000, 5: 60_000}
MAX_WORD = 48
# For a language without rules of its own. A stand-in by ending must share this many letters.
_SHORTEST_STEM = 4
# It is taken to write compounds as one word if this share of its long nouns split into two words.
_COMPOUNDING_SHARE, _LONG_NOUN, _SAMPLED_NOUNS = 0.25, 11, 3_000

# A lower-case word, and the name of the fallback that gave it.
Relative = tuple[str, str]


def stand_ins(forms: FormIndex, word: str, pos: str, limit: int) -> Iterator[tuple[int, str]]:
    """Known words that can stand in, best first, each with how it is related: "compound head".

    Only ids under `limit` count as known. A word may come more than once.
    """
    is_name = forms.vocabulary.is_name
    for relative, name in _relatives_to_second_degree(forms, word, pos):
        for match in forms.matches(relative, pos):
            if match.id >= limit or (is_name[match.id] and name != OLD_SPELLING):
                continue
            if name.endswith((COMPOUND, PREFIXED)):
                # A compound's head keeps its accents, so "Tempertur" is no kind of Tür.
                written = forms.language.lower(forms.vocabulary.lemmas[match.id])
                bare = match.respelled and fold(relative) == relative and "ß" not in written
                bare &= not respellings(relative, forms.language.typed_letters)
                if bare or not _is_common_enough(forms, relative, match.id):
                    continue
            yield match.id, name


def _relatives_to_second_degree(forms: FormIndex, word: str, pos: str) -> Iterator[Relative]:
    """Words one step away, and then two: Oberzöllnerin gives Oberzöllner, and then Zöllner."""
    if len(word) <= MAX_WORD:
        for spelling in forms.language.modern_spellings(word):
            if forms.index(pos).words(fold(spelling)):
                yield spelling, OLD_SPELLING
        if not forms.language.has_rules:
            yield from _other_forms(forms, word, pos)
    first = []
    for relative in _relatives(forms, word, pos):
        first.append(relative)
        yield relative
    for between, name in first:
        for further, second in _relatives(forms, between, pos):
            if name != COMPOUND or second != COMPOUND:
                yield further, name if second == name else f"{name}, then {second}"


def _relatives(forms: FormIndex, word: str, pos: str) -> Iterator[Relative]:
    language = forms.language
    parts = [part for part in re.split(r"[\s_–-]+", word) if part]
    if len(parts) > 1:
        if pos != "verb":
            ends = (i for i, part in enumerate(parts) if i > 0 and part in language.prepositions)
            yield parts[: next(ends, None)][0 if language.head_first else -1], PHRASE
        return
    if len(word) > MAX_WORD:
        return
    for name, rules in language.derivations.get(pos, {}).items():
        yield from ((base, name) for base in rewrites(word, rules) if len(base) >= MIN_PART)
    if pos == "verb":
        for cut in range(2, len(word) - MIN_PART):
            if word[:cut] in language.particles or word[:cut] in language.verb_prefixes:
                yield word[cut:], PREFIXED
    if _has_compounds(forms, pos) and word.isalpha() and not _has_prefix(language, word, pos):
        yield from ((head, COMPOUND) for head in _compound_heads(forms, word))


def _other_forms(forms: FormIndex, word: str, pos: str) -> Iterator[Relative]:
    """Words that differ by a regular ending: votantes, for a corpus that lacks votante."""
    undone = forms.forms.undo(fold(word))
    for lemma, change in sorted(undone, key=itemgetter(1)):
        stem = len(lemma) - len(forms.forms.lemma_endings[change])
        if stem >= _SHORTEST_STEM and change in forms.regular_changes(pos):
            lemmas = (forms.vocabulary.lemmas[word] for word in forms.index(pos).words(lemma))
            yield from ((forms.language.lower(known), OTHER_FORM) for known in lemmas)


def _has_compounds(forms: FormIndex, pos: str) -> bool:
    if forms.language.has_rules:
        return forms.language.closed_compounds
    return pos == "noun" and _seems_to_compound(forms)


@once
def _seems_to_compound(forms: FormIndex) -> bool:
    nouns = (
        forms.vocabulary.lemmas[word] for word in forms.vocabulary.common_nouns(_SAMPLED_NOUNS)
    )
    long = [forms.language.lower(noun) for noun in nouns if len(noun) >= _LONG_NOUN]
    split = sum(
        any(forms.index("noun").words(fold(h)) for h in _compound_heads(forms, n)) for n in long
    )
    return split > _COMPOUNDING_SHARE * len(long)


def _has_prefix(language: Language, word: str, pos: str) -> bool:
    """Whether a verb begins with a prefix, and so is no compound: versehren is not Vers + ehren."""
    return pos == "verb" and word.startswith(tuple(language.verb_prefixes))


def _compound_heads(forms: FormIndex, word: str) -> Iterator[str]:
    """The possible last parts of a compound, longest first. The part before must be a word."""
    # Without a list of suffixes, a short head is as likely to be one of those.
    shortest = MIN_PART + (not forms.language.has_rules)
    for cut in range(shortest, len(word) - shortest + 1):
        if word[cut:] not in forms.language.suffixes and _is_modifier(forms, word[:cut]):
            yield word[cut:]


def _is_modifier(forms: FormIndex, part: str) -> bool:
    """Whether a compound's first part is a word, or two words, as in Schreibtisch|kuchen."""
    cuts = range(MIN_PART + 1, len(part) - MIN_PART)
    return _is_stem(forms, part) or any(
        _is_stem(forms, part[cut:]) and _is_stem(forms, part[:cut]) for cut in cuts
    )


# A long word asks for the same parts at each of its cuts.
@functools.lru_cache(maxsize=4_096)
def _is_stem(forms: FormIndex, part: str) -> bool:
    if part in forms.language.particles:
        return True
    stems = part, *rewrites(part, forms.language.compound_links)
    return any(
        _is_common_enough(forms, part, word)
        for stem in (fold(stem) for stem in stems if len(stem) >= MIN_PART)
        for pos in PARTS_OF_SPEECH
        for word in forms.index(pos).words(stem)
    )


def _is_common_enough(forms: FormIndex, part: str, word: int) -> bool:
    length = min(len(part), len(forms.vocabulary.lemmas[word]))
    return word < _PART_RANKS.get(max(length, MIN_PART), len(forms.vocabulary))
