"""German typed sentences: participles, nouns side by side, and what an article says of case."""

import numpy as np

from verbfit.arrays import Bools
from verbfit.languages.base import table, words
from verbfit.languages.de import valency
from verbfit.languages.de.function_words import FUNCTION_WORDS
from verbfit.languages.de.grammar import WERDEN_STEMS, cases_by_form, determined_by, time_adverbials
from verbfit.languages.grammar import Fit
from verbfit.languages.sentence_rules import SentenceRules
from verbfit.languages.word_list import lemma_table
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree

PARTICIPLE = "^.{0,6}ge.{2,}(t|en)$|^(be|ent|er|ver|zer).{3,}(t|en)$"


def mend_tree(tree: Tree) -> None:
    label, tag = tree.label, tree.tag
    # "mögen" with a noun and no infinitive is a full verb.
    modals = tag("VMFIN") & ~tree.has(tag.starts("V") & label("oc")) & tree.has(tag("NN"))
    tag.set(modals & tree.lemma("mögen", "wollen"), "VVFIN")
    _tag_verbs_by_form(tree)
    _part_joined_phrases(tree)


def _tag_verbs_by_form(tree: Tree) -> None:
    """Taggers miss the participle and the infinitive with "zu" of rare verbs."""
    label, tag = tree.label, tree.tag
    tag.set(_has_affix(tree, "zu") & tree.form.ends("n"), "VVIZU")
    tree.morph.set(tag("VVIZU"), "VerbForm=Inf")

    # Under an auxiliary, what is no infinitive is a participle. "vergessen" is both forms: "wird
    # vergessen" may be a future, but not "wurde vergessen" or "wird vom Gast vergessen".
    auxiliaries = tag.starts("VA") & ~tree.has(tag.starts("VM") & label("oc"))
    governed = tag("VVFIN", "VVINF") & label("oc") & ~tree.has(label("pm", "cp", "sb"))
    future = tree.form(*FUNCTION_WORDS.future) & tag("VAFIN")
    both = tree.form.matches(FUNCTION_WORDS.infinitive_participle)
    both &= ~tree.under(future) | tree.has(label("sbp"))
    participles = governed & tree.under(auxiliaries) & (tree.is_inflected() | both)
    participles |= _has_affix(tree, "ge") & tree.form.matches(PARTICIPLE)
    tag.set(participles, "VVPP")
    tree.morph.set(participles, "VerbForm=Part")

    # Tagged as an adjective, "gefangen" counts as a verb left over, so the sentence is retried.
    states = tag("ADJD") & label("pd") & tree.under(tree.form.starts(*WERDEN_STEMS))
    tree.kind.set(states & tree.form.matches(PARTICIPLE), "verb")


def _part_joined_phrases(tree: Tree) -> None:
    """Parsers make one noun phrase of two that stand side by side."""
    label, tag = tree.label, tree.tag
    # In "isst der Junge Müsli" the article is the first noun's.
    firsts = tag("NN", "NE") & label("nk", "pnc") & (tree.heads == tree.tokens + 1)
    firsts &= tree.under(tag("NN") & ~label("pnc")) & ~tree.has(firsts)
    tree.promote(np.flatnonzero(firsts), "app")

    # In "Trinkt ihr Kaffee?" the "ihr" is no possessive, unlike in "Schläft ihr Hund?"
    opens = tree.sentence_starts & (tree.heads == tree.tokens) & tree.form.matches("^[^äö]*t$")
    opens &= tag("VVFIN") & ~tree.lemma(*valency.INTRANSITIVES)
    opens &= ~(tree.has(label("oa")) & tree.has(label("sb")))
    you = tree.form("ihr") & tag("PPOSAT") & tree.after(opens)
    tree.heads[you] = np.flatnonzero(you) - 1
    for column, value in (tree.upos, "PRON"), (tree.kind, "person"), (tree.lemma, "ihr"):
        column.set(you, value)
    label.set(you, "sb")

    # Only a genitive can depend on a noun: "der Sohn des Bäckers", but not "der Koch".
    genitives = determined_by(tree, "es") | (determined_by(tree, "er") & ~_one_male(tree))
    label.set(label("ag") & determined_by(tree, "") & ~genitives, "dep")


