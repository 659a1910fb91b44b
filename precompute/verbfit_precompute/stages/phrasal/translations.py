"""The phrasal verbs that translate each source verb: give up for aufgeben."""

import numpy as np

from verbfit.arrays import MISSING, Arrays, Floats, Ints, top_columns, unit_vectors
from verbfit.spaces.base import STORED_NEIGHBOURS
from verbfit.spaces.dense import DenseSpace
from verbfit.spaces.neighbours import Neighbours
from verbfit_precompute.stages.tuned.alignment import hubness

# So many may compete for a verb's translations.
RIVALS = 3
_COMMON_VERBS = 2_000


def translate_by_phrasal_verbs(space: DenseSpace, verbs: Ints, vectors: Floats) -> Arrays:
    """`vectors` are those of the phrasal `verbs`, turned into this space."""
    own, english = space.points(reverse=False), space.points(reverse=True)
    every, vectors = own.vectors[np.arange(len(own.vectors))], unit_vectors(vectors)
    # The common verbs of one word put hubness on the scale of the stored one.
    common = space.target.ids("verb", len(english.vectors))[:_COMMON_VERBS]
    usual, hubs = np.split(
        hubness(np.vstack([english.vectors[common], vectors]), every), [len(common)]
    )
    hubs += (english.hubness[common] - usual).mean()
    words = space.source.ids("verb", len(every))
    similarities = every[words] @ vectors.T - space.adjustments.hub_penalty * hubs
    best, values = top_columns(similarities, min(RIVALS, len(verbs)))
    # Only those that beat the last of the verb's own translations are worth storing.
    wins = values > space.neighbours(words, STORED_NEIGHBOURS).similarities[:, -1:]
    found = Neighbours.empty(len(every), best.shape[1])
    found.ids[words], found.similarities[words] = (
        np.where(wins, verbs[best], MISSING),
        values * wins,
    )
    return found.rounded().to_arrays()
