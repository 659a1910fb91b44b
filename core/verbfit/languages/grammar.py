"""The hooks and word lists by which a language adapts the rules of `syntax`."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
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

    # The rest serves typed sentences only, which are shorter and odder than a corpus's.
    # Words that the parser's training text lacks, each with one that it is given instead.
    parsed_as: Mapping[str, str] = field(default_factory=dict)
    # Function words that are also a form of a full verb, with that verb: Spanish "como".
    verb_twins: Mapping[str, str] = field(default_factory=dict)
    # Patterns of verb forms, each with that form of a verb that parsers know well.
    stand_in_verbs: tuple[tuple[str, str], ...] = ()
    # The first mends the tree under the parser's own labels. The second replaces `repair`.
    mend_typed_tree: Callable[[Tree], None] = lambda tree: None
    mend_typed_clauses: Callable[[ClauseMasks], Fit] = lambda c: Fit(*[c.nominals] * 3)
    # Patterns of finite verbs whose subject is plural, and whose subject is I, we or you.
    plural_verb: str = ""
    personal_verb: str = ""
    # A pattern of the words that ask for a noun: "which".
    question_words: str = ""
    # Whether a noun before its verb can be the object: "Den Hund beißt der Mann".
    objects_first: bool = False
    # Words that can open a relative clause, one that can be left out, and nouns after which they
    # open another kind of clause: "the fact that".
    relative_words: Collection[str] = ()
    omitted_relative: str = ""
    nouns_with_clauses: Collection[str] = ()
    # Nouns that say when without a preposition: "jeden Morgen".
    time_nouns: Collection[str] = ()
    # Verbs that are no event of their own before an infinitive: "had to", "va a".
    semi_auxiliaries: Collection[str] = ()
    # Words that can stand before an imperative.
    polite_words: Collection[str] = ()
    negations: Collection[str] = ()
    # A phrase with one of these after an object belongs to the verb.
    verbal_prepositions: Collection[str] = ()
    # How a reflexive verb is cited, with {} for its lemma.
    reflexive_infinitive: str = "{}"
