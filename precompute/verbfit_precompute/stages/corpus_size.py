"""The corpus-size stage: `paper` rebuilt from growing parts of the source corpus, and measured."""

import dataclasses
import itertools
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from verbfit import evaluation
from verbfit.arrays import Arrays
from verbfit.history import CORPUS_SIZES
from verbfit.model import Model, load_from
from verbfit.presets import PAPER
from verbfit.spaces.bootstrap import cognate_seeds
from verbfit.spaces.contexts import ContextTable
from verbfit.spaces.counts import CountSpace
from verbfit.storage import part_names
from verbfit.tables import read_dictionary
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksums
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.bootstrap import bootstrap
from verbfit_precompute.stages.counting.running_text import TokenShards, count_text
from verbfit_precompute.stages.counting.stage import count_parses
from verbfit_precompute.stages.figures import pack_table
from verbfit_precompute.stages.gold import Gold, find_gold
from verbfit_precompute.stages.history import space_parts
from verbfit_precompute.text.corpus import TextShard

SMALLEST = 1_000_000
# Each costs a whole bootstrap.
SMALLER_SIZES = 3


def build_corpus_sizes(
    build: Build, plan: BuildPlan, language: str, shards: Mapping[TextShard, Path]
) -> None:
    """`shards` gives each text shard's token file."""
    gold, order = find_gold(plan, language), in_proportion(list(shards))
    lengths = prefix_lengths([shard.words for shard in order])
    samples = [[shards[shard] for shard in order[:length]] for length in lengths]
    if not samples or not (gold.dictionary or gold.rating_sets):
        return
    full = load_from(build.bundle, language, PAPER.name)
    table_words = plan.languages[language].words

    def compute() -> Arrays:
        smaller = (rebuild(build, full, paths, table_words) for paths in samples)
        return pack_table(pd.DataFrame(_measure(smaller, full, gold)))

    needs = [
        *space_parts(language),
        part_names.slots(language),
        part_names.slots(ENGLISH),
        part_names.syntax(ENGLISH),
    ]
    files = checksums([gold.dictionary, gold.test_words, *gold.rating_sets])
    settings = [[path.stem for path in paths] for paths in samples], files
    build.make(part_names.figures(CORPUS_SIZES, language), compute, needs, settings)


def in_proportion(shards: Sequence[TextShard]) -> list[TextShard]:
    """Each genre spread evenly, so that a prefix differs from the whole in size, not in mix."""
    genres = pd.Series([shard.genre for shard in shards])
    progress = (genres.groupby(genres).cumcount() + 0.5) / genres.map(genres.value_counts())
    return [shards[i] for i in np.argsort(progress.to_numpy(), kind="stable")]


def prefix_lengths(words: Sequence[int], smallest: int = SMALLEST) -> list[int]:
    """Numbers of shards whose sizes grow by one factor from `smallest`, short of the whole."""
    totals = np.cumsum(words)
    if totals[-1] <= smallest:
        return []
    targets = np.geomspace(smallest, totals[-1], SMALLER_SIZES + 1)[:-1]
    lengths = np.abs(totals - targets[:, None]).argmin(axis=1) + 1
    return sorted(set(lengths[lengths < len(words)].tolist()))


def rebuild(build: Build, full: Model, paths: Sequence[Path], table_words: int) -> Model:
    """Vocabulary, windows, dimensions and slots from these shards alone; English stays whole."""
    language = full.language
    english = {name: part for name, part in build.parts.items() if name.startswith(f"{ENGLISH}/")}
    scratch = Build(build.cache, parts=english)
    count_text(scratch, language, TokenShards({"all": paths}), table_words)
    count_parses(scratch, language, paths, table_words)
    side, target = scratch.bundle.language(language), full.space.target

    def table(code: str) -> ContextTable:
        return (full.bundle if code == ENGLISH else scratch.bundle).contexts(code)

    source = side.vocabulary()
    *_, dimensions = bootstrap(source, target, table, cognate_seeds(source, target))
    # Nothing is stored for this space: only the words that the measures ask for are translated.
    model = full.with_space(CountSpace(source, target, table, dimensions))
    return dataclasses.replace(model, bundle=scratch.bundle, slots=side.slots())


def _measure(smaller: Iterator[Model], full: Model, gold: Gold) -> Iterator[dict[str, Any]]:
    dictionary = gold.dictionary and evaluation.Dictionary(read_dictionary(gold.dictionary))
    sets, words = gold.read_ratings(), gold.read_test_words()
    if dictionary and words is None:
        # Every size must answer the same questions, whatever its own vocabulary.
        words = dictionary.words(full)
    for model in itertools.chain(smaller, [full]):
        size = {"words": model.vocabulary.tokens}
        if dictionary:
            verdicts = evaluation.judge_translations(model, dictionary, words)
            for row in evaluation.translation_accuracy(verdicts).to_dict("records"):
                yield size | _row("accuracy", row["pos"], row, translated=False)
        for name, rated in sets.items():
            found = evaluation.correlate(rated["rating"], model.score_table(rated)["plausibility"])
            yield size | _row("rho", name, vars(found), bool(rated["translated"].all()))


def _row(measure: str, subset: str, figures: Mapping[Any, Any], translated: bool) -> dict[str, Any]:
    return {
        "measure": measure,
        "subset": subset,
        "value": figures[measure],
        **{name: figures[name] for name in ("low", "high", "items", "coverage")},
        "translated": translated,
    }
