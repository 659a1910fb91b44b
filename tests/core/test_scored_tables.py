"""What scoring adds to a table: figures for a paper, pairs, and conditions."""

import dataclasses
import json
import math

import numpy as np
import pandas as pd
import pytest

import verbfit
from verbfit import evaluation, tables
from verbfit.cli import main
from verbfit.scoring.scale import Scale
from verbfit.scoring.table.conditions import with_flags

PAIRS = "Verb;Kasus;gut;schlecht\ntrinken;Akk;Wein;Straße\nlesen;obj;Stein;Buch\nlesen;obj;Buch;Xqz"


@pytest.fixture(scope="module")
def model():
    return verbfit.load("de")


def scored(model, text):
    return model.score_table(tables.read_pasted_items(text))


def test_a_row_has_what_the_single_result_has(model):
    row = scored(model, "verb,relation,noun\ntrank,obj,den Wein").iloc[0]
    result = model.score("trank", "obj", "den Wein")
    per_billion = 1e9 * result.noun.word.frequency / model.vocabulary.tokens
    assert row[["verb_lemma", "noun_lemma", "noun_length"]].tolist() == ["trinken", "Wein", 4]
    assert row["noun_zipf"] == pytest.approx(math.log10(per_billion), abs=0.005)
    assert {"de": row["seen"], "en": row["seen_in_english"]} == result.seen
    assert row["verb_translations"].split(", ")[0] == "drink"
    assert row["noun_translations"].split(", ")[0] == "wine"
    assert row["verbfit_model"].startswith("de tuned k=")


def test_a_stand_ins_figures_are_not_passed_off_as_the_words(model):
    row = scored(model, "verb,relation,noun\nbacken,obj,Schreibtischkuchen").iloc[0]
    assert (row["noun_lemma"], row["noun_length"]) == ("Kuchen", 18)
    assert row[["noun_zipf", "seen"]].isna().all()


def test_no_column_of_the_user_is_overwritten_and_an_export_can_be_scored_again(model):
    first = scored(model, "Verb,Kasus,Nomen,seen,status\nlesen,obj,Buch,ja,fertig")
    assert first[["seen", "status (input)"]].iloc[0].tolist() == ["ja", "fertig"]
    assert first["verbfit seen"].iloc[0] > 0
    edited = tables.to_csv(tables.as_typed(first), spreadsheet=False).replace(b"Buch", b"Brief", 1)
    again = model.score_table(tables.read_items(edited))
    assert again[["seen", "noun_lemma"]].iloc[0].tolist() == ["ja", "Brief"]
    assert "rating" not in again


def test_pairs_get_both_scores_and_an_accuracy_in_which_gaps_cost(model, tmp_path, capsys):
    pairs = scored(model, PAIRS)
    assert list(pairs)[:4] == ["Verb", "Kasus", "gut", "schlecht"]
    assert pairs["good_preferred"].tolist() == [True, False, None]
    single = model.score("trinken", "obj", "Straße").plausibility
    assert pairs["bad_plausibility"].iloc[0] == pytest.approx(single, abs=1e-4)
    (tmp_path / "pairs.csv").write_text(PAIRS, "utf-8")
    assert main(["evaluate", "de", str(tmp_path / "pairs.csv"), "--json"]) == 0
    (overall,) = json.loads(capsys.readouterr().out)["pairs"]
    assert (overall["accuracy"], overall["coverage"]) == pytest.approx((1 / 3, 2 / 3))


@pytest.mark.parametrize(
    ("condition", "wrong"),
    [
        ("Plausibel", [False, False, True, None]),
        ("passive_implausible", [True, True, False, None]),
        ("nicht plausibel", [True, True, False, None]),
        ("B", [False, False, True, None]),
        ("filler", [False, False, False, None]),
    ],
)
def test_an_item_is_flagged_by_its_conditions_name_or_else_its_median(condition, wrong):
    columns = {"expected_rating": np.array([6, 4, 3.9, np.nan]), "status": np.zeros(4)}
    flags = with_flags(columns, pd.DataFrame({"Bedingung": [condition] * 4}))
    assert flags["wrong_side"].tolist() == wrong


