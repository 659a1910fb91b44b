"""What holds for every score of the shipped model, on seeded samples of triples."""

import math

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verbfit
from verbfit import Edits, whatif
from verbfit.evaluation.systems import class_preferences

from . import direct
from .sampling import random_triples


@pytest.fixture(scope="module", params=["de paper", "de tuned", "es paper", "es tuned"])
def model(request):
    return verbfit.load(*request.param.split())


def scored_sample(model, count, **options):
    scored = model.score_table(random_triples(model, count, **options))
    scored = scored[["verb", "relation", "noun", "plausibility"]].dropna()
    return [(tuple(row[:3]), row[3]) for row in scored.to_numpy().tolist()]


def test_the_fast_path_equals_the_formulas_written_as_loops(model):
    slow = direct.scorer(model)
    pairs = [(fast, slow(*triple)) for triple, fast in scored_sample(model, 12, largest=150)]
    fast, expected = zip(*(pair for pair in pairs if not math.isnan(pair[1])), strict=True)
    assert len(fast) >= 9
    assert fast == pytest.approx(expected, abs=2e-4)


def test_a_score_is_the_sum_of_its_parts_and_of_its_evidence_and_equals_the_tables(model):
    for triple, in_table in scored_sample(model, 30):
        result = model.score(*triple)
        assert result.plausibility == pytest.approx(in_table, abs=1e-4)
        assert sum(p.contribution for p in result.parts) == pytest.approx(in_table, abs=1e-4)
        assert sum(w.contribution for w in result.witnesses) == pytest.approx(in_table, abs=1e-4)
        assert sum(part.weight for part in result.parts) == pytest.approx(1)
        assert 0 <= result.percentile <= 100


def test_the_head_words_of_a_slot_add_up_to_eq_1():
    preferences, random = verbfit.load("de", "paper").transfer.preferences, np.random.default_rng(0)
    for slot in random.choice(np.flatnonzero(preferences.slots.distinct_heads > 20), 20):
        noun = preferences.slots.heads[[slot]].indices[0]
        score = preferences.table(np.array([slot]), np.array([noun]))[0, 0]
        assert preferences.support(slot, noun).contributions.sum() == pytest.approx(score, abs=1e-4)


def test_a_rows_score_does_not_depend_on_the_other_rows(model):
    triples = random_triples(model, 300)
    whole = model.score_table(triples)["plausibility"]
    part = model.score_table(triples[::-7])["plausibility"]
    assert part.to_numpy() == pytest.approx(whole[part.index].to_numpy(), abs=1e-5, nan_ok=True)
    assert model.score_table(triples[:0]).empty


def test_stored_translations_are_those_that_the_space_gives(model):
    space, words = model.space, np.arange(0, 10_000, 250)
    stored, searched = space.neighbours(words, 1), space.neighbours(words, 11)
    assert stored.similarities[:, 0] == pytest.approx(searched.similarities[:, 0], abs=0.003)


def test_a_table_of_translations_equals_the_single_ones_and_keeps_unknown_words(model):
    words = [*random_triples(model, 20)["noun"], "xqzzy"]
    table = model.translate_table(words, k=3)
    singles = [t.word for word in words[:-1] for t in model.translate(word, k=3)]
    assert table["translation"].tolist() == [*singles, None]
    assert "not in the vocabulary" in table["status"].iloc[-1]


@given(st.text(max_size=12), st.sampled_from(["obj", "an", "pobj:zzz", "?"]), st.text(max_size=12))
def test_any_text_gives_a_finite_score_or_our_error(model, verb, relation, noun):
    [known, _, thing] = random_triples(model, 1).iloc[0]
    for triple in ((verb, relation, thing), (known, relation, noun)):
        try:
            assert math.isfinite(model.score(*triple).plausibility)
        except verbfit.QueryError as error:
            assert str(error).endswith((".", "?"))  # noqa: PT017


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_what_if_each_edit_replaces_its_step(preset):
    model, triple = verbfit.load("de", preset), ("trinken", "obj", "Wein")
    plain = model.score(*triple)
    assert model.score(*triple, edits=Edits(noun="parliament")).plausibility < plain.plausibility
    dropped = model.score(*triple, edits=Edits(drop_verbs=("drink",), add_verbs=("read",)))
    assert {"drink", "read"} & {t.word for t in dropped.verb_translations} == {"read"}
    forced = model.score(*triple, edits=Edits(position="subj"))
    assert {part.relation for part in forced.parts if part.language == "en"} == {"subj"}


