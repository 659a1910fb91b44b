"""Kinds from tags, and lemmas as given: all that a language without rules of its own gets."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import TypeVar

from verbfit.languages import get_language
from verbfit.languages.word_list import lemma_table
from verbfit.trees.parses import Analysis

# A lemma and its kind.
Lemma = tuple[str, str]

MAX_WORD_LENGTH = 40
_KINDS = {
    "NOUN": "noun",
    "PROPN": "name",
    "VERB": "verb",
    "ADJ": "adj",
    "ADV": "adj",
    "PRON": "pronoun",
}
_TYPOGRAPHY = str.maketrans({"ſ": "s", "’": "'", "‐": "-", "‑": "-", "\xad": None})
# Tokenisers leave dashes and quotation marks on words in dialogue.
_EDGES = re.compile(r"^[-–—_*\"'«»“”„‘¡¿(\[.]+|[-–—_*\"'«»“”‘!?)\],;:]+$")
_JOINERS = re.compile("[-'_]")
Word = TypeVar("Word", bound=str | None)


class Lemmatiser:
    # Auxiliaries that are main verbs when they have an object.
    auxiliaries_with_objects: tuple[str, ...] = ()

    def __init__(self, code: str) -> None:
        self.language = get_language(code)

    def correct(self, analysis: Analysis) -> Lemma:
        form = _tidy(analysis.form)
        if not any(map(str.isalnum, form)):
            return "".join(analysis.form.split()) or "_", "punct"
        # Treebanks write "_" for no lemma and "a|b" for a choice.
        lemma = _tidy(analysis.lemma.split("|")[0]) or form
        if not _is_word(form):
            return "_".join(form.lower().split()), "other"
        kind = _KINDS.get(analysis.upos, "other")
        lemma, kind = self.repair(analysis._replace(form=form, lemma=lemma), kind)
        return "_".join(lemma.split()), kind

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        return analysis.lemma, kind

    def participle_verb(self, analysis: Analysis) -> str:
        """The verb of a participle that the tagger calls an adjective, or nothing."""
        return ""

    def with_particle(self, verb: str, kind: str, particle: str) -> Lemma:
        return "".join(particle.lower().split()) + verb, kind


class CheckedLemmatiser(Lemmatiser):
    """Has a word list to check the tagger against."""

    @cached_property
    def table(self) -> Mapping[str, str]:
        return lemma_table(self.language.code)

    @cached_property
    def headwords(self) -> frozenset[str]:
        return frozenset(self.table.values())

    def is_known(self, word: str) -> bool:
        return word in self.table or word in self.headwords

    def name(self, analysis: Analysis) -> str:
        """As written, but a heading's capitals go."""
        form = analysis.form
        return form.title() if form.isupper() and len(form) > 4 else form


def first(words: Iterable[Word], default: str = "") -> str:
    return next((str(word) for word in words if word), default)


def _tidy(text: str) -> str:
    return _EDGES.sub("", unicodedata.normalize("NFC", text).translate(_TYPOGRAPHY).strip())


def _is_word(form: str) -> bool:
    if form.isalpha():
        return len(form) <= MAX_WORD_LENGTH
    parts = _JOINERS.split(form.replace(" ", "_"))
    return len(form) <= MAX_WORD_LENGTH and all(
        part.isalpha() or (part and all(unicodedata.category(c)[0] in "LM" for c in part))
        for part in parts
    )
