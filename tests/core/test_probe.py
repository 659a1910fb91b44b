"""The word probe: by hand on the tiny model, and its invariants on the shipped one."""

import math

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbfit
from verbfit.probe import (
    UNEXPLAINED,
    WordProbe,
    dimensions,
    judge_dictionary,
    likely_readings,
    stored_verdicts,
)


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


@pytest.mark.parametrize(
    ("language", "triple"),
    [
        ("de", ("sehen", "obj", "Ampel")),
        ("de", ("sitzen", "auf", "Bank")),
        ("de", ("bestehen", "aus", "Holz")),
        ("es", ("acordarse", "de", "nombre")),
    ],
)
def test_the_probe_explains_the_translations_that_a_score_used(language, triple):
    model = verbfit.load(language)
    result = model.score(*triple)
    sense = next((sense.name for sense in result.senses if sense.chosen), None)
    verb = WordProbe(model, triple[0], "verb", relation=triple[1])
    assert verb.neighbours[0].word == result.verb_translations[0].word
    noun = WordProbe(model, triple[2], sense=sense)
    assert noun.neighbours[0].word == result.noun_translations[0].word


def test_the_probe_opens_on_the_likeliest_sense_and_not_the_nearest_neighbour():
    model = verbfit.load("de")
    likeliest = model.senses("Bereich")[0].name
    assert WordProbe(model, "Bereich").neighbours[0].word == likeliest
    assert likeliest != model.nearest(model.read("Bereich", "noun").word.id, 1)[0].word


@pytest.mark.parametrize("expected", ["dew, rope", "rope or dew", "1. a rope; 2. the dew"])
def test_any_of_several_expected_words_will_do(expected):
    assert WordProbe(verbfit.load("de"), "Tau").judge(expected).right


def test_an_entry_is_judged_in_the_sense_that_its_article_shows():
    entries = pd.DataFrame({"source": ["das Tau", "der Tau"], "target": ["rope", "rope"]})
    assert judge_dictionary(verbfit.load("de"), entries)["verdict"].tolist() == ["right", "wrong"]


def test_a_word_whose_listed_translations_are_too_rare_is_no_error():
    model = verbfit.load("es")
    row = stored_verdicts(model).query("word == 'elogiar'").iloc[0]
    assert (row["translation"], row["verdict"]) == ("praise", "not judged")
    assert WordProbe(model, "elogiar", "verb").judge().right is None


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_the_list_of_errors_and_the_probe_give_one_cause(preset):
    model = verbfit.load("de", preset)
    wrong = stored_verdicts(model).query("verdict == 'wrong'")
    entries = wrong.groupby("diagnosis").head(2).rename(columns={"word": "source"})
    entries = entries.assign(target=entries["expected"])[["source", "target", "pos"]]
    entries.loc[0] = "Pferd", "xqzzy", "noun"
    for row in judge_dictionary(model, entries).itertuples():
        probe = WordProbe(model, row.entry, row.pos)
        causes = [finding.cause for finding in probe.diagnose(row.listed)]
        assert probe.neighbours[0].word == row.translation
        assert [*causes, UNEXPLAINED if row.verdict == "wrong" else ""][0] == row.diagnosis


def test_sparse_data_names_a_commoner_word_with_the_expected_translation():
    findings = WordProbe(verbfit.load("de"), "Bühnenstück").diagnose("drama")
    assert "Drama is common" in next(f.remedy for f in findings if f.cause == "sparse data")
