"""The line of stages that turns a language's raw text into a model."""

import copy
from collections.abc import Mapping
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

from verbfit.arrays import Arrays
from verbfit.errors import InputError
from verbfit.languages.word_list import lemma_table
from verbfit.loading.bundle import Bundle
from verbfit.storage import part_names
from verbfit.storage.store import Store
from verbfit.syntax.parser import installed_pipeline
from verbfit.texts.formats import CONLLU, format_of
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum
from verbfit_precompute.own_language import annotation
from verbfit_precompute.own_language.kinds import find_kinds
from verbfit_precompute.own_language.lexicon import Lexicon, build_lexicon
from verbfit_precompute.own_language.report import BuildReport, make_report
from verbfit_precompute.own_language.request import NONE, TABLE_WORDS, Request
from verbfit_precompute.own_language.seeds import Pair, read_seeds, seed_ids
from verbfit_precompute.own_language.shards import count_forms, shard_text
from verbfit_precompute.own_language.text import RawText
from verbfit_precompute.own_language.vectors import check_vectors, read_vectors
from verbfit_precompute.stages.counting.stage import count_parses
from verbfit_precompute.stages.counting.text import add_text_parts
from verbfit_precompute.stages.paper import build_paper_space
from verbfit_precompute.stages.tuned.stage import build_tuned, build_views

MINIMUM_WORDS = 10_000


def build_own_language(request: Request, cache: Path) -> tuple[Build, BuildReport]:
    language = request.language
    # Whatever can be refused quickly comes before the corpus is counted.
    files = request.files_by_genre()
    build = start_from_english(request.base, cache)
    seeds = read_seeds(request.seeds) if request.seeds else []
    if request.vectors:
        check_vectors(request.vectors)
    notes: list[str] = []
    annotated = _annotate(
        request, [file for group in files.values() for file in group], cache, notes
    )
    shards = {
        genre: shard_text(group, request.encoding, cache, genre) for genre, group in files.items()
    }

    lexicon = _make_lexicon(build, request, shards, annotated)
    lemma_of = dict(zip(lexicon.forms, lexicon.lemma_ids.tolist(), strict=True)) if seeds else {}
    listed = len(seeds)
    seeds = [(lexicon.lemmas[lemma_of[w]] if w in lemma_of else w, other) for w, other in seeds]
    _count(build, language, shards, lexicon, annotated, seeds)
    source, target = (build.bundle.language(code).vocabulary() for code in (language, ENGLISH))
    given = seed_ids(seeds, source, target)
    if seeds:
        notes.append(f"{len(given):,} of the {listed:,} listed seeds are frequent enough to use.")
    build_paper_space(build, language, given)
    if not request.paper_only:
        _add_extras(build, request, notes)

    lemmatised = request.lemmatise and bool(lemma_table(language))
    notes.insert(0, "Lemmas come from simplemma." if lemmatised else _plain_forms(annotated))
    build.manifest["languages"][language] = {
        "words": TABLE_WORDS,
        "corpora": [
            {"path": genre, "genre": genre, "source": "own text", "licence": "", "words": tokens}
            | {"files": {file.name: checksum(file) for file in group[:100]}}
            for (genre, group), tokens in zip(files.items(), lexicon.tokens.tolist(), strict=True)
        ],
    }
    report = make_report(build.bundle, language, notes)
    build.manifest["languages"][language] |= {"notes": notes, "warnings": report.warnings}
    return build, report


def start_from_english(base: Path, cache: Path) -> Build:
    """A build that holds all of a model but its source languages and its figures."""
    store = Store.open(base)
    sources = set(Bundle(store).source_languages)
    # The base's figures say nothing of the new model.
    parts = {
        name: part
        for name, part in store.parts.items()
        if sources.isdisjoint(name.split("/")) and not name.startswith(part_names.FIGURES)
    }
    manifest = copy.deepcopy(store.manifest)
    del manifest["parts"]
    manifest["languages"] = {ENGLISH: manifest.get("languages", {}).get(ENGLISH, {})}
    manifest["tools"] = manifest.get("tools", {}) | {"verbfit": version("verbfit")}
    return Build(cache, manifest, parts)


