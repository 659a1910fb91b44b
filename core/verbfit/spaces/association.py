"""Pointwise mutual information, the weighting of every count space."""

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, with_values


def ppmi(
    counts: Sparse,
    smoothing: float = 1.0,
    word_totals: Ints | Floats | None = None,
    context_totals: Ints | Floats | None = None,
) -> Sparse:
    """max(0, log P(context | word) / P(context)), with P(context) raised to `smoothing`.

    Pass the totals when `counts` is an excerpt of a larger table.
    """
    words = counts.sum(axis=1) if word_totals is None else word_totals
    contexts = counts.sum(axis=0) if context_totals is None else context_totals
    weights = np.maximum(contexts, 1e-9) ** smoothing
    log_contexts = np.log(weights / weights.sum()).astype(np.float32)
    values = np.log(counts.data, dtype=np.float32)
    values -= np.repeat(np.log(np.maximum(words, 1e-9), dtype=np.float32), np.diff(counts.indptr))
    values -= log_contexts[counts.indices]
    return with_values(counts, np.maximum(values, 0, out=values))
