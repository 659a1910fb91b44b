"""Large parts that stay in memory as they are stored, and unpack only the rows asked for."""

from collections.abc import Callable
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from verbfit.arrays import Arrays, Floats, Ints, Sparse, blocks, distinct_ids
from verbfit.storage.encoding import ESCAPE, unpack_counts

# So many vectors stay in the processor's cache while they are unpacked and used.
CACHED_VECTORS = 512


class PackedCounts:
    """The matrix that `pack_counts` stored under this name, in a quarter of its memory."""

    def __init__(self, name: str, arrays: Arrays) -> None:
        rows, width = arrays[f"{name}.shape"].tolist()
        self.shape: tuple[int, int] = rows, width
        self._lengths = arrays[f"{name}.lengths"]
        bounds = np.append(0, self._lengths.cumsum())
        # Each array of the matrix, with the places where its rows start.
        self._arrays: dict[str, tuple[NDArray[np.uint8], Ints]] = {}
        for kind in ("gaps", "values"):
            small, large = arrays[f"{name}.{kind}"], arrays[f"{name}.{kind}.large"]
            large_bounds = np.flatnonzero(small == ESCAPE).searchsorted(bounds)
            self._arrays |= {kind: (small, bounds), f"{kind}.large": (large, large_bounds)}

    def __getitem__(self, rows: Ints | list[int] | slice) -> Sparse:
        ids = np.arange(*rows.indices(self.shape[0])) if isinstance(rows, slice) else np.array(rows)
        ids = ids.astype(np.intp)
        chosen = {"shape": np.array([len(ids), self.shape[1]]), "lengths": self._lengths[ids]}
        # Rows that follow each other are copied in one piece.
        firsts, lasts = np.diff(ids, prepend=-2) != 1, np.diff(ids, append=-2) != 1
        for kind, (array, bounds) in self._arrays.items():
            spans = map(slice, bounds[ids[firsts]].tolist(), bounds[ids[lasts] + 1].tolist())
            pieces = [array[..., :0], *(array[..., span] for span in spans)]
            chosen[kind] = np.concatenate(pieces, axis=-1)
        return unpack_counts("rows", {f"rows.{kind}": array for kind, array in chosen.items()})


class PackedVectors:
    """Unit vectors: the directions in `packed`, less a `centre` and then times a `projection`."""

    def __init__(
        self,
        packed: NDArray[np.int8] | Floats,
        centre: Floats | None = None,
        projection: Floats | None = None,
    ) -> None:
        self._packed, self._centre, self._projection = packed, centre, projection

    def __len__(self) -> int:
        return len(self._packed)

    def __getitem__(self, words: Ints) -> Floats:
        vectors = self._unscaled(words)
        vectors *= _inverse_lengths(vectors)[..., None]
        return vectors

    def products(self, queries: Floats, words: Ints) -> Floats:
        """`queries @ self[words].T`. It moves the queries, and not the many words."""
        moved = queries if self._projection is None else queries @ self._projection.T
        products = np.empty((len(queries), len(words)), np.float32)
        for block in blocks(len(words), CACHED_VECTORS):
            vectors = self._centred(words[block])
            np.multiply(moved @ vectors.T, self._scales[words[block]], out=products[:, block])
        return products

    def _centred(self, words: Ints) -> Floats:
        vectors = self._packed.take(words, axis=0).astype(np.float32)
        if self._centre is not None:
            vectors *= _inverse_lengths(vectors)[..., None]
            vectors -= self._centre
        return vectors

    def _unscaled(self, words: Ints) -> Floats:
        vectors = self._centred(words)
        return vectors if self._projection is None else vectors @ self._projection

    @cached_property
    def _scales(self) -> Floats:
        words = (np.arange(block.start, block.stop) for block in blocks(len(self), CACHED_VECTORS))
        return np.concatenate([_inverse_lengths(self._unscaled(block)) for block in words])


def weighted_sums(
    bounds: Ints, words: Ints, weights: Floats, vectors_of: Callable[[Ints], Floats]
) -> Floats:
    """For each span between two `bounds`, the weighted sum of its words' vectors."""
    distinct, columns = distinct_ids(words)
    cells = weights.astype(np.float32), columns.astype(np.int32), bounds.astype(np.int32)
    compact = sparse.csr_array(cells, (len(bounds) - 1, len(distinct)))
    return np.asarray(compact @ vectors_of(distinct))


def _inverse_lengths(vectors: Floats) -> Floats:
    """Large but finite for a vector of zeros, which so stays zero."""
    return np.asarray(np.maximum(np.vecdot(vectors, vectors), 1e-30) ** -0.5)
