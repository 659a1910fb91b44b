"""Relations as people write them."""

import re
import unicodedata

from verbfit.errors import QueryError
from verbfit.languages.terms import CASES, PREPOSITIONS, RELATION_TERMS
from verbfit.relations import ANY_PREPOSITION, prepositional


def parse_relation(typed: str) -> str:
    """A relation as people write it: "Akkusativ" is obj, and "mit + Dativ" is pobj:mit."""
    text = unicodedata.normalize("NFKC", typed).lower().strip()
    if re.fullmatch(prepositional(r"[^\W\d_][^\s:+()/,]*"), text):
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
