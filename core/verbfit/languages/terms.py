"""What people call relations and table columns, in all languages together."""

from verbfit.languages import get_language
from verbfit.languages.de import terms as german
from verbfit.languages.en import terms as english
from verbfit.languages.es import terms as spanish

_ALL = (english.TERMS, german.TERMS, spanish.TERMS)


def _listed(*texts: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(term.strip() for text in texts for term in text.split(",")))


def _meanings(*groups: dict[str, str]) -> dict[str, str]:
    return {term: key for group in groups for key, text in group.items() for term in _listed(text)}


RELATION_TERMS = _meanings(*(terms.relations for terms in _ALL))
POS_TERMS = _meanings(*(terms.parts_of_speech for terms in _ALL))
PREPOSITIONS = frozenset(
    word
    for language in map(get_language, ("en", "de", "es"))
    for word in (*language.prepositions, *language.preposition_forms)
)
CASES = frozenset(_listed(*(terms.cases for terms in _ALL)))


def column_names(column: str) -> tuple[str, ...]:
    """The headers that stand for one of our columns, in every language."""
    return _listed(*(terms.columns[column] for terms in _ALL))
