"""`verbfit-build --language`, on a cipher of English."""

import json
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from dataclasses import replace
from types import FunctionType

import numpy as np
import pandas as pd
import pytest

import verbfit
from verbfit.loading.bundle import open_bundle
from verbfit_precompute import language_build
from verbfit_precompute.build_report import make_report
from verbfit_precompute.cli import main
from verbfit_precompute.plan import plan_language
from verbfit_precompute.stages.maps import stage as maps
from verbfit_precompute.stages.pack import reserve
from verbfit_precompute.text import corpus

from ..cipher import WORDS, cipher_words, write_cipher_text

# Dies without any clean-up, while the file of a part is being written.
KILLED_BUILD = """
import os
from verbfit_precompute import cli
from verbfit_precompute.stages import paper
paper.translate_all = lambda *_: os._exit(9)
cli.main()
"""


def arguments(text, folder, *options):
    places = ["--out", folder / "model", "--cache", folder / "cache"]
    return [*map(str, ["--language", "xx", text, *places, "--paper-only", *options])]


def parts(folder):
    return json.loads((folder / "model" / "manifest.json").read_text(encoding="utf-8"))["parts"]


def accuracy(model, words):
    """On the words that are no cognates."""
    english = open_bundle().language("en").vocabulary().lemmas
    expected = {words[i]: english[i] for i in range(WORDS) if i % 3}
    ids = np.array([i for i, lemma in enumerate(model.vocabulary.lemmas) if lemma in expected])
    found = model.space.neighbours(ids, 1).ids[:, 0]
    pairs = zip(ids, found, strict=True)
    return np.mean([expected[model.vocabulary.lemmas[i]] == english[j] for i, j in pairs])


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plain")
    assert main(arguments(write_cipher_text(folder / "text.txt"), folder, "--jobs", 1)) == 0
    return folder


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_the_cipher_is_learnt_from_its_cognates(own_build, preset):
    assert accuracy(verbfit.load("xx", preset, own_build[0] / "model"), cipher_words()) > 0.5


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_a_word_is_found_and_translated_under_whichever_part_of_speech_is_asked(own_build, preset):
    model = verbfit.load("xx", preset, own_build[0] / "model")
    english = model.space.target
    with pytest.raises(verbfit.UnknownWordError):
        model.read("raeyoxx", "verb")
    assert model.vocabulary.find("raeyo", "verb") == model.vocabulary.find("daelar", "noun") == -1
    for word, pos in (("raeyo", "verb"), ("daelar", "noun")):
        assert "only guessed" in model.read(word, pos).description
        found = [english.find(t.word, pos) for t in model.translate(word, pos)]
        assert len(found) > 1
        assert -1 not in found
    result = model.score("raeyo", "obj", "daelar")
    assert np.isfinite(result.plausibility)
    assert "only guessed" in " ".join(result.notes)
    if preset == "tuned":
        trusted = replace(model.scorer, warning="")
        queries = trusted.queries(np.array([result.verb.word.id]), ["obj"], 3)
        nouns = model.transfer.translate_nouns(np.array([result.noun.word.id]))
        scores = model.transfer.score(model.transfer.plan(queries, True), np.array([0]), nouns)
        assert "another part of speech" in trusted.doubts(scores)[0]


def test_triples_turn_the_mapping_on(own_build, plain):
    triple = "daelar", "obj", "raeyo"
    assert verbfit.load("xx", path=own_build[0] / "model").score(*triple).seen_heads > 0
    assert "keeps its place" in verbfit.load("xx", path=plain / "model").score(*triple).notes[-1]


def test_the_shipped_models_figures_are_not_passed_off_as_its_own(plain):
    assert not [name for name in parts(plain) if name.startswith(("evaluation", "de/", "es/"))]


def test_the_model_names_no_file_and_carries_only_what_may_be_passed_on(own_build):
    model = own_build[0] / "model"
    manifest = (model / "manifest.json").read_text(encoding="utf-8")
    assert not [
        name for name in ("eigene", "triples.csv", ".txt", "noncommercial") if name in manifest
    ]
    corpora = plan_language("xx", sorted(own_build[0].glob("t*"))).languages["xx"].corpora
    assert [corpus.genre for corpus in corpora] == ["corpus 1", "corpus 2"]
    assert "Princeton University" in (model / "LICENSE-WordNet.txt").read_text()


