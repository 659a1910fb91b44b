"""Spearman's rho against SciPy's, and the rule for unscored items."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from verbfit.evaluation import by_relation, correlate, rho, worst_misses
from verbfit.evaluation.shares import accuracy


def sample(items, seed=0):
    """Ratings with many ties, and scores that partly follow them."""
    random = np.random.default_rng(seed)
    ratings = random.integers(1, 8, items).astype(float)
    return ratings, np.round(ratings + random.normal(0, 4, items), 1)


@pytest.mark.parametrize("items", [9, 90, 600])
def test_rho_and_p_equal_scipys(items):
    ratings, scores = sample(items, seed=items)
    expected, found = stats.spearmanr(ratings, scores), correlate(ratings, scores)
    assert (found.rho, found.p) == pytest.approx((expected.statistic, expected.pvalue))


def test_four_items_in_perfect_order_are_no_proof():
    found = correlate([1, 2, 3, 4], [10, 20, 30, 40])
    assert (found.rho, found.p) == pytest.approx((1, 2 / 24))
    assert np.isnan([found.low, found.high]).all()


def test_the_interval_is_the_percentile_bootstrap():
    ratings, scores = sample(90)
    expected = stats.bootstrap(
        (ratings, scores),
        lambda x, y, axis: (
            stats.pearsonr(
                stats.rankdata(x, axis=axis), stats.rankdata(y, axis=axis), axis=axis
            ).statistic
        ),
        paired=True,
        n_resamples=3_000,
        method="percentile",
        random_state=1,
    ).confidence_interval
    found = correlate(ratings, scores)
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=0.025)
    assert correlate(ratings[::-1], scores[::-1]) == found


def test_the_interval_keeps_narrowing_with_very_many_items():
    found = correlate(*sample(40_000))
    standard_error = (1 - found.rho**2) / math.sqrt(40_000)
    assert found.high - found.low == pytest.approx(2 * 1.96 * standard_error, rel=0.15)


def test_an_unscored_item_takes_the_median_and_an_unrated_one_is_left_out():
    found = correlate([1, 2, 3, 4, np.nan], [0.1, 0.2, 0.9, np.nan, 5])
    assert found.rho == pytest.approx(stats.spearmanr([1, 2, 3, 4], [0.1, 0.2, 0.9, 0.2]).statistic)
    assert (found.items, found.coverage) == (4, 0.75)


@pytest.mark.parametrize(
    ("ratings", "scores"),
    [([], []), ([1, 2], [1, 2]), ([3, 3, 3], [1, 2, 3]), ([1, 2, 3], [np.nan] * 3)],
)
def test_rho_without_an_order_to_compare_is_not_a_number(ratings, scores):
    assert math.isnan(rho(ratings, scores))


def test_relations_are_grouped_however_they_are_written():
    scored = pd.DataFrame(
        {
            "relation": ["SUBJ", "subj", "Nominativ", "an", "pobj:mit", "pobj", "akx"],
            "rating": [1, 2, 3, 1, 2, 3, 9],
            "plausibility": [1, 2, 3, 3, 2, 1, np.nan],
        }
    )
    table = by_relation(scored).set_index("relation")
    assert table["items"].to_dict() == {"all": 7, "subj": 3, "pobj": 3}
    assert table["rho"].tolist()[1:] == [1, -1]


def test_the_worst_misses_are_the_largest_differences_in_rank():
    scored = pd.DataFrame({"rating": [1, 2, 3, 4, 5, 6], "plausibility": [9, 1, 2, 3, 10, np.nan]})
    misses = worst_misses(scored)
    assert misses.index.tolist() == [0, 1, 2, 3]
    assert misses.iloc[0][["rating_rank", "model_rank"]].tolist() == [0, 75]


@pytest.mark.parametrize("right", [0, 7, 20])
def test_an_accuracy_has_wilsons_interval(right):
    found = accuracy(np.arange(20) < right, np.arange(20) < 15)
    expected = stats.binomtest(right, 20).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=1e-6)
    assert (found.accuracy, found.coverage) == (right / 20, 0.75)