def test_conditions_are_summarised_side_by_side(model):
    between = [model.score("lesen", "obj", noun).plausibility for noun in ("Stein", "Zeitung")]
    model = dataclasses.replace(model)
    vars(model)["scorer"] = dataclasses.replace(model.scorer, scale=Scale(np.mean(between), 1))
    rows = [
        "good,lesen,obj,Buch",
        "good,lesen,obj,Stein",
        "bad,lesen,obj,Stein",
        "bad,lesen,obj,Xq",
    ]
    table = scored(model, "\n".join(["condition,verb,relation,noun", *rows]))
    summary = evaluation.by_condition(table)[["side", "items", "scored", "wrong_side"]]
    assert summary.to_numpy().tolist() == [["plausible", 2, 2, 1], ["implausible", 2, 1, 0]]
    assert evaluation.flagged_items(table)["item"].to_dict() == {3: "lesen obj Stein"}


@pytest.mark.parametrize(
    "table",
    [
        "verb,agent,patient,instrument\nschneiden,Koch,Brot,Messer",
        "Subjekt;Verb;Objekt;Werkzeug;Ort;Zeit\nder Koch;schneidet;das Brot;mit dem Messer;-;",
        "Agens,Verb,Patiens,pobj:mit,time\nKoch,wurde geschnitten,Brot,Messer,512",
    ],
)
def test_role_columns_are_scored_as_the_event(model, table):
    row = scored(model, table).iloc[0]
    event = model.score_event("schneiden", {"subj": "Koch", "obj": "Brot", "mit": "Messer"})
    assert row["plausibility"] == pytest.approx(event.plausibility, abs=1e-3)
    assert row["arguments"] == "subj Koch; obj Brot; pobj:mit Messer"
    assert (row["agent_lemma"], row["patient_length"]) == ("Koch", 4)


def test_an_event_is_never_scored_without_an_argument_that_could_not_be_read(model):
    assert scored(model, "verb,agent,patient\nxqzen,Kind,Buch")["status"][2].count("xqzen") == 1
    rows = scored(model, "id,verb,agent,patient\n1,lesen,Xqz,Buch\n2,lesen,,\n3,lesen,,Buch")
    alone = model.score("lesen", "obj", "Buch").plausibility
    assert rows["plausibility"].tolist() == pytest.approx(
        [np.nan, np.nan, alone], 1e-4, nan_ok=True
    )
    assert "Xqz" in rows["status"][2]
    assert rows["status"].tolist()[1:] == ["No role is filled.", "ok"]


def test_triples_come_first_and_a_noun_without_its_relation_is_refused(model):
    rows = scored(model, "sentence,agent,verb,relation,noun\nEr liest.,Stein,lesen,obj,Buch")
    alone = model.score("lesen", "obj", "Buch").plausibility
    assert rows["plausibility"].tolist() == pytest.approx([alone], 1e-4)
    assert 'not for "sentence", "agent"' in tables.notes_of(rows)[0]
    for header in ("agent,verb,noun", "verb,good,bad"):
        with pytest.raises(verbfit.InputError, match="no column is headed relation"):
            scored(model, f"{header}\nKind,lesen,Buch")


def test_a_sentence_is_scored_as_its_main_clause(model, monkeypatch, parsers):
    monkeypatch.setattr("verbfit.sentences.reader.best_parser", parsers.get)
    sentences = ["Das Kind liest das Buch.", "Das Buch wurde vom Kind gelesen.", "Guten Tag!"]
    rows = scored(model, "\n".join(["Satz", *sentences, "Das Kind liest das Buch nicht."]))
    event = model.score_event("lesen", {"subj": "Kind", "obj": "Buch"}).plausibility
    assert rows["plausibility"].tolist()[:3] == pytest.approx(
        [event, event, np.nan], 1e-4, nan_ok=True
    )
    assert rows["status"][4].startswith("No clause")
    assert rows["status"][5].startswith("check: The clause is negated")


def test_a_table_reads_a_verbs_use_from_its_event_as_the_single_score_does(model):
    table = "verb,agent,patient,location\nbestehen,Haus,aus Holz,\nbestehen,Schüler,Prüfung,\n"
    rows = scored(model, f"{table}bestehen,Haus,aus Holz,aus Stein")
    events = [{"subj": "Haus", "aus": "Holz"}, {"subj": "Schüler", "obj": "Prüfung"}]
    singles = [model.score_event("bestehen", event).plausibility for event in events]
    assert rows["plausibility"].tolist() == pytest.approx([*singles, np.nan], abs=1e-3, nan_ok=True)
    assert rows["status"][4].startswith("Two nouns fill pobj:aus")
