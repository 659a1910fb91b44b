"""Hubs: words that are the nearest neighbour of far more words than they can translate."""

import numpy as np

from verbfit.arrays import MISSING, Ints, blocks
from verbfit.memo import once
from verbfit.model import Model
from verbfit.spaces.base import Space
from verbfit.storage import part_names

# How many of the most frequent words have their nearest neighbour counted.
VOTERS = 10_000
_BLOCK = 2_048


def count_choices(space: Space, *, reverse: bool) -> Ints:
    """For each candidate, the number of frequent words whose nearest neighbour it is."""
    words = np.arange(min(VOTERS, space.comparable(reverse=reverse)))
    categories = (space.target if reverse else space.source).categories[words]
    # A block of one class is compared with that class's candidates alone.
    words = words[np.argsort(categories, kind="stable")]
    nearest = np.concatenate(
        [
            space.neighbours(words[block], 1, reverse=reverse).ids[:, 0]
            for block in blocks(len(words), _BLOCK)
        ]
    )
    return np.bincount(
        nearest[nearest != MISSING], minlength=space.candidate_limit(reverse=reverse)
    )


@once
def hub_counts(model: Model, *, reverse: bool) -> Ints:
    part = part_names.hubs(model.language, model.preset)
    if reverse and part in model.bundle.store and model.space.stored is not None:
        return model.bundle.store.read(part)["reverse"]
    return count_choices(model.space, reverse=reverse)
