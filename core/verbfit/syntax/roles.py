"""Arguments that a parser put where case, agreement or the verb's valency rules them out."""

from verbfit.arrays import MISSING, Bools
from verbfit.languages.grammar import Fit, Grammar
from verbfit.parse_arrays.clause_masks import ClauseMasks

_SUBJECTS = ("nsubj", "nsubj:pass")


def reassign_roles(clauses: ClauseMasks, grammar: Grammar, fit: Fit) -> None:
    """Swap such an argument with another, move it to a free role, or drop it.

    In "Murió el rey" the parser's object becomes the subject, since morir has no object.
    """
    tree, label = clauses.tree, clauses.tree.label
    bare = clauses.nominals & (clauses.prepositions == MISSING) & tree.under(clauses.verbs)
    takes_dative = tree.under(tree.lemma(*grammar.dative_verbs))
    takes_object = ~tree.under(tree.lemma(*grammar.intransitives)) & ~takes_dative
    subject = fit.subject & ~_disagrees(clauses)
    fits = {"nsubj": subject, "obj": fit.object & takes_object, "iobj": fit.dative}

    for role in ("obj", "iobj"):
        first, second = bare & label(*_SUBJECTS), bare & label(role)
        # What is parsed as the object of gefallen is one of its subject and its dative.
        for new, possible in ((role, True), ("iobj", takes_dative & ~_beside(clauses, "iobj"))):
            swaps = tree.has(first & fits[new] & possible) & tree.has(second & subject)
            misfits = (first & ~subject) | (second & ~fits[role] & ~fits[new])
            swapped = tree.under(swaps & tree.has(misfits))
            label.set(first & swapped, new)
            label.set(second & swapped & subject, "nsubj")
            first, second = first & ~swapped, second & ~swapped

    objects = bare & label("obj")
    misfits = (objects & ~fits["obj"]) | (bare & label("iobj") & ~fit.dative)
    misfits |= bare & label(*_SUBJECTS) & ~fit.subject
    label.set(misfits, "dep")
    for role, allowed, rivals in (
        ("iobj", fit.dative & takes_dative, ("iobj",)),
        ("nsubj", subject, (*_SUBJECTS, "csubj")),
        ("obj", fits["obj"], ("obj",)),
        ("iobj", fit.dative & ~fit.subject & ~fit.object, ("iobj",)),
    ):
        moved = tree.child(misfits & label("dep") & allowed & ~_beside(clauses, *rivals))
        label.set(moved[moved != MISSING], role)


def _beside(clauses: ClauseMasks, *labels: str) -> Bools:
    """Tokens whose head has a dependent with one of the labels."""
    return clauses.tree.under(clauses.tree.has(clauses.tree.label(*labels)))


def _disagrees(clauses: ClauseMasks) -> Bools:
    """Nouns whose number or person is not that of their verb."""
    tree = clauses.tree
    singular = tree.feature("Number", "Sing") & ~tree.has(tree.label("conj"))
    plural_verbs, singular_verbs = (clauses.conjugated("Number", n) for n in ("Plur", "Sing"))
    differs = singular & tree.under(plural_verbs)
    differs |= tree.feature("Number", "Plur") & tree.under(singular_verbs)
    differs |= tree.under(clauses.personal_endings)
    return differs & tree.upos("NOUN", "PROPN")
