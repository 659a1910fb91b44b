"""Verb-argument triples and noun links from dependency parses.

Every parser's trees are first rewritten as Universal Dependencies (UD), so that one set of rules
serves spaCy's output and treebanks alike.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from verbfit.errors import InputError
from verbfit.languages.de import grammar as german
from verbfit.languages.en import grammar as english
from verbfit.languages.es import grammar as spanish
from verbfit.syntax.arguments import PASSIVE, PERSONAL_A, REFLEXIVE, find_arguments
from verbfit.syntax.links import find_links
from verbfit.trees.parses import Parses
from verbfit.trees.tree import Tree
from verbfit.trees.universal import Grammar, read_clauses

__all__ = ["PASSIVE", "PERSONAL_A", "REFLEXIVE", "Extraction", "extract"]

GRAMMARS = {"en": english.GRAMMAR, "de": german.GRAMMAR, "es": spanish.GRAMMAR}


@dataclass(frozen=True)
class Extraction:
    """Token indexes. Argument i is `heads[i]`, in position `relations[relation_ids[i]]` of
    `verbs[i]`, with the bit flags `markers[i]`. A row of `particles` is a verb and its separated
    particle. Link j joins `link_heads[j]` to `link_dependents[j]` by `link_labels[link_ids[j]]`.
    """

    verbs: NDArray[np.int32]
    heads: NDArray[np.int32]
    relation_ids: NDArray[np.int32]
    relations: list[str]
    markers: NDArray[np.int32]
    particles: NDArray[np.int32]
    link_heads: NDArray[np.int32]
    link_dependents: NDArray[np.int32]
    link_ids: NDArray[np.int32]
    link_labels: list[str]


def extract(parses: Parses, language: str, *, universal: bool = False) -> Extraction:
    """Read spaCy's parses of English, German or Spanish, or, if `universal`, any UD treebank."""
    if not universal and language not in GRAMMARS:
        raise InputError(
            f'The parser labels of language "{language}" are unknown. Use one of '
            f"{', '.join(GRAMMARS)}, or supply parses as CoNLL-U with Universal Dependencies."
        )
    grammar = GRAMMARS.get(language, Grammar())
    tree = Tree(parses)
    if not universal:
        grammar.to_universal(tree)
    clauses = read_clauses(tree, grammar)
    verbs, heads, relation_ids, relations, markers = find_arguments(clauses, grammar)
    link_heads, link_dependents, link_ids, link_labels = find_links(clauses)
    particles = np.flatnonzero(clauses.particles)
    return Extraction(
        verbs=verbs.astype(np.int32),
        heads=heads.astype(np.int32),
        relation_ids=relation_ids.astype(np.int32),
        relations=relations,
        markers=markers.astype(np.int32),
        particles=np.column_stack([tree.heads[particles], particles]).astype(np.int32),
        link_heads=link_heads.astype(np.int32),
        link_dependents=link_dependents.astype(np.int32),
        link_ids=link_ids.astype(np.int32),
        link_labels=link_labels,
    )
