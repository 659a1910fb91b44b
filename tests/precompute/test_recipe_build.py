"""A small real build: the opening of two corpora, through spaCy and every stage.

English is plain text and parsed whole. German is a Leipzig corpus, of which a half is parsed.
"""

import lzma

import pandas as pd
import pytest

import verbfit
from verbfit.evaluation import stored_table
from verbfit.maps import words as maps
from verbfit_precompute.cli import main

RECIPE = """
[languages.en]
parser = "{en}"
words = 1500
corpora = [{{ path = "en.txt", genre = "fiction" }}]

[languages.de]
parser = "{de}"
parsed_words = 30_000
words = 1500
corpora = [{{ path = "leipzig", genre = "fiction" }}]

[evaluation.de]
translated_ratings = ['{data}/ratings/de-translated-pado.tsv']
parses = ['{data}/treebanks/de-gsd-dev.conllu.xz']
"""
CHARACTERS = 400_000


@pytest.fixture(scope="module")
def build(tmp_path_factory, parsers, data):
    folder = tmp_path_factory.mktemp("recipe")
    for language in ("en", "de"):
        path = data / "corpora" / language / "simple-encyclopaedia.txt.xz"
        with lzma.open(path, "rt", encoding="utf-8") as text:
            (folder / f"{language}.txt").write_text(text.read(CHARACTERS), encoding="utf-8")
    (folder / "leipzig").mkdir()
    lines = enumerate((folder / "de.txt").read_text(encoding="utf-8").splitlines())
    numbered = "".join(f"{number}\t{line}\n" for number, line in lines)
    (folder / "leipzig" / "deu-sentences.txt").write_text(numbered, encoding="utf-8")
    (folder / "recipe.toml").write_text(RECIPE.format(data=data, **parsers), encoding="utf-8")
    options = [folder / "recipe.toml", "--out", folder / "model", "--cache", folder / "cache"]
    arguments = [*map(str, options), "--jobs", "1"]
    assert main(arguments) == 0
    return folder / "model", arguments


@pytest.mark.parametrize("preset", ["paper", "tuned"])
def test_the_model_scores_and_has_a_map(build, preset):
    english = verbfit.load("en", preset, build[0])
    fitting, odd = (english.score("play", "obj", noun).percentile for noun in ("game", "river"))
    assert fitting > odd
    german = verbfit.load("de", preset, build[0])
    # So little text translates by luck, and an English noun may be too rare to be scored.
    nouns = ["Name", "Land", "Stadt", "Mensch", "Jahr", "Tier", "Kind", "Wasser"]
    scored = german.score_table(pd.DataFrame({"verb": "haben", "relation": "obj", "noun": nouns}))
    known = scored.dropna(subset="plausibility")["noun"].tolist()
    assert len(known) >= 4
    assert german.score("haben", "obj", known[0]).seen_heads > 20
    assert maps.has_map(german)


def test_extraction_agrees_with_the_gold_trees(build):
    figures = stored_table(verbfit.load("de", path=build[0]).bundle, "extraction")
    assert figures.set_index("relation")["f1"]["all"] > 0.7


def test_a_second_run_makes_nothing_and_changes_nothing(build):
    before = {path: path.read_bytes() for path in build[0].rglob("*.*")}
    cached = set(build[0].with_name("cache").rglob("*"))
    assert main(build[1]) == 0
    assert set(build[0].with_name("cache").rglob("*")) == cached
    assert {path: path.read_bytes() for path in build[0].rglob("*.*")} == before
