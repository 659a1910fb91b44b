"""The line of stages that turns a recipe into a model."""

from dataclasses import asdict
from functools import partial
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from verbfit.errors import InputError
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum
from verbfit_precompute.engine.workers import map_shards
from verbfit_precompute.evaluation import build_evaluation
from verbfit_precompute.evaluation.ablation import build_ablation
from verbfit_precompute.extraction import extract_shard
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.annotate import annotate_shard
from verbfit_precompute.stages.classes.stage import build_classes
from verbfit_precompute.stages.corpus_size import build_corpus_sizes
from verbfit_precompute.stages.counting.stage import count_parses, count_text
from verbfit_precompute.stages.gold import find_gold
from verbfit_precompute.stages.history import build_history
from verbfit_precompute.stages.maps import build_maps
from verbfit_precompute.stages.paper import build_paper_space
from verbfit_precompute.stages.probe import build_probe, build_separations
from verbfit_precompute.stages.tuned.stage import build_tuned, build_views
from verbfit_precompute.stages.tuned.views import spacy_view
from verbfit_precompute.text.corpus import TextShard, interleave, shard_corpus
from verbfit_precompute.text.lookup import look_up_shard, make_table

TOOLS = ("verbfit", "numpy", "scipy", "simplemma", "spacy", "umap-learn")


def run_recipe(recipe: BuildPlan, cache: Path) -> Build:
    if missing := [name for name in ("spacy", "umap", "nltk") if not find_spec(name)]:
        raise InputError(f'A recipe needs {missing[0]}. Run: pip install ".[build]"')
    build = Build(cache)
    build.manifest["tools"] = {tool: version(tool) for tool in TOOLS}
    build.manifest["settings"] = recipe.sections
    shards = {language: build_language(build, recipe, language) for language in recipe.languages}
    for language in recipe.source_languages:
        build_paper_space(build, language)
    for language in (ENGLISH, *recipe.source_languages):
        parser, paths = recipe.languages[language].parser, list(shards[language].values())
        vocabulary = build.bundle.language(language).vocabulary()
        build_views(build, language, partial(spacy_view, parser, paths, vocabulary), parser)
        build_tuned(build, language)
        build_separations(build, language)
    if "classes" in recipe.sections:
        build_classes(build, recipe)
    for language in recipe.source_languages:
        build_maps(build, language)
        build_probe(build, language, find_gold(recipe, language).dictionary)
        build_history(build, recipe, language)
        build_corpus_sizes(build, recipe, language, shards[language])
    build_evaluation(build, recipe)
    if "ablation" in recipe.sections:
        build_ablation(build, recipe)
    return build


def build_language(build: Build, recipe: BuildPlan, language: str) -> dict[TextShard, Path]:
    """Returns each text shard's token file, in an order that mixes the genres."""
    settings = recipe.languages[language]
    files = [shard_corpus([recipe.data / c.path], c.genre, build.cache) for c in settings.corpora]
    shards = interleave(files)
    starts = np.cumsum([0] + [shard.words for shard in shards[:-1]])
    sample = shards[: np.searchsorted(starts, settings.parsed_words or np.inf)]
    annotate = partial(parse_shard, language=language, parser=settings.parser, cache=build.cache)
    parsed = list(map_shards(annotate, sample, f"Parsing {language}"))
    paths = list(parsed)
    if rest := shards[len(sample) :]:
        table = make_table(parsed, build.cache)
        look_up = partial(look_up_shard, language=language, table=table, cache=build.cache)
        paths += map_shards(look_up, rest, f"Lemmatising {language}")
    by_genre: dict[str, list[Path]] = {}
    for shard, path in zip(shards, paths, strict=True):
        by_genre.setdefault(shard.genre, []).append(path)
    count_text(build, language, by_genre, settings.words)
    count_parses(build, language, parsed, settings.words)
    build.manifest["languages"][language] = asdict(settings) | {
        "parsed_words": sum(shard.words for shard in sample),
        "corpora": [
            asdict(corpus)
            | {"sha256": checksum(recipe.data / corpus.path), "words": sum(s.words for s in file)}
            for corpus, file in zip(settings.corpora, files, strict=True)
        ],
    }
    return dict(zip(shards, paths, strict=True))


def parse_shard(shard: TextShard, language: str, parser: str, cache: Path) -> Path:
    return extract_shard(annotate_shard(shard, parser, cache), language, cache)
