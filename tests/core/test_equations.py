"""The paper's equations, on a model small enough to check by hand."""

import math

import numpy as np
import pandas as pd
import pytest
from scipy import sparse

import verbfit
from verbfit.model import load_from
from verbfit.spaces.association import ppmi
from verbfit.spaces.bootstrap import cognate_seeds, more_frequent_half, mutual_neighbours
from verbfit_precompute.stages.bootstrap import bootstrap

from .tiny import ENGLISH, vocabulary


def test_pmi_is_the_log_of_observed_over_expected_and_never_negative():
    weights = ppmi(sparse.csr_array(np.array([[3, 1], [1, 3]]))).toarray()
    assert weights == pytest.approx(np.array([[math.log(1.5), 0], [0, math.log(1.5)]]))


def test_eq1_is_the_frequency_weighted_mean_similarity_to_the_seen_heads(bundle):
    english = load_from(bundle, "en", "paper")
    result = english.score("shoot", "obj", "deer")
    assert result.plausibility == pytest.approx((3 * 1 + 1 * 0.5) / 4)
    assert [(e.word, e.count) for e in result.evidence] == [("deer", 3), ("rabbit", 1)]
    assert [e.contribution for e in result.evidence] == pytest.approx([0.75, 0.125])
    assert english.score("shoot", "obj", "hunter").plausibility == pytest.approx(0.5 / 4)


def test_eq2_ranks_english_words_of_the_same_class_by_cosine(german):
    found = [(t.word, t.similarity) for t in german.translate("Hirsch")]
    assert found == [("deer", 1), ("rabbit", pytest.approx(1 / math.sqrt(2), abs=1e-4))]


def test_eq3_scores_the_nearest_verb_and_noun_in_the_same_position(german):
    result = german.score("schießen", "obj", "Hase", k=1, mapping=False)
    assert result.plausibility == pytest.approx((3 * 0.5 + 1) / 4)


def test_eq4_keeps_only_mutual_nearest_neighbours():
    similarities = np.array([[0.9, 0.2, 0.0], [0.8, 0.3, 0.1], [0.1, 0.2, 0.4]])
    assert mutual_neighbours(similarities).tolist() == [[0, 0], [2, 2]]


def test_eq5_takes_the_best_of_k_verbs(german):
    result = german.score("schießen", "obj", "Hase", k=2, mapping=False)
    assert [(part.verb, part.contribution) for part in result.parts] == [("kill", pytest.approx(1))]


def test_eq5_tries_prepositions_with_a_tenth_of_the_tokens(german):
    # "at" has 2 of shoot's 11 tokens. "during" would score 1, but has only 1.
    result = german.score("schießen", "pobj:bei", "Sitzung", k=1, mapping=False)
    assert (result.parts[0].relation, result.plausibility) == ("pobj:at", 0)


def test_eq5_falls_back_on_the_most_frequent_preposition(german):
    result = german.score("teilnehmen", "pobj:an", "Hase", k=1, mapping=False)
    assert (result.parts[0].relation, result.plausibility) == ("pobj:with", pytest.approx(1))


def test_eq5_reads_a_dative_as_the_object_of_a_verb_without_recipient(german):
    assert german.score("schießen", "iobj", "Hirsch", k=1).parts[0].relation == "obj"


def test_mapping_sums_over_the_set_of_seen_heads(german):
    ranked = [(p.relation, p.score) for p in german.map_argument("schießen", "obj", "shoot")]
    assert [relation for relation, _ in ranked] in (
        ["obj", "pobj:at", "subj"],
        ["pobj:at", "obj", "subj"],
    )
    assert dict(ranked) == pytest.approx({"obj": 0.625 + 0.875, "pobj:at": 1.5, "subj": 0.5})


def test_eq6_scores_in_the_mapped_position(german):
    result = german.score("teilnehmen", "am", "Sitzung", k=1)
    assert [(p.relation, p.eligible) for p in result.positions if p.chosen] == [("obj", True)]
    assert [p.relation for p in result.positions if not p.eligible] == ["pobj:with"]
    assert result.plausibility == pytest.approx(1)
    assert result.without_mapping.plausibility == 0
    # Above three of the four nouns, and tied with itself.
    assert result.percentile == 87.5


def test_a_slot_without_seen_heads_keeps_its_place_and_says_so(german):
    result = german.score("schießen", "subj", "Jäger")
    assert result.plausibility == result.without_mapping.plausibility == pytest.approx(1)
    assert "Eq. 5" in result.notes[-1]


def test_edits_replace_the_models_choices(german):
    def score(**edits):
        result = german.score("schießen", "obj", "Hase", 2, False, verbfit.Edits(**edits))
        return pytest.approx(result.plausibility)

    assert score(drop_verbs=("kill",)) == 0.625
    assert score(noun="deer") == 0.875
    assert score(position="subj") == 0.5
    assert score(noun="meeting", add_verbs=("attend",)) == 1


def test_a_table_keeps_its_rows_and_never_gives_a_failure_zero(german):
    rows = [
        ("schießen", "obj", "Hirsch"),
        ("schießen", "akx", "Hirsch"),
        ("fliegen", "obj", "Hirsch"),
        ("schießen", "obj", None),
    ]
    frame = pd.DataFrame(rows, columns=["verb", "relation", "noun"], index=[7, 7, 3, 1])
    scored = german.score_table(frame, k=1, mapping=False)
    assert scored.index.tolist() == [7, 7, 3, 1]
    assert scored["plausibility"].tolist() == pytest.approx([0.875, *[math.nan] * 3], nan_ok=True)
    for status, cause in zip(scored["status"], ["ok", "akx", "fliegen", "empty"], strict=True):
        assert cause in status
    assert "status" not in frame


def test_german_seeds_are_identical_words_and_spanish_ones_identical_stems():
    english = vocabulary("en", [("social", "adj"), ("problem", "noun"), ("hotel", "noun")])
    german = vocabulary("de", [("Hotel", "noun"), ("sozial", "adj")])
    spanish = vocabulary("es", [("problema", "noun"), ("ciervo", "noun")])
    assert cognate_seeds(german, english).tolist() == [[0, 2]]
    assert cognate_seeds(spanish, english).tolist() == [[0, 1]]


def test_the_next_dimensions_are_the_more_frequent_half_by_geometric_mean():
    words = vocabulary("en", ENGLISH)
    # Frequencies of 110 and 10 have the higher sum, but 50 and 50 the higher geometric mean.
    assert more_frequent_half(np.array([[0, 10], [6, 6]]), words, words).tolist() == [[6, 6]]


def test_the_bootstrap_learns_pairs_that_are_no_cognates(bundle):
    source, target = bundle.language("de").vocabulary(), bundle.language("en").vocabulary()
    rounds = bootstrap(source, target, bundle.contexts, cognate_seeds(source, target))
    pairs = [[(source.lemmas[s], target.lemmas[t]) for s, t in next(rounds)] for _ in range(2)]
    assert pairs[0] == [("wild", "wild"), ("brutal", "brutal"), ("formal", "formal")]
    assert pairs[1] == [("schießen", "shoot"), ("teilnehmen", "attend"), ("Jäger", "hunter")]
