"""Strings, vectors and sparse counts as plain arrays that compress well and need no pickle."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from verbfit.arrays import Arrays, Floats, Ints, Sparse, unit_vectors

# In place of a number that needs more than a byte.
ESCAPE = 255
# Steps to a standard deviation: about three bits a value, which moves a cosine by about .01.
_VECTOR_STEPS = 2.2


def pack_strings(strings: Sequence[str]) -> NDArray[np.uint8]:
    """The strings must not contain line breaks."""
    return np.frombuffer("".join(f"{text}\n" for text in strings).encode(), np.uint8)


def unpack_strings(packed: NDArray[np.uint8]) -> list[str]:
    return packed.tobytes().decode().split("\n")[:-1]


def pack_json(value: object) -> NDArray[np.uint8]:
    return np.frombuffer(json.dumps(value, ensure_ascii=False).encode(), np.uint8)


def unpack_json(packed: NDArray[np.uint8]) -> Any:
    return json.loads(packed.tobytes())


def pack_vectors(vectors: Floats, fineness: int = 1) -> NDArray[np.int8]:
    """Only the directions survive. Each doubling of `fineness` costs a bit a value."""
    scaled = unit_vectors(vectors) * (fineness * _VECTOR_STEPS * vectors.shape[1] ** 0.5)
    return np.asarray(np.rint(scaled).clip(-127, 127), np.int8)


def unpack_vectors(packed: NDArray[np.int8]) -> Floats:
    return unit_vectors(packed)


def pack_counts(name: str, matrix: Sparse) -> Arrays:
    """A matrix of natural numbers as row lengths, gaps between columns, and values."""
    matrix = matrix.copy()
    matrix.eliminate_zeros()
    matrix.sum_duplicates()
    lengths = np.diff(matrix.indptr)
    gaps = np.diff(matrix.indices, prepend=0)
    firsts = matrix.indptr[:-1][lengths > 0]
    gaps[firsts] = matrix.indices[firsts]
    return {
        f"{name}.shape": np.array(matrix.shape, np.int64),
        f"{name}.lengths": lengths.astype(np.int32),
        **_pack_naturals(f"{name}.gaps", gaps),
        **_pack_naturals(f"{name}.values", matrix.data),
    }


def unpack_counts(name: str, arrays: Arrays) -> Sparse:
    lengths = arrays[f"{name}.lengths"]
    indptr = np.append(0, lengths.cumsum()).astype(np.int32)
    gaps = _unpack_naturals(f"{name}.gaps", arrays)
    # Taking each row's last column off the next row's first gap lets one running sum restart.
    firsts = indptr[:-1][lengths > 0]
    if len(firsts):
        gaps[firsts[1:]] -= np.add.reduceat(gaps, firsts, dtype=np.int32)[:-1]
    columns = gaps.cumsum(dtype=np.int32, out=gaps)
    values = _unpack_naturals(f"{name}.values", arrays)
    rows, width = arrays[f"{name}.shape"].tolist()
    return sparse.csr_array((values, columns, indptr), shape=(rows, width))


def _pack_naturals(name: str, numbers: Ints) -> Arrays:
    """One byte a number; the few large ones go to a second array, byte plane by byte plane."""
    large = numbers[numbers >= ESCAPE].astype("<i4")
    return {
        name: np.minimum(numbers, ESCAPE).astype(np.uint8),
        f"{name}.large": large.view(np.uint8).reshape(-1, 4).T.copy(),
    }


def _unpack_naturals(name: str, arrays: Arrays) -> NDArray[np.int32]:
    numbers = arrays[name].astype(np.int32)
    large = np.column_stack(tuple(arrays[f"{name}.large"])).view("<i4").ravel()
    numbers[np.flatnonzero(arrays[name] == ESCAPE)] = large
    return numbers
