"""Flattening graphs of nearest neighbours with UMAP. This runs in a process of its own."""

import threading
import warnings
from collections.abc import Sequence

import numpy as np
from scipy.linalg import orthogonal_procrustes
from tqdm import tqdm

from verbfit.arrays import Floats, Ints
from verbfit_precompute.stages.effort import Effort

MINIMUM_DISTANCE = 0.35
SEED = 0

# Each point's nearest points, itself first, and their distances.
Graph = tuple[Ints, Floats]


def lay_out(graphs: Sequence[Graph], start: Floats, effort: Effort) -> Floats:
    """Graphs by points by x and y, from 0 to 1.

    The last graph is laid out from `start`, and each earlier one from the layout after it.
    """
    layouts = [_lay_flat(_umap(graphs[-1], start, effort.epochs, effort.optimiser))]
    for graph in graphs[-2::-1]:
        layout = _umap(graph, layouts[-1], effort.warm_epochs, effort.optimiser)
        layouts.append(align(layout, layouts[-1]))
    stacked = np.array(layouts[::-1])
    stacked -= stacked.min(axis=(0, 1))
    return np.asarray(stacked / stacked.max())


def warm_up() -> None:
    """Importing UMAP takes seconds, and a minute after an install."""
    import umap  # noqa: F401


def align(layout: Floats, reference: Floats) -> Floats:
    """Shift, turn and mirror a layout to lie closest to a centred one, at the same size."""
    centred = layout - layout.mean(axis=0)
    rotation, _ = orthogonal_procrustes(centred, reference)
    return np.asarray(centred @ rotation * np.linalg.norm(reference) / np.linalg.norm(centred))


def _umap(graph: Graph, start: Floats, epochs: int, optimiser: str) -> Floats:
    from umap import UMAP

    # UMAP makes a hidden progress bar, whose usual lock would outlive this process.
    tqdm.set_lock(threading.RLock())
    reducer = UMAP(
        n_neighbors=graph[0].shape[1],
        precomputed_knn=graph,
        min_dist=MINIMUM_DISTANCE,
        n_epochs=epochs,
        init=start.astype(np.float32),
        random_state=SEED,
        n_jobs=1,
        optimizer=optimiser,
        compatibility_layout=optimiser == "compatibility",
    )
    with warnings.catch_warnings():
        # It warns that it cannot transform new points, which the server never asks of it.
        warnings.filterwarnings("ignore", "precomputed_knn")
        # Given the neighbours and a start, it takes only the number of points from its input.
        return np.asarray(reducer.fit_transform(start), np.float64)


def _lay_flat(layout: Floats) -> Floats:
    """Centre a layout and turn its long axis horizontal, as screens are."""
    centred = layout - layout.mean(axis=0)
    return np.asarray(centred @ np.linalg.svd(centred, full_matrices=False).Vh.T)
