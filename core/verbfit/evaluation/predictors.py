"""A user's own predictors of her ratings, such as surprisal or cloze, against our scores."""

import math
from collections.abc import Iterable
from contextlib import suppress

import numpy as np
import pandas as pd

from verbfit.errors import InputError
from verbfit.evaluation.correlation import correlate, p_value, paired
from verbfit.evaluation.ranks import Statistic, Values, interval, rank_correlations
from verbfit.tables.layout import RATING, is_headed
from verbfit.tables.messages import listing, quote
from verbfit.tables.numbers import may_group_thousands, read_numbers
from verbfit.tables.rating_columns import rater_columns

ALL_PREDICTORS = "all together"
MOST_PREDICTORS = 12
_NO_PREDICTORS = (RATING, "statistic", "bookkeeping", "item", "condition", "rater", "rater code")
_OURS = ("plausibility", "expected_rating")
# Less of the variance than this is left only by rounding.
_NOTHING_LEFT = 1e-9


def compare_predictors(scored: pd.DataFrame, columns: Iterable[str]) -> pd.DataFrame:
    """A row for each `predictor`, on the rated `items` that have a value for it.

    `rho` is its Spearman correlation with the ratings, and `verbfit_rho` is ours. `difference` is
    ours less the size of its rho, since surprisal predicts by falling. `partial` is our rho once
    the predictor is partialled out of both ratings and scores, with its `partial_p`. Each has a
    95% interval, such as `difference_low` to `difference_high`. With several predictors, a last
    row partials them out "all together".
    """
    labels = list(dict.fromkeys(_label(scored, name) for name in columns))
    if not 0 < len(labels) <= MOST_PREDICTORS:
        raise InputError(f"Compare from 1 to {MOST_PREDICTORS} columns at a time.")
    if RATING not in scored or "plausibility" not in scored:
        raise InputError('Predictors are compared on a column "rating", with one item a row.')
    rated = scored[scored[RATING].notna()]
    ratings, scores, _ = paired(rated[RATING], rated["plausibility"])
    theirs = {label: _numbers(rated[label]) for label in labels}
    groups = [(label, [values]) for label, values in theirs.items()]
    groups += [(ALL_PREDICTORS, list(theirs.values()))] * (len(labels) > 1)
    return pd.DataFrame(
        {"predictor": name, **_comparison(table[:, ~np.isnan(table).any(axis=0)])}
        for name, values in groups
        for table in [np.array([ratings, scores, *values])]
    )


def numeric_columns(items: pd.DataFrame) -> list[str]:
    """The columns of a user's table that could be predictors: numbers that differ, other than
    ids, ratings and their SD.
    """
    labels = []
    for label, column in items.drop(
        columns=[*_OURS, *rater_columns(items)], errors="ignore"
    ).items():
        if not any(is_headed(label, name) for name in _NO_PREDICTORS):
            with suppress(InputError):
                labels += [str(label)] * (pd.Series(_numbers(column)).nunique() > 1)
    return labels


def _label(scored: pd.DataFrame, name: str) -> str:
    labels = [str(label) for label in scored]
    found = [name] if name in labels else [c for c in labels if c.lower() == name.strip().lower()]
    if not found or found[0] in (RATING, *_OURS):
        offered = numeric_columns(scored.loc[:, :"expected_rating"].iloc[:, :-1])
        hint = f"Your columns of numbers are {listing(offered)}." if offered else "Add one."
        raise InputError(
            f"There is no predictor {quote(name)} with one value for each item. {hint}"
        )
    return found[0]


def _numbers(column: pd.Series) -> Values:
    numbers = read_numbers(column, "the table", str(column.name))
    cells = [cell for cell in column.unique().tolist() if isinstance(cell, str)]
    # If all cells are like 1.234, their order is the same however they are read.
    if may_group_thousands(cells) and any(cell.isdigit() and len(cell) > 1 for cell in cells):
        raise InputError(
            f"In {quote(str(column.name))}, points or commas may group thousands or mark decimals. "
            "Write the numbers without a thousands separator."
        )
    return np.where(np.isinf(numbers), np.nan, numbers)


def _comparison(table: Values) -> dict[str, float]:
    """`table` has a row of ratings, one of our scores, and one for each predictor."""
    predictors, count = len(table) - 2, table.shape[1]
    own = correlate(table[0], table[2] if predictors == 1 else np.zeros(count))
    ours = correlate(table[0], table[1]).rho
    direction = math.copysign(1, own.rho)
    is_defined = not math.isnan(ours) and count > predictors + 2

    def estimate(name: str, statistic: Statistic, wanted: bool) -> dict[str, float]:
        value = low = high = math.nan
        if wanted:
            value = float(statistic(rank_correlations(table)[None])[0])
            low, high = interval(table, statistic)
        return {name: value, f"{name}_low": low, f"{name}_high": high}

    def lead(rhos: Values) -> Values:
        return rhos[:, 0, 1] - direction * rhos[:, 0, 2]

    partial = estimate("partial", _partial_rho, is_defined)
    return {
        "items": count,
        **{"rho": own.rho, "rho_low": own.low, "rho_high": own.high, "verbfit_rho": ours},
        **estimate("difference", lead, is_defined and not math.isnan(own.rho)),
        **{name: float(np.clip(value, -1, 1)) for name, value in partial.items()},
        "partial_p": p_value(partial["partial"], count - predictors),
    }


def _partial_rho(rhos: Values) -> Values:
    """The correlation of what the predictors leave of the ratings and of our scores, or 0."""
    shared = rhos[:, :2, 2:]
    explained = shared @ np.linalg.pinv(rhos[:, 2:, 2:], hermitian=True) @ shared.swapaxes(1, 2)
    left = rhos[:, :2, :2] - explained
    spread = np.sqrt(left[:, 0, 0].clip(_NOTHING_LEFT) * left[:, 1, 1].clip(_NOTHING_LEFT))
    is_left = np.minimum(left[:, 0, 0], left[:, 1, 1]) > _NOTHING_LEFT
    return np.where(is_left, left[:, 0, 1] / spread, 0)
