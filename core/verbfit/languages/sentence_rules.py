"""What a language adds to its `Grammar` for typed sentences, which are short and often odd."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from verbfit.languages.grammar import Fit
from verbfit.parse_arrays.clause_masks import ClauseMasks
from verbfit.parse_arrays.tree import Tree


@dataclass(frozen=True)
class SentenceRules:
    # Mends the tree while it has the parser's own labels.
    mend_tree: Callable[[Tree], None]
    # Mends its clauses, and says which roles the form of each word allows.
    mend_clauses: Callable[[ClauseMasks], Fit]
    # Words that the parser's training text lacks, each with one that it is given instead.
    parsed_as: Mapping[str, str] = field(default_factory=dict)
    # Function words that are also a form of a full verb, with that verb: Spanish "como".
    verb_twins: Mapping[str, str] = field(default_factory=dict)
    # Patterns of verb forms, each with that form of a verb that parsers know well.
    stand_in_verbs: tuple[tuple[str, str], ...] = ()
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
    # Verbs after which the object marker is a true preposition: "subir a".
    verbs_with_marker: Collection[str] = ()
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
