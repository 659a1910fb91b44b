"""What is found in a typed sentence. Naming these types loads no parser."""

from dataclasses import dataclass

MAX_CHARACTERS = 1_000
MAX_SENTENCES = 50_000


@dataclass(frozen=True)
class Argument:
    relation: str
    lemma: str
    # "noun", "name", "person" for a pronoun that stands for people, or "pronoun".
    kind: str
    # The head word is `sentence[start:end]`.
    start: int
    end: int


@dataclass(frozen=True)
class Clause:
    """A sentence and its passive differ only in `passive` and the spans."""

    # The lemma with its particle and without a reflexive: "zurücktreten", "acordar".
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
