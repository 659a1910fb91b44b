"""The share of answers that are right, with its uncertainty."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike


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
    # Imported late, because that takes a third of a second.
    from scipy.stats import binomtest

    items = np.size(right)
    if not items:
        return Accuracy(math.nan, math.nan, math.nan, 0, math.nan)
    hits = int(np.count_nonzero(right))
    low, high = map(float, binomtest(hits, items).proportion_ci(method="wilson"))
    return Accuracy(hits / items, low, high, items, float(np.count_nonzero(answered) / items))
