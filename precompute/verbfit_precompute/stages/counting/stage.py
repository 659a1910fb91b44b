"""The parts that one language's triples give."""

from collections.abc import Sequence
from pathlib import Path

from verbfit.arrays import Arrays
from verbfit.preferences.similarity import SYNTACTIC_CONTEXTS
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_counts
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.progress import progress
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting import dependencies
from verbfit_precompute.stages.counting.words import majority_genders


def count_parses(build: Build, language: str, paths: Sequence[Path], table_words: int) -> None:
    """Slots, the genders of nouns, and the syntactic space of Eq. 1."""
    vocabulary = build.bundle.language(language).vocabulary()
    name = part_names.dependencies(language)

    def collect() -> Arrays:
        shards = progress(paths, "Pieces of text searched")
        return dependencies.collect_dependencies(map(Tokens.load, shards), vocabulary).to_arrays()

    def make_slots() -> Arrays:
        found = dependencies.Dependencies.from_arrays(build.read(name))
        return dependencies.count_slots(found, vocabulary).to_arrays()

    def make_syntax() -> Arrays:
        found = dependencies.Dependencies.from_arrays(build.read(name))
        nouns, size = vocabulary.ids("noun", table_words), min(table_words, len(vocabulary))
        counts = dependencies.syntactic_contexts(found, nouns, size, SYNTACTIC_CONTEXTS)
        return pack_counts("counts", counts)

    def make_genders() -> Arrays:
        return {"codes": majority_genders(map(Tokens.load, paths), vocabulary)}

    needs, shard_names = [part_names.vocabulary(language)], [path.stem for path in paths]
    build.make(name, collect, needs, shard_names, [dependencies])
    build.make(part_names.genders(language), make_genders, needs, shard_names, [majority_genders])
    build.make(part_names.slots(language), make_slots, [name], code=[dependencies])
    build.make(part_names.syntax(language), make_syntax, [name], table_words, [count_parses])
