"""What is known of the clauses of a tree, and what a language may add to it."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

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


class Fit(NamedTuple):
    """The tokens whose form allows them to be a subject, a direct object and a dative."""

    subject: Bools
    object: Bools
    dative: Bools


@dataclass(frozen=True)
class Grammar:
    """What is particular to a language. The defaults suit a UD treebank in any language."""

    # spaCy's models for the language, without their size.
    parser_family: str = ""
    to_universal: Callable[[Tree], None] = lambda tree: None
    refine: Callable[[Clauses], None] = lambda clauses: None
    # Mends a parser's labels, and says which roles the form of each word allows.
    repair: Callable[[Clauses], Fit] | None = None
    # Verbs with no direct object, and those of them whose lone object is a dative.
    intransitives: Collection[str] = ()
    dative_verbs: Collection[str] = ()
    drops_subjects: bool = True
    # Whether only single prepositions mark obliques, and nothing else has a preposition. If not,
    # cases and phrases such as Hindi "के लिए" are positions too, and an object may have a marker.
    simple_positions: bool = False
    copulas: Collection[str] = ()
    # What a typed sentence needs beyond `repair`.
    mend_typed: Callable[[Clauses], None] = lambda clauses: None
    # How a reflexive verb is cited, with {} for its lemma.
    reflexive_infinitive: str = "{}"
    # Patterns of verb forms, each with that form of a verb that parsers know well.
    stand_in_verbs: tuple[tuple[str, str], ...] = ()
    negations: Collection[str] = ()
    # In a typed sentence, a phrase with one of these after an object belongs to the verb.
    verbal_prepositions: Collection[str] = ()
    agent_prepositions: Collection[str] = ()
    # Verbs whose object does what their infinitive says, and verbs whose subject does not.
    object_control: Collection[str] = ()
    no_subject_control: Collection[str] = ()
