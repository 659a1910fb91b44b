"""Learning how source relations map to English ones over all verbs, without any labelled pair."""

import numpy as np

from verbfit.arrays import Floats, group_shares, group_sums
from verbfit.relations import ANY_PREPOSITION, CORE_RELATIONS, is_prepositional
from verbfit.slots import Slots
from verbfit.transfer.base import Queries
from verbfit.transfer.positions import PositionPrior, free_shares
from verbfit.transfer.weighted import WeightedTransfer

ROUNDS = 5
VERBS = 3
FEWEST_HEADS = 5
# The starting guess: most positions stay, and a preposition tends to stay a preposition.
SAME, BOTH_PREPOSITIONAL, OTHER = 1.0, 0.3, 0.02
# The starting guess counts as much as this many slots.
SMOOTHING = 3.0


def learn_prior(transfer: WeightedTransfer, source: Slots) -> PositionPrior:
    """Expectation maximisation: map every slot under the prior, then count what was mapped."""
    english = transfer.preferences.slots
    taught = np.flatnonzero(source.distinct_heads >= FEWEST_HEADS)
    verbs, relations = source.verbs[taught], [source.relation(slot) for slot in taught]
    translations = transfer.space.neighbours(verbs, VERBS)
    queries = Queries(verbs, relations, translations, source.heads[taught], source)
    query, rank, slot = transfer.english_slots(queries)
    pair, names = query * VERBS + rank, sorted({*relations, *CORE_RELATIONS})
    start = first_guess(names, english.relations)
    cells = start.rows(relations)[query] * len(english.relations) + english.relation_ids[slot]
    shares = free_shares(english, queries, query, slot, transfer.weighting.least_free)
    evidence = np.exp(transfer.fits(queries.heads, query, slot) / transfer.weighting.fit_scale)

    def counts(odds: Floats) -> Floats:
        chances = group_shares(pair, odds) / (1 + rank)
        return group_sums(cells, chances, start.lifts.size)

    lifts = guess = start.lifts.ravel()
    for _ in range(ROUNDS):
        odds = lifts[cells] * shares
        lifts = (counts(odds * evidence) + SMOOTHING) / (counts(odds) / lifts + SMOOTHING / guess)
    return PositionPrior(names, lifts.reshape(start.lifts.shape))


def first_guess(source: list[str], english: list[str]) -> PositionPrior:
    def lift(own: str, other: str) -> float:
        if is_prepositional(own) and is_prepositional(other):
            return BOTH_PREPOSITIONAL
        return SAME if own == other else OTHER

    rows = [[lift(own, other) for other in english] for own in (*source, ANY_PREPOSITION)]
    return PositionPrior(source, np.array(rows))
