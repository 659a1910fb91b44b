"""Kinds from tags, and lemmas as given: all that a language without rules of its own gets."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

import numpy as np

from verbfit.arrays import Bools
from verbfit.languages import get_language
from verbfit.languages.spelling import is_word, normalise
from verbfit.languages.word_list import lemma_table
from verbfit.trees.parses import Analysis
from verbfit.trees.tree import Tree

# A lemma and its kind: noun, name, verb, adj (with adverbs), person (a pronoun that stands for
# people), pronoun, punct, or other, which is function words, auxiliaries, numbers and junk.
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
# Tokenisers leave dashes and quotation marks on words in dialogue.
_EDGES = re.compile(r"^[-–—_*\"'«»“”„‘¡¿(\[.]+|[-–—_*\"'«»“”‘!?)\],;:]+$")


class Lemmatiser:
    # The forms of pronouns that stand for people. Without a list, the first and second person do.
    people: frozenset[str] = frozenset()
    # Auxiliaries that are main verbs when they have an object.
    auxiliaries_with_objects: tuple[str, ...] = ()

    def __init__(self, code: str) -> None:
        self.language = get_language(code)
        self.correct = lru_cache(maxsize=1 << 21)(self._correct)

    def _correct(self, analysis: Analysis) -> Lemma:
        """The lemma that a dictionary would list, and its kind."""
        form = _tidy(analysis.form)
        if not any(map(str.isalnum, form)):
            return "".join(analysis.form.split()) or "_", "punct"
        # Treebanks write "_" for no lemma and "a|b" for a choice.
        lemma = _tidy(analysis.lemma.split("|")[0]) or form
        if len(form) > MAX_WORD_LENGTH or not is_word(form):
            return "_".join(form.lower().split()), "other"
        kind = _KINDS.get(analysis.upos, "other")
        if kind == "pronoun":
            form = self.language.lower(form)
            return form, "person" if self.is_person(form, analysis) else kind
        lemma, kind = self.repair(analysis._replace(form=form, lemma=lemma), kind)
        return "_".join(lemma.split()), kind

    def is_person(self, pronoun: str, analysis: Analysis) -> bool:
        return pronoun in self.people if self.people else analysis.feature("Person") in ("1", "2")

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        return analysis.lemma, kind

    def use_context(self, tree: Tree) -> None:
        """Correct what only the parse can tell, such as "has a dog" from "has left"."""
        main_verbs = tree.has(tree.label("obj")) & ~tree.label("aux", "aux:pass")
        tree.kind.set(main_verbs & tree.lemma(*self.auxiliaries_with_objects), "verb")

    def join_particles(self, tree: Tree) -> Bools:
        """Add separated particles to the lemmas of their verbs, and return those verbs."""
        return np.zeros(len(tree.tokens), bool)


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


def first(words: Iterable[str], default: str = "") -> str:
    return next((word for word in words if word), default)


def _tidy(text: str) -> str:
    return _EDGES.sub("", normalise(text).strip())
