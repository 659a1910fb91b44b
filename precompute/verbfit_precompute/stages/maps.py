"""The maps stage: a language's spaces in; a UMAP layout for each round and preset out."""

import threading
import warnings
from functools import partial

import numpy as np
from scipy import sparse
from scipy.linalg import orthogonal_procrustes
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
from verbfit.explore.maps import Layouts, point_vectors, round_spaces
from verbfit.model import Model, load_from
from verbfit.presets import PAPER, Preset, available_presets
from verbfit.spaces.base import Space
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.progress import progress
from verbfit_precompute.engine.workers import in_threads
from verbfit_precompute.stages.effort import Effort

SOURCE_WORDS = 2_400
# The translations of the source words join these.
ENGLISH_WORDS = 1_600
NEIGHBOURS = 15
MINIMUM_DISTANCE = 0.35
SEED = 0
_BLOCK = 64
# Two fits at once can abort the process.
_FITTING = threading.Lock()


def build_maps(build: Build, language: str, effort: Effort) -> None:
    """Add a map for each preset that the language has so far."""

    def draw(preset: Preset) -> None:
        model = load_from(build.bundle, language, preset.name)
        space = part_names.paper_rounds if preset is PAPER else part_names.tuned_vectors
        sources = (part_names.vocabulary, preset.needs, space)
        name = part_names.word_map(model.language, model.preset)
        needs = sorted(
            {part(code) for code in (language, ENGLISH) for part in sources} & set(build.parts)
        )
        build.make(name, partial(_make_layouts, model, effort), needs, effort)

    in_threads(draw, available_presets(build.bundle, language))


def choose_words(space: Space) -> tuple[Ints, Ints]:
    """Both languages' most frequent words, names apart, and the source words' translations."""
    source = np.flatnonzero(~space.source.is_name[: space.comparable()])[:SOURCE_WORDS]
    english = np.flatnonzero(~space.target.is_name[: space.comparable(reverse=True)])[
        :ENGLISH_WORDS
    ]
    translations = space.neighbours(source, 1).ids[:, 0]
    return source, np.union1d(english, translations[translations != MISSING])


def nearest_points(vectors: "Floats | Sparse", count: int) -> tuple[Ints, Floats]:
    """Exact neighbours and cosine distances as UMAP wants them, each point first in its own row."""

    def nearest(block: slice) -> tuple[Ints, Floats]:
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


def align(layout: Floats, reference: Floats) -> Floats:
    """Shift, turn and mirror a layout to lie closest to a centred one, at the same size."""
    centred = layout - layout.mean(axis=0)
    rotation, _ = orthogonal_procrustes(centred, reference)
    return np.asarray(centred @ rotation * np.linalg.norm(reference) / np.linalg.norm(centred))


def _make_layouts(model: Model, effort: Effort) -> Arrays:
    source, english = choose_words(model.space)
    # The final space is laid out freely, and each earlier round starts from the one after it.
    spaces = round_spaces(model)[::-1]
    graphs = in_threads(
        lambda space: nearest_points(point_vectors(space, source, english), NEIGHBOURS), spaces
    )
    start = _principal_plane(point_vectors(spaces[0], source, english))
    layouts: list[Floats] = []
    shares: list[float] = []
    for neighbours in progress(graphs, "Maps laid out"):
        epochs = effort.warm_epochs if layouts else effort.epochs
        layout = _umap(neighbours, layouts[0] if layouts else start, epochs)
        layouts.insert(0, align(layout, layouts[0]) if layouts else _lay_flat(layout))
        shares.insert(0, mixing(neighbours[0], len(source)))
    stacked = np.array(layouts)
    stacked -= stacked.min(axis=(0, 1))
    return Layouts(source, english, stacked / stacked.max(), np.array(shares)).to_arrays()


def _principal_plane(vectors: "Floats | Sparse") -> Floats:
    """The points along their two main directions. The first singular vector is only their mean."""
    left, values, _ = svds(vectors, 3, rng=SEED)
    return np.asarray(left[:, np.argsort(-values)[1:]])


def _umap(neighbours: tuple[Ints, Floats], start: Floats, epochs: int) -> Floats:
    from umap import UMAP

    reducer = UMAP(
        n_neighbors=neighbours[0].shape[1],
        precomputed_knn=neighbours,
        min_dist=MINIMUM_DISTANCE,
        n_epochs=epochs,
        init=start.astype(np.float32),
        random_state=SEED,
        n_jobs=1,
        compatibility_layout=True,
    )
    with _FITTING, warnings.catch_warnings():
        # It warns that it cannot transform new points, which the server never asks of it.
        warnings.filterwarnings("ignore", "precomputed_knn")
        # Given the neighbours and a start, it takes only the number of points from its input.
        return np.asarray(reducer.fit_transform(start), np.float64)


def _lay_flat(layout: Floats) -> Floats:
    """Centre a layout and turn its long axis horizontal, as screens are."""
    centred = layout - layout.mean(axis=0)
    return np.asarray(centred @ np.linalg.svd(centred, full_matrices=False).Vh.T)
