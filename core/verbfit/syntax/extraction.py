"""Lemmas, verb-argument triples and noun links from dependency parses.

Every parser's trees are first rewritten as Universal Dependencies (UD), so that one set of rules
serves spaCy's output and treebanks alike.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Ints
from verbfit.errors import InputError
from verbfit.languages import get_language
from verbfit.languages.grammar import Grammar
from verbfit.languages.lemmas import Lemma
from verbfit.languages.parsing import GRAMMARS, get_lemmatiser
from verbfit.parse_arrays.parses import Parses
from verbfit.parse_arrays.tree import Tree
from verbfit.syntax.arguments import PASSIVE, PERSONAL_A, REFLEXIVE, UNSPOKEN, find_arguments
from verbfit.syntax.links import find_links
from verbfit.syntax.roles import reassign_roles
from verbfit.syntax.universal import plain_label, read_clauses, settle_roles

__all__ = ["GRAMMARS", "PASSIVE", "PERSONAL_A", "REFLEXIVE", "UNSPOKEN", "Extraction", "extract"]


@dataclass(frozen=True)
class Extraction:
    """Token t is the lemma and kind `words[word_ids[t]]`. The other arrays hold token indexes.

    Argument i is `heads[i]`, in position `relations[relation_ids[i]]` of `verbs[i]`, with the bit
    flags `markers[i]`. Link j joins `link_heads[j]` to `link_dependents[j]` by
    `link_labels[link_ids[j]]`. A particle that stands apart joined each of the `separated` verbs.
    An English one does not: `particles[i]` is the "out" of `verbs[i]` in "put out", or MISSING.
    """

    words: list[Lemma]
    word_ids: Ints
    separated: Ints
    verbs: Ints
    heads: Ints
    relation_ids: Ints
    relations: list[str]
    markers: Ints
    link_heads: Ints
    link_dependents: Ints
    link_ids: Ints
    link_labels: list[str]
    particles: Ints


def extract(parses: Parses, language: str, *, universal: bool = False) -> Extraction:
    """Read spaCy's parses of English, German or Spanish, or, if `universal`, any UD treebank."""
    tree, separated = universal_tree(parses, language, universal)
    grammar = GRAMMARS.get(language, Grammar())
    clauses = read_clauses(tree, grammar, get_language(language))
    if grammar.repair and not universal:
        reassign_roles(clauses, grammar, grammar.repair(clauses))
    settle_roles(clauses, grammar)
    words, word_ids = _number_words(tree)
    arguments, links = find_arguments(clauses, grammar), find_links(clauses)
    particles = tree.child(tree.label("compound:prt") & grammar.phrasal_verbs)
    return Extraction(words, word_ids, separated, *arguments, *links, particles[arguments[0]])


def universal_tree(
    parses: Parses,
    language: str,
    universal: bool = False,
    mend: Callable[[Tree], None] = lambda tree: None,
) -> tuple[Tree, Ints]:
    """The trees with UD's labels and corrected lemmas, and the verbs that a particle joined.

    `mend` gets the trees while they still have the parser's own labels.
    """
    if not universal and language not in GRAMMARS:
        raise InputError(
            f'The parser labels of language "{language}" are unknown. Use one of '
            f"{', '.join(GRAMMARS)}, or supply parses as CoNLL-U with Universal Dependencies."
        )
    lemmatiser = get_lemmatiser(language)
    tree = Tree(parses, [lemmatiser.correct(analysis) for analysis in parses.analyses])
    if not universal:
        mend(tree)
        GRAMMARS[language].to_universal(tree)
    tree.label.rename(plain_label)
    lemmatiser.use_context(tree)
    return tree, np.flatnonzero(lemmatiser.join_particles(tree))


def _number_words(tree: Tree) -> tuple[list[Lemma], Ints]:
    pairs = tree.lemma.ids * len(tree.kind.numbers) + tree.kind.ids
    _, firsts, ids = np.unique(pairs, return_index=True, return_inverse=True)
    return [(tree.lemma[token], tree.kind[token]) for token in firsts.tolist()], ids