def test_the_cache_is_private_and_clearing_it_spares_other_files(plain, tmp_path, capsys):
    assert not [p for p in [plain / "cache", *plain.glob("cache/**/*")] if p.stat().st_mode & 0o77]
    cache = shutil.copytree(plain / "cache", tmp_path / "cache")
    (cache / "text" / "mine.txt").write_text("mine")
    assert main(["--clear-cache", "--cache", str(cache)]) == 0
    assert [path.name for path in sorted(cache.rglob("*"))] == ["text", "mine.txt"]


def test_another_languages_model_is_not_replaced(plain, capsys):
    before, options = parts(plain), arguments(plain / "text.txt", plain)
    assert main([*options, "--language", "yy"]) == 1
    assert "holds a model of xx" in capsys.readouterr().err
    assert parts(plain) == before


def test_a_second_build_into_one_folder_is_told_to_wait(plain, tmp_path, capsys):
    with reserve(tmp_path / "model", ["xx"]):
        for _ in range(2):
            assert main(arguments(plain / "text.txt", tmp_path)) == 1
            assert "Another build is writing" in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == [".model.verbfit-lock"]
    with reserve(tmp_path / "model", ["xx"]):
        assert not (tmp_path / "model").exists()


def crash(*_):
    os._exit(1)


def fail(*_):
    raise RuntimeError("numba is too old")


@pytest.mark.parametrize(
    ("layout", "jobs", "cause"),
    [(fail, 1, "numba is too old"), (crash, 2, "TerminatedWorkerError")],
)
def test_a_failed_map_costs_no_model_and_a_log_gets_plain_steps(
    own_build, tmp_path, monkeypatch, capsys, layout, jobs, cause
):
    # By value, as the process that draws cannot import this module.
    monkeypatch.setattr(maps, "lay_out", FunctionType(layout.__code__, {"os": os}))
    monkeypatch.setattr(language_build, "warm_up", int)
    monkeypatch.setattr(language_build, "find_spec", lambda _: True)
    folder = own_build[0]
    shutil.copytree(folder / "cache", tmp_path / "cache", ignore=shutil.ignore_patterns("map.*"))
    options = ["--triples", folder / "triples.csv", "--cache", tmp_path / "cache", "--jobs", jobs]
    command = ["--language", "xx", folder / "text.txt", "--out", tmp_path / "model", *options]
    assert main([*map(str, command)]) == 0
    assert (
        verbfit.load("xx", "tuned", tmp_path / "model").score("daelar", "obj", "raeyo").seen_heads
    )
    report, log = capsys.readouterr()
    assert cause in " ".join(report.split())
    assert log.startswith("Step 1 of 6: Reading")
    assert "\r" not in log


def test_two_cores_build_the_same_model_as_one(own_build, tmp_path):
    folder = own_build[0]
    options = ["--triples", folder / "triples.csv", "--cache", tmp_path / "cache", "--jobs", 2]
    command = ["--language", "xx", folder / "text.txt", "--out", tmp_path / "model", *options]
    assert main([*map(str, command)]) == 0
    assert parts(tmp_path) == parts(folder)


def test_vectors_with_paper_only_are_refused(plain, tmp_path, capsys):
    assert main(arguments(plain / "text.txt", tmp_path, "--vectors", plain / "text.txt")) == 1
    assert "--paper-only leaves out" in capsys.readouterr().err


def test_the_report_says_what_was_made_and_that_the_corpus_is_small(own_build):
    for said in (
        "Tokens",
        "Seeds",
        "Rounds",
        "Sample verb",
        "--clear-cache",
        "the corpus is too small",
    ):
        assert said in " ".join(own_build[1].split())
    assert "did not take hold" not in " ".join(own_build[1].split())


