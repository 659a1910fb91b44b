"""The maps stage: a language's spaces in; a UMAP layout for each round and preset out."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from verbfit.arrays import (
    MISSING,
    Arrays,
    Floats,
    Ints,
    Sparse,
    blocks,
    sparse_products,
    top_columns,
)
from verbfit.maps.words import Layouts, point_vectors, spaces_by_round
from verbfit.presets import PAPER, Preset
from verbfit.spaces.base import Space
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.workers import in_background, in_own_process, in_threads
from verbfit_precompute.stages.effort import Effort
from verbfit_precompute.stages.maps.layout import SEED, Graph, lay_out

SOURCE_WORDS = 2_400
# The translations of the source words join these.
ENGLISH_WORDS = 1_600
NEIGHBOURS = 15
_BLOCK = 64


def start_map(build: Build, language: str, preset: Preset, effort: Effort) -> Callable[[], None]:
    """Begin the map of a finished space. The returned function waits, and adds it to the build."""
    bundle, name = build.bundle, part_names.word_map(language, preset.name)
    points = part_names.paper_rounds if preset is PAPER else part_names.tuned_vectors
    sources = (part_names.vocabulary, preset.needs, points)
    needs = {part(code) for code in (language, ENGLISH) for part in sources} & set(build.parts)

    def compute() -> Arrays:
        if preset is PAPER:
            final, spaces = bundle.count_space(language), spaces_by_round(bundle, language)
            return _make_layouts(final, spaces, effort)
        return _make_layouts(bundle.dense_space(language), [bundle.dense_space(language)], effort)

    # Other stages go through the build's parts meanwhile, so the map joins a copy of them.
    aside = Build(build.cache, parts=dict(build.parts))
    wait = in_background(lambda: aside.make(name, compute, sorted(needs), effort))

    def finish() -> None:
        wait()
        build.parts[name] = aside.parts[name]

    return finish


def choose_words(space: Space) -> tuple[Ints, Ints]:
    """Both languages' most frequent words, names apart, and the source words' translations."""
    source = np.flatnonzero(~space.source.is_name[: space.comparable()])[:SOURCE_WORDS]
    english = np.flatnonzero(~space.target.is_name[: space.comparable(reverse=True)])
    translations = space.neighbours(source, 1).ids[:, 0]
    return source, np.union1d(english[:ENGLISH_WORDS], translations[translations != MISSING])


def nearest_points(vectors: "Floats | Sparse", count: int) -> Graph:
    """Exact neighbours and cosine distances as UMAP wants them, each point first in its own row."""

    def nearest(block: slice) -> Graph:
        if isinstance(vectors, sparse.csr_array):
            similarities = sparse_products(vectors[block], vectors)
        else:
            similarities = vectors[block] @ vectors.T
        np.fill_diagonal(similarities[:, block], np.inf)
        return top_columns(similarities, count)

    points, values = zip(*map(nearest, blocks(vectors.shape[0], _BLOCK)), strict=True)
    return np.vstack(points), np.maximum(1 - np.vstack(values), 0)


def mixing(neighbours: Ints, source_words: int) -> float:
    """The share of all neighbours that are in the other language."""
    english = neighbours >= source_words
    return float((english[:, 1:] != english[:, :1]).mean())


def _make_layouts(final: Space, spaces: Sequence[Space], effort: Effort) -> Arrays:
    source, english = choose_words(final)
    graphs = in_threads(
        lambda space: nearest_points(point_vectors(space, source, english), NEIGHBOURS), spaces
    )
    start = _principal_plane(point_vectors(final, source, english))
    layouts = in_own_process(lay_out, graphs, start, effort).result()
    shares = np.array([mixing(neighbours, len(source)) for neighbours, _ in graphs])
    return Layouts(source, english, layouts, shares).to_arrays()


def _principal_plane(vectors: "Floats | Sparse") -> Floats:
    """The points along their two main directions. The first singular vector is only their mean."""
    left, values, _ = svds(vectors, 3, rng=SEED)
    return np.asarray(left[:, np.argsort(-values)[1:]])
