"""The parts that running text gives, whether a parser or a lemma table found its words."""

import functools
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, Protocol

import numpy as np

from verbfit.arrays import Arrays, Sparse
from verbfit.languages.word_list import word_list
from verbfit.spaces.bootstrap import frequent_words
from verbfit.storage import part_names
from verbfit.storage.encoding import pack_counts, pack_strings, unpack_counts
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.workers import side_by_side
from verbfit_precompute.stages.counting import windows, words
from verbfit_precompute.stages.counting.inflected_forms import build_forms


class Text(Protocol):
    # Whether its parts of speech are guesses.
    guessed: ClassVar[bool]

    @property
    def key(self) -> object:
        """Identifies the text and its analysis in the cache."""

    def count_words(self) -> dict[str, words.WordCounts]:
        """By genre."""

    def count_forms(self, vocabulary: Vocabulary) -> Counter[tuple[str, int]]: ...

    def count_windows(self, vocabulary: Vocabulary, contexts: int) -> Sparse: ...


class TokenShards:
    """Annotated shards by genre."""

    guessed: ClassVar[bool] = False

    def __init__(self, shards: Mapping[str, Sequence[Path]]) -> None:
        self._shards = shards
        self._paths = [path for group in shards.values() for path in group]
        self.key = [(genre, [path.stem for path in group]) for genre, group in shards.items()]

    def count_words(self) -> dict[str, words.WordCounts]:
        return {genre: words.count_words(group) for genre, group in self._shards.items()}

    def count_forms(self, vocabulary: Vocabulary) -> Counter[tuple[str, int]]:
        return words.count_forms(self._paths, vocabulary)

    def count_windows(self, vocabulary: Vocabulary, contexts: int) -> Sparse:
        return windows.count_windows(self._paths, vocabulary, contexts)


def count_text(
    build: Build, language: str, text: Text, table_words: int, *meanwhile: Callable[[], None]
) -> None:
    """Vocabulary, frequencies by genre, forms and window counts.

    The stages in `meanwhile` need only the vocabulary.
    """
    side = build.bundle.language(language)
    vocabulary = part_names.vocabulary(language)
    counts = part_names.windows(language)
    by_genre = functools.cache(text.count_words)

    def make_vocabulary() -> Arrays:
        total: words.WordCounts = Counter()
        for group in by_genre().values():
            total.update(group)
        chosen = words.choose_vocabulary(total, language, word_list(language))
        return replace(chosen, guessed=text.guessed).to_arrays()

    def make_genres() -> Arrays:
        groups = by_genre().values()
        rows = [words.frequencies_in(group, side.vocabulary())[:table_words] for group in groups]
        return {
            "genres": pack_strings(list(by_genre())),
            "frequencies": np.array(rows),
            "tokens": np.array([words.running_words(group) for group in groups]),
        }

    def make_forms() -> Arrays:
        return build_forms(text.count_forms(side.vocabulary()), side.vocabulary()).to_arrays()

    def make_windows() -> Arrays:
        contexts = min(frequent_words(side.vocabulary()), table_words)
        return pack_counts("counts", text.count_windows(side.vocabulary(), contexts))

    def make_table() -> Arrays:
        table = unpack_counts("counts", build.read(counts))
        return windows.context_table(table, table_words).to_arrays()

    make = functools.partial(build.make, code=[count_text, type(text)])
    make(vocabulary, make_vocabulary, settings=text.key)

    def make_tables() -> None:
        make(counts, make_windows, [vocabulary], (text.key, table_words))
        make(part_names.contexts(language), make_table, [counts], table_words)

    def make_lists() -> None:
        make(part_names.genres(language), make_genres, [vocabulary], (text.key, table_words))
        make(part_names.forms(language), make_forms, [vocabulary], text.key)

    # The lists are plain Python, so they start at once and leave the other cores to the rest.
    side_by_side(make_lists, make_tables, *meanwhile)
