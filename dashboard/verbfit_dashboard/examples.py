"""What a page opens on. These are only inputs: every figure comes from the model."""

import numpy as np

from verbfit import OBJECT, Model

Triple = tuple[str, str, str]

# Those of Peirsman and Padó, and of Agirre, Aldezabal and Pociello.
_TRIPLES: dict[str, list[Triple]] = {
    "de": [
        ("schießen", "obj", "Hirsch"),
        ("schießen", "subj", "Hirsch"),
        ("schießen", "subj", "Jäger"),
        ("teilnehmen", "an", "Konferenz"),
        ("stagnieren", "subj", "Wirtschaft"),
        ("schießen", "obj", "Brise"),
    ],
    "es": [
        ("cazar", "obj", "ciervo"),
        ("cazar", "subj", "ciervo"),
        ("cazar", "subj", "cazador"),
        ("asistir", "a", "reunión"),
        ("excavar", "obj", "terreno"),
        ("ganar", "subj", "tenista"),
    ],
    "en": [
        ("shoot", "obj", "deer"),
        ("shoot", "subj", "deer"),
        ("shoot", "subj", "hunter"),
        ("shoot", "obj", "hunter"),
        ("shoot", "obj", "breeze"),
        ("play", "obj", "football"),
    ],
}
_FOILS = {"de": "Freiheit", "es": "libertad"}
_MAPPED = {"de": ("bauen", "obj", "Brücke"), "es": ("construir", "obj", "puente")}
_SKETCHED_VERBS = {"de": "essen", "es": "comer", "en": "eat"}
_WORDS = {"de": "Tau", "es": "tenista"}
# The very commonest verbs are too vague to make a good example.
_VAGUE_VERBS = 30


def triples(model: Model) -> list[Triple]:
    """For another language: a frequent verb, and the frequent noun that suits it best."""
    if model.language in _TRIPLES:
        return _TRIPLES[model.language]
    vocabulary = model.vocabulary
    verbs, nouns = vocabulary.ids("verb", model.space.size()), vocabulary.common_nouns(300)
    if not len(verbs) or not len(nouns):
        return [("", OBJECT, "")]
    verb = int(verbs[min(_VAGUE_VERBS, len(verbs) - 1)])
    best = np.nan_to_num(model.scorer.score_nouns(verb, OBJECT, nouns), nan=-np.inf).argmax()
    return [(vocabulary.lemmas[verb], OBJECT, vocabulary.lemmas[nouns[best]])]


def foil(model: Model) -> str:
    """A noun that does not suit the first triple; empty for a language that we do not know."""
    return _FOILS.get(model.language, "")


def mapped_triple(model: Model) -> Triple:
    """One whose slot forms a clear region on the map."""
    return _MAPPED.get(model.language) or triples(model)[0]


def word(model: Model) -> str:
    """A noun."""
    return _WORDS.get(model.language) or triples(model)[0][2]


def sketched_verb(model: Model) -> str:
    return _SKETCHED_VERBS.get(model.language) or triples(model)[0][0]
