"""Spearman's rho against SciPy's, and the rule for unscored items."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from verbfit import InputError
from verbfit.evaluation import (
    by_relation,
    compare_predictors,
    correlate,
    costly_words,
    numeric_columns,
    rho,
    worst_misses,
)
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


@pytest.mark.parametrize("items", [90, 150])
def test_the_interval_agrees_with_the_percentile_bootstrap(items):
    ratings, scores = sample(items)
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


@pytest.mark.parametrize("ratings", [[1, 7, 2.5, 4, 7], [0, 100, 25, 50, 100]])
def test_the_worst_misses_are_those_most_points_off_on_one_scale(ratings):
    ours = [1.1, 5, 7, 4.9, np.nan]
    scored = pd.DataFrame({"rating": ratings, "expected_rating": ours, "plausibility": ours})
    assert worst_misses(scored)["off_by"].to_dict() == {2: 4.5, 1: -2}
    assert worst_misses(scored.assign(expected_rating=np.nan))["off_by"][2] == 4.5


def test_a_predictor_is_compared_by_size_and_partialled_out():
    ratings, scores = sample(120)
    surprisal = 20 - ratings - scores / 4 + np.random.default_rng(1).normal(0, 2, 120)
    typed = [f"{value:.2f}".replace(".", ",") for value in surprisal[:-1]]
    scored = pd.DataFrame(
        {"rating": ratings, "Surprisal": [*typed, "NA"], "copy": scores, "plausibility": scores}
    )
    found, copy, both = compare_predictors(scored, ["surprisal", "copy"]).to_dict("records")
    columns = ratings[:-1], scores[:-1], surprisal[:-1].round(2)
    (_, ours, theirs), (_, _, shared), _ = stats.spearmanr(columns, axis=1).statistic
    partial = (ours - theirs * shared) / math.sqrt((1 - theirs**2) * (1 - shared**2))
    figures = [found[name] for name in ("items", "rho", "verbfit_rho", "difference", "partial")]
    assert figures == pytest.approx([119, theirs, ours, ours + theirs, partial])
    assert (copy["difference"], copy["partial"], both["partial"]) == (0, 0, 0)

    def difference(*drawn, axis):
        x, y, z = (stats.rankdata(values, axis=axis) for values in drawn)
        return stats.pearsonr(x, y, axis=axis)[0] + stats.pearsonr(x, z, axis=axis)[0]

    expected = stats.bootstrap(
        columns, difference, paired=True, n_resamples=2_000, method="percentile", random_state=1
    ).confidence_interval
    bounds = found["difference_low"], found["difference_high"]
    assert bounds == pytest.approx(tuple(expected), abs=0.02)


@pytest.mark.parametrize(
    ("cells", "name", "message"),
    [
        (["1", "2", "3"], "cloze", 'no predictor "cloze".* numbers are "x"'),
        (["1", "high", "3"], "x", 'line 1: x "high" is not a number'),
        (["987", "1.234", "12.500"], "x", "may group thousands"),
    ],
)
def test_a_predictor_that_cannot_be_read_is_refused(cells, name, message):
    scored = pd.DataFrame(
        {"x": cells, "rating": [1, 2, 3], "expected_rating": 4, "plausibility": 0}
    )
    with pytest.raises(InputError, match=message):
        compare_predictors(scored, [name])


def test_ids_ratings_and_our_own_scores_are_not_offered_as_predictors():
    labels = ["Nr", "item", "list", "rating", "SD", "Rater 1", "expected_rating", "cloze"]
    items = pd.DataFrame({label: ["1", "0,5"] for label in labels}).assign(noun=["Wein", "Tür"])
    assert numeric_columns(items) == ["cloze"]


def test_the_costliest_word_is_the_one_whose_items_are_out_of_place():
    scored = pd.DataFrame({"rating": [1, 2, 3, 4, 5], "plausibility": [2, 3, 4, 5, 1]}).assign(
        noun_lemma=[*"abcd", "Ampel"], noun_translations=[*"abcd", "neon"]
    )
    # Ampel is 4 ranks off and the others 1: 6 × (16 − 1) / (5³ − 5).
    assert costly_words(scored).to_numpy().tolist() == [["Ampel", "noun", "neon", 1, 0.75]]


@pytest.mark.parametrize("right", [0, 7, 20])
def test_an_accuracy_has_wilsons_interval(right):
    found = accuracy(np.arange(20) < right, np.arange(20) < 15)
    expected = stats.binomtest(right, 20).proportion_ci(method="wilson")
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=1e-6)
    assert (found.accuracy, found.coverage) == (right / 20, 0.75)
