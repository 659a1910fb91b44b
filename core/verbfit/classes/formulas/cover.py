"""The default list: a few classes that between them cover a slot's nouns, each noun once."""

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Floats, Sparse, row_entries
from verbfit.classes.formulas.base import MAX_CLASSES, ClassRanking
from verbfit.classes.wordnet.taxonomy import Taxonomy

# Classes that say nothing to a reader, by their number in WordNet 3.0.
_VAGUE = {
    1740: "entity",
    1930: "physical entity",
    2137: "abstraction",
    2452: "thing",
    2684: "object",
    3553: "whole",
    4258: "living thing",
    4475: "organism",
    7347: "causal agent",
    20827: "matter",
    23100: "psychological feature",
    24264: "attribute",
    29378: "event",
    31921: "relation",
    33615: "measure",
    3129123: "creation",
    3575240: "instrumentality",
    4007894: "product",
    4916342: "property",
    5809192: "content",
    13575869: "fundamental quantity",
    13809207: "part",
}
# A narrower class is listed instead if it keeps this much of the association.
_NEARLY = 0.85
_NONE = 1e-9


def association(share: Floats, background: Floats) -> Floats:
    """In bits, and never negative: half the objects of eat against 1/16 of all nouns give 1.5."""
    return np.asarray(share * np.log2(np.maximum(share / background.clip(1e-12), 1)))


def cover(taxonomy: Taxonomy, counts: Sparse, background: Floats) -> tuple[ClassRanking, Sparse]:
    """The most strongly associated class, then the strongest among the nouns outside it, and so on.

    `counts` is one slot by synsets, and `background` each class's share of all nouns. A weight is
    the share of the slot that the class holds: for the objects of drink, beverage has over half.
    The matrix, synsets by classes, marks the one class that each synset is counted in.
    """
    synsets, seen = row_entries(counts, 0)
    classes = np.unique(taxonomy.ancestors[synsets].indices)
    inside = taxonomy.ancestors[synsets][:, classes]
    upwards = taxonomy.ancestors[classes][:, classes]
    members, downwards = inside.T.tocsr(), upwards.T.tocsr()
    allowed = ~np.isin(taxonomy.offsets[classes], list(_VAGUE))
    left = seen / seen.sum()
    listed: dict[int, float] = {}
    owners = np.full(len(synsets), MISSING)
    while len(listed) < MAX_CLASSES:
        held = members @ left
        scores = association(held, background[classes]) * allowed
        if scores.max() <= _NONE:
            break
        below = row_entries(downwards, int(scores.argmax()))[0]
        below = below[scores[below] >= _NEARLY * scores.max()]
        best = int(below[taxonomy.depths[classes[below]].argmax()])
        listed[int(classes[best])] = float(held[best])
        taken = row_entries(members, best)[0]
        owners[taken[left[taken] > 0]] = classes[best]
        left[taken] = 0
        allowed[row_entries(upwards, best)[0]] = False
    cells = synsets[owners != MISSING], owners[owners != MISSING]
    membership = sparse.csr_array((np.ones(len(cells[0])), cells), shape=taxonomy.ancestors.shape)
    ranking = ClassRanking.of(np.array(list(listed), np.int32), np.array(list(listed.values())))
    return ranking, membership
