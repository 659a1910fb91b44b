"""German: spaCy's TIGER labels, auxiliaries and cases."""

import functools

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.languages.base import words
from verbfit.languages.de import valency
from verbfit.languages.grammar import Fit, Grammar
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree

UNIVERSAL_LABELS = {
    "sb": "nsubj",
    "oa": "obj",
    "oa2": "obj",
    "og": "obj",
    "da": "iobj",
    "mo": "obl",
    "op": "obl",
    "cvc": "obl",
    "sbp": "obl:agent",
    "mnr": "nmod",
    "pg": "nmod",
    "ag": "nmod:poss",
    "svp": "compound:prt",
    "rc": "acl:relcl",
    "app": "appos",
    "cj": "conj",
    "ep": "expl",
    "cp": "mark",
    "oc": "ccomp",
}
# The lemmatiser misses rare and old forms of the auxiliaries, so their stems decide.
WERDEN_STEMS = ("werd", "wird", "wirst", "wurd", "würd", "ward", "word", "geword")
HABEN_STEMS = ("hab", "hat", "hät", "hast", "gehabt")
# Each pronoun of the first and second person, by the subject that it is the reflexive of.
REFLEXIVES = {"ich": "mich mir", "du": "dich dir", "wir": "uns", "ihr": "euch"}
NOMINATIVES = words("ich du er wir man")
ACCUSATIVES = words("mich dich ihn wen jemanden niemanden")
DATIVES = words("mir dir ihm ihnen wem jemandem niemandem dem denen")
# What makes a time noun an adverbial: "jeden Tag", "die ganze Nacht".
TIME_MODIFIERS = (
    *("jed", "ganz", "halb", "letzt", "nächst", "vorig", "vergangen", "kommend", "dies", "ander"),
    *("einig", "mehrer", "viel", "wenig", "paar", "lang", "kurz", "geraum", "heute", "gestern"),
)


def to_universal(tree: Tree) -> None:
    label, tag = tree.label, tree.tag
    after_conjunction = label("cj") & tree.under(label("cd"))
    tree.heads[after_conjunction] = tree.heads[tree.heads[after_conjunction]]

    nominals = tree.upos("NOUN", "PROPN", "PRON")
    tree.promote_chains(label("nk") & nominals & tree.under(tag("APPR", "APPRART", "APPO")), "case")
    _promote_main_verbs(tree)

    label.set(nominals & tree.has(label("cm")), "dep")
    label.set(label("nk") & tag("ADJA"), "amod")
    label.set(label("nk") & nominals, "appos")
    infinitives = tag("VVINF", "VVIZU") | tree.has(label("pm"))
    label.set(label("oc") & infinitives & ~tree.has(label("cp")), "xcomp")
    label.rename(lambda name: UNIVERSAL_LABELS.get(name, name))


def _promote_main_verbs(tree: Tree) -> None:
    """TIGER hangs the subject on the finite auxiliary, and the main verb below a chain of them."""
    label, tag = tree.label, tree.tag
    auxiliaries = tag.starts("VA")
    modals = tag.starts("VM")
    werden = auxiliaries & tree.form.starts(*WERDEN_STEMS)
    haben = auxiliaries & tree.form.starts(*HABEN_STEMS)
    sein = auxiliaries & ~werden & ~haben

    verbs = tag.starts("V")
    clausal = tag("VVFIN", "VAFIN", "VMFIN") & tree.has(label("sb", "cp"))
    complements = label("oc") & verbs & ~clausal & tree.under(auxiliaries | modals)
    with_zu = tag("VVIZU") | tree.has(label("pm"))
    complements &= ~(with_zu & tree.under(haben & tree.has(label("oa"))))
    predicates = label("pd") & tree.under(sein | werden) & ~tree.has(complements)[tree.heads]
    passive = tree.has(complements & tag("VVPP")) & werden
    states = tag("VVPP") & ~tree.form.ends(*valency.PERFECTS_WITH_SEIN)
    passive |= tree.has((predicates | complements) & states) & ~haben & ~modals
    passive |= tree.has(complements & with_zu & ~tree.has(label("oa"))) & sein
    copulas = tree.has(predicates & ~verbs)

    tree.promote_chains(complements | predicates, "aux")
    label.set(passive, "aux:pass")
    label.set(copulas, "cop")
    tree.upos.set(verbs & ~auxiliaries & ~modals, "VERB")
    tree.upos.set(auxiliaries | modals, "AUX")
    tree.upos.set(haben, "VERB")
    tree.lemma.set(haben, "haben")
    tree.lemma.set(sein, "sein")
    tree.lemma.set(werden, "werden")


