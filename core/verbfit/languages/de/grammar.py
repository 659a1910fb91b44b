"""German: spaCy's TIGER labels, auxiliaries and cases."""

import functools

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.languages.base import table, words
from verbfit.languages.de import valency
from verbfit.languages.de.function_words import FUNCTION_WORDS
from verbfit.languages.grammar import Fit, Grammar
from verbfit.languages.word_list import lemma_table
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
PARTICIPLE = "^.{0,6}ge.{2,}(t|en)$|^(be|ent|er|ver|zer).{3,}(t|en)$"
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


def mend_typed_tree(tree: Tree) -> None:
    """A verb's form and its auxiliary tell a participle, which taggers miss in rare verbs."""
    label, tag = tree.label, tree.tag
    # "mögen" with a noun and no infinitive is a full verb.
    modals = tag.starts("VM") & ~tree.has(tag.starts("V") & label("oc")) & tree.has(tag("NN"))
    tag.set(modals & tag("VMFIN") & tree.lemma("mögen", "wollen"), "VVFIN")
    infinitives = ~tree.is_inflected()
    tag.set(_has_affix(tree, "zu") & tree.form.ends("n"), "VVIZU")
    tree.morph.set(tag("VVIZU"), "VerbForm=Inf")
    bare = tag("VVFIN", "VVINF") & label("oc") & ~tree.has(label("pm", "cp"))
    # "vergessen" is both forms. "wird vergessen" may be a future, but "wurde vergessen" is none.
    future = tree.form(*FUNCTION_WORDS.future) & tag("VAFIN") & ~tree.has(label("sbp"))
    both = tree.form.matches(FUNCTION_WORDS.infinitive_participle) & ~tree.has(label("sbp"))
    auxiliaries = tag.starts("VA") & ~tree.has(tag.starts("VM") & label("oc"))
    participles = bare & tree.under(auxiliaries) & ~(infinitives & (~both | tree.under(future)))
    participles &= ~tree.has(label("sb")) | tree.form.matches("ge")
    participles |= _has_affix(tree, "ge") & tree.form.matches(PARTICIPLE)
    tag.set(participles, "VVPP")
    # Tagged as an adjective, "gefangen" counts as a verb left over, and the sentence is retried.
    states = tag("ADJD") & label("pd") & tree.under(tree.form.starts(*WERDEN_STEMS))
    tree.kind.set(states & tree.form.matches(PARTICIPLE), "verb")
    tree.morph.set(participles, "VerbForm=Part")
    # Of two nouns side by side the first has the article: "isst der Junge Müsli".
    firsts = tag("NN", "NE") & label("nk", "pnc") & (tree.heads == tree.tokens + 1)
    firsts &= tree.under(tag("NN") & ~label("pnc")) & ~tree.has(firsts)
    tree.promote(np.flatnonzero(firsts), "app")
    # In "Trinkt ihr Kaffee?" the "ihr" is no possessive.
    opens = tree.sentence_starts & tag("VVFIN") & ~tree.lemma(*valency.INTRANSITIVES)
    you = tree.form("ihr") & tag("PPOSAT") & tree.after(opens & tree.form.matches("^[^äö]*t$"))
    you &= ~tree.after(tree.has(label("oa")) & tree.has(label("sb")))
    tree.heads[you] = np.flatnonzero(you) - 1
    tree.upos.set(you, "PRON")
    tree.kind.set(you, "person")
    tree.lemma.set(you, "ihr")
    label.set(you, "sb")
    # Only a genitive can depend on a noun: "der Sohn des Bäckers", but not "der Koch".
    genitives = determined_by(tree, "es") | (determined_by(tree, "er") & ~_one_male(tree))
    label.set(label("ag") & determined_by(tree, "") & ~genitives, "dep")


def mend_typed_clauses(clauses: ClauseMasks) -> Fit:
    tree, label = clauses.tree, clauses.tree.label
    days = tree.lemma(*valency.TIME_NOUNS) & tree.after(tree.form("gestern", "heute", "morgen"))
    label.set(time_adverbials(clauses) | days, "obl")
    linking = tree.lemma("heißen", *valency.INTRANSITIVES)
    label.set(label("pd") & tree.under(clauses.verbs & ~linking), "dep")
    agentless = clauses.passive & ~tree.has(label("obl:agent") | clauses.introduced_by("von"))
    label.set(label("obl") & clauses.introduced_by("durch") & tree.under(agentless), "obl:agent")

    subject, direct, dative = cases_by_form(tree)
    # "der" is the nominative of one male, and otherwise a dative or genitive.
    der = determined_by(tree, "er") | tree.form("der", "welcher")
    subject &= ~(der & tree.feature("Gender", "Fem") & ~_one_male(tree)) & ~determined_by(
        tree, "des", "ines"
    )
    direct &= ~der
    dative &= ~(der & _one_male(tree))
    # "den" is an accusative or a dative plural, which ends in n or s. Only a weak noun or one
    # in -en can be both: "den Polizisten", "den Wagen".
    den = determined_by(tree, "den", "inen", "ren", "sen", "chen") | tree.form("den", "welchen")
    subject &= ~den
    dative &= ~den | (tree.form.ends("n", "s") & ~tree.upos("PRON"))
    plurals = tree.form.ends("ern", "eln") & tree.is_inflected()
    direct &= ~(den & plurals & ~tree.lemma(*valency.WEAK_IN_ER))
    return Fit(subject, direct & ~tree.under(clauses.passive), dative)


def _has_affix(tree: Tree, affix: str) -> Bools:
    """Verbs with a syllable that their lemma lacks: "ge" in gebraten, "zu" in umzurühren."""
    found, verbs = np.zeros(len(tree.tokens), bool), np.flatnonzero(tree.tag.starts("VV"))
    found[verbs] = [tree.form[v].count(affix) > tree.lemma[v].count(affix) for v in verbs]
    return found


def _one_male(tree: Tree) -> Bools:
    """Taggers guess the gender of rare nouns, but no feminine has a genitive in -s."""
    listed = lemma_table("de")
    with_genitive = tree.lemma.where(lambda noun: listed.get(f"{noun}s") == noun)
    with_genitive &= ~tree.is_inflected() & tree.form.ends("er", "el", "en") & ~tree.lemma("Mutter")
    return (tree.feature("Gender", "Masc") & tree.feature("Number", "Sing")) | with_genitive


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
    # The parser learnt from newspapers in the spelling before 1996, which seldom say "du".
    parsed_as=table(
        "muss:muß musste:mußte mussten:mußten müsste:müßte dass:daß Willst:Will Kannst:Kann "
        "Musst:Muß Sollst:Soll Darfst:Darf Möchtest:Möchte"
    ),
    stand_in_verbs=(
        (PARTICIPLE, "genommen"),
        ("n$", "nahmen"),
        ("[^n]$", "nimmt"),
        ("[^n]$", "brachte"),
    ),
    mend_typed_tree=mend_typed_tree,
    mend_typed_clauses=mend_typed_clauses,
    plural_verb="(en|ern|eln|tun|sind)$(?<!schien)",
    question_words="^(welch|was$|we[rnm]$)",
    objects_first=True,
    time_nouns=valency.TIME_NOUNS,
    semi_auxiliaries=words("anfangen aufhören beginnen brauchen drohen pflegen scheinen"),
    polite_words=("bitte",),
    negations=words(
        "nicht nie niemals weder kein keine keinem keinen keiner keines niemand niemanden nichts"
    ),
    verbal_prepositions=words("an auf bei in mit nach unter vor während zu"),
    reflexive_infinitive="sich {}",
)
