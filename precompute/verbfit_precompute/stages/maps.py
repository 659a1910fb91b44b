"""The maps stage: a language's spaces in; a UMAP layout for each round and preset out."""

import warnings
from functools import partial

import numpy as np
from scipy.linalg import orthogonal_procrustes

from verbfit.arrays import MISSING, Arrays, Floats, Ints, top_columns
from verbfit.explore.maps import Layouts, dense_vectors, round_spaces
from verbfit.model import Model, load_from
from verbfit.presets import PAPER, available_presets
from verbfit.spaces.base import Space
from verbfit.storage import part_names
from verbfit.vocabulary import ENGLISH
from verbfit_precompute.engine.build import Build
from verbfit_precompute.engine.progress import progress

SOURCE_WORDS = 2_400
# The translations of the source words join these.
ENGLISH_WORDS = 1_600
NEIGHBOURS = 15
MINIMUM_DISTANCE = 0.35
EPOCHS = 250
# A round that starts from the layout of the next one has less far to go.
WARM_EPOCHS = 100
SEED = 0


def build_maps(build: Build, language: str) -> None:
    """Add a map for each preset that the language has so far."""
    for preset in available_presets(build.bundle, language):
        model = load_from(build.bundle, language, preset.name)
        space = part_names.paper_rounds if preset is PAPER else part_names.tuned_vectors
        sources = (part_names.vocabulary, preset.needs, space)
        name = part_names.word_map(model.language, model.preset)
        needs = sorted(
            {part(code) for code in (language, ENGLISH) for part in sources} & set(build.parts)
        )
        build.make(name, partial(_make_layouts, model), needs)


def choose_words(space: Space) -> tuple[Ints, Ints]:
    """Both languages' most frequent words, names apart, and the source words' translations."""
    source = np.flatnonzero(~space.source.is_name[: space.comparable()])[:SOURCE_WORDS]
    english = np.flatnonzero(~space.target.is_name[: space.comparable(reverse=True)])[
        :ENGLISH_WORDS
    ]
    translations = space.neighbours(source, 1).ids[:, 0]
    return source, np.union1d(english, translations[translations != MISSING])


def nearest_points(vectors: Floats, count: int) -> tuple[Ints, Floats]:
    """Exact neighbours and cosine distances as UMAP wants them, each point first in its own row."""
    similarities = vectors @ vectors.T
    np.fill_diagonal(similarities, np.inf)
    points, values = top_columns(similarities, count)
    return points, np.maximum(1 - values, 0)


def mixing(neighbours: Ints, source_words: int) -> float:
    """The share of all neighbours that are in the other language."""
    english = neighbours >= source_words
    return float((english[:, 1:] != english[:, :1]).mean())


def align(layout: Floats, reference: Floats) -> Floats:
    """Shift, turn and mirror a layout to lie closest to a centred one, at the same size."""
    centred = layout - layout.mean(axis=0)
    rotation, _ = orthogonal_procrustes(centred, reference)
    return np.asarray(centred @ rotation * np.linalg.norm(reference) / np.linalg.norm(centred))


def _make_layouts(model: Model) -> Arrays:
    source, english = choose_words(model.space)
    layouts: list[Floats] = []
    shares: list[float] = []
    # The final space is laid out freely, and each earlier round starts from the one after it.
    for space in progress(round_spaces(model)[::-1], "Maps laid out"):
        vectors = np.vstack(
            [
                dense_vectors(space, source, reverse=False),
                dense_vectors(space, english, reverse=True),
            ]
        )
        neighbours = nearest_points(vectors, NEIGHBOURS)
        layout = _umap(vectors, neighbours, layouts[0] if layouts else None)
        layouts.insert(0, align(layout, layouts[0]) if layouts else _lay_flat(layout))
        shares.insert(0, mixing(neighbours[0], len(source)))
    stacked = np.array(layouts)
    stacked -= stacked.min(axis=(0, 1))
    return Layouts(source, english, stacked / stacked.max(), np.array(shares)).to_arrays()


def _umap(vectors: Floats, neighbours: tuple[Ints, Floats], start: Floats | None) -> Floats:
    from umap import UMAP

    reducer = UMAP(
        n_neighbors=neighbours[0].shape[1],
        precomputed_knn=neighbours,
        min_dist=MINIMUM_DISTANCE,
        n_epochs=EPOCHS if start is None else WARM_EPOCHS,
        init="pca" if start is None else start.astype(np.float32),
        random_state=SEED,
        n_jobs=1,
        compatibility_layout=True,
    )
    with warnings.catch_warnings():
        # It warns that it cannot transform new points, which the server never asks of it.
        warnings.filterwarnings("ignore", "precomputed_knn")
        return np.asarray(reducer.fit_transform(vectors), np.float64)


def _lay_flat(layout: Floats) -> Floats:
    """Centre a layout and turn its long axis horizontal, as screens are."""
    centred = layout - layout.mean(axis=0)
    return np.asarray(centred @ np.linalg.svd(centred, full_matrices=False).Vh.T)
