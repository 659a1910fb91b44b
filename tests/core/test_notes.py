"""What `score` says of one triple, a table says of its row."""

import pickle

import pandas as pd
import pytest

import verbfit

ROWS = [
    ("trinken", "obj", "Wein"),
    ("trank", "Akkusativ", "den Wein"),
    ("sich erinnern", "an", "Kindheit"),
    ("essen", "obj", "Schreibtischkuchen"),
    ("schiessen", "subj", "Jaeger"),
    ("regnen", "zwecks", "Wein"),
    ("blorfen", "obj", "Xqzzy"),
]


def score_rows(model, rows, **columns):
    frame = pd.DataFrame(rows, columns=["verb", "relation", "noun"]).assign(**columns)
    return model.score_table(frame)


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_a_row_has_the_notes_or_the_error_of_its_triple(preset):
    model = verbfit.load("de", preset)
    scored = score_rows(model, ROWS).dropna(subset="plausibility")
    assert scored["notes"].str.contains("head word was seen").any()
    for row in scored.itertuples():
        assert row.notes == " ".join(model.score(row.verb, row.relation, row.noun).notes)


def test_only_a_row_read_as_typed_or_inflected_is_ok():
    statuses = score_rows(verbfit.load("de"), ROWS)["status"]
    assert (statuses == "ok").tolist() == [True, True, False, False, False, True, False]
    assert statuses[3].startswith("check: ")
    assert '"Kuchen" stands in' in statuses[3]


def test_everything_unknown_is_named_at_once():
    model, triple = verbfit.load("de"), ("blorfen", "akx", "Xqzzy")
    with pytest.raises(verbfit.UnknownWordError, match=r"blorfen.*akx.*Xqzzy") as raised:
        model.score(*triple)
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    assert all(word in score_rows(model, [triple])["status"][0] for word in triple)


def test_a_users_own_notes_stay():
    scored = score_rows(verbfit.load("de"), ROWS[1:2], notes="mine")
    assert scored["notes"][0] == "mine"
    assert "trinken" in scored["verbfit notes"][0]
