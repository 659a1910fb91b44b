"""WordNet's nouns or verbs as a hierarchy, and the propagation of counts that all methods share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy import sparse

from verbfit.arrays import Arrays, Bools, Floats, Ints, Sparse, row_entries, row_ids, with_values
from verbfit.storage.encoding import unpack_counts, unpack_strings
from verbfit.storage.strings import Strings

WORD_SEPARATOR = ", "


@dataclass(frozen=True, eq=False)
class Taxonomy:
    """WordNet's hierarchy of nouns, or of verbs.

    Synsets are numbered in the order of their offsets, and each matrix has a row for each.
    """

    offsets: Ints
    names: Sequence[str]
    is_instance: Bools
    parents: Sparse
    # A synset counts among its own ancestors.
    ancestors: Sparse
    # Pairs of domain and semantic file, such as "sport-event", and the synsets in each.
    pair_names: list[str]
    pairs: Sparse

    def __len__(self) -> int:
        return len(self.offsets)

    def propagate(self, counts: Sparse, shared: bool = False) -> Sparse:
        """Carry rows of counts from synsets up to the classes that contain them.

        Every ancestor gets the whole count, once even if two paths lead to it. With `shared`, the
        ancestors get equal parts of it, so that a row keeps its sum.
        """
        if shared:
            counts = with_values(counts, counts.data / self.depths[counts.indices])
        return counts @ self.ancestors

    def totals(self, counts: Floats, shared: bool = False) -> Floats:
        """`propagate` for a single dense row."""
        return self.propagate(sparse.csr_array(counts[None]), shared).toarray().ravel()

    @cached_property
    def depths(self) -> Ints:
        """The number of ancestors, which is higher for a synset than for any of its parents."""
        return np.diff(self.ancestors.indptr)

    @cached_property
    def files(self) -> Sparse:
        """Synsets by semantic files, such as food and person. Each synset is in one."""
        names = [name.rpartition("-")[2] for name in self.pair_names]
        files = np.unique(names, return_inverse=True)[1][self.pairs.indices[self.pairs.indptr[:-1]]]
        return sparse.csr_array((np.ones(len(self)), files, np.arange(len(self) + 1)))

    @cached_property
    def domains(self) -> Sparse:
        """Synsets by domains, such as sport and music."""
        names = [name.rpartition("-")[0] for name in self.pair_names]
        domains = np.unique(names, return_inverse=True)[1][self.pairs.indices]
        return sparse.csr_array((self.pairs.data, domains, self.pairs.indptr), copy=True)

    def find(self, offset: int) -> int | None:
        at = int(self.offsets.searchsorted(offset))
        return at if at < len(self) and self.offsets[at] == offset else None

    def words(self, synset: int) -> tuple[str, ...]:
        return tuple(self.names[synset].split(WORD_SEPARATOR))

    def hypernyms(self, synset: int) -> list[int]:
        return list(row_entries(self.parents, synset)[0].tolist())

    def above(self, synset: int) -> Ints:
        return row_entries(self.ancestors, synset)[0]

    def within(self, lower: int, upper: int, links: int) -> bool:
        """Whether at most this many hypernym links lead from one synset up to the other."""
        return lower == upper or (
            links > 0 and any(self.within(up, upper, links - 1) for up in self.hypernyms(lower))
        )

    def descent(self, classes: Ints) -> list[tuple[Ints, Ints, bool]]:
        """The links among sorted classes that include all their ancestors, from the root down.

        Each step gives the positions of some children, those of their parents, and whether these
        are the children's first parents. No step names a child twice.
        """
        links = self.parents[classes]
        children, parents = row_ids(links), classes.searchsorted(links.indices)
        ranks = np.arange(links.nnz) - links.indptr[children]
        keys = self.depths[classes[children]] * (ranks.max(initial=0) + 1) + ranks
        steps = (np.flatnonzero(keys == key) for key in np.unique(keys))
        return [(children[step], parents[step], ranks[step[0]] == 0) for step in steps]

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Taxonomy":
        def matrix(name: str) -> Sparse:
            cells = unpack_counts(name, arrays)
            return with_values(cells, np.ones(cells.nnz))

        return cls(
            offsets=arrays["offset_gaps"].cumsum(),
            names=Strings(arrays["names"]),
            is_instance=arrays["is_instance"],
            parents=matrix("parents"),
            ancestors=matrix("ancestors"),
            pair_names=unpack_strings(arrays["pair_names"]),
            pairs=matrix("pairs"),
        )


def synset_key(offset: int, pos: str) -> str:
    """The name by which wordnets refer to a synset, such as "01072949-v"."""
    return f"{offset:08}-{pos[0]}"
