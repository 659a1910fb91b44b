"""Guesses where phrasal verbs lie in the English space, which was counted word by word."""

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge

from verbfit.arrays import Floats, Ints, top_columns, unit_vectors
from verbfit.classes.wordnet.inventory import SenseInventory
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.relations import OBJECT, SUBJECT
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours

# The regression learns from this many of the commonest verbs.
_KNOWN_VERBS = 3_000


def guess_vectors(
    model: PrototypePreferences, wordnet: SenseInventory, english: Floats, verbs: Ints
) -> Floats:
    """From each verb's synonyms, objects and subjects, by a regression on the ordinary verbs."""
    known = model.vocabulary.ids("verb", len(english))[:_KNOWN_VERBS]
    every = np.append(known, verbs)
    features = [_synonyms(wordnet, [model.vocabulary.lemmas[i] for i in every], english[known])]
    for relation in (OBJECT, SUBJECT):
        slots, places = model.slots.matches(every, [relation] * len(every))
        features.append(np.zeros((len(every), model.vectors.dimensions), np.float32))
        features[-1][places] = model.prototypes(slots)
    given, asked = np.split(np.hstack(features), [len(known)])
    return unit_vectors(Ridge(alpha=3).fit(given, english[known]).predict(asked))


def nearest_verbs(vectors: Floats, verbs: Ints, english: Floats, others: Ints) -> Neighbours:
    """Each verb itself, and then the `others` that answer for the positions that it lacks."""
    best, cosines = top_columns(vectors @ english[others].T, STORED_NEIGHBOURS - 1)
    ids = np.column_stack([verbs, others[best]])
    return Neighbours(ids, np.column_stack([np.ones(len(verbs)), cosines])).rounded()


def _synonyms(wordnet: SenseInventory, lemmas: list[str], vectors: Floats) -> Floats:
    """The mean vector of each lemma's synonyms. Only the first lemmas have `vectors`."""
    synsets, owners = wordnet.all_senses(lemmas)
    # WordNet lists a word's commonest sense first.
    ranks = np.arange(len(owners)) - owners.searchsorted(owners)
    shape = len(lemmas), int(synsets.max(initial=0)) + 1
    senses = sparse.csr_array((1 / (1 + ranks), (owners, synsets)), shape=shape)
    shared = (senses @ senses[: len(vectors)].T).toarray()
    np.fill_diagonal(shared, 0)
    return unit_vectors(shared @ vectors)
