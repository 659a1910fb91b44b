"""The loop that learns the dimensions of the paper's space: Eq. 4 until they settle."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np

from verbfit.arrays import Arrays, Floats, Ints, Sparse, sparse_products, unit_rows
from verbfit.spaces.bootstrap import more_frequent_half, mutual_within_categories
from verbfit.spaces.contexts import ContextTable
from verbfit.vocabulary import Vocabulary
from verbfit_precompute.engine.workers import by_rows

# A few pairs swap back and forth for ever, so this much overlap with the last round ends it.
SETTLED_OVERLAP = 0.97
MAXIMUM_ROUNDS = 10
_BLOCK = 512


def bootstrap(
    source: Vocabulary, target: Vocabulary, load_table: Callable[[str], ContextTable], seeds: Ints
) -> Iterator[Ints]:
    """Yield the dimensions of each round, from the seeds to the final ones."""
    tables = []
    for vocabulary in (source, target):
        table = load_table(vocabulary.language)
        categories = vocabulary.categories[: table.contexts]
        tables.append((table.weights(slice(table.contexts)), categories))
    # A small table may have fewer contexts than there are frequent words.
    dimensions = seeds[(seeds < [len(categories) for _, categories in tables]).all(axis=1)]
    yield dimensions
    for _ in range(MAXIMUM_ROUNDS):
        vectors = [unit_rows(weights[:, dimensions[:, i]]) for i, (weights, _) in enumerate(tables)]
        cosines = partial(_cosines, vectors[0], vectors[1])
        pairs = mutual_within_categories(tables[0][1], tables[1][1], cosines)
        previous = dimensions
        dimensions = more_frequent_half(pairs, source, target).astype(np.int32)
        yield dimensions
        if overlap(previous, dimensions) >= SETTLED_OVERLAP:
            return


def overlap(first: Ints, second: Ints) -> float:
    """The share of the larger set of pairs that is also in the other."""
    shared = set(map(tuple, first.tolist())) & set(map(tuple, second.tolist()))
    return len(shared) / max(len(first), len(second), 1)


def pack_rounds(rounds: Sequence[Ints]) -> Arrays:
    return {"pairs": np.concatenate(rounds), "sizes": np.array([len(pairs) for pairs in rounds])}


def _cosines(source: Sparse, target: Sparse, rows: Ints, columns: Ints) -> Floats:
    own, others = source[rows], target[columns]
    return by_rows(lambda block: sparse_products(own[block], others), len(rows), _BLOCK)
