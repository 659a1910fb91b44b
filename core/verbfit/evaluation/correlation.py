"""Spearman's rho between human ratings and model scores.

An unscored item takes the median score, so that gaps in coverage cost. Unrated items are left out.
Functions import scipy.stats when they run, because that takes a third of a second.
"""

import math
from dataclasses import asdict, dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from verbfit import relations
from verbfit.arrays import Bools, Ints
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
    """The ratings 6.5, 4 and 1.2 for eat apple, eat grass and eat idea give 1 with the scores
    .9, .2 and .1, and .5 with .2, .9 and .1.
    """
    human, model, _ = _paired(ratings, scores)
    return _spearman(human, model)[0]


def correlate(ratings: ArrayLike, scores: ArrayLike) -> Correlation:
    """`rho` with its uncertainty. A NaN among the scores is an unscored item."""
    human, model, coverage = _paired(ratings, scores)
    value, p = _spearman(human, model)
    if math.isnan(value):
        return Correlation(value, value, value, value, len(human), coverage)
    if len(human) <= _MOST_PERMUTED:
        p = _permutation_p(human, model)
        return Correlation(value, math.nan, math.nan, p, len(human), coverage)
    low, high = _interval(human, model, value)
    return Correlation(value, low, high, p, len(human), coverage)


def by_relation(scored: pd.DataFrame) -> pd.DataFrame:
    """A `relation` column ("all", then each position present) beside the fields of Correlation."""
    rated = scored[scored["rating"].notna()]
    ratings, scores = rated["rating"].to_numpy(float), rated["plausibility"].to_numpy(float)
    overall = correlate(ratings, scores)
    # Whole events and sentences have no one relation.
    typed = rated.get("relation", pd.Series("", rated.index))
    found = {
        name: overall if rows.all() else correlate(ratings[rows], scores[rows])
        for name, rows in relation_groups(typed).items()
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


def _spearman(human: _Values, model: _Values) -> tuple[float, float]:
    """Rho and its two-sided p."""
    from scipy import stats

    if len(human) < _FEWEST_ITEMS or human.min() == human.max() or model.min() == model.max():
        return math.nan, math.nan
    found = stats.spearmanr(human, model)
    return float(found.statistic), float(found.pvalue)


def _interval(human: _Values, model: _Values, value: float) -> tuple[float, float]:
    """The percentile bootstrap; for many items, that of a sample, narrowed to their number."""
    from scipy import stats

    # Sorting makes the interval independent of the order of the rows.
    order = np.lexsort((human, model))
    if len(order) > _LARGEST_RESAMPLE:
        order = order[np.linspace(0, len(order) - 1, _LARGEST_RESAMPLE).astype(int)]
    found = stats.bootstrap(
        (_levels(human[order]), _levels(model[order])),
        _rhos,
        paired=True,
        n_resamples=_RESAMPLES,
        batch=_RESAMPLES_AT_ONCE,
        method="percentile",
        rng=np.random.default_rng(0),
    )
    bounds = np.array(found.confidence_interval)
    if len(order) < len(human):
        spread = bounds - np.median(found.bootstrap_distribution)
        bounds = (value + spread * math.sqrt(len(order) / len(human))).clip(-1, 1)
    return float(bounds[0]), float(bounds[1])


def _permutation_p(human: _Values, model: _Values) -> float:
    """The share of all orders of the scores that correlate at least as strongly."""
    from scipy import stats

    found = stats.permutation_test(
        (_levels(model),),
        lambda orders, axis: abs(_rhos(_levels(human), orders)),
        permutation_type="pairings",
        n_resamples=math.factorial(len(model)),
        alternative="greater",
    )
    return float(found.pvalue)


def _levels(values: _Values) -> Ints:
    """Each value's place among the distinct values."""
    return np.unique(values, return_inverse=True)[1]


def _rhos(human: Ints, model: Ints, axis: int = -1) -> _Values:
    """Rho for each resample of levels; 0 for a constant one. SciPy always passes the last `axis`.

    Ranking by counting makes an interval 4 to 8 times faster than scipy.stats.rankdata does
    (2,000 and 400 items), and a build needs over a thousand intervals.
    """
    x, y = _centred_ranks(human), _centred_ranks(model)
    spread = np.sqrt(np.vecdot(x, x) * np.vecdot(y, y))
    return np.asarray(np.vecdot(x, y) / spread.clip(1e-12)).clip(-1, 1)


def _centred_ranks(levels: Ints) -> _Values:
    """The ranks along the last axis, ties averaged, less their mean."""
    rows = np.atleast_2d(levels)
    width = int(rows.max()) + 1
    cells = rows + width * np.arange(len(rows))[:, None]
    counts = np.bincount(cells.ravel(), minlength=len(rows) * width).reshape(-1, width)
    ranks: _Values = counts.cumsum(axis=1) - (counts + rows.shape[1]) / 2
    return np.asarray(ranks.ravel()[cells]).reshape(levels.shape)
