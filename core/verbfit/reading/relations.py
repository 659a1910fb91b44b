"""Relations as people write them. Which words are prepositions depends on the language."""

import functools
import re
import unicodedata
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import NamedTuple

from verbfit.errors import QueryError
from verbfit.languages import Language, get_language
from verbfit.languages.others import LISTED_LANGUAGES
from verbfit.languages.spelling import is_word, normalise
from verbfit.languages.terms import CASES, RELATION_TERMS, TERM_LANGUAGES, case_code
from verbfit.reading.reading import PARTICLE_JOINED, Reading, tidy
from verbfit.relations import (
    ANY_PREPOSITION,
    CORE_RELATIONS,
    INDIRECT_OBJECT,
    OBJECT,
    SUBJECT,
    case_marked,
    case_of,
    preposition_of,
    prepositional,
)

_LONGEST = 200
# Terms as short as s, do and da are prepositions in many languages.
_SHORT_TERM = 2
_EXAMPLES = 8
# A verb has hardly any objects if a preposition is this many times as frequent with it.
_FEW_OBJECTS = 5


class ReadRelation(NamedTuple):
    relation: str
    # Why it is another position than the one typed; empty if it is the same.
    note: str


def parse_relation(typed: str, language: str, stored: Collection[str] | None = None) -> str:
    """The relation as a model stores it: in German, "Akkusativ" is obj and "im" is pobj:in.
    An article after a preposition is ignored: "an der".

    `stored` are the model's relations, the most frequent first. They add to the prepositions that
    are known of the language, and are its only cases. Without them, as while a model is built,
    whatever is spelled out as pobj:WORD or obl:CASE is taken on trust.
    """
    if typed in CORE_RELATIONS or typed == ANY_PREPOSITION or typed in (stored or ()):
        return typed
    rules = get_language(language)
    text = rules.lower(unicodedata.normalize("NFKC", normalise(typed[:_LONGEST]))).strip()
    words = re.findall(r"[^\s:_+()\[\]/.,=–-]+", text)
    if len(words) > 1 and words[-1] in rules.articles and rules.is_preposition(words[-2]):
        words.pop()
    label, word = _label_and_word(words)
    preposition = rules.restored_preposition(
        word, [*filter(None, map(preposition_of, stored or ()))]
    )
    term = RELATION_TERMS.get(" ".join(words))
    doubtful = term and len(words) == 1 and len(word) <= _SHORT_TERM
    # Capitals speak for the abbreviation, and small letters for a preposition.
    if doubtful and language not in TERM_LANGUAGES and typed.isupper() == bool(preposition):
        raise QueryError(
            f'relation "{typed}" may be short for {term} or be a preposition. '
            f"Write {term} or {prepositional(word)}."
        )
    # "Gen" in a column of cases is the genitive, and not the "gen" of "gen Himmel".
    if word in CASES and not label:
        preposition = None
    if preposition and not label.startswith("obl"):
        return prepositional(preposition)
    case = case_code(word)
    if case and case_marked(case) in (stored or ()) and term not in (stored or ()):
        return case_marked(case)
    if preposition:
        return prepositional(preposition)
    if term:
        return term
    if stored is None and case and label == "obl":
        return case_marked(case)
    if stored is None or not (rules.prepositions or any(map(preposition_of, stored))):
        spelled_out = preposition_of(text) or (word if label else "")
        if spelled_out and is_word(spelled_out):
            return prepositional(spelled_out)
    raise QueryError(f'relation "{typed}" is unknown. {_advice(rules, stored)}')


def as_typed_with(verb: Reading, asked: str) -> ReadRelation:
    """The position of the bare, active verb that `asked` means for the verb as it was typed.

    The object of "warten auf" is pobj:auf, and the subject of "wurde verhaftet" is obj.
    """
    typed, lemma, relation = tidy(verb.typed), verb.word.lemma, asked
    marker = preposition_of(asked)
    if PARTICLE_JOINED in verb.steps and not verb.preposition and marker in typed.lower().split():
        raise QueryError(
            f'"{marker}" is given twice: with the verb, where it makes {lemma}, and as the '
            "relation. Type the verb as one word."
        )
    if verb.preposition and asked in (OBJECT, ANY_PREPOSITION):
        relation = prepositional(verb.preposition)
    if verb.passive:
        if relation == OBJECT:
            raise QueryError(
                f'"{typed}" is passive, so it has no object. Use subj for the one affected, or '
                f"type {lemma}."
            )
        if relation == SUBJECT:
            relation = OBJECT
        elif preposition_of(relation) in get_language(verb.word.language).agent_markers:
            relation = SUBJECT
    note = f'{asked} of "{typed}" is scored as {relation} of {lemma}.'
    return ReadRelation(relation, note if relation != asked else "")


def with_preposition_of(noun: Reading, asked: str, count: Callable[[str], int]) -> str:
    """The relation that a noun typed with a preposition means: "auf den Bus" is pobj:auf.

    `count` says how often the verb was seen with a relation. The Spanish a marks the object in
    "ver al niño", but not in "ir a la escuela", since ir has hardly any objects.
    """
    if not noun.preposition:
        return asked
    own = prepositional(noun.preposition)
    if (asked, noun.preposition) in get_language(noun.word.language).marked_objects:
        return own if asked == OBJECT and count(own) > _FEW_OBJECTS * count(OBJECT) else asked
    if asked not in (own, OBJECT, INDIRECT_OBJECT, ANY_PREPOSITION):
        raise QueryError(
            f'"{tidy(noun.typed)}" begins with a preposition, but the relation is {asked}. Give '
            f"{noun.preposition} as the relation, or type {noun.form} alone."
        )
    return own


@functools.lru_cache(maxsize=1 << 12)
def known_relation(typed: str) -> str | None:
    """What a table's cell may mean while its language is not known; None if it is no relation."""
    for language in (*TERM_LANGUAGES, *LISTED_LANGUAGES):
        with suppress(QueryError):
            return parse_relation(typed, language)
    return None


def _label_and_word(words: list[str]) -> tuple[str, str]:
    """("pp", "mit") for "PP mit + Dativ" or "mit-PP". Several words join: a_partir_de."""
    if len(words) > 1 and words[-1] in CASES and words[:-1] != ["obl"]:
        words = words[:-1]
    if words:
        for others, word in ((words[:-1], words[-1]), (words[1:], words[0])):
            label = " ".join(others)
            if not label or RELATION_TERMS.get(label) == ANY_PREPOSITION:
                return label, word
    labelled = bool(words) and RELATION_TERMS.get(words[0]) == ANY_PREPOSITION
    return "", "_".join(words[labelled:])


def _advice(rules: Language, stored: Collection[str] | None) -> str:
    cases = [relation for relation in stored or () if case_of(relation)]
    examples = [*filter(None, map(preposition_of, stored or ())), *sorted(rules.prepositions)]
    if stored is None or not (examples or cases):
        return "Use subj, obj, iobj or pobj:PREPOSITION."
    choices = ["subj", "obj", "iobj", *cases]
    if not examples:
        return f"Use {', '.join(choices)}."
    some = ", ".join(list(dict.fromkeys(examples))[:_EXAMPLES])
    return f"Use {', '.join(choices)} or a preposition of this language, such as {some}."
