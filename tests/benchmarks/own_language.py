"""How good a model is that was built from plain text."""

import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pandas as pd

import verbfit
from verbfit import evaluation
from verbfit.tables import read_dictionary
from verbfit_precompute.stages.gold import is_held_out

from .building import build, corpus_files
from .timing import duration

TEST_SETS = Path(__file__).parents[2] / "assets" / "test-sets"
# A corpus and the code that it is built under. "xx" has no lemmatiser, prepositions or rules.
BUILDS = [(language, code) for language in ("de", "es", "pt", "ru") for code in (language, "xx")]


def quality(data, scratch):
    for language in ("de", "es"):
        yield f"{language}, shipped: {_figures(data, language, language)}"
    for language, code in BUILDS:
        folder = scratch / f"{language}-{code}"
        time, _ = build(code, corpus_files(data, language), folder)
        figures = _figures(data, language, code, folder / "model")
        yield f"{language} as {code}: {figures}; {duration(time)}"


def _figures(data, language, code, path=None):
    paper, tuned = (verbfit.load(code, preset, path) for preset in ("paper", "tuned"))
    said = "first translation, paper {:.3f}, tuned {:.3f}".format(
        *(_first_translations(data, language, model) for model in (paper, tuned))
    )
    if language in ("pt", "ru"):
        return said
    shifted = _shifted_positions(data, language, tuned)
    every, held_out = _mean_rho(data, language, tuned)
    positions = f"shifted positions {shifted.sum()} of {len(shifted)}"
    return f"{said}; {positions}; rho {every:.3f}, held out {held_out:.3f}"


def _read(path):
    return pd.read_csv(path, sep="\t", keep_default_na=False)


def _first_translations(data, language, model):
    entries = read_dictionary(data / "dictionaries" / f"{language}-en.tsv.xz")
    dictionary = evaluation.Dictionary(entries)
    if (path := data / "dictionaries" / f"{language}-test-words.tsv").exists():
        words = _read(path)
    else:
        # Each listed word under its commonest part of speech. One that the model lacks is wrong.
        lacking = entries[["source"]].rename(columns={"source": "word"}).assign(pos="noun")
        words = pd.concat([dictionary.words(model), lacking]).drop_duplicates("word")
    held_out = words["word"].map(is_held_out)
    if not held_out.any():
        # The Russian dictionary has no word of that half, so the next bit halves it.
        held_out = words["word"].map(lambda word: bool(zlib.crc32(word.encode()) & 2))
    verdicts = evaluation.judge_translations(model, dictionary, words[held_out])
    return evaluation.translation_accuracy(verdicts)["accuracy"][0]


def _shifted_positions(data, language, model):
    """Whether each held-out one is mapped right. A preposition that the model lacks is wrong."""
    lists = data / "dictionaries" / f"{language}-argument-positions.tsv"
    gold = pd.concat(map(_read, (lists, TEST_SETS / f"{language}-positions.tsv")))
    gold = gold[(gold["shifted"] == "yes") & gold["verb"].map(is_held_out)].assign(
        verb=lambda rows: rows["verb"].str.removeprefix("sich "),
        english_verb=lambda rows: rows["english_verb"].str.split("|").str[0],
    )
    right = np.zeros(len(gold), bool)
    for row in range(len(gold)):
        with suppress(verbfit.QueryError):
            right[row] = evaluation.judge_positions(model, gold.iloc[[row]])["right"].item()
    return right


def _mean_rho(data, language, model):
    """Over the language's rating sets: on all verbs, and on the held-out ones."""
    rhos = []
    for items in map(_read, sorted((data / "ratings").glob(f"{language}-*.tsv"))):
        scores = model.score_table(items[["verb", "relation", "noun"]])["plausibility"]
        parts = scores, scores[items["verb"].map(is_held_out)]
        rhos.append([s.fillna(s.median()).corr(items["rating"], method="spearman") for s in parts])
    return np.nanmean(rhos, axis=0)
