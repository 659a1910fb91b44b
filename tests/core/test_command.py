"""The `verbfit` command gives the library's answers."""

import io
import json
import os
import subprocess
import sys

import pandas as pd
import pytest

import verbfit
from verbfit.cli import main

ITEMS = (
    "Urteile\n\nVerb;Relation;Nomen;Rating\n"
    "trinken;Akkusativ;Wein;6,9\ntrinken;obj;Straße;1,2\nlesen;DOBJ;Buch;7\nlesen;obj;Xqzzy;3\n"
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(list(map(str, arguments)))
        captured = capsys.readouterr()
        return status, captured.out, captured.err

    return run


@pytest.fixture
def items(tmp_path):
    (tmp_path / "meine Urteile ä.csv").write_bytes(ITEMS.encode("cp1252"))
    return tmp_path / "meine Urteile ä.csv"


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_score(run, preset):
    expected = verbfit.load("de", preset).score("schießen", "obj", "Hirsch", k=3).plausibility
    arguments = "score", "de", "schoss", "obj", "Hirsche", "--preset", preset, "-k", 3
    assert f"Raw plausibility {expected:.4f}" in run(*arguments)[1]
    assert json.loads(run(*arguments, "--json")[1])["plausibility"] == expected


def test_score_gives_the_reason_for_unsure_and_the_witnesses(run):
    result = verbfit.load("de").score("melken", "obj", "Stier")
    lines = run("score", "de", "melken", "obj", "Stier")[1].splitlines()
    assert (lines[0].endswith("of 7, unsure"), lines[1]) == (True, result.unsure_because)
    assert all(any(line.startswith(w.name) for line in lines) for w in result.witnesses)


def test_translate(run):
    found = json.loads(run("translate", "es", "comer", "--pos", "verb", "-k", 2, "--json")[1])
    assert (len(found), found[0]["word"]) == (2, "eat")


def test_batch_keeps_every_row_and_gives_no_failure_a_score(run, items):
    table = pd.read_csv(io.StringIO(run("batch", "de", items)[1]))
    assert table["noun"].tolist() == ["Wein", "Straße", "Buch", "Xqzzy"]
    assert table["plausibility"].isna().tolist() == [False, False, False, True]
    assert "not in the vocabulary" in table["status"][3]


def test_batch_writes_a_workbook_that_can_be_read_again(run, items, tmp_path):
    assert run("batch", "de", items, "-o", tmp_path / "scored.xlsx")[0] == 0
    arguments = "--compare", "noun_zipf", "--json"
    report = json.loads(run("evaluate", "de", tmp_path / "scored.xlsx", *arguments)[1])
    assert (report["correlations"][0]["items"], report["predictors"][0]["items"]) == (4, 3)


def test_batch_never_overwrites_its_input(run, items):
    assert run("batch", "de", items, "-o", items)[0] == 1
    assert items.read_bytes() == ITEMS.encode("cp1252")


def test_no_command_overwrites_its_lexicon(run, items, tmp_path):
    (lexicon := tmp_path / "mine.csv").write_text("Ampel,signal")
    for command in (("batch", "de", items), ("design", "de", "lesen")):
        assert run(*command, "--lexicon", lexicon, "-o", lexicon)[0] == 1
    assert lexicon.read_text() == "Ampel,signal"


def test_batch_never_overwrites_its_standard_input(run, items, monkeypatch):
    with items.open() as file:
        monkeypatch.setattr(sys, "stdin", file)
        assert run("batch", "de", "-", "-o", items)[0] == 1
    assert items.read_bytes() == ITEMS.encode("cp1252")


@pytest.mark.parametrize("to_file", [True, False])
def test_running_out_of_room_fails_and_keeps_the_old_file(items, tmp_path, to_file):
    resource = pytest.importorskip("resource")
    (old := tmp_path / "scored.csv").write_text("old")
    with (tmp_path / "stdout").open("wb") as stdout:
        done = subprocess.run(
            [sys.executable, "-Bm", "verbfit", "batch", "de", items, *["-o", old] * to_file],
            stdout=stdout,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONUNBUFFERED": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
        )
    assert (done.returncode, old.read_text()) == (1, "old")
    assert b"too large" in done.stderr
    assert len(list(tmp_path.iterdir())) == 3


def test_an_encoding_is_reported_and_can_be_named(run, items):
    assert "read as cp1252" in run("batch", "de", items)[2]
    assert "StraЯe" in run("batch", "de", items, "--encoding", "cp1251")[1]


def test_evaluate_counts_the_unscored_item(run, items):
    overall = json.loads(run("evaluate", "de", items, "--json")[1])["correlations"][0]
    assert (overall["items"], overall["coverage"]) == (4, 0.75)


def test_evaluate_gives_rho_with_and_without_a_lexicon_and_the_word_to_blame(run, tmp_path):
    rows = ["trinken,obj,Wein,7", "lesen,obj,Buch,6", "essen,obj,Brot,5", "lesen,obj,Tür,1"]
    (rated := tmp_path / "rated.csv").write_text("\n".join(rows), "utf-8")
    (wrong := tmp_path / "wrong.csv").write_text("source,target\nWein,theory", "utf-8")
    arguments = "evaluate", "de", rated, "--preset", "paper", "--json"
    plain = json.loads(run(*arguments)[1])
    report = json.loads(run(*arguments, "--lexicon", wrong)[1])
    assert report["without_lexicon"] == plain["correlations"]
    assert report["correlations"][0]["rho"] < plain["correlations"][0]["rho"]
    assert ("Wein", "theory") in [(w["word"], w["translations"]) for w in report["costly_words"]]


def test_classes(run):
    assert "food" in run("classes", "en", "eat", "obj", "--method", "w2semf")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("score fr lire obj livre", 'no language "fr"'),
        ("score de lesen quatsch Buch", "Use subj, obj"),
        ("score de lesen obj Buch -k 11", "from 1 to 10"),
        ("score de lesen obj Buch --model nowhere", "not a verbfit model"),
        ("classes en play obj --method s2c --corpus sports", "needs sense tags"),
    ],
)
def test_a_users_mistake_gets_one_line(run, arguments, message):
    status, out, err = run(*arguments.split())
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err
