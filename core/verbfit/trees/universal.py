"""What Universal Dependencies say of clauses in any language, and what a language may add."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.trees.tree import Column, Indexes, Tree

VERSION_1_LABELS = {
    "dobj": "obj",
    "nsubjpass": "nsubj:pass",
    "csubjpass": "csubj",
    "auxpass": "aux:pass",
    "nmod:agent": "obl:agent",
    "name": "flat",
    "mwe": "fixed",
}
# Any other subtype, such as obl:tmod, counts as its plain label.
SUBTYPES = {
    *("nsubj:pass", "aux:pass", "expl:pass", "expl:pv", "obl:agent", "obl:arg"),
    *("acl:relcl", "nmod:poss", "compound:prt"),
}


@dataclass
class Clauses:
    """A UD tree and what is known of its tokens. A language's `refine` changes both in place."""

    tree: Tree
    verbs: Bools
    participles: Bools
    passive: Bools
    reflexive: Bools
    nominals: Bools
    relative_pronouns: Bools
    # Each noun's preposition token, or MISSING, and the name of every token as a preposition.
    prepositions: Indexes
    preposition_names: Column
    personal_a: Bools
    particles: Bools
    # Verbs whose unspoken subject, or object, is the noun that they modify.
    subject_gaps: Bools
    object_gaps: Bools

    def introduced_by(self, *prepositions: str) -> Bools:
        named = self.preposition_names(*prepositions)[self.prepositions]
        return np.asarray(named & (self.prepositions != MISSING))


@dataclass(frozen=True)
class Grammar:
    """What is particular to a language. The defaults suit a UD treebank in any language."""

    to_universal: Callable[[Tree], None] = lambda tree: None
    refine: Callable[[Clauses], None] = lambda clauses: None
    copulas: tuple[str, ...] = ()
    agent_prepositions: tuple[str, ...] = ()
    # Contracted forms and their prepositions. Without a table, the lemma names a preposition.
    contractions: Mapping[str, str] | None = field(default=None)
    # Verbs whose object does what their infinitive says, and verbs whose subject does not.
    object_control: tuple[str, ...] = ()
    no_subject_control: tuple[str, ...] = ()


def read_clauses(tree: Tree, grammar: Grammar) -> Clauses:
    label = tree.label
    label.rename(_plain_label)
    verbs = tree.upos("VERB") | (tree.upos("AUX") & tree.has(label("obj")))
    verbs &= ~label("aux", "aux:pass", "cop", "case", "fixed") & ~tree.lemma(*grammar.copulas)
    label.set(label("nmod") & tree.under(verbs), "obl")
    reflexives = tree.feature("Reflex", "Yes") & tree.upos("PRON") & ~tree.feature("Poss", "Yes")
    relative_pronouns = tree.feature("PronType", "Rel") & tree.upos("PRON", "DET")
    participles = tree.feature("VerbForm", "Part") & ~tree.feature("Tense", "Pres")
    # "some" and "those" are often tagged as determiners even where they stand alone.
    nominals = tree.upos("NOUN", "PROPN", "PRON") | (tree.upos("DET") & ~label("det"))
    prepositions = tree.child(label("case") & tree.upos("ADP"))
    clauses = Clauses(
        tree=tree,
        verbs=verbs,
        participles=participles,
        passive=tree.has(label("aux:pass", "nsubj:pass", "expl:pass", "obl:agent"))
        | tree.feature("Voice", "Pass"),
        reflexive=tree.has(
            label("expl:pv")
            | (reflexives & label("obj", "iobj", "obl:arg", "expl") & (prepositions == MISSING))
        ),
        nominals=nominals & ~reflexives,
        relative_pronouns=relative_pronouns,
        prepositions=prepositions,
        preposition_names=_preposition_names(tree, grammar),
        personal_a=np.zeros_like(verbs),
        particles=np.zeros_like(verbs),
        subject_gaps=np.zeros_like(verbs),
        object_gaps=np.zeros_like(verbs),
    )
    _drop_unnamed_prepositions(clauses)
    label.set(label("obl:arg") & (prepositions == MISSING), "iobj")
    grammar.refine(clauses)
    _share_passives(clauses)
    label.set(label("obj", "iobj", "obl:arg") & (prepositions != MISSING), "obl")
    agents = label("obl") & clauses.introduced_by(*grammar.agent_prepositions)
    label.set(agents & tree.under(clauses.passive & participles), "obl:agent")
    return clauses


def _plain_label(label: str) -> str:
    label = VERSION_1_LABELS.get(label, label)
    return label if label in SUBTYPES else label.partition(":")[0]


def _preposition_names(tree: Tree, grammar: Grammar) -> Column:
    contractions = grammar.contractions or {}
    source = tree.lemma if grammar.contractions is None else tree.form
    adpositions = np.flatnonzero(tree.upos("ADP"))
    ids, words = source.take(adpositions)
    rows = np.zeros_like(tree.tokens)
    rows[adpositions] = ids + 1
    names = [contractions.get(word, word) for word in words]
    return Column(["", *(name if name.isalpha() else "" for name in names)], rows)


def _drop_unnamed_prepositions(clauses: Clauses) -> None:
    """A symbol is no preposition, and "in spite of" is no use of "in"."""
    tree = clauses.tree
    phrases = tree.has(tree.label("fixed") & ~tree.upos("ADP", "DET", "PRON"))
    unnamed = tree.has(tree.label("case") & phrases) | clauses.introduced_by("")
    tree.label.set(unnamed & tree.label("obj", "iobj", "obl", "obl:arg", "nmod", "conj"), "dep")


def _share_passives(clauses: Clauses) -> None:
    """In "was caught and cooked", one auxiliary serves both participles."""
    tree = clauses.tree
    bare = ~tree.has(tree.label("aux", "aux:pass", "obj"))
    clauses.passive |= clauses.passive[tree.climb(tree.label("conj") & clauses.participles & bare)]
