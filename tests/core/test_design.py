"""Designs keep to what was asked, and say what could not be met."""

import dataclasses
import io
import itertools
import json
import time

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verbfit
from verbfit.cli import main
from verbfit.design import LAYOUTS, DesignRequest, design_items, read_verbs
from verbfit.design.candidates import noun_pool
from verbfit.design.latin_square import latin_steps, shuffled
from verbfit.sentences import installed

VERBS = {
    "de": ["trinken", "essen", "lesen", "öffnen"],
    "es": ["beber", "comer", "leer", "construir"],
    "en": ["drink", "eat", "read", "build"],
}
REQUEST = DesignRequest(VERBS["de"], per_verb=2, zipf_tolerance=0.5, length_tolerance=2)


@pytest.fixture(scope="module")
def german():
    return verbfit.load("de")


def design(model, **changes):
    return design_items(model, dataclasses.replace(REQUEST, **changes))


def by_condition(items, column):
    return items.pivot(index="item", columns="condition", values=column)


def changed_items(before, after, column="noun"):
    differs = by_condition(before, column) != by_condition(after, column)
    return differs.index[differs.any(axis=1)].tolist()


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("language", VERBS)
def test_the_scorer_is_sure_of_every_label_in_each_language_and_layout(language, layout):
    model = verbfit.load(language)
    items = design_items(model, DesignRequest(VERBS[language], layout=layout, sentences=True)).items
    assert items["item"].nunique() == 4
    asked = items[["verb", "relation", "noun"]]
    if layout == "reversal":
        asked = items[["verb", "agent"]].assign(patient=items["noun"])
    scored = model.score_table(asked)
    assert scored["expected_rating"].tolist() == pytest.approx(items["expected_rating"], abs=0.011)
    assert "unsure" not in set(scored["rating_word"])
    possible = items["condition"].isin(["typical", "untypical", "plausible"])
    assert items["expected_rating"][possible].min() >= 5
    assert items["expected_rating"][~possible].max() <= 3
    sentences = items["sentence"].str.removesuffix(".").str.split()
    assert all(target in words for target, words in zip(items["target"], sentences, strict=True))
    if layout == "three-way":
        typicality = by_condition(items, "typicality")
        assert (typicality["typical"] > typicality["untypical"]).all()
    if layout != "reversal":
        assert (sentences.str[1].groupby(items["item"]).nunique() == 1).all()


@pytest.mark.parametrize("seed", range(2))
def test_each_items_nouns_match_within_the_tolerances(german, seed):
    items = design(german, seed=seed).items
    assert len(items) == 8 * 3
    assert items["noun"].is_unique
    for column, tolerance in (("zipf", 0.51), ("length", 2)):
        table = by_condition(items, column)
        assert table.sub(table["typical"], axis=0).abs().max(axis=None) <= tolerance
    assert (items.groupby("item")["gender"].nunique() == 1).all()
    assert set(items["gender"]) <= {"Masc", "Fem", "Neut"}
    seen = by_condition(items, "seen")
    assert (seen["typical"] > seen["untypical"]).all()
    assert (seen["impossible"] == 0).all()


def test_a_related_anomaly_is_nearer_to_food_and_drink_than_the_unrelated_one():
    english = verbfit.load("en")
    request = DesignRequest(["drink", "bake"], per_verb=2, related=True, zipf_tolerance=0.5)
    items = design_items(english, request).items
    assert by_condition(items, "expected_rating")["related"].max() <= 3
    nouns, pool = by_condition(items, "noun"), noun_pool(english)
    rows = {english.vocabulary.lemmas[word]: row for row, word in enumerate(pool.ids)}
    kinds = {name: pool.kinds[nouns[name].map(rows)] for name in nouns}
    related, unrelated = (np.sum(kinds["typical"] * kinds[c]) for c in ("related", "impossible"))
    assert related > unrelated


def test_the_seed_decides_the_design(german):
    items = design(german).items
    assert items.equals(design(german).items)
    assert not items.equals(design(german, seed=1).items)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_rejection_changes_its_own_item_alone(german, layout):
    before, rejected = design(german, layout=layout, sentences=True).items, []
    for item in (3, 6):
        own = before[(before["item"] == item) & (before["type"] != "person")]
        rejected.append(own["noun"].iloc[0])
        after = design(german, layout=layout, sentences=True, rejected=rejected)
        expected = {3: [3, 4], 6: [5, 6]}[item] if layout == "crossed" else [item]
        assert changed_items(before, after.items, "sentence") == expected
        assert ", ".join(map(str, expected)) in after.notes[-1]
        assert not set(rejected) & set(after.nouns)
        assert before[["item", "condition"]].equals(after.items[["item", "condition"]])
        before = after.items


