"""Which position of one language holds the same kinds of noun as a position of another."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Bools, Floats, Sparse, unit_vectors
from verbfit.classes.members import pair_counts
from verbfit.classes.results import LOW_COUNT
from verbfit.classes.sample import ANY_POSITION, Sample
from verbfit.classes.selection import Selection
from verbfit.memo import once

POSITIONS = 8


@dataclass(frozen=True)
class Correspondence:
    """Source positions by target positions."""

    source: list[str]
    target: list[str]
    # The cosine between the two positions' counts over the semantic files; NaN without evidence.
    similarity: Floats
    # The nouns behind each figure: those of the side that has fewer.
    counts: Floats

    @property
    def too_few(self) -> Bools:
        return np.asarray(self.counts < LOW_COUNT)

    def best(self, relation: str) -> str | None:
        """The most similar target position among those with enough nouns."""
        if relation not in self.source:
            return None
        row = self.source.index(relation)
        usable = ~self.too_few[row]
        return (
            self.target[np.where(usable, self.similarity[row], -1).argmax()]
            if usable.any()
            else None
        )


def of_verbs(source: Selection, target: Selection) -> Correspondence:
    """Between the positions of one verb and those of its counterpart."""
    relations = _main_positions(source), _main_positions(target)
    own, other = (
        _file_counts(side.sample, sparse.csr_array(side.verbs[None]), names)
        for side, names in zip((source, target), relations, strict=True)
    )
    return _compare(*relations, own, other)


@once
def of_languages(source: Sample, target: Sample) -> Correspondence:
    """The mean over all source verbs, each against the target verbs that share its synsets."""
    links = source.verb_senses @ target.verb_senses.T
    linked = np.flatnonzero(np.diff(links.indptr))
    each = sparse.eye_array(len(source.vocabulary), format="csr")[linked]
    own, other = (
        _main_positions(Selection(sample, np.ones(len(sample.vocabulary)), ANY_POSITION))
        for sample in (source, target)
    )
    return _compare(
        own, other, _file_counts(source, each, own), _file_counts(target, links[linked], other)
    )


def _main_positions(selection: Selection) -> list[str]:
    return list(selection.positions())[:POSITIONS]


def _file_counts(sample: Sample, verbs: Sparse, relations: list[str]) -> Floats:
    """Rows of verb weights by positions by semantic files."""
    by_slot, weights = _slot_files(sample), verbs[:, sample.slots.verbs]
    counts = np.zeros((verbs.shape[0], len(relations), by_slot.shape[1]))
    for at, relation in enumerate(relations):
        slots = np.flatnonzero(sample.in_relation(relation))
        counts[:, at] = weights[:, slots] @ by_slot[slots]
    return counts


@once
def _slot_files(sample: Sample) -> Floats:
    taxonomy = sample.wordnet.nouns
    files = np.array([name.rpartition("-")[2] for name in taxonomy.pair_names])
    in_file = sparse.csr_array(files[:, None] == np.unique(files))
    return (sample.slots.heads @ (pair_counts(taxonomy, sample.noun_senses) @ in_file)).toarray()


def _compare(source: list[str], target: list[str], own: Floats, other: Floats) -> Correspondence:
    cosines = np.einsum("vsf,vef->vse", unit_vectors(own), unit_vectors(other))
    weights = np.minimum(own.sum(axis=2)[:, :, None], other.sum(axis=2)[:, None, :])
    counts = weights.sum(axis=0)
    similarity = (cosines * weights).sum(axis=0) / np.where(counts > 0, counts, np.nan)
    return Correspondence(source, target, similarity, counts.round(6))
