"""How a table gives its items: as triples, as good and bad nouns, by roles, or as sentences."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

import pandas as pd

from verbfit.errors import InputError
from verbfit.languages import get_language
from verbfit.languages.headers import ROLES, column_names
from verbfit.languages.terms import RELATION_TERMS, TERM_LANGUAGES
from verbfit.reading.relations import known_relation
from verbfit.tables.formulas import NUMBER
from verbfit.tables.layout import RATING, Layout, fold, is_headed
from verbfit.tables.messages import listing, quote

TRIPLE = ("verb", "relation", "noun")
GOOD, BAD, SENTENCE, TARGET = "good", "bad", "sentence", "target"
_PREPOSITIONS = {word for code in TERM_LANGUAGES for word in get_language(code).prepositions}
# A role's column such as "pobj:auf", but not one that scoring adds for it, such as "pobj:auf_zipf".
_OBLIQUE = re.compile(
    r"(?:pobj|obl):(?!\w+_(?:rating|lemma|zipf|length|translations|seen|english)$)\w+", re.I
)
_CELL_BORDER = re.compile(r'(?:;|(?<!\d),|,(?!\d))[^\s"“”»«]|\t|"[ ,;]"')
# Spaces, and the marks between the regions of a reading experiment: "Der*Jäger / schießt".
_BETWEEN_WORDS = re.compile(r"[\s*_|/]+")
_SENTENCE_END = re.compile(r"[.!?…](?:\W|</\w+>)*$")
_ADVICE = (
    "Start with a row that names the columns: verb, relation and noun; or verb, relation, good and "
    "bad; or verb and roles such as agent and patient; or sentence. A rating is optional."
)


class Form(Enum):
    TRIPLES = auto()
    NOUN_PAIRS = auto()
    ROLES = auto()
    SENTENCE_PAIRS = auto()
    SENTENCES = auto()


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
    return all(_BETWEEN_WORDS.search(cell) for cell in cells)


def _words(line: str) -> list[str]:
    return list(filter(None, _BETWEEN_WORDS.split(line)))


def _is_sentence(line: str) -> bool:
    """Whether a line is a sentence, and no row such as "warten auf Bus" or "Kind;lesen;Buch"."""
    words = _words(line)
    if len(words) < 2 or _CELL_BORDER.search(line):
        return False
    if _SENTENCE_END.search(line[-40:]):
        return True
    like_a_triple = len(words) == 3 and (words[1] in _PREPOSITIONS or " " not in line)
    if not next(filter(str.isalpha, line), "").isupper():
        like_a_triple = len(words) <= 3 or not _PREPOSITIONS.isdisjoint(words[1:-1])
    return not (like_a_triple or any(map(_is_label, words[1:-1])) or NUMBER.fullmatch(words[-1]))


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


def _verb_and_oblique(header: Sequence[str]) -> tuple[int, int] | None:
    obliques = [at for at, cell in enumerate(header) if _OBLIQUE.fullmatch(cell)]
    verbs = [at for at, cell in enumerate(header) if obliques and is_headed(cell, "verb")]
    return (verbs[0], obliques[0]) if verbs else None


def _layout(*required: str, **settings: Any) -> Layout:
    synonyms = {column: column_names(column) for column in (*required, RATING)}
    return Layout(required, (RATING,), synonyms, header_advice=_ADVICE, **settings)


TRIPLES = _layout(*TRIPLE, is_entry=_is_triple, group_words=_around_relation)
_NOUN_PAIRS = _layout(*TRIPLE[:2], GOOD, BAD, is_entry=_is_triple, needs_header=True)
_ROLES = [_layout("verb", role, is_entry=_are_words, needs_header=True) for role in ROLES]
_OBLIQUES = _layout(
    "verb", "oblique role", is_entry=_are_words, needs_header=True, infer_columns=_verb_and_oblique
)
_SENTENCES = _layout(SENTENCE, is_entry=_are_sentences, needs_header=True, is_listed=_is_sentence)
_SENTENCE_PAIRS, _BARE_PAIRS = (
    _layout(*columns, is_entry=_are_sentences, needs_header=True)
    for columns in (("good sentence", "bad sentence"), (GOOD, BAD))
)
LAYOUTS = (TRIPLES, _NOUN_PAIRS, *_ROLES, _OBLIQUES, _SENTENCE_PAIRS, _SENTENCES, _BARE_PAIRS)


def shape_of(frame: pd.DataFrame, name: str = "the table", *, sentences: bool = True) -> Shape:
    """Which columns hold the items. A column of sentences wins over those that list their words.

    Without `sentences`, it is used only if there is nothing else.
    """
    # A "subject" of 1, 2, 3 is a rater, and a "time" of 512 a reading time.
    headers = [
        ""
        if any(is_headed(label, r) for r in ROLES) and _holds_codes(column)
        else str(label).strip()
        for label, column in frame.items()
    ]

    def find(layout: Layout) -> dict[str, str]:
        known = (
            replace(layout, optional=()).rename(headers, name) if layout.is_header(headers) else {}
        )
        return {column: frame.columns[at] for at, column in known.items()}

    def has(*columns: str) -> bool:
        return any(is_headed(header, column) for header in headers for column in columns)

    whole = _sentence_column(frame, name)
    if pairs := find(_SENTENCE_PAIRS):
        members = dict(zip((GOOD, BAD), pairs.values(), strict=True))
        return Shape(Form.SENTENCE_PAIRS, members | _target_column(frame))
    # Beside a good and a bad noun, a sentence is only the frame that they go into.
    if sentences and whole and not (has(GOOD) and has(BAD)):
        return Shape(Form.SENTENCES, whole | _target_column(frame))
    if triples := find(TRIPLES):
        return Shape(Form.TRIPLES, triples)
    roles = {column: label for layout in _ROLES for column, label in find(layout).items()}
    roles |= {"verb": found["verb"]} if (found := find(_OBLIQUES)) else {}
    roles |= {h.lower(): frame.columns[at] for at, h in enumerate(headers) if _OBLIQUE.fullmatch(h)}
    if pairs := find(_NOUN_PAIRS):
        return Shape(Form.NOUN_PAIRS, roles | pairs)
    # Beside a noun that lacks its relation, the roles alone would answer another question.
    if "verb" in roles and not has("noun", GOOD):
        return Shape(Form.ROLES, roles)
    if (pairs := find(_BARE_PAIRS)) and frame[pairs[GOOD]].astype(str).str.count(" ").mean() >= 1.5:
        return Shape(Form.SENTENCE_PAIRS, pairs | _target_column(frame))
    if not pairs and (whole := whole or find(_SENTENCES)):
        return Shape(Form.SENTENCES, whole | _target_column(frame))
    nearest = _NOUN_PAIRS if has(GOOD) else TRIPLES
    missing = " or ".join(c for c in nearest.required if c not in nearest.candidates(headers))
    typed = quote(", ".join(map(str, frame.columns)))
    raise InputError(f"{name}: no column is headed {missing}; the headers are {typed}. {_ADVICE}")


def _sentence_column(frame: pd.DataFrame, name: str) -> dict[str, str]:
    """The column that holds sentences, if any: one headed "Satz" may just number the items."""
    labels = [label for label in frame if is_headed(label, SENTENCE) and _holds_text(frame[label])]
    if not labels:
        return {}
    # Beside "Satz", a column "Text" is its context.
    labels = [label for label in labels if fold(str(label)) != "text"] or labels
    (at,) = replace(_SENTENCES, optional=()).rename([str(label) for label in labels], name)
    return {SENTENCE: str(labels[at])}


def _target_column(frame: pd.DataFrame) -> dict[str, str]:
    labels = [str(label) for label in frame if is_headed(label, "critical word")]
    # In an earlier output "critical_word" is our finding, unless ours had to stand aside.
    if "critical_relation" in frame and "verbfit critical_word" not in frame:
        labels = [label for label in labels if label != "critical_word"]
    return {TARGET: TARGET if TARGET in labels else labels[0]} if labels else {}


def _holds_text(column: pd.Series) -> bool:
    cells = [str(cell) for cell in column.dropna().unique()[:100] if cell != ""]
    return 2 * sum(_is_sentence(cell) or len(cell.split()) > 2 for cell in cells) > len(cells)


def note_on_shape(frame: pd.DataFrame, shape: Shape) -> str:
    """Which columns were scored, where others could have been."""
    unused = [
        label
        for label, column in frame.items()
        if label not in shape.columns.values()
        and any(is_headed(label, name) for name in (*ROLES, SENTENCE, "noun"))
        and "lemma" not in str(label)
        and not _holds_codes(column)
    ]
    used = [label for label in frame.columns if label in shape.columns.values()]
    return f"The scores are for {listing(used)}, and not for {listing(unused)}." if unused else ""


def _holds_codes(column: pd.Series) -> bool:
    values = [str(value) for value in column.dropna().unique()[:100] if value != ""]
    return 2 * sum(any(map(str.isdigit, value)) for value in values) > len(values)
