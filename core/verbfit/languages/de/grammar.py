"""German: spaCy's TIGER labels, auxiliaries and cases."""

from verbfit.languages.base import words
from verbfit.trees.clauses import Clauses, Grammar
from verbfit.trees.tree import Tree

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
# After "sein", participles with these endings form a perfect; any other is a passive of state.
PERFECTS_WITH_SEIN = words(
    "begegnet blieben eilt entstanden erfolgt erschienen erwacht fahren fallen flogen flohen "
    "flossen folgt gangen gekehrt gelangt gelungen geraten gerathen geschehen gestanden "
    "getaucht kommen krochen landet laufen passiert reist rannt ritten rückt scheitert schlafen "
    "schritten schwommen schwunden sprungen stiegen storben stürzt sunken treten drungen "
    "wachsen wacht wandert wichen"
)
OBJECT_CONTROL = words(
    "befehlen bitten empfehlen erlauben ermöglichen ermutigen gestatten helfen hören raten "
    "sehen überreden veranlassen verpflichten zwingen auffordern"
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
    auxiliaries = tag.where(lambda name: name.startswith("VA"))
    modals = tag.where(lambda name: name.startswith("VM"))
    werden = auxiliaries & tree.form.where(lambda form: form.startswith(WERDEN_STEMS))
    haben = auxiliaries & tree.form.where(lambda form: form.startswith(HABEN_STEMS))
    sein = auxiliaries & ~werden & ~haben

    verbs = tag.where(lambda name: name.startswith("V"))
    clausal = tag("VVFIN", "VAFIN", "VMFIN") & tree.has(label("sb", "cp"))
    complements = label("oc") & verbs & ~clausal & tree.under(auxiliaries | modals)
    with_zu = tag("VVIZU") | tree.has(label("pm"))
    complements &= ~(with_zu & tree.under(haben & tree.has(label("oa"))))
    predicates = label("pd") & tree.under(sein | werden) & ~tree.has(complements)[tree.heads]
    passive = tree.has(complements & tag("VVPP")) & werden
    states = tag("VVPP") & ~tree.form.where(lambda form: form.endswith(tuple(PERFECTS_WITH_SEIN)))
    passive |= tree.has((predicates | complements) & states) & ~haben & ~modals
    passive |= tree.has(complements & with_zu & ~tree.has(label("oa"))) & sein
    copulas = tree.has(predicates & ~verbs)

    tree.promote_chains(complements | predicates, "aux")
    label.set(passive, "aux:pass")
    label.set(copulas, "cop")
    tree.upos.set(verbs & ~auxiliaries & ~modals, "VERB")
    tree.upos.set(auxiliaries | modals, "AUX")
    tree.upos.set(haben, "VERB")
    tree.lemma.set(sein, "sein")
    tree.lemma.set(werden, "werden")


def refine(clauses: Clauses) -> None:
    tree, label = clauses.tree, clauses.tree.label
    clauses.participles |= tree.tag("VVPP")
    clauses.relative_pronouns |= tree.tag("PRELS")
    clauses.reflexive |= tree.has(tree.tag("PRF") & label("obj", "iobj", "expl"))
    clauses.nominals &= ~tree.tag("PRF")


GRAMMAR = Grammar(
    to_universal=to_universal,
    refine=refine,
    copulas=("sein", "werden"),
    agent_prepositions=("von",),
    object_control=OBJECT_CONTROL,
    no_subject_control=("lassen", "gelten", "heißen", *OBJECT_CONTROL),
)