def mend_clauses(clauses: ClauseMasks) -> Fit:
    tree, label = clauses.tree, clauses.tree.label
    days = tree.lemma(*valency.TIME_NOUNS) & tree.after(tree.form("gestern", "heute", "morgen"))
    label.set(time_adverbials(clauses) | days, "obl")
    # Only a verb such as bleiben has a noun as its predicate.
    linking = tree.lemma("heißen", *valency.INTRANSITIVES)
    label.set(label("pd") & tree.under(clauses.verbs & ~linking), "dep")
    agentless = clauses.passive & ~tree.has(label("obl:agent") | clauses.introduced_by("von"))
    label.set(label("obl") & clauses.introduced_by("durch") & tree.under(agentless), "obl:agent")
    subject, direct, dative = _cases(tree)
    return Fit(subject, direct & ~tree.under(clauses.passive), dative)


def _cases(tree: Tree) -> Fit:
    """`cases_by_form`, narrowed by the noun's gender and ending."""
    subject, direct, dative = cases_by_form(tree)
    subject &= ~determined_by(tree, "des", "ines")
    # "der" is the nominative of one male, and otherwise a dative or genitive.
    der, male = determined_by(tree, "er") | tree.form("der", "welcher"), _one_male(tree)
    subject &= ~(der & tree.feature("Gender", "Fem") & ~male)
    direct &= ~der
    dative &= ~(der & male)
    # "den" is an accusative or a dative plural, which ends in n or s. Only a weak noun or one
    # in -en can be both: "den Polizisten", "den Wagen".
    den = determined_by(tree, "den", "inen", "ren", "sen", "chen") | tree.form("den", "welchen")
    subject &= ~den
    dative &= ~den | (tree.form.ends("n", "s") & ~tree.upos("PRON"))
    plurals = tree.form.ends("ern", "eln") & tree.is_inflected()
    direct &= ~(den & plurals & ~tree.lemma(*valency.WEAK_IN_ER))
    return Fit(subject, direct, dative)


def _has_affix(tree: Tree, affix: str) -> Bools:
    """Verbs with a syllable that their lemma lacks: "ge" in gebraten, "zu" in umzurühren."""
    found, verbs = np.zeros(len(tree.tokens), bool), np.flatnonzero(tree.tag.starts("VV"))
    found[verbs] = [tree.form[v].count(affix) > tree.lemma[v].count(affix) for v in verbs.tolist()]
    return found


def _one_male(tree: Tree) -> Bools:
    """Taggers guess the gender of rare nouns, but no feminine has a genitive in -s."""
    listed = lemma_table("de")
    with_genitive = tree.lemma.where(lambda noun: listed.get(f"{noun}s") == noun)
    with_genitive &= ~tree.is_inflected() & tree.form.ends("er", "el", "en") & ~tree.lemma("Mutter")
    return (tree.feature("Gender", "Masc") & tree.feature("Number", "Sing")) | with_genitive


RULES = SentenceRules(
    mend_tree=mend_tree,
    mend_clauses=mend_clauses,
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
    plural_verb="(en|ern|eln|tun|sind)$(?<!schien)",
    question_words="^(welch|was$|we[rnm]$)",
    objects_first=True,
    time_nouns=valency.TIME_NOUNS,
    polite_words=("bitte",),
    negations=words(
        "nicht nie niemals weder kein keine keinem keinen keiner keines niemand niemanden nichts"
    ),
    verbal_prepositions=words("an auf bei in mit nach unter vor während zu"),
    reflexive_infinitive="sich {}",
)
