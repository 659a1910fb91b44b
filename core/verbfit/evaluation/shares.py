"""The share of answers that are right, with its uncertainty."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

_Z_95 = 1.959964


@dataclass(frozen=True)
class Accuracy:
    """The share right, its 95% Wilson interval, the number of questions and the share answered."""

    accuracy: float
    low: float
    high: float
    items: int
    coverage: float


def accuracy(right: ArrayLike, answered: ArrayLike) -> Accuracy:
    items = np.size(right)
    if not items:
        return Accuracy(math.nan, math.nan, math.nan, 0, math.nan)
    share, padding = np.count_nonzero(right) / items, _Z_95**2 / items
    centre = (share + padding / 2) / (1 + padding)
    margin = math.sqrt(padding * (share * (1 - share) + padding / 4)) / (1 + padding)
    low, high = max(centre - margin, 0.0), min(centre + margin, 1.0)
    return Accuracy(float(share), low, high, items, float(np.count_nonzero(answered) / items))
