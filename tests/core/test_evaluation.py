"""The measures, on the model that is small enough to check by hand."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import verbfit
from verbfit import evaluation
from verbfit.evaluation.curve import SIZES, sample_heads
from verbfit.probe.verdicts import TranslationTest

from .sampling import random_triples

DICTIONARY = evaluation.Dictionary(
    pd.DataFrame(
        [
            ("Hirsch", "stag", "noun"),
            ("Hirsch", "Deer", "noun"),
            ("Jäger", "meeting", "noun"),
            ("Jäger", "rabbit", "noun"),
            ("Sitzung", "deer", "noun"),
            ("Hase", "hare", "noun"),
            ("Hase", "rabbit", "verb"),
            ("Quark", "curd", "noun"),
            ("schießen", "shoot", ""),
        ],
        columns=["source", "target", "pos"],
    )
)
WORDS = pd.DataFrame(
    [(noun, "noun") for noun in ("Hirsch", "Jäger", "Sitzung", "Hase", "Quark")]
    + [("schießen", "verb"), ("teilnehmen", "verb")],
    columns=["word", "pos"],
)
POSITIONS = pd.DataFrame(
    [
        ("teilnehmen", "pobj:an", "attend", "obj", "yes"),
        ("schießen", "pobj:bei", "attend", "pobj:at|obj", "yes"),
        ("schießen", "subj", "shoot", "subj", "no"),
        ("quaken", "subj", "shoot", "subj", "no"),
    ],
    columns=["verb", "relation", "english_verb", "english_relation", "shifted"],
)
# As the object of attend the nouns score 1, 0, 0. Unmapped, after "with", they score 0, 1/2, 1.
RATED = pd.DataFrame(
    {
        "verb": "teilnehmen",
        "relation": "an",
        "noun": ["Sitzung", "Hirsch", "Hase"],
        "rating": [7, 2, 1],
    }
)
MAPPED_RHO = math.sqrt(3) / 2


def test_a_missing_word_counts_as_wrong_and_an_unlisted_one_not_at_all(german):
    verdicts = evaluation.judge_translations(german, DICTIONARY, WORDS)
    assert verdicts["verdict"].tolist() == (
        ["right", "wrong", "wrong", "wrong", "unknown word", "right", "not judged"]
    )
    table = evaluation.translation_accuracy(verdicts).set_index("pos")
    assert table["accuracy"].tolist()[:3] == [2 / 6, 1 / 5, 1]
    assert table.loc["all", ["items", "coverage"]].tolist() == [6, 5 / 6]


def test_without_a_word_list_every_listed_word_of_the_model_is_judged(german):
    judged = evaluation.judge_translations(german, DICTIONARY)["word"].tolist()
    assert judged == ["schießen", "Jäger", "Hirsch", "Hase", "Sitzung"]


def test_the_best_ranked_accepted_translation_is_found_however_far_down(german):
    nouns = WORDS["word"][:4]
    ids = np.array([german.vocabulary.find(noun, "noun") for noun in nouns])
    accepted = [DICTIONARY.accepted(noun, "noun") for noun in nouns]
    expected, ranks = TranslationTest(german, ids, accepted).best_accepted()
    assert [german.space.target.lemmas[i] for i in expected[:3]] == ["deer", "rabbit", "deer"]
    assert (expected[3], ranks.tolist()) == (-1, [1, 2, 4, 0])


def test_positions_are_judged_by_what_map_argument_ranks_first(german):
    judged = evaluation.judge_positions(german, POSITIONS)
    first = [german.map_argument(*row[:3])[0].relation for row in POSITIONS[:3].to_numpy()]
    assert judged["answer"].tolist() == [*first, ""] == ["obj", "obj", "subj", ""]
    assert evaluation.position_accuracy(judged)["accuracy"].tolist() == [3 / 4, 1, 1 / 2]


def test_rho_is_given_with_and_without_mapping_for_each_k(german):
    table = evaluation.rho_by_k(german, RATED, ks=[1, 2]).query("relation == 'pobj'")
    assert table[["k", "mapping"]].to_numpy().tolist() == [[1, 0], [1, 1], [2, 0], [2, 1]]
    assert table["rho"].tolist() == pytest.approx([-1, MAPPED_RHO] * 2)


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_rho_by_k_is_that_of_scoring_with_each_k_alone(preset):
    model = verbfit.load("de", preset)
    rated = random_triples(model, 30).assign(rating=np.arange(30))
    table = evaluation.rho_by_k(model, rated, [1, 3, 10]).query("relation == 'all'")
    alone = [
        evaluation.rho(rated["rating"], model.score_table(rated, k, mapping)["plausibility"])
        for k, mapping in zip(table["k"], table["mapping"], strict=True)
    ]
    assert table["rho"].tolist() == pytest.approx(alone)


def test_the_learning_curve_runs_from_eq5_to_eq6_in_the_papers_rounds(german):
    curve = evaluation.learning_curve(german, RATED, k=1).query("group == 'all'")
    assert curve["heads"].tolist() == list(SIZES) == ["0", "5", "10", "20", "50", "100", "all"]
    assert curve["rounds"].tolist() == [1, 10, 5, 4, 4, 4, 1]
    assert curve["mean"].tolist() == pytest.approx([-1] + [MAPPED_RHO] * 6)
    assert curve["unmapped"].tolist() == pytest.approx([-1] * 7)


def test_a_quick_curve_takes_fewer_rounds_for_more_items(german):
    curve = evaluation.learning_curve(german, pd.concat([RATED] * 100), k=1, quick=True)
    assert curve.query("group == 'all'")["rounds"].tolist() == [1, 4, 2, 2, 2, 2, 1]


def test_shifted_positions_need_head_words_and_the_others_do_not(german):
    curve = evaluation.position_curve(german, POSITIONS).set_index(["group", "heads"])["mean"]
    assert (curve["shifted", "0"], curve["shifted", "5"]) == (0, 1)
    assert curve["unshifted"].tolist() == [0.5] * 7


def test_head_words_are_drawn_as_occurrences_without_replacement():
    heads = sparse.csr_array(np.array([[90, 0, 9, 1], [0, 0, 0, 0], [1, 2, 0, 0]]))
    random = np.random.default_rng(0)
    samples = np.array([sample_heads(heads, 10, random).toarray() for _ in range(300)])
    assert (samples.sum(axis=2) == [10, 0, 3]).all()
    assert (samples <= heads.toarray()).all()
    assert samples[:, 0].mean(axis=0) == pytest.approx([9, 0, 0.9, 0.1], abs=0.15)


def test_plain_similarity_is_the_cosine_of_verb_and_noun_in_any_position(german):
    triples = pd.DataFrame(
        {
            "verb": "schießen",
            "relation": ["subj", "obj", "obj", "obj"],
            "noun": ["Hirsch", "Hirsch", "Jäger", "Quark"],
        }
    )
    expected = [1 / math.sqrt(2), 1 / math.sqrt(2), 0.5, np.nan]
    np.testing.assert_allclose(evaluation.plain_similarity(german, triples), expected, rtol=1e-5)


def test_a_figure_loses_only_a_zero_that_stands_alone():
    assert [*map(evaluation.figure, (0.41, -0.05, 10.5))] == [".41", "−.05", "10.50"]
