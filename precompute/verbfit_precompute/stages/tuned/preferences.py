"""One language's noun vectors, who is a person, and each slot learnt against negatives."""

from collections.abc import Mapping

import numpy as np

from verbfit.arrays import Arrays, Floats, Ints, blocks, nonzero_rows, unit_vectors
from verbfit.preferences.prototype import REFERENCE_NOUNS, Learnt, PrototypePreferences
from verbfit.preferences.vectors import WordVectors
from verbfit.slots import Slots
from verbfit.storage.encoding import pack_vectors
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.stages.tuned.hypernyms import HYPERNYMS
from verbfit_precompute.stages.tuned.views import PRETRAINED, SYNTAX, WINDOW, principal_axes

# Syntactic contexts and hypernyms say what type of thing a noun is; the others, what it goes with.
VIEW_WEIGHTS = {WINDOW: 1.0, SYNTAX: 1.6, PRETRAINED: 1.0, HYPERNYMS: 1.2}
WHITENING = 0.2
DIMENSIONS = 288
# Nouns and verbs among this many of the most frequent words get a vector; names among fewer.
WORDS, NAMES = 60_000, 20_000
# A slot with fewer head words keeps its prototype.
FEWEST_HEADS = 8
# Learning stops early, which keeps a slot near its prototype where the evidence is weak.
STEPS, STEP_SIZE = 22, 14.0
# The commonest head words are all negatives; a sample of this size stands for the others.
NEGATIVES, SAMPLED_NEGATIVES = 3_000, 1_200
_BLOCK = 256


def make_preferences(views: Mapping[str, Floats], vocabulary: Vocabulary, slots: Slots) -> Arrays:
    packed = WordVectors.pack(_vectors(views, vocabulary))
    plain = PrototypePreferences(slots, vocabulary, WordVectors.from_arrays(packed))
    chosen = np.flatnonzero(slots.distinct_heads >= FEWEST_HEADS)
    chosen = chosen[plain.informed(chosen)]
    directions = pack_vectors(learn_directions(plain, chosen))
    return packed | Learnt(chosen, directions, learn_animacy(plain)).to_arrays()


def learn_directions(model: PrototypePreferences, slots: Ints) -> Floats:
    """For each slot, the direction that best tells its head words from those of all slots.

    It is a softmax regression, by gradient steps. The first step gives the prototype. Each later
    one turns away from the nouns that score high but were not seen, which are the fillers of
    similar verbs: drink learns that bread is no drink.
    """
    directions = np.zeros((len(slots), model.vectors.dimensions), np.float32)
    if not len(slots):
        return directions
    words, commonness = _negatives(model)
    vectors = model.vectors[words]
    weighted = np.column_stack([vectors, np.ones(len(words), np.float32)]) * commonness[:, None]
    for block in blocks(len(slots), _BLOCK):
        seen = model.vectors.combine(model.head_weights(slots[block]))
        for _ in range(STEPS):
            scores = directions[block] @ vectors.T
            expected = np.exp(scores, out=scores) @ weighted
            directions[block] += STEP_SIZE * (seen - expected[:, :-1] / expected[:, -1:])
    return directions


def learn_animacy(model: PrototypePreferences) -> Floats:
    """For each word id, the chance that it names a person: that it stands where pronouns do.

    A ridge regression on the vectors carries this from the frequent nouns to all. Animals come
    out in between.
    """
    slots, animacy = model.slots, np.full(model.words, 0.5, np.float32)
    nouns = model.vocabulary.common_nouns(REFERENCE_NOUNS)
    nouns = nouns[model.vectors.knows(nouns)]
    counts = slots.heads.sqrt()
    shares = ((slots.person_shares @ counts) / (counts.sum(axis=0) + 1))[nouns]
    if not shares.any():
        return animacy
    vectors = model.vectors[nouns]
    gram = vectors.T @ vectors + np.eye(vectors.shape[1])
    direction = np.linalg.solve(gram, vectors.T @ (shares - shares.mean()))
    known = np.flatnonzero(model.vectors.knows(np.arange(model.words)))
    scores = model.vectors[known] @ direction / (vectors @ direction).std()
    # About one common noun in six is a person, which puts the boundary at one standard deviation.
    animacy[known] = 1 / (1 + np.exp(-3 * (scores - 1)))
    return animacy


def _negatives(model: PrototypePreferences) -> tuple[Ints, Floats]:
    """Head words of any slot, and how common each is as one."""
    totals: Floats = model.slots.heads.sqrt().sum(axis=0) * model.vectors.knows(
        np.arange(model.words)
    )
    ranked = np.argsort(-totals, kind="stable")[: np.count_nonzero(totals)]
    stride = max(1, (len(ranked) - NEGATIVES) // SAMPLED_NEGATIVES)
    common, sampled = ranked[:NEGATIVES], ranked[NEGATIVES::stride]
    commonness = np.append(totals[common], totals[sampled] * stride)
    return np.append(common, sampled), (commonness / commonness.sum()).astype(np.float32)


def _vectors(views: Mapping[str, Floats], vocabulary: Vocabulary) -> Floats:
    """By word id, for nouns and verbs, about the mean of the common nouns."""
    words = np.union1d(vocabulary.ids("noun", WORDS), vocabulary.ids("verb", WORDS))
    words = words[(words < NAMES) | ~vocabulary.is_name[words]]
    noun = vocabulary.pos_codes[words, None] == pos_code("noun")
    reference = np.flatnonzero(noun[:, 0] & ~vocabulary.is_name[words])[: 2 * REFERENCE_NOUNS]

    def centred(vectors: Floats) -> Floats:
        vectors = unit_vectors(vectors)
        mean = vectors[reference[:REFERENCE_NOUNS]].mean(axis=0)
        return np.asarray(vectors - mean * nonzero_rows(vectors)[:, None])

    # A verb's syntactic contexts are not of the same kind as a noun's.
    features = centred(
        np.hstack(
            [
                view[words] * (VIEW_WEIGHTS[name] * (noun | (name != SYNTAX))).astype(np.float32)
                for name, view in views.items()
                if name != WINDOW or PRETRAINED not in views
            ]
        )
    )
    variances, directions = principal_axes(features[reference], DIMENSIONS)
    vectors = np.zeros((len(vocabulary), len(variances)), np.float32)
    vectors[words] = unit_vectors(centred(features @ (directions / variances**WHITENING)))
    return vectors
