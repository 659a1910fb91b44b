"""Making a taxonomy and a sense inventory, and packing them as parts of the model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse

from verbfit.arrays import Arrays, Sparse
from verbfit.classes.wordnet.inventory import SenseInventory
from verbfit.classes.wordnet.taxonomy import WORD_SEPARATOR, Taxonomy
from verbfit.storage.encoding import pack_counts, pack_strings


class SynsetEntry(NamedTuple):
    """A synset as WordNet lists it. Hypernyms are offsets too."""

    offset: int
    words: Sequence[str]
    hypernyms: Sequence[int] = ()
    # The semantic file, such as "food", and the labels from WordNet Domains, such as "sport".
    file: str = ""
    domains: Sequence[str] = ("factotum",)
    is_instance: bool = False


def make_taxonomy(entries: Sequence[SynsetEntry]) -> Taxonomy:
    entries = sorted(entries, key=lambda entry: entry.offset)
    ids = {entry.offset: i for i, entry in enumerate(entries)}
    parents = _incidence([[ids[up] for up in entry.hypernyms] for entry in entries], len(ids))
    ancestors = _incidence([[i] for i in ids.values()], len(ids))
    while (wider := ancestors + ancestors @ parents).nnz > ancestors.nnz:
        ancestors = wider.sign()
    ancestors.sort_indices()
    labels = [[f"{domain}-{entry.file}" for domain in entry.domains] for entry in entries]
    codes = {name: i for i, name in enumerate(sorted({n for row in labels for n in row}))}
    return Taxonomy(
        offsets=np.array(list(ids), np.int32),
        names=[WORD_SEPARATOR.join(entry.words) for entry in entries],
        is_instance=np.array([entry.is_instance for entry in entries], bool),
        parents=parents,
        ancestors=ancestors,
        pair_names=list(codes),
        pairs=_incidence([[codes[name] for name in row] for row in labels], len(codes)),
    )


def pack_taxonomy(taxonomy: Taxonomy) -> Arrays:
    return {
        "offset_gaps": np.diff(taxonomy.offsets, prepend=0).astype(np.int32),
        "names": pack_strings(taxonomy.names),
        "is_instance": taxonomy.is_instance,
        "pair_names": pack_strings(taxonomy.pair_names),
        **pack_counts("parents", taxonomy.parents),
        **pack_counts("ancestors", taxonomy.ancestors),
        **pack_counts("pairs", taxonomy.pairs),
    }


def make_inventory(senses: Mapping[str, Sequence[int]]) -> SenseInventory:
    lemmas = sorted(senses)
    bounds = np.cumsum([0, *(len(senses[lemma]) for lemma in lemmas)])
    return SenseInventory(
        lemmas, bounds, np.array([s for w in lemmas for s in senses[w]], np.int32)
    )


def pack_inventory(inventory: SenseInventory) -> Arrays:
    return {
        "lemmas": pack_strings(inventory.lemmas),
        "lengths": np.diff(inventory.bounds).astype(np.uint16),
        "synsets": inventory.synsets,
    }


def _incidence(rows: Sequence[Sequence[int]], width: int) -> Sparse:
    columns = np.array([column for row in rows for column in sorted(set(row))], np.int32)
    indptr = np.cumsum([0, *(len(set(row)) for row in rows)], dtype=np.int32)
    return sparse.csr_array((np.ones(len(columns)), columns, indptr), shape=(len(rows), width))