def test_shuffled_text_is_reported_as_not_taking_hold(plain, tmp_path, capsys):
    words = np.random.default_rng(0).permutation((plain / "text.txt").read_text("utf-8").split())
    (tmp_path / "noise.txt").write_text("\n".join(map(" ".join, words.reshape(-1, 4))), "utf-8")
    assert main(arguments(tmp_path / "noise.txt", tmp_path, "--jobs", 1)) == 0
    warnings = open_bundle(tmp_path / "model").store.manifest["languages"]["xx"]["warnings"]
    assert list(warnings) == ["paper"]
    assert (tmp_path / "model" / "words-to-translate.csv").is_file()
    assert "did not take hold" in warnings["paper"]
    assert warnings["paper"] in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    ("tokens", "similarity", "said"),
    [
        (30_000_000, 0.75, ["two thirds or more"]),
        (30_000_000, 0.6, ["about half"]),
        (30_000_000, 0.45, ["English did not take hold"]),
        (700_000, 0.75, ["too small"]),
    ],
)
def test_the_report_says_how_far_to_trust_tuned(own_build, tokens, similarity, said):
    report = make_report(open_bundle(own_build[0] / "model"), "xx", [])
    text = " ".join(str(replace(report, tokens=tokens, similarity=similarity)).split())
    verdicts = "two thirds or more", "about half", "English did not take hold", "too small"
    assert [verdict for verdict in verdicts if verdict in text] == said


def test_another_script_needs_seeds_and_works_with_them(plain, tmp_path, capsys):
    cyrillic = str.maketrans({chr(97 + i): chr(0x430 + i) for i in range(26)})
    text = tmp_path / "text.txt"
    text.write_text((plain / "text.txt").read_text("utf-8").lower().translate(cyrillic), "utf-8")
    assert main(arguments(text, tmp_path, "--jobs", 1)) == 1
    assert "--seeds" in capsys.readouterr().err
    latin = cipher_words()
    words = [word.lower().translate(cyrillic) for word in latin]
    english = dict(zip(words, open_bundle().language("en").vocabulary().lemmas, strict=False))
    # She fills in all but the first 20 rows of the table that the build left her.
    table = tmp_path / "model" / "words-to-translate.csv"
    asked = pd.read_csv(table, keep_default_na=False)
    assert len(asked) == 300
    assert set(asked["target"]) == {""}
    asked.loc[20:, "target"] = asked["source"][20:].map(english)
    asked.to_csv(table, index=False)
    filled = table.read_bytes()
    assert main(arguments(text, tmp_path, "--jobs", 1, "--seeds", table)) == 0
    assert table.read_bytes() == filled
    assert accuracy(verbfit.load("xx", path=tmp_path / "model"), words) > 0.4


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "is empty"),
        (b"um dois tres " * 50, "too small"),
        (bytes(range(256)) * 9, "is not text"),
    ],
    ids=["empty", "tiny", "binary"],
)
def test_an_unusable_corpus_gets_one_line_and_no_model(tmp_path, capsys, content, message):
    (tmp_path / "text.txt").write_bytes(content)
    assert main(arguments(tmp_path / "text.txt", tmp_path, "--jobs", 1)) == 1
    assert message in capsys.readouterr().err.splitlines()[-1]
    assert not (tmp_path / "model").exists()


def test_a_killed_build_resumes_to_the_same_model(plain, tmp_path):
    options = arguments(plain / "text.txt", tmp_path, "--jobs", 1)
    assert subprocess.run([sys.executable, "-c", KILLED_BUILD, *options]).returncode == 9
    assert not (tmp_path / "model").exists()
    assert main(options) == 0
    assert parts(tmp_path) == parts(plain)


def test_dask_gives_the_same_model_though_a_worker_is_killed(plain, tmp_path, monkeypatch, missing):
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        missing('install the extra "dask"')
    monkeypatch.setattr(corpus, "SHARD_CHARACTERS", 120_000)
    assert main(arguments(plain / "text.txt", tmp_path / "local", "--jobs", 1)) == 0
    killed = threading.Event()
    local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
    with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
        victim = min(client.run(os.getpid).values())

        def kill_after_the_first_shard():
            while not any((tmp_path / "cache").glob("forms/[0-9a-f]*")):
                time.sleep(0.01)
            os.kill(victim, signal.SIGTERM)
            killed.set()

        threading.Thread(target=kill_after_the_first_shard, daemon=True).start()
        scheduler = ["--scheduler", cluster.scheduler_address]
        assert main(arguments(plain / "text.txt", tmp_path, *scheduler)) == 0
    assert killed.is_set()
    assert parts(tmp_path) == parts(tmp_path / "local")
