"""Window co-occurrences, the raw material of the bilingual space. They need no parse."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Ints, Sparse, row_ids, with_values
from verbfit.spaces.contexts import WINDOW, ContextTable
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.counting.words import vocabulary_ids
from verbfit_precompute.tokens import Tokens

CELLS_PER_WORD = 400


def window_counts(ids: Ints, bounds: Ints, shape: tuple[int, int]) -> Sparse:
    """Words by context words. Only vocabulary words take up room in the window, which stays
    inside a sentence. A neighbour counts WINDOW, and each step further away counts one less.
    """
    sentences = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds))[ids != MISSING]
    ids = ids[ids != MISSING]
    rows, columns, weights = [], [], []
    for distance in range(1, WINDOW + 1):
        together = sentences[distance:] == sentences[:-distance]
        left, right = ids[:-distance][together], ids[distance:][together]
        for word, context in ((left, right), (right, left)):
            kept = (word < shape[0]) & (context < shape[1])
            rows.append(word[kept])
            columns.append(context[kept])
            weights.append(np.full(kept.sum(), WINDOW + 1 - distance, np.int32))
    cells = (np.concatenate(rows), np.concatenate(columns))
    return sparse.csr_array((np.concatenate(weights), cells), shape=shape)


def count_windows(paths: Iterable[Path], vocabulary: Vocabulary, contexts: int) -> Sparse:
    shape = (len(vocabulary), contexts)
    return add_up(
        window_counts(vocabulary_ids(t.words, vocabulary)[t.word_ids], t.bounds, shape)
        for t in map(Tokens.load, paths)
    )


def add_up(matrices: Iterable[Sparse]) -> Sparse:
    """Add matrices of like size first, so that the large total is rarely rewritten."""
    stack: list[Sparse] = []
    for matrix in matrices:
        while stack and stack[-1].nnz <= 2 * matrix.nnz:
            matrix = stack.pop() + matrix
        stack.append(matrix)
    return sum(stack[-2::-1], stack[-1])


def context_table(counts: Sparse, words: int, cells: int = CELLS_PER_WORD) -> ContextTable:
    """The most frequent words, each with the contexts that it is most surely associated with."""
    full = ContextTable(counts[:words], counts.sum(axis=1)[:words], counts.sum(axis=0))
    strength = full.weights(slice(None)).data * np.sqrt(full.counts.data, dtype=np.float32)
    rows = row_ids(full.counts)
    order = np.argsort(rows - strength / (strength.max(initial=0) + 1.0).astype(float), kind="stable")
    kept = np.empty(len(rows), bool)
    kept[order] = np.arange(len(rows)) - full.counts.indptr[rows] < cells
    pruned = with_values(full.counts, full.counts.data * (kept & (strength > 0))).copy()
    pruned.eliminate_zeros()
    return ContextTable(pruned, full.word_totals, full.context_totals)