def _annotate(request: Request, files: list[Path], cache: Path, notes: list[str]) -> list[Path]:
    language = request.language
    parsed = [file for file in files if format_of(file, request.encoding) == CONLLU]
    treebanks = dict.fromkeys(path.absolute() for path in (*request.treebanks, *parsed))
    shards = [annotation.treebank_shard(path, language, cache) for path in treebanks]
    if request.triples:
        shards.append(annotation.triples_shard(request.triples, language, cache))
    tagger = request.tagger or (None if parsed else installed_pipeline(language))
    if tagger and tagger != NONE:
        words = request.tagged_words
        shards += annotation.tagged_shards(files, request.encoding, language, tagger, words, cache)
        notes.append(f"{tagger} parsed up to {words:,} words.")
    return shards


def _plain_forms(annotated: list[Path]) -> str:
    if annotated:
        return "Words are plain forms, unless the annotation gives their lemma."
    return "There is no lemmatiser, so words are plain forms."


def _make_lexicon(
    build: Build, request: Request, shards: Mapping[str, list[Path]], annotated: list[Path]
) -> Lexicon:
    def compute() -> Arrays:
        genres = [count_forms(group) for group in shards.values()]
        sizes = [int(genre.counts[:, 0].sum()) for genre in genres]
        if 0 in sizes:
            empty = list(shards)[sizes.index(0)]
            raise InputError(f'The corpus "{empty}" is empty: it holds no word. Leave it out.')
        listed = lemma_table(request.language) if request.lemmatise else {}
        lexicon = build_lexicon(genres, [annotation.annotated_lemmas(annotated), listed])
        if (words := int(lexicon.frequencies.sum())) < MINIMUM_WORDS:
            raise InputError(
                f"The corpus is too small: {words:,} of its {sum(sizes):,} tokens are words that "
                f"recur, and a model needs {MINIMUM_WORDS:,} at the very least, better millions. "
                "If its script has no spaces between words, segment it first."
            )
        return lexicon.to_arrays()

    name = part_names.lemma_table(request.language)
    stems = [[path.stem for path in group] for group in (*shards.values(), annotated)]
    lemmatiser = request.lemmatise and version("simplemma")
    build.make(name, compute, settings=(stems, lemmatiser))
    return Lexicon.from_arrays(build.read(name))


def _count(
    build: Build,
    language: str,
    shards: Mapping[str, list[Path]],
    lexicon: Lexicon,
    annotated: list[Path],
    seeds: list[Pair],
) -> None:
    def compute() -> Arrays:
        paths = [path for group in shards.values() for path in group]
        known = annotation.annotated_kinds(annotated)
        return {"kinds": find_kinds(lexicon, paths, language, build.bundle, seeds, known)}

    words, kinds = part_names.lemma_table(language), part_names.kinds(language)
    stems = {genre: [path.stem for path in group] for genre, group in shards.items()}
    settings = (stems, seeds, [path.stem for path in annotated])
    build.make(kinds, compute, [words, part_names.tuned_vectors(ENGLISH)], settings)
    text = RawText(shards, lexicon, build.read(kinds)["kinds"])
    made_from = (list(stems.items()), [build.parts[n].sha256 for n in (words, kinds)])
    add_text_parts(build, language, text, made_from, TABLE_WORDS)
    if annotated:
        count_parses(build, language, annotated, TABLE_WORDS)


def _add_extras(build: Build, request: Request, notes: list[str]) -> None:
    language, path = request.language, request.vectors
    vocabulary = build.bundle.language(language).vocabulary()
    origin = path and checksum(path)
    build_views(build, language, lambda: read_vectors(path, vocabulary) if path else None, origin)
    build_tuned(build, language)
    if find_spec("umap"):
        from verbfit_precompute.stages.maps import build_maps

        build_maps(build, request.language)
    else:
        notes.append('There is no map of the space: that needs pip install "verbfit[build]".')
