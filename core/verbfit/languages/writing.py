"""Writing a simple sentence from a verb and its nouns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from verbfit.languages.inflections import Noun, Verb
from verbfit.relations import INDIRECT_OBJECT, OBJECT, SUBJECT


class NounPhrase(NamedTuple):
    relation: str
    noun: Noun
    indefinite: bool = False
    # A person, or an animal that the verb treats as one. Spanish marks such an object with "a".
    personal: bool = False


@dataclass(frozen=True)
class Writer:
    """Subject, verb, objects, prepositional phrase. Each language fills in the hooks."""

    # Everyday nouns for people, model-chosen. None names an ethnic, religious or sexual group or a
    # disability, and none needs a complement, as "member" does.
    people: frozenset[str]
    # Verbs whose event is the same if two people swap roles: marry.
    symmetric_verbs: frozenset[str]
    # Verbs whose object needs a place, each with its preposition: put the hat on the table.
    placing_verbs: Mapping[str, str]
    # How a dictionary writes a reflexive verb, if its pronoun is always the same: "sich {}".
    reflexive_lemma: str = ""
    order: tuple[str, ...] = (SUBJECT, INDIRECT_OBJECT, OBJECT)

    def sentence(self, verb: Verb, arguments: Sequence[NounPhrase], reflexive: bool = False) -> str:
        def place(argument: NounPhrase) -> int:
            relation = argument.relation
            return self.order.index(relation) if relation in self.order else len(self.order)

        subject, *others = (self.phrase(verb, each) for each in sorted(arguments, key=place))
        finite, _, particle = verb.form.partition(" ")
        finite = self.with_pronouns(finite, [each.relation for each in arguments], reflexive)
        text = " ".join([subject, finite, *others, particle]).strip()
        return f"{text[0].upper()}{text[1:]}."

    def phrase(self, verb: Verb, argument: NounPhrase) -> str:
        raise NotImplementedError

    def with_pronouns(self, finite: str, relations: Sequence[str], reflexive: bool) -> str:
        return finite

    def noun_form(self, argument: NounPhrase) -> str:
        return argument.noun.lemma

    def obstacle(self, verb: Verb, relation: str, reflexive: bool) -> str:
        """Why no sentence can be written with this position, if none can."""
        return ""

    def shows_role(self, noun: Noun, relation: str) -> bool:
        """Whether a reader can tell this noun in this position from a subject."""
        return True


def article(argument: NounPhrase) -> str:
    return argument.noun.indefinite if argument.indefinite else argument.noun.definite
