"""Flattening graphs of nearest neighbours with UMAP. This runs in a process of its own."""

import threading
import warnings
from collections.abc import Sequence

import numpy as np
from scipy.linalg import orthogonal_procrustes
from tqdm import tqdm

from verbfit.arrays import Floats, Ints

MINIMUM_DISTANCE = 0.35
SEED = 0

# Each point's nearest points, itself first, and their distances.
Graph = tuple[Ints, Floats]


def lay_out(graphs: Sequence[Graph], start: Floats, epochs: int, warm_epochs: int) -> Floats:
    """Graphs by points by x and y, from 0 to 1.

    The last graph is laid out from `start`, and each earlier one from the layout after it.
    """
    layouts = [_lay_flat(_umap(graphs[-1], start, epochs))]
    for graph in graphs[-2::-1]:
        layouts.append(align(_umap(graph, layouts[-1], warm_epochs), layouts[-1]))
    stacked = np.array(layouts[::-1])
    stacked -= stacked.min(axis=(0, 1))
    return np.asarray(stacked / stacked.max())


def warm_up() -> None:
    """Importing UMAP and compiling its loops takes seconds, so a ring of points goes first."""
    points, steps = np.arange(30)[:, None], np.arange(4)
    graph = (points + steps) % len(points), (0 * points + steps / 4).astype(np.float32)
    _umap(graph, np.hstack([np.sin(points), np.cos(points)]), 20)


def align(layout: Floats, reference: Floats) -> Floats:
    """Shift, turn and mirror a layout to lie closest to a centred one, at the same size."""
    centred = layout - layout.mean(axis=0)
    rotation, _ = orthogonal_procrustes(centred, reference)
    return np.asarray(centred @ rotation * np.linalg.norm(reference) / np.linalg.norm(centred))


def _umap(graph: Graph, start: Floats, epochs: int) -> Floats:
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
        compatibility_layout=True,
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
