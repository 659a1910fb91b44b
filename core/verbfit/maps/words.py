"""Both languages on one plane: the layouts that the build stored, and words placed among them."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol, cast

import numpy as np
import pandas as pd
from scipy import sparse

from verbfit.arrays import MISSING, Arrays, Floats, Ints, Sparse, top_columns
from verbfit.errors import ModelError, QueryError
from verbfit.history import check_round
from verbfit.loading.bundle import Bundle
from verbfit.memo import once
from verbfit.model import Model
from verbfit.presets import PAPER
from verbfit.probe.rounds import rank_by_round
from verbfit.spaces.base import Space
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH, PARTS_OF_SPEECH, Word

# A word's neighbours often lie in two regions, one for each sense, and their mean in neither.
# So of this many neighbours, only the few that lie closest together place a word.
PLACING_NEIGHBOURS = 8
PLACING_GROUP = 4
# No empty strip across the map is wider than this many times the mean distance between points.
_WIDEST_GAP = 100
_STEPS = 2**14 - 1


class _HasVectors(Protocol):
    def vectors(self, words: Ints, *, reverse: bool) -> "Sparse | Floats": ...


@dataclass(frozen=True)
class Layouts:
    """The same words in each bootstrap round, or in the one space of a preset without rounds."""

    source: Ints
    english: Ints
    # Rounds by points by x and y, from 0 to 1. The source words come first.
    coordinates: Floats
    # For each round, the share of neighbours in the space that are in the other language.
    mixing: Floats

    def to_arrays(self) -> Arrays:
        return {
            "source": self.source.astype(np.int32),
            "english": self.english.astype(np.int32),
            "coordinates": np.rint(self.coordinates * _STEPS).astype(np.uint16),
            "mixing": self.mixing.round(4),
        }

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Layouts":
        coordinates = arrays["coordinates"] / np.float32(_STEPS)
        return cls(arrays["source"], arrays["english"], coordinates, arrays["mixing"])


@dataclass(frozen=True)
class Place:
    word: Word
    x: float
    y: float
    # The words that placed it, if it is too rare to be on the map itself.
    placed_by: tuple[Word, ...] = ()

    @property
    def approximate(self) -> bool:
        return bool(self.placed_by)


@dataclass(frozen=True, eq=False)
class WordMap:
    model: Model
    layouts: Layouts
    round: int

    @property
    def rounds(self) -> int:
        """How many layouts this preset has. Round 0 is that of the cognate seeds."""
        return len(self.layouts.coordinates)

    @property
    def is_final(self) -> bool:
        return self.round == self.rounds - 1

    @property
    def mixing(self) -> float:
        return float(self.layouts.mixing[self.round])

    @property
    def coordinates(self) -> Floats:
        return np.asarray(self.layouts.coordinates[self.round])

    @once
    def words(self) -> list[Word]:
        space, layouts = self.model.space, self.layouts
        return [space.source[i] for i in layouts.source] + [
            space.target[i] for i in layouts.english
        ]

    @once
    def links(self) -> Ints:
        """Rows of a source word's point and its translation's. Every round shows the final
        translations, so that one can watch the same pairs approach.
        """
        source, english = self.layouts.source, self.layouts.english
        translations = self.model.space.neighbours(source, 1).ids[:, 0]
        linked = np.flatnonzero(np.isin(translations, english))
        return np.column_stack([linked, len(source) + english.searchsorted(translations[linked])])

    @property
    def link_length(self) -> float:
        """The median distance from a word to its translation, where the map is 1 wide."""
        start, end = self.coordinates[self.links().T]
        return float(np.median(np.linalg.norm(end - start, axis=1)))

    def points(self) -> pd.DataFrame:
        """A row for each point: word, language, pos, frequency, x, y and translation."""
        space, layouts = self.model.space, self.layouts
        frame = pd.concat(
            [
                pd.DataFrame(
                    {
                        "word": [vocabulary.lemmas[i] for i in ids.tolist()],
                        "language": vocabulary.language,
                        "pos": np.array(PARTS_OF_SPEECH)[vocabulary.pos_codes[ids]],
                        "frequency": vocabulary.frequencies[ids],
                    }
                )
                for vocabulary, ids in (
                    (space.source, layouts.source),
                    (space.target, layouts.english),
                )
            ],
            ignore_index=True,
        )
        start, end = self.links().T
        translations = frame["word"].iloc[end].set_axis(pd.Index(start))
        x, y = self.coordinates.T
        return frame.assign(x=x, y=y, translation=translations.reindex(frame.index, fill_value=""))

    def find(self, typed: str, pos: str = "noun", *, reverse: bool = False) -> Place:
        """The place of a word as people type it."""
        return self.place(self.model.read(typed, pos, reverse=reverse).word)

    def place(self, word: Word) -> Place:
        """The word's own point, or else the middle of its nearest words on the map."""
        reverse = word.language == ENGLISH
        own = np.flatnonzero((self.layouts.english if reverse else self.layouts.source) == word.id)
        if len(own):
            x, y = self.coordinates[own[0] + reverse * len(self.layouts.source)].tolist()
            return Place(word, x, y)
        points = self._nearest_points(word.id, reverse=reverse)
        if not len(points):
            raise QueryError(
                f'"{word.lemma}" shares no context with any word on this map, so it has no place. '
                "Try a more frequent word."
            )
        group = points[tightest_group(self.coordinates[points], PLACING_GROUP)]
        x, y = self.coordinates[group].mean(axis=0).tolist()
        return Place(word, x, y, tuple(self.words()[point] for point in group))

    def translations(self, word: Word, k: int = 1) -> list[Place]:
        """The places of the word's k nearest words in the other language, in this round."""
        reverse, space, k = word.language == ENGLISH, self.model.space, self.model.scorer.check_k(k)
        other = space.source if reverse else space.target
        if self.is_final:
            found = space.neighbours(np.array([word.id]), k, reverse=reverse).ids[0]
            ids = found[found != MISSING].tolist()
        elif word.id < round_spaces(self.model)[self.round].comparable(reverse=reverse):
            rankings = rank_by_round(
                self.model.bundle, self.model.language, word.id, reverse=reverse
            )
            ids = [translation.id for translation in rankings[self.round].best(k)]
        else:
            # Of the rarest words the model keeps only the final translations.
            ids = []
        return [self.place(other[i]) for i in ids]

    def _nearest_points(self, word: int, *, reverse: bool) -> Ints:
        space = round_spaces(self.model)[self.round]
        if word >= space.comparable(reverse=reverse):
            # The rarest words have no vector, so their stored translation stands in.
            word = int(space.neighbours(np.array([word]), 1, reverse=reverse).ids[0, 0])
            reverse = not reverse
        if word == MISSING:
            return np.empty(0, np.intp)
        vector = dense_vectors(space, np.array([word]), reverse=reverse)[0]
        similarities = _point_vectors(self) @ vector
        points, values = top_columns(similarities[None], PLACING_NEIGHBOURS)
        return points[values > 0]


