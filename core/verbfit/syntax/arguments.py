"""The arguments of verbs, in their deep roles: a passive's subject is its object."""

import numpy as np

from verbfit.arrays import MISSING, Bools, expand_ranges
from verbfit.languages.grammar import Grammar
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Indexes, Tree
from verbfit.relations import CORE_RELATIONS, case_of, prepositional

PERSONAL_A = 1
REFLEXIVE = 2
PASSIVE = 4
# The argument is an I, we or you that only an ending shows, and its head is the verb with it.
UNSPOKEN = 8

# Indexes into CORE_RELATIONS, and then the prepositions.
_SUBJECT, _OBJECT, _INDIRECT_OBJECT, _OBLIQUE = range(4)


def find_arguments(
    clauses: ClauseMasks, grammar: Grammar
) -> tuple[Indexes, Indexes, Indexes, list[str], Indexes]:
    """Verbs, head words, relation ids, relations and markers, in the order of the text."""
    tree = clauses.tree
    verbs, heads, roles = _add_conjuncts(clauses, *_first_conjuncts(clauses, grammar))
    unspoken = clauses.personal_endings & ~tree.label("nsubj", "nsubj:pass", "obj", "iobj", "obl")
    keep = clauses.verbs[verbs] & (clauses.nominals[heads] | unspoken[heads])
    verbs, heads, roles = verbs[keep], heads[keep], roles[keep]

    first = tree.climb(tree.label("conj"))
    markers = (
        PERSONAL_A
        * (clauses.personal_a[first[heads]] & (roles == _OBJECT))
        * (tree.heads[first[heads]] == verbs)
        + REFLEXIVE * clauses.reflexive[verbs]
        + PASSIVE * clauses.passive[verbs]
        + UNSPOKEN * unspoken[heads]
    )
    oblique = roles == _OBLIQUE
    introduced = tree.climb(tree.label("conj") & (clauses.prepositions == MISSING))
    ids, names = clauses.preposition_names.take(clauses.prepositions[introduced[heads[oblique]]])
    roles[oblique] += ids
    relations = [
        *CORE_RELATIONS,
        *(name if case_of(name) else prepositional(name) for name in names),
    ]

    heads = antecedents(clauses)[heads]
    order = np.lexsort((heads, verbs))
    return verbs[order], heads[order], roles[order], relations, markers[order]


def _first_conjuncts(clauses: ClauseMasks, grammar: Grammar) -> tuple[Indexes, Indexes, Indexes]:
    tree, label = clauses.tree, clauses.tree.label
    has_object = tree.has(label("obj") & clauses.nominals)
    roles = np.select(
        [
            label("obl:agent"),
            label("obj"),
            label("iobj"),
            label("obl") & (clauses.prepositions != MISSING),
        ],
        [_SUBJECT, _OBJECT, _INDIRECT_OBJECT, _OBLIQUE],
        MISSING,
    )
    dependents = np.flatnonzero(roles != MISSING)
    subjects = _surface_subjects(clauses, grammar)
    predicates = np.flatnonzero(subjects != MISSING)
    # In "she was given a book", the subject is the recipient.
    subject_roles = np.where(
        clauses.passive, np.where(has_object, _INDIRECT_OBJECT, _OBJECT), _SUBJECT
    )
    gaps = np.flatnonzero(clauses.object_gaps)
    return (
        np.concatenate([tree.heads[dependents], predicates, gaps]),
        np.concatenate([dependents, subjects[predicates], tree.heads[gaps]]),
        np.concatenate([roles[dependents], subject_roles[predicates], np.full(len(gaps), _OBJECT)]),
    )


def _surface_subjects(clauses: ClauseMasks, grammar: Grammar) -> Indexes:
    """Each predicate's subject, spoken or understood from a conjunct or a controlling verb."""
    tree, label = clauses.tree, clauses.tree.label
    subjects = tree.child(label("nsubj", "nsubj:pass"))
    lacking = (subjects == MISSING) & ~tree.has(label("csubj", "expl", "expl:pass"))
    subjects = np.where(lacking & clauses.subject_gaps, tree.heads, subjects)
    subjects = np.where(lacking & clauses.personal_endings, tree.tokens, subjects)

    infinitives = label("xcomp") & lacking
    objects = tree.child(label("obj", "iobj"))
    by_object = infinitives & tree.under(tree.lemma(*grammar.object_control) & (objects != MISSING))
    subjects[by_object] = objects[tree.heads[by_object]]

    controls = (objects == MISSING) & ~tree.lemma(*grammar.no_subject_control)
    controls &= ~tree.has(label("expl:pass"))
    shares = infinitives & tree.under(controls)
    shares |= label("conj") & lacking & ~_disagrees_with_head(tree)
    return subjects[tree.climb(shares & (subjects == MISSING))]


def _disagrees_with_head(tree: Tree) -> Bools:
    """Finite verbs of different person or number cannot share a subject."""
    finite = tree.feature("VerbForm", "Fin")
    differs = np.zeros_like(finite)
    for name, one, other in [
        ("Number", "Sing", "Plur"),
        ("Person", "3", "1"),
        ("Person", "3", "2"),
    ]:
        ones, others = finite & tree.feature(name, one), finite & tree.feature(name, other)
        differs |= (ones & tree.under(others)) | (others & tree.under(ones))
    return differs


def _add_conjuncts(
    clauses: ClauseMasks, verbs: Indexes, heads: Indexes, roles: Indexes
) -> tuple[Indexes, Indexes, Indexes]:
    """Repeat each row for the nouns that are coordinated with its head word."""
    tree = clauses.tree
    # A conjunct with a subject or copula of its own is a clause.
    joined = tree.label("conj") & ~tree.has(tree.label("nsubj", "cop"))
    conjuncts = np.flatnonzero(joined & clauses.nominals & ~tree.under(clauses.verbs))
    firsts = tree.climb(joined & ~clauses.verbs)[conjuncts]
    order = np.argsort(firsts, kind="stable")
    conjuncts, firsts = conjuncts[order], firsts[order]
    starts = np.searchsorted(firsts, heads)
    ends = np.searchsorted(firsts, heads, side="right")
    # A participle speaks of the one noun that it modifies.
    modifiers = tree.climb(tree.label("conj", "xcomp") & clauses.verbs)[verbs]
    members, rows = expand_ranges(starts, np.where(tree.heads[modifiers] == heads, starts, ends))
    return (
        np.concatenate([verbs, verbs[rows]]),
        np.concatenate([heads, conjuncts[members]]),
        np.concatenate([roles, roles[rows]]),
    )


def antecedents(clauses: ClauseMasks) -> Indexes:
    """Each token itself, or for a relative pronoun the noun that its clause modifies."""
    tree = clauses.tree
    clause = tree.climb(tree.label("conj", "xcomp", "ccomp"))[tree.heads]
    nouns = tree.heads[clause]
    resolved = clauses.relative_pronouns & tree.label("acl", "acl:relcl")[clause]
    return np.where(resolved & clauses.nominals[nouns], nouns, tree.tokens)
