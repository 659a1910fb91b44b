"""The pieces of `tuned`, on examples small enough to work out by hand."""

import itertools
import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from verbfit import rating_figure, rating_word
from verbfit.memo import LazyRows
from verbfit.preferences.prototype import PrototypePreferences
from verbfit.preferences.valency import valency_doubts
from verbfit.preferences.vectors import WordVectors
from verbfit.scoring.scale import Scale
from verbfit.transfer.positions import Pairings
from verbfit_precompute.stages.scale import fit_scale
from verbfit_precompute.stages.tuned.preferences import learn_directions

from . import tiny

# Two dimensions say "consumable" and "liquid", and a third "tool".
VECTORS = {
    ("drink", "verb"): [0, 0, 0],
    ("eat", "verb"): [0, 0, 0],
    ("use", "verb"): [0, 0, 0],
    ("wine", "noun"): [4, 3, 0],
    ("juice", "noun"): [4, 3, 0],
    ("bread", "noun"): [4, -3, 0],
    ("hammer", "noun"): [0, 0, 5],
}
WINE, JUICE, BREAD, HAMMER = np.arange(3, 7)


@pytest.fixture
def kitchen():
    seen = {
        ("drink", "obj"): {"wine": 9},
        ("eat", "obj"): {"bread": 9},
        ("use", "obj"): {"hammer": 9},
    }
    rows = np.array([[0, 0, 0], *list(VECTORS.values())[WINE:]], np.int8)
    vectors = WordVectors(np.arange(len(VECTORS)) >= WINE, rows)
    return PrototypePreferences(tiny.slots(VECTORS, seen), tiny.vocabulary("en", VECTORS), vectors)


def test_a_noun_scores_its_standardised_likeness_and_a_bonus_if_seen(kitchen):
    # The four nouns' cosines with wine are 1, 1, .28 and 0. One head word sets no level.
    spread = math.sqrt((1 + 1 + 0.28**2) / 4)
    bonus = kitchen.settings.seen_bonus * math.log(10)
    scores = kitchen.table(np.array([0]), np.array([WINE, JUICE, BREAD, HAMMER]))[0]
    assert scores == pytest.approx([1 / spread + bonus, 1 / spread, 0.28 / spread, 0], abs=1e-5)
    assert kitchen.support(0, JUICE).contributions == pytest.approx([1 / spread])


def test_learning_turns_a_slot_away_from_the_fillers_of_a_similar_verb(kitchen):
    drink = learn_directions(kitchen, np.array([0]))[0]
    juice, bread = kitchen.vectors[np.array([JUICE, BREAD])] @ drink
    assert bread < 0 < juice


def test_a_position_is_doubted_by_how_much_too_rare_it_is():
    seen = {("drink", "subj"): {"wine": 7960}, ("drink", "obj"): {"wine": 40}}
    seen |= {("eat", "subj"): {"wine": 5}}
    verbs, relations = np.array([0, 0, 1, 2]), ["obj", "subj", "obj", "obj"]
    doubts = valency_doubts(tiny.slots(VECTORS, seen), verbs, relations)
    assert doubts == pytest.approx([math.log(962 / 42), 0, math.log(2.6 / 2), 0])


@pytest.mark.parametrize("seed", range(20))
def test_positions_are_mapped_as_by_summing_over_all_assignments(seed):
    odds = np.random.default_rng(seed).dirichlet([0.5] * 4, size=2)
    exact = np.zeros(4)
    for asked, rival in itertools.product(range(4), [*range(4), None]):
        if asked != rival:
            exact[asked] += odds[0, asked] * (0.1 if rival is None else odds[1, rival])
    rows, columns = np.divmod(np.arange(8), 4)
    pairings = Pairings(4, rows, columns, (rows, columns), np.ones(8), np.ones(8))
    chances = pairings.chances(odds.ravel(), 0.1)
    assert chances / chances.sum() == pytest.approx(exact / exact.sum(), abs=0.13)


def test_a_rival_with_nowhere_else_to_go_takes_the_favourite_position():
    rows, columns = np.divmod(np.arange(4), 2)
    pairings = Pairings(2, rows, columns, (rows, columns), np.ones(4), np.ones(4))
    # The rival's claim is 1 / 0.1, which leaves an eleventh of the first position.
    chances = pairings.chances(np.array([0.8, 0.2, 1, 0]), 0.1)
    assert chances == pytest.approx([0.8 / 11, 0.2])


def test_the_scale_is_a_logistic_curve_that_the_fit_recovers():
    scale = Scale(middle=2, width=1.5)
    assert scale.rate(np.array([-99, 2, 3.5, 99])) == pytest.approx([1, 4, 5.386, 7], abs=1e-3)
    scores = np.linspace(-4, 9, 50)
    fitted = fit_scale(scores, scale.rate(scores)[::-1], np.ones(50))
    assert (fitted.middle, fitted.width) == pytest.approx((2, 1.5), abs=1e-3)


@pytest.mark.parametrize(
    ("rating", "figure", "word"),
    [(1, "1.0", "very implausible"), (3.96, "3.9", "implausible"), (4, "4.0", "possible")],
)
def test_a_ratings_figure_and_word_agree(rating, figure, word):
    assert (rating_figure(rating), rating_word(rating)) == (figure, word)


def test_lazy_rows_are_computed_once_each():
    asked = []
    rows = LazyRows(9, 1, lambda ids: asked.extend(ids.tolist()) or 10.0 * ids[:, None], 9)
    assert rows[np.array([7, 0, 7])].ravel().tolist() == [70, 0, 70]
    assert rows[np.array([3, 7])].ravel().tolist() == [30, 70]
    assert asked == [0, 7, 3]


def test_full_lazy_rows_keep_those_in_demand_and_compute_the_others_again():
    asked = []
    rows = LazyRows(50, 1, lambda ids: asked.extend(ids.tolist()) or 10.0 * ids[:, None], 3)
    for other in [*range(1, 20), 1]:
        assert rows[np.array([0, other])].ravel().tolist() == [0, 10 * other]
        rows[np.array([0])]
    assert (asked.count(0), asked.count(1)) == (1, 2)
    assert rows[np.arange(50)].ravel().tolist() == [10 * row for row in range(50)]


def test_threads_get_the_right_lazy_rows_while_others_make_room():
    rows = LazyRows(500, 4, lambda ids: np.tile(ids[:, None], 4), 20)
    requests = np.random.default_rng(0).integers(500, size=(2_000, 8))
    with ThreadPoolExecutor(8) as pool:
        assert (np.array(list(pool.map(rows.__getitem__, requests))) == requests[..., None]).all()
