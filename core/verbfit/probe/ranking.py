"""Ranking a word's candidate translations."""

from dataclasses import dataclass

import numpy as np

from verbfit.arrays import Floats, Ints, Sparse, top_columns, unit_rows
from verbfit.scoring.results import Translation, translations
from verbfit.spaces.counts import CountSpace
from verbfit.vocabulary import Vocabulary


@dataclass(frozen=True)
class Ranking:
    """How similar one word is to each of its `candidates`, which are ids in ascending order."""

    vocabulary: Vocabulary
    candidates: Ints
    similarities: Floats

    def best(self, k: int) -> tuple[Translation, ...]:
        """Like Eq. 2, this leaves out words that share nothing with the query."""
        if not len(self.candidates):
            return ()
        [columns], [values] = top_columns(self.similarities[None], k)
        found = self.candidates[columns[values > 0]]
        return tuple(translations(self.vocabulary, found, values[values > 0]))

    def rank(self, word: int) -> int | None:
        """None for a word that is no candidate. A word ranks behind all that it ties with."""
        own = self.similarities[self.candidates == word]
        return int(np.count_nonzero(self.similarities >= own[0])) if len(own) else None


def rank_contexts(space: CountSpace, word: int, weights: Sparse, *, reverse: bool) -> list[Ranking]:
    """The translations that the word would get if each row of `weights` were its contexts."""
    queries = unit_rows(weights[:, space.dimensions[:, int(reverse)]]).toarray()
    candidates = space.candidates(word, reverse=reverse)
    category = int((space.target if reverse else space.source).categories[word])
    table = (space.candidate_vectors(category, reverse=reverse) @ queries.T).T
    return [Ranking(space.source if reverse else space.target, candidates, row) for row in table]
