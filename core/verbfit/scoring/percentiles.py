"""Where a score stands among those of the language's common nouns in the same slot."""

import numpy as np

from verbfit.arrays import MISSING, Floats
from verbfit.memo import once
from verbfit.transfer.base import Nouns, Transfer
from verbfit.transfer.corrections import heaviest_translations

COMMON_NOUNS, SAMPLE = 1_000, 200


@once
def reference_nouns(transfer: Transfer) -> Nouns:
    """Every fifth of the commonest nouns, each as a whole word with its main translation.

    All of them with all translations would take five times as long, and move a percentile by
    about one point.
    """
    common = transfer.common_nouns(COMMON_NOUNS)
    sample = common.select(slice(None, None, max(len(common.source) // SAMPLE, 1)))
    english = heaviest_translations(sample)[:, None]
    weights, whole = (english != MISSING) * 1.0, np.full_like(sample.sense, MISSING)
    return sample._replace(english=english, weights=weights, sense=whole)


def percentile(plausibility: float, others: Floats) -> float:
    """The share of the `others` that score lower, in percent; a tie counts half."""
    gaps = plausibility - others[~np.isnan(others)]
    # Rounding differs between scoring one noun and many, so a near tie counts as a tie.
    signs = np.sign(gaps) * (abs(gaps) > 1e-6 + 1e-4 * abs(plausibility))
    return float(50 * (signs + 1).sum() / max(len(signs), 1))
