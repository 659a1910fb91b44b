"""Spearman's rho between human ratings and model scores.

An unscored item takes the median score, so that gaps in coverage cost. Unrated items are left out.
"""

import itertools
import math
from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from verbfit import relations
from verbfit.arrays import Bools
from verbfit.reading.relations import known_relation

_Values = NDArray[np.float64]

_FEWEST_ITEMS = 3
# So few items get an exact p, and no interval: their resamples hardly differ.
_MOST_PERMUTED = 8
_RESAMPLES = 1_000
_LARGEST_RESAMPLE = 5_000
_RESAMPLES_AT_ONCE = 50
POSITIONS = (
    relations.SUBJECT,
    relations.OBJECT,
    relations.INDIRECT_OBJECT,
    relations.ANY_PREPOSITION,
)


@dataclass(frozen=True)
class Correlation:
    """Rho, its 95% interval, two-sided p, the number of rated items and the share of them scored.

    The first four are NaN below three items, or when all ratings or all scores are equal.
    Up to eight items, the interval is NaN too.
    """

    rho: float
    low: float
    high: float
    p: float
    items: int
    coverage: float


def rho(ratings: ArrayLike, scores: ArrayLike) -> float:
    human, model, _ = _paired(ratings, scores)
    return _spearman(human, model)


def correlate(ratings: ArrayLike, scores: ArrayLike) -> Correlation:
    human, model, coverage = _paired(ratings, scores)
    value = _spearman(human, model)
    if math.isnan(value):
        return Correlation(value, value, value, value, len(human), coverage)
    if len(human) <= _MOST_PERMUTED:
        p = _permutation_p(human, model, value)
        return Correlation(value, math.nan, math.nan, p, len(human), coverage)
    low, high = _interval(human, model, value)
    return Correlation(value, low, high, _p_value(value, len(human)), len(human), coverage)


def by_relation(scored: pd.DataFrame) -> pd.DataFrame:
    """A `relation` column ("all", then each position present) beside the fields of Correlation."""
    rated = scored[scored["rating"].notna()]
    ratings, scores = rated["rating"].to_numpy(float), rated["plausibility"].to_numpy(float)
    overall = correlate(ratings, scores)
    found = {
        name: overall if rows.all() else correlate(ratings[rows], scores[rows])
        for name, rows in relation_groups(rated["relation"]).items()
    }
    return pd.DataFrame({"relation": name, **asdict(value)} for name, value in found.items())


def why_undefined(scored: pd.DataFrame) -> str | None:
    """Why a scored table has no rho, if it has none."""
    rated = scored[scored["rating"].notna()]
    if len(rated) < _FEWEST_ITEMS:
        return f"rho needs {_FEWEST_ITEMS} rated items or more, and there are {len(rated)}."
    if rated["rating"].nunique() == 1:
        return "all ratings are equal, so there is no order to compare."
    if rated["plausibility"].nunique() > 1:
        return None
    unscored = rated["status"][rated["plausibility"].isna()]
    cause = f" Line {unscored.index[0]}: {unscored.iloc[0]}" if len(unscored) else ""
    return f"too few items have a score of their own. Is the language right?{cause}"


def relation_groups(typed: pd.Series) -> dict[str, Bools]:
    """The rows of "all" and of each position. Prepositions are pobj; unknown ones only "all"."""
    positions = positions_of(typed).to_numpy()
    groups = {position: positions == position for position in POSITIONS}
    return {"all": np.ones(len(typed), bool)} | {p: r for p, r in groups.items() if r.any()}


def positions_of(typed: pd.Series) -> pd.Series:
    """One of POSITIONS for each relation as typed, or ""."""
    return typed.map({relation: _position(relation) for relation in set(typed)})


def _position(typed: object) -> str:
    relation = known_relation(str(typed)) or ""
    return relations.ANY_PREPOSITION if relations.is_prepositional(relation) else relation


def _paired(ratings: ArrayLike, scores: ArrayLike) -> tuple[_Values, _Values, float]:
    """The rated items' ratings and scores, gaps filled, and the share that had a score."""
    human, model = np.asarray(ratings, np.float64), np.asarray(scores, np.float64)
    if human.shape != model.shape:
        raise ValueError(f"{human.size} ratings do not pair with {model.size} scores")
    rated = ~np.isnan(human)
    human, model = human[rated], model[rated]
    scored = ~np.isnan(model)
    median = np.median(model[scored]) if scored.any() else 0.0
    return human, np.where(scored, model, median), float(scored.mean()) if len(model) else math.nan


def _spearman(human: _Values, model: _Values) -> float:
    if len(human) < _FEWEST_ITEMS:
        return math.nan
    return float(_rhos(_levels(human)[None], _levels(model)[None])[0])


def _levels(values: _Values) -> NDArray[np.intp]:
    """Each value's place among the distinct values."""
    return np.unique(values, return_inverse=True)[1]


def _centred_ranks(levels: NDArray[np.intp]) -> _Values:
    """Each row's ranks, ties averaged, less their mean. Counting levels saves a sort per row."""
    rows, items = levels.shape
    width = int(levels.max()) + 1
    cells = levels + width * np.arange(rows)[:, None]
    counts = np.bincount(cells.ravel(), minlength=rows * width).reshape(rows, width)
    ranks: _Values = counts.cumsum(axis=1) - (counts + items) / 2
    return np.asarray(ranks.ravel()[cells])


def _rhos(human: NDArray[np.intp], model: NDArray[np.intp]) -> _Values:
    """Rho for each row of levels; NaN where a row is constant."""
    x, y = _centred_ranks(human), _centred_ranks(model)
    with np.errstate(invalid="ignore"):
        values: _Values = np.vecdot(x, y) / np.sqrt(np.vecdot(x, x) * np.vecdot(y, y))
    return values.clip(-1, 1)


def _interval(human: _Values, model: _Values, value: float) -> tuple[float, float]:
    """The percentile bootstrap; for many items, smaller resamples with their spread scaled down."""
    items = len(human)
    size = min(items, _LARGEST_RESAMPLE)
    # Sorting makes the interval independent of the order of the rows.
    order = np.lexsort((human, model))
    x, y = _coarse_levels(human[order]), _coarse_levels(model[order])
    random = np.random.default_rng(0)
    draws = (
        random.integers(items, size=(_RESAMPLES_AT_ONCE, size))
        for _ in range(_RESAMPLES // _RESAMPLES_AT_ONCE)
    )
    resampled = np.concatenate([_rhos(x[drawn], y[drawn]) for drawn in draws])
    low, middle, high = np.nanquantile(resampled, [0.025, 0.5, 0.975]).tolist()
    if size == items:
        return low, high
    scale = math.sqrt(size / items)
    return max(-1.0, value + (low - middle) * scale), min(1.0, value + (high - middle) * scale)


def _coarse_levels(values: _Values) -> NDArray[np.intp]:
    """No more levels than a resample has items, which bounds the cost of counting them."""
    levels = _levels(values)
    distinct = int(levels.max()) + 1
    return levels * min(distinct, _LARGEST_RESAMPLE) // distinct


def _permutation_p(human: _Values, model: _Values, value: float) -> float:
    """The share of all orders of the scores that correlate at least as strongly."""
    orders = np.array(list(itertools.permutations(_levels(model).tolist())))
    return float((np.abs(_rhos(_levels(human)[None], orders)) >= abs(value) - 1e-12).mean())


def _p_value(value: float, items: int) -> float:
    """Two-sided, by Student's t with items - 2 degrees of freedom."""
    from scipy.special import betainc

    return float(betainc((items - 2) / 2, 0.5, 1 - value**2))
