"""Argument positions: subj, obj, iobj, pobj:<preposition>, and plain pobj for any preposition."""

import re
import unicodedata

from verbfit.errors import QueryError

SUBJECT = "subj"
OBJECT = "obj"
INDIRECT_OBJECT = "iobj"
CORE_RELATIONS = (SUBJECT, OBJECT, INDIRECT_OBJECT)
ANY_PREPOSITION = "pobj"
_PREFIX = "pobj:"


def prepositional(preposition: str) -> str:
    return _PREFIX + preposition


def preposition_of(relation: str) -> str | None:
    return relation.removeprefix(_PREFIX) if relation.startswith(_PREFIX) else None


def is_prepositional(relation: str) -> bool:
    return relation == ANY_PREPOSITION or relation.startswith(_PREFIX)


def parse_relation(typed: str) -> str:
    """A relation as people write it: "Akkusativ" is obj, and "mit + Dativ" is pobj:mit."""
    # The languages import this module.
    from verbfit.languages.terms import CASES, PREPOSITIONS, RELATION_TERMS

    text = unicodedata.normalize("NFKC", typed).lower().strip()
    if re.fullmatch(rf"{_PREFIX}[^\W\d_][^\s:+()/,]*", text):
        return text
    words = re.findall(r"[^\s:_+()\[\]/.,=–-]+", text)
    if " ".join(words) in RELATION_TERMS:
        return RELATION_TERMS[" ".join(words)]
    if len(words) > 1 and words[-1] in CASES:
        words.pop()
    if words:
        label, preposition = " ".join(words[:-1]), words[-1]
        if RELATION_TERMS.get(label) == ANY_PREPOSITION and preposition.isalpha():
            return prepositional(preposition)
        if preposition in PREPOSITIONS and not label:
            return prepositional(preposition)
        if words[0] in PREPOSITIONS and RELATION_TERMS.get(" ".join(words[1:])) == ANY_PREPOSITION:
            return prepositional(words[0])
    raise QueryError(f'relation "{typed}" is unknown. Use subj, obj, iobj or a preposition.')


def known_relation(typed: str) -> str | None:
    """Like `parse_relation`, for tables, where one unknown relation must not stop the rest."""
    try:
        return parse_relation(typed)
    except QueryError:
        return None
