"""The small words that people type around a verb or noun, or in its place."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class FunctionWords:
    """All in lower case. Articles, reflexives and prepositions are in `Language`."""

    # Possessives, demonstratives, quantifiers and small numbers.
    determiners: frozenset[str] = frozenset()
    # Pronouns that can be taken for a person, the noun that then stands in, and all others.
    people: frozenset[str] = frozenset()
    person: str = ""
    pronouns: frozenset[str] = frozenset()
    # What dictionaries write for an argument: etw., sb.
    placeholders: frozenset[str] = frozenset()
    # "and" and "or"; words that open a clause or a genitive after a noun; negations and the like.
    conjunctions: frozenset[str] = frozenset()
    after_noun: frozenset[str] = frozenset()
    others: frozenset[str] = frozenset()
    # Adjectives that stand before their noun in a language where most follow it.
    before_noun: frozenset[str] = frozenset()
    # Particles that make a verb another verb, and that the model does not keep: give up.
    loose_particles: frozenset[str] = frozenset()
    # The lemma of each form of the auxiliaries and modals, and the modals among them.
    auxiliaries: Mapping[str, str] = field(default_factory=dict)
    modals: frozenset[str] = frozenset()
    # With a participle, these auxiliaries form a passive; those a perfect, or with a transitive
    # verb the passive of state.
    passive: frozenset[str] = frozenset()
    stative: frozenset[str] = frozenset()
    # Forms of a passive auxiliary that, with an infinitive, form the future.
    future: frozenset[str] = frozenset()
    # By "auxiliary+participle", the verb that is meant where two verbs share the participle.
    participles: Mapping[str, str] = field(default_factory=dict)
    # Regular expressions: for a verb form that is no past participle, for an infinitive that may
    # be one, and for a phrase with a reflexive pronoun.
    active_form: str = "$^"
    infinitive_participle: str = "$^"
    reflexive: str = "$^"


def paradigms(*verbs: str) -> dict[str, str]:
    """Each text is a lemma and then its forms."""
    return {form: verb.split()[0] for verb in verbs for form in verb.split()}
