"""Where a score stands among those of the language's commonest nouns in the same slot."""

import numpy as np

from verbfit.arrays import MISSING
from verbfit.transfer.base import Plan, Transfer

COMMON_NOUNS = 1_000


def percentile(transfer: Transfer, plan: Plan, plausibility: float) -> float:
    """The share of the common nouns that score lower, in percent; a tie counts half.

    They are scored as whole words. Choosing their senses too would take twice as long, and move the
    figure by about two points.
    """
    common = transfer.common_nouns(COMMON_NOUNS)
    scores = transfer.slot_scores(plan, common._replace(sense=np.full_like(common.sense, MISSING)))
    scores = scores[~np.isnan(scores)]
    # Rounding differs between scoring one noun and many, so a near tie counts as a tie.
    tied = np.isclose(scores, plausibility, rtol=1e-4, atol=1e-6)
    lower = ((scores < plausibility) & ~tied).sum() + tied.sum() / 2
    return float(100 * lower / max(len(scores), 1))
