"""What a page opens on. These are only inputs: every figure comes from the model."""

from typing import NamedTuple

import numpy as np

from verbfit import ENGLISH, OBJECT, Model

Triple = tuple[str, str, str]


class Examples(NamedTuple):
    """One language's triples, by what each is there to show."""

    typical: Triple
    # The same verb with the noun that suits its other role.
    other_role: Triple
    # A position that is another one in English.
    shifted: Triple
    # A noun with several senses, of which the slot must choose the right one.
    ambiguous: Triple
    # The typical triple with a noun that does not suit it.
    implausible: Triple
    # A slot that forms a clear region on the map.
    mapped: Triple
    # That triple with its noun in the wrong role.
    wrong_role: Triple


def _examples(*triples: str) -> Examples:
    return Examples._make(tuple(triple.split()) for triple in triples)


BY_LANGUAGE = {
    "de": _examples(
        "schießen obj Hirsch",
        "schießen subj Jäger",
        "teilnehmen an Konferenz",
        "sitzen auf Bank",
        "schießen obj Freiheit",
        "lesen obj Buch",
        "lesen subj Buch",
    ),
    "es": _examples(
        "cazar obj ciervo",
        "cazar subj cazador",
        "asistir a reunión",
        "sentarse en banco",
        "cazar obj libertad",
        "leer obj libro",
        "leer subj libro",
    ),
}
# English is never translated or mapped, and has one sense a word.
_IN_ENGLISH: list[Triple] = [
    ("shoot", "obj", "deer"),
    ("shoot", "subj", "hunter"),
    ("shoot", "obj", "freedom"),
    ("read", "obj", "book"),
    ("read", "subj", "book"),
]
_SKETCHED_VERBS = {"de": "essen", "es": "comer", "en": "eat"}
_WORDS = {"de": "Tau", "es": "tenista"}
# The very commonest verbs are too vague to make a good example.
_VAGUE_VERBS = 30


def triples(model: Model) -> list[Triple]:
    """For another language: a frequent verb, and the frequent noun that suits it best."""
    if model.language == ENGLISH:
        return _IN_ENGLISH
    if known := BY_LANGUAGE.get(model.language):
        return list(known)
    vocabulary = model.vocabulary
    verbs, nouns = vocabulary.ids("verb", model.space.size()), vocabulary.common_nouns(300)
    if not len(verbs) or not len(nouns):
        return [("", OBJECT, "")]
    verb = int(verbs[min(_VAGUE_VERBS, len(verbs) - 1)])
    best = np.nan_to_num(model.scorer.score_nouns(verb, OBJECT, nouns), nan=-np.inf).argmax()
    return [(vocabulary.lemmas[verb], OBJECT, vocabulary.lemmas[nouns[best]])]


def foil(model: Model) -> str:
    """A noun that does not suit the first triple; empty for a language that we do not know."""
    known = BY_LANGUAGE.get(model.language)
    return known.implausible[2] if known else ""


def shifted_triple(model: Model) -> Triple:
    known = BY_LANGUAGE.get(model.language)
    return known.shifted if known else triples(model)[0]


def mapped_triple(model: Model) -> Triple:
    known = BY_LANGUAGE.get(model.language)
    return known.mapped if known else triples(model)[0]


def word(model: Model) -> str:
    """A noun."""
    return _WORDS.get(model.language) or triples(model)[0][2]


def sketched_verb(model: Model) -> str:
    return _SKETCHED_VERBS.get(model.language) or triples(model)[0][0]
