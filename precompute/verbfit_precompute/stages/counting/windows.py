"""Window co-occurrences, the raw material of the bilingual space. They need no parse."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from verbfit.arrays import MISSING, Ints, Sparse
from verbfit.spaces.contexts import CELLS_PER_WORD, WINDOW, ContextTable
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.workers import batches, map_shards
from verbfit_precompute.extraction import Tokens
from verbfit_precompute.stages.counting.words import vocabulary_ids

# A task carries the vocabulary there and a table back, so it takes several shards.
_SHARDS_PER_TASK = 12
_WEIGHT_BITS = WINDOW.bit_length()

# Each token's word id or MISSING, and the bounds of the sentences.
Sentences = tuple[Ints, Ints]


def count_windows(paths: Iterable[Path], vocabulary: Vocabulary, contexts: int) -> Sparse:
    def read(path: Path) -> Sentences:
        tokens = Tokens.load(path)
        return vocabulary_ids(tokens.words, vocabulary)[tokens.word_ids], tokens.bounds

    return count_shards(read, batches(list(paths), _SHARDS_PER_TASK), (len(vocabulary), contexts))


def count_shards(
    read: Callable[[Path], Sentences], tasks: Sequence[Sequence[Path]], shape: tuple[int, int]
) -> Sparse:
    """`window_counts` over all shards, on all workers."""

    def count(paths: Sequence[Path]) -> Sparse:
        return add_up(_lower_triangle(*read(path), shape) for path in paths)

    return _mirror(add_up(map_shards(count, tasks, "Pieces of text counted")))


def window_counts(texts: Iterable[Sentences], shape: tuple[int, int]) -> Sparse:
    """Words by context words. Only vocabulary words take up room in the window, which stays
    inside a sentence. A neighbour counts WINDOW, and each step further away counts one less.
    """
    return _mirror(add_up(_lower_triangle(*text, shape) for text in texts))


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
    frequent = counts[:words]
    full = ContextTable(frequent, counts.sum(axis=1)[:words], counts.sum(axis=0))
    pruned = full.strongest(frequent, full.word_totals, cells)
    return ContextTable(pruned, full.word_totals, full.context_totals)


def _lower_triangle(ids: Ints, bounds: Ints, shape: tuple[int, int]) -> Sparse:
    """Each pair once, under its rarer word. Pairs sort fastest as single numbers."""
    present = np.flatnonzero(ids != MISSING)
    sentences = np.repeat(np.arange(len(bounds) - 1, dtype=np.int32), np.diff(bounds))[present]
    ids = ids[present]
    column_bits = shape[1].bit_length()
    pairs = []
    for distance in range(1, WINDOW + 1):
        columns = np.minimum(ids[distance:], ids[:-distance])
        key = np.maximum(ids[distance:], ids[:-distance]).astype(np.int64)
        wanted = sentences[distance:] == sentences[:-distance]
        wanted &= (key < shape[0]) & (columns < shape[1])
        key <<= column_bits + _WEIGHT_BITS
        key |= (columns << _WEIGHT_BITS) | (WINDOW + 1 - distance)
        pairs.append(key.compress(wanted))
    keys = np.concatenate(pairs)
    keys.sort()
    totals = (keys.astype(np.int32) & ((1 << _WEIGHT_BITS) - 1)).cumsum(dtype=np.int32)
    keys >>= _WEIGHT_BITS
    ends = np.flatnonzero(np.append(keys[1:] != keys[:-1], True)[: len(keys)])
    cells = keys[ends]
    indptr = cells.searchsorted(np.arange(shape[0] + 1) << column_bits).astype(np.int32)
    columns = cells.astype(np.int32) & ((1 << column_bits) - 1)
    counts = np.diff(totals[ends], prepend=np.int32(0))
    return sparse.csr_array((counts, columns, indptr), shape=shape)


def _mirror(lower: Sparse) -> Sparse:
    upper = lower[: lower.shape[1]].T.tocsr()
    indptr = np.pad(upper.indptr, (0, lower.shape[0] - upper.shape[0]), "edge")
    mirrored: Sparse = lower + sparse.csr_array((upper.data, upper.indices, indptr), lower.shape)
    return mirrored