def refine(clauses: ClauseMasks) -> None:
    tree, label = clauses.tree, clauses.tree.label
    clauses.participles |= tree.tag("VVPP")
    clauses.relative_pronouns |= tree.tag("PRELS")
    pronouns = label("obj", "iobj", "expl") & (clauses.prepositions == MISSING)
    reflexives = (tree.tag("PRF") | tree.form("sich")) & ~tree.form("einander")
    # "mich" is reflexive after "ich" and after no other subject, whatever its tag.
    for subject, forms in REFLEXIVES.items():
        known = tree.form(*forms.split()) & tree.under(tree.has(label("nsubj")))
        reflexives[known] = tree.under(tree.has(label("nsubj") & tree.form(subject)))[known]
        clauses.nominals |= known
    clauses.nominals &= ~reflexives & ~tree.form("einander")
    # "Das lässt sich erklären" is no use of "sich erklären".
    middles = label("xcomp") & tree.under(tree.lemma("lassen"))
    clauses.reflexive = tree.has(reflexives & pronouns) & ~middles


def determined_by(tree: Tree, *endings: str) -> Bools:
    """Nouns whose determiner has one of the endings: "em" for dem, einem, seinem."""
    uninflected = tree.form("deren", "dessen", "weniger", "mehr", "unser", "euer")
    tags = tree.tag("ART", "PDAT", "PPOSAT", "PIAT", "PWAT")
    determiners = tree.child(tags & tree.label("nk") & ~uninflected)
    return np.asarray(tree.form.ends(*endings)[determiners] & (determiners != MISSING))


def cases_by_form(tree: Tree) -> Fit:
    """The roles that the form of a pronoun, or of a noun's determiner, allows."""
    after = functools.partial(determined_by, tree)
    datives = after("em") | tree.form(*DATIVES)
    accusatives = tree.form(*ACCUSATIVES) | (after("einen") & tree.feature("Number", "Sing"))
    subject = ~datives & ~accusatives & ~after("den", "einen") & ~tree.form("uns", "euch")
    direct = ~datives & ~tree.form(*NOMINATIVES, "ihr")
    direct &= ~after("er") | tree.feature("Case", "Gen")
    dative = ~accusatives & ~tree.form(*NOMINATIVES, "es", "sie", "das", "die", "was", "dies")
    dative &= ~after("e", "das", "ein")
    return Fit(subject, direct, dative)


def repair(clauses: ClauseMasks) -> Fit:
    tree, label = clauses.tree, clauses.tree.label
    label.set(time_adverbials(clauses), "obl")
    subject, direct, dative = cases_by_form(tree)
    # Where no subject was found, the tagger's nominative is surer than the parser's label.
    has_subject = tree.under(tree.has(label("nsubj", "csubj", "expl")))
    nominatives = (
        tree.feature("Case", "Nom") & ~has_subject & tree.under(clauses.finites != MISSING)
    )
    # Without an article, the thing is what pleases, and the name is who is pleased.
    things = tree.upos("NOUN") & ~determined_by(tree, "") & ~label("iobj")
    dative &= ~(things & tree.under(tree.lemma(*valency.EXPERIENCER_VERBS)))
    direct &= ~(tree.under(clauses.passive) & has_subject)
    return Fit(subject, direct & ~nominatives, dative & ~nominatives)


def time_adverbials(clauses: ClauseMasks) -> Bools:
    tree, label = clauses.tree, clauses.tree.label
    objects = label("obj") & (clauses.prepositions == MISSING)
    times: Bools = (objects | (label("iobj") & tree.feature("Case", "Acc"))) & tree.lemma(
        *valency.TIME_NOUNS
    )
    modifiers = tree.form.starts(*TIME_MODIFIERS) | tree.upos("NUM")
    adverbial: Bools = tree.has(modifiers) | tree.lemma(
        "Augenblick", "Mal", "Moment", "Weile", "Zeitlang"
    )
    adverbial |= tree.under(tree.has(objects & ~times & clauses.nominals))
    return times & adverbial & ~tree.under(tree.lemma(*valency.TIME_TAKING_VERBS))


GRAMMAR = Grammar(
    parser_family="de_core_news",
    to_universal=to_universal,
    refine=refine,
    repair=repair,
    simple_positions=True,
    intransitives=valency.INTRANSITIVES,
    dative_verbs=valency.DATIVE_VERBS,
    drops_subjects=False,
    copulas=("sein", "werden"),
    agent_prepositions=("von",),
    object_control=valency.OBJECT_CONTROL,
    no_subject_control=("lassen", "gelten", "heißen", *valency.OBJECT_CONTROL),
)