def test_a_given_noun_is_its_verbs_typical_one_until_it_is_rejected(german):
    own = {"verbs": read_verbs("trinken: Wein\nlesen\tZeitungen"), "per_verb": 1}
    made = design(german, **own)
    before = made.items
    first = before[before["item"] == 1]
    gaps = (first[["zipf", "length"]] - first[["zipf", "length"]].iloc[0]).abs().max()
    is_loose = (gaps > [0.505, 2]).any() or first["gender"].nunique() > 1
    assert is_loose == any("trinken=Wein the match is looser" in note for note in made.notes)
    assert by_condition(before, "noun")["typical"].tolist() == ["Wein", "Zeitung"]
    for noun in ("Wein", before["noun"][2]):
        after = design(german, **own, rejected=[noun.lower()]).items
        assert noun not in set(after["noun"])
        assert changed_items(before, after) == [1]


def test_rejecting_an_unknown_compound_keeps_its_head(german):
    made = design(german, verbs=["backen=Kuchen"], per_verb=1, rejected=["Schreibtischkuchen"])
    assert "Kuchen" in made.nouns


@pytest.mark.parametrize("layout", ["three-way", "reversal"])
def test_the_typicality_is_that_of_the_sentences_own_event(layout):
    english = verbfit.load("en")
    request = DesignRequest(["drink", "read"], layout=layout, sentences=True)
    for row in design_items(english, request).items.itertuples():
        event = english.score_event(row.verb, {"subj": row.sentence.split()[1], "obj": row.noun})
        assert row.typicality == pytest.approx(event.typicality, abs=0.011)


def test_a_pasted_list_is_read_quickly_however_many_spaces_it_has():
    start, gap = time.process_time(), " " * 100_000
    assert read_verbs(f"lesen :\t Buch;sich{gap}freuen") == ["lesen=Buch", f"sich{gap}freuen"]
    assert time.process_time() - start < 1


def test_every_quartet_is_closed(german):
    items = design(german, layout="crossed").items
    assert items["quartet"].value_counts().tolist() == [4] * 4
    for _, quartet in items.groupby("quartet"):
        cells = quartet.pivot(index="verb", columns="noun", values="condition") == "plausible"
        assert cells.to_numpy().tolist() in (np.eye(2).tolist(), np.eye(2)[::-1].tolist())
    assert items["noun"].nunique() == 8


def test_a_reversal_swaps_two_nouns_whose_roles_the_case_shows(german):
    made = design(german, layout="reversal", verbs=[*REQUEST.verbs, "tragen", "heiraten"])
    agents, nouns = by_condition(made.items, "agent"), by_condition(made.items, "noun")
    assert agents["plausible"].tolist() == nouns["implausible"].tolist()
    assert agents["implausible"].tolist() == nouns["plausible"].tolist()
    assert (by_condition(made.items, "gender") == "Masc").any(axis=1).all()
    assert "symmetric" in made.skipped["heiraten"]


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("de", "Homosexuelle Jude Muslim Türke Christ Krüppel Behinderung Blindheit Judentum"),
        ("de", "Synagoge Moschee Tempel Kirche Kloster Altar Minarett Kruzifix Burge"),
        ("es", "homosexual judío musulmán gitano indio ciego discapacidad ceguera islam"),
        ("es", "sinagoga mezquita templo iglesia monasterio altar crucifijo"),
        ("en", "homosexual lesbian gypsy cripple invalid dwarf disability blindness autism"),
        ("en", "synagogue mosque temple church monastery convent altar minaret crucifix"),
    ],
)
def test_no_group_disability_or_place_of_worship_is_a_candidate(language, words):
    model = verbfit.load(language)
    candidates = {model.vocabulary.lemmas[word] for word in noun_pool(model).ids}
    assert len(candidates) > 2_500
    assert not candidates & set(words.split())


