"""Head-word weights and noun vectors for one language's slots."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import (
    Arrays,
    Bools,
    Floats,
    Ints,
    Sparse,
    blocks,
    divide_rows,
    nonzero_rows,
    row_ids,
    unit_vectors,
    with_values,
)
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.slots import Slots
from verbfit.vocabulary import Vocabulary, pos_code
from verbfit_precompute.stages.tuned.spaces import ENGLISH_WORDS
from verbfit_precompute.stages.tuned.views import PRETRAINED, SYNTAX, WINDOW, principal_axes

# Syntactic contexts say what type of thing a noun is; the other views, what it goes with.
VIEW_WEIGHTS = {WINDOW: 1.0, SYNTAX: 1.6, PRETRAINED: 1.0}
WHITENING = 0.2
# A head word weighs its count to the first power, over its count in all slots to the second.
COUNT_POWER, COMMONNESS_POWER = 0.5, 0.25
HEAD_WORDS = 300
# A prepositional slot with this share of its verb's arguments is halfway to being an adjunct.
ADJUNCT_SHARE = 0.25
_REFERENCE_NOUNS = 5_000
_BLOCK = 8_192


@dataclass(frozen=True)
class Settings:
    # Only this many of the most frequent words get a vector.
    words: int = ENGLISH_WORDS
    dimensions: int = 384
    # The verb's own weight among the head words of a pure adjunct: one stirs with a spoon.
    verb_weight: float = 0.85
    calibrated: bool = True
    # Parsers take some objects for subjects and the reverse, so that books seem to read. A count
    # loses this share of the noun's count in the opposite slot.
    confusion: float = 0.2


def make_preferences(
    views: Mapping[str, Floats],
    vocabulary: Vocabulary,
    slots: Slots,
    settings: Settings = Settings(),
) -> Arrays:
    reference = vocabulary.common_nouns(_REFERENCE_NOUNS)
    reference = reference[reference < settings.words]
    vectors = np.zeros((len(vocabulary), settings.dimensions), np.float32)
    found = _vectors(views, vocabulary, settings.words, reference, settings.dimensions)
    vectors[: len(found), : found.shape[1]] = found
    known = nonzero_rows(vectors)

    def scaled(weights: Sparse) -> Sparse:
        return _calibrated(weights, vectors, reference) if settings.calibrated else weights

    heads = scaled(_head_weights(_without_confusions(slots, settings.confusion), known))
    own = (1.0 * known[slots.verbs], slots.verbs, np.arange(len(slots) + 1))
    verbs = scaled(sparse.csr_array(own, heads.shape))
    adjunct = slots.prepositional / (1 + (slots.shares / ADJUNCT_SHARE) ** 2)
    share = (settings.verb_weight * adjunct)[:, None]
    weights = sparse.csr_array(heads * (1 - share) + verbs * share)
    return PrototypePreferences.pack(vectors, weights, settings.confusion)


def _vectors(
    views: Mapping[str, Floats], vocabulary: Vocabulary, words: int, reference: Ints, size: int
) -> Floats:
    """For nouns and verbs, about the mean of the common nouns."""
    codes = vocabulary.pos_codes[:words, None]
    noun, verb = codes == pos_code("noun"), codes == pos_code("verb")
    # A verb's syntactic contexts are not of the same kind as a noun's.
    features = np.hstack(
        [
            view[:words] * (VIEW_WEIGHTS[name] * (noun | verb & (name != SYNTAX))).astype("f4")
            for name, view in views.items()
            if name != WINDOW or PRETRAINED not in views
        ]
    )
    features = unit_vectors(features)
    features -= features[reference].mean(axis=0) * nonzero_rows(features)[:, None]
    variances, directions = principal_axes(features[noun[:, 0]][: 2 * _REFERENCE_NOUNS], size)
    vectors = unit_vectors(features @ (directions / variances**WHITENING))
    return unit_vectors(vectors - vectors[reference].mean(axis=0) * nonzero_rows(vectors)[:, None])


def _without_confusions(slots: Slots, share: float) -> Sparse:
    opposite = slots.heads[slots.opposites] * (share * (slots.opposites >= 0))[:, None]
    counts = sparse.csr_array(slots.heads - opposite)
    return with_values(counts, counts.data.clip(0))


def _head_weights(counts: Sparse, known: Bools) -> Sparse:
    commonness = (counts.sum(axis=0) + 5.0) ** -COMMONNESS_POWER * known
    weights = with_values(counts, counts.data**COUNT_POWER * commonness[counts.indices]).copy()
    rows = row_ids(weights)
    order = np.lexsort((-weights.data, rows))
    weights.data[order[np.arange(len(rows)) - weights.indptr[rows] >= HEAD_WORDS]] = 0
    weights.eliminate_zeros()
    return divide_rows(weights, np.asarray(weights.sum(axis=1), float))


def _calibrated(weights: Sparse, vectors: Floats, reference: Ints) -> Sparse:
    """Scaled so that every slot's scores for the common nouns have a standard deviation of one."""
    covariance = np.cov(vectors[reference], rowvar=False).astype(np.float32)
    prototypes = (weights[block] @ vectors for block in blocks(weights.shape[0], _BLOCK))
    variances = np.concatenate([np.vecdot(block @ covariance, block) for block in prototypes])
    return divide_rows(weights, np.sqrt(variances.clip(0)))
