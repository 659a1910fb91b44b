"""Which tokens of a tree are verbs, passives, nouns with a preposition and so on."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import MISSING, Bools
from verbfit.parse_arrays.tree import Column, Indexes, Tree


@dataclass
class ClauseMasks:
    """A UD tree and what is known of its tokens. A language's `refine` changes both in place."""

    tree: Tree
    verbs: Bools
    participles: Bools
    passive: Bools
    reflexive: Bools
    nominals: Bools
    relative_pronouns: Bools
    # The token with each noun's preposition or case, or MISSING, and every token's name as such.
    prepositions: Indexes
    preposition_names: Column
    personal_a: Bools
    # Verbs whose unspoken subject, or object, is the noun that they modify.
    subject_gaps: Bools
    object_gaps: Bools
    # The token that carries each verb's person and number: itself or an auxiliary, or MISSING.
    finites: Indexes
    # Verbs whose ending alone says that the subject is I, we or you.
    personal_endings: Bools

    def conjugated(self, name: str, value: str) -> Bools:
        """Verbs that have the feature in their finite part: Number=Plur in "have eaten"."""
        return np.asarray(self.tree.feature(name, value)[self.finites] & (self.finites != MISSING))

    def introduced_by(self, *prepositions: str) -> Bools:
        named = self.preposition_names(*prepositions)[self.prepositions]
        return np.asarray(named & (self.prepositions != MISSING))
