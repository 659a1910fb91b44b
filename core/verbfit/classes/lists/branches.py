"""The part of the hierarchy that a slot's nouns fall in, as a tree to draw."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np

from verbfit.arrays import row_entries
from verbfit.classes.lists.members import pair_counts
from verbfit.classes.lists.results import Profile

# A smaller class is drawn only if it is listed.
MINIMUM_SHARE = 0.025
# An unlisted class is skipped where a single child has this much of it.
PASS_THROUGH = 0.8
_ROOT = "all"


@dataclass(frozen=True)
class Branch:
    key: str
    # Empty for the root.
    parent: str
    words: tuple[str, ...]
    count: float
    share: float
    # Its place among the profile's classes, from 1.
    rank: int | None
    # The part of the count that lies in none of the drawn children.
    own: float = 0.0


def outline(profile: Profile) -> list[Branch]:
    """The classes above the slot's nouns as a tree: the root first, and a parent before its
    children.
    """
    if not profile.nouns:
        return []
    branches = _by_file(profile) if profile.method.lists_pairs else _by_hypernym(profile)
    own = {branch.key: branch.count for branch in branches}
    for branch in branches[1:]:
        own[branch.parent] -= branch.count
    return [replace(branch, own=max(own[branch.key], 0)) for branch in branches]


def _by_hypernym(profile: Profile) -> list[Branch]:
    """A class with two hypernyms hangs under the first, so that no noun is drawn twice."""
    taxonomy, counts = profile.selection.sample.wordnet.nouns, profile.selection.counts
    classes = np.unique(taxonomy.ancestors[counts.indices].indices)
    totals = np.bincount(classes.searchsorted(counts.indices), counts.data, len(classes))
    parent, largest = np.full(len(classes), -1), np.zeros(len(classes))
    for children, parents, first in reversed(taxonomy.descent(classes)):
        if first:
            parent[children] = parents
            np.add.at(totals, parents, totals[children])
            np.maximum.at(largest, parents, totals[children])
    ranks = {listed.id: rank for rank, listed in enumerate(profile.classes, 1)}
    drawn = (totals >= MINIMUM_SHARE * profile.nouns) & (largest < PASS_THROUGH * totals)
    drawn |= np.isin(classes, list(ranks)) & (totals > 0) | (parent < 0)
    branches = []
    for at in sorted(np.flatnonzero(drawn), key=lambda at: taxonomy.depths[classes[at]]):
        up, synset, count = parent[at], int(classes[at]), float(totals[at])
        while up >= 0 and not drawn[up]:
            up = parent[up]
        above = str(classes[up]) if up >= 0 else ""
        words, share = taxonomy.words(synset), count / profile.nouns
        branches.append(Branch(str(synset), above, words, count, share, ranks.get(synset)))
    return branches


def _by_file(profile: Profile) -> list[Branch]:
    taxonomy = profile.selection.sample.wordnet.nouns
    ranks = {listed.id: rank for rank, listed in enumerate(profile.classes, 1)}
    files: Counter[str] = Counter()
    leaves = []
    pairs, counts = row_entries(pair_counts(taxonomy, profile.selection.counts), 0)
    for pair, count in zip(pairs.tolist(), counts.tolist(), strict=True):
        name, share = taxonomy.pair_names[pair], count / profile.nouns
        file = name.rpartition("-")[2]
        files[file] += count
        if pair in ranks or share >= MINIMUM_SHARE:
            leaves.append(Branch(name, file, (name,), count, share, ranks.get(pair)))
    return [
        Branch(_ROOT, "", ("all nouns",), profile.nouns, 1, None),
        *(Branch(file, _ROOT, (file,), n, n / profile.nouns, None) for file, n in files.items()),
        *leaves,
    ]
