"""The dependencies of nouns on other words than verbs, named alike in every language."""

import numpy as np

from verbfit.arrays import MISSING
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Indexes


def find_links(clauses: ClauseMasks) -> tuple[Indexes, Indexes, Indexes, list[str]]:
    """Head nouns, dependents, label ids and labels."""
    tree, label = clauses.tree, clauses.tree.label
    nouns, adjectives = tree.upos("NOUN", "PROPN"), tree.upos("ADJ")
    introduced = clauses.prepositions != MISSING
    subjects = tree.child(label("nsubj"))
    copular = tree.has(label("cop")) & ~introduced
    # The second adjective of "a long and dull book" describes the book too.
    first = tree.climb(label("conj") & adjectives)
    genitives = label("nmod") & tree.feature("Case", "Gen")
    links = {
        "amod": (adjectives & label("amod")[first], tree.heads[first]),
        "compound": (nouns & label("compound"), tree.heads),
        "poss": (nouns & (label("nmod:poss") | genitives) & ~introduced, tree.heads),
        "conj": (nouns & label("conj") & ~copular, tree.heads),
        "appos": (nouns & label("appos"), tree.heads),
        "pred": ((nouns | adjectives) & copular[first], subjects[first]),
        "nmod": (nouns & label("nmod", "nmod:poss", "obl") & introduced, tree.heads),
    }
    found = [
        np.flatnonzero(mask & nouns[heads] & (heads != MISSING)) for mask, heads in links.values()
    ]
    link_heads = [heads[tokens] for tokens, (_, heads) in zip(found, links.values(), strict=True)]
    *plain, _ = links
    ids, prepositions = clauses.preposition_names.take(clauses.prepositions[found[-1]])
    link_ids = [np.full(len(tokens), i) for i, tokens in enumerate(found[:-1])]
    return (
        np.concatenate(link_heads),
        np.concatenate(found),
        np.concatenate([*link_ids, len(plain) + ids]),
        plain + [f"nmod:{preposition}" for preposition in prepositions],
    )
