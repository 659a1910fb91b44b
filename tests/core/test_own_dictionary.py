"""Every entry of a user's dictionary is judged as she meant it, or listed with the reason."""

import pytest

import verbfit
from verbfit.probe import judge_dictionary
from verbfit.tables import read_dictionary


def judged(text, language="de"):
    entries = read_dictionary(f"source;target;pos\n{text}".encode(), complete=False)
    return judge_dictionary(verbfit.load(language), entries)


@pytest.mark.parametrize(
    ("entry", "word", "pos"),
    [
        ("die Kirche;the church", "Kirche", "noun"),
        ("pferde;horses", "Pferd", "noun"),
        ("Pferd {n};steed (poetic), horse", "Pferd", "noun"),
        ("Kirche, die;church;f", "Kirche", "noun"),
        ("etw. trinken;to drink sth.", "trinken", "verb"),
        ("warten auf;to wait for", "warten", "verb"),
        ("Essen;eat", "essen", "verb"),
        ("leben;life", "Leben", "noun"),
        ("schlafen;sleep;VVINF", "schlafen", "verb"),
    ],
)
def test_an_entry_is_judged_once_as_it_was_meant(entry, word, pos):
    assert judged(entry)[["word", "pos", "verdict"]].to_numpy().tolist() == [[word, pos, "right"]]


def test_an_entry_that_cannot_be_judged_is_listed_with_her_word_and_the_reason():
    rows = judged("Xqzzy;foo\nund;and;conj\nPferd;\nSchreibtischkuchen;desk cake")
    assert set(rows["verdict"]) == {"not judged"}
    assert rows["expected"].tolist() == ["foo", "and", "", "desk cake"]
    causes = ["Xqzzy", '"conj"', "translation is missing", "Schreibtischkuchen"]
    assert all(cause in reason for cause, reason in zip(causes, rows["reason"], strict=True))


def test_a_phrase_is_not_met_by_one_of_its_words_and_stays_in_view():
    assert judged("Pferd;sea horse")[["verdict", "expected"]].iloc[0].tolist() == [
        "wrong",
        "sea horse",
    ]
