"""The hooks and word lists by which a language adapts the rules of `syntax`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from verbfit.arrays import Bools
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree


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
    refine: Callable[[ClauseMasks], None] = lambda clauses: None
    # Mends a parser's labels, and says which roles the form of each word allows.
    repair: Callable[[ClauseMasks], Fit] | None = None
    # Verbs with no direct object, and those of them whose lone object is a dative.
    intransitives: Collection[str] = ()
    dative_verbs: Collection[str] = ()
    drops_subjects: bool = True
    # Whether only single prepositions mark obliques, and nothing else has a preposition. If not,
    # cases and phrases such as Hindi "के लिए" are positions too, and an object may have a marker.
    simple_positions: bool = False
    copulas: Collection[str] = ()
    agent_prepositions: Collection[str] = ()
    # Verbs whose object does what their infinitive says, and verbs whose subject does not.
    object_control: Collection[str] = ()
    no_subject_control: Collection[str] = ()
    # Whether a verb and its particle stay two words, as in "put out".
    phrasal_verbs: bool = False
