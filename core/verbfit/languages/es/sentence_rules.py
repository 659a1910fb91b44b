"""Spanish typed sentences: rare verb forms, and clitics that repeat a noun."""

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.languages.base import table, words
from verbfit.languages.es import valency
from verbfit.languages.es.grammar import CLITICS, mend_objects
from verbfit.languages.grammar import Fit
from verbfit.languages.sentence_rules import SentenceRules
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree


def mend_tree(tree: Tree) -> None:
    # Taggers take a rare past such as "ladró" for a participle.
    past = tree.form.ends("ó") & tree.kind("verb") & ~tree.feature("VerbForm", "Fin")
    tree.upos.set(past, "VERB")
    tree.morph.set(past, "Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin")
    # "fue al parque" is ir and not ser. With no copula, the sentence is parsed again.
    goes = tree.form("fue", "fui", "fueron") & np.roll(tree.form("a", "al"), -1)
    tree.label.set(goes & tree.label("cop"), "dep")


def mend_clauses(clauses: ClauseMasks) -> Fit:
    tree, label = clauses.tree, clauses.tree.label
    # The "se" of "cose" and "pase" is no pronoun.
    plain = tree.form.ends("se") & ~tree.form.ends("rse", "ndose")
    clauses.reflexive &= ~plain | tree.has(tree.form("se", *CLITICS))
    mend_objects(clauses)
    marked = _objects_with_a(clauses)

    # A clitic may only repeat a noun: "la sopa la hizo el padre", "le dio pan al niño".
    clitics = tree.form(*CLITICS, "le", "les") & tree.upos("PRON")
    accusatives = tree.form("lo", "la", "los", "las") & tree.upos("PRON")
    nouns = tree.upos("NOUN", "PROPN") & tree.under(clauses.verbs)
    nouns &= clauses.prepositions == MISSING
    early = nouns & (tree.tokens < tree.heads) & tree.under(tree.has(accusatives))
    repeated = early & (marked | tree.under(tree.has(nouns & (tree.tokens > tree.heads))))
    # Like the personal "a", the clitic lets an object stand before its verb.
    clauses.personal_a |= repeated
    clauses.nominals &= ~(accusatives & tree.under(tree.has(repeated)))
    clauses.nominals &= ~(clitics & tree.under(tree.has(marked)))

    subject = ~clitics & ~accusatives & ~marked & ~repeated
    direct = ~tree.form("yo", "tú") & ~tree.under(clauses.passive) & ~(marked & label("iobj"))
    return Fit(subject, direct, clitics | (marked & ~clauses.personal_a))


def _objects_with_a(clauses: ClauseMasks) -> Bools:
    """Those that the grammar found, any that "le" announces, and that of "¿A quién mordió?"."""
    tree, label = clauses.tree, clauses.tree.label
    phrases = clauses.introduced_by("a") & ~tree.lemma(*valency.ADVERBIAL_NOUNS)
    phrases &= tree.under(~tree.lemma(*valency.VERBS_WITH_A))
    datives = phrases & tree.under(tree.has(tree.form("le", "les")))
    label.set(datives, "iobj")
    whom = phrases & ~datives & label("obj", "obl") & tree.form("quién", "quiénes")
    whom &= ~tree.under(clauses.reflexive)
    clauses.personal_a |= whom
    clauses.prepositions[datives | whom] = MISSING
    return clauses.personal_a | (label("iobj") & tree.has(tree.form("a", "al", "á")))


RULES = SentenceRules(
    mend_tree=mend_tree,
    mend_clauses=mend_clauses,
    parsed_as=table("has:ha Has:Ha habéis:han Habéis:Han"),
    verb_twins=table("como:comer nada:nadar para:parar bajo:bajar fue:ir fui:ir fueron:ir"),
    question_words="^(qué|quién|cuál|cuánt)",
    stand_in_verbs=(("[ai]d[oa]s?$", "buscado"), ("n$", "presentaron"), ("[^n]$", "presentó")),
    plural_verb="n$",
    # An unstressed -o is the first person, but for the past of a few verbs: hizo, dijo, tuvo.
    personal_verb="(?<!^e)s$|[aiu]ste$(?<![xs]iste)|(?<!est)[éí]$|oy$|^he$"
    "|(?<!hiz|dij|pus|tuv|duv|raj|duj|vin|sup|cup|pud|uis|hub)(?<!^[dv]i)o$",
    relative_words=("que",),
    nouns_with_clauses=words("día hecho idea noticia vez"),
    verbs_with_marker=valency.VERBS_WITH_A,
    time_nouns=valency.TIME_NOUNS,
    semi_auxiliaries=words("acabar deber ir tener volver"),
    negations=words("no nunca jamás tampoco ni ningún ninguna nadie nada"),
    verbal_prepositions=words("a bajo con durante en hacia tras"),
    reflexive_infinitive="{}se",
)
