"""What people call a table's columns, conditions and parts of speech, in all languages together.

Each language lists its terms with commas between them. The parts of speech include dictionaries'
marks of gender and the Penn and STTS tags, and adverbs count as adjectives, as in the model.
"""

from verbfit.languages.de import headers as german
from verbfit.languages.en import headers as english
from verbfit.languages.es import headers as spanish
from verbfit.languages.terms import split_terms, term_meanings
from verbfit.relations import ANY_PREPOSITION, INDIRECT_OBJECT, OBJECT, SUBJECT

ROLES = ("agent", "patient", "recipient", "instrument", "location", "time")
_ALL = (english, german, spanish)

POS_TERMS = term_meanings(*(terms.PARTS_OF_SPEECH for terms in _ALL))
CONDITION_TERMS = term_meanings(*(terms.CONDITIONS for terms in _ALL))


def column_names(column: str) -> tuple[str, ...]:
    """The headers that stand for one of our columns, in every language."""
    return split_terms(*(terms.COLUMNS[column] for terms in _ALL if column in terms.COLUMNS))


def role_relation(role: str, language: str) -> str:
    """The relation that usually expresses a role: "mit" for a German instrument."""
    own = {"en": english, "de": german, "es": spanish}.get(language)
    general = {"agent": SUBJECT, "patient": OBJECT, "recipient": INDIRECT_OBJECT}
    return (general | (own.ROLE_RELATIONS if own else {})).get(role, ANY_PREPOSITION)
