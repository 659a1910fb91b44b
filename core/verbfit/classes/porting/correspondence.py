"""Which positions of a verb in another language take the nouns of a position of this one.

A noun of semantic file f in source position r goes to target position t in proportion to

    pairing(r, t) * P(t | target verb) * P(f | t, target verb).

The pairing is learnt over all verbs that share a synset. Both probabilities lean on the figures of
the whole language, so that ten nouns which happen to look alike cannot outweigh a hundred.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Bools, Floats, Ints, Sparse
from verbfit.classes.counts.sample import ANY_POSITION, Sample
from verbfit.classes.counts.selection import Selection
from verbfit.classes.lists.results import LOW_COUNT
from verbfit.memo import once
from verbfit.relations import ANY_PREPOSITION, is_prepositional

# The most positions of one verb that are compared, and of a language that pairings are learnt for.
POSITIONS = 8
_PAIRED_POSITIONS = 16
# The tokens' worth of the whole language's figures that a verb's and a slot's own are mixed with.
_VERB_PRIOR = 2.0
_SLOT_PRIOR = 20.0
# More rounds fit the rare positions' noise.
_ROUNDS = 8
_COMPETITION_STEPS = 2


@dataclass(frozen=True)
class Correspondence:
    """What share of each position's nouns goes to each position of the other language's verb.

    A row is a source position, such as the object of play, and a column one of jokatu's cases.
    """

    source: list[str]
    target: list[str]
    # The share of a source position's arguments that each target position takes.
    shares: Floats
    # The nouns behind each figure: those of the side that has fewer.
    counts: Floats

    @property
    def too_few(self) -> Bools:
        return np.asarray(self.counts < LOW_COUNT)

    def ranked(self, relation: str) -> list[tuple[str, float]]:
        """The target positions with their shares, the largest first; empty without evidence."""
        if relation not in self.source:
            return []
        shares = self.shares[self.source.index(relation)].tolist()
        return sorted(zip(self.target, shares, strict=True), key=lambda pair: -pair[1])

    def best(self, relation: str) -> str | None:
        return next((target for target, _ in self.ranked(relation)), None)


@dataclass(frozen=True)
class LinkedVerbs(Correspondence):
    """The mean over all source verbs that share a synset with a verb of the target corpus."""

    # Of the verbs with enough nouns, how many have each target position as the best.
    verbs: Ints
    # How much likelier each target position is for the source position than its frequency suggests.
    pairing: Floats

    def choices(self, relation: str) -> list[tuple[str, int]]:
        """The target positions that verbs choose, with their number of verbs, most first."""
        chosen = zip(self.target, self.verbs[self.source.index(relation)].tolist(), strict=True)
        return sorted(((name, n) for name, n in chosen if n), key=lambda pair: -pair[1])

    def main_positions(self) -> Correspondence:
        """As many as a verb's own table has. The rest of a row's share goes to rarer positions."""
        main = slice(POSITIONS)
        cells = self.shares[main, main], self.counts[main, main]
        return Correspondence(self.source[main], self.target[main], *cells)

    def pairing_of(self, source: list[str], target: list[str]) -> Floats:
        """A position too rare to learn about pairs like the median one."""
        rows, columns = (
            [known.index(name) if name in known else len(known) for name in names]
            for known, names in ((self.source, source), (self.target, target))
        )
        if not self.pairing.size:
            return np.ones((len(source), len(target)))
        return np.asarray(np.pad(self.pairing, (0, 1), "median")[np.ix_(rows, columns)])


def of_verbs(source: Selection, target: Selection) -> Correspondence:
    """Where the nouns of each position of one verb go among its counterpart's positions."""
    asked = [source.relation] if source.heads.nnz else []
    own_names = list(dict.fromkeys([*list(source.positions())[:POSITIONS], *asked]))
    own_names = [name for name in own_names if name not in (ANY_POSITION, ANY_PREPOSITION)]
    other_names = list(target.positions())[:POSITIONS]
    own = _file_counts(source.sample, sparse.csr_array(source.verbs[None]), own_names)
    other = _file_counts(target.sample, sparse.csr_array(target.verbs[None]), other_names)
    pairing = of_languages(source.sample, target.sample).pairing_of(own_names, other_names)
    positions, files = _probabilities(target.sample, other, other_names)
    shares = _shares(own, _expected(pairing, positions, own), files)
    sizes = own.sum(axis=2) * [is_prepositional(name) for name in own_names]
    if source.relation == ANY_PREPOSITION and sizes.any():
        # Plain pobj stands for the prepositions, and so must not compete with them.
        shares = np.concatenate([shares, _normalised(sizes)[None] @ shares], axis=1)
        own = np.concatenate([own, (sizes > 0)[None] @ own], axis=1)
        own_names.append(ANY_PREPOSITION)
    return Correspondence(own_names, other_names, shares[0], _nouns(own, other)[0].round(6))


