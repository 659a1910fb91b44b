"""What is found in a typed sentence. Importing these types loads no parser."""

from dataclasses import dataclass

from verbfit.errors import QueryError

MAX_CHARACTERS = 1_000
MAX_SENTENCES = 50_000


@dataclass(frozen=True)
class Argument:
    relation: str
    lemma: str
    # "noun", "name", "person" for a pronoun that only people can be (ich), or "pronoun" (ihn).
    kind: str
    # The head word is `sentence[start:end]`.
    start: int
    end: int


@dataclass(frozen=True)
class Clause:
    """A verb and its arguments. A passive differs from its active only in `passive` and spans."""

    # The lemma with its particle and without a reflexive: "zurücktreten", "put out", "acordar".
    verb: str
    # As a dictionary cites it, with the reflexive: "sich erinnern", "acordarse".
    infinitive: str
    start: int
    end: int
    # Subject, object, dative, then the rest. Coordinated nouns repeat a relation.
    arguments: tuple[Argument, ...]
    reflexive: bool
    passive: bool
    negated: bool
    # Why grammar does not settle who does what, in a sentence; else empty.
    doubt: str = ""

    @property
    def words(self) -> "tuple[Clause | Argument, ...]":
        """The verb and the arguments, each with its `start` and `end`."""
        return self, *self.arguments


@dataclass(frozen=True)
class UnreadWord:
    """A noun or verb that has no part in any clause, such as Bäcker in "der Sohn des Bäckers"."""

    lemma: str
    # "noun", "name" or "verb"; "copula" for a form of "to be".
    kind: str
    start: int
    end: int


@dataclass(frozen=True)
class ReadSentence:
    """One cell of text, which may hold several sentences."""

    text: str
    # Sentence by sentence, each main clause first.
    clauses: tuple[Clause, ...]
    unread: tuple[UnreadWord, ...]
    # The start and end of what the text itself marks as under study: *word*, [word] or bold.
    marked: tuple[tuple[int, int], ...]


class NoClauseError(QueryError):
    """No verb with an argument was found. `verb` and `nouns` are the words that were."""

    def __init__(self, message: str, verb: str = "", nouns: tuple[str, ...] = ()) -> None:
        super().__init__(message)
        self.verb, self.nouns = verb, nouns
