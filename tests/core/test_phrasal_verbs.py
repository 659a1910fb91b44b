"""English phrasal verbs: typed, in sentences and as translations."""

from dataclasses import replace

import pandas as pd
import pytest

import verbfit
from verbfit import Edits, QueryError, UnknownWordError
from verbfit.explore import Concordance, pair_lines
from verbfit.loading.bundle import Bundle, open_bundle
from verbfit.model import load_from


@pytest.fixture(scope="module")
def without():
    """The shipped model as if it had been built without them."""
    store = open_bundle().store
    parts = {name: part for name, part in store.parts.items() if "phrasal" not in name}
    return Bundle(replace(store, parts=parts))


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [
        ("put out", "put out"),
        ("Puts out", "put out"),
        ("to put it out", "put out"),
        ("has given up", "give up"),
        ("gets up", "get up"),
        ("wound up", "wind up"),
        ("turned on", "turn on"),
        ("depends on", "depend"),
    ],
)
def test_any_form_is_read(typed, lemma):
    assert verbfit.load("en").read(typed, "verb").word.lemma == lemma


@pytest.mark.parametrize(
    ("verb", "own", "bare"),
    [("carry out", "experiment", "suitcase"), ("call off", "strike", "doctor")],
)
def test_the_particle_changes_which_noun_fits(verb, own, bare):
    english = verbfit.load("en")

    def lead(verb):
        first, second = (english.score(verb, "obj", noun).plausibility for noun in (own, bare))
        return first - second

    assert lead(verb) > max(0, lead(verb.split()[0]) + 1)


def test_the_teacher_was_asked_about_them():
    assert "candle" in verbfit.load("en").score("blow out", "obj", "lamp").expected_nouns


def test_the_particle_may_stand_before_or_after_the_object(parsers):
    sentences = ["The man put out the fire.", "The man puts the fire out."]
    rows = verbfit.load("en").score_table(pd.DataFrame({"sentence": sentences}))
    assert rows["verb_lemma"].tolist() == ["put out"] * 2
    assert rows["expected_rating"][0] == rows["expected_rating"][1] > 4


def test_paper_and_a_model_without_them_refuse_with_the_reason(without):
    with pytest.raises(UnknownWordError, match="Score it under tuned"):
        verbfit.load("en", "paper").score("put out", "obj", "fire")
    with pytest.raises(UnknownWordError, match="does not keep it apart"):
        load_from(without, "en").score("put out", "obj", "fire")


@pytest.mark.parametrize("typed", ["try on", "handed in", "think it over"])
def test_an_unknown_one_is_not_read_as_a_verb_with_a_preposition(without, typed):
    with pytest.raises(UnknownWordError, match="does not keep it apart"):
        load_from(without, "en").score(typed, "obj", "dress")


def test_a_preposition_is_not_taken_for_a_particle():
    english = verbfit.load("en")
    assert english.score("call on", "obj", "friend").relation == "pobj:on"
    with pytest.raises(QueryError, match="type get, and give"):
        english.score("get on", "obj", "bus")


def test_corpus_lines_have_the_particle_before_or_after_the_object(tmp_path):
    lines = ["He put out the fire.", "She puts the fire out.", "He put a log on the fire."]
    (tmp_path / "a.txt").write_text("\n".join(lines), "utf-8")
    english = verbfit.load("en")
    words = english.read("put out", "verb"), english.read("fire", "noun")
    found = pair_lines(Concordance(tmp_path), english, *words)
    assert sorted(line.text for line in found) == lines[:2]


def test_the_verbs_of_one_word_keep_their_scores(without):
    now, before = (
        model.score("put", "obj", "fire")
        for model in (verbfit.load("en"), load_from(without, "en"))
    )
    assert now.plausibility == pytest.approx(before.plausibility)


def test_they_are_among_a_verbs_translations():
    assert "give up" in [t.word for t in verbfit.load("de").translate("aufgeben", "verb")]


def test_a_lexicon_and_what_if_take_them_as_translations():
    german, triple = verbfit.load("de"), ("löschen", "obj", "Kerze")
    lexicon = pd.DataFrame({"source": ["löschen"], "target": ["blow out"]})
    corrected = german.with_lexicon(lexicon).score(*triple)
    assert {part.verb for part in corrected.parts if part.language == "en"} == {"blow out"}
    edited = german.score(*triple, edits=Edits(add_verbs=("blew out",)))
    weights = {translation.word: translation.weight for translation in edited.verb_translations}
    assert weights["blow out"] == pytest.approx(0.5)
