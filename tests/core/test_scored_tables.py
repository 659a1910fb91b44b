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

PAIRS = "Verb;Kasus;gut;schlecht\ntrinken;Akk;Wein;Straße\nlesen;obj;Stein;Buch\nlesen;obj;Buch;Xqz"


@pytest.fixture(scope="module")
def model():
    return verbfit.load("de")


def scored(model, text):
    return model.score_table(tables.read_items(text.encode()))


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


def test_rows_that_repeat_an_item_get_its_figures_in_their_own_places(model):
    nouns = ["Buch", "Xqz", None, "Stein", "Buch", None, "Xqz"]
    rows = pd.DataFrame({"verb": "lesen", "relation": "obj", "noun": nouns}, [3] * 7)
    lemmas = model.score_table(rows.astype("category"))["noun_lemma"].tolist()
    assert lemmas == ["Buch", "", "", "Stein", "Buch", "", ""]
    assert model.score_table(rows[:0]).empty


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


def one_condition(name, **columns):
    scores = {"expected_rating": [6, 4, 3.9, np.nan], "status": ""}
    return pd.DataFrame({"Bedingung": name, **columns, **scores})


@pytest.mark.parametrize(
    ("name", "ratings", "side", "source"),
    [
        ("Plausibel", [1, 1, 1, 1], "plausible", "its name"),
        ("nicht plausibel", None, "implausible", "its name"),
        ("filler", None, "either", "its name"),
        ("not_implausible", None, "plausible", "our scores"),
        ("low_plaus", [1, 2, 7, 2], "implausible", "your ratings"),
        ("wenig plausibel", [10, 30, 35, 90], "implausible", "your ratings"),
        ("poco plausible", [3, 4, 3, 4], "plausible", "your ratings"),
    ],
)
def test_a_side_never_comes_from_a_word_inside_the_name(name, ratings, side, source):
    table = evaluation.with_sides(one_condition(name, rating=ratings), {})
    assert evaluation.by_condition(table).loc[0, ["side", "side_from"]].tolist() == [side, source]
    wrong = [side == "implausible"] * 2 + [side == "plausible", None]
    assert (table["should_be"][0], table["wrong_side"].tolist()) == (side, wrong)


def test_a_side_can_be_set(tmp_path, capsys):
    (tmp_path / "a.csv").write_text("cond,verb,relation,noun\nlow_plaus,lesen,obj,Buch")
    arguments = ["evaluate", "de", str(tmp_path / "a.csv"), "--json", "--side"]
    assert main([*arguments, "Low_Plaus=implausible"]) == 0
    (condition,) = json.loads(capsys.readouterr().out)["conditions"]
    assert (condition["side_from"], condition["wrong_side"]) == ("you", 1)
    assert main([*arguments, "high=plausible"]) == main([*arguments, "low_plaus=no"]) == 1


def test_many_conditions_are_shown_or_it_is_said_why_not():
    def table(count):
        rows = {"cond": [f"c{i}" for i in range(count)], "expected_rating": 5.0, "status": ""}
        return evaluation.with_sides(pd.DataFrame(rows), {})

    assert len(evaluation.by_condition(table(17))) == 17
    assert "49 different values" in tables.notes_of(table(49))[0]


def test_a_factor_named_plausibility_is_the_condition_and_no_rating(model):
    table = scored(model, "Plausibilität;Verb;Rel;Nomen;Urteil\nhoch;lesen;obj;Buch;7")
    assert (table["rating"].tolist(), table["should_be"].tolist()) == ([7], ["plausible"])


def test_what_cannot_be_meant_gets_a_status(model):
    cases = scored(model, "Verb;Kasus;Nomen\nfahren;Gen;Himmel\nfahren;pobj:gen;Himmel")["status"]
    assert ["is unknown" in status for status in cases] == [True, False]
    pairs = scored(model, "verb,relation,good,bad\nlesen,obj,Buch,das Buch\nlesen,obj,Buch,Tür")
    assert ["the same verb and nouns" in status for status in pairs["status"]] == [True, False]
    assert pairs["good_preferred"].tolist() == [False, True]
    places = sorted(verbfit.get_language("de").prepositions)[:12]
    crowded = pd.DataFrame(
        {"verb": ["gehen"], "agent": "Kind"} | {f"pobj:{p}": "Haus" for p in places}
    )
    assert "up to 12 arguments" in model.score_table(crowded)["status"][0]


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


def test_a_preposition_may_be_the_only_role_and_our_columns_for_it_are_none(model):
    first = scored(model, "Verb,pobj:auf\nwarten,Bus")
    assert evaluation.item_texts(first).tolist() == ["warten Bus"]
    again = model.score_table(tables.read_items(tables.to_csv(first, spreadsheet=False)))
    assert again[["arguments", "status"]].iloc[0].tolist() == ["pobj:auf Bus", "ok"]


def test_a_mark_for_no_value_leaves_a_role_out(model):
    rows = scored(model, "verb,agent,patient\nlesen,n/a,Buch\nlesen,—,Buch\nlesen,NA,Null")
    assert rows["arguments"].tolist() == ["obj Buch", "obj Buch", "obj Null"]


def test_an_event_is_never_scored_without_an_argument_that_could_not_be_read(model):
    assert scored(model, "verb,agent,patient\nxqzen,Kind,Buch")["status"][2].count("xqzen") == 1
    rows = scored(model, "id,verb,agent,patient\n1,lesen,Xqz,Buch\n2,lesen,,\n3,lesen,,Buch")
    alone = model.score("lesen", "obj", "Buch").plausibility
    assert rows["plausibility"].tolist() == pytest.approx(
        [np.nan, np.nan, alone], 1e-4, nan_ok=True
    )
    assert "Xqz" in rows["status"][2]
    assert rows["status"].tolist()[1:] == ["No role is filled.", "ok"]


@pytest.mark.parametrize(
    ("table", "columns"),
    [
        ("Satz,verb,object,Zielwort\nEr liest das Buch.,lesen,Buch,Buch", ["Satz", "Zielwort"]),
        ("subject,verb,sentence\nAnna,lesen,Er*liest*es.", ["sentence"]),
        ("verb,relation,noun,sentence\nlesen,obj,Buch,Er liest es.", ["sentence"]),
        ("verb,relation,noun,Satz\nlesen,obj,Buch,12", ["verb", "relation", "noun"]),
    ],
)
def test_a_column_of_sentences_is_what_is_scored(table, columns):
    assert list(tables.shape_of(tables.read_items(table.encode())).columns.values()) == columns


def test_without_a_parser_the_triple_is_scored_and_never_a_noun_alone(model, monkeypatch):
    def no_parser(language):
        raise verbfit.QueryError("No parser.")

    monkeypatch.setattr("verbfit.scoring.table.best_parser", no_parser)
    rows = scored(model, "sentence,agent,verb,relation,noun\nEr liest.,Stein,lesen,obj,Buch")
    alone = model.score("lesen", "obj", "Buch").plausibility
    assert rows["plausibility"].tolist() == pytest.approx([alone], 1e-4)
    assert 'not for "sentence", "agent"' in tables.notes_of(rows)[0]
    for header in ("agent,verb,noun", "verb,good,bad"):
        with pytest.raises(verbfit.InputError, match="no column is headed relation"):
            scored(model, f"{header}\nKind,lesen,Buch")


def test_a_sentence_is_scored_as_its_event(model, monkeypatch, parsers):
    monkeypatch.setattr("verbfit.sentences.installed.best_parser", parsers.get)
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
