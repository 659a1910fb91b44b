"""What a word's translation would be if the corpus had it only n times."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from verbfit.arrays import Sparse
from verbfit.probe.ranking import Ranking, rank_contexts
from verbfit.spaces.contexts import WINDOW, ContextTable
from verbfit.spaces.counts import CountSpace
from verbfit.vocabulary import Word

DRAWS = 20
SIZES = (3, 10, 30, 100, 300, 1_000, 3_000)
# The table counts a co-occurrence from 1 to WINDOW, by its distance.
_MEAN_WEIGHT = (WINDOW + 1) / 2


@dataclass(frozen=True)
class Thinning:
    """Random draws of `occurrences` uses of a word, and where its full-data translation ends up."""

    occurrences: int
    # The translation's rank in each draw.
    ranks: tuple[int, ...]
    # The words that came first, each with its number of draws, the most successful first.
    winners: tuple[tuple[str, int], ...]

    @property
    def kept(self) -> float:
        """The share of the draws in which the translation still comes first."""
        return self.ranks.count(1) / len(self.ranks)

    @property
    def median_rank(self) -> float:
        return float(np.median(self.ranks))


def thin(
    space: CountSpace, word: Word, translation: int, occurrences: int, *, reverse: bool, draws: int
) -> Thinning:
    """Where `translation` would rank if the corpus had the word only `occurrences` times.

    The word and that number seed the random draws, so the result is repeatable.
    """
    rankings = thinned_rankings(space, word, occurrences, reverse=reverse, draws=draws)
    ranks = tuple(ranking.rank(translation) or len(ranking.candidates) for ranking in rankings)
    winners = Counter(best.word for ranking in rankings for best in ranking.best(1))
    return Thinning(min(occurrences, word.frequency), ranks, tuple(winners.most_common()))


def thinned_rankings(
    space: CountSpace, word: Word, occurrences: int, *, reverse: bool, draws: int
) -> list[Ranking]:
    table = space.table(reverse=reverse)
    if occurrences >= word.frequency:
        return (
            rank_contexts(space, word.id, table.weights(np.array([word.id])), reverse=reverse)
            * draws
        )
    share = occurrences / word.frequency
    counts = sample_counts(
        table, word.id, share, draws, np.random.default_rng([word.id, occurrences])
    )
    totals = np.full(draws, max(1, round(share * table.word_totals[word.id])))
    weights = table.weigh(table.strongest(counts, totals), totals)
    return rank_contexts(space, word.id, weights, reverse=reverse)


def sample_counts(
    table: ContextTable, word: int, share: float, draws: int, random: np.random.Generator
) -> Sparse:
    """A row for each draw: the word's context counts if each is kept with chance `share`.

    The table holds only a word's strongest contexts, but chance meetings with the others are the
    noise that misleads a rare word. So the missing counts are drawn by those contexts' frequency.
    """
    stored = table.counts[[word]].toarray()[0]
    seen = np.flatnonzero(stored)
    meetings = np.maximum(np.rint(stored[seen] / _MEAN_WEIGHT), 1).astype(np.int64)
    counts = np.zeros((draws, table.contexts), np.float32)
    background = np.where(stored == 0, table.context_totals, 0).cumsum()
    if background[-1]:
        missing = max(0, table.word_totals[word] - stored.sum()) * share / _MEAN_WEIGHT
        rows = np.repeat(np.arange(draws), random.poisson(missing, draws))
        columns = background.searchsorted(random.integers(background[-1], size=len(rows)), "right")
        np.add.at(counts, (rows, columns), random.integers(1, WINDOW + 1, len(rows)).astype("f4"))
    counts[:, seen] = random.binomial(meetings, share, (draws, len(seen))) * stored[seen] / meetings
    return sparse.csr_array(counts)
