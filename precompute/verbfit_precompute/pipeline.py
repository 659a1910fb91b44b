"""The line of stages that turns a plan into a model."""

import copy
from importlib.util import find_spec
from pathlib import Path

from verbfit.arrays import Floats
from verbfit.errors import InputError
from verbfit.loading.bundle import Bundle
from verbfit.storage import part_names
from verbfit.storage.store import Store
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum, fingerprint
from verbfit_precompute.engine.code import code_key, installed_version
from verbfit_precompute.evaluation import build_evaluation
from verbfit_precompute.evaluation.ablation import build_ablation
from verbfit_precompute.plan import BuildPlan, LanguagePlan
from verbfit_precompute.report import BuildReport, make_report
from verbfit_precompute.stages.annotate import parser_key
from verbfit_precompute.stages.classes.stage import build_classes
from verbfit_precompute.stages.corpus_size import build_corpus_sizes
from verbfit_precompute.stages.counting.stage import count_parses
from verbfit_precompute.stages.counting.text import Text, TokenShards, count_text
from verbfit_precompute.stages.gold import find_gold
from verbfit_precompute.stages.history import build_history
from verbfit_precompute.stages.maps import build_maps
from verbfit_precompute.stages.paper import build_paper_space
from verbfit_precompute.stages.probe import build_probe, build_separations
from verbfit_precompute.stages.scale import build_scales
from verbfit_precompute.stages.tagging.annotation import given_annotation, parse_text
from verbfit_precompute.stages.tagging.stage import tag_text
from verbfit_precompute.stages.tuned.stage import build_tuned, build_views
from verbfit_precompute.stages.tuned.views import spacy_view
from verbfit_precompute.text.corpus import by_genre, interleave, shard_corpus
from verbfit_precompute.text.seeds import read_seeds, seed_ids
from verbfit_precompute.text.vectors import check_vectors, read_vectors

TOOLS = ("verbfit", "numpy", "scipy", "simplemma", "spacy", "umap")


def run(plan: BuildPlan, cache: Path) -> tuple[Build, list[BuildReport]]:
    """The finished parts, and a report on each source language."""
    build = _start(plan, cache)
    if "classes" in plan.sections:
        build_classes(build, plan)
    notes = {language: _build_language(build, plan, language) for language in plan.languages}
    build_evaluation(build, plan)
    if "ablation" in plan.sections:
        build_ablation(build, plan)
    reports = [make_report(build.bundle, code, notes[code]) for code in plan.source_languages]
    for code, report in zip(plan.source_languages, reports, strict=True):
        build.manifest["languages"][code] |= {"notes": report.notes, "warnings": report.warnings}
    return build, reports


def _start(plan: BuildPlan, cache: Path) -> Build:
    """An empty build, or all of the base model but its source languages and its figures."""
    tools = {tool: version for tool in TOOLS if (version := installed_version(tool))}
    if plan.base is None:
        if missing := [name for name in ("spacy", "umap", "nltk") if not find_spec(name)]:
            raise InputError(f'A recipe needs {missing[0]}. Run: pip install ".[build]"')
        return Build(cache, {"languages": {}, "settings": plan.sections, "tools": tools})
    store = Store.open(plan.base)
    sources = set(Bundle(store).source_languages)
    parts = {
        name: part
        for name, part in store.parts.items()
        if sources.isdisjoint(name.split("/")) and not name.startswith(part_names.FIGURES)
    }
    manifest = copy.deepcopy(store.manifest)
    del manifest["parts"]
    manifest["languages"] = {ENGLISH: manifest.get("languages", {}).get(ENGLISH, {})}
    return Build(cache, manifest | {"tools": tools}, parts)


def _build_language(build: Build, plan: BuildPlan, language: str) -> list[str]:
    """Every stage that one language goes through. Returns notes for its report."""
    own, notes = plan.languages[language], list[str]()
    # Whatever can be refused quickly comes before the corpus is read.
    seeds = read_seeds(own.seeds) if own.seeds else []
    if own.vectors:
        check_vectors(own.vectors)
    annotated = given_annotation(own, language, build.cache)
    corpora = [shard_corpus(c.files, c.genre, build.cache, own.encoding) for c in own.corpora]
    shards = interleave(corpora)
    parsed = parse_text(own, shards, language, build.cache)
    annotated += parsed.values()
    build.manifest["languages"][language] = {
        "parser": own.parser,
        "words": own.words,
        "parsed_words": sum(shard.words for shard in parsed),
        "corpora": [
            {"genre": corpus.genre, "source": corpus.source, "licence": corpus.licence}
            | {"words": sum(s.words for s in cut), "text": fingerprint([s.digest for s in cut])}
            for corpus, cut in zip(own.corpora, corpora, strict=True)
        ],
    }

    text: Text
    if own.parses_all:
        text = TokenShards({g: [parsed[s] for s in cut] for g, cut in by_genre(shards).items()})
    else:
        text, seeds = tag_text(build, own, language, by_genre(shards), annotated, seeds, notes)
    count_text(build, language, text, own.words)
    if annotated:
        count_parses(build, language, annotated, own.words)

    if language != ENGLISH:
        given = seed_ids(
            seeds, *(build.bundle.language(c).vocabulary() for c in (language, ENGLISH))
        )
        if seeds:
            notes.append(f"{len(given):,} of the {len(seeds):,} listed seeds are frequent enough.")
        build_paper_space(build, language, given)
    if plan.paper_only:
        return notes
    _build_views(build, own, language, text)
    build_tuned(build, language)
    if language == ENGLISH:
        build_scales(build, find_gold(plan, ENGLISH))
    # These only make pages answer sooner, which is not worth the time of a quick build.
    if plan.base is None:
        build_separations(build, language)
        if language != ENGLISH:
            build_probe(build, language, find_gold(plan, language).dictionary)
    if language != ENGLISH:
        if find_spec("umap"):
            build_maps(build, language)
        else:
            notes.append('There is no map of the space: that needs pip install "verbfit[build]".')
        build_history(build, plan, language)
        if own.parses_all:
            build_corpus_sizes(build, plan, language, parsed)
    return notes


def _build_views(build: Build, own: LanguagePlan, language: str, text: Text) -> None:
    """The pretrained vectors are the given file's, or else the parser's."""
    vocabulary = build.bundle.language(language).vocabulary()

    def pretrained() -> Floats | None:
        if own.vectors:
            return read_vectors(own.vectors, vocabulary)
        return (
            spacy_view(own.parser, text.count_forms(vocabulary), vocabulary) if own.parser else None
        )

    file = own.vectors and (checksum(own.vectors), code_key(read_vectors))
    build_views(
        build, language, pretrained, file or (own.parser and (parser_key(own.parser), text.key))
    )
