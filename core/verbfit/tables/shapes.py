"""How a table gives its items: as triples, as good and bad nouns, by roles, or as sentences."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import pandas as pd

from verbfit.errors import InputError
from verbfit.languages import get_language
from verbfit.languages.headers import ROLES, column_names
from verbfit.languages.terms import RELATION_TERMS, TERM_LANGUAGES
from verbfit.reading.relations import known_relation
from verbfit.tables.formulas import NUMBER
from verbfit.tables.layout import RATING, Layout, is_headed
from verbfit.tables.notes import quote

TRIPLE = ("verb", "relation", "noun")
GOOD, BAD, SENTENCE = "good", "bad", "sentence"
_PREPOSITIONS = {word for code in TERM_LANGUAGES for word in get_language(code).prepositions}
_ADVICE = (
    "Start with a row that names the columns: verb, relation and noun; or verb, relation, good and "
    "bad; or verb and roles such as agent and patient; or sentence. A rating is optional."
)


class Form(Enum):
    TRIPLES = "verb, relation and noun"
    NOUN_PAIRS = "pairs of a good and a bad noun"
    ROLES = "a verb with its roles"
    SENTENCE_PAIRS = "pairs of a good and a bad sentence"
    SENTENCES = "sentences"


@dataclass(frozen=True)
class Shape:
    form: Form
    # The label of each column that holds an item's words, by our name for it.
    columns: dict[str, str]


def _is_triple(cells: Sequence[str]) -> bool:
    return not NUMBER.fullmatch(cells[0]) and known_relation(cells[1]) is not None


def _are_words(cells: Sequence[str]) -> bool:
    return not any(map(NUMBER.fullmatch, cells))


def _are_sentences(cells: Sequence[str]) -> bool:
    return all(" " in cell for cell in cells)


def _around_relation(words: Sequence[str]) -> list[str] | None:
    """ "sich erinnern an die Kindheit" as verb, relation and noun, if one word is the relation."""
    # A label such as obj beats a preposition, and ours beat those of other languages ("das").
    for is_relation in (_is_label, _PREPOSITIONS.__contains__, known_relation):
        if places := [at for at in range(1, len(words) - 1) if is_relation(words[at].lower())]:
            at = places[0]
            cells = [" ".join(words[:at]), words[at], " ".join(words[at + 1 :])]
            return cells if len(places) == 1 else None
    return None


def _is_label(word: str) -> bool:
    return ":" in word or (len(word) > 2 and word in RELATION_TERMS)


def _layout(*required: str, **settings: Any) -> Layout:
    synonyms = {column: column_names(column) for column in (*required, RATING)}
    return Layout(required, (RATING,), synonyms, header_advice=_ADVICE, **settings)


TRIPLES = _layout(*TRIPLE, is_entry=_is_triple, group_words=_around_relation)
_FORMS = (
    (Form.TRIPLES, TRIPLES),
    (Form.NOUN_PAIRS, _layout(*TRIPLE[:2], GOOD, BAD, is_entry=_is_triple, needs_header=True)),
    *((Form.ROLES, _layout("verb", r, is_entry=_are_words, needs_header=True)) for r in ROLES),
    (
        Form.SENTENCE_PAIRS,
        _layout("good sentence", "bad sentence", is_entry=_are_sentences, needs_header=True),
    ),
    (Form.SENTENCES, _layout(SENTENCE, is_entry=_are_sentences, needs_header=True)),
)
LAYOUTS = tuple(layout for _, layout in _FORMS)


def shape_of(frame: pd.DataFrame, name: str = "the table") -> Shape:
    """The first form that the headers fit, under any of their names."""
    headers = [str(label).strip() for label in frame.columns]
    # A "subject" of 1, 2, 3 is a rater, and a "time" of 512 a reading time.
    headers = [
        "" if any(is_headed(header, role) for role in ROLES) and _holds_codes(column) else header
        for header, (_, column) in zip(headers, frame.items(), strict=True)
    ]
    # With a noun that lacks its relation, the roles alone would answer another question.
    stray_noun = any(
        header.lower() != "argument" and is_headed(header, column)
        for header in headers
        for column in ("noun", GOOD)
    )
    columns: dict[str, str] = {}
    for form, layout in _FORMS:
        if columns and form is not Form.ROLES:
            break
        if layout.is_header(headers) and not (form is Form.ROLES and stray_noun):
            known = replace(layout, optional=()).rename(headers, name)
            columns |= {column: frame.columns[at] for at, column in known.items()}
            if form is not Form.ROLES:
                return Shape(form, columns)
    if columns:
        return Shape(Form.ROLES, columns)
    missing = " or ".join(column for column in TRIPLE if column not in TRIPLES.candidates(headers))
    typed = quote(", ".join(map(str, frame.columns)))
    raise InputError(f"{name}: no column is headed {missing}; the headers are {typed}. {_ADVICE}")


def _holds_codes(column: pd.Series) -> bool:
    values = [str(value) for value in column.dropna().unique()[:100] if value != ""]
    return 2 * sum(any(map(str.isdigit, value)) for value in values) > len(values)
