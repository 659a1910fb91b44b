"""Every entry of a user's dictionary is judged as she meant it, or listed with the reason."""

import pytest

import verbfit
from verbfit.history import matching
from verbfit.probe import judge_dictionary
from verbfit.probe.entries import accepted_words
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
        ("sich verlassen auf;to rely on, depend on, trust", "verlassen", "verb"),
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


@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_the_verdicts_are_the_same_without_a_diagnosis(preset):
    entries = read_dictionary(b"das Tau,rope\nder Tau,rope\nKirche,church\nPferd,ship\nXqz,x")
    model = verbfit.load("de", preset)
    quick = judge_dictionary(model, entries, diagnose=False)
    assert quick["verdict"].tolist()[2:] == ["right", "wrong", "not judged"]
    assert quick.equals(judge_dictionary(model, entries)[quick.columns])


def test_a_phrase_is_not_met_by_one_of_its_words_and_stays_in_view():
    assert judged("Pferd;sea horse")[["verdict", "expected"]].iloc[0].tolist() == [
        "wrong",
        "sea horse",
    ]


def test_entries_of_one_spelling_are_each_judged_by_their_own_translations():
    rows = judged("das Pferd;horse\nPferd²;vault\nKirche;chapel\nKirche;church")
    assert rows["verdict"].tolist() == ["right", "wrong", "right"]


@pytest.mark.parametrize(
    "content",
    [
        "Deutsch,Englisch\nPferd,steed or horse",
        "Deutsch,Englisch\nPferd,1. vault; 2. horse",
        'Deutsch,Englisch\nPferd,"a) steed, mare\nb) horse"',
        "source,target,Alternative\nPferd,steed,horse",
        "Wort,Übersetzung 1,Übersetzung 2\nPferd,steed,horse",
        "source,target\nPferd,steed, mare, horse",
        "Pferd,steed, horse",
        "Farbe,colour\nNachbar,neighbour",
        "Farbe,color\nNachbar,neighbor",
        "ab|lehnen,to reject or refuse\nKir·che,church",
    ],
)
def test_translations_count_however_they_are_listed(content):
    rows = judge_dictionary(verbfit.load("de"), read_dictionary(content.encode()))
    assert rows["verdict"].tolist() == ["right"] * len(read_dictionary(content.encode()))


def test_a_word_is_found_beside_a_cell_of_two_lines():
    assert matching(judged('Pferd;"(a)\n(b)"\nKirche;church'), "pferd")["word"].tolist() == [
        "Pferd"
    ]


def test_an_example_or_a_note_is_no_translation():
    entries = read_dictionary(b"source,target,note,\nPferd,steed,horse,The horse runs away.")
    assert entries["target"].tolist() == ["steed"]


def test_what_a_cell_accepts_is_found_among_the_english_words():
    words = accepted_words(verbfit.load("de"), "dew, the ropes (naut.); xqzzy", "noun")
    assert [word.lemma for word in words] == ["dew", "rope"]
