"""What words with the same beginning or end say of a word: gültig of Gültigkeit."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from scipy import sparse

from verbfit.arrays import Floats, Sparse, unit_rows, with_values
from verbfit_precompute.engine.workers import by_rows

# In letters. A negative length counts from the end.
PIECES = (4, 5, 6, 8, -5, -6, -8)
_BLOCK = 8_192


def relatives_mean(lemmas: Sequence[str], vectors: Floats) -> Floats:
    """For each word, a weighted mean of the vectors of the other words that share a piece of it.

    A piece that few words have counts most. A word without relatives gets zeros.
    """
    pieces = _pieces(lemmas)
    means = with_values(pieces, pieces.data / (pieces.sum(axis=0) + 1)[pieces.indices])
    sums, own_share = pieces.T @ vectors, (means * pieces).sum(axis=1)[:, None]
    return by_rows(lambda b: means[b] @ sums - own_share[b] * vectors[b], len(vectors), _BLOCK)


def _pieces(lemmas: Sequence[str]) -> Sparse:
    """Unit rows of words by the pieces that several of them have."""
    lower = pc.utf8_lower(pa.array(lemmas, pa.string()))
    lengths = np.asarray(pc.utf8_length(lower))
    rows, texts = [], []
    for length in PIECES:
        rows.append(np.flatnonzero(lengths >= abs(length)))
        bounds = (0, length) if length > 0 else (length,)
        texts.append(pc.utf8_slice_codeunits(lower.take(rows[-1]), *bounds))
    # Beginnings and ends are pooled, so that Bank meets both Bankräuber and Parkbank.
    columns = pa.concat_arrays(texts).dictionary_encode().indices.to_numpy()
    words = np.bincount(columns)
    kept = words[columns] > 1
    weights = 1 + np.log(len(lemmas) / words[columns[kept]], dtype=np.float32)
    cells = np.concatenate(rows)[kept], (np.cumsum(words > 1) - 1)[columns[kept]]
    shape = len(lemmas), np.count_nonzero(words > 1)
    return unit_rows(sparse.csr_array((weights, cells), shape=shape))
