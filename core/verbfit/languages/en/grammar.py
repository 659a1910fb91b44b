"""English: spaCy's ClearNLP labels, participles and relative clauses without a pronoun."""

import numpy as np

from verbfit.languages.base import words
from verbfit.languages.grammar import Fit, Grammar
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree

UNIVERSAL_LABELS = {
    "prep": "obl",
    "agent": "obl:agent",
    "dative": "iobj",
    "relcl": "acl:relcl",
    "poss": "nmod:poss",
    "nmod": "compound",
    "prt": "compound:prt",
}
RELATIVE_PRONOUNS = ("who", "whom", "which", "that")
# In "the day she left", the noun is no object.
ADVERBIAL_NOUNS = words("time day night year week morning evening moment minute way reason place")
OBJECT_CONTROL = words(
    "advise allow ask beg cause compel convince enable encourage force hear help inspire "
    "instruct invite let make oblige order permit persuade require see teach tell urge watch"
)
INTRANSITIVES = words(
    "appear arise arrive belong come complain consist depend die disappear dwell elapse emerge "
    "exist fall glance go happen hesitate laugh listen occur participate perish proceed rely "
    "remain reside rise seem sleep smile sneeze snore thrive vanish"
)


def to_universal(tree: Tree) -> None:
    label = tree.label
    tree.upos.set(label("prep", "agent", "dative") & tree.tag("IN", "TO"), "ADP")
    # "according" and "including" are no verbs here.
    tree.upos.set(label("prep") & tree.upos("VERB"), "X")
    _raise_objects(tree)
    coordinated = label("conj") & tree.has(label("pobj")) & tree.under(tree.upos("ADP"))
    tree.lift(coordinated)
    phrases = label("prep") & tree.under(tree.upos("ADP") & ~tree.has(label("pobj")))
    predicates = label("attr", "acomp") & tree.under(tree.lemma("be") & ~tree.has(label("expl")))
    tree.promote_chains(label("pobj") | (phrases & tree.has(label("pobj"))), "case")
    tree.promote_chains(predicates, "cop")
    label.rename(lambda name: UNIVERSAL_LABELS.get(name, name))


def _raise_objects(tree: Tree) -> None:
    """The parser makes "him" in "let him go" the subject of "go" alone."""
    label = tree.label
    finite = tree.has(label("mark") | (label("aux", "auxpass") & ~tree.tag("TO", "VB")))
    small_clauses = label("ccomp") & tree.tag("VB", "VBG", "JJ") & ~finite
    small_clauses &= tree.under(tree.lemma(*OBJECT_CONTROL) & ~tree.has(label("dobj")))
    subjects = label("nsubj") & tree.under(small_clauses)
    label.set(tree.has(subjects), "xcomp")
    label.set(subjects, "dobj")
    tree.heads[subjects] = tree.heads[tree.heads[subjects]]


def refine(clauses: ClauseMasks) -> None:
    tree, label = clauses.tree, clauses.tree.label
    clauses.relative_pronouns = tree.form(*RELATIVE_PRONOUNS) & tree.upos("PRON", "DET")
    clauses.participles |= tree.tag("VBN")

    bare = ~tree.has(label("aux", "aux:pass", "mark", "nsubj", "nsubj:pass"))
    past = label("acl", "amod") & tree.tag("VBN") & bare
    clauses.passive |= past
    clauses.subject_gaps = past | (label("acl") & tree.tag("VBG") & bare)

    wh_words = tree.tag("WDT", "WP", "WP$", "WRB") | clauses.relative_pronouns
    wh_words |= tree.has(wh_words & ~tree.under(clauses.verbs))
    stranded = tree.upos("ADP") & label("obl")
    clauses.object_gaps = (
        label("acl:relcl")
        & tree.has(label("nsubj"))
        & ~tree.has(wh_words | stranded | label("obj", "ccomp", "xcomp", "mark", "acomp", "attr"))
        & ~clauses.passive
        & ~tree.under(tree.lemma(*ADVERBIAL_NOUNS))
    )


def repair(clauses: ClauseMasks) -> Fit:
    tree = clauses.tree
    objects = ~tree.form("i", "he", "she", "we", "they")
    subjects = ~tree.form("me", "him", "her", "us", "them") | ~tree.label("obj")
    return Fit(subjects, objects, np.ones_like(objects))


GRAMMAR = Grammar(
    parser_family="en_core_web",
    to_universal=to_universal,
    refine=refine,
    repair=repair,
    simple_positions=True,
    intransitives=INTRANSITIVES,
    drops_subjects=False,
    copulas=("be",),
    agent_prepositions=("by",),
    object_control=OBJECT_CONTROL,
    no_subject_control=("advocate", "involve", "mean", "recommend", "suggest"),
    phrasal_verbs=True,
)
