"""One word's neighbours in every round of the bootstrap."""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Floats, Ints, Sparse, blocks, with_values
from verbfit.loading.bundle import Bundle
from verbfit.memo import once
from verbfit.probe.ranking import Ranking
from verbfit.scoring.results import Translation
from verbfit.spaces.contexts import ContextTable

_BLOCK = 4_096


@dataclass(frozen=True)
class Round:
    """Round 0 has the cognate seeds as its dimensions."""

    number: int
    dimensions: int
    neighbours: tuple[Translation, ...]
    # The rank of the expected word, if one was given and it is a candidate.
    expected_rank: int | None


def rank_by_round(bundle: Bundle, language: str, word: int, *, reverse: bool) -> list[Ranking]:
    """How the word's candidates rank in each round of the bootstrap.

    These are the cosines of `space.with_dimensions(round)`, without holding a space for each round.
    Only the contexts that the word has can add to a dot product, so only they are weighed.
    """
    space, rounds = bundle.count_space(language), bundle.rounds(language)
    table = space.table(reverse=not reverse)
    weights = space.table(reverse=reverse).weights(np.array([word])).toarray()[0]
    queries = np.zeros((table.contexts, len(rounds)), np.float32)
    for number, pairs in enumerate(rounds):
        queries[pairs[:, int(not reverse)], number] = weights[pairs[:, int(reverse)]]
    candidates = space.candidates(word, reverse=reverse)
    dots = _weights_in(table, candidates, np.flatnonzero(queries.any(axis=1))) @ queries
    lengths = _lengths(bundle, language, reverse=reverse)[candidates] * np.linalg.norm(
        queries, axis=0
    )
    cosines = dots / np.where(lengths > 0, lengths, 1)
    other = space.source if reverse else space.target
    return [Ranking(other, candidates, column) for column in cosines.T]


def _weights_in(table: ContextTable, words: Ints, contexts: Ints) -> Sparse:
    """The words' weights, with those outside the given contexts left empty."""
    cut = table.counts[words][:, contexts]
    cells = (cut.data, contexts[cut.indices], cut.indptr)
    counts = sparse.csr_array(cells, shape=(len(words), table.contexts))
    return table.weigh(counts, table.word_totals[words])


@once
def _lengths(bundle: Bundle, language: str, *, reverse: bool) -> Floats:
    """Candidates by rounds: the length of each vector over that round's dimensions."""
    space, rounds = bundle.count_space(language), bundle.rounds(language)
    table = space.table(reverse=not reverse)
    in_round = np.zeros((table.contexts, len(rounds)), np.float32)
    for number, pairs in enumerate(rounds):
        in_round[pairs[:, int(not reverse)], number] = 1
    weights = (
        table.weights(block) for block in blocks(space.candidate_limit(reverse=reverse), _BLOCK)
    )
    squares = np.concatenate([with_values(w, w.data**2) @ in_round for w in weights])
    return np.asarray(np.sqrt(squares))
