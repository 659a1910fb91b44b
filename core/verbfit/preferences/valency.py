"""Whether a verb has a position at all: sterben takes no object, whatever a parser says."""

from collections.abc import Sequence

import numpy as np

from verbfit.arrays import Floats, Ints, group_sums
from verbfit.relations import INDIRECT_OBJECT, OBJECT, SUBJECT
from verbfit.slots import Slots

# A position with this share of its verb's arguments is beyond doubt. Parsers invent objects often,
# datives less often, and prepositions hardly ever.
SURE_SHARES = {SUBJECT: 0.0, OBJECT: 0.12, INDIRECT_OBJECT: 0.02}
SURE_OBLIQUE_SHARE = 0.002
# Added to both the expected and the seen count, so that a rare verb raises little doubt.
GRANTED_TOKENS = 2
# From this doubt on, a result says that the verb lacks the position.
LACKING = 1.0


def valency_doubts(slots: Slots, verbs: Ints, relations: Sequence[str]) -> Floats:
    """For each verb and relation, the log of how many times too rare the position is, or 0.

    With 40 objects among 8,000 arguments, where 12% would be 960, it is log(962 / 42) = 3.1.
    """
    own, owners = slots.of_verbs(verbs)
    arguments = group_sums(owners, slots.tokens[own], len(verbs))
    sure = np.array([SURE_SHARES.get(relation, SURE_OBLIQUE_SHARE) for relation in relations])
    asked, queries = slots.matches(verbs, relations)
    seen = group_sums(queries, slots.tokens[asked], len(verbs))
    return np.asarray(np.log((sure * arguments + GRANTED_TOKENS) / (seen + GRANTED_TOKENS)).clip(0))
