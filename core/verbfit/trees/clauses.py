"""What is known of the clauses of a tree, and what a language may add to it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.trees.tree import Column, Indexes, Tree


@dataclass
class Clauses:
    """A UD tree and what is known of its tokens. A language's `refine` changes both in place."""

    tree: Tree
    verbs: Bools
    participles: Bools
    passive: Bools
    reflexive: Bools
    nominals: Bools
    relative_pronouns: Bools
    # Each noun's preposition token, or MISSING, and the name of every token as a preposition.
    prepositions: Indexes
    preposition_names: Column
    personal_a: Bools
    # Verbs whose unspoken subject, or object, is the noun that they modify.
    subject_gaps: Bools
    object_gaps: Bools

    def introduced_by(self, *prepositions: str) -> Bools:
        named = self.preposition_names(*prepositions)[self.prepositions]
        return np.asarray(named & (self.prepositions != MISSING))


@dataclass(frozen=True)
class Grammar:
    """What is particular to a language. The defaults suit a UD treebank in any language."""

    to_universal: Callable[[Tree], None] = lambda tree: None
    refine: Callable[[Clauses], None] = lambda clauses: None
    copulas: Collection[str] = ()
    agent_prepositions: Collection[str] = ()
    # Verbs whose object does what their infinitive says, and verbs whose subject does not.
    object_control: Collection[str] = ()
    no_subject_control: Collection[str] = ()
