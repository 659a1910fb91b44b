"""What people call relations, in all languages together."""

import re

from verbfit.languages.de import terms as german
from verbfit.languages.en import terms as english
from verbfit.languages.es import terms as spanish

TERM_LANGUAGES = ("en", "de", "es")
_ALL = (english.TERMS, german.TERMS, spanish.TERMS)
# The Case values of Universal Dependencies. Most are the first letters of the case's name.
_CASE = re.compile(
    "(abe|abl|abs|acc|add|ade|all|ben|cau|cmp|cns|com|dat|del|dis|ela|equ|erg|ess|gen|ill|ine|ins|"
    r"lat|loc|nom|par|per|sbe|sbl|spl|sub|sup|tem|ter|tra|voc)(\w*(ive?|ivo|al))?"
)


def split_terms(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term.strip() for text in texts for term in text.split(",")))


def term_meanings(*groups: dict[str, str]) -> dict[str, str]:
    return {
        term: key for group in groups for key, text in group.items() for term in split_terms(text)
    }


RELATION_TERMS = term_meanings(*(terms.relations for terms in _ALL))
CASES = frozenset(split_terms(*(terms.cases for terms in _ALL)))


def case_code(word: str) -> str | None:
    """The code of a case, given that or its name: "ine" for inessive, Inessiv or inesivo."""
    match = _CASE.fullmatch(word.replace("k", "c"))
    return match[1] if match else None
