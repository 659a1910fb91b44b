"""The history stage: the bootstrap's rounds and a dictionary in; accuracies and verdicts out."""

import functools

import numpy as np
import pandas as pd

from verbfit.evaluation import Dictionary, judge_translations, translation_accuracy
from verbfit.evaluation.translation import RIGHT, WRONG
from verbfit.history import ACCURACY, VERDICTS
from verbfit.maps.words import round_spaces
from verbfit.model import Model, load_from
from verbfit.presets import PAPER
from verbfit.storage import part_names
from verbfit.tables import read_dictionary
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.figures import pack_table
from verbfit_precompute.stages.gold import find_gold


def build_history(build: Build, plan: BuildPlan, language: str) -> None:
    """Does nothing for a language without a dictionary: its rounds are in the model anyway."""
    gold = find_gold(plan, language)
    if not (path := gold.dictionary):
        return
    model = load_from(build.bundle, language, PAPER.name)
    dictionary = functools.cache(lambda: Dictionary(read_dictionary(path)))
    needs, settings = space_parts(language), checksums([path, gold.test_words])
    build.make(
        part_names.figures(ACCURACY, language),
        lambda: pack_table(accuracy_by_round(model, dictionary(), gold.read_test_words())),
        needs,
        settings,
    )
    build.make(
        part_names.figures(VERDICTS, language),
        lambda: pack_table(judge_pairs(model, dictionary())),
        needs,
        settings,
    )


def accuracy_by_round(
    model: Model, dictionary: Dictionary, words: pd.DataFrame | None
) -> pd.DataFrame:
    models = [*map(model.with_space, round_spaces(model)[:-1]), model]
    return pd.concat(
        translation_accuracy(judge_translations(each, dictionary, words)).assign(round=number)
        for number, each in enumerate(models)
    )


def judge_pairs(model: Model, dictionary: Dictionary) -> pd.DataFrame:
    """Every round's dimensions and the seeds' final translations, as far as they are listed."""
    space, rounds = model.space, model.bundle.rounds(model.language)
    seeds = rounds[0][:, 0]
    translated = np.column_stack([seeds, space.neighbours(seeds, 1).ids[:, 0]])
    pairs = np.unique(np.concatenate([*rounds, translated[translated[:, 1] >= 0]]), axis=0)
    rows = []
    for word, partner in pairs.tolist():
        if accepted := dictionary.accepted(space.source[word].lemma, space.source[word].pos):
            listed = space.target.lemmas[partner].lower() in accepted
            rows.append((word, partner, RIGHT if listed else WRONG))
    return pd.DataFrame(rows, columns=["word", "partner", "verdict"])


def space_parts(language: str) -> list[str]:
    """The parts that determine the paper's space."""
    tables = [
        part(code)
        for code in (language, ENGLISH)
        for part in (part_names.vocabulary, part_names.contexts)
    ]
    return [*tables, part_names.paper_rounds(language)]
