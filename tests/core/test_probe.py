"""The word probe: by hand on the tiny model, and its invariants on the shipped one."""

import math

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbfit
from verbfit.probe import WordProbe, dimensions, judge_dictionary, likely_readings, stored_verdicts


def test_a_cosine_splits_into_the_shared_dimensions(german):
    hare, rabbit = (
        german.vocabulary.find("Hase", "noun"),
        german.space.target.find("rabbit", "noun"),
    )
    split = dimensions.split(german.space, hare, rabbit, reverse=False, exact=True)
    assert {d.english: d.share for d in split.dimensions} == pytest.approx(
        {"wild": 0.5, "social": 0.5}
    )


def test_why_not_gives_the_rank_and_the_dimension_that_decided(german):
    rivalry = WordProbe(german, "Hase").why_not("deer")
    assert (rivalry.rank, rivalry.similarity) == (2, pytest.approx(1 / math.sqrt(2), abs=1e-4))
    leads = {d.english: d.lead for d in rivalry.differences}
    assert leads == pytest.approx({"social": 0.5, "wild": 0.5 - 1 / math.sqrt(2)})


@given(st.sampled_from(["de", "es"]), st.integers(0, 9_999), st.booleans(), st.integers(0, 2))
def test_the_shares_sum_to_the_cosine_under_paper(language, word_id, reverse, rank):
    model = verbfit.load(language, "paper")
    word = (model.space.target if reverse else model.space.source)[word_id]
    probe = WordProbe(model, word.lemma, word.pos, reverse=reverse)
    neighbour = probe.neighbours[rank]
    split = probe.pair(neighbour.word).split
    assert split.exact
    assert sum(d.contribution for d in split.dimensions) == pytest.approx(
        neighbour.similarity, abs=1e-4
    )
    assert sum(d.share for d in split.dimensions) == pytest.approx(1)


def test_tuned_shows_contexts_as_evidence_only():
    pair = WordProbe(verbfit.load("de", "tuned"), "Hirsch").pair()
    assert (pair.other.word.lemma, pair.split.exact) == ("deer", False)
    assert pair.split.dimensions


def test_a_translation_falls_apart_as_its_contexts_are_thinned():
    few, every = WordProbe(verbfit.load("de", "paper"), "Kirche").thin([3])
    assert few.kept < 0.5 < every.kept == 1


def test_the_verdict_follows_the_expected_word_or_else_the_dictionary():
    probe = WordProbe(verbfit.load("de"), "Kirche")
    assert (probe.judge().right, probe.judge("churches").right) == (True, True)
    assert probe.diagnose("church") == []
    wrong = probe.judge("horse")
    assert wrong.right is False
    assert f"ranks {probe.why_not('horse').rank:,}" in wrong.sentence
    assert WordProbe(verbfit.load("de"), "church", reverse=True).judge().right is None


def test_a_misspelt_expectation_is_no_diagnosis():
    with pytest.raises(verbfit.UnknownWordError, match="church"):
        WordProbe(verbfit.load("de"), "Kirche").diagnose("churrch")


@pytest.mark.parametrize(
    ("typed", "parts"), [("gehen", ["verb"]), ("Essen", ["noun", "verb"]), ("schnell", ["adj"])]
)
def test_a_word_is_read_as_its_likely_part_of_speech(typed, parts):
    words = likely_readings(verbfit.load("de"), typed)
    assert [word.pos for word in words if word.language == "de"] == parts


def test_an_expected_word_that_english_lacks_is_diagnosed():
    findings = WordProbe(verbfit.load("de"), "Tau").diagnose("xqzzy")
    assert findings[0].cause == "translation missing"


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_verdicts_follow_a_users_dictionary(preset):
    entries = pd.DataFrame({"source": ["Kirche", "Pferd"], "target": ["church", "ship"]})
    model = verbfit.load("de", preset)
    verdicts = judge_dictionary(model, entries).set_index("word")["verdict"]
    assert verdicts.to_dict() == {"Kirche": "right", "Pferd": "wrong"}
    stored = stored_verdicts(model)
    assert ((stored["verdict"] == "right") == (stored["translation"] == stored["expected"])).all()
