"""What Universal Dependencies say of clauses in any language."""

from collections import defaultdict

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.languages import Language
from verbfit.languages.grammar import Grammar
from verbfit.languages.spelling import is_word
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Column, Tree
from verbfit.relations import case_marked

RENAMED_LABELS = {
    # "problem" is no subject of leave in "the problem is that he left".
    "nsubj:outer": "dep",
    "csubj:outer": "dep",
    "obj:agent": "obl:agent",
    # Those of UD's first version.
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
_PHRASES = ("obj", "iobj", "obl", "obl:arg", "nmod", "conj")
_PHRASE_PARTS = ("amod", "det", "nummod", "flat", "compound")
_UNMARKED_CASES = ("", "Nom", "Abs", "Voc")


def read_clauses(tree: Tree, grammar: Grammar, language: Language) -> ClauseMasks:
    """The clauses as the tree has them. `settle_roles` finishes them."""
    label = tree.label
    verbs = tree.upos("VERB") | (tree.upos("AUX") & tree.has(label("obj")))
    verbs &= ~label("aux", "aux:pass", "cop", "case", "fixed") & ~tree.lemma(*grammar.copulas)
    label.set(label("nmod") & tree.under(verbs), "obl")
    reflexives = tree.feature("Reflex", "Yes") & tree.upos("PRON") & ~tree.feature("Poss", "Yes")
    relative_pronouns = tree.feature("PronType", "Rel") & tree.upos("PRON", "DET")
    participles = tree.feature("VerbForm", "Part") & ~tree.feature("Tense", "Pres")
    # "some" and "those" are often tagged as determiners even where they stand alone.
    nominals = tree.upos("NOUN", "PROPN", "PRON") | (tree.upos("DET") & ~label("det"))
    prepositions = tree.child(label("case") & tree.upos("ADP"))
    finite = tree.feature("VerbForm", "Fin")
    auxiliaries = tree.child(finite & label("aux", "aux:pass"))
    finites = np.where(finite & (auxiliaries == MISSING), tree.tokens, auxiliaries)
    personal = (tree.feature("Person", "1") | tree.feature("Person", "2")) & grammar.drops_subjects
    clauses = ClauseMasks(
        tree=tree,
        verbs=verbs,
        participles=participles,
        passive=_passives(tree, participles, language),
        reflexive=tree.has(
            label("expl:pv")
            | (reflexives & label("obj", "iobj", "obl:arg", "expl") & (prepositions == MISSING))
        ),
        nominals=nominals & ~reflexives,
        relative_pronouns=relative_pronouns,
        prepositions=prepositions,
        preposition_names=_preposition_names(tree, language),
        personal_a=np.zeros_like(verbs),
        subject_gaps=np.zeros_like(verbs),
        object_gaps=np.zeros_like(verbs),
        finites=finites,
        personal_endings=verbs & personal[finites] & (finites != MISSING),
    )
    if grammar.simple_positions:
        _drop_phrasal_prepositions(clauses)
    else:
        _read_markers(clauses)
    label.set(clauses.introduced_by("") & label(*_PHRASES), "dep")
    label.set(label("obl:arg") & (prepositions == MISSING), "iobj")
    grammar.refine(clauses)
    return clauses


def settle_roles(clauses: ClauseMasks, grammar: Grammar) -> None:
    """Decide which verbs are passive, and which phrases are their agents."""
    tree, label = clauses.tree, clauses.tree.label
    _share_passives(clauses)
    intransitives = tree.lemma(*grammar.intransitives, *grammar.dative_verbs)
    # These have only a passive without a subject: "Dem Kind wurde geholfen".
    intransitives &= ~tree.has(label("aux:pass")) | tree.has(label("nsubj", "nsubj:pass"))
    clauses.passive &= ~intransitives
    label.set(label("obl:agent") & tree.under(intransitives), "obl")
    label.set(label("obj", "iobj", "obl:arg") & (clauses.prepositions != MISSING), "obl")
    agents = label("obl") & clauses.introduced_by(*grammar.agent_prepositions)
    label.set(agents & tree.under(clauses.passive & clauses.participles), "obl:agent")


def plain_label(label: str) -> str:
    label = RENAMED_LABELS.get(label, label)
    return label if label in SUBTYPES else label.partition(":")[0]


def _passives(tree: Tree, participles: Bools, language: Language) -> Bools:
    """By the labels or, in a treebank such as the Danish that has none for it, by the form."""
    label = tree.label
    passive = tree.has(label("aux:pass", "nsubj:pass", "expl:pass", "obl:agent"))
    if label("nsubj:pass").any():
        return passive
    by_form = tree.morph.matches(r"\bVoice=\w*Pass") & ~tree.lemma.ends(*language.deponent_endings)
    by_form |= participles & tree.has(label("aux") & tree.lemma(*language.passive_auxiliaries))
    # The Finnish passive keeps its object, and has no subject.
    return passive | (by_form & tree.has(label("nsubj")) & ~tree.has(label("obj")))


def _preposition_names(tree: Tree, language: Language) -> Column:
    """The language's own table knows its contractions better than a tagger does."""
    names = Column([""], np.zeros_like(tree.tokens))
    adpositions = np.flatnonzero(tree.upos("ADP"))
    for column in (tree.lemma, tree.form):
        ids, words = column.take(adpositions)
        for i, word in enumerate(words):
            name = language.preposition(word.replace("'", ""))
            if column is tree.lemma or name in language.prepositions:
                names.set(adpositions[ids == i], name if is_word(name) else "")
    return names


def _drop_phrasal_prepositions(clauses: ClauseMasks) -> None:
    """ "In spite of" is no use of "in"."""
    tree = clauses.tree
    phrases = tree.has(tree.label("fixed") & ~tree.upos("ADP", "DET", "PRON"))
    tree.label.set(tree.has(tree.label("case") & phrases) & tree.label(*_PHRASES), "dep")


def _read_markers(clauses: ClauseMasks) -> None:
    """Name each oblique by its whole adposition or, without one, by its case."""
    tree, label = clauses.tree, clauses.tree.label
    # An object stays one under a marker such as Hindi "को" or Japanese "を".
    clauses.prepositions[label("obj", "iobj")] = MISSING

    markers = label("case") & tree.upos("ADP")
    parts = markers | (label("fixed") & tree.under(markers) & ~tree.upos("DET"))
    nouns = tree.climb(parts)
    phrases = defaultdict(list)
    for token in np.flatnonzero(
        parts & (np.bincount(nouns[parts], minlength=len(nouns))[nouns] > 1)
    ):
        phrases[nouns[token]].append(tree.form[int(token)])
    for noun, forms in phrases.items():
        if clauses.prepositions[noun] != MISSING and is_word(name := "_".join(forms)):
            clauses.preposition_names.set(clauses.prepositions[noun], name)

    cases = tree.values("Case")
    has_case = ~cases("")
    # Basque puts the ending on the last word of the phrase.
    endings = tree.child(has_case & label(*_PHRASE_PARTS) & (tree.tokens > tree.heads))
    bearers = np.where(has_case | (endings == MISSING), tree.tokens, endings)
    obliques = label("obl") | (label("obl:arg") & ~cases("Dat")[bearers])
    obliques &= tree.under(clauses.verbs) & (clauses.prepositions == MISSING)
    obliques &= ~cases(*_UNMARKED_CASES)[bearers]
    clauses.prepositions[obliques] = bearers[obliques]
    for case in cases.numbers:
        clauses.preposition_names.set(bearers[obliques & cases(case)[bearers]], case_marked(case))


def _share_passives(clauses: ClauseMasks) -> None:
    """In "was caught and cooked", one auxiliary serves both participles."""
    tree = clauses.tree
    bare = ~tree.has(tree.label("aux", "aux:pass", "obj"))
    clauses.passive |= clauses.passive[tree.climb(tree.label("conj") & clauses.participles & bare)]
