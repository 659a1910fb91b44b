"""A slot on the map of the shipped model, and the gaps that no map keeps."""

import numpy as np
import pytest

import verbfit
from verbfit.maps import slot_map, word_map
from verbfit.maps.words import close_gaps


@pytest.mark.parametrize(
    ("preset", "relation"), [("tuned", "obj"), ("paper", "obj"), ("tuned", "pobj")]
)
def test_each_noun_on_the_map_has_the_rating_and_count_of_its_own_triple(preset, relation):
    german = verbfit.load("de", preset)
    slot = slot_map(word_map(german), german.score("trinken", relation, "Kakao"))
    table = slot.table()
    assert slot.noun.word.lemma == "Kakao"
    for language, rows in table.groupby("language"):
        assert len(rows) > 1000
        for row in rows.iloc[[0, 1, len(rows) // 2]].itertuples():
            result = verbfit.load(language, preset).score(row.verb, row.relation, row.noun)
            assert row.expected_rating == pytest.approx(result.expected_rating, abs=1e-3)
            assert row.seen == result.seen[language]


def test_the_best_nouns_of_both_languages_lie_in_one_region():
    german = verbfit.load("de")
    table = slot_map(word_map(german), german.score("trinken", "obj", "Wein")).table()
    best = table.groupby("language").head(20).groupby("language")[["x", "y"]].median()
    assert len(best) == 2
    assert np.linalg.norm(best.loc["de"] - best.loc["en"]) < 0.05


def test_a_far_group_moves_up_and_all_other_distances_stay():
    near = np.linspace(0, 0.5, 998)
    x = np.concatenate([[0.99], near, [1]])
    closed = close_gaps(np.column_stack([x, x[::-1] / 10])[None])[0]
    # Among 1,000 points the widest gap is 0.1.
    assert closed[:, 0] == pytest.approx([0.6, *near, 0.61])
    assert closed[:, 1] == pytest.approx(x[::-1] / 10)