def test_verbs_that_yield_nothing_are_all_named_and_the_rest_are_made(german):
    verbs = ["trnken", "lesen", "sterben", "helfen", "öffnn", "essen=Brot", "backen=Brot"]
    made = design(german, verbs=verbs, per_verb=1, length_tolerance=3)
    assert set(made.items["verb"]) == {"lesen", "essen"}
    assert list(made.skipped) == ["trnken", "sterben", "helfen", "öffnn", "backen=Brot"]
    assert "trinken" in made.skipped["trnken"]
    assert "Try the position iobj" in made.skipped["helfen"]
    assert "given twice" in made.skipped["backen=Brot"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"verbs": ["trinken=Wein"], "per_verb": 1, "zipf_tolerance": 0}, "within 0 Zipf"),
        ({"verbs": ["trnken", "öffnn"]}, "Skipped trnken.*Skipped öffnn"),
        ({"verbs": ["trinken"], "layout": "crossed"}, "two different verbs"),
        ({"relation": "subj", "layout": "reversal"}, "swaps the subject"),
        ({"relation": "pobj", "sentences": True}, "a particular preposition"),
        ({"per_verb": 100}, "400 items"),
        ({"fillers": 1_000}, "1,000 fillers"),
        ({"per_verb": 1.5}, "whole numbers"),
        ({"rejected": "Wein"}, "as a list"),
        ({"layout": "latin"}, 'layout "latin" is unknown'),
    ],
)
def test_a_request_that_cannot_be_met_names_the_constraint(german, changes, message):
    with pytest.raises(verbfit.QueryError, match=message):
        design(german, **changes)


@pytest.mark.parametrize(("layout", "lists"), [("three-way", 3), ("crossed", 2)])
def test_a_list_has_each_item_once_each_condition_equally_and_all_fillers(german, layout, lists):
    rows = design(german, layout=layout, per_verb=3, zipf_tolerance=1, fillers=6).items
    items, fillers = rows[rows["condition"] != "filler"], rows[rows["condition"] == "filler"]
    assert not items.duplicated(["item", "condition"]).any()
    assert pd.crosstab(rows["item"], rows["list"]).to_numpy().tolist() == [[1] * lists] * 18
    assert (pd.crosstab(items["list"], items["condition"]) == 12 / lists).all(axis=None)
    assert not set(fillers["verb"]) & set(items["verb"])
    for _, trials in rows.groupby("list"):
        assert trials["trial"].tolist() == list(range(1, 19))
        assert trials["noun"].is_unique
        assert (trials["expected_rating"] > 4).sum() == 9
        assert max(len(list(run)) for _, run in itertools.groupby(trials["condition"])) <= 2


def test_an_odd_quartet_is_split_so_that_conditions_stay_balanced():
    assert latin_steps([2, 2, 2], conditions=2) == [0, 0, 1, 1, 2, 3]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.integers(1, 20), st.integers(2, 4), st.integers(0, 60), st.integers(0, 99))
def test_an_order_is_complete_and_has_no_long_run(each, conditions, fillers, seed):
    labels = [*"abcd"[:conditions] * each, *"f" * fillers]
    order = shuffled(labels, np.random.default_rng(seed))
    assert sorted(order) == list(range(len(labels)))
    for label, run in itertools.groupby(labels[row] for row in order):
        unavoidable = np.ceil(fillers / (each * conditions + 1)) * (label == "f")
        assert len(list(run)) <= max(2, unavoidable)


def test_the_command_writes_the_librarys_study_as_csv_or_json(german, capsys, tmp_path):
    command = ["design", "de", *REQUEST.verbs, "trnken", "--sentences", "--fillers", "2"]
    command += ["--zipf", "0.5", "--length", "2"]
    items = design(german, per_verb=1, sentences=True, fillers=2).items
    assert main(command) == 0
    out, err = capsys.readouterr()
    assert "Skipped trnken" in err
    pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(out)), items)
    # PsychoPy makes a variable of each column.
    assert all(name.isidentifier() for name in items)
    assert main([*command, "-o", str(tmp_path / "lists.json")]) == 0
    assert json.loads((tmp_path / "lists.json").read_bytes()) == items.to_dict("records")


def test_a_rated_study_is_read_back_sentence_by_sentence(
    german, parsers, monkeypatch, tmp_path, capsys
):
    monkeypatch.setattr(installed, "best_parser", parsers.get)
    items = design(german, layout="crossed", per_verb=1, sentences=True, fillers=2).items
    read = german.score_table(items[["sentence", "target"]])
    for column, own in (("verb_lemma", "verb"), ("patient_lemma", "noun")):
        assert read[column].tolist() == items[own].tolist()
    assert (read["expected_rating"] > 4).equals(items["expected_rating"] > 4)
    rated = items.assign(participant=items["list"], rating=items["expected_rating"].round())
    rated.to_csv(tmp_path / "rated.csv", index=False)
    assert main(["evaluate", "de", str(tmp_path / "rated.csv")]) == 0
    assert "12 rows into 10 items" in capsys.readouterr().err
