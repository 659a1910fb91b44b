"""English typed sentences: particles, questions, and what word order says of roles."""

from verbfit.languages.base import words
from verbfit.languages.en.function_words import FUNCTION_WORDS
from verbfit.languages.en.grammar import ADVERBIAL_NOUNS, RELATIVE_PRONOUNS, repair
from verbfit.languages.grammar import Fit
from verbfit.languages.sentence_rules import SentenceRules
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree


def mend_tree(tree: Tree) -> None:
    label = tree.label
    # Parsers take a particle for an adverb ("threw away the moon") or a preposition ("turned on").
    particles = tree.form(*FUNCTION_WORDS.loose_particles) & label("advmod")
    label.set(particles & tree.under(tree.has(label("dobj", "nsubjpass"))), "prt")
    label.set(label("prep") & tree.tag("RP") & tree.under(tree.upos("VERB")), "prt")
    objects = label("pobj") & tree.under(label("prt"))
    tree.heads[objects] = tree.heads[tree.heads[objects]]
    label.set(objects, "dobj")
    # "did" before a subject is an auxiliary, so the verb is still to be found.
    asks = tree.lemma("do") & tree.in_sentence_with(tree.form("?"))
    tree.upos.set(asks & (tree.heads == tree.tokens) & ~tree.has(tree.lemma("do")), "X")


def mend_clauses(clauses: ClauseMasks) -> Fit:
    tree = clauses.tree
    subject, direct, _ = repair(clauses)
    early = tree.tokens < tree.heads
    return Fit(subject & (early | tree.label("nsubj")), direct, ~early)


RULES = SentenceRules(
    mend_tree=mend_tree,
    mend_clauses=mend_clauses,
    stand_in_verbs=(
        ("ing$", "taking"),
        ("(?<!s)s$", "takes"),
        ("(?<!ing)(?<![^s]s)$", "took"),
        ("(?<!ing)(?<![^s]s)(?<![^e]ed)$", "remove"),
    ),
    question_words="^(what|which|who|whom|many|much)$",
    relative_words=RELATIVE_PRONOUNS,
    omitted_relative="which",
    nouns_with_clauses=ADVERBIAL_NOUNS | words("belief claim fact hope idea news rumor rumour"),
    time_nouns=ADVERBIAL_NOUNS,
    semi_auxiliaries=("go", "have", "use"),
    polite_words=("please",),
    negations=words("not n't never no neither nor nobody nothing"),
    verbal_prepositions=words("after at before by during in inside into on onto to under with"),
)
