"""Rank correlations among several measures, and a 95% interval for any figure made of them."""

import math
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from verbfit.arrays import Ints

Values = NDArray[np.float64]
# From a stack of correlation matrices to one figure for each, such as their entry [0, 1].
Statistic = Callable[[Values], Values]

# So few items get no interval: their resamples hardly differ.
MOST_WITHOUT_INTERVAL = 8
_MOST_RESAMPLED = 99
_RESAMPLES = 1_000
_NUDGE = 1e-6
_NORMAL_QUANTILE = 1.96


def rank_correlations(columns: Values) -> Values:
    """Spearman's rho between each two rows of `columns`; 0 where one of them is constant."""
    return correlations(centred_ranks(levels_of(columns)))


def interval(columns: Values, statistic: Statistic) -> tuple[float, float]:
    """The percentile bootstrap over the items; from 100 items on, the infinitesimal jackknife.

    There the two agree within the bootstrap's own noise, and the second is a hundred times faster.
    """
    count = columns.shape[1]
    if count <= MOST_WITHOUT_INTERVAL:
        return math.nan, math.nan
    # Sorting makes the interval independent of the order of the items.
    levels = levels_of(columns[:, np.lexsort(columns)])
    if count > _MOST_RESAMPLED:
        return _jackknife(levels, statistic)
    drawn = np.random.default_rng(0).integers(count, size=(_RESAMPLES, count))
    figures = statistic(correlations(centred_ranks(levels[:, drawn].swapaxes(0, 1))))
    low, high = np.quantile(figures, (0.025, 0.975))
    return float(low), float(high)


def levels_of(columns: Values) -> Ints:
    """Each value's place among the distinct values of its row: 0, 2, 1, 2 for 1, 7, 4, 7."""
    return np.array([np.unique(values, return_inverse=True)[1] for values in columns])


def centred_ranks(levels: Ints) -> Values:
    """The ranks along the last axis, ties averaged, less their mean.

    Counting the levels is 4 to 8 times faster on resamples than scipy.stats.rankdata.
    """
    rows = levels.reshape(-1, levels.shape[-1])
    width = int(rows.max()) + 1
    cells = rows + width * np.arange(len(rows))[:, None]
    counts = np.bincount(cells.ravel(), minlength=len(rows) * width).reshape(-1, width)
    ranks: Values = counts.cumsum(axis=1) - (counts + rows.shape[1]) / 2
    return np.asarray(ranks.ravel()[cells]).reshape(levels.shape)


def correlations(ranks: Values) -> Values:
    return _standardised(ranks @ ranks.swapaxes(-1, -2))


def _standardised(products: Values) -> Values:
    squares = np.diagonal(products, axis1=-2, axis2=-1)
    spread = np.sqrt(squares[..., :, None] * squares[..., None, :])
    return np.asarray(products / spread.clip(1e-12)).clip(-1, 1)


def _jackknife(levels: Ints, statistic: Statistic) -> tuple[float, float]:
    """The standard error is that of the items' influences: how far each moves the statistic."""
    size, count = levels.shape
    ranks = centred_ranks(levels) / count
    products = ranks @ ranks.T / count
    value = float(statistic(_standardised(products[None]))[0])
    nudges = np.eye(size * size).reshape(-1, size, size)
    nudges = _NUDGE * (nudges + nudges.swapaxes(1, 2)) / 2
    slopes = (statistic(_standardised(products + nudges)) - value) / _NUDGE
    influences = np.zeros(count)
    for own, rank, weight in zip(levels, ranks, slopes.reshape(size, size) @ ranks, strict=True):
        # An item adds its own product, and raises the rank of every item above it.
        by_level = np.bincount(own, weight)
        above = by_level[::-1].cumsum()[::-1] - by_level / 2
        influences += rank * weight + 2 * above[own] / count
    margin = _NORMAL_QUANTILE * float(influences.std()) / math.sqrt(count - 1)
    return value - margin, value + margin
