"""The nearest English words of many source words, searched on all cores."""

import numpy as np

from verbfit.arrays import Ints, blocks
from verbfit.spaces.base import STORED_NEIGHBOURS, Neighbours, Space
from verbfit_precompute.engine.workers import in_threads

_BLOCK = 1_024


def translate_all(space: Space, words: Ints, size: int) -> Neighbours:
    """A row for each of the `size` most frequent words, which is empty unless it is in `words`."""
    every = Neighbours.empty(size, STORED_NEIGHBOURS)
    # Words of one category share their candidates, and so make larger products.
    words = words[np.argsort(space.source.categories[words], kind="stable")]

    def search(block: slice) -> None:
        found = space.neighbours(words[block], STORED_NEIGHBOURS)
        every.ids[words[block]], every.similarities[words[block]] = found.ids, found.similarities

    in_threads(search, blocks(len(words), _BLOCK))
    return every
