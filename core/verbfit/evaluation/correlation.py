"""Spearman's rho between human ratings and model scores.

An unscored item takes the median score, so that gaps in coverage cost. Unrated items are left out.
"""

import math
from dataclasses import asdict, dataclass
from functools import cache
from itertools import permutations

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from verbfit import relations
from verbfit.arrays import Bools, Ints
from verbfit.evaluation.ranks import (
    MOST_WITHOUT_INTERVAL,
    Values,
    centred_ranks,
    interval,
    levels_of,
    rank_correlations,
)
from verbfit.reading.relations import known_relation

_FEWEST_ITEMS = 3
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
    Up to eight items, the interval is NaN too, and p is exact.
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
    human, model, _ = paired(ratings, scores)
    return _spearman(human, model)


def correlate(ratings: ArrayLike, scores: ArrayLike) -> Correlation:
    """`rho` with its uncertainty. A NaN among the scores is an unscored item."""
    human, model, coverage = paired(ratings, scores)
    value, count = _spearman(human, model), len(human)
    if math.isnan(value):
        return Correlation(value, value, value, value, count, coverage)
    low, high = np.clip(interval(np.array([human, model]), lambda rhos: rhos[:, 0, 1]), -1, 1)
    p = p_value(value, count) if count > MOST_WITHOUT_INTERVAL else _permutation_p(human, model)
    return Correlation(value, float(low), float(high), p, count, coverage)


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


def paired(ratings: ArrayLike, scores: ArrayLike) -> tuple[Values, Values, float]:
    """The rated items' ratings and scores, gaps filled, and the share that had a score."""
    human, model = np.asarray(ratings, np.float64), np.asarray(scores, np.float64)
    if human.shape != model.shape:
        raise ValueError(f"{human.size} ratings do not pair with {model.size} scores")
    rated = ~np.isnan(human)
    human, model = human[rated], model[rated]
    scored = ~np.isnan(model)
    median = np.median(model[scored]) if scored.any() else 0.0
    return human, np.where(scored, model, median), float(scored.mean()) if len(model) else math.nan


def p_value(value: float, count: int) -> float:
    """The two-sided p of a rho on so many items, by Student's t."""
    from scipy.special import betainc

    return float(betainc((count - 2) / 2, 0.5, 1 - value**2))


def _spearman(human: Values, model: Values) -> float:
    if len(human) < _FEWEST_ITEMS or human.min() == human.max() or model.min() == model.max():
        return math.nan
    return float(rank_correlations(np.array([human, model]))[0, 1])


def _permutation_p(human: Values, model: Values) -> float:
    """The share of all orders of the scores that correlate at least as strongly."""
    ours, theirs = centred_ranks(levels_of(np.array([model, human])))
    strengths = np.abs(ours[_orders(len(ours))] @ theirs)
    return float(np.mean(strengths >= strengths[0]))


@cache
def _orders(count: int) -> Ints:
    return np.array(list(permutations(range(count))), np.int8)
