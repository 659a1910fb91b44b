"""Array types and the few array helpers that the models share."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Bools: TypeAlias = NDArray[np.bool_]
Sparse: TypeAlias = "sparse.csr_array[Any, tuple[int, int]]"
# What one file of a model holds.
Arrays: TypeAlias = dict[str, NDArray[Any]]

# The id of a word or slot that does not exist.
MISSING = -1
# A whole table is made so fast that it pays even if only one cell in this many is needed.
TABLE_WASTE = 30
_MARKING_FROM = 1_000
_COLUMN_GROUPS = 128


def row_ids(matrix: Sparse) -> Ints:
    """The row of each stored value."""
    return np.repeat(np.arange(matrix.shape[0], dtype=np.int32), np.diff(matrix.indptr))


def row_entries(matrix: Sparse, row: int) -> tuple[Ints, NDArray[Any]]:
    """The columns and values of one row, without the cost of slicing a matrix."""
    span = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return matrix.indices[span], matrix.data[span]


def with_values(matrix: Sparse, values: NDArray[Any]) -> Sparse:
    """The same cells, holding other values."""
    return sparse.csr_array((values, matrix.indices, matrix.indptr), shape=matrix.shape)


def divide_rows(matrix: Sparse, divisors: Floats) -> Sparse:
    scale = (1 / np.where(divisors > 0, divisors, 1)).astype(np.float32)
    values = matrix.data.astype(np.float32) * np.repeat(scale, np.diff(matrix.indptr))
    return with_values(matrix, values)


def unit_rows(matrix: Sparse) -> Sparse:
    """Rows of length one, so that dot products are cosines. An empty row stays empty."""
    return divide_rows(matrix, np.sqrt(with_values(matrix, matrix.data**2).sum(axis=1)))


def unit_vectors(vectors: NDArray[Any]) -> Floats:
    vectors = vectors.astype(np.float32, copy=False)
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.where(lengths > 0, lengths, np.float32(1)))


def top_columns(scores: Floats, k: int) -> tuple[Ints, Floats]:
    """The k best columns of each row and their scores, best first."""
    k = min(k, scores.shape[1])
    if k == 1:
        best = scores.argmax(axis=1)[:, None]
    elif len(scores) > 1 and 8 * k <= _COLUMN_GROUPS <= scores.shape[1] // 8:
        columns = _likely_columns(scores, k)
        best, values = top_columns(np.take_along_axis(scores, columns, axis=1), k)
        return np.take_along_axis(columns, best, axis=1), values
    else:
        best = np.sort(np.argpartition(scores, -k, axis=1)[:, scores.shape[1] - k :], axis=1)
    values = np.take_along_axis(scores, best, axis=1)
    order = np.argsort(-values, axis=1, kind="stable")
    return np.take_along_axis(best, order, axis=1), np.take_along_axis(values, order, axis=1)


def _likely_columns(scores: Floats, k: int) -> Ints:
    """A row's k best cells are in the k groups of columns with the best maxima, or in none."""
    rows, width = scores.shape
    whole = width - width % _COLUMN_GROUPS
    maxima = scores[:, :whole].reshape(rows, -1, _COLUMN_GROUPS).max(axis=1)
    groups = np.sort(np.argpartition(maxima, -k, axis=1)[:, -k:], axis=1)
    columns = np.arange(0, whole, _COLUMN_GROUPS)[:, None] + groups[:, None]
    return np.hstack([columns.reshape(rows, -1), np.tile(np.arange(whole, width), (rows, 1))])


def group_sums(groups: Ints, values: NDArray[Any], count: int) -> Floats:
    return np.asarray(np.bincount(groups, values, count), np.float64)


def group_shares(groups: Ints, values: Floats) -> Floats:
    """Each value over the sum of its group; 0 in a group of zeros."""
    return np.asarray(values / group_sums(groups, values, 0)[groups].clip(1e-300))


def row_dots(first: Floats, first_rows: Ints, second: Floats, second_rows: Ints) -> Floats:
    """The dot product of `first[first_rows[i]]` and `second[second_rows[i]]`."""
    if len(first) == 1:
        return np.asarray((second @ first[0])[second_rows])
    if len(first) * len(second) <= TABLE_WASTE * len(first_rows):
        return np.asarray((first @ second.T)[first_rows, second_rows], np.float32)
    products = np.empty(len(first_rows), np.float32)
    # Blocks of this size stay in the processor's cache.
    for block in blocks(len(products), 256):
        products[block] = np.vecdot(first[first_rows[block]], second[second_rows[block]])
    return products


def sparse_products(first: Sparse, second: Sparse) -> Floats:
    """The dot product of each row of `first` with each row of `second`, as a dense table."""
    products = np.empty((first.shape[0], second.shape[0]), np.float32)
    # A dense block that stays in the processor's cache makes this four times as fast as BLAS.
    for block in blocks(len(products), 64):
        products[block] = (second @ first[block].T.toarray(order="C")).T
    return products


def nonzero_rows(vectors: Floats) -> Bools:
    return np.asarray(vectors.any(axis=1))


def blocks(length: int, size: int) -> list[slice]:
    return [slice(start, min(start + size, length)) for start in range(0, length, size)]


def expand_ranges(starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every member of the ranges, and the range that each came from."""
    sizes = ends - starts
    owners = np.repeat(np.arange(len(sizes)), sizes)
    return np.arange(len(owners)) + (ends - sizes.cumsum())[owners], owners


def distinct_ids(ids: Ints) -> tuple[Ints, Ints]:
    """`np.unique` with its inverse, by marking: many times faster for long runs of small ids."""
    if len(ids) < _MARKING_FROM:
        found = np.sort(ids).astype(np.intp)
        found = np.append(found[:1], found[1:][found[1:] != found[:-1]])
        return found, found.searchsorted(ids)
    used = np.zeros(ids.max(initial=0) + 1, bool)
    used[ids] = True
    found = np.flatnonzero(used)
    places = np.empty(len(used), np.int32)
    places[found] = np.arange(len(found))
    return found, places[ids]
