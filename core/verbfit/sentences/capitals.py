"""Restoring the case of words where the text hides it: "DER HUND BELLT", "der hund bellt"."""

from verbfit.languages.de.nouns import ADJECTIVE_ENDING
from verbfit.languages.word_list import lemma_table
from verbfit.sentences.known_words import KnownWords

# After a noun, a word that can be the verb is one unless it is this many times as often a noun.
_RATHER_A_NOUN = 10


def usual_case(form: str, before: str, after: str, known: KnownWords) -> str:
    """The word as it is mostly written between these two. `before` has its usual case already."""
    language, listed = known.language, lemma_table(known.language.code)
    small = form.lower()
    if language.is_function_word(small):
        return small
    # Capitals have SS for ß.
    spellings = [small, small.replace("ss", "ß")] if form.isupper() else [small]
    for small in spellings:
        capital = small.capitalize()
        if small in listed and capital in listed and language.capital_nouns:
            return capital if _is_noun(small, before, after.lower(), known) else small
        if small in listed or capital in listed:
            return small if small in listed else capital
    if form.isupper() and known.frequency(form, "noun"):
        return form
    return form.capitalize() if language.capital_nouns else form.lower()


def _is_noun(word: str, before: str, after: str, known: KnownWords) -> bool:
    """German has both spellings: "das Essen" and "wir essen", "der Alte" and "der alte Mann"."""
    language, stem = known.language, ADJECTIVE_ENDING.sub("", word)
    noun, verb = _as_noun_and_verb(word, known)
    adjective = known.frequency(stem, "adj")
    determiners = language.articles | language.function_words.determiners
    if before.lower() in determiners or before.lower() in language.preposition_forms:
        next_noun, next_verb = _as_noun_and_verb(after, known)
        return not (adjective and stem != word and next_noun > next_verb)
    follows_noun = before.istitle() and not language.is_function_word(before.lower())
    return noun > max(adjective, verb * (_RATHER_A_NOUN if follows_noun else 1))


def _as_noun_and_verb(word: str, known: KnownWords) -> tuple[int, int]:
    if known.language.is_function_word(word):
        return 0, 0
    noun, verb = known.noun_of(word.capitalize()), known.verb_of(word)
    return known.frequency(noun, "noun"), known.frequency(verb, "verb")
