"""The classes stage. None of its parts depends on the model's word ids."""

import functools
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from verbfit.arrays import Arrays
from verbfit.classes.basque import BASQUE
from verbfit.classes.counts.corpus_names import SEMCOR, TREEBANK
from verbfit.classes.wordnet.taxonomy import Taxonomy
from verbfit.errors import InputError
from verbfit.parse_arrays.parses import Parses
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute import extraction as tokens
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.cache import checksum
from verbfit_precompute.plan import BuildPlan
from verbfit_precompute.stages.annotate import annotate_shard, parser_key
from verbfit_precompute.stages.classes.basque import basque_triples
from verbfit_precompute.stages.classes.hierarchy import pack_inventory, pack_taxonomy
from verbfit_precompute.stages.classes.semcor import count_tags, parse_semcor, tagged_triples
from verbfit_precompute.stages.classes.triples import Triple, count_triples, shard_triples
from verbfit_precompute.stages.classes.wordnet import (
    POS_LETTERS,
    open_wordnet,
    read_english,
    read_links,
    synset_ids,
)
from verbfit_precompute.text.corpus import shard_corpus
from verbfit_precompute.text.treebanks import read_conllu


@dataclass(frozen=True)
class ClassFiles:
    wordnet: Path
    domains: Path
    semcor: Path
    # Links to WordNet by language, and English corpora by name.
    links: dict[str, Path]
    corpora: dict[str, Path]
    basque: Path | None


def build_classes(build: Build, plan: BuildPlan) -> None:
    sources = _read_sources(plan)
    parser = plan.languages[ENGLISH].parser
    _make_english(build, sources)
    _make_links(build, sources)

    def make(language: str, corpus: str, path: Path, read: Callable[[], Iterator[Triple]]) -> None:
        build.make(
            part_names.class_triples(language, corpus),
            lambda: count_triples(read(), language),
            needs=[part_names.taxonomy(pos) for pos in POS_LETTERS],
            settings=[parser_key(parser), checksum(path)],
        )

    make(ENGLISH, SEMCOR, sources.semcor, lambda: _semcor_triples(build, sources.semcor, parser))
    for name, path in sources.corpora.items():
        make(ENGLISH, name, path, functools.partial(_text_triples, build, path, name, parser))
    if treebank := sources.basque:
        make(BASQUE, TREEBANK, treebank, lambda: basque_triples(read_conllu(treebank)))


def _read_sources(plan: BuildPlan) -> ClassFiles:
    def path(entry: dict[str, Any]) -> Path:
        file: Path = plan.data / entry["path"]
        if not file.is_file():
            raise InputError(
                f"The recipe's [classes] table names {file}, which does not exist. "
                "Give the folder that holds the data with --data."
            )
        return file

    table = plan.sections["classes"]
    try:
        return ClassFiles(
            wordnet=path(table["wordnet"]),
            domains=path(table["domains"]),
            semcor=path(table["semcor"]),
            links={code: path(entry) for code, entry in table.get("links", {}).items()},
            corpora={name: path(entry) for name, entry in table.get("corpora", {}).items()},
            basque=path(table["basque"]) if "basque" in table else None,
        )
    except (KeyError, TypeError, AttributeError) as error:
        raise InputError(
            f"The recipe's [classes] table is incomplete ({error}). See assets/recipe.toml."
        ) from error


def _make_english(build: Build, sources: ClassFiles) -> None:
    @functools.cache
    def parts() -> dict[str, Arrays]:
        arrays = {}
        with open_wordnet(sources.wordnet) as reader:
            for pos in POS_LETTERS:
                taxonomy, inventory = read_english(reader, pos, sources.domains)
                arrays[part_names.taxonomy(pos)] = pack_taxonomy(taxonomy)
                arrays[part_names.sense_inventory(ENGLISH, pos)] = pack_inventory(inventory)
        return arrays

    settings = [checksum(sources.wordnet), checksum(sources.domains)]
    for pos in POS_LETTERS:
        for name in (part_names.taxonomy(pos), part_names.sense_inventory(ENGLISH, pos)):
            build.make(name, functools.partial(lambda n: parts()[n], name), settings=settings)


def _make_links(build: Build, sources: ClassFiles) -> None:
    @functools.cache
    def tagged() -> Counter[str]:
        return count_tags(sources.semcor)

    def inventory(language: str, pos: str) -> Arrays:
        path = sources.links[language]
        return pack_inventory(read_links(path, language, pos, _taxonomy(build, pos), tagged()))

    for language, path in sources.links.items():
        for pos in POS_LETTERS:
            build.make(
                part_names.sense_inventory(language, pos),
                functools.partial(inventory, language, pos),
                needs=[part_names.taxonomy(pos)],
                settings=[checksum(path), checksum(sources.semcor)],
            )


def _semcor_triples(build: Build, path: Path, parser: str) -> Iterator[Triple]:
    nouns, verbs = (synset_ids(_taxonomy(build, pos), pos) for pos in POS_LETTERS)
    for sentences, parsed in parse_semcor(path, parser, build.cache):
        yield from tagged_triples(sentences, Parses.load(parsed), nouns | verbs)


def _text_triples(build: Build, path: Path, genre: str, parser: str) -> Iterator[Triple]:
    return shard_triples(
        tokens.extract_shard(annotate_shard(shard, parser, build.cache), ENGLISH, build.cache)
        for shard in shard_corpus([path], genre, build.cache)
    )


def _taxonomy(build: Build, pos: str) -> Taxonomy:
    return Taxonomy.from_arrays(build.read(part_names.taxonomy(pos)))
