"""Kinds from tags, and lemmas as given: all that a language without rules of its own gets."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

import numpy as np

from verbfit.arrays import Bools
from verbfit.languages import get_language
from verbfit.languages.base import strip_accents, words
from verbfit.languages.spelling import is_word, normalise
from verbfit.languages.word_list import lemma_table
from verbfit.parse_arrays.parses import Analysis
from verbfit.parse_arrays.tree import Tree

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
# Treebanks mark the seams of a compound's lemma: Finnish "yli#opisto", Dutch "voet_bal".
_SEAMS = re.compile("[#_=]")
# Languages whose compounds are one word, head last.
_COMPOUNDING = words("af da de et fi fo gsw hu is lb nb nds nl nn no sv")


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
        if len(form) > MAX_WORD_LENGTH or not is_word(form):
            return "_".join(form.lower().split()), "other"
        kind = _KINDS.get(analysis.upos, "other")
        if kind == "pronoun":
            form = self.language.lower(form)
            return form, "person" if self.is_person(form, analysis) else kind
        lemma = _tidy(analysis.lemma) or self._unspecified(analysis._replace(form=form), kind)
        if self.language.code in _COMPOUNDING:
            lemma = _close_seams(form, lemma)
            lemma = _whole_compound(form, lemma) if kind == "noun" else lemma
        lemma, kind = self.repair(analysis._replace(form=form, lemma=lemma), kind)
        return "_".join(lemma.split()), kind

    def _unspecified(self, analysis: Analysis, kind: str) -> str:
        """The lemma of a word that a treebank gives none."""
        form = analysis.form if kind == "name" else self.language.lower(analysis.form)
        singular = analysis.feature("Number") == "Sing" and not analysis.feature("Case")
        if kind in ("name", "other") or (kind == "noun" and singular):
            return form
        listed = lemma_table(self.language.code)
        lemma = listed.get(analysis.form) or listed.get(form, form)
        # The list files a participle's forms under the participle, and that under the verb.
        return listed.get(lemma, lemma) if kind == "verb" else lemma

    def is_person(self, pronoun: str, analysis: Analysis) -> bool:
        return pronoun in self.people if self.people else analysis.feature("Person") in ("1", "2")

    def repair(self, analysis: Analysis, kind: str) -> Lemma:
        return analysis.lemma, kind

    def can_be_verb(self, form: str) -> bool:
        return self.correct(Analysis(form, "", "VERB", "", ""))[1] == "verb"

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


def first(guesses: Iterable[str], default: str = "") -> str:
    return next(filter(None, guesses), default)


def _close_seams(form: str, lemma: str) -> str:
    """The lemma as it is written: with a hyphen where the form has one, else as one word."""
    if "_" in form:
        return lemma
    *modifiers, head = _SEAMS.split(lemma)
    hyphenated = (part + "-" * (f"{part}-".lower() in form.lower()) for part in modifiers)
    return "".join(hyphenated) + head or form


def _whole_compound(form: str, lemma: str) -> str:
    """Some treebanks give only a compound's head: "Bahnhöfe" with "Hof" is Bahnhof."""
    plain, head = strip_accents(form.lower()), strip_accents(lemma.lower())
    start = plain.rfind(head[: max(3, len(head) - 2)])
    if start < 2 or plain.startswith(head[:3]) or len(plain) != len(form):
        return lemma
    modifier = form[:start] if lemma[0].isupper() else form[:start].lower()
    return modifier + (lemma if modifier.endswith("-") else lemma.lower())


def _tidy(text: str) -> str:
    return _EDGES.sub("", normalise(text).strip())
