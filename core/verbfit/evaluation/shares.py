"""The share of answers that are right, with its uncertainty."""

import math
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Accuracy:
    """The share right, its 95% Wilson interval, the number of questions and the share answered."""

    accuracy: float
    low: float
    high: float
    items: int
    coverage: float


def accuracy(right: ArrayLike, answered: ArrayLike) -> Accuracy:
    """From two flags for each question: 7 right of 20 give .35, between .18 and .57."""
    items = np.size(right)
    if not items:
        return Accuracy(math.nan, math.nan, math.nan, 0, math.nan)
    hits = int(np.count_nonzero(right))
    # Wilson's formula by hand, since importing scipy.stats takes 0.4 s and 24 MB.
    centre = (hits + _Z**2 / 2) / (items + _Z**2)
    margin = _Z * math.sqrt(hits * (items - hits) / items + _Z**2 / 4) / (items + _Z**2)
    low, high = centre - margin if hits else 0.0, centre + margin if hits < items else 1.0
    return Accuracy(hits / items, low, high, items, float(np.count_nonzero(answered) / items))
