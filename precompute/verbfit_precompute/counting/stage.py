"""The parts that one language's token shards give."""

import functools
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from tqdm import tqdm

from verbfit.arrays import Arrays
from verbfit.encoding import pack_counts, pack_strings, unpack_counts
from verbfit.preferences.similarity import SYNTACTIC_CONTEXTS
from verbfit.spaces.bootstrap import frequent_words
from verbfit_precompute.build import WORK, Build
from verbfit_precompute.counting import dependencies, windows, words
from verbfit_precompute.forms import build_forms
from verbfit_precompute.tokens import Tokens
from verbfit_precompute.word_list import word_list

REVISION = 1


def count_text(
    build: Build,
    language: str,
    shards: Mapping[str, Sequence[Path]],
    table_words: int,
) -> None:
    """Vocabulary, frequencies by genre, forms and window counts, from shards by genre."""
    paths = [path for group in shards.values() for path in group]
    settings = (REVISION, {genre: [path.stem for path in group] for genre, group in shards.items()})
    side = build.bundle.side(language)
    vocabulary = f"{language}/vocabulary"
    counts = f"{WORK}{language}/windows"

    @functools.cache
    def by_genre() -> dict[str, words.WordCounts]:
        return {genre: words.count_words(group) for genre, group in shards.items()}

    def make_vocabulary() -> Arrays:
        total = sum(by_genre().values(), Counter())
        return words.choose_vocabulary(total, language, word_list(language)).to_arrays()

    def make_genres() -> Arrays:
        groups = by_genre().values()
        rows = [words.frequencies_in(group, side.vocabulary())[:table_words] for group in groups]
        return {
            "genres": pack_strings(list(shards)),
            "frequencies": np.array(rows),
            "tokens": np.array([words.running_words(group) for group in groups]),
        }

    def make_forms() -> Arrays:
        forms = words.count_forms(paths, side.vocabulary())
        return build_forms(forms, side.vocabulary()).to_arrays()

    def make_windows() -> Arrays:
        progress = tqdm(paths, desc=f"Counting {language}", unit="shard")
        contexts = min(frequent_words(side.vocabulary()), table_words)
        return pack_counts("counts", windows.count_windows(progress, side.vocabulary(), contexts))

    def make_table() -> Arrays:
        table = unpack_counts("counts", build.read(counts))
        return windows.context_table(table, table_words).to_arrays()

    build.make(vocabulary, make_vocabulary, settings=settings)
    build.make(f"{language}/genres", make_genres, [vocabulary], (settings, table_words))
    build.make(f"{language}/forms", make_forms, [vocabulary], settings)
    build.make(counts, make_windows, [vocabulary], (settings, table_words))
    build.make(f"{language}/contexts", make_table, [counts], (table_words, windows.CELLS_PER_WORD))


def count_parses(build: Build, language: str, paths: Sequence[Path], table_words: int) -> None:
    """Slots, and the syntactic space of Eq. 1."""
    vocabulary = build.bundle.side(language).vocabulary()
    name = f"{WORK}{language}/dependencies"

    def collect() -> Arrays:
        progress = tqdm(paths, desc=f"Collecting {language} triples", unit="shard")
        return dependencies.collect_dependencies(map(Tokens.load, progress), vocabulary).to_arrays()

    def make_slots() -> Arrays:
        found = dependencies.Dependencies.from_arrays(build.read(name))
        return dependencies.count_slots(found, vocabulary).to_arrays()

    def make_syntax() -> Arrays:
        found = dependencies.Dependencies.from_arrays(build.read(name))
        nouns, size = vocabulary.ids("noun", table_words), min(table_words, len(vocabulary))
        return pack_counts(
            "counts", dependencies.syntactic_contexts(found, nouns, size, SYNTACTIC_CONTEXTS)
        )

    build.make(name, collect, [f"{language}/vocabulary"], (REVISION, [path.stem for path in paths]))
    build.make(f"{language}/slots", make_slots, [name], REVISION)
    build.make(f"{language}/syntax", make_syntax, [name], (REVISION, table_words))