@once
def of_languages(source: Sample, target: Sample) -> LinkedVerbs:
    """Learn the pairing by expectation maximisation. Each source verb meets the target verbs that
    share its synsets, and counts by the root of its evidence, so that have does not decide for all.
    """
    links = source.verb_senses @ target.verb_senses.T
    linked = np.flatnonzero(np.diff(links.indptr))
    own_names, other_names = _main_positions(source), _main_positions(target)
    each = sparse.eye_array(len(source.vocabulary), format="csr")[linked]
    own, other = (
        _file_counts(source, each, own_names),
        _file_counts(target, links[linked], other_names),
    )
    evidence = np.sqrt(np.minimum(own.sum(axis=2), other.sum(axis=(1, 2))[:, None]))[:, :, None]
    positions, files = _probabilities(target, other, other_names)
    pairing = np.ones((len(own_names), len(other_names)))
    for _ in range(_ROUNDS):
        expected = _expected(pairing, positions, own)
        shares = _shares(own, expected, files)
        pairing *= ((shares * evidence).sum(axis=0) + 1) / ((expected * evidence).sum(axis=0) + 1)
    nouns = _nouns(own, other)
    enough = (nouns >= LOW_COUNT).any(axis=2, keepdims=True)
    best = enough & (shares == shares.max(axis=2, keepdims=True, initial=0))
    mean, counts = _normalised((shares * evidence).sum(axis=0)), nouns.sum(axis=0).round(6)
    return LinkedVerbs(own_names, other_names, mean, counts, best.sum(axis=0), pairing)


def _expected(pairing: Floats, positions: Floats, own: Floats) -> Floats:
    """Verbs by source positions by target positions, before the nouns' files are looked at.

    A verb's positions compete: where the object of give fills the absolutive, less room is left
    there for its recipient. Each step moves shares from overfull positions to empty ones.
    """
    expected = _normalised(pairing * positions[:, None])
    sizes = _normalised(own.sum(axis=2))[:, None]
    for _ in range(_COMPETITION_STEPS):
        expected = _normalised(expected * positions[:, None] / (sizes @ expected).clip(1e-12))
    return expected


def _shares(own: Floats, expected: Floats, files: Floats) -> Floats:
    """Verbs by source positions by target positions: `expected`, revised by the source's files."""
    return _normalised(expected * ((own / (expected @ files).clip(1e-12)) @ files.swapaxes(1, 2)))


def _probabilities(sample: Sample, counts: Floats, relations: list[str]) -> tuple[Floats, Floats]:
    """P(position | verb) and P(file | position, verb), from the verbs' `_file_counts`."""
    every_verb = sparse.csr_array(np.ones((1, len(sample.vocabulary))))
    overall = _file_counts(sample, every_verb, relations) + 0.1
    return (
        _normalised(counts.sum(axis=2) + _VERB_PRIOR * _normalised(overall.sum(axis=2))),
        _normalised(counts + _SLOT_PRIOR * _normalised(overall)),
    )


def _main_positions(sample: Sample) -> list[str]:
    every_verb = Selection(sample, np.ones(len(sample.vocabulary)), ANY_POSITION)
    return list(every_verb.positions())[:_PAIRED_POSITIONS]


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
    """Slots by semantic files. A last column holds the names and personal pronouns."""
    slots = sample.slots
    files = slots.heads @ (sample.noun_senses @ sample.wordnet.nouns.files)
    return np.column_stack([files.toarray(), slots.people + slots.names])


def _nouns(own: Floats, other: Floats) -> Floats:
    return np.asarray(
        np.minimum(own[:, :, None, :-1].sum(axis=3), other[:, None, :, :-1].sum(axis=3))
    )


def _normalised(values: Floats) -> Floats:
    """Shares along the last axis."""
    return np.asarray(values / values.sum(axis=-1, keepdims=True).clip(1e-12))