def word_map(model: Model, round: int | None = None) -> WordMap:
    """The map of the model's space, or under `paper` that of an earlier bootstrap round."""
    maps = _maps(model)
    return maps[check_round(round, len(maps))]


def has_map(model: Model) -> bool:
    return part_names.word_map(model.language, model.preset) in model.bundle.store


def round_spaces(model: Model) -> Sequence[Space]:
    """The space behind each of the preset's layouts."""
    if model.settings is not PAPER:
        return [model.space]
    return spaces_by_round(model.bundle, model.language)


def spaces_by_round(bundle: Bundle, language: str) -> Sequence[Space]:
    """The paper's space in each round of the bootstrap."""
    return list(map(bundle.count_space(language).with_dimensions, bundle.rounds(language)))


def dense_vectors(space: Space, words: Ints, *, reverse: bool) -> Floats:
    vectors = cast(_HasVectors, space).vectors(words, reverse=reverse)
    return vectors.toarray() if isinstance(vectors, sparse.csr_array) else vectors


def point_vectors(space: Space, source: Ints, english: Ints) -> "Sparse | Floats":
    """A row for each of the source words, and then for each of the English ones."""
    vectors = cast(_HasVectors, space).vectors
    own, others = vectors(source, reverse=False), vectors(english, reverse=True)
    if isinstance(own, sparse.csr_array):
        return sparse.vstack([own, cast(Sparse, others)], "csr")
    return np.vstack([own, cast(Floats, others)])


def tightest_group(coordinates: Floats, size: int) -> Ints:
    """The `size` points that lie closest around one of them, in their given order."""
    distances = np.linalg.norm(coordinates[:, None] - coordinates, axis=2)
    groups, nearness = top_columns(-distances, size)
    return np.sort(groups[nearness.sum(axis=1).argmax()])


def close_gaps(coordinates: Floats) -> Floats:
    """Narrow the empty strips across all layouts, keeping the order of the points on each axis.

    UMAP puts a group that has no neighbour outside itself, such as the months, at any distance
    from the rest, and the empty space between would take up much of the frame.
    """
    closed = coordinates.copy(order="C")
    for values in closed.reshape(-1, 2).T:
        order = np.argsort(values)
        excess = np.diff(values[order]) - _WIDEST_GAP / coordinates.shape[1]
        values[order[1:]] -= np.maximum(excess, 0).cumsum()
    return closed


@once
def _maps(model: Model) -> list[WordMap]:
    if model.language == ENGLISH:
        raise QueryError("A map shows a source language beside English. Load another language.")
    if not has_map(model):
        raise ModelError(
            f"This model has no {model.preset} map for {model.language}. Install umap-learn "
            '(pip install ".[build]") and build the model again.'
        )
    layouts = Layouts.from_arrays(
        model.bundle.store.read(part_names.word_map(model.language, model.preset))
    )
    layouts = replace(layouts, coordinates=close_gaps(layouts.coordinates))
    return [WordMap(model, layouts, number) for number in range(len(layouts.coordinates))]


@functools.lru_cache(maxsize=2)
def _point_vectors(shown: WordMap) -> "Sparse | Floats":
    space = round_spaces(shown.model)[shown.round]
    return point_vectors(space, shown.layouts.source, shown.layouts.english)