def test_a_stand_in_makes_translation_the_weak_step():
    model = verbfit.load("de")
    checks = whatif.check_steps(model, model.score("trinken", "obj", "Quittenblütenwein"))
    assert whatif.weak_step(checks) == "translation"


def test_a_verb_sketch_lists_fitting_nouns_in_both_languages():
    [objects] = [
        s for s in whatif.sketch_verb(verbfit.load("de"), "trinken") if s.relation == "obj"
    ]
    assert "Wein" in [noun.lemma for noun, _ in objects.nouns]
    assert "wine" in [noun.lemma for noun, _ in objects.english_nouns]


def test_a_mapping_settles_on_the_answer_from_all_head_words():
    model = verbfit.load("de", "paper")
    steps = whatif.settle_mapping(model, "teilnehmen", "an", "attend")
    assert (steps[0].shares["obj"], steps[-1].shares["obj"]) == (0, 1)


def test_a_combination_that_no_preset_names_is_called_custom():
    tuned, paper = verbfit.load("de"), verbfit.load("de", "paper")
    mixed = tuned.with_preferences(paper.transfer.preferences)
    assert mixed.preset == mixed.score("essen", "obj", "Apfel").preset == "custom"
    assert tuned.with_space(paper.space).score("essen", "obj", "Apfel").preset == "custom"


def test_a_combination_has_ratings_if_its_scores_stay_on_the_presets_scale():
    tuned, paper = verbfit.load("de"), verbfit.load("de", "paper")
    triple, other = ("essen", "obj", "Apfel"), paper.transfer.preferences
    for model in (tuned, paper):
        same = model.with_space(model.space).score(*triple)
        assert same.expected_rating == model.score(*triple).expected_rating > 4
    assert tuned.with_preferences(other).score(*triple).expected_rating > 4
    for model in (tuned.monolingual(), paper.with_preferences(tuned.transfer.preferences)):
        assert model.with_space(model.space).score(*triple).expected_rating is None


def test_the_chances_of_an_english_verbs_positions_add_up_to_one():
    positions = verbfit.load("de").score("bestehen", "obj", "Prüfung").positions
    totals = pd.DataFrame(positions).dropna().groupby("verb")["score"].sum()
    assert len(totals) > 3
    assert totals.tolist() == pytest.approx([1] * len(totals))


@pytest.mark.parametrize("method", ["similarity", "resnik"])
def test_any_english_model_serves_tuned_with_its_senses_mapping_and_events(method):
    tuned = verbfit.load("de")
    other = verbfit.load("en", "paper").transfer.preferences
    if method != "similarity":
        other = class_preferences(tuned.bundle, "en", method)
    mixed = tuned.with_preferences(other)

    def said(model, noun):
        return {w.name: w.contribution for w in model.score("trinken", "obj", noun).witnesses}

    assert said(mixed, "Saft")["English corpus"] > 0.1 + said(mixed, "Tisch")["English corpus"]
    assert said(mixed, "Saft")["English corpus"] != said(tuned, "Saft")["English corpus"]
    assert said(mixed, "Saft")["source slot"] == said(tuned, "Saft")["source slot"]
    assert [s.name for s in mixed.score("knoten", "obj", "Tau").senses if s.chosen] == ["rope"]
    assert mixed.map_argument("teilnehmen", "an", "attend")[0].relation == "obj"
    event = mixed.score_event("prüfen", {"subj": "Mechaniker", "obj": "Bremse"})
    assert event.arguments["obj"].co_arguments[0].relatedness > 0.1
